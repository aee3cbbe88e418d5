"""Jumping a gap, and dropping to a lower level."""

import math

from game.core.checks import Check, attempt
from game.core.events import Event
from game.core.space import inches
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.fighting.damage import hit_bike
from game.rules.classic.vehicles.bikes.riding.control import control_roll
from game.rules.classic.vehicles.bikes.riding.track import Station
from game.rules.classic.vehicles.bikes.state import Bike

JUMP, DROP = "bike.jump", "bike.drop"
RAMP = Check(JUMP, "Find a ramp", 2, "Anything but a 1")
_SUSPENSION = "enhanced-suspension"
_HIGHEST_STRENGTH: int = numbers("bike.jump")["highest_strength"]


def landing_hit(bike: Bike, landing: Station) -> Hit:
    """Half the width of a jump, or the height of a drop."""
    distance = landing.size / 2 if bike.has(_SUSPENSION) else landing.size
    strength = math.ceil(distance / 2) if landing.kind == "jump" else int(distance + 0.5)
    return Hit(min(_HIGHEST_STRENGTH, max(1, strength) + bike.faults.count("suspension-damage")))


def finds_a_ramp(bike: Bike) -> Steps[bool]:
    result = yield from attempt(RAMP)
    text = f"{bike.name} takes off." if result.passed else f"{bike.name} finds no ramp, and drops over the edge."
    yield result.event(text, actor=bike.id, tone="plain" if result.passed else "bad")
    return result.passed


def land(battle: ClassicBattle, bike: Bike, landing: Station) -> Steps[None]:
    hit = landing_hit(bike, landing)
    sprung = "Enhanced Suspension halves the distance" if bike.has(_SUSPENSION) else ""
    text = f"{bike.name} lands from a {landing.kind} of {inches(landing.size)}: a Strength {hit.strength} hit."
    yield Event(JUMP if landing.kind == "jump" else DROP, text, target=bike.id, basis=sprung)
    yield from hit_bike(battle, bike, hit)
    yield from control_roll(battle, bike, "Control: landing", stunt=True)
