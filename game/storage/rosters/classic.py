"""Reads a gang's roster as a person types it. docs/rosters.md describes the file."""

import re
from collections.abc import Collection, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, cast, get_args

from msgspec.structs import replace

from game.campaign.classic.tables import ANY_TERRITORY, underhive
from game.campaign.dice import TerritoryRow
from game.core.errors import BadInput
from game.folders import ASSETS
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import Recruit, Roster, gang_list
from game.rules.classic.roster.gang_list import ARBITRATOR, OUTSIDERS
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.profile import Profile
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.state import Size
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.vehicles.bikes.spec import BIKER, MOUNTS, BikeSpec, Gun
from game.rules.common.colours import GANG_COLOURS
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME, LONGEST_GANG_NAME, MOST_KIT
from game.storage.rosters.roster_rules import require_rules
from game.storage.typed.fields import Faults, name_of, one_of, text_of
from game.storage.typed.spelling import quoted, stem
from game.storage.typed.tables import TypedTable
from game.storage.typed.toml import read_toml

GANGS = ASSETS / "data/gangs"
MOST_FIGHTERS = 30
MOST_SCARS = 60  # injuries, hatreds or faults
MOST_POINTS = 9_999  # of experience, or credits of a fee
LONGEST_ABOUT = 500
STATS = range(1, 11)
_GANG_KEYS = ("about", "rules", "colour", "territories")
_FIGHTER_KEYS = (
    *("kit", "profile", "size", "skills", "bike", "partner", "rides-with"),
    *("experience", "injuries", "hates", "recruited-as", "fee", "no-loss"),
)
MOUNT_KEYS = {f"{SIDE_CAR}-" * in_car + mount: (mount, in_car) for in_car in (False, True) for mount in MOUNTS}
THE_GANGS_OWN = "is the gang's, and belongs above the fighters"
_NOT_A_FIGHTERS = dict.fromkeys(("house", *_GANG_KEYS), THE_GANGS_OWN) | {
    stat: f"belongs in the profile, as in profile = {{ {stat} = 4 }}" for stat in Profile.__struct_fields__
}


def load_roster(path: Path) -> Roster:
    """A legal gang. Raises BadInput for anything else."""
    roster = parse(read_toml(path), str(path), legal=True)
    if faults := list(roster.faults()):
        raise BadInput(f"{path}: {'; '.join(faults)}.")
    return roster


def parse(document: dict[str, Any], place: str, *, legal: bool = False) -> Roster:
    """A gang that may be illegal, but names nothing unknown.

    With `legal`, a refusal also names what is illegal in those fighters who could be read.
    """
    require_rules(document, "classic", place)
    faults = Faults()
    gang = TypedTable(document, ("name", "house", "fighters"), _GANG_KEYS, place, faults)
    name, house = gang.name(LONGEST_GANG_NAME), gang.one_of("house", gang_list().all_houses)
    about, colour = gang.text("about", LONGEST_ABOUT), gang.read("colour", "", lambda value, _: colour_of(value, place))
    territories = gang.ids("territories", _territories(), "territory", MOST_SCARS)
    tables = [
        TypedTable(entry, ("name", "role"), _FIGHTER_KEYS, at, Faults(), _NOT_A_FIGHTERS)
        for entry, at in gang.entries("fighters", "fighter", MOST_FIGHTERS)
    ]
    names = [table.title(LONGEST_FIGHTER_NAME) for table in tables]
    fighters = tuple(_recruit(table, called, house, names) for table, called in zip(tables, names, strict=True))
    if faults or any(table.faults for table in tables):
        for table, recruit in zip(tables, fighters, strict=True):
            faults += table.faults or (f"{table.place}: {fault}." for fault in recruit.faults() if legal)
    faults.refuse()
    return Roster(name, house, fighters, about, colour, territories)


def parse_group(entries: Sequence[object], house: str, place: str) -> Roster:
    """Fighters of a scenario's own, who need no names and obey no gang list."""
    faults = Faults()
    keys = ("name", "role", *_FIGHTER_KEYS)
    tables = [TypedTable(entry, (), keys, place, faults, _NOT_A_FIGHTERS) for entry in entries]
    names = [table.name(LONGEST_FIGHTER_NAME) for table in tables]
    fighters = tuple(_recruit(table, called, "", names) for table, called in zip(tables, names, strict=True))
    unloaded = (weapon for recruit in fighters for weapon in recruit.weapons if not weapon.modes)
    faults += (f"{place}: the {weapon.id} has no ammunition." for weapon in unloaded)
    faults.refuse()
    return Roster("", house, fighters)


def _territories() -> dict[str, TerritoryRow]:
    """All but the one that stands for a choice of any other."""
    rows = (*underhive().territories, *underhive().biker_territories, underhive().toll_bridge)
    return {row.id: row for row in rows if row.id != ANY_TERRITORY}


@cache
def ready_made() -> dict[str, Roster]:
    """The game's own gangs, by file stem. Those for the quick game start with `quick-`, and come last."""
    gangs = {path.stem: load_roster(path) for path in GANGS.glob("*.toml")}
    order = {key: (is_quick(key), gang.house in OUTSIDERS, gang.house == BIKER, key) for key, gang in gangs.items()}
    return {key: gangs[key] for key in sorted(gangs, key=order.__getitem__)}


def is_quick(gang: str) -> bool:
    return gang.startswith("quick-")


def _recruit(table: TypedTable, name: str, house: str, names: list[str]) -> Recruit:
    fee = table.whole("fee", 0, MOST_POINTS)
    roles = gang_list().all_roles if fee or not house else gang_list().roles_of(house) | gang_list().hired_roles
    role = table.read("role", "ganger", lambda value, _: _role(value, roles, "" if fee else house, table.place))
    hates = table.listed("hates", MOST_SCARS, 'a list such as ["house:orlock"]')
    return Recruit(
        name=name,
        role=role,
        kit=table.ids("kit", armoury().items, "item", MOST_KIT),
        profile=_profile(table, role) if "profile" in table else None,
        size=cast(Size, table.one_of("size", get_args(Size), default="normal")),
        skills=table.ids("skills", skill_list().skills, "skill", MOST_SCARS),
        bike=table.read("bike", None, _bike),
        partner=table.read("partner", None, partial(_comrade, names)),
        rides_with=table.read("rides-with", None, partial(_comrade, names)),
        experience=table.whole("experience", 0, MOST_POINTS),
        injuries=table.ids("injuries", injury_list().injuries, "injury", MOST_SCARS),
        hates=table.faults.sound(_hatred, ((each, f"{table.place}: hates") for each in hates)),
        recruited_as=table.read("recruited-as", "", lambda value, _: _role(value, roles, house, table.place)),
        fee=fee,
        no_loss=table.ids("no-loss", injury_list().injuries, "injury", MOST_SCARS) if "no-loss" in table else None,
    )


def _role(value: object, roles: Collection[str], house: str, place: str) -> str:
    """In a gang of Squats, `leader` will do for `squat-leader`."""
    in_full = next((role for role in roles if stem(role) == stem(f"{house}{value}")), None)
    return in_full or one_of(value, roles, "role", place)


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


def _bike(entry: object, place: str) -> BikeSpec:
    table = TypedTable(entry, ("type",), ("customisations", "faults", *MOUNT_KEYS), place, Faults())
    customisations = table.ids("customisations", fittings(), "customisation", MOST_KIT)
    if mount := next((each for each in customisations if each in MOUNTS), None):
        table.faults.append(f'{place}: a mount is a key that names its weapon, such as {mount} = "autogun".')
    guns = [Gun(table.one_of(key, armoury().weapons, "weapon"), *MOUNT_KEYS[key]) for key in MOUNT_KEYS if key in table]
    faults, kind = table.ids("faults", injury_list().bike_faults, "fault", MOST_SCARS), table.one_of("type", machines())
    return table.checked(BikeSpec(kind, customisations, tuple(guns), faults))


def _comrade(names: list[str], value: object, place: str) -> int:
    """The place in the roster of the fighter who is named."""
    name = one_of(value, names, "fighter", place)
    if names.count(name) > 1:
        raise BadInput(f"{place}: more than one fighter is called {quoted(name)}.")
    return names.index(name)


def _profile(fighter: TypedTable, role: str) -> Profile:
    stats = TypedTable(
        fighter.values["profile"], (), Profile.__struct_fields__, f"{fighter.place}: profile", fighter.faults
    )
    return replace(
        gang_list().role(role).profile, **{stat: stats.whole(stat, STATS[0], STATS[-1]) for stat in stats.values}
    )
