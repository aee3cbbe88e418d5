"""Overwatch fire at a tank or a boat, at any point along its course."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.core.events import Change, Event
from game.core.orders import Preview
from game.core.steps import Steps
from game.rules.classic.movement.hiding import WATCHED_EVERY
from game.rules.classic.overwatch.crossfire import Crossfire, FireOnTheMove, progress
from game.rules.classic.overwatch.openings import Ambush, overwatch_warning, reaction_to, watchers_of
from game.rules.classic.overwatch.watching import RULE
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.shots import Arc, Attack, Shot, Target
from game.rules.classic.shooting.targeting import fire_arc, usable_attacks
from game.rules.classic.shooting.view import View
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.battle import Unit
from game.table.motion import Course, Pose
from game.table.routes import Station


class _Glimpse(NamedTuple):
    station: Station
    facing: float
    battle: ClassicBattle  # a copy, with the vehicle there


class _AtAVehicle(View):
    """The closest-target rule does not apply, so only the vehicle counts, or its crew if it cannot be harmed."""

    def __init__(self, battle: ClassicBattle, shooter: str, vehicle: str) -> None:
        super().__init__(battle, battle.fighters[shooter])
        aboard = [each for each in self.targets.values() if each.fighter and each.fighter.aboard == vehicle]
        parts, arc = [self.targets[vehicle]] if vehicle in self.targets else aboard, fire_arc(battle, self.shooter)
        self.target = min((each for each in parts if self.has_in_view(each, arc)), key=self._rank, default=None)

    def _rank(self, target: Target) -> tuple[bool, float]:
        """The nearest aboard, and someone who is down only if there is nobody else."""
        return bool(target.fighter and target.fighter.casualty), self.sighting(target).distance

    def priority_refusal(self, shot: Shot, arc: Arc) -> str:
        return ""


class Passing(Crossfire):
    """A vehicle that is about to go along a course. A subclass says how it is put somewhere else."""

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

    def attacks_of(self, watcher: Fighter) -> list[Attack]:
        return usable_attacks(self.battle, watcher)

    def warning(self) -> str:
        return overwatch_warning(watcher for watcher in self.watchers if any(self._chances(watcher)))

    def offer(self) -> Steps[tuple[float, Shot] | None]:
        """The next shot, and the progress along the course at which it is fired."""
        self._seen = []  # the last one may have changed what there is to see
        ambush = yield from self.next_shot()
        if ambush is None:
            return None
        shooter = self.battle.fighters[ambush.shot.shooter.id]  # the battle's own, and not a copy's
        shot = ambush.shot._replace(shooter=shooter, target=View(self.battle, shooter).targets[ambush.shot.target.id])
        return self.course.cut(ambush.station.travelled).extent, shot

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

    def _chances(self, watcher: Fighter) -> Iterator[Ambush]:
        if not (attacks := self.attacks_of(watcher)):
            return
        self._seen = self._seen or list(self._glimpses())
        views = [_AtAVehicle(each.battle, watcher.id, self._vehicle.id) for each in self._seen]
        for glimpse, view in zip(self._seen, views, strict=True):
            view.reaction = reaction_to(bool(views[0].target), bool(views[-1].target))
            if view.target and progress(glimpse.station) >= progress(self.reached):
                for fire in (Fire(view, attack) for attack in attacks):
                    if not fire.refusal(order := fire.order(view.target.id)):
                        yield Ambush(fire.shot(order), glimpse.station, glimpse.facing)

    def shots(self, watcher: Fighter) -> list[FireOnTheMove]:
        by_attack: dict[str, list[Ambush]] = {}
        for ambush in self._chances(watcher):
            by_attack.setdefault(ambush.shot.attack.key, []).append(ambush)
        return [FireOnTheMove(self.battle, self._vehicle.id, possible) for possible in by_attack.values()]
