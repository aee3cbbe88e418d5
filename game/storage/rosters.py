"""Reads a gang's roster as a person types it. docs/rosters.md describes the file."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any, cast, get_args

from msgspec.structs import replace

from game.core.errors import BadInput
from game.folders import ASSETS
from game.rules.classic.armoury import armoury
from game.rules.classic.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.bikes.papers import BIKER, MOUNTS, Gun, Papers
from game.rules.classic.gang_list import ARBITRATOR
from game.rules.classic.injury_list import injury_list
from game.rules.classic.roster import Recruit, Roster, gang_list
from game.rules.classic.skill_list import skill_list
from game.rules.classic.state import Profile, Size
from game.rules.livery import GANG_COLOURS
from game.storage.spelling import letters, quoted
from game.storage.typed_fields import keyed, list_of, name_of, one_of, require_rules, text_of, whole_of
from game.storage.typed_toml import read_toml

GANGS = ASSETS / "data/gangs"
MOST_FIGHTERS = 30
MOST_KIT = 20
MOST_SCARS = 60  # injuries, hatreds or faults
MOST_POINTS = 9_999  # of experience, or credits of a fee
LONGEST_GANG_NAME = 40
LONGEST_FIGHTER_NAME = 30
LONGEST_ABOUT = 500
STATS = range(1, 11)
_FIGHTER_KEYS = (
    *("kit", "profile", "size", "skills", "bike", "partner", "rides-with"),
    *("experience", "injuries", "hates", "recruited-as", "fee"),
)
MOUNT_KEYS = {f"{SIDE_CAR}-" * in_car + mount: (mount, in_car) for in_car in (False, True) for mount in MOUNTS}


def load_roster(path: Path) -> Roster:
    """A legal gang. Raises BadInput for anything else."""
    roster = parse(read_toml(path), str(path))
    if faults := list(roster.faults()):
        raise BadInput(f"{path}: {'; '.join(faults)}.")
    return roster


def parse(document: dict[str, Any], place: str) -> Roster:
    """A gang that may be illegal, but names nothing unknown."""
    require_rules(document, "classic", place)
    gang = keyed(document, ("name", "house", "fighters"), ("about", "rules", "colour", "territories"), place)
    entries = list_of(gang["fighters"], MOST_FIGHTERS, f"{place}: fighters", "a [[fighters]] table for each")
    house = one_of(gang["house"], gang_list().all_houses, "house", place)
    places = [f"{place}: fighter {number}" for number in range(1, len(entries) + 1)]
    tables = [keyed(each, ("name", "role"), _FIGHTER_KEYS, at) for each, at in zip(entries, places, strict=True)]
    names = [name_of(each["name"], LONGEST_FIGHTER_NAME, at) for each, at in zip(tables, places, strict=True)]
    return Roster(
        name=name_of(gang["name"], LONGEST_GANG_NAME, place),
        house=house,
        fighters=tuple(_recruit(each, house, names, at) for each, at in zip(tables, places, strict=True)),
        about=text_of(gang.get("about", ""), LONGEST_ABOUT, f"{place}: about"),
        colour=colour_of(gang.get("colour", ""), place),
        territories=_ids(gang, "territories", gang_list().territories, "battle territory", place),
    )


@cache
def ready_made() -> dict[str, Roster]:
    """The game's own gangs, by file stem. Those for the quick game start with `quick-`, and come last."""
    gangs = {path.stem: load_roster(path) for path in GANGS.glob("*.toml")}
    return {key: gangs[key] for key in sorted(gangs, key=lambda key: (is_quick(key), gangs[key].house == BIKER, key))}


def is_quick(gang: str) -> bool:
    return gang.startswith("quick-")


def _recruit(fields: dict[str, Any], house: str, names: list[str], place: str) -> Recruit:
    name = name_of(fields["name"], LONGEST_FIGHTER_NAME, place)
    place = f"{place} ({name})"
    fee = whole_of(fields.get("fee", 0), 0, MOST_POINTS, f"{place}: fee")
    roles = gang_list().all_roles if fee else gang_list().roles_of(house) | gang_list().hired_roles
    role = _role(fields["role"], roles, "" if fee else house, place)
    kit = list_of(fields.get("kit", []), MOST_KIT, f"{place}: kit", 'a list such as ["lasgun", "sword"]')
    hates = list_of(fields.get("hates", []), MOST_SCARS, f"{place}: hates", 'a list such as ["house:orlock"]')
    return Recruit(
        name=name,
        role=role,
        kit=tuple(one_of(item, armoury().items, "item", place) for item in kit),
        profile=_profile(fields["profile"], role, f"{place}: profile") if "profile" in fields else None,
        size=cast(Size, one_of(fields.get("size", "normal"), get_args(Size), "size", place)),
        skills=_ids(fields, "skills", skill_list().skills, "skill", place),
        bike=_bike(fields["bike"], f"{place}: bike") if "bike" in fields else None,
        partner=_comrade(fields.get("partner"), names, f"{place}: partner"),
        rides_with=_comrade(fields.get("rides-with"), names, f"{place}: rides-with"),
        experience=whole_of(fields.get("experience", 0), 0, MOST_POINTS, f"{place}: experience"),
        injuries=_ids(fields, "injuries", injury_list().injuries, "injury", place),
        hates=tuple(_hatred(each, f"{place}: hates") for each in hates),
        recruited_as=_role(fields["recruited-as"], roles, house, place) if "recruited-as" in fields else "",
        fee=fee,
    )


def _role(value: object, roles: Collection[str], house: str, place: str) -> str:
    """In a gang of Squats, `leader` will do for `squat-leader`."""
    in_full = next((role for role in roles if letters(role) == letters(f"{house}{value}")), None)
    return in_full or one_of(value, roles, "role", place)


def _ids(fields: dict[str, Any], key: str, known: Collection[str], what: str, place: str) -> tuple[str, ...]:
    listed = list_of(fields.get(key, []), MOST_SCARS, f"{place}: {key}", f'a list such as ["{next(iter(known))}"]')
    return tuple(one_of(each, known, what, place) for each in listed)


def colour_of(value: object, place: str) -> str:
    typed = text_of(value, LONGEST_GANG_NAME, f"{place}: colour").lower()
    if not typed or re.fullmatch(r"#[0-9a-f]{6}", typed):
        return typed
    if typed.startswith("#"):
        raise BadInput(f'{place}: colour must have six hexadecimal digits, such as "#c04020".')
    return f"#{bytes(GANG_COLOURS[one_of(typed, GANG_COLOURS, 'colour', place)]).hex()}"


def _hatred(value: object, place: str) -> str:
    kind, _, whom = text_of(value, LONGEST_ABOUT, place).partition(":")
    if not whom.strip():
        raise BadInput(f'{place}: each is "fighter:NAME", "gang:NAME" or "house:HOUSE".')
    kind = one_of(kind, ("fighter", "gang", "house"), "kind of enemy", place)
    if kind == "house":
        return f"house:{one_of(whom, (*gang_list().all_houses, ARBITRATOR), 'house', place)}"
    return f"{kind}:{name_of(whom, LONGEST_GANG_NAME, place)}"


def _bike(entry: object, place: str) -> Papers:
    fields = keyed(entry, ("type",), ("customisations", "faults", *MOUNT_KEYS), place)
    listed = list_of(
        fields.get("customisations", []), MOST_KIT, f"{place}: customisations", 'a list such as ["spikes"]'
    )
    customisations = tuple(one_of(each, fittings(), "customisation", place) for each in listed)
    if mount := next((each for each in customisations if each in MOUNTS), None):
        raise BadInput(f'{place}: a mount is a key that names its weapon, such as {mount} = "autogun".')
    guns = (
        Gun(one_of(fields[key], armoury().weapons, "weapon", place), *MOUNT_KEYS[key])
        for key in MOUNT_KEYS
        if key in fields
    )
    faults = _ids(fields, "faults", injury_list().bike_faults, "fault", place)
    return Papers(one_of(fields["type"], machines(), "type", place), customisations, tuple(guns), faults)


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
    given = {stat: whole_of(value, STATS[0], STATS[-1], f"{place}: {stat}") for stat, value in stats.items()}
    return replace(gang_list().role(role).profile, **given)
