"""Everything that one fighter could do with his move: each spot in reach, with each thing that he could do there."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from game.bots.classic.foot.exchange import Choices
from game.bots.classic.foot.firepower import pinning
from game.bots.classic.foot.foresight import advances, ambush, prospects
from game.bots.classic.foot.tasks import Goal, standing_room
from game.bots.classic.foot.threats import AN_EDGE, Figure, Menace, Threats
from game.bots.navigation.lanes import OPEN, PARTIAL, UNSEEN, Lane, Mask, covers, degrees_off, lane_of
from game.rules.classic.movement.pace import RUN_STOPS_AT
from game.table.bases import FIRE_ARC
from game.table.graph import Indices
from game.table.surfaces import Floats
from game.table.terrain import STOREY

STAND, HIDE, WATCH = -1, -2, -3  # what he does in a column, if it is not to shoot at the enemy of that row

# In enemy gangers put down.
A_SHOT_SPENT = 0.015  # the gun may run dry, or explode
UNDER_OVERWATCH = 1.2  # a hit on the way also costs him what he meant to do
_PROSPECTS = 0.42
_FIELD_OF_FIRE = 0.06
_FIELD_OF_FIRE_SET_UP = 0.5  # for a gun that cannot fire on the move
_STILL_THERE = 0.05  # of all that could be aimed at him: some of it comes later, whoever draws the first shot
_OVERWATCH, _WARY_OVERWATCH = 0.4, 0.18  # the enemy may not come, and the wary would sooner shoot first from hiding
_HIS_SHARE_OF_A_GUN = 0.3
_BESIDE_COVER = 0.015
_A_STOREY_UP = 0.04
_A_LONG_GUN = 18.0
_ON_THE_OBJECTIVE = 0.8
_STAYING_PUT = 0.005
_SEEN_LYING_DOWN = 0.3  # the chance of it, behind cover
_SHORTEST_MOVE = 0.6


class Freedom(NamedTuple):
    """What he may still do in this turn."""

    paces: tuple[float, ...] = ()  # how far at each, the slowest first
    shoots: bool = False
    hides: bool = False
    watches: bool = False
    has_moved: bool = False


class Ground:
    """Places are numbered from where he stands. Each of the `choices` has one of `places`, and one of `deeds`."""

    def __init__(self, threats: Threats, own: Figure, free: Freedom, goal: Goal) -> None:
        self.threats, self.own, self._free, self._goal = threats, own, free, goal
        spot_map = threats.known.spot_map
        here, away = spot_map.nearest(own.pos), np.linalg.norm(spot_map.points - own.pos, axis=1)
        needed = np.maximum(spot_map.moves(here), away) if free.paces else away
        walk, furthest = (free.paces[0], free.paces[-1]) if free.paces else (0.0, 0.0)
        (reached,) = ((needed <= furthest) & (away >= _SHORTEST_MOVE)).nonzero()
        self.spots: Indices = np.concatenate([[here], reached])
        self.points: Floats = np.concatenate([[own.pos], spot_map.points[reached]])
        self.walks: Mask = np.concatenate([[True], needed[reached] <= walk])
        self.prizes = threats.column("stake")[:, 0]
        self.prizes *= [1 + AN_EDGE * spot_map.on_edge[spot] for spot in self._enemies_spots]
        self.watch_facing = 0.0
        menace = threats.menace_from(own.pos, self.spots)
        self.exposure, hidden = threats.exposure(own, self.spots, menace)
        self.watched = self._under_overwatch(menace)
        self.places, self.deeds, self.choices = self._choices(menace, hidden)

    @cached_property
    def short_list(self) -> Choices:
        return self.choices.short_list()

    def gun(self, place: int) -> Floats:
        return (self.own.walking if place or self._free.has_moved else self.own.still).by_lane

    @cached_property
    def _enemies_spots(self) -> Indices:
        return np.array([self.threats.known.spot_map.nearest(e.pos) for e in self.threats.enemies], dtype=np.intp)

    @cached_property
    def _own_lanes(self) -> Lane:
        return np.array([self.threats.known.from_pos(self.own.pos), *self.threats.known.from_spots(self.spots[1:])])

    def _choices(self, menace: Menace, hidden: Floats) -> tuple[Indices, Indices, Choices]:
        threats, own, free = self.threats, self.own, self._free
        lanes = self._to_the_enemy(menace)
        merits = self._merits(lanes) if free.paces else np.zeros(1)
        near = lanes <= lane_of(RUN_STOPS_AT, "open")
        alarming = near & (covers(lanes) != UNSEEN) & (threats.column("hidden") == 0)
        hiding = self.walks & (free.hides and threats.hides(self.spots, menace))
        hiding[0] |= own.hidden
        worths = self._shots(lanes) * (self.walks & free.shoots)
        targets, shoots = worths.nonzero()
        stands, hides = (self.walks | ~alarming.any(axis=0)).nonzero()[0], hiding.nonzero()[0]
        places = np.concatenate([stands, hides, shoots, [0]])
        deeds = np.concatenate([np.full(len(stands), STAND), np.full(len(hides), HIDE), targets, [WATCH]])
        aimed = np.zeros((len(lanes), len(places)))
        aimed[targets, (deeds >= 0).nonzero()[0]] = worths[targets, shoots]
        if free.watches and threats.enemies and (threats.foresees or self._sets_up or not self._goal.places):
            self.watch_facing, shots = ambush(threats, own)
            aimed[:, -1] = shots * (_WARY_OVERWATCH if threats.foresees else _OVERWATCH)
        exposure = np.where(deeds == HIDE, hidden[:, places], self.exposure[:, places])
        merits = (merits - self.watched)[places] - A_SHOT_SPENT * ((deeds >= 0) | (deeds == WATCH))
        if threats.guns:
            merits -= threats.from_vehicles(self.spots)[places] * (deeds != HIDE) * (own.stake * _HIS_SHARE_OF_A_GUN)
        return places, deeds, Choices(merits, exposure, aimed * self.prizes[:, None], pinning(aimed))

    def _to_the_enemy(self, menace: Menace) -> Lane:
        """With no foresight, he guesses: he sees whoever sees him, and whoever is by a wall is behind it."""
        if self.threats.foresees:
            return self._own_lanes[:, self._enemies_spots].T
        seen, by_a_wall = covers(menace.lanes), self.threats.known.spot_map.beside_cover[self._enemies_spots]
        guess = np.where(by_a_wall, PARTIAL, OPEN).astype(np.uint8)[:, None]
        lanes: Lane = menace.lanes - seen + guess * (seen != UNSEEN)
        return lanes

    def _shots(self, lanes: Lane) -> Floats:
        """The worth of one at each enemy, from each place."""
        threats, worths = self.threats, self.gun(1)[lanes]
        worths[:, 0] = self.gun(0)[lanes[:, 0]]
        in_cover = np.where(threats.column("prone"), _SEEN_LYING_DOWN, 1 - threats.column("hidden"))
        noticed = (covers(lanes) == OPEN) | (lanes <= lane_of(self.own.notice - 1, "open"))
        return np.where(noticed, worths, worths * in_cover)

    @property
    def _sets_up(self) -> bool:
        return self.own.still.reach > self.own.walking.reach

    def _merits(self, lanes: Lane) -> Floats:
        """Of each place, apart from this turn's exchange of fire."""
        threats, own, goal, spot_map = self.threats, self.own, self._goal, self.threats.known.spot_map
        to_go = spot_map.distances(goal.places)[self.spots]
        merits: Floats = -np.maximum(to_go - goal.near_enough, 0.0) * goal.pull - to_go * goal.creep
        merits[0] += _STAYING_PUT
        if goal.area:
            inside = standing_room(spot_map, goal.area)[self.spots]
            inside[0] = goal.area.holds(own.pos)
            merits += inside * _ON_THE_OBJECTIVE
        if not (threats.enemies and own.ready):
            return merits
        merits += spot_map.beside_cover[self.spots] * _BESIDE_COVER
        if not threats.foresees:
            merits += self.points[:, 2] / STOREY * _A_STOREY_UP * (own.still.reach > _A_LONG_GUN)
            merits += own.still.by_lane[lanes].max(axis=0) * _FIELD_OF_FIRE_SET_UP * self._sets_up
            return merits
        coming = own.still.by_lane[self._own_lanes[:, advances(threats.known, threats.enemies, self.spots[0])]]
        weight = _FIELD_OF_FIRE_SET_UP if self._sets_up else _FIELD_OF_FIRE
        merits += np.linalg.norm(coming.mean(axis=2), axis=1) * weight
        merits += prospects(threats, own, self.spots) * _PROSPECTS - self.exposure.sum(axis=0) * _STILL_THERE
        return merits

    def _under_overwatch(self, menace: Menace) -> Floats:
        """A guess at what it would cost him, before the way to each place is known."""
        risks = np.zeros(len(self.spots))
        for enemy, lanes in zip(self.threats.enemies, menace.lanes, strict=True):
            if enemy.watching is not None and self._free.paces and self.threats.foresees:
                covered = degrees_off(enemy.watching, self.points - enemy.pos) <= FIRE_ARC / 2
                risks += (1 - risks) * enemy.still.on_overwatch[lanes] * covered
        if self.own.hidden and risks.any():
            risks *= ~(self.walks & self.threats.hides(self.spots, menace))
        return risks * UNDER_OVERWATCH * self.own.stake


ground_for = lru_cache(maxsize=128)(Ground)
