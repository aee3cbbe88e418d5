"""What the enemy could do in his next turn to someone standing on each spot."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.rookie.firepower import Firepower, firepower
from game.bots.rookie.temper import value
from game.bots.veteran.gang.guns import by_lane, guns, pinning
from game.bots.veteran.lanes import Lanes, is_open, is_unseen, lanes
from game.core.space import Pos
from game.rules.classic.pace import pace
from game.rules.classic.pinning import may_test_to_escape
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.targeting import shooter_barred
from game.table.graph import Indices
from game.table.surfaces import Floats

_FINDS_THE_SPOT = 0.85  # that a walk could take him to
_LOOKS_BEHIND = 0.7  # the chance that he walks to where he would spot someone hiding
_SLACK = 0.4  # inches; the atlas's ways are a little long
_CONTACT = 1.3
_A_FIGHT_LOST = 0.7
_NOT_YET_MOVED = 0.5  # such a friend may well leave the line of fire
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
    shot = np.maximum(by_lane(still, vision)[here], by_lane(walking, vision)[walks].max(axis=0) * _FINDS_THE_SPOT)
    on_foot, lit = known.atlas.distances([pos]), gaps <= (vision or np.inf)
    looks = (is_open(walks).any(axis=0) & lit) | (on_foot <= walk + notice + 1)
    finds = np.maximum(looks * _LOOKS_BEHIND, is_open(runs).mean(axis=0) * lit)
    uncovers = (is_open(here) & lit) | (gaps <= notice)
    return Menace(shot, finds, uncovers, ~is_unseen(here) & lit, on_foot <= 2 * walk + _CONTACT)


def readiness(battle: ClassicBattle, fighter: Fighter) -> float:
    """The chance that he is free to act in his next turn."""
    if not fighter.steady or fighter.foes or fighter.burning:
        return 0.0
    if fighter.status == "pinned" and not fighter.sat_out:
        return min(1.0, fighter.initiative / 6) * may_test_to_escape(battle, fighter)
    return 1.0


class Threats:
    """To one side. Its arrays have a row for each enemy and a column for each spot.

    An enemy shoots once, at whoever is the best target. So a spot adds less risk if a friend is exposed already.
    """

    def __init__(self, battle: ClassicBattle, side: str) -> None:
        self.battle, self.lanes = battle, lanes(battle.table)
        self.gang = battle.present(side)
        enemies = [each for each in battle.present() if each.side not in ("", side) and not each.casualty]
        near = self.lanes.atlas.distances([fighter.pos for fighter in self.gang])
        self.enemies = sorted(enemies, key=lambda enemy: near[self.spot(enemy)])[:_ENEMIES_MINDED]
        self.spots = np.array([self.spot(enemy) for enemy in self.enemies], dtype=np.intp)
        menaces = [self._menace(enemy) for enemy in self.enemies]
        shots, finds, uncovers, sees, charges = (
            np.reshape([menace[n] for menace in menaces], (-1, len(near))) for n in range(len(Menace._fields))
        )
        self.ready = np.array([readiness(battle, enemy) for enemy in self.enemies])
        self._shots, self._charges = shots * self.ready[:, None], charges * self.ready[:, None]
        self.found: Floats = 1 - (1 - finds * self.ready[:, None]).prod(axis=0)
        self.hides = ~uncovers.any(axis=0) & (self.lanes.beside_cover | ~sees.any(axis=0))

    def spot(self, fighter: Fighter) -> int:
        return self.lanes.atlas.nearest(fighter.pos)

    def _menace(self, enemy: Fighter) -> Menace:
        powers = firepower(enemy), firepower(enemy, moved=True)
        walk = pace(enemy, "walk").allowance
        return _menace(self.lanes, enemy.pos, *powers, walk, enemy.initiative, self.battle.vision)

    def to(self, fighter: Fighter, spots: Indices, *, hidden: bool = False) -> Floats:
        """What each enemy would gain by attacking him on each spot."""
        shots: Floats = self._shots[:, spots] * value(fighter)
        if hidden:
            return shots * self.found[spots]
        charges = self._charges[:, spots]
        for row in charges.any(axis=1).nonzero()[0]:
            edge = edge_in_a_fight(self.battle, self.enemies[row], fighter)
            shots[row] = np.maximum(shots[row], charges[row] * edge * _A_FIGHT_LOST * value(fighter))
        return shots

    def to_the_others(self, fighter: Fighter | None) -> Floats:
        """What each enemy would gain by attacking one of the rest of the gang."""
        others = [friend for friend in self.gang if friend is not fighter and not friend.foes]
        spots = np.array([self.spot(friend) for friend in others], dtype=np.intp)
        moving = self.battle.phase in ("charges", "movement")
        shares = [
            value(friend) * (self.found[spot] if friend.hidden else 1.0) * (_NOT_YET_MOVED if may_go else 1.0)
            for friend, spot in zip(others, spots, strict=True)
            for may_go in [moving and friend.status == "standing" and not friend.move and not friend.gave_up_turn]
        ]
        combined: Floats = np.linalg.norm(self._shots[:, spots] * shares, axis=1)
        return combined

    def unpinned(self, fighter: Fighter) -> Floats:
        """The chance that each enemy comes through the shots that the others have lined up."""
        chances = np.ones(len(self.enemies))
        targets = np.array([not enemy.hidden and not enemy.foes for enemy in self.enemies])
        for friend in self.gang:
            if friend is not fighter and friend.move == "walk" and not friend.hidden and not shooter_barred(friend):
                worths = guns(self.battle, friend, moved=True)[self.lanes.from_pos(friend.pos)[self.spots]] * targets
                if worths.any():
                    chances[worths.argmax()] *= 1 - pinning(worths.max())
        return chances


def added_loss(to_him: Floats, to_the_others: Floats) -> Floats:
    """How much more each enemy's attack is worth for having him to choose as well."""
    added: Floats = np.hypot(to_him, to_the_others[:, None]) - to_the_others[:, None]
    return added
