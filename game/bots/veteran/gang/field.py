"""How the battle looks to one side, whichever of its fighters is to be moved."""

from functools import cached_property

import numpy as np

from game.bots.veteran.gang.prospects import after_an_advance
from game.bots.veteran.gang.stakes import Stakes, urgency
from game.bots.veteran.gang.threats import Threats, readiness
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle
from game.table.graph import Indices

_APPROACHES = 6  # for each enemy and pace


class Field:
    def __init__(self, battle: ClassicBattle, side: str) -> None:
        self.battle, self.urgency, self.stakes = battle, urgency(battle), Stakes(battle, side)
        self.threats = Threats(battle, self.stakes)
        self.to_the_enemy = self.threats.lanes.spot_map.distances([enemy.pos for enemy in self.threats.enemies])

    @cached_property
    def approaches(self) -> Indices:
        """For each enemy, a row of spots where he may be after his next move."""
        threats, known = self.threats, self.threats.lanes
        to_us, rows = known.spot_map.distances([fighter.pos for fighter in threats.gang]), []
        for enemy, spot in zip(threats.enemies, threats.spots, strict=True):
            row = [spot] * 2
            settled = not readiness(self.battle, enemy) or enemy.overwatch
            for move in (pace(enemy, "walk"), pace(enemy, "run")):
                near = known.within(enemy.pos, 0.0 if settled else move.allowance)
                forward = near[np.argsort(to_us[near], kind="stable")[: 1 + len(near) // 3]]
                row += forward[np.linspace(0, len(forward) - 1, _APPROACHES).astype(int)].tolist()
            rows.append(row)
        return np.array(rows, dtype=np.intp).reshape(-1, 2 + 2 * _APPROACHES)

    @cached_property
    def later(self) -> list[Threats]:
        return [after_an_advance(self.threats, move) for move in ("walk", "run")]
