"""The ruler: drag between any two places. From or to a unit, it measures to the edge of the base."""

import math

from game.core.space import Pos, flat_distance, inches
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.kit import Ui, theme


class Ruler:
    def __init__(self) -> None:
        self.on = False
        self._ends: list[tuple[Pos, float]] = []  # each with the radius of the base there

    def toggle(self) -> None:
        self.on, self._ends = not self.on, []

    def update(self, ui: Ui, camera: Camera, pointer: Pointer) -> None:
        point = camera.inches(ui.pointer_px)
        model = pointer.picker.model_at(point, ui.scale)
        end = (model.pos, model.radius) if model and model.pos else (pointer.picker.floor_at(point), 0.0)
        if ui.pressed():
            self._ends = [end, end]
        elif self._ends and (ui.held() or ui.released()):
            self._ends[1] = end

    @property
    def length(self) -> float:
        (a, a_radius), (b, b_radius) = self._ends
        return math.hypot(max(0.0, flat_distance(a, b) - a_radius - b_radius), a[2] - b[2])

    def draw(self, ui: Ui, camera: Camera, *, large: bool = False) -> None:
        if self._ends:
            (a, _), (b, _) = self._ends
            start, end = camera.pixel(a), camera.pixel(b)
            paint.stroke(ui, [start, end], theme.INK, 5)
            paint.stroke(ui, [start, end], theme.WARNING)
            for point in (start, end):
                paint.ring(ui, point, 4 * ui.scale, theme.WARNING)
            rise = f", {inches(abs(a[2] - b[2]))} of it in height" if a[2] != b[2] else ""
            size, words = 30 if large else 16, inches(self.length, exact=True) + rise
            paint.tag(ui, (end[0], end[1] - 1.5 * size * ui.scale), words, theme.WARNING, size)
