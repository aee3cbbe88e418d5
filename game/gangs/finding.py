"""Finding a gang for a rule set."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from game.core.errors import BadInput
from game.gangs.generating.random_bikers import as_bikers
from game.gangs.generating.random_gangs import random_gangs
from game.gangs.generating.random_rigs import random_road_gangs
from game.rules.classic.roster.gang import Roster
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.rules.roadwar.roster.gang import Roster as RoadRoster
from game.scenarios.script.format import ANY_GANG, Script
from game.storage.rosters import classic, road_rosters
from game.storage.rosters.gang_files import Gang as Gang
from game.storage.rosters.gang_files import saved_gangs
from game.storage.rosters.road_rosters import ROAD_WAR
from game.storage.rosters.roster_rules import RULE_SETS
from game.storage.typed.spelling import letters, names_a_file, recognise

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
    """By id: that of each group, and of each side that names a gang. Files are in `folder`. Raises BadInput."""

    def named(gang: str) -> Gang:
        return find_gang(str(folder / gang) if names_a_file(gang) else gang, script.rules)

    found = {side.id: named(side.gang) for side in script.sides if side.gang not in ("", ANY_GANG)}
    for group in script.groups:
        entries = [group.fighter] if group.fighter is not None else group.fighters
        house, place = group.house or _PLAIN_HOUSE, f"group {group.id}"
        found[group.id] = named(group.gang) if group.gang else classic.parse_group(entries, house, place)
    return found


def random_gang(rules: str, rng: Random, in_place_of: Gang) -> Gang:
    """Bikers take the place of bikers."""
    if rules == ROAD_WAR:
        return random_road_gangs(1, rng)[0]
    gang = random_gangs(1, rng)[0]
    return as_bikers(gang, rng) if isinstance(in_place_of, Roster) and in_place_of.house == BIKER else gang
