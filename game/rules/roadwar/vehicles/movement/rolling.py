"""Carrying out a move: the vehicle, all aboard it, and whatever follows."""

import math
from collections.abc import Iterator

from game.core.events import Change, Cue, Event, change
from game.core.space import Pos, inches, rounded
from game.core.steps import Steps
from game.rules.roadwar.mines import TRIGGER
from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import Mine, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import aboard, driver
from game.rules.roadwar.vehicles.movement.progress import Run, climb_cost, rest_of, survey, track
from game.rules.roadwar.vehicles.movement.shoving import shove_aside
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Pose, Thing, carried, sweep

LEGS = "road.legs"
_WELL_INSIDE = 0.03  # a sweep stops just short of what it meets


def put_at(battle: RoadBattle, rig: Rig, pos: Pos, facing: float) -> Iterator[Change]:
    after, deck = Pose(pos[0], pos[1], facing), pos[2] + rig.build.hull.deck
    yield change(rig, pos=pos, facing=facing, on_table=True)
    for rider in aboard(battle, rig):
        x, y = after.to_table(rig.station(rider.seat).at) if rider.seat else carried(rider.pos[:2], rig.pose, after)
        yield change(rider, pos=rounded(x, y, deck), facing=round((rider.facing + facing - rig.facing) % 360, 1))


def roll_along(battle: RoadBattle, rig: Rig, run: Run, rule: str, text: str, *, driven: bool = True) -> Steps[None]:
    """It pauses at each mine, so that the blast finds it there. Only what it has `driven` counts as its speed."""
    whole, gone = run.course, 0.0
    pauses = sorted({progress for progress, _ in mines_met(battle, rig, run)})
    for progress in (*pauses, math.inf):
        # Looked over afresh, as a blast may have thrown someone into its way.
        stretch = survey(battle, rig, rest_of(whole.until(progress), gone)) if pauses else run
        yield from _advance(battle, rig, stretch, rule, "" if gone else text, driven)
        yield from shove_aside(battle, rig, stretch.course)
        if driven and (note := ground_note(rig, stretch)):
            yield Event(LEGS, note, actor=rig.id)
        yield from points.AFTER_DRIVE.run(battle, rig, stretch.course)
        gone, at_the_wheel = progress, driver(battle, rig)
        under_way = rig.movement and at_the_wheel and at_the_wheel.status == "standing"
        if progress in pauses and (rig.wrecked or stretch.contact or (driven and not under_way)):
            yield Event(rule, f"{rig.name} comes to a halt.", actor=rig.id)
            return


def mines_met(battle: RoadBattle, rig: Rig, run: Run) -> list[tuple[float, Mine]]:
    """Those that the hull comes within 2" of, from outside that, each with the progress at which it does."""
    levels = (rig.pos[2], run.z)
    armed = {
        mine.id: mine
        for mine in battle.mines
        if rig.shape.distance(rig.pose, mine.pos[:2]) > TRIGGER and any(abs(mine.pos[2] - z) <= TRIGGER for z in levels)
    }
    if not armed:
        return []
    circles = (Thing(key, centre=mine.pos[:2], radius=TRIGGER - _WELL_INSIDE) for key, mine in armed.items())
    return [(contact.progress, armed[contact.thing]) for contact in sweep(rig.shape, run.course, circles)]


def _advance(battle: RoadBattle, rig: Rig, run: Run, rule: str, text: str, driven: bool) -> Steps[None]:
    course = run.course
    if driven and course.length and (not rig.moved or run.climbed):
        yield from (Event(source, note, actor=rig.id) for note, source in pace_notes(battle, rig, run))
    changes = list(put_at(battle, rig, run.end, course.end.facing))
    if driven:
        changes.append(change(rig, moved=round(rig.moved + course.length, 2)))
    cue = Cue("move", "tracks", track(rig, run), facings=tuple(pose.facing for pose in course.poses))
    yield Event(rule, text, actor=rig.id, changes=tuple(changes), cue=cue if course.legs else None)


def pace_notes(battle: RoadBattle, rig: Rig, run: Run) -> list[Reason]:
    return [note for source in points.PACE_NOTES.of(battle) for note in source(rig, run.climbed)]


def ground_note(rig: Rig, run: Run) -> str:
    notes = []
    if run.climbed > 0.05:
        notes.append(f"Climbing {inches(run.climbed)} takes {inches(run.climbed * climb_cost(rig))} of Movement.")
    if run.rough > 0.05:
        toll = "is nothing to tracks" if rig.build.drive.ignores_difficult else "costs double"
        notes.append(f"{inches(run.rough)} of difficult ground {toll}.")
    return " ".join(notes)
