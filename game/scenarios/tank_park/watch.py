"""The sentries and the spotlight, until the alarm is raised."""

from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from game.core.events import Cue, Event, change
from game.core.orders import Preview
from game.core.space import Pos, ahead, inches, rounded
from game.core.steps import Steps, roll
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check, direction
from game.scenarios.sentries import Sentries
from game.scenarios.tank_park.alarm import WATCH
from game.scenarios.tank_park.state import CULT, GARRISON, RAID, TankParkState
from game.table.surfaces import shape_of
from game.table.terrain import BASE_RADIUS

SPOTLIGHT = "tank.spotlight"
LIGHT_RADIUS = 1.5
_LIT = d6_check(SPOTLIGHT, "Spotted in the light", 2)


@points.START_OF_TURN.attach(RAID)
def keep_watch(battle: ClassicBattle) -> Steps[None]:
    park = TankParkState.of(battle)
    if battle.active != GARRISON or Sentries.of(battle).alarmed:
        return
    yield from WATCH.look_out(battle)
    if park.spotlight:
        yield from _sweep(battle, park.spotlight)


def _passes_near(path: Sequence[Pos], pos: Pos) -> bool:
    line = shapely.LineString([point[:2] for point in (*path, path[-1])])
    return bool(line.distance(shapely.Point(pos[:2])) < LIGHT_RADIUS + BASE_RADIUS)


def _sweep(battle: ClassicBattle, start: Pos) -> Steps[None]:
    heading, faces = (yield from direction()), (yield from roll(2))
    beam = shapely.LineString([start[:2], ahead(start, heading, sum(faces))[:2]]).intersection(
        shapely.box(0, 0, *battle.table.size)
    )
    end = start if beam.is_empty else rounded(beam.coords[-1][0], beam.coords[-1][1], 0)
    text, cue = f"The spotlight sweeps {inches(beam.length)}.", Cue("move", "light", (start, end))
    yield Event(
        SPOTLIGHT,
        text,
        changes=(change(TankParkState.of(battle), spotlight=end),),
        cue=cue,
        roll="Spotlight",
        heading=heading,
        dice=faces,
    )
    for intruder in battle.present(CULT):
        if _passes_near((start, end), intruder.pos):
            yield from WATCH.spot(battle, _LIT, "The spotlight", intruder)


@points.AFTER_WALK.attach(RAID)
def climb_the_fence(battle: ClassicBattle, mover: Fighter, path: tuple[Pos, ...]) -> Steps[None]:
    """It is a wall like another, and its height sets the cost. This only tells of it."""
    line = shapely.LineString([point[:2] for point in path])
    if any(piece.sort == "fence" and line.intersects(shape_of(piece)) for piece in battle.terrain.pieces):
        yield Event("tank.climb-fence", f"{mover.name} climbs the fence.", actor=mover.id)


@points.AFTER_WALK.attach(RAID)
def through_the_light(battle: ClassicBattle, mover: Fighter, path: tuple[Pos, ...]) -> Steps[None]:
    park = TankParkState.of(battle)
    if mover.side == CULT and park.spotlight and _passes_near(path, park.spotlight):
        yield from WATCH.spot(battle, _LIT, "The spotlight", mover)


@points.MOVE_PREVIEW.attach(RAID)
def warn_of_the_watch(battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
    park = TankParkState.of(battle)
    if mover.side != CULT or Sentries.of(battle).alarmed:
        return shown
    if park.spotlight and _passes_near(shown.path, park.spotlight):
        return replace(shown, checks=(*shown.checks, _LIT), warning="It passes through the spotlight.")
    return WATCH.forecast(battle, mover, shown)
