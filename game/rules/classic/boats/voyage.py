"""A boat's way over the water, whether it is rowed or drifts: what stops it, and what it wakes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.events import Cue, Event, battle_change, change
from game.core.space import Pos, flat_distance, inches, rounded
from game.core.steps import Steps
from game.rules.classic.boats import spiders
from game.rules.classic.boats.data import boat_hull
from game.rules.classic.boats.eyes import collect_from_boat
from game.rules.classic.boats.state import Boat, RiverBattle, place_of
from game.rules.classic.boats.water import obstacles, slide
from game.rules.classic.engagement import disengage
from game.table.motion import Course, Pose, Thing, sweep

DRIFT = "bridge.drift"
_AS_FAR = 0.05  # a turned boat that gets within this of a sidling one has gone as far


class Voyage(NamedTuple):
    poses: tuple[Pose, ...]
    stopped_by: str  # empty if nothing does
    leaves: bool  # the table
    wakes: tuple[tuple[str, Pos], ...]  # each spider that charges, and where the boat is then

    @property
    def path(self) -> tuple[Pos, ...]:
        return tuple(rounded(pose.x, pose.y, 0) for pose in self.poses)

    @property
    def length(self) -> float:
        return round(sum(flat_distance(a, b) for a, b in pairwise(self.path)), 3)


def chart(
    battle: RiverBattle, boat: Boat, waypoints: Sequence[Pos], *, steered: bool, facing: float | None = None
) -> Voyage:
    """Turning is free, so a steered boat points the way that it goes wherever it has the room."""
    moving_too = {boat.id, *(spider.id for spider in (*battle.pursuers(boat), *spiders.free_spiders(battle)))}
    things = obstacles(battle, moving_too)
    courses: list[Course] = []
    pose, stopped_by, leaves = boat.pose, "", False
    for waypoint in waypoints:
        course, stopped_by = _until_stopped(slide(pose, waypoint), things)
        if steered:
            turned, turned_stop = _until_stopped(Course.through(pose, [waypoint[:2]]), things)
            if turned.length and turned.length >= course.length - _AS_FAR:
                course, stopped_by = turned, turned_stop
        if (edge := course.leaves(battle.table.size)) is not None:
            course, stopped_by, leaves = course.until(edge), "", True
        courses.append(course)
        pose = course.end
        if stopped_by or leaves:
            break
    if facing is not None and not leaves:
        courses.append(_until_stopped(Course.through(pose, [], final_facing=facing), things)[0])
    poses = (boat.pose, *(each for course in courses for each in course.poses[1:]))
    return Voyage(poses, stopped_by, leaves, _wakes(battle, boat, courses))


def _until_stopped(course: Course, things: list[Thing]) -> tuple[Course, str]:
    contacts = sweep(boat_hull(), course, things)
    return (course.until(contacts[0].progress), contacts[0].thing) if contacts else (course, "")


def _wakes(battle: RiverBattle, boat: Boat, courses: list[Course]) -> tuple[tuple[str, Pos], ...]:
    furthest = sum(course.length for course in courses) + boat_hull().length
    near = [spider for spider in spiders.free_spiders(battle) if boat.gap_to(spider.pos) <= furthest]
    woken: dict[str, Pos] = {}
    for course in courses if near else ():
        for _, pose in spiders.stations(course):
            for spider in near:
                if spider.id not in woken and boat.gap_to(spider.pos, pose) <= spider.initiative:
                    woken[spider.id] = rounded(pose.x, pose.y, 0)
    return tuple(woken.items())


def sail(battle: RiverBattle, boat: Boat, voyage: Voyage, rule: str, verb: str) -> Steps[None]:
    end, pursuers = voyage.poses[-1], battle.pursuers(boat)
    carried = (
        change(fighter, pos=place_of(fighter.seat, end), moved=round(fighter.moved + voyage.length, 3))
        for fighter in battle.crew(boat)
    )
    stopped = f", and is stopped by {voyage.stopped_by}" if voyage.stopped_by else ""
    went = f"{verb} {inches(voyage.length)}{stopped}"
    if stopped and voyage.length < _AS_FAR:
        went = f"lies against {voyage.stopped_by}"
    facings = tuple(pose.facing for pose in voyage.poses)
    yield Event(
        rule,
        f"{boat.name} {went}.",
        actor=boat.id,
        changes=(change(boat, pos=voyage.path[-1], facing=end.facing), *carried),
        cue=Cue("move", "oars", voyage.path, facings=facings) if len(facings) > 1 else None,
    )
    if voyage.leaves:
        yield from _leave(battle, boat)
        return
    for spider in pursuers:
        yield from spiders.pursue(battle, spider, boat)
    for woken, _ in voyage.wakes:
        yield from spiders.charge(battle, battle.fighters[woken], boat)
    yield from collect_from_boat(battle, boat)


def _leave(battle: RiverBattle, boat: Boat) -> Steps[None]:
    swept = battle_change(swept_away=(*battle.swept_away, *(fighter.id for fighter in battle.crew(boat))))
    gone = change(boat, on_table=False, lost=True), swept
    yield Event(DRIFT, f"{boat.name} is carried off the table.", actor=boat.id, changes=gone, tone="warning")
    for fighter in battle.crew(boat):
        left = change(fighter, on_table=False, away="left", aboard="", seat="", overwatch=False, burning=False)
        text = f"{fighter.name} takes no further part, and comes to no more harm."
        yield Event(DRIFT, text, actor=fighter.id, changes=(left, *disengage(battle, fighter)))
