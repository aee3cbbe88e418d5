"""Running into fighters, other bikes, breakable things and solid ones."""

from collections.abc import Sequence

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.space import Pos, inches, rounded
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.room import free_spot_near, standing_refusal
from game.rules.classic.shooting.hits import suffer
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.shooting.smashing import piece_name, smash
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import hit_bike
from game.rules.classic.vehicles.bikes.riding.control import control_roll
from game.rules.classic.vehicles.bikes.riding.ground import breaks, decks
from game.rules.classic.vehicles.bikes.riding.spills import hit_the_ground
from game.rules.classic.vehicles.bikes.riding.track import Station
from game.rules.classic.vehicles.bikes.seats import crew, cut_short, rider_of
from game.rules.classic.vehicles.bikes.state import SAFE_SPEED, Bike
from game.rules.classic.wounds.pinning import pin
from game.table.edges import LEAST_DROP
from game.table.motion import Course, step_aside
from game.table.terrain import BASE_RADIUS

RULE, DODGE = "bike.collision", "bike.dodge"
_STRENGTH: int = numbers(RULE)["strength"]
_INCHES_A_POINT: int = numbers(RULE)["inches_a_point"]
_DAMAGE_DIE: int = numbers(RULE)["damage_die"]


def collision_hit(speed: float) -> Hit | None:
    if speed < SAFE_SPEED:
        return None
    return Hit(_STRENGTH + int((speed - SAFE_SPEED) // _INCHES_A_POINT), damage=f"D{_DAMAGE_DIE}")


def dodge_check(fighter: Fighter) -> Check:
    return initiative_check(fighter, DODGE, f"{fighter.name} dives clear")


def name_of(battle: ClassicBattle, station: Station) -> str:
    if station.piece is None:
        return battle.unit(station.unit).name
    return piece_name(station.piece)


def collide(battle: ClassicBattle, bike: Bike, station: Station, onward: Sequence[Pos]) -> Steps[None]:
    """`onward` is where the bike would go next."""
    fighter, speed = battle.fighters.get(station.unit), bike.speed
    if fighter and (yield from _dodges(battle, bike, fighter, onward)):
        return
    hit = collision_hit(speed)
    text = f"{bike.name} {'crashes' if hit else 'bumps'} into {name_of(battle, station)} at {inches(speed)}"
    nose = rounded(*bike.pose.to_table((bike.hull.length / 2, 0)), bike.pos[2])
    cue = Cue("impact", "spark", (nose,), moment="crash") if hit else Cue("impact", "dust", (nose,))
    text += f": Strength {hit.strength}." if hit else ": too slow for damage."
    yield Event(RULE, text, bike.id, station.unit, cue=cue, tone="bad", flash="Crash" if hit else "Bump")
    if hit is None:
        yield from _shaken(battle, bike)
        return
    destroyed, suffered = yield from _strike(battle, bike, station, hit)
    was_running = bike.running
    if destroyed:
        yield from hit_bike(battle, bike, suffered)
        if bike.running or not was_running:
            yield Event(RULE, f"{bike.name} ploughs on.", actor=bike.id)
            yield from control_roll(battle, bike, "Control: wreckage")
            return
    yield Event(RULE, f"{bike.name} stops dead.", actor=bike.id, changes=(cut_short(bike),))
    if not destroyed:
        yield from hit_bike(battle, bike, suffered)
    for each in crew(battle, bike):
        yield from hit_the_ground(battle, each, speed, RULE)


def _dodges(battle: ClassicBattle, bike: Bike, fighter: Fighter, onward: Sequence[Pos]) -> Steps[bool]:
    result = yield from attempt(dodge_check(fighter))
    if not result.passed:
        yield result.event(f"{fighter.name} is too slow to get clear.", actor=fighter.id, tone="bad")
        return False
    floors, spot = decks(battle.terrain), None
    course = Course.through(bike.pose, [pos[:2] for pos in onward])
    for x, y in step_aside(bike.hull, course, fighter.pos[:2], BASE_RADIUS):
        near = rounded(x, y, floors.below(x, y, fighter.pos[2] + LEAST_DROP)[0])
        if fighter.pos[2] - near[2] < LEAST_DROP and not standing_refusal(battle, fighter, near):
            spot = near
            break
    spot = spot or free_spot_near(battle, fighter, fighter.pos)
    changes = (change(fighter, pos=spot, hidden=False), *disengage(battle, fighter))
    text, cue = f"{fighter.name} dives out of the way.", Cue("move", "leap", (fighter.pos, spot))
    yield result.event(text, actor=fighter.id, changes=changes, cue=cue, flash="Dodges")
    return True


def _shaken(battle: ClassicBattle, bike: Bike) -> Steps[None]:
    yield Event(RULE, "", changes=(cut_short(bike),))
    for fighter in crew(battle, bike):
        if fighter.status == "standing":
            result = yield from attempt(initiative_check(fighter, RULE, "Shrug it off"))
            yield result.event(f"{fighter.name} is {'not ' * result.passed}shaken.", actor=fighter.id)
            if not result.passed:
                yield from pin(fighter)


def _strike(battle: ClassicBattle, bike: Bike, station: Station, hit: Hit) -> Steps[tuple[bool, Hit]]:
    """Whether that clears the way, and the hit that the bike gets in return."""
    rider = rider_of(battle, bike)
    if fighter := battle.fighters.get(station.unit):
        yield from suffer(battle, fighter, hit, rider)
        return fighter.casualty, Hit(fighter.profile.t)
    if other := battle.bikes.get(station.unit):
        yield from hit_bike(battle, other, hit, rider)
        return False, Hit(other.toughness)
    if station.piece and (profile := breaks(station.piece)):
        return (yield from smash(battle, station.piece, hit, RULE)), Hit(profile[0])
    return False, hit
