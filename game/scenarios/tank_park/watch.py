"""The sentries and the spotlight, until the alarm is raised."""

from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, battle_change, change
from game.core.orders import Preview
from game.core.space import Pos, ahead, inches, rounded
from game.core.steps import Steps, roll
from game.rules.classic import points, sight
from game.rules.classic.dice import d6_check, direction
from game.rules.classic.state import Fighter
from game.scenarios.tank_park.alarm import raise_alarm
from game.scenarios.tank_park.state import CULT, GARRISON, RAID, Raid
from game.table.bases import gap
from game.table.surfaces import shape_of
from game.table.terrain import BASE_RADIUS

SENTRY = "tank.sentry"
SPOTLIGHT = "tank.spotlight"
LIGHT_RADIUS = 1.5
FURTHEST_SPOTTING = 12.0
_LIT = d6_check(SPOTLIGHT, "Spotted in the light", 2)


@points.START_OF_TURN.attach(RAID)
def keep_watch(raid: Raid) -> Steps[None]:
    if raid.active != GARRISON or raid.alarmed:
        return
    sentries = [raid.fighters[unit] for unit in raid.sentries]
    on_duty = (change(sentry, busy=f"{sentry.name} keeps watch until the alarm is raised.") for sentry in sentries)
    yield Event(SENTRY, "", changes=(*on_duty, battle_change(watch_ranges=(0.0,) * len(sentries))))
    for number, sentry in enumerate(sentries):
        if not sentry.casualty and not sentry.foes and not raid.alarmed:
            yield from _look_out(raid, sentry, number)
    if raid.spotlight:
        yield from _sweep(raid, raid.spotlight)


def spotting_check(raid: Raid, sentry: Fighter, intruder: Fighter, reach: float) -> Check | None:
    """None if the intruder is not to be seen. Hiding counts as cover."""
    if gap(sentry.pos, intruder.pos) > reach or not sight.in_arc(sentry.pos, sentry.facing, intruder.pos):
        return None
    cover = sight.cover(raid, sentry, intruder)
    if cover == "unseen":
        return None
    needs, where = (4, "In the open") if cover == "open" and not intruder.hidden else (6, "In cover")
    return Check(SENTRY, "Spot", needs, f"{where} at night: {needs}+")


def _look_out(raid: Raid, sentry: Fighter, number: int) -> Steps[None]:
    facing, faces = (yield from direction()), (yield from roll(2))
    ranges = (*raid.watch_ranges[:number], float(sum(faces)), *raid.watch_ranges[number + 1 :])
    changes = (change(sentry, facing=facing), battle_change(watch_ranges=ranges))
    text = f"{sentry.name} turns, and peers {inches(sum(faces))} into the dark."
    yield Event(
        SENTRY, text, actor=sentry.id, changes=changes, flash=inches(sum(faces)), roll="Spotting range", dice=faces
    )
    for intruder in raid.enemies(sentry):
        if check := spotting_check(raid, sentry, intruder, sum(faces)):
            yield from _spot(raid, check, sentry.name, intruder)


def _spot(raid: Raid, check: Check, by: str, intruder: Fighter) -> Steps[None]:
    if raid.alarmed:
        return
    result = yield from attempt(check)
    text = f"{by} {'picks out' if result.passed else 'misses'} {intruder.name}."
    yield result.event(text, target=intruder.id, flash="Spotted" if result.passed else "Unseen")
    if result.passed:
        yield from raise_alarm(raid, f"{intruder.name} is seen.")


def _passes_near(path: Sequence[Pos], pos: Pos) -> bool:
    line = shapely.LineString([point[:2] for point in (*path, path[-1])])
    return bool(line.distance(shapely.Point(pos[:2])) < LIGHT_RADIUS + BASE_RADIUS)


def _sweep(raid: Raid, start: Pos) -> Steps[None]:
    heading, faces = (yield from direction()), (yield from roll(2))
    beam = shapely.LineString([start[:2], ahead(start, heading, sum(faces))[:2]]).intersection(
        shapely.box(0, 0, *raid.table.size)
    )
    end = start if beam.is_empty else rounded(beam.coords[-1][0], beam.coords[-1][1], 0)
    text, cue = f"The spotlight sweeps {inches(beam.length)}.", Cue("move", "light", (start, end))
    yield Event(SPOTLIGHT, text, changes=(battle_change(spotlight=end),), cue=cue, roll="Spotlight", dice=faces)
    for intruder in raid.present(CULT):
        if _passes_near((start, end), intruder.pos):
            yield from _spot(raid, _LIT, "The spotlight", intruder)


@points.AFTER_WALK.attach(RAID)
def through_the_light(raid: Raid, mover: Fighter, path: tuple[Pos, ...]) -> Steps[None]:
    if mover.side == CULT and raid.spotlight and _passes_near(path, raid.spotlight):
        yield from _spot(raid, _LIT, "The spotlight", mover)


@points.MOVE_PREVIEW.attach(RAID)
def warn_of_the_watch(raid: Raid, mover: Fighter, shown: Preview) -> Preview:
    if mover.side != CULT or raid.alarmed:
        return shown
    if raid.spotlight and _passes_near(shown.path, raid.spotlight):
        return replace(shown, checks=(*shown.checks, _LIT), warning="It passes through the spotlight.")
    sentries = (raid.fighters[unit] for unit in raid.sentries)
    near = any(not s.casualty and gap(s.pos, shown.path[-1]) <= FURTHEST_SPOTTING for s in sentries)
    fact = "Within a sentry's 2D6\" there" if near else "Too far for the sentries to spot there"
    return replace(shown, facts=(fact,), marks=shown.marks if near else ())


@points.AFTER_WALK.attach(RAID)
def climb_the_fence(raid: Raid, mover: Fighter, path: tuple[Pos, ...]) -> Steps[None]:
    """It is a wall like another, and its height sets the cost. This only tells of it."""
    line = shapely.LineString([point[:2] for point in path])
    if any(piece.sort == "fence" and line.intersects(shape_of(piece)) for piece in raid.terrain.pieces):
        yield Event("tank.climb-fence", f"{mover.name} climbs the fence.", actor=mover.id)
