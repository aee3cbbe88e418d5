"""Choosing a group by dragging a box round it."""

from collections.abc import Sequence

from game.core.space import Point
from game.core.views import Model
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.selection import Selection

_FEWEST = 2  # in the box, before a drag that would have faced a move is taken for one


class Box:
    """Its corners are places in the picture."""

    def __init__(self, selection: Selection, camera: Camera) -> None:
        self._selection, self._camera = selection, camera
        self._start: Point | None = None
        self.corners: tuple[Point, Point] | None = None
        self.units: list[str] = []

    def begin(self, point: Point) -> None:
        self._start = point

    def drop(self) -> bool:
        """Returns whether there was one."""
        shown, self._start, self.corners, self.units = self.corners, None, None, []
        return shown is not None

    def stretch(self, point: Point, models: Sequence[Model], *, facing: bool) -> None:
        if self._start is None or not (movers := self._selection.movers()):
            return
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(self._start, point, strict=True))
        places = {model.id: self._camera.drawn(model.pos) for model in models if model.pos and model.id in movers}
        self.units = [unit for unit, (x, y) in places.items() if left <= x <= right and top <= y <= bottom]
        self.corners = None if facing and len(self.units) < _FEWEST else ((left, top), (right, bottom))
