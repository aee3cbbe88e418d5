"""Who is aboard each vehicle, and in which seat."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.core.views import Berth, Model
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour
from game.ui.battle.staging import DROP
from game.ui.kit import Ui, fonts, theme
from game.ui.kit.theme import Colour

_PIP_INCHES = 0.85
_PIP_SIZES = (9, 24)  # logical units across: the least and the most
_LEAST_LETTERED = 12
_LINE = 19


def draw_crews(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model], selected: str) -> None:
    """Anyone who cannot be seen is a disc on his seat, with his initials."""
    inside = {model.id: model for model in playback.models if model.carrier and not model.pos}
    for moment in playback.moments.showing:
        if moment.cue.moment == "board" and moment.age < DROP:
            inside.pop(moment.event.actor, None)
    closed = {model.carrier for model in inside.values()}
    across = min(_PIP_SIZES[1], max(_PIP_SIZES[0], round(_PIP_INCHES * camera.zoom / ui.scale)))
    for vehicle in (model for model in models if model.id in closed):
        for berth in playback.card(vehicle.id).berths:
            if man := inside.get(berth.occupant):
                fill = side_colour(playback, man.side) if man.pose in ("standing", "hidden") else theme.MUTED
                letters = initials(man.name) if across >= _LEAST_LETTERED else ""
                pip = _pip(letters, fill, theme.BRIGHT if man.id == selected else theme.INK, ui.px(across + 3))
                ui.surface.blit(pip, pip.get_rect(center=_seat(camera, vehicle, berth)))


def initials(name: str) -> str:
    first, *rest = name.split() or [""]
    return first[:1] + (rest[-1][:2] if rest[-1].isdigit() else rest[-1][0]) if rest else first[:2]


@lru_cache(maxsize=96)
def _pip(letters: str, fill: Colour, rim: Colour, size: int) -> Surface:
    pip, middle = Surface((size + 2, size + 2), pygame.SRCALPHA), Vector2(size / 2 + 1)
    pygame.draw.aacircle(pip, rim, middle, size / 2)
    pygame.draw.aacircle(pip, fill, middle, size * 0.42)
    words = fonts.render(letters, "display", round(size * 0.64), theme.INK)
    pip.blit(words, words.get_rect(center=middle))
    return pip


def _seat(camera: Camera, vehicle: Model, berth: Berth) -> Vector2:
    assert vehicle.pos
    return Vector2(camera.pixel(vehicle.pos)) + Vector2(berth.at).rotate(vehicle.facing) * camera.zoom


def draw_crew_names(ui: Ui, camera: Camera, playback: Playback, by_id: Mapping[str, Model], pointed_at: str) -> None:
    """Of the vehicle that is pointed at: a column on each side that has room, with a line to each seat."""
    vehicle = by_id.get(pointed_at)
    if not (vehicle and vehicle.chassis and vehicle.pos) or playback.moments.showing:
        return
    centre, view = Vector2(camera.pixel(vehicle.pos)), Rect([edge / ui.scale for edge in camera.view])
    view.inflate_ip(-2 * camera.covered / ui.scale, 0)
    reach = max(abs(Vector2(corner).rotate(vehicle.facing).x) for corner in vehicle.chassis.outline) * camera.zoom
    taken = [berth for berth in playback.card(vehicle.id).berths if berth.occupant in by_id]
    taken.sort(key=lambda berth: _seat(camera, vehicle, berth).x)
    widths = (ui.text_size(f"{by_id[berth.occupant].name}: {berth.label}", "small")[0] for berth in taken)
    needed, x = reach / ui.scale + 24 + max(widths, default=0), centre.x / ui.scale
    left = len(taken) if x + needed > view.right else 0 if x - needed < view.left else len(taken) // 2
    for way, column in ((-1, taken[:left]), (1, taken[left:])):
        for row, berth in enumerate(sorted(column, key=lambda berth: _seat(camera, vehicle, berth).y)):
            man, seat = by_id[berth.occupant], _seat(camera, vehicle, berth)
            words, colour = f"{man.name}: {berth.label.lower()}", side_colour(playback, man.side)
            edge = (centre + Vector2(way * reach, 0)) / ui.scale + (way * 14, (row - (len(column) - 1) / 2) * _LINE)
            plate = Rect(0, 0, ui.text_size(words, "small")[0] + 10, _LINE - 1)
            plate = ui.placer.label(plate.move_to(**{"midleft" if way > 0 else "midright": edge}), view)
            start = Vector2(ui.px(plate.midleft if way > 0 else plate.midright))
            end = seat.move_towards(start, 8 * ui.scale)
            paint.stroke(ui, [(start.x, start.y), (end.x, end.y)], colour, 1)
            ui.box(plate, theme.faded(theme.WELL, 0.9), colour, radius=4)
            ui.text(words, plate.center, "small", theme.BRIGHT, anchor="center")
