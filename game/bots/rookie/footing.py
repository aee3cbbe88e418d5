"""Choosing where a fighter should end his move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.rookie.boldness import prudence, urgency
from game.bots.rookie.missions.tasks import ground_to_hold, keeps_back, within
from game.bots.rookie.outlook import Outlook
from game.bots.rookie.spot_map import spot_map
from game.core.space import Pos
from game.rules.classic.movement.falling import landing_from
from game.rules.classic.movement.moving import Move
from game.rules.classic.movement.pace import Pace
from game.rules.classic.nerve.nerve_tests import LEADER_RANGE, SHOCK_RANGE
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, TOUCHING
from game.table.graph import Indices
from game.table.surfaces import Floats
from game.table.terrain import STOREY

# Scores are in the units of `shot_worth`: roughly, fighters put down.
_AN_INCH_NEARER = 0.014
_WITHIN_RANGE_PULL = 0.35  # the share of that which is left once he is near enough
_NEAR_ENOUGH = 0.6  # of his longest range
_CAUTION = 0.5
_SHELTER = 0.025
_A_STOREY_UP = 0.06
_LONG_GUN = 16.0  # with a range beyond this, height is worth a climb
_PERCH_BEYOND_RANGE = 4.0  # the enemy is coming
_LONGEST_DETOUR_FORGIVEN = 15.0
_EDGE = 0.025
_CROWDING = 0.04
_NEAR_THE_LEADER = 0.012
_NEXT_TURNS_SHOT = 0.5  # for a gun that cannot fire on the move
_OVERWATCH = 0.5  # the shot is hurried, and the enemy may not come
_ON_THE_OBJECTIVE = 0.8
_A_PRICE_ON_HIS_HEAD = 4.0  # times the usual caution
_STAYING_PUT = 0.01  # so that nobody shuffles for a trifle
_SPOTS_WEIGHED = {"walk": 14, "run": 8, "crawl": 8}
_SHORTEST_MOVE = 0.6


class Footing(NamedTuple):
    score: float
    pos: Pos
    pace: Pace | None  # none for staying where he is
    facing: Pos | None  # what he would have in his sights
    overwatch: bool = False


class Survey:
    """One fighter's choice of ground. Cheap merits pick a short list, and only that is checked for sight."""

    def __init__(self, move: Move, places: Sequence[Pos]) -> None:
        self._move, self._battle, self._fighter = move, move.battle, move.fighter
        self._atlas = spot_map(move.battle.table)
        self._outlook = Outlook(move.battle, move.fighter)
        self._places = places
        self._distances = self._atlas.distances(places)
        self._urgency = urgency(move.battle)
        self._caution = _CAUTION * prudence(move.battle, move.fighter.side) / self._urgency
        self._caution *= _A_PRICE_ON_HIS_HEAD if keeps_back(move.battle, move.fighter) else 1.0
        self._ground = ground_to_hold(move.battle, move.fighter)
        self._is_down = move.fighter.casualty
        self._must_set_up = self._outlook.still.reach > self._outlook.walking.reach

    def best_first(self) -> list[Footing]:
        return sorted((self._staying(), *self._moving()), key=lambda footing: -round(footing.score, 6))

    def _staying(self) -> Footing:
        pos = self._fighter.pos
        prospect = self._outlook.at(pos)
        on_edge = np.array([landing_from(self._battle, pos) is not None])
        merit = float(self._merits(np.array([self._atlas.nearest(pos)]), np.array([pos]), on_edge)[0])
        score = merit + _STAYING_PUT - prospect.danger * self._caution
        if self._is_down:
            return Footing(score, pos, None, None)
        shot, ambush = prospect.still_shot, self._outlook.ambush(pos)
        score += self._field_of_fire(max(shot.worth, ambush.worth))
        watching = ambush.worth * _OVERWATCH / self._urgency
        if watching > shot.worth:
            return Footing(score + watching, pos, None, ambush.at, overwatch=True)
        return Footing(score + shot.worth, pos, None, shot.at)

    def _moving(self) -> Iterator[Footing]:
        points = self._atlas.points
        away = np.linalg.norm(points - self._fighter.pos, axis=1)
        paces = self._move.paces()
        (spots,) = ((away >= _SHORTEST_MOVE) & (away <= paces[-1].allowance)).nonzero()
        merits = self._merits(spots, points[spots], self._atlas.on_edge[spots])
        untried = np.isfinite(merits)
        for pace in paces:
            (rows,) = (untried & (away[spots] <= pace.allowance)).nonzero()
            rows = rows[self._move.reach(pace).costs(points[spots[rows]]) <= pace.allowance]
            untried[rows] = False
            for row in rows[np.argsort(-merits[rows], kind="stable")[: _SPOTS_WEIGHED[pace.move]]]:
                yield self._arriving(self._atlas.spots[spots[row]], pace, float(merits[row]))

    def _arriving(self, pos: Pos, pace: Pace, merit: float) -> Footing:
        prospect = self._outlook.at(pos)
        score = merit - prospect.danger * self._caution
        if self._must_set_up and not self._is_down:
            score += self._field_of_fire(max(prospect.still_shot.worth, self._outlook.ambush(pos).worth))
        if pace.move == "walk":
            return Footing(score + prospect.shot.worth, pos, pace, prospect.shot.at)
        return Footing(score, pos, pace, None)

    def _field_of_fire(self, worth: float) -> float:
        return worth * _NEXT_TURNS_SHOT / self._urgency if self._must_set_up else 0.0

    def _merits(self, spots: Indices, points: Floats, on_edge: Floats) -> Floats:
        """All that needs no line of sight; minus infinity where somebody already stands."""
        fighter, reach = self._fighter, self._outlook.still.reach
        moves = (points != fighter.pos).any(axis=1)
        comforts = company(self._battle, fighter, points, moves, _NEAR_THE_LEADER, _CROWDING) - on_edge * _EDGE
        if enemies := self._outlook.enemies:
            comforts += self._atlas.sheltered(spots, fighter.pos, enemies[0].pos) * _SHELTER
        if self._is_down:
            return comforts.round(6)
        distances = self._distances[spots]
        if reach > _LONG_GUN and self._places:
            # From a perch he need not walk to the enemy, so the way down is not held against it until he is impatient.
            straight = np.linalg.norm(points[:, None] - np.array(self._places), axis=2).min(axis=1)
            storeys = np.where(straight <= reach + _PERCH_BEYOND_RANGE, points[:, 2] / STOREY, 0.0)
            comforts += storeys * _A_STOREY_UP
            detours = np.clip(distances - straight, 0.0, _LONGEST_DETOUR_FORGIVEN)
            distances = distances - detours * np.minimum(storeys, 1.0) / self._urgency
        too_far = np.maximum(0.0, distances - reach * _NEAR_ENOUGH)
        to_go = distances * _WITHIN_RANGE_PULL + too_far * (1 - _WITHIN_RANGE_PULL)
        merits: Floats = comforts / self._urgency - to_go * _AN_INCH_NEARER * self._urgency
        if self._ground:
            merits += within(self._ground, points) * _ON_THE_OBJECTIVE * self._urgency
        return merits.round(6)


def company(
    battle: ClassicBattle, fighter: Fighter, points: Floats, moves: NDArray[np.bool_], leading: float, crowding: float
) -> Floats:
    """Too far from friends to share their shock, but near enough to the leader to share his nerve.

    Minus infinity at each point that he `moves` to, if somebody already stands there.
    """
    others = [other for other in battle.present() if other is not fighter]
    gaps = np.linalg.norm(points[:, None] - np.reshape([o.pos for o in others], (-1, 3)), axis=2) - BASE_WIDTH
    friends = np.array([other.side == fighter.side for other in others], dtype=bool)
    leaders = friends & np.array([other.role == "leader" and other.steady for other in others], dtype=bool)
    crowded, led = (gaps[:, friends] <= SHOCK_RANGE).sum(axis=1), (gaps[:, leaders] <= LEADER_RANGE).any(axis=1)
    return np.where((gaps < TOUCHING).any(axis=1) & moves, -np.inf, led * leading - crowded * crowding)
