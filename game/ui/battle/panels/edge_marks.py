"""A mark at the table's edge for the units that are out of view that way. A click goes to them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.core.views import Model
from game.ui.art.figures import emblem
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour, side_number
from game.ui.kit import Ui, theme

_SIZE = 22
_INSET = 19
_TOGETHER = 70  # units of a side whose marks would be nearer than this share one
_MOST_NAMED = 4


class EdgeMark(NamedTuple):
    place: Rect
    models: list[Model]  # the nearest first


def draw_edge_marks(ui: Ui, table: Rect, camera: Camera, playback: Playback) -> None:
    """They keep clear of the buttons that are already on the table."""
    small = (each for each in ui.widgets.values() if each.width < camera.view.width / 2 and camera.view.contains(each))
    buttons = [Rect([edge / ui.scale for edge in each]) for each in small]
    for place, models in _marks(ui, table, camera, playback.models, buttons):
        first = models[0]
        assert first.pos
        more = f" and {len(models) - _MOST_NAMED} more" if models[_MOST_NAMED:] else ""
        names = ", ".join(model.name for model in models[:_MOST_NAMED]) + more
        touch = ui.hotspot(f"edge.{first.id}", place, tooltip=f"{names}: click to look")
        colour, middle = side_colour(playback, first.side), Vector2(ui.px(place.center))
        out = (camera.pixel(first.pos) - middle).normalize() * ui.scale
        tip = [middle + out * 18, middle + out.rotate(38) * 11, middle + out.rotate(-38) * 11]
        pygame.draw.polygon(ui.surface, colour, tip)
        pygame.draw.aalines(ui.surface, theme.INK, True, tip)
        ui.box(place, theme.HOVER if touch.hovered else theme.WELL, colour, radius=_SIZE)
        if first.side:
            shape = emblem(side_number(playback, first.side), ui.px(_SIZE - 2 if models[1:] else 13))
            ui.surface.blit(shape, shape.get_rect(center=middle))
        if models[1:] or not first.side:
            ui.text(
                str(len(models)), place.center, "number", theme.INK if first.side else colour, anchor="center", size=15
            )
        if touch.clicked:
            camera.look_at(first.pos)


def _marks(ui: Ui, table: Rect, camera: Camera, models: Sequence[Model], buttons: Sequence[Rect]) -> list[EdgeMark]:
    middle, room = Vector2(table.center), table.inflate(-2 * _INSET, -2 * _INSET)
    present = (
        m for m in models if m.pos and m.pose != "out" and not m.carrier and not (m.chassis and m.chassis.wrecked)
    )
    spots = [(Vector2(camera.pixel(model.pos)) / ui.scale, model) for model in present if model.pos]
    unseen = [(spot, model) for spot, model in spots if not table.inflate(16, 16).collidepoint(spot)]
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
