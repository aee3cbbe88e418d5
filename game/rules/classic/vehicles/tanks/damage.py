"""What hits do to a tank: hull points, the damage table, and a super-heavy's catastrophic end."""

import shapely
from msgspec.structs import replace

from game.core.events import Cue, Event, change
from game.core.space import ahead, flat_distance, inches
from game.core.steps import Steps, die, roll
from game.data import numbers
from game.rules.classic.dice import scatter_die
from game.rules.classic.shooting.caught_vehicles import vehicles
from game.rules.classic.shooting.hits import knocked_over, suffer, take_hits
from game.rules.classic.shooting.shots import Hit, Impact, Target
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import wound_bike
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.penetration import EXPLODES_ON, Strike, damage_modifiers, roll_against_armour
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.vehicles.tanks.wrecks import blast_distance, destroyed, explode, thrown_clear, wreck
from game.rules.classic.wounds.pinning import pin
from game.rules.classic.wounds.wounding import suffer_wounds
from game.rules.common.battle import Unit

RULE = "tank.damage"
SUPER_HEAVY = "tank.super-heavy"
RESULTS: dict[int, str] = dict(enumerate(numbers(RULE)["results"], 1))
_TABLE = "1-2 shaken, 3 stunned, 4 weapon destroyed, 5 immobilised, 6+ explodes"
_RINGS: list[float] = numbers(SUPER_HEAVY)["rings"]
CATASTROPHES = {least: row for least, *row in numbers(SUPER_HEAVY)["catastrophes"]}


def strike_tank(battle: ClassicBattle, tank: Tank, strike: Strike) -> Steps[None]:
    if not tank.intact:
        return
    result = yield from roll_against_armour(tank, strike)
    if result != "bounces":
        yield _loses_hull_points(tank, 1)
    if result == "penetrates":
        yield from _damage_roll(battle, tank, strike)
    yield from _wreck_if_broken(battle, tank)


def lose_hull_points(battle: ClassicBattle, tank: Tank, points: int) -> Steps[None]:
    yield _loses_hull_points(tank, points)
    yield from _wreck_if_broken(battle, tank)


def _loses_hull_points(tank: Tank, points: int, rule: str = RULE) -> Event:
    lost = "1 hull point" if points == 1 else f"{points} hull points"
    text = f"{tank.name} loses {lost}: {max(0, tank.hull_points - points)} left."
    changes = (change(tank, hull_lost=tank.hull_lost + points),)
    return Event(rule, text, target=tank.id, changes=changes, tone="bad", flash=f"-{points} hull")


def _damage_roll(battle: ClassicBattle, tank: Tank, strike: Strike) -> Steps[None]:
    face, modifiers = (yield from die()), damage_modifiers(tank, strike)
    result = RESULTS[min(EXPLODES_ON, face + sum(modifier.value for modifier in modifiers))]
    event = Event(RULE, f"{tank.name}: {result}.", target=tank.id, tone="bad", flash=result.capitalize())
    event.roll, event.dice, event.basis, event.modifiers = "Damage table", (face,), _TABLE, modifiers
    if tank.has("super-heavy") and result != "explodes":
        yield replace(event, rule=SUPER_HEAVY, text=f"{tank.name} ignores the result: {result}.", flash="Ignored")
        return
    if tank.has("super-heavy"):
        event.text, event.flash = f"Something explodes inside {tank.name}.", "Internal blast"
    yield event
    if result in ("shaken", "stunned"):
        its_next_turn = battle.clock + (2 if battle.crew_side(tank) == battle.active else 1)
        stunned_until = its_next_turn if result == "stunned" else tank.stunned_until
        yield Event(RULE, "", changes=(change(tank, shaken_until=its_next_turn, stunned_until=stunned_until),))
    elif result == "weapon destroyed":
        yield from _lose_a_gun(tank)
    elif result == "immobilised":
        yield from _immobilise(tank)
    else:
        yield from blow_up(battle, tank)


def _lose_a_gun(tank: Tank) -> Steps[None]:
    left = [(seat, gun) for seat in tank.design.seats for gun in seat.guns if gun.id not in tank.destroyed]
    if not left:
        yield from _immobilise(tank)
        return
    faces = (yield from roll(1, len(left))) if len(left) > 1 else ()
    seat, gun = left[faces[0] - 1] if faces else left[0]
    text = f"{tank.name} loses its {gun.name.lower()} ({seat.name.lower()})."
    event = Event(RULE, text, target=tank.id, changes=(change(tank, destroyed=(*tank.destroyed, gun.id)),), tone="bad")
    yield replace(event, roll="Which gun", dice=faces, basis=f"One of {len(left)}, at random") if faces else event


def _immobilise(tank: Tank) -> Steps[None]:
    if tank.immobilised:
        yield _loses_hull_points(tank, 1)
    text = f"{tank.name} is immobilised beyond repair."
    yield Event(RULE, text, target=tank.id, changes=(change(tank, immobilised="damage"),))


def blow_up(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    """The Explodes result. It costs a super-heavy D3 more hull points instead."""
    if not tank.has("super-heavy"):
        yield from explode(battle, tank)
        return
    face = yield from die()
    event = _loses_hull_points(tank, (face + 1) // 2, SUPER_HEAVY)
    yield replace(event, roll="Internal damage", dice=(face,), basis="D3 more hull points, in place of exploding")
    yield from _wreck_if_broken(battle, tank)


def _wreck_if_broken(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    if tank.intact and not tank.hull_points:
        yield from _catastrophe(battle, tank) if tank.has("super-heavy") else wreck(battle, tank)


def _catastrophe(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    scatter = yield from scatter_die()
    faces = () if scatter.hit else (yield from roll(2, name="Distance"))
    centre = ahead(tank.pos, scatter.direction, sum(faces))
    where = f"scatters {inches(sum(faces))}" if faces else "is centred on it"
    text = f"{tank.name} is finished. The blast {where}."
    yield Event(
        SUPER_HEAVY, text, target=tank.id, roll="Scatter", dice=(scatter.face, *faces), heading=scatter.direction
    )

    face = yield from die()
    name, *outer = CATASTROPHES[max(least for least in CATASTROPHES if least <= face)]
    inside, riders = battle.occupants(tank), battle.riders(tank)
    outside: list[tuple[Target, float]] = [
        (Person(battle, f), tank.blast_distance(flat_distance(centre, f.pos), f))
        for f in battle.present()
        if f not in inside
    ]
    middle = shapely.Point(centre[:2])
    outside += [(each, blast_distance(tank, middle, each)) for each in vehicles(battle) if each.unit is not tank]
    event = destroyed(battle, tank, "exploded", f"{name} tears {tank.name} apart.", _RINGS[-1])
    cue = Cue("impact", "explosion", (centre,), _RINGS[-1], moment="blast")
    yield replace(event, rule=SUPER_HEAVY, roll="Catastrophic damage", dice=(face,), cue=cue)

    yield from thrown_clear(battle, [*inside, *riders])
    for fighter in inside:
        yield from suffer(battle, fighter, Hit(**numbers(SUPER_HEAVY)["inside"]))
    for target, apart in outside:
        ring = next((number for number, radius in enumerate(_RINGS) if apart < radius), None)
        if ring == 0:
            yield from _strength_d(battle, target.unit)
        elif ring:
            strength, ap = outer[ring - 1]
            hit = Hit(strength, ap=ap, template=True)
            yield from (
                take_hits(battle, [target.fighter], hit, None) if target.fighter else target.take(Impact(hit, centre))
            )


def _strength_d(battle: ClassicBattle, unit: Unit) -> Steps[None]:
    """Nothing shields a rider from it."""
    if not unit.on_table or (isinstance(unit, Tank) and not unit.intact):
        return
    faces = yield from roll(1)
    lost = 0
    if faces != (1,):
        faces += yield from roll(1)
        lost = faces[1] + 6 if faces[0] == 6 else (faces[1] + 1) // 2 + 1
    text = f"Strength D: {unit.name} " + (f"takes {lost} damage." if lost else "is somehow unharmed.")
    basis = "1 nothing, 2-5 D3+1 damage, 6 D6+6 damage; no saves"
    yield Event(SUPER_HEAVY, text, target=unit.id, roll="Strength D", dice=faces, basis=basis)
    if isinstance(unit, Fighter):
        was_down = unit.casualty
        yield from pin(unit)
        yield from suffer_wounds(battle, unit, lost)
        if not was_down and unit.status != "standing":
            yield from knocked_over(battle, unit)
    elif lost and isinstance(unit, Tank):
        yield from lose_hull_points(battle, unit, lost)
    elif lost and isinstance(unit, Bike) and unit.condition != "out":
        yield from wound_bike(battle, unit, str(lost))
