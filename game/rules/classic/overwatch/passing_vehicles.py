"""Overwatch fire at a tank or a boat, at any point along its course."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Change, Event
from game.core.orders import Order, Preview
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.movement.hiding import WATCHED_EVERY
from game.rules.classic.overwatch.crossfire import Crossfire, FireOnTheMove, progress
from game.rules.classic.overwatch.openings import Ambush, overwatch_warning, reaction_to, watchers_of
from game.rules.classic.overwatch.watching import RULE
from game.rules.classic.shooting.shooting_phase import Fire, View
from game.rules.classic.shooting.shots import Attack, Reaction, Shot
from game.rules.classic.shooting.targeting import usable_attacks
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.battle import Unit
from game.table.motion import Course, Pose
from game.table.routes import Station


class _Glimpse(NamedTuple):
    station: Station
    facing: float
    battle: ClassicBattle  # a copy, with the vehicle there


class _Chance(NamedTuple):
    glimpse: _Glimpse
    fire: Fire
    order: Order


class _AtAMover(View):
    """The closest-target rule does not apply, so the mover is the only enemy that counts."""

    def __init__(self, battle: ClassicBattle, shooter: Fighter, target: str, reaction: Reaction) -> None:
        super().__init__(battle, shooter)
        self.reaction, self._target = reaction, target

    @cached_property
    def enemies(self) -> list[Fighter]:
        return [fighter for fighter in self.battle.present() if fighter.id == self._target]


class Passing(Crossfire):
    """A vehicle that is about to go along a course. A subclass says what there is to shoot at."""

    def __init__(self, battle: ClassicBattle, vehicle: Unit, crew: Sequence[Fighter], course: Course) -> None:
        watchers = watchers_of(battle, crew[0]) if crew and course.length else []
        super().__init__(battle, vehicle.name, watchers, vehicle.pos)
        self._vehicle, self.course = vehicle, course
        self._seen: list[_Glimpse] = []

    @property
    def to_go(self) -> float:
        return self.course.length - self.reached.travelled

    def posed(self, pose: Pose) -> Iterable[Change]:
        """The vehicle and all aboard there, counting as having gone the whole course."""
        raise NotImplementedError

    def target_for(self, battle: ClassicBattle, watcher: Fighter) -> str:
        """The id of what he would aim at; empty if nothing is in his sight and arc."""
        raise NotImplementedError

    def attacks_of(self, watcher: Fighter) -> list[Attack]:
        return usable_attacks(self.battle, watcher)

    def fire(self, view: View, attack: Attack) -> Fire:
        return Fire(view, attack)

    def warning(self) -> str:
        return overwatch_warning(watcher for watcher in self.watchers if any(self._chances(watcher)))

    def offer(self) -> Steps[tuple[float, Shot] | None]:
        """The next shot, and the progress along the course at which it is fired."""
        self._seen = []  # the last one may have changed what there is to see
        ambush = yield from self.next_shot()
        return (self.course.cut(ambush.station.travelled).extent, ambush.shot) if ambush else None

    def scene(self) -> Preview:
        course = self.course
        since = course.cut(self.reached.travelled).extent if self.reached.travelled else 0.0
        path = tuple(dict.fromkeys((pose.x, pose.y, 0.0) for pose in course.poses_between(since, course.extent)))
        return Preview(path=path, mover=self._vehicle.id, facing=course.end.facing)

    def _glimpses(self) -> Iterator[_Glimpse]:
        count = math.ceil(self.course.length / WATCHED_EVERY)
        for driven in (self.course.length * step / count for step in range(count + 1)):
            so_far = self.course.cut(driven)
            if so_far.leaves(self.battle.table.size) is None:
                x, y, facing = so_far.end
                then = self.battle.copy()
                then.apply(Event(RULE, "", changes=tuple(self.posed(so_far.end))))
                yield _Glimpse(Station((x, y, 0.0), max(0, len(so_far.legs) - 1), driven), facing, then)

    def _chances(self, watcher: Fighter) -> Iterator[_Chance]:
        if not (attacks := self.attacks_of(watcher)):
            return
        self._seen = self._seen or list(self._glimpses())
        targets = [self.target_for(each.battle, each.battle.fighters[watcher.id]) for each in self._seen]
        reaction = reaction_to(bool(targets[0]), bool(targets[-1]))
        for glimpse, target in zip(self._seen, targets, strict=True):
            for attack in attacks if target and progress(glimpse.station) >= progress(self.reached) else ():
                view = _AtAMover(glimpse.battle, glimpse.battle.fighters[watcher.id], target, reaction)
                fire = self.fire(view, attack)
                if not fire.refusal(fire.order(target)):
                    yield _Chance(glimpse, fire, fire.order(target))

    def shots(self, watcher: Fighter) -> list[FireOnTheMove]:
        by_attack: dict[str, list[_Chance]] = {}
        for chance in self._chances(watcher):
            by_attack.setdefault(chance.fire.action, []).append(chance)
        return [_FireAtAVehicle(self.battle, self._vehicle, chances) for chances in by_attack.values()]


class _FireAtAVehicle(FireOnTheMove):
    def __init__(self, battle: ClassicBattle, vehicle: Unit, chances: Sequence[_Chance]) -> None:
        shots = ((each.fire.shot(each.order), each.glimpse.station) for each in chances)
        super().__init__(battle, [Ambush(_among(battle, shot), station) for shot, station in shots])
        self._vehicle, self._chances = vehicle, {each.glimpse.station.pos: each for each in reversed(chances)}

    def _worths(self) -> Iterable[tuple[float, Pos]]:
        return ((self._chances[spot].fire.worth(self._chances[spot].order), spot) for spot in self.spots)

    def preview_at(self, order: Order) -> Preview:
        glimpse, fire, aimed = self._chances[order.path[0]]
        return replace(fire.preview(aimed), mover=self._vehicle.id, path=order.path, facing=glimpse.facing)


def _among(battle: ClassicBattle, shot: Shot) -> Shot:
    """The same shot between the battle's own fighters, and not a copy's. A tank's stand-in stays."""
    target = battle.fighters.get(shot.target.id, shot.target)
    return shot._replace(shooter=battle.fighters[shot.shooter.id], target=target)
