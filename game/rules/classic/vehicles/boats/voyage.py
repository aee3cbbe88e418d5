"""A boat's way over the water, whether it is rowed or drifts: what stops it, and what it wakes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Change, Cue, Event, change
from game.core.space import Pos, inches, rounded
from game.core.steps import Steps
from game.rules.classic.overwatch.passing_vehicles import Passing
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.boats import spiders
from game.rules.classic.vehicles.boats.data import boat_hull
from game.rules.classic.vehicles.boats.eyes import collect_from_boat
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.boats.water import obstacles, pursuers, slide
from game.rules.classic.vehicles.leaving import go_with_it
from game.table.motion import Course, Pose, Thing, sweep

DRIFT = "bridge.drift"
_AS_FAR = 0.05  # a turned boat that gets within this of a sidling one has gone as far


class Voyage(NamedTuple):
    course: Course
    stopped_by: str  # empty if nothing does
    leaves: bool  # the table
    wakes: tuple[tuple[str, Pos], ...]  # each spider that charges, and where the boat is then

    @property
    def path(self) -> tuple[Pos, ...]:
        return tuple(rounded(pose.x, pose.y, 0) for pose in self.course.poses)

    @property
    def length(self) -> float:
        return self.course.length


def chart(
    battle: ClassicBattle, boat: Boat, waypoints: Sequence[Pos], *, steered: bool, facing: float | None = None
) -> Voyage:
    """Turning is free, so a steered boat points the way that it goes wherever it has the room."""
    moving_too = {boat.id, *(spider.id for spider in (*pursuers(battle, boat), *spiders.free_spiders(battle)))}
    things = obstacles(battle, moving_too)
    whole, stopped_by, leaves = Course(boat.pose), "", False
    for waypoint in waypoints:
        course, stopped_by = _until_stopped(slide(whole.end, waypoint), things)
        if steered:
            turned, turned_stop = _until_stopped(Course.through(whole.end, [waypoint[:2]]), things)
            if turned.length and turned.length >= course.length - _AS_FAR:
                course, stopped_by = turned, turned_stop
        if (edge := course.leaves(battle.table.size)) is not None:
            course, stopped_by, leaves = course.until(edge), "", True
        whole = whole.followed_by(course)
        if stopped_by or leaves:
            break
    if facing is not None and not leaves:
        whole = whole.followed_by(_until_stopped(Course.through(whole.end, [], final_facing=facing), things)[0])
    return Voyage(whole, stopped_by, leaves, _wakes(battle, boat, whole))


def _until_stopped(course: Course, things: list[Thing]) -> tuple[Course, str]:
    contacts = sweep(boat_hull(), course, things)
    return (course.until(contacts[0].progress), contacts[0].thing) if contacts else (course, "")


def _wakes(battle: ClassicBattle, boat: Boat, course: Course) -> tuple[tuple[str, Pos], ...]:
    furthest = course.length + boat_hull().length
    near = [spider for spider in spiders.free_spiders(battle) if boat.gap_to(spider.pos) <= furthest]
    woken: dict[str, Pos] = {}
    for _, pose in spiders.stations(course) if near else ():
        for spider in near:
            if spider.id not in woken and boat.gap_to(spider.pos, pose) <= spider.initiative:
                woken[spider.id] = rounded(pose.x, pose.y, 0)
    return tuple(woken.items())


def _posed(battle: ClassicBattle, boat: Boat, pose: Pose, gone: float) -> tuple[Change, ...]:
    moved = (change(fighter, moved=round(fighter.moved + gone, 3)) for fighter in battle.crew(boat))
    return (*battle.posed(boat, pose), change(boat, pos=rounded(pose.x, pose.y, 0)), *moved)


class PassingBoat(Passing):
    def __init__(self, battle: ClassicBattle, boat: Boat, course: Course) -> None:
        super().__init__(battle, boat, battle.crew(boat), course)
        self._river, self._boat = battle, boat

    def posed(self, pose: Pose) -> Iterable[Change]:
        return _posed(self._river, self._boat, pose, self.to_go)


def sail(battle: ClassicBattle, boat: Boat, voyage: Voyage, rule: str, verb: str) -> Steps[None]:
    """A shot from overwatch does not stop it, whoever is hit."""
    course, since = voyage.course, 0.0
    crossfire = PassingBoat(battle, boat, course)
    while ambush := (yield from crossfire.offer()):
        yield _glides(battle, boat, course, since, ambush[0], rule)
        since, shot = ambush
        yield from shoot(battle, shot)
    stopped = f", and is stopped by {voyage.stopped_by}" if voyage.stopped_by else ""
    went = f"{verb} {inches(voyage.length)}{stopped}"
    if stopped and voyage.length < _AS_FAR:
        went = f"lies against {voyage.stopped_by}"
    yield replace(_glides(battle, boat, course, since, course.extent, rule), text=f"{boat.name} {went}.")
    if voyage.leaves:
        yield from _leave(battle, boat)
        return
    for spider in pursuers(battle, boat):
        yield from spiders.pursue(battle, spider, boat)
    for spider in (battle.fighters[woken] for woken, _ in voyage.wakes):
        if battle.crew(boat) and not spider.casualty:
            yield from spiders.charge(battle, spider, boat)
    yield from collect_from_boat(battle, boat)


def _glides(battle: ClassicBattle, boat: Boat, course: Course, since: float, until: float, rule: str) -> Event:
    poses = course.poses_between(since, until)
    path, facings = tuple(rounded(pose.x, pose.y, 0) for pose in poses), tuple(pose.facing for pose in poses)
    changes = _posed(battle, boat, poses[-1], course.driven(until) - course.driven(since))
    cue = Cue("move", "oars", path, facings=facings) if until > since else None
    return Event(rule, "", actor=boat.id, changes=changes, cue=cue)


def _leave(battle: ClassicBattle, boat: Boat) -> Steps[None]:
    gone, aboard = [change(boat, on_table=False, lost=True)], battle.crew(boat)
    if river := River.find(battle):
        gone.append(change(river, swept_away=(*river.swept_away, *(fighter.id for fighter in aboard))))
    yield Event(DRIFT, f"{boat.name} is carried off the table.", actor=boat.id, changes=tuple(gone), tone="warning")
    yield from go_with_it(battle, aboard, DRIFT)
