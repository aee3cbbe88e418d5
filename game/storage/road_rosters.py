"""Reads a Road War roster, as a person types it. docs/road-war.md describes the file.

The file counts seats, mounts and engines from 1, and a design counts them from 0.
"""

from functools import cache
from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.space import Point
from game.rules.roadwar.armoury import armoury
from game.rules.roadwar.roster import HOUSES, Recruit, Roster, gang_list, kit_items
from game.rules.roadwar.state import Role
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Damage, Fitting, Mount, RigDesign, Seat
from game.rules.roadwar.vehicles.state import new_rig
from game.rules.roadwar.veterans import veterans
from game.storage.rosters import (
    GANGS,
    LONGEST_ABOUT,
    LONGEST_FIGHTER_NAME,
    LONGEST_GANG_NAME,
    MOST_FIGHTERS,
    MOST_KIT,
    MOST_POINTS,
    colour_of,
)
from game.storage.typed_fields import keyed, list_of, name_of, one_of, require_rules, rules_of, text_of, whole_of
from game.storage.typed_toml import read_toml

ROAD_WAR = "roadwar"
ROAD_GANGS = GANGS / ROAD_WAR
MOST_RIGS = 12
MOST_MOUNTS = 16
MOST_UPGRADES = 40
_MOST_HISTORY = 200  # advances, injuries or damaged parts
_FARTHEST = 360  # inches or degrees


def is_road_roster(path: Path) -> bool:
    return rules_of(read_toml(path), str(path)) == ROAD_WAR


def load_road_roster(path: Path) -> Roster:
    """A legal gang. Raises BadInput for anything else."""
    roster = parse(read_toml(path), str(path))
    if faults := [*roster.faults()]:
        raise BadInput(f"{path}: {' '.join(faults)}")
    return roster


@cache
def ready_made() -> dict[str, Roster]:
    """The game's own gangs, by file stem."""
    return {path.stem: load_road_roster(path) for path in sorted(ROAD_GANGS.glob("*.toml"))}


def parse(document: dict[str, Any], place: str) -> Roster:
    require_rules(document, ROAD_WAR, place)
    gang = keyed(document, ("rules", "name"), ("house", "colour", "about", "seasoned", "fighters", "rigs"), place)
    entries = list_of(gang.get("fighters", []), MOST_FIGHTERS, f"{place}: fighters", "a [[fighters]] table for each")
    rigs = list_of(gang.get("rigs", []), MOST_RIGS, f"{place}: rigs", "a [[rigs]] table for each")
    fighters = tuple(_recruit(entry, f"{place}: fighter {n}") for n, entry in enumerate(entries, 1))
    names = [recruit.name for recruit in fighters]
    return Roster(
        name=name_of(gang["name"], LONGEST_GANG_NAME, place),
        house=one_of(gang.get("house", HOUSES[0]), HOUSES, "house", place),
        about=text_of(gang.get("about", ""), LONGEST_ABOUT, f"{place}: about"),
        fighters=fighters,
        rigs=tuple(_rig(entry, names, f"{place}: rig {n}") for n, entry in enumerate(rigs, 1)),
        colour=colour_of(gang.get("colour", ""), place),
        seasoned=_switch(gang.get("seasoned", False), f"{place}: seasoned"),
    )


def _recruit(entry: object, place: str) -> Recruit:
    fields = keyed(
        entry, ("name", "role"), ("kit", "skills", "experience", "advances", "injuries", "recruited_as"), place
    )
    name = name_of(fields["name"], LONGEST_FIGHTER_NAME, place)
    place = f"{place} ({name})"
    kit = list_of(fields.get("kit", []), MOST_KIT, f"{place}: kit", 'a list such as ["autogun", "axe"]')
    known = gang_list().skills
    skills = list_of(fields.get("skills", []), len(known), f"{place}: skills", 'a list such as ["mechanic"]')
    advances = list_of(fields.get("advances", []), _MOST_HISTORY, f"{place}: advances", 'a list such as ["bs"]')
    injuries = list_of(fields.get("injuries", []), _MOST_HISTORY, f"{place}: injuries", 'a list such as ["hobbled"]')
    return Recruit(
        name,
        cast(Role, one_of(fields["role"], gang_list().ranks, "role", place)),
        tuple(one_of(item, kit_items(), "item", place) for item in kit),
        tuple(one_of(skill, known, "skill", place) for skill in skills),
        _count(fields.get("experience", 0), f"{place}: experience"),
        tuple(one_of(advance, veterans().advances, "advance", place) for advance in advances),
        tuple(one_of(injury, veterans().injuries, "injury", place) for injury in injuries),
        cast(Role, one_of(fields["recruited_as"], gang_list().ranks, "role", place))
        if "recruited_as" in fields
        else None,
    )


def _rig(entry: object, names: list[str], place: str) -> RigDesign:
    fields = keyed(entry, ("name", "hull"), ("drive", "seats", "mounts", "upgrades", "damage"), place)
    name = name_of(fields["name"], LONGEST_FIGHTER_NAME, place)
    place = f"{place} ({name})"
    seats = list_of(fields.get("seats", []), MOST_FIGHTERS, f"{place}: seats", "a list of names, the driver's first")
    mounts = list_of(fields.get("mounts", []), MOST_MOUNTS, f"{place}: mounts", "a list, with a table for each")
    upgrades = list_of(fields.get("upgrades", []), MOST_UPGRADES, f"{place}: upgrades", 'a list such as ["comms"]')
    damage = list_of(fields.get("damage", []), _MOST_HISTORY, f"{place}: damage", "a list, with a table for each")
    design = RigDesign(
        name,
        one_of(fields["hull"], catalogue.hulls(), "hull", place),
        one_of(fields.get("drive", "wheels"), catalogue.drives(), "drive", place),
        tuple(_mount(each, f"{place}: mount {n}") for n, each in enumerate(mounts, 1)),
        tuple(_fitting(each, f"{place}: upgrade {n}") for n, each in enumerate(upgrades, 1)),
        tuple(_seat(each, names, f"{place}: seat {n}") for n, each in enumerate(seats, 1)),
    )
    if damage and (faults := design.faults()):
        raise BadInput(f"{place}: {' '.join(faults)}")
    return replace(design, damage=tuple(_damage(each, design, f"{place}: damage") for each in damage))


def _damage(entry: object, design: RigDesign, place: str) -> Damage:
    fields = keyed(entry, ("part",), ("toughness", "wounds"), place)
    part = one_of(fields["part"], [part.id for part in new_rig("", "", design).components], "part", place)
    return Damage(part, *(_count(fields.get(key, 0), f"{place}: {key}") for key in ("toughness", "wounds")))


def _seat(entry: object, names: list[str], place: str) -> Seat:
    fields = keyed({"fighter": entry} if isinstance(entry, str) else entry, (), ("fighter", "at"), place)
    typed = text_of(fields.get("fighter", ""), LONGEST_FIGHTER_NAME, f"{place}: fighter")
    occupant = typed if typed in ("", *names) else one_of(typed, names, "fighter", place)
    return Seat(occupant, _point(fields.get("at"), place))


def _mount(entry: object, place: str) -> Mount:
    fields = keyed(_typed(entry), ("type",), ("weapon", "seat", "at", "facing"), place)
    return Mount(
        one_of(fields["type"], catalogue.mounts(), "mount", place),
        one_of(fields["weapon"], armoury().weapons, "weapon", place) if "weapon" in fields else "",
        _ordinal(fields.get("seat", 1), f"{place}: seat"),
        _point(fields.get("at"), place),
        _number(fields.get("facing", 0), f"{place}: facing"),
    )


def _fitting(entry: object, place: str) -> Fitting:
    fields = keyed(_typed(entry), ("type",), ("on", "seat", "side", "holds"), place)
    upgrade = one_of(fields["type"], catalogue.upgrades(), "upgrade", place)
    if upgrade in catalogue.mounts():
        raise BadInput(f'{place}: "{upgrade}" belongs with the mounts, not the upgrades.')
    held = list_of(fields.get("holds", []), MOST_KIT, f"{place}: holds", 'a list such as ["frag-mines"]')
    side = one_of(fields["side"], catalogue.BEARINGS, "side", place) if "side" in fields else None
    return Fitting(
        upgrade,
        _ordinal(fields.get("on", 1), f"{place}: on"),
        _ordinal(fields.get("seat", 1), f"{place}: seat"),
        cast(catalogue.Side | None, side),
        tuple(one_of(each, armoury().weapons, "weapon", place) for each in held),
    )


def _typed(entry: object) -> object:
    """A bare name stands for a table with nothing but its type."""
    return {"type": entry} if isinstance(entry, str) else entry


def _ordinal(value: object, place: str) -> int:
    return whole_of(value, 1, MOST_FIGHTERS, place) - 1


def _count(value: object, place: str) -> int:
    return whole_of(value, 0, MOST_POINTS, place)


def _switch(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise BadInput(f"{place} must be true or false, without quotes.")
    return value


def _number(value: object, place: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= _FARTHEST:
        raise BadInput(f"{place} must be a number from -{_FARTHEST} to {_FARTHEST}, without quotes.")
    return float(value)


def _point(value: object, place: str) -> Point | None:
    if value is None:
        return None
    if not isinstance(value, list) or len(value) != 2:
        raise BadInput(f"{place}: at must be the inches ahead and to the right, such as [0.5, -1].")
    return _number(value[0], f"{place}: at"), _number(value[1], f"{place}: at")
