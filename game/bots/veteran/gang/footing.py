"""Scoring every spot that a fighter can reach, for each thing that he could do there."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.rookie.footing import company
from game.bots.rookie.temper import value
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.guns import guns, pinning
from game.bots.veteran.gang.threats import added_loss
from game.bots.veteran.lanes import is_open, is_unseen, lane_of
from game.core.space import Pos
from game.rules.classic.pace import RUN_STOPS_AT, Pace
from game.rules.classic.room import BASE_WIDTH
from game.rules.classic.sight import FIRE_ARC, cover
from game.rules.classic.state import Fighter
from game.table.bases import gap
from game.table.surfaces import Floats

# Scores are in fighters put down.
_SILENCING = 1.0  # of what an enemy would have done in the turn that a hit costs him
_NEXT_TURN = 0.4
_NEXT_TURN_SET_UP = 0.9  # for a gun that cannot fire on the move
_OVERWATCH = 0.6
_UNDER_OVERWATCH = 0.8
_AN_INCH_NEARER = 0.002
_AN_INCH_TO_THE_GOAL = 0.02
_STAND_OFF = 16.0
AN_EDGE = 0.35  # more harm from a hit
_CROWDING = 0.03
_NEAR_THE_LEADER = 0.006
_STAYING_PUT = 0.005
_SLACK = 1.2  # inches by which the atlas may overstate a way
_SHORTEST_MOVE = 0.6
_SHOTS_CHECKED = 8
_FACINGS = np.arange(0, 360, 15)


class Footing(NamedTuple):
    score: float
    pos: Pos
    pace: Pace | None  # none for staying where he is
    stance: Literal["shoot", "hide", "watch", "stand"]
    facing: float | None = None


class Survey:
    """One fighter's choice of ground. Its arrays have a column for each spot in reach; the first is where he stands."""

    def __init__(self, field: Field, fighter: Fighter, paces: Sequence[Pace], goals: Sequence[Pos] | None) -> None:
        """With no `goals` he is there only to fight."""
        self._field, self._battle, self._fighter, self._goals = field, field.battle, fighter, goals
        self._threats = threats = field.threats
        self._atlas, self._paces = threats.lanes.atlas, paces
        on_foot = self._atlas.distances([fighter.pos]) - _SLACK
        away = np.linalg.norm(self._atlas.points - fighter.pos, axis=1)
        needed = np.maximum(on_foot, away)
        (reached,) = ((needed <= max((p.allowance for p in paces), default=0)) & (away >= _SHORTEST_MOVE)).nonzero()
        self._spots = np.concatenate([[threats.spot(fighter)], reached])
        self._needed = np.concatenate([[0.0], needed[reached]])
        self.places = [fighter.pos, *(self._atlas.spots[spot] for spot in reached)]
        self._points = np.array(self.places)
        self._lanes = np.array([threats.lanes.from_pos(place) for place in self.places])
        self._others, self._unpinned = threats.to_the_others(fighter), threats.unpinned(fighter)[:, None]
        self._edges = 1 + AN_EDGE * self._atlas.on_edge[self._spots]
        self._exposed = threats.to(fighter, self._spots) * self._edges

    def best_first(self, most: int) -> list[Footing]:
        threats, spots = self._threats, self._spots
        merits = self._merits()
        seen = merits - self._fear(self._exposed) - self._under_overwatch
        hiding = merits - self._fear(threats.to(self._fighter, spots, hidden=True) * self._edges)
        hiding[1:] -= self._under_overwatch[1:]
        hiding[~threats.hides[spots] | self._fighter.casualty] = -np.inf
        walks = self._needed <= (self._paces[0].allowance if self._paces else 0.0)
        found = [self._footing(n, hiding[n], "hide") for n in _top(np.where(walks, hiding, -np.inf), most)]
        found += [self._footing(n, seen[n], "stand") for n in _top(np.where(walks, seen, -np.inf), most)]
        running = np.where(self._may_run_to() & (self._needed > 0), seen, -np.inf)
        found += [Footing(running[n], self.places[n], self._paces[-1], "stand") for n in _top(running, most)]
        found += self._shooting(np.where(walks, seen, -np.inf))
        found += [self._footing(0, seen[0], "stand"), self._footing(0, hiding[0], "hide"), *self._watching(seen[0])]
        return sorted(found, key=lambda footing: -round(footing.score, 6))

    def over_standing_idle(self) -> float:
        """How much better his best choice is than doing nothing where he is."""
        idle = self._merits()[0] - self._fear(self._exposed)[0]
        return float(self.best_first(1)[0].score - idle)

    def watched(self, footing: Footing) -> float:
        """What its score allows for enemies on overwatch, before the way there is known."""
        return float(self._under_overwatch[self.places.index(footing.pos)])

    def _footing(self, n: int, score: float, stance: Literal["shoot", "hide", "stand"]) -> Footing:
        return Footing(score, self.places[n], self._paces[0] if n else None, stance)

    def _fear(self, to_him: Floats) -> Floats:
        fear: Floats = (added_loss(to_him, self._others) * self._unpinned).sum(axis=0) * self._field.caution
        return fear

    def _shooting(self, scores: Floats) -> list[Footing]:
        """The atlas picks the likeliest spots. Then true sight counts bystanders, and targets who are lying flat."""
        battle, fighter, enemies = self._battle, self._fighter, self._threats.enemies
        if not enemies:
            return []
        lanes = self._lanes[:, self._threats.spots].T
        still, walking = guns(battle, fighter), guns(battle, fighter, moved=True)
        worths = np.concatenate([still[lanes[:, :1]], walking[lanes[:, 1:]]], axis=1)
        for row, enemy in enumerate(enemies):
            if enemy.hidden:
                near = np.linalg.norm(self._points - enemy.pos, axis=1) <= fighter.initiative + BASE_WIDTH
                worths[row] *= is_open(lanes[row]) | near
        found = []
        hoped = self._gains(worths, slice(None)).max(axis=0)
        for n in dict.fromkeys((0, *_top(np.where(hoped > 0, scores + hoped, -np.inf), _SHOTS_CHECKED))):
            true = np.zeros((len(enemies), 1))
            for row, enemy in enumerate(enemies):
                if worths[row, n] or not (n or enemy.hidden):
                    lane = lane_of(gap(self.places[n], enemy.pos), cover(battle, fighter, enemy, source=self.places[n]))
                    true[row] = (walking if n else still)[lane]
            gains = self._gains(true, slice(n, n + 1))[:, 0]
            if gains.max() > 0:
                facing = _bearings(np.subtract(enemies[gains.argmax()].pos, self.places[n]))
                found.append(self._footing(n, scores[n] + gains.max(), "shoot")._replace(facing=float(facing)))
        return found

    def _gains(self, worths: Floats, columns: slice) -> Floats:
        """Of shots at each enemy: the harm done, and the harm that he will not do if he is hit."""
        values = np.array([[value(enemy) * (not enemy.foes)] for enemy in self._threats.enemies])
        values *= 1 + AN_EDGE * self._atlas.on_edge[self._threats.spots, None]
        silenced = np.hypot(self._exposed[:, columns], self._others[:, None]) * self._unpinned
        spared = pinning(worths) * silenced * _SILENCING * self._field.caution
        gains: Floats = worths * values * (1 + self._unpinned) / 2 + spared
        return gains

    @cached_property
    def _coming(self) -> Floats:
        """The worth of a shot from each spot, at each enemy, at each place that he may come to."""
        worths: Floats = guns(self._battle, self._fighter)[self._lanes[:, self._field.approaches]]
        return worths

    def _watching(self, score: float) -> list[Footing]:
        bearings = _bearings(self._atlas.points[self._field.approaches] - self._fighter.pos)
        off = np.abs((bearings - _FACINGS[:, None, None] + 180) % 360 - 180)
        worths = self._coming[0] * np.clip((FIRE_ARC / 2 + 5 - off) / 20, 0, 1)
        by_facing = np.linalg.norm(worths.mean(axis=2), axis=1).round(6)
        if not by_facing.any():
            return []
        gain = by_facing.max() * _OVERWATCH / self._field.urgency
        return [Footing(score + gain, self._fighter.pos, None, "watch", float(_FACINGS[by_facing.argmax()]))]

    @cached_property
    def _under_overwatch(self) -> Floats:
        risks = np.zeros(len(self._spots))
        for enemy in (enemy for enemy in self._threats.enemies if enemy.overwatch):
            off = np.abs((_bearings(self._points - enemy.pos) - enemy.facing + 180) % 360 - 180)
            worths = guns(self._battle, enemy)[self._threats.lanes.from_pos(enemy.pos)[self._spots]]
            worths *= off <= FIRE_ARC / 2 + 3
            risks = np.maximum(risks, worths * _UNDER_OVERWATCH)
        if self._fighter.hidden:
            risks *= ~self._threats.hides[self._spots]
        return risks * value(self._fighter) * self._field.caution

    def _may_run_to(self) -> NDArray[np.bool_]:
        """A run ends where an enemy comes into sight nearby."""
        if len(self._paces) < 2:
            return np.zeros(len(self._spots), dtype=bool)
        lanes = self._lanes[:, self._threats.spots[[e.steady and not e.hidden for e in self._threats.enemies]]]
        stopped: NDArray[np.bool_] = np.asarray(
            ((lanes < lane_of(RUN_STOPS_AT, "open")) & ~is_unseen(lanes)).any(axis=1)
        )
        return ~stopped

    def _merits(self) -> Floats:
        """All but this turn's shots, either way; minus infinity where somebody already stands."""
        battle, fighter, field = self._battle, self._fighter, self._field
        sets_up = guns(battle, fighter).sum() > 2 * guns(battle, fighter, moved=True).sum()
        field_of_fire = np.linalg.norm(self._coming.mean(axis=2), axis=1)
        merits: Floats = (
            field_of_fire * (_NEXT_TURN_SET_UP if sets_up else _NEXT_TURN) + self._company() / field.urgency
        )
        if self._goals is None:
            distances = self._atlas.distances([enemy.pos for enemy in self._threats.enemies])[self._spots]
            merits -= np.maximum(0.0, distances - _STAND_OFF / field.urgency) * _AN_INCH_NEARER * field.urgency**2
        else:
            merits -= self._atlas.distances(self._goals)[self._spots] * _AN_INCH_TO_THE_GOAL * field.urgency
        merits[0] += _STAYING_PUT
        return merits

    def _company(self) -> Floats:
        return company(self._battle, self._fighter, self._points, self._needed > 0, _NEAR_THE_LEADER, _CROWDING)


def _top(scores: Floats, most: int) -> list[int]:
    return [n for n in np.argsort(-scores.round(6), kind="stable")[:most].tolist() if np.isfinite(scores[n])]


def _bearings(offsets: Floats) -> Floats:
    bearings: Floats = (np.degrees(np.arctan2(offsets[..., 1], offsets[..., 0])) % 360).round(1)
    return bearings
