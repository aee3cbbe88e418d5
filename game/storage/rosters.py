"""Reads a gang's roster, as a person types it. docs/rosters.md describes the file."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, cast, get_args

from msgspec.structs import replace

from game.core.errors import BadInput
from game.folders import ASSETS
from game.rules.classic.armoury import armoury
from game.rules.classic.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.bikes.papers import BIKER, MOUNTS, SKILLS, Gun, Papers
from game.rules.classic.roster import Recruit, Roster, gang_list
from game.rules.classic.state import Profile, Size
from game.storage.files import read_bytes
from game.storage.spelling import letters, quoted
from game.storage.typed_fields import keyed, list_of, name_of, one_of, require_rules, text_of

GANGS = ASSETS / "data/gangs"
LARGEST_FILE = 65_536
MOST_FIGHTERS = 30
MOST_KIT = 12
LONGEST_GANG_NAME = 40
LONGEST_FIGHTER_NAME = 30
LONGEST_ABOUT = 500
STATS = range(1, 11)
_FIGHTER_KEYS = ("kit", "profile", "size", "skills", "bike", "partner", "rides-with")


def load_roster(path: Path) -> Roster:
    """A legal gang. Raises BadInput for anything else."""
    place = str(path)
    document = read_toml(path)
    require_rules(document, "classic", place)
    gang = keyed(document, ("name", "house", "fighters"), ("about", "rules"), place)
    entries = list_of(gang["fighters"], MOST_FIGHTERS, f"{place}: fighters", "a [[fighters]] table for each")
    house = one_of(gang["house"], (*gang_list().houses, BIKER), "house", place)
    places = [f"{place}: fighter {number}" for number in range(1, len(entries) + 1)]
    tables = [keyed(each, ("name", "role"), _FIGHTER_KEYS, at) for each, at in zip(entries, places, strict=True)]
    names = [name_of(each["name"], LONGEST_FIGHTER_NAME, at) for each, at in zip(tables, places, strict=True)]
    roster = Roster(
        name=name_of(gang["name"], LONGEST_GANG_NAME, place),
        house=house,
        fighters=tuple(_recruit(each, house, names, at) for each, at in zip(tables, places, strict=True)),
        about=text_of(gang.get("about", ""), LONGEST_ABOUT, f"{place}: about"),
    )
    if faults := list(roster.faults()):
        raise BadInput(f"{place}: {'; '.join(faults)}.")
    return roster


@cache
def ready_made() -> dict[str, Roster]:
    """The game's own gangs, by file stem. Those for the quick game start with `quick-`, and come last."""
    gangs = {path.stem: load_roster(path) for path in GANGS.glob("*.toml")}
    return {key: gangs[key] for key in sorted(gangs, key=lambda key: (is_quick(key), gangs[key].house == BIKER, key))}


def is_quick(gang: str) -> bool:
    return gang.startswith("quick-")


def read_toml(path: Path) -> dict[str, Any]:
    data = read_bytes(path, LARGEST_FILE)
    try:
        # Text pasted from a web page has no-break spaces, which TOML refuses and nobody can see.
        return tomllib.loads(data.decode("utf-8-sig").replace("\N{NO-BREAK SPACE}", " "))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8 text. Save the file as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is not valid TOML: {error}.") from error


def _recruit(fields: dict[str, Any], house: str, names: list[str], place: str) -> Recruit:
    name = name_of(fields["name"], LONGEST_FIGHTER_NAME, place)
    place = f"{place} ({name})"
    role = one_of(fields["role"], gang_list().roles_of(house), "role", place)
    kit = list_of(fields.get("kit", []), MOST_KIT, f"{place}: kit", 'a list such as ["lasgun", "sword"]')
    skills = list_of(fields.get("skills", []), len(SKILLS), f"{place}: skills", 'a list such as ["jink"]')
    return Recruit(
        name=name,
        role=role,
        kit=tuple(one_of(item, armoury().items, "item", place) for item in kit),
        profile=_profile(fields["profile"], role, f"{place}: profile") if "profile" in fields else None,
        size=cast(Size, one_of(fields.get("size", "normal"), get_args(Size), "size", place)),
        skills=tuple(one_of(skill, SKILLS, "skill", place) for skill in skills),
        bike=_bike(fields["bike"], f"{place}: bike") if "bike" in fields else None,
        partner=_comrade(fields.get("partner"), names, f"{place}: partner"),
        rides_with=_comrade(fields.get("rides-with"), names, f"{place}: rides-with"),
    )


def _bike(entry: object, place: str) -> Papers:
    mounts = {f"{SIDE_CAR}-" * in_car + mount: (mount, in_car) for in_car in (False, True) for mount in MOUNTS}
    fields = keyed(entry, ("type",), ("customisations", *mounts), place)
    listed = list_of(
        fields.get("customisations", []), MOST_KIT, f"{place}: customisations", 'a list such as ["spikes"]'
    )
    customisations = tuple(one_of(each, fittings(), "customisation", place) for each in listed)
    if mount := next((each for each in customisations if each in MOUNTS), None):
        raise BadInput(f'{place}: a mount is a key that names its weapon, such as {mount} = "autogun".')
    guns = (
        Gun(one_of(fields[key], armoury().weapons, "weapon", place), *mounts[key]) for key in mounts if key in fields
    )
    return Papers(one_of(fields["type"], machines(), "type", place), customisations, tuple(guns))


def _comrade(value: object, names: list[str], place: str) -> int | None:
    """The place in the roster of the fighter who is named."""
    if value is None:
        return None
    name = value if isinstance(value, str) and value in names else one_of(value, names, "fighter", place)
    alike = [each for each in names if (each == name if value == name else letters(each) == letters(name))]
    if len(alike) > 1:
        raise BadInput(f"{place}: more than one fighter is called {quoted(name)}.")
    return names.index(name)


def _profile(entry: object, role: str, place: str) -> Profile:
    stats = keyed(entry, (), Profile.__struct_fields__, place)
    for stat, value in stats.items():
        if type(value) is not int or value not in STATS:
            raise BadInput(f"{place}: {stat} must be a whole number from {STATS[0]} to {STATS[-1]}, without quotes.")
    return replace(gang_list().role(role).profile, **stats)
