"""A mark at the table's edge for the units that are out of view that way. A click goes to them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.core.views import Model
from game.ui.art.figures import emblem
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour, side_number
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_SIZE = 22
_INSET = 19
_TOGETHER = 70  # units of a side whose marks would be nearer than this share one
_MOST_NAMED = 4
_TIP = 18
_ANGLE_STEP = 15


class EdgeMark(NamedTuple):
    place: Rect
    models: list[Model]  # the nearest first


def draw_edge_marks(ui: Ui, table: Rect, camera: Camera, playback: Playback) -> None:
    """They keep clear of the buttons that are already on the table."""
    small = (each for each in ui.widgets.values() if each.width < camera.view.width / 2 and camera.view.contains(each))
    buttons = [Rect([edge / ui.scale for edge in each]) for each in small]
    for place, models in _marks(ui, table, camera, playback.models, buttons):
        ui.placer.spare([place])
        first = models[0]
        assert first.pos
        more = f" and {len(models) - _MOST_NAMED} more" if models[_MOST_NAMED:] else ""
        names = ", ".join(model.name for model in models[:_MOST_NAMED]) + more
        touch = ui.hotspot(f"edge.{first.id}", place, tooltip=f"{names}: click to look")
        colour, middle = side_colour(playback, first.side), Vector2(ui.px(place.center))
        angle = round((camera.pixel(first.pos) - middle).as_polar()[1] / _ANGLE_STEP) * _ANGLE_STEP
        side = side_number(playback, first.side) if first.side else None
        picture = _picture(side, colour, angle, ui.scale, several=bool(models[1:]), lit=touch.hovered)
        ui.surface.blit(picture, picture.get_rect(center=middle))
        if models[1:] or not first.side:
            ui.text(
                str(len(models)), place.center, "number", theme.INK if first.side else colour, anchor="center", size=15
            )
        if touch.clicked:
            camera.look_at(first.pos)


@lru_cache(maxsize=128)
def _picture(side: int | None, colour: Colour, angle: int, scale: float, *, several: bool, lit: bool) -> Surface:
    """A disc with the side's shape, and a point toward the unit."""
    picture = Surface([round((2 * _TIP + 4) * scale)] * 2, pygame.SRCALPHA)
    middle, out = Vector2(picture.get_rect().center), Vector2(scale, 0).rotate(angle)
    tip = [middle + out * _TIP, middle + out.rotate(38) * _SIZE / 2, middle + out.rotate(-38) * _SIZE / 2]
    pygame.draw.polygon(picture, colour, tip)
    pygame.draw.aalines(picture, theme.INK, True, tip)
    pygame.draw.aacircle(picture, theme.BRIGHT if lit else colour, middle, _SIZE / 2 * scale)
    pygame.draw.aacircle(picture, theme.WELL, middle, (_SIZE / 2 - 1) * scale)
    if side is not None:
        shape = emblem(side, round((_SIZE - 2 if several else 13) * scale))
        picture.blit(shape, shape.get_rect(center=middle))
    return picture


def _marks(ui: Ui, table: Rect, camera: Camera, models: Sequence[Model], buttons: Sequence[Rect]) -> list[EdgeMark]:
    middle, room = Vector2(table.center), table.inflate(-2 * _INSET, -2 * _INSET)
    present = [m for m in models if m.pos and m.pose != "out" and not (m.carrier or (m.chassis and m.chassis.wrecked))]
    spots, seen = camera.pixels([model.pos for model in present if model.pos]), ui.px(table.inflate(16, 16))
    unseen = [
        (Vector2(spot) / ui.scale, m) for spot, m in zip(spots, present, strict=True) if not seen.collidepoint(spot)
    ]
    marks: list[EdgeMark] = []
    for spot, model in sorted(unseen, key=lambda each: middle.distance_to(each[0])):
        place = Rect(0, 0, _SIZE, _SIZE).move_to(center=(room.clipline(middle, spot) or (middle, middle))[1])
        on_the_left = place.centerx < middle.x
        while button := place.inflate(12, 12).collideobjects(buttons):
            place.centerx = button.right + _INSET if on_the_left else button.left - _INSET
        own = (mark for mark in marks if mark.models[0].side == model.side)
        if mark := next((m for m in own if Vector2(m.place.center).distance_to(place.center) < _TOGETHER), None):
            mark.models.append(model)
            continue
        along = (_SIZE + 2, 0) if abs(place.centery - middle.y) >= room.height / 2 - 2 else (0, _SIZE + 2)
        step = Vector2(along) * (1 if Vector2(along).dot(middle - place.center) > 0 else -1)
        while place.collidelist([mark.place for mark in marks]) >= 0:
            place.move_ip(step)
        marks.append(EdgeMark(place, [model]))
    return marks
