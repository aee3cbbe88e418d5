"""Which places must be seen through whatever stands in front of them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from game.core.space import Point, Pos, between, flat_distance
from game.core.views import Model
from game.ui.art.scenery import Peephole
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.picking import SAME_LEVEL

_AROUND_A_PLACE = 2.2  # inches, the outer part of which only half fades
_ALONG_A_PATH = 1.0
_AROUND_A_HULL = 1.4
_STEP = 0.5


def radius_of(model: Model) -> float:
    hull = [math.hypot(*corner) + _AROUND_A_HULL for corner in model.chassis.outline] if model.chassis else []
    return max([_AROUND_A_PLACE, *hull])


class Fading:
    """Gathers a frame's peepholes. None opens in the surface that the pointer means, for that must stay drawn."""

    def __init__(self, camera: Camera, aimed: Pos | None) -> None:
        self._camera, self._aimed = camera, aimed
        self._point: Point = camera.drawn(aimed or (0, 0))
        self.peepholes: list[Peephole] = []

    def place(self, pos: Pos, radius: float = _AROUND_A_PLACE) -> bool:
        """Whether it is opened."""
        if opens := not self._in_the_way(pos, radius):
            self.peepholes.append(Peephole((pos,), radius))
        return opens

    def units(self, models: Iterable[Model]) -> set[str]:
        """Those that are now in view."""
        return {model.id for model in models if model.pos and self.place(model.pos, radius_of(model))}

    def path(self, path: Sequence[Pos]) -> None:
        """But for its climbs and drops, which are drawn in front of what they pass."""
        for blocked, run in groupby(_steps(path), lambda step: self._in_the_way(step[0], _ALONG_A_PATH) or step[1]):
            if not blocked:
                (first, _, _), *rest = run
                corners = [pos for pos, _, is_corner in rest[:-1] if is_corner] + [pos for pos, _, _ in rest[-1:]]
                self.peepholes.append(Peephole((first, *corners), _ALONG_A_PATH))

    def _in_the_way(self, pos: Pos, radius: float) -> bool:
        lower = self._aimed is not None and pos[2] < self._aimed[2] - SAME_LEVEL
        return lower and flat_distance(self._camera.drawn(pos), self._point) < radius


def _steps(path: Sequence[Pos]) -> Iterator[tuple[Pos, bool, bool]]:
    """Each with whether it climbs, and whether it is a corner."""
    for a, b in pairwise(path):
        count = max(1, math.ceil(flat_distance(a, b) / _STEP))
        climbs = abs(a[2] - b[2]) > flat_distance(a, b)
        for number in range(count + 1):
            yield between(a, b, number / count), climbs, number == count
