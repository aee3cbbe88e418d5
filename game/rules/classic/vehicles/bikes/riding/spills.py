"""Coming off a bike: falling, being thrown, and what the speed does."""

import math
from functools import lru_cache

import numpy as np
import shapely

from game.core.checks import attempt
from game.core.events import Change, Cue, Event, change
from game.core.space import Pos, inches, rounded
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.falling import fall
from game.rules.classic.movement.river import goes_under, in_river
from game.rules.classic.movement.room import free_spot_near
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.riding.ground import KERB, decks
from game.rules.classic.vehicles.bikes.seats import crew, unseated
from game.rules.classic.vehicles.bikes.state import SAFE_SPEED, Bike
from game.rules.classic.wounds.pinning import pin
from game.rules.classic.wounds.wounding import take_hit
from game.rules.common.dice import direction
from game.table.edges import LEAST_DROP
from game.table.motion import Hull, Pose
from game.table.predicates import intersects_xy
from game.table.terrain import BASE_RADIUS, Table

RULE = "bike.thrown"
THROWN: float = numbers(RULE)["distance"]
_HIGHEST_STRENGTH: int = numbers(RULE)["highest_strength"]
_STEP = 0.05


def spill_hit(speed: float) -> Hit | None:
    """Strength 1 for each inch of speed above 10"."""
    return Hit(min(_HIGHEST_STRENGTH, max(1, int(speed - SAFE_SPEED + 0.5)))) if speed > SAFE_SPEED else None


def hit_the_ground(battle: ClassicBattle, fighter: Fighter, speed: float, rule: str) -> Steps[None]:
    """At 10" or less, nothing happens."""
    if (hit := spill_hit(speed)) and fighter.on_table:
        yield Event(rule, f"At {inches(speed)}, {fighter.name} takes a Strength {hit.strength} hit.", target=fighter.id)
        yield from take_hit(battle, fighter, hit)
        if fighter.status == "standing":
            yield from pin(fighter)


def leaves(battle: ClassicBattle, bike: Bike, fighter: Fighter, pos: Pos) -> tuple[Change, ...]:
    """A moving bike that loses its rider is out of control."""
    runs_wild = (change(bike, out_of_control=True),) if fighter.seat == RIDER and bike.moving else ()
    return (unseated(fighter, pos), *runs_wild, *disengage(battle, fighter))


def beside(battle: ClassicBattle, bike: Bike, fighter: Fighter) -> Pos:
    """The free spot next to the bike that is nearest to the left of his seat."""
    ahead_by, _ = bike.seats.get(fighter.seat, (0.0, 0.0))
    left = bike.pose.to_table((ahead_by, -bike.hull.width / 2 - BASE_RADIUS - 0.02))
    on_foot = Fighter(id="", name="", side=fighter.side, role="", profile=fighter.profile, pos=fighter.pos)
    return free_spot_near(battle, on_foot, rounded(*left, bike.pos[2]))


def fall_off(battle: ClassicBattle, bike: Bike, fighter: Fighter, speed: float, rule: str = RULE) -> Steps[None]:
    spot = beside(battle, bike, fighter)
    cue = Cue("move", "fall", (fighter.pos, spot), moment="thrown")
    yield Event(rule, f"{fighter.name} falls off.", fighter.id, "", leaves(battle, bike, fighter, spot), cue, "bad")
    yield from hit_the_ground(battle, fighter, speed, rule)
    if fighter.status == "standing":
        yield from pin(fighter)


@lru_cache(maxsize=2048)
def thrown_to(terrain: Table, hull: Hull, pose: Pose, start: Pos, heading: float) -> tuple[Pos, Pos]:
    """Where his flight ends, and the floor below that."""
    floors, outline = decks(terrain), shapely.Polygon(hull.at(pose))
    steps = np.arange(0, THROWN + hull.length + hull.width + BASE_RADIUS, _STEP)
    way = np.array([math.cos(math.radians(heading)), math.sin(math.radians(heading))])
    spots = start[:2] + steps[:, None] * way
    clear = shapely.distance(outline, shapely.points(spots)) >= THROWN + BASE_RADIUS - 0.01
    walled = intersects_xy(floors.at(start).walls, spots + way * (BASE_RADIUS + _STEP))
    x, y = spots[(clear | walled).argmax()]
    return rounded(x, y, start[2]), rounded(x, y, floors.below(x, y, start[2] + LEAST_DROP - KERB)[0])


def throw(battle: ClassicBattle, bike: Bike, fighter: Fighter) -> Steps[None]:
    """2" from the bike in a random direction, or as far as a wall. He is pinned at any speed."""
    start = fighter.pos
    spot, landing = thrown_to(battle.terrain, bike.hull, bike.pose, start, (yield from direction()))
    yield Event(RULE, "", changes=leaves(battle, bike, fighter, start))
    drowns, falls = in_river(battle, landing), spot[2] - landing[2] >= LEAST_DROP
    if not drowns and not falls:
        spot = free_spot_near(battle, fighter, landing)
    text, cue = f"{fighter.name} is thrown from {bike.name}.", Cue("move", "leap", (start, spot), moment="thrown")
    yield Event(RULE, text, fighter.id, "", (change(fighter, pos=spot),), cue, "bad", "Thrown")
    if drowns:
        yield from goes_under(battle, fighter, landing)
    elif falls:
        yield from fall(battle, fighter, landing)
    yield from hit_the_ground(battle, fighter, bike.pace, RULE)
    if fighter.status == "standing":
        yield from pin(fighter)


def hold_on(battle: ClassicBattle, bike: Bike, speed: float, rule: str) -> Steps[None]:
    """Everyone aboard passes an Initiative test or falls off."""
    for fighter in crew(battle, bike):
        result = yield from attempt(initiative_check(fighter, rule, "Stay on"))
        if result.passed:
            yield result.event(f"{fighter.name} stays on.", actor=fighter.id, flash="Stays on")
        else:
            yield result.event(f"{fighter.name} cannot hold on.", actor=fighter.id, tone="bad", flash="Falls")
            yield from fall_off(battle, bike, fighter, speed, rule)


def shed_the_fallen(battle: ClassicBattle, bike: Bike) -> Steps[None]:
    """Nobody who is down stays in the saddle, and a moving bike with no rider is out of control."""
    for fighter in crew(battle, bike):
        if fighter.status == "down":
            yield from fall_off(battle, bike, fighter, bike.pace)
    if bike.moving and not bike.out_of_control and not any(each.seat == RIDER for each in crew(battle, bike)):
        text, changes = f"{bike.name} has no rider, and is out of control.", (change(bike, out_of_control=True),)
        yield Event("bike.out-of-control", text, target=bike.id, changes=changes, tone="bad")
