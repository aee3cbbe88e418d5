"""A tank going along a course, and what comes of each thing that it meets."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.space import inches, rounded
from game.core.steps import Steps
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.room import free_spot_near, standing_refusal
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.smashing import piece_name
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import halted, unseated
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.damage import lose_hull_points
from game.rules.classic.vehicles.tanks.movement.leaving import leave_the_table, sink
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.vehicles.tanks.under_fire import PassingTank
from game.rules.classic.wounds.wounding import goes_out
from game.table.motion import Contact, Course, Thing, overlapping, shove, step_aside, sweep
from game.table.terrain import BASE_RADIUS, Piece

TERRAIN = "tank.terrain"
FENCE = "tank.fence"
RUN_OVER = "tank.run-over"
CRUSH = "tank.crush-bike"
BARRIERS = ("solid", "river")
_ROUGH = ("difficult", "very-difficult")
_SHORTEST_MOVE = 0.05

Met = Piece | Fighter | Bike


def sort_of(met: Met) -> str:
    """What it means to a tank: fighter, bike, fence, debris, river, rough or solid."""
    if not isinstance(met, Piece):
        return "bike" if isinstance(met, Bike) else "fighter"
    if met.sort in ("fence", "debris", "river"):
        return met.sort
    return "rough" if met.kind in _ROUGH else "solid"


class Meeting(NamedTuple):
    contact: Contact
    met: Met

    @property
    def sort(self) -> str:
        return sort_of(self.met)

    def stops(self, tank: Tank) -> bool:
        """A walker runs nobody over."""
        return self.sort in BARRIERS or (self.sort in ("fighter", "bike") and tank.has("walker"))


def named(met: Met) -> str:
    """As it reads within a sentence."""
    return piece_name(met) if isinstance(met, Piece) else met.name


def in_the_way(battle: ClassicBattle, tank: Tank) -> dict[str, Met]:
    """No boat or spider is, as the river comes first."""
    pieces = {f"#{p.id}": p for p in battle.terrain.pieces if p.base < tank.tall and p.id != tank.piece}
    underfoot = {f.id: f for f in battle.present() if not f.aboard and not f.wild and f.pos[2] < 1}
    bikes = {bike.id: bike for bike in battle.bikes.values() if bike.on_table and bike.pos[2] < tank.tall}
    return {**pieces, **underfoot, **bikes}


def thing_of(key: str, met: Met) -> Thing:
    return Thing(key, centre=met.pos[:2], radius=BASE_RADIUS) if isinstance(met, Fighter) else Thing(key, met.outline)


def survey(battle: ClassicBattle, tank: Tank, course: Course) -> tuple[Course, list[Meeting]]:
    """The course as far as the first thing that stops it or the table's edge, and all that it meets up to there."""
    if (edge := course.leaves(battle.table.size)) is not None:
        course = course.until(edge + 0.01)
    around = in_the_way(battle, tank)
    meetings = []
    for contact in sweep(tank.hull, course, (thing_of(key, met) for key, met in around.items())):
        meetings.append(Meeting(contact, around[contact.thing]))
        if meetings[-1].stops(tank):
            course = course.until(contact.progress)
            break
    if course.length < _SHORTEST_MOVE:
        # To pivot is not to move, so rough ground asks nothing of it.
        return course, [meeting for meeting in meetings if meeting.sort != "rough"]
    return course, [*_rough_under(tank, course, around), *meetings]


def _rough_under(tank: Tank, course: Course, around: dict[str, Met]) -> list[Meeting]:
    """A sweep finds only what the hull goes deeper into, but driving out of mud is driving over it too."""
    rough = (thing_of(key, met) for key, met in around.items() if sort_of(met) == "rough")
    start = course.start
    return [
        Meeting(Contact(key, 0.0, start, (start.x, start.y), (0.0, 0.0), "front", pivoting=False), around[key])
        for key in overlapping(tank.hull, start, rough)
    ]


def danger_check(rule: str) -> Check:
    return Check(rule, "Through the fence" if rule == FENCE else "Dangerous terrain", 2, "A 1 immobilises the tank")


def dodge_check(fighter: Fighter) -> Check:
    return initiative_check(fighter, RUN_OVER, f"{fighter.name} dives clear")


def tested_for(tank: Tank, meeting: Meeting, *, crashes: bool) -> str:
    """The rule of the test that this meeting calls for, if any. A walker passes them all."""
    if tank.has("walker") or meeting.sort in ("fighter", "bike", "river") or (meeting.sort == "solid" and not crashes):
        return ""
    return FENCE if meeting.sort == "fence" else TERRAIN


def roll_along(
    battle: ClassicBattle, tank: Tank, course: Course, rule: str, verb: str, *, crashes: bool = False
) -> Steps[Meeting | None]:
    """Returns whatever solid thing it was stopped by. Only a tank that `crashes` hits that, and does not pull up.

    It takes one test for the fence and one for all other terrain, however much of each it meets.
    """
    course, meetings = survey(battle, tank, course)
    crossfire = PassingTank(battle, tank, course)
    ambush = yield from crossfire.offer()
    done, failed, blocker, stopped = 0.0, "", None, False
    tested: set[str] = set()
    loose: list[Piece] = []
    for meeting in (*meetings, None):
        while ambush and (meeting is None or meeting.stops(tank) or ambush[0] <= meeting.contact.progress):
            yield from _advance(battle, tank, course, done, ambush[0], rule, verb)
            done, stopped = ambush[0], not (yield from _runs_the_gauntlet(battle, tank, ambush[1]))
            ambush = None if stopped else (yield from crossfire.offer())
        if stopped:
            course = course.until(done)
        if stopped or meeting is None:
            break
        test = tested_for(tank, meeting, crashes=crashes)
        must_test = test and test not in tested
        if must_test or meeting.sort in ("fighter", "bike", "fence"):
            yield from _advance(battle, tank, course, done, meeting.contact.progress, rule, verb)
            done = meeting.contact.progress
        if meeting.stops(tank):
            blocker = meeting
        elif isinstance(meeting.met, Fighter):
            yield from _run_over(battle, tank, course, meeting.met)
        elif isinstance(meeting.met, Bike):
            yield from _crush(battle, tank, course, meeting.met)
        elif meeting.sort == "fence":
            yield _flattens(battle, tank, meeting.met, meeting.contact)
        elif meeting.sort == "debris":
            loose.append(meeting.met)
        if must_test:
            tested.add(test)
            if not (yield from _passes(tank, test, meeting)):
                course, failed = course.until(done), test
                break
    if not tank.on_table:  # it has exploded
        return None
    yield from _advance(battle, tank, course, done, course.extent, rule, verb)
    yield from _come_to_rest(battle, tank, course, loose)
    if failed == TERRAIN:
        yield from lose_hull_points(battle, tank, 1)
    elif blocker and blocker.sort == "river":
        yield from sink(battle, tank, rounded(*blocker.contact.point, 0))
    elif course.leaves(battle.table.size) is not None:
        yield from leave_the_table(battle, tank)
    return None if failed else blocker


def _runs_the_gauntlet(battle: ClassicBattle, tank: Tank, shot: Shot) -> Steps[bool]:
    """A shot from overwatch, unless the watcher has been run down meanwhile. Returns whether the tank can go on."""
    if shot.shooter.overwatch:
        yield Event(TERRAIN, "", changes=(battle.parked(tank),))
        yield from shoot(battle, shot)
    return tank.intact and not tank.immobilised and tank.stunned_until < battle.clock


def _advance(
    battle: ClassicBattle, tank: Tank, course: Course, since: float, until: float, rule: str, verb: str
) -> Steps[None]:
    poses = (tank.pose, *course.poses_between(since, until)[1:])
    if len(set(poses)) == 1:
        return
    length = round(course.driven(until) - course.driven(since), 3)
    if length >= _SHORTEST_MOVE:
        text = f"{tank.name} {verb} {inches(length)}."
    else:
        text = f"{tank.name} pivots." if poses[-1].facing != tank.facing else ""
    cue = Cue(
        "move", "tracks", tuple((pose.x, pose.y, 0.0) for pose in poses), facings=tuple(pose.facing for pose in poses)
    )
    changes = (*battle.posed(tank, poses[-1]), change(tank, moved=round(tank.moved + length, 3)))
    yield Event(rule, text, actor=tank.id, changes=changes, cue=cue)


def _passes(tank: Tank, rule: str, meeting: Meeting) -> Steps[bool]:
    result = yield from attempt(danger_check(rule))
    what = f"{'drives into' if meeting.sort == 'rough' else 'hits'} {named(meeting.met)}"
    if result.passed:
        yield result.event(f"{tank.name} {what} and comes to no harm.", actor=tank.id)
    else:
        stuck = (change(tank, immobilised="fence" if rule == FENCE else "damage"),)
        text = f"{tank.name} is caught on the fence." if rule == FENCE else f"{tank.name} {what} and is immobilised."
        yield result.event(text, actor=tank.id, changes=stuck, tone="bad", flash="Immobilised")
    return result.passed


def _flattens(battle: ClassicBattle, tank: Tank, fence: Piece, contact: Contact) -> Event:
    cue = Cue("impact", "dust", ((*contact.point, 0.0),), 1.6)
    return Event(
        FENCE, f"{tank.name} flattens a section of the fence.", tank.id, changes=(battle.cleared(fence.id),), cue=cue
    )


def _crush(battle: ClassicBattle, tank: Tank, course: Course, bike: Bike) -> Steps[None]:
    flat = (halted(bike), change(bike, condition="out", on_table=False, gone="crushed", taking_over=""))
    text, cue = f"{tank.name} crushes {bike.name}: out of action.", Cue("impact", "spark", (bike.pos,))
    yield Event(CRUSH, text, tank.id, bike.id, flat, cue, "bad", "Crushed")
    for fighter in battle.crew(bike):
        yield Event(CRUSH, "", changes=(unseated(fighter, fighter.pos),))
        yield from _run_over(battle, tank, course, fighter)


def _run_over(battle: ClassicBattle, tank: Tank, course: Course, fighter: Fighter) -> Steps[None]:
    if not fighter.on_table:  # a shot from overwatch has caught him first
        return
    result = yield from attempt(dodge_check(fighter))
    if not result.passed:
        text, cue = f"{tank.name} runs {fighter.name} over: out of action.", Cue("impact", "blood", (fighter.pos,))
        yield result.event(
            text,
            actor=tank.id,
            target=fighter.id,
            changes=goes_out(battle, fighter),
            cue=cue,
            tone="bad",
            flash="Run over",
        )
        return
    spots = (rounded(x, y, 0) for x, y in step_aside(tank.hull, course, fighter.pos[:2], BASE_RADIUS + 0.02))
    spot = next((spot for spot in spots if not standing_refusal(battle, fighter, spot)), fighter.pos)
    changes = (change(fighter, pos=spot, assaulting=""), *disengage(battle, fighter))
    cue = Cue("move", "leap", (fighter.pos, spot))
    yield result.event(
        f"{fighter.name} dives out of the way.", actor=fighter.id, changes=changes, cue=cue, flash="Dives clear"
    )


def _come_to_rest(battle: ClassicBattle, tank: Tank, course: Course, loose: Sequence[Piece]) -> Steps[None]:
    """Nothing is left under the hull: debris is shoved or crushed, and anyone with nowhere to dive scrambles out."""
    for piece in loose:
        fixed = [
            thing_of(key, met)
            for key, met in in_the_way(battle, tank).items()
            if key != f"#{piece.id}" and sort_of(met) != "rough"
        ]
        offset = shove(tank.hull, course, Thing("loose", piece.outline), fixed, battle.table.size)
        if offset is None:
            yield Event(TERRAIN, f"{tank.name} crushes {named(piece)}.", tank.id, changes=(battle.cleared(piece.id),))
        elif any(offset):
            moved = replace(
                piece, outline=tuple((round(x + offset[0], 3), round(y + offset[1], 3)) for x, y in piece.outline)
            )
            changes = (change(battle, rearrangement=battle.rearrangement.with_piece(moved)),)
            yield Event(TERRAIN, f"{tank.name} shoves {named(piece)} aside.", tank.id, changes=changes)
    aboard = (change(f, move=f.move or "walk") for f in battle.occupants(tank) if tank.moved)
    yield Event(TERRAIN, "", changes=(battle.parked(tank), *aboard))
    for fighter in battle.present():
        if not fighter.aboard and fighter.pos[2] < 1 and tank.distance_to(fighter.pos) < BASE_RADIUS - 0.02:
            yield Event(RUN_OVER, "", changes=(change(fighter, pos=free_spot_near(battle, fighter, fighter.pos)),))
