"""Scoring every place that a fighter can reach, for each thing that he could do there."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from game.bots.veteran.gang.exchange import Choices, Rest
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.ground import Ground
from game.bots.veteran.gang.guns import A_SHOT_SPENT, guns, pinning
from game.bots.veteran.lanes import is_open, lane_of, stops_a_run
from game.core.space import Pos, bearing
from game.rules.classic.movement.hiding import hides_after
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import Pace
from game.rules.classic.shooting.sight import cover
from game.rules.classic.shooting.targeting import shooter_barred, unable
from game.rules.classic.state import Fighter
from game.table.bases import BASE_WIDTH, gap
from game.table.graph import Indices
from game.table.surfaces import Floats

_LYING_BEHIND_COVER = 0.3  # the chance that he can be seen at all

Stance = Literal["shoot", "hide", "watch", "stand"]


class Footing(NamedTuple):
    score: float
    pos: Pos
    pace: Pace | None  # none for staying where he is
    stance: Stance
    facing: float | None
    watched: float  # what its score allows for enemies on overwatch


class _Kind(NamedTuple):
    """The choices of one stance."""

    stance: Stance
    places: Indices
    choices: Choices


class Survey:
    """One fighter's choices. Places are numbered as in his `Ground`."""

    def __init__(self, field: Field, fighter: Fighter, paces: Sequence[Pace], goals: Sequence[Pos] | None) -> None:
        self._battle, self._threats, self._fighter = field.battle, field.threats, fighter
        self._ground = ground = Ground(field, fighter, paces)
        self._merits = ground.merits(goals)
        self._in_view = self._merits - ground.under_overwatch
        self._to_the_enemy = ground.lanes[:, field.threats.spots].T

    @cached_property
    def choices(self) -> Choices:
        tables = zip(*(kind.choices for kind in self._kinds), strict=True)
        return Choices(*(np.concatenate(parts, axis=-1) for parts in tables))

    def best_first(self, rest: Rest, most: int) -> list[Footing]:
        """The best few of each stance, and each that needs no move."""
        found: list[Footing] = []
        for stance, places, choices in self._kinds:
            scores = rest.scores(choices)
            columns = [*np.argsort(-scores, kind="stable")[:most], *(places == 0).nonzero()[0]]
            if stance == "shoot":
                shots = (self._best_shot(rest, place) for place in dict.fromkeys((0, *places[columns].tolist())))
                found += filter(None, shots)
            else:
                facing = self._ground.watch[1] if stance == "watch" else None
                found += (self._footing(places[n], scores[n], stance, facing) for n in dict.fromkeys(columns))
        return sorted(found, key=lambda footing: -footing.score)

    def over_standing_idle(self, rest: Rest) -> float:
        """How much better his best choice is than doing nothing where he is."""
        return self.best_first(rest, 1)[0].score - float(rest.scores(self._kinds[0].choices)[0])

    def _footing(self, place: int, score: float, stance: Stance, facing: float | None) -> Footing:
        ground = self._ground
        watched = float(ground.under_overwatch[place])
        return Footing(float(score), ground.places[place], ground.pace_to(place), stance, facing, watched)

    @cached_property
    def _kinds(self) -> list[_Kind]:
        fighter, threats, ground = self._fighter, self._threats, self._ground
        free = np.isfinite(self._merits)
        walks = ground.walks & free
        stopped = stops_a_run(self._to_the_enemy[[enemy.steady and not enemy.hidden for enemy in threats.enemies]])
        (stands,) = (walks | (free & ~stopped)).nonzero()
        kinds = [_holding_fire("stand", stands, self._in_view, ground.exposure)]
        if fighter.hidden or may_hide(fighter):
            hides = walks & threats.hides[ground.spots]
            hides[0] |= fighter.hidden
            merits = np.concatenate([self._merits[:1], self._in_view[1:]])
            exposure = threats.to(fighter, ground.spots, hidden=True)
            kinds.append(_holding_fire("hide", hides.nonzero()[0], merits, exposure))
        if not mover_barred(fighter) and ground.watch[0]:
            kinds.append(_holding_fire("watch", stands[:1], self._in_view + ground.watch[0], ground.exposure))
        if threats.enemies and not shooter_barred(fighter):
            targets, places = (self._worths * walks).nonzero()
            kinds.append(_Kind("shoot", places, self._shots(places, targets, self._worths[targets, places])))
        return kinds

    @cached_property
    def _worths(self) -> Floats:
        """Of a shot at each enemy, by the spot map."""
        lanes, notice = self._to_the_enemy, self._fighter.initiative + BASE_WIDTH
        worths = np.concatenate([self._guns(0)[lanes[:, :1]], self._guns(1)[lanes[:, 1:]]], axis=1)
        for row, enemy in enumerate(self._threats.enemies):
            if enemy.hidden:
                worths[row] *= is_open(lanes[row]) | (np.linalg.norm(self._ground.points - enemy.pos, axis=1) <= notice)
            elif enemy.status == "pinned":
                worths[row] *= np.where(is_open(lanes[row]), 1.0, _LYING_BEHIND_COVER)
        return worths

    def _guns(self, place: int) -> Floats:
        return guns(self._battle, self._fighter, moved=bool(place or self._fighter.move))

    def _shots(self, places: Indices, targets: Indices, worths: Floats) -> Choices:
        aimed = np.zeros((len(self._threats.enemies), len(places)))
        aimed[targets, np.arange(len(places))] = worths
        harm = aimed * self._threats.prizes[:, None]
        return Choices(self._in_view[places] - A_SHOT_SPENT, self._ground.exposure[:, places], harm, pinning(aimed))

    def _best_shot(self, rest: Rest, place: int) -> Footing | None:
        """By true sight, which counts bystanders and targets who are lying flat."""
        enemies, pos = self._threats.enemies, self._ground.places[place]
        worths = np.zeros(len(enemies))
        for row, enemy in enumerate(enemies):
            if self._worths[row, place] or not (place or enemy.hidden):
                seen = cover(self._battle, self._fighter, enemy, source=pos)
                worths[row] = self._guns(place)[lane_of(gap(pos, enemy.pos), seen)]
        (targets,) = worths.nonzero()
        if not len(targets):
            return None
        scores = rest.scores(self._shots(np.full(len(targets), place), targets, worths[targets]))
        return self._footing(place, scores.max(), "shoot", bearing(pos, enemies[targets[scores.argmax()]].pos))


def may_hide(fighter: Fighter) -> bool:
    """Given a place to."""
    return fighter.move in hides_after(fighter) and not fighter.gave_up_turn and not unable(fighter)


def _holding_fire(stance: Stance, places: Indices, merits: Floats, exposure: Floats) -> _Kind:
    no_shot = np.zeros((len(exposure), len(places)))
    return _Kind(stance, places, Choices(merits[places], exposure[:, places], no_shot, no_shot))
