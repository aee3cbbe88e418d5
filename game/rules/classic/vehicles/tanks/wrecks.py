"""A tank's end, and what becomes of those in it, on it and near it."""

import math

import shapely
from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.space import inches
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.classic.movement.room import free_spot_near
from game.rules.classic.shooting.caught_vehicles import VehicleTarget, hit_vehicles, vehicles
from game.rules.classic.shooting.hits import located, suffer
from game.rules.classic.shooting.shots import Hit, Impact
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.placing import on_foot_at, put_down_beside
from game.rules.classic.vehicles.tanks.state import Fate, Tank
from game.rules.classic.wounds.pinning import pin

RULE = "tank.damage"
_STRENGTHS: dict[str, int] = numbers(RULE)["explosion"]
_BLAST = Hit(_STRENGTHS["outside"])  # A bike shields its riders from it as from a template


def wreck(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    """The hulk stays as terrain. Everyone gets clear unhurt, and those who were inside test against being pinned."""
    inside = battle.occupants(tank)
    yield destroyed(battle, tank, "wrecked", f"{tank.name} is wrecked.", 2.0)
    yield Event(RULE, "", changes=(battle.parked(tank),))  # under its new name
    for fighter in (*inside, *battle.riders(tank)):
        changes = (put_down_beside(battle, tank, fighter), change(fighter, move="forced"))
        yield Event(RULE, f"{fighter.name} gets clear of the wreck.", actor=fighter.id, changes=changes)
    for fighter in inside:
        if fighter.status == "standing":
            yield from _pinning_test(fighter)


def _pinning_test(fighter: Fighter) -> Steps[None]:
    leadership = fighter.profile.ld
    check = Check(RULE, "Shaken by the wreck", leadership, f"Leadership {leadership}", dice=2, under=True)
    result = yield from attempt(check)
    yield result.event(f"{fighter.name} {'keeps going' if result.passed else 'dives for cover'}.", actor=fighter.id)
    if not result.passed:
        yield from pin(fighter)


def explode(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    reach = yield from die()
    inside, riders = battle.occupants(tank), battle.riders(tank)
    outside = (fighter for fighter in battle.present() if fighter.aboard != tank.id)
    nearby = [f for f in outside if tank.blast_distance(tank.distance_to(f.pos), f) <= reach]
    hull, others = shapely.Polygon(tank.outline), (each for each in vehicles(battle) if each.unit is not tank)
    caught = [each for each in others if blast_distance(tank, hull, each) <= reach]
    text = f"{tank.name} explodes, reaching {inches(reach)}."
    event = destroyed(battle, tank, "exploded", text, tank.design.size[0] / 2 + reach)
    event.roll, event.dice = "Explosion", (reach,)
    yield event
    yield from thrown_clear(battle, [*inside, *riders])
    for fighter in inside:
        yield from suffer(battle, fighter, Hit(_STRENGTHS["open-topped" if tank.has("open-topped") else "inside"]))
    for fighter in (yield from located(battle, [*riders, *nearby], replace(_BLAST, template=True), None)):
        yield from suffer(battle, fighter, _BLAST)
    yield from hit_vehicles(Impact(_BLAST, tank.pos), caught)


def blast_distance(tank: Tank, blast: shapely.Geometry, other: VehicleTarget) -> float:
    """From where a tank blows up to another vehicle, counting its height above the hull."""
    return math.hypot(blast.distance(shapely.Polygon(other.bulk.outline)), max(0.0, other.bulk.base - tank.tall))


def destroyed(battle: ClassicBattle, tank: Tank, fate: Fate, text: str, radius: float) -> Event:
    changes = [change(tank, fate=fate, running=False, on_table=fate == "wrecked")]
    changes += [change(f, assaulting="", busy="") for f in battle.fighters.values() if f.assaulting == tank.id]
    if fate == "exploded":
        changes.append(battle.cleared(tank.piece))
    cue = Cue("impact", "explosion", (tank.pos,), radius, moment="blast")
    return Event(RULE, text, target=tank.id, changes=tuple(changes), cue=cue, tone="bad", flash=fate.capitalize())


def thrown_clear(battle: ClassicBattle, fighters: list[Fighter]) -> Steps[None]:
    for fighter in fighters:
        spot = free_spot_near(battle, fighter, (fighter.pos[0], fighter.pos[1], 0.0))
        yield Event(RULE, "", changes=(on_foot_at(fighter, spot), change(fighter, move="forced")))
