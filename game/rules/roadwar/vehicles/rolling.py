"""Carrying out a move: the vehicle, all aboard it, and whatever follows."""

from collections.abc import Iterator

from game.core.events import Change, Cue, Event, change
from game.core.space import Pos, inches, rounded
from game.core.steps import Steps
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crew import aboard
from game.rules.roadwar.vehicles.going import Run, climb_cost, track
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Pose, carried

LEGS = "road.legs"


def put_at(battle: RoadBattle, rig: Rig, pos: Pos, facing: float) -> Iterator[Change]:
    after, deck = Pose(pos[0], pos[1], facing), pos[2] + rig.build.hull.deck
    yield change(rig, pos=pos, facing=facing, on_table=True)
    for rider in aboard(battle, rig):
        x, y = after.to_table(rig.station(rider.seat).at) if rider.seat else carried(rider.pos[:2], rig.pose, after)
        yield change(rider, pos=rounded(x, y, deck), facing=round((rider.facing + facing - rig.facing) % 360, 1))


def roll_along(battle: RoadBattle, rig: Rig, run: Run, rule: str, text: str, *, driven: bool = True) -> Steps[None]:
    """Only what it has `driven` counts as its speed."""
    course = run.course
    changes = list(put_at(battle, rig, run.end, course.end.facing))
    if driven:
        changes.append(change(rig, moved=round(rig.moved + course.length, 2)))
    cue = Cue("move", "tracks", track(rig, run), facings=tuple(pose.facing for pose in course.poses))
    yield Event(rule, text, actor=rig.id, changes=tuple(changes), cue=cue if course.legs else None)
    if driven and (note := ground_note(rig, run)):
        yield Event(LEGS, note, actor=rig.id)
    for effect in points.AFTER_DRIVE.of(battle):
        yield from effect(battle, rig, course)


def ground_note(rig: Rig, run: Run) -> str:
    notes = []
    if run.climbed > 0.05:
        notes.append(f"Climbing {inches(run.climbed)} takes {inches(run.climbed * climb_cost(rig))} of Movement.")
    if run.rough > 0.05:
        toll = "is nothing to tracks" if rig.build.drive.ignores_difficult else "costs double"
        notes.append(f"{inches(run.rough)} of difficult ground {toll}.")
    return " ".join(notes)
