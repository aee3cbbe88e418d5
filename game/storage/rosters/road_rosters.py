"""Reads a Road War roster, as a person types it. docs/road-war.md describes the file.

The file counts seats, mounts and engines from 1, and a design counts them from 0.
"""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.space import Point
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME, LONGEST_GANG_NAME, MOST_KIT
from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.roster.gang import HOUSES, Recruit, Roster, gang_list, kit_items
from game.rules.roadwar.roster.veterans import veterans
from game.rules.roadwar.state import Role
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Damage, Fitting, Mount, RigDesign, Seat
from game.rules.roadwar.vehicles.legality import design_faults
from game.rules.roadwar.vehicles.state import new_rig
from game.storage.rosters.classic import GANGS, LONGEST_ABOUT, MOST_FIGHTERS, MOST_POINTS, THE_GANGS_OWN, colour_of
from game.storage.rosters.roster_rules import require_rules, rules_of
from game.storage.typed.fields import Faults, number_of, one_of
from game.storage.typed.tables import TypedTable
from game.storage.typed.toml import read_toml

ROAD_WAR = "roadwar"
ROAD_GANGS = GANGS / ROAD_WAR
MOST_RIGS = 12
MOST_MOUNTS = 16
MOST_UPGRADES = 40
_MOST_HISTORY = 200  # advances, injuries or damaged parts
_FARTHEST = 360  # inches or degrees
_GANG_KEYS = ("rules", "house", "colour", "about", "seasoned")
_FIGHTER_KEYS = ("kit", "skills", "experience", "advances", "injuries", "recruited_as")
_RIG_KEYS = ("drive", "seats", "mounts", "upgrades", "damage")
_MISPLACED = dict.fromkeys(_GANG_KEYS, THE_GANGS_OWN)


def is_road_roster(path: Path) -> bool:
    return rules_of(read_toml(path), str(path)) == ROAD_WAR


def load_road_roster(path: Path) -> Roster:
    """A legal gang. Raises BadInput for anything else."""
    roster = parse(read_toml(path), str(path), legal=True)
    if faults := [*roster.faults()]:
        raise BadInput(f"{path}: {' '.join(faults)}")
    return roster


@cache
def ready_made() -> dict[str, Roster]:
    """The game's own gangs, by file stem."""
    return {path.stem: load_road_roster(path) for path in sorted(ROAD_GANGS.glob("*.toml"))}


def parse(document: dict[str, Any], place: str, *, legal: bool = False) -> Roster:
    """With `legal`, a refusal also names what is illegal in those fighters and rigs that could be read."""
    require_rules(document, ROAD_WAR, place)
    faults = Faults()
    gang = TypedTable(document, ("name",), (*_GANG_KEYS, "fighters", "rigs"), place, faults)
    head = Roster(
        name=gang.name(LONGEST_GANG_NAME),
        house=gang.one_of("house", HOUSES, default=HOUSES[0]),
        about=gang.text("about", LONGEST_ABOUT),
        colour=gang.read("colour", "", lambda value, _: colour_of(value, place)),
        seasoned=gang.read("seasoned", False, _switch),
    )
    people = [
        TypedTable(entry, ("name", "role"), _FIGHTER_KEYS, at, Faults(), _MISPLACED)
        for entry, at in gang.entries("fighters", "fighter", MOST_FIGHTERS)
    ]
    machines = [
        TypedTable(entry, ("name", "hull"), _RIG_KEYS, at, Faults(), _MISPLACED)
        for entry, at in gang.entries("rigs", "rig", MOST_RIGS)
    ]
    fighters = tuple(_recruit(table, table.title(LONGEST_FIGHTER_NAME)) for table in people)
    rigs = tuple(_rig(table, [recruit.name for recruit in fighters]) for table in machines)
    if faults or any(table.faults for table in (*people, *machines)):
        parts: tuple[Recruit | RigDesign, ...] = (*fighters, *rigs)
        for table, part in zip((*people, *machines), parts, strict=True):
            faults += table.faults or (f"{place}: {fault}" for fault in _faults_of(part) if legal)
    faults.refuse()
    return replace(head, fighters=fighters, rigs=rigs)


def parse_group(entries: Sequence[object], house: str, place: str) -> Roster:
    """Fighters of a scenario's own, who need no names, no leader and no seats."""
    faults = Faults()
    tables = [TypedTable(entry, (), ("name", "role", *_FIGHTER_KEYS), place, faults) for entry in entries]
    fighters = tuple(_recruit(table, table.name(LONGEST_FIGHTER_NAME), "ganger") for table in tables)
    faults.refuse()
    faults += (fault for recruit in fighters for fault in replace(recruit, name=place).faults())
    faults.refuse()
    return Roster("", one_of(house, HOUSES, "house", place) if house else HOUSES[0], fighters=fighters)


def _faults_of(part: Recruit | RigDesign) -> list[str]:
    return part.faults() if isinstance(part, Recruit) else design_faults(part)


def _recruit(table: TypedTable, name: str, role: str = "") -> Recruit:
    return Recruit(
        name,
        cast(Role, table.one_of("role", gang_list().ranks, default=role)),
        table.ids("kit", kit_items(), "item", MOST_KIT),
        table.ids("skills", gang_list().skills, "skill", len(gang_list().skills)),
        table.whole("experience", 0, MOST_POINTS),
        table.ids("advances", veterans().advances, "advance", _MOST_HISTORY),
        table.ids("injuries", veterans().injuries, "injury", _MOST_HISTORY),
        cast(Role, table.one_of("recruited_as", gang_list().ranks, "role")) or None,
    )


def _rig(table: TypedTable, names: list[str]) -> RigDesign:
    faults, each = table.faults, "a list, with a table for each"
    design = RigDesign(
        table.title(LONGEST_FIGHTER_NAME),
        table.one_of("hull", catalogue.hulls()),
        table.one_of("drive", catalogue.drives(), default="wheels"),
        faults.sound(_mount, table.entries("mounts", "mount", MOST_MOUNTS, each)),
        faults.sound(_fitting, table.entries("upgrades", "upgrade", MOST_UPGRADES, 'a list such as ["comms"]')),
        faults.sound(
            partial(_seat, names), table.entries("seats", "seat", MOST_FIGHTERS, "a list of names, the driver's first")
        ),
    )
    damage = table.listed("damage", _MOST_HISTORY, each)
    if damage and not faults and design_faults(design):
        faults.append(f"{table.place}: {' '.join(design_faults(design))}")
    if faults:  # its parts are not known
        return design
    return replace(
        design, damage=faults.sound(_damage, ((entry, design, f"{table.place}: damage") for entry in damage))
    )


def _damage(entry: object, design: RigDesign, place: str) -> Damage:
    table = TypedTable(entry, ("part",), ("toughness", "wounds"), place, Faults())
    part = table.one_of("part", {part.id: part for part in new_rig("", "", design).components})
    return table.checked(Damage(part, *(table.whole(key, 0, MOST_POINTS) for key in ("toughness", "wounds"))))


def _seat(names: list[str], entry: object, place: str) -> Seat:
    table = TypedTable({"fighter": entry} if isinstance(entry, str) else entry, (), ("fighter", "at"), place, Faults())
    typed = table.text("fighter", LONGEST_FIGHTER_NAME)
    occupant = typed and table.faults.past("", one_of, typed, names, "fighter", place)
    return table.checked(Seat(occupant, table.read("at", None, _point)))


def _mount(entry: object, place: str) -> Mount:
    table = TypedTable(_typed(entry), ("type",), ("weapon", "seat", "at", "facing"), place, Faults())
    mount = Mount(
        table.one_of("type", {key: catalogue.upgrades()[key] for key in catalogue.mounts()}, "mount"),
        table.one_of("weapon", armoury().weapons),
        _ordinal(table, "seat"),
        table.read("at", None, _point),
        table.read("facing", 0.0, _number),
    )
    return table.checked(mount)


def _fitting(entry: object, place: str) -> Fitting:
    table = TypedTable(_typed(entry), ("type",), ("on", "seat", "side", "holds"), place, Faults())
    upgrade = table.one_of("type", catalogue.upgrades(), "upgrade")
    if upgrade in catalogue.mounts():
        table.faults.append(f'{place}: "{upgrade}" belongs with the mounts, not the upgrades.')
    side = cast(catalogue.Side, table.one_of("side", catalogue.BEARINGS)) or None
    held = table.ids("holds", armoury().weapons, "weapon", MOST_KIT)
    return table.checked(Fitting(upgrade, _ordinal(table, "on"), _ordinal(table, "seat"), side, held))


def _typed(entry: object) -> object:
    """A bare name stands for a table with nothing but its type."""
    return {"type": entry} if isinstance(entry, str) else entry


def _ordinal(table: TypedTable, key: str) -> int:
    return table.whole(key, 1, MOST_FIGHTERS, default=1) - 1


def _switch(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise BadInput(f"{place} must be true or false, without quotes.")
    return value


def _number(value: object, place: str) -> float:
    return number_of(value, place, _FARTHEST)


def _point(value: object, place: str) -> Point:
    if not isinstance(value, list) or len(value) != 2:
        raise BadInput(f"{place} must be the inches ahead and to the right, such as [0.5, -1].")
    return _number(value[0], place), _number(value[1], place)
