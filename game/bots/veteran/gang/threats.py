"""What the enemy could do in his next turn to someone standing on each spot."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.rookie.firepower import Firepower, firepower
from game.bots.veteran.gang.guns import by_lane
from game.bots.veteran.gang.stakes import Stakes
from game.bots.veteran.lanes import Lanes, is_open, is_unseen, lanes
from game.core.space import Pos
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.pinning import may_test_to_escape
from game.table.graph import Indices
from game.table.surfaces import Floats

AN_EDGE = 0.35  # more harm from a hit
_FINDS_THE_SPOT = 0.85  # that a walk could take him to
_LOOKS_BEHIND = 0.85  # the chance that he walks to where he would spot someone hiding
_NOT_WORTH_STOPPING = 0.035  # for so poor a shot, he would sooner run on
_PINNED_IN_THE_OPEN = 1.2  # with nothing to lie behind, he will be shot at again
_SLACK = 0.4  # inches; the spot map's ways are a little long
_CONTACT = 1.3
_ENEMIES_MINDED = 14


class Menace(NamedTuple):
    """One enemy's, for each spot."""

    shot: Floats  # the worth of his best, after a walk if need be
    finds: Floats  # the chance that his move uncovers someone hiding there
    uncovers: NDArray[np.bool_]  # from where he is
    sees: NDArray[np.bool_]
    charges: NDArray[np.bool_]


@lru_cache(maxsize=256)
def _menace(
    known: Lanes, pos: Pos, still: Firepower, walking: Firepower, walk: float, notice: int, vision: float | None
) -> Menace:
    here, gaps = known.from_pos(pos), known.gaps(pos)
    walks, runs = known.from_spots(known.within(pos, walk + _SLACK)), known.from_spots(known.within(pos, 2 * walk)[::3])
    staying, after_a_walk = (_feared(by_lane(power, vision)) for power in (still, walking))
    shot = np.maximum(staying[here], after_a_walk[walks].max(axis=0) * _FINDS_THE_SPOT)
    on_foot, lit = known.spot_map.distances([pos]), gaps <= (vision or np.inf)
    looks = (is_open(walks).any(axis=0) & lit) | (on_foot <= walk + notice + 1)
    finds = np.maximum(looks * _LOOKS_BEHIND, is_open(runs).mean(axis=0) * lit)
    uncovers = (is_open(here) & lit) | (gaps <= notice)
    return Menace(shot, finds, uncovers, ~is_unseen(here) & lit, on_foot <= 2 * walk + _CONTACT)


def _feared(worths: Floats) -> Floats:
    """By lane."""
    in_the_open = is_open(np.arange(len(worths), dtype=np.uint8))
    return np.maximum(0.0, worths - _NOT_WORTH_STOPPING) * np.where(in_the_open, _PINNED_IN_THE_OPEN, 1.0)


def readiness(battle: ClassicBattle, fighter: Fighter) -> float:
    """The chance that he is free to act in his next turn."""
    if not fighter.steady or fighter.foes or fighter.burning:
        return 0.0
    if fighter.status == "pinned" and not fighter.sat_out:
        return min(1.0, fighter.initiative / 6) * may_test_to_escape(battle, fighter)
    return 1.0


class Threats:
    """To one side. Its arrays have a row for each enemy and a column for each spot."""

    def __init__(self, battle: ClassicBattle, stakes: Stakes) -> None:
        self.battle, self.lanes, self.stakes, side = battle, lanes(battle.table), stakes, stakes.side
        self.gang = battle.present(side)
        enemies = [each for each in battle.present() if each.side not in ("", side) and not each.casualty]
        near = self.lanes.spot_map.distances([fighter.pos for fighter in self.gang])
        self.enemies = sorted(enemies, key=lambda enemy: near[self.spot(enemy)])[:_ENEMIES_MINDED]
        self.spots = np.array([self.spot(enemy) for enemy in self.enemies], dtype=np.intp)
        self._edges = 1 + AN_EDGE * self.lanes.spot_map.on_edge
        self.prizes = (
            np.array([stakes.of(enemy) * (not enemy.foes) for enemy in self.enemies]) * self._edges[self.spots]
        )
        menaces = [self._menace(enemy) for enemy in self.enemies]
        shots, finds, uncovers, sees, charges = (
            np.reshape([menace[n] for menace in menaces], (-1, len(near))) for n in range(len(Menace._fields))
        )
        ready = np.array([readiness(battle, enemy) for enemy in self.enemies])[:, None]
        self.shots, self._charges = shots * ready, charges * ready
        self.found: Floats = 1 - (1 - finds * ready).prod(axis=0)
        self.hides = ~uncovers.any(axis=0) & (self.lanes.beside_cover | ~sees.any(axis=0))

    def spot(self, fighter: Fighter) -> int:
        return self.lanes.spot_map.nearest(fighter.pos)

    def _menace(self, enemy: Fighter) -> Menace:
        powers = firepower(enemy), firepower(enemy, moved=True)
        walk = pace(enemy, "walk").allowance
        return _menace(self.lanes, enemy.pos, *powers, walk, enemy.initiative, self.battle.vision)

    def to(self, fighter: Fighter, spots: Indices, *, hidden: bool = False) -> Floats:
        """What each enemy would gain by attacking him on each spot."""
        stake = self.stakes.of(fighter) * (not fighter.foes)
        shots: Floats = self.shots[:, spots] * self._edges[spots] * stake
        if hidden:
            return shots * self.found[spots]
        charges = self._charges[:, spots]
        for row in charges.any(axis=1).nonzero()[0]:
            wins = (1 + edge_in_a_fight(self.battle, self.enemies[row], fighter)) / 2
            gain = wins * stake - (1 - wins) * self.prizes[row]
            shots[row] = np.maximum(shots[row], charges[row] * gain)
        return shots

    def as_he_is(self, fighter: Fighter) -> Floats:
        return self.to(fighter, np.array([self.spot(fighter)]), hidden=fighter.hidden)[:, 0]
