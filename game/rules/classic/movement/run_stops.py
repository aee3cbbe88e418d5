"""Which of a great many ways an enemy would stop a run on, for the area that is shown. It errs toward stopping."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.core.space import Pos, between
from game.rules.classic.movement.pace import RUN_STEP, RUN_STOPS_AT, alarming
from game.rules.classic.shooting.sight import sees
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap
from game.table.ground import ground


class RunStops:
    """Sight is taken at the corners of a fine grid, which many ways share."""

    def __init__(self, battle: ClassicBattle, runner: Fighter) -> None:
        self._battle, self._runner, self._enemies = battle, runner, alarming(battle, runner)
        self._sight: dict[tuple[str, int, int, float], bool] = {}
        self._legs: dict[tuple[Pos, Pos], bool] = {}

    def lets_by(self, way: Sequence[Pos]) -> bool:
        for leg in pairwise(way):
            if leg not in self._legs:
                self._legs[leg] = self._stopped_on(*leg)
            if self._legs[leg]:
                return False
        return True

    def _stopped_on(self, start: Pos, end: Pos) -> bool:
        length, middle = math.dist(start, end), between(start, end, 0.5)
        near = [enemy for enemy in self._enemies if gap(middle, enemy.pos) <= RUN_STOPS_AT + length / 2]
        if not near:
            return False
        slopes = (s for s in ground(self._battle.terrain).surfaces_at(start) if s.is_at(end))
        slope = next(slopes, None) if start[2] != end[2] else None
        steps = max(1, math.ceil(length / RUN_STEP))
        for step in range(steps, -1, -1):
            x, y, z = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            spot = (x, y, slope.height(x, y) if slope else z)
            if any(gap(spot, enemy.pos) <= RUN_STOPS_AT and self._may_see(enemy, spot) for enemy in near):
                return True
        return False

    def _may_see(self, enemy: Fighter, spot: Pos) -> bool:
        column, row, z = int(spot[0] / RUN_STEP), int(spot[1] / RUN_STEP), round(spot[2], 1)
        for i, j in ((column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)):
            key = (enemy.id, i, j, z)
            if (seen := self._sight.get(key)) is None:
                seen = sees(self._battle, self._runner, enemy, source=(i * RUN_STEP, j * RUN_STEP, z))
                self._sight[key] = seen
            if seen:
                return True
        return False
