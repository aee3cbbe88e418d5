"""Finding a gang for a rule set."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.core.errors import BadInput
from game.gangs.generating.random_bikers import as_bikers
from game.gangs.generating.random_gangs import random_gangs
from game.gangs.generating.random_rigs import random_road_gangs
from game.rules.classic.roster.gang import Roster
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.rules.roadwar.roster.gang import Roster as RoadRoster
from game.rules.roadwar.vehicles.design import RigDesign, Seat
from game.rules.roadwar.vehicles.stock import stock
from game.scenarios.roadwar.forces import design_key
from game.scenarios.script.format import ANY_GANG, Script
from game.storage.rosters import classic, road_rosters
from game.storage.rosters.gang_files import Gang as Gang
from game.storage.rosters.gang_files import saved_gangs
from game.storage.rosters.road_rosters import ROAD_WAR
from game.storage.rosters.roster_rules import RULE_SETS
from game.storage.typed.spelling import letters, names_a_file, recognise
from game.table.tiled import slug

_PLAIN_HOUSE = "orlock"


def ready_made(rules: str) -> Mapping[str, Gang]:
    return road_rosters.ready_made() if rules == ROAD_WAR else classic.ready_made()


def offered(rules: str) -> dict[str, Gang]:
    """The ready-made gangs and the player's legal ones, by what `find_gang` takes."""
    saved = saved_gangs(RoadRoster) if rules == ROAD_WAR else saved_gangs(Roster)
    return {**ready_made(rules), **{str(path): gang for path, gang in saved.items() if not any(gang.faults())}}


def rules_for(gang: Gang) -> str:
    return "classic" if isinstance(gang, Roster) else ROAD_WAR


def find_gang(name: str, rules: str) -> Gang:
    """A ready-made gang by its id, or a roster file by its path."""
    if names_a_file(name):
        return road_rosters.load_road_roster(Path(name)) if rules == ROAD_WAR else classic.load_roster(Path(name))
    for other in RULE_SETS.keys() - {rules}:
        if letters(name) in map(letters, ready_made(other)):
            raise BadInput(f"{name} is a {RULE_SETS[other]} gang, and a {RULE_SETS[rules]} one is needed.")
    return ready_made(rules)[recognise(name, ready_made(rules), "gang")]


def script_rosters(script: Script, folder: Path = Path()) -> dict[str, Gang]:
    """By id: that of each group, and of each side that names a gang; and one for each design of rig.

    Files are in `folder`. Raises BadInput.
    """

    def named(gang: str) -> Gang:
        return find_gang(str(folder / gang) if names_a_file(gang) else gang, script.rules)

    found = {side.id: named(side.gang) for side in script.sides if side.gang not in ("", ANY_GANG)}
    for group in script.groups:
        entries = [group.fighter] if group.fighter is not None else group.fighters
        place = f"group {group.id}"
        if group.gang:
            found[group.id] = named(group.gang)
        elif script.rules == ROAD_WAR:
            found[group.id] = road_rosters.parse_group(entries, group.house, place)
        else:
            found[group.id] = classic.parse_group(entries, group.house or _PLAIN_HOUSE, place)
    for vehicle in script.vehicles if script.rules == ROAD_WAR else ():
        design = rig_designs()[recognise(vehicle.design, rig_designs(), "design", f"vehicle {vehicle.id}")]
        found[design_key(vehicle.design)] = RoadRoster("", rigs=(design,))
    return found


@cache
def rig_designs() -> dict[str, RigDesign]:
    """What a scenario's `design` may name: the plain ones, and the ready-made gangs' with nobody in them."""
    theirs = (rig for gang in road_rosters.ready_made().values() for rig in gang.rigs)
    return stock() | {
        slug(rig.name): replace(rig, seats=tuple(Seat(at=seat.at) for seat in rig.seats)) for rig in theirs
    }


def random_gang(rules: str, rng: Random, in_place_of: Gang) -> Gang:
    """Bikers take the place of bikers."""
    if rules == ROAD_WAR:
        return random_road_gangs(1, rng)[0]
    gang = random_gangs(1, rng)[0]
    return as_bikers(gang, rng) if isinstance(in_place_of, Roster) and in_place_of.house == BIKER else gang
