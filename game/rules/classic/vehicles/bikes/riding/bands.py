"""Speed bands: how far each takes a bike, how many turns are safe in it, and which may follow which."""

import math

from game.data import numbers
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, BRAKES, PUMP, SLOW, STOPPED, Bike

TURN: float = numbers("bike.speed")["turn"]
ANY_NUMBER = 99
_SAFE_TURNS = (ANY_NUMBER, ANY_NUMBER, *numbers("bike.speed")["safe_turns"])
_MOST_GAINED: int = numbers("bike.speed")["most_bands_gained"]
_HAIR = 0.5  # degrees; a path's points are rounded


def limits(bike: Bike, band: int) -> tuple[float, float]:
    """The least and the most that it goes. Without an engine it only coasts the least."""
    least = float(bike.movement * max(0, band - 1))
    return least, float(bike.movement * band) if bike.running else least


def safe_turns(bike: Bike, band: int) -> int:
    """With each Sputter Hit it handles as if one band faster."""
    return ANY_NUMBER if band == STOPPED else _SAFE_TURNS[min(band + bike.sputters, len(_SAFE_TURNS) - 1)]


def turns_in(angle: float) -> int:
    return max(0, math.ceil((abs(angle) - _HAIR) / TURN))


def swing(facing: float, heading: float) -> float:
    """The short way from one to the other; to the right is above zero."""
    return 180 - (facing - heading + 180) % 360


def slowed(bike: Bike) -> int:
    """The next band down. The least of Slow is nothing, so a bike that coasts into it has stopped."""
    if bike.running and BRAKES in bike.balked:
        return bike.band
    band = max(STOPPED, bike.band - 1)
    return STOPPED if band == SLOW and not bike.running else band


def band_barred(bike: Bike, band: int) -> str:
    now = BAND_NAMES[bike.band]
    if band == slowed(bike):
        return ""
    if not bike.running:
        return f"{bike.name}'s engine is dead" + (": it can only coast down." if bike.moving else ".")
    if band < bike.band and BRAKES in bike.balked:
        return "The brakes have failed: it cannot slow down this turn."
    if band > bike.band and PUMP in bike.balked:
        return "The fuel pump has failed: it cannot speed up this turn."
    if band < bike.band:
        return f"From {now} speed it can only brake to {BAND_NAMES[bike.band - 1]}."
    if band > bike.top_band:
        return f"Sputtering, it can do no better than {BAND_NAMES[bike.top_band]}."
    if band > bike.band + _MOST_GAINED:
        return f"From {now} it can only reach {BAND_NAMES[bike.band + _MOST_GAINED]}."
    return ""
