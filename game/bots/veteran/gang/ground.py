"""The ground within one fighter's reach, and what each spot is worth apart from this turn's exchange of fire."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.bots.rookie.footing import company
from game.bots.veteran.gang.field import Field, prospects
from game.bots.veteran.gang.guns import guns
from game.core.space import Pos
from game.rules.classic.movement.pace import Pace
from game.rules.classic.state import Fighter
from game.table.bases import FIRE_ARC
from game.table.surfaces import Floats

# Scores are in enemy gangers put down.
_PROSPECTS = 0.6
_FIELD_OF_FIRE = 0.12
_FIELD_OF_FIRE_SET_UP = 0.8  # for a gun that cannot fire on the move
_STILL_THERE = 0.09  # of all that could be aimed at him: some of it comes later, whoever draws the first shot
_OVERWATCH = 0.25  # a hurried shot, and it gives him away
UNDER_OVERWATCH = 1.2  # a hit on the way also costs him what he meant to do
_AN_INCH_NEARER = 0.0015
_AN_INCH_BACK = 0.001
_AN_INCH_TO_THE_GOAL = 0.02
_STAND_OFF = 16.0
_CROWDING = 0.045
_STAYING_PUT = 0.005
_SLACK = 1.2  # inches by which the spot map may overstate a way
_SHORTEST_MOVE = 0.6
_FACINGS = np.arange(0, 360, 15)


class Ground:
    """Its arrays have a column for each place in reach; the first is where he stands."""

    def __init__(self, field: Field, fighter: Fighter, paces: Sequence[Pace]) -> None:
        self._field, self._battle, self._fighter, self._paces = field, field.battle, fighter, paces
        self._threats = threats = field.threats
        self._atlas = spot_map = threats.lanes.spot_map
        away = np.linalg.norm(spot_map.points - fighter.pos, axis=1)
        needed = np.maximum(spot_map.distances([fighter.pos]) - _SLACK, away)
        walk, furthest = (paces[0].allowance, paces[-1].allowance) if paces else (0.0, 0.0)
        (reached,) = ((needed <= furthest) & (away >= _SHORTEST_MOVE)).nonzero()
        self.spots = np.concatenate([[threats.spot(fighter)], reached])
        self.walks: NDArray[np.bool_] = np.concatenate([[True], needed[reached] <= walk])
        self.places = [fighter.pos, *(spot_map.spots[spot] for spot in reached)]
        self.points = np.array(self.places)
        self.lanes = np.array([threats.lanes.from_pos(place) for place in self.places])
        self.exposure = threats.to(fighter, self.spots)

    def pace_to(self, place: int) -> Pace | None:
        return self._paces[0 if self.walks[place] else -1] if place else None

    def merits(self, goals: Sequence[Pos] | None) -> Floats:
        """With no `goals` he is there only to fight. Minus infinity where somebody already stands."""
        if not self._paces:
            return np.zeros(1)
        moves = np.arange(len(self.spots)) > 0
        elbow_room = company(self._battle, self._fighter, self.points, moves, 0.0, _CROWDING) / self._field.urgency
        lasting = self._next_turn() - self.exposure.sum(axis=0) * _STILL_THERE
        merits: Floats = lasting + self._progress(goals) + elbow_room + ~moves * _STAYING_PUT
        return merits

    def _next_turn(self) -> Floats:
        battle, fighter = self._battle, self._fighter
        sets_up = guns(battle, fighter).sum() > 2 * guns(battle, fighter, moved=True).sum()
        worth: Floats = np.linalg.norm(self._coming.mean(axis=2), axis=1)
        worth *= _FIELD_OF_FIRE_SET_UP if sets_up else _FIELD_OF_FIRE
        if self._threats.enemies and fighter.steady:
            futures = [prospects(later, fighter, self.spots) for later in self._field.later]
            worth += np.mean(futures, axis=0) * _PROSPECTS
        return worth

    def _progress(self, goals: Sequence[Pos] | None) -> Floats:
        field, prudence = self._field, self._field.stakes.prudence
        if goals is not None:
            to_go: Floats = self._atlas.distances(goals)[self.spots]
            return -to_go * _AN_INCH_TO_THE_GOAL * field.urgency
        too_far: Floats = field.to_the_enemy[self.spots] - _STAND_OFF / field.urgency
        forward, back = _AN_INCH_NEARER * (field.urgency / prudence) ** 2, _AN_INCH_BACK * prudence / field.urgency**2
        return too_far * np.where(too_far > 0, -forward, back)

    @cached_property
    def _coming(self) -> Floats:
        """The worth of a shot from each place, at each enemy, at each spot that he may come to."""
        worths: Floats = guns(self._battle, self._fighter)[self.lanes[:, self._field.approaches]]
        return worths

    @cached_property
    def watch(self) -> tuple[float, float]:
        """The worth of overwatch where he is, and the best way to face."""
        if not self._coming[0].any():
            return 0.0, 0.0
        off = _off(_FACINGS[:, None, None], self._atlas.points[self._field.approaches] - self._fighter.pos)
        worths = self._coming[0] * np.clip((FIRE_ARC / 2 + 5 - off) / 20, 0, 1)
        by_facing = np.linalg.norm(worths.mean(axis=2), axis=1).round(6)
        return float(by_facing.max() * _OVERWATCH / self._field.urgency), float(_FACINGS[by_facing.argmax()])

    @cached_property
    def under_overwatch(self) -> Floats:
        """A guess at what it would cost him, before the way to each place is known."""
        fighter, risks = self._fighter, np.zeros(len(self.spots))
        for enemy in (enemy for enemy in self._threats.enemies if enemy.overwatch and not fighter.move):
            worths = guns(self._battle, enemy)[self._threats.lanes.from_pos(enemy.pos)[self.spots]]
            risks += (1 - risks) * worths * (_off(enemy.facing, self.points - enemy.pos) <= FIRE_ARC / 2 + 3)
        if fighter.hidden:
            risks *= ~self._threats.hides[self.spots]
        return risks * UNDER_OVERWATCH * self._field.stakes.of(fighter)


def _off(facing: float | NDArray[np.int_], offsets: Floats) -> Floats:
    """The degrees between a facing and the bearing of each offset."""
    bearings = np.degrees(np.arctan2(offsets[..., 1], offsets[..., 0])).round(1)
    return np.abs((bearings - facing + 180) % 360 - 180)
