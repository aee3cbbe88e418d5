"""What a sandbox can bring in: gangs, the tanks stolen in a raid, and spare vehicles."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import BadInput
from game.folders import saves_folder
from game.gangs.finding import offered
from game.play.sandbox.newcomers import Newcomers
from game.rules.classic.roster.gang import Roster
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.state import Vehicle
from game.scenarios.classic.spare_vehicles import spares
from game.storage.rosters.classic import load_roster
from game.storage.rosters.gang_files import Gang
from game.storage.rosters.road_rosters import ROAD_WAR, is_road_roster, load_road_roster
from game.storage.rosters.tank_rosters import is_tank_roster, load_tanks


def read_newcomers(path: Path) -> Newcomers:
    """A roster of any kind. Raises BadInput."""
    if is_tank_roster(path):
        return load_tanks(path)
    return load_road_roster(path) if is_road_roster(path) else load_roster(path)


def rosters_to_hand(rules: str) -> list[Newcomers]:
    """Stolen tanks come first, then spare vehicles, then gangs."""
    if rules == ROAD_WAR:
        return list(offered(rules).values())
    tanks: list[Newcomers] = []
    for path in sorted(saves_folder().glob("*.toml")):
        with suppress(BadInput):  # it says what is wrong if it is chosen as a file
            tanks.append(load_tanks(path))
    return [*tanks, *spares().values(), *offered(rules).values()]


def icon_of(who: Newcomers) -> str:
    if isinstance(who, Gang):
        return "group"
    return "bike" if isinstance(who, Bike) else "boat" if isinstance(who, Boat) else "tank"


def describe(who: Newcomers) -> tuple[str, str]:
    """A name, and a line more."""
    if isinstance(who, Vehicle):
        return who.name, f"Empty, with {len(who.seats)} seat{'s' * (len(who.seats) > 1)}"
    if not isinstance(who, Gang):
        shells = (f", {sum(tank.shells.values())} shells" * bool(tank.shells) for tank in who)
        states = (f"{tank.hull_points} hull points{more}" for tank, more in zip(who, shells, strict=True))
        return ", ".join(tank.name for tank in who) or "No tanks", " · ".join(states)
    vehicles = sum(bool(each.bike) for each in who.fighters) if isinstance(who, Roster) else len(who.rigs)
    return who.name, f"{len(who.fighters)} fighters{f', {vehicles} vehicles' * bool(vehicles)} · {who.cost:,} credits"
