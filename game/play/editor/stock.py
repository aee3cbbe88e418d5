"""What each rule set has for a scenario to be made from, by id, with names."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from game.core.views import Look
from game.gangs.finding import offered, ready_made, rig_designs
from game.rules.classic.roster import armoury as classic
from game.rules.classic.roster.gang_list import gang_list, house_name
from game.rules.roadwar.roster import armoury as road
from game.scenarios.classic.spare_vehicles import spares
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import GroupEntry, Script
from game.scenarios.script.settings import settled

CLASSIC = "classic"
RULES = {CLASSIC: "Classic", "roadwar": "Road War"}
USUAL_GANGS = {CLASSIC: ("bilge-dogs", "furnace-kings"), "roadwar": ("dune-whalers", "gallows-swing")}
_OTHER_HOUSES = ("pdf", "cultist", "prisoner")
_ROAD_ROLES = ("leader", "champion", "ganger", "juve")
_MOST_SHOWN = 60


@cache
def gangs(rules: str) -> dict[str, str]:
    """Call `gangs.cache_clear` when the player may have made another."""
    return {id: gang.name for id, gang in offered(rules).items()}


def roles(rules: str) -> dict[str, str]:
    listed = (*gang_list().roles, *gang_list().hired_roles) if rules == CLASSIC else _ROAD_ROLES
    return {role: role.replace("-", " ").capitalize() for role in listed}


def houses(rules: str) -> dict[str, str]:
    if rules == CLASSIC:
        return {house: house_name(house) for house in (*gang_list().houses, *_OTHER_HOUSES)}
    return {gang.house: house_name(gang.house) for gang in ready_made(rules).values()}


@cache
def kit(rules: str) -> dict[str, dict[str, str]]:
    """By shelf, each in the order of its names."""
    armoury = classic.armoury() if rules == CLASSIC else road.armoury()
    gear = {id: each for id, each in armoury.gear.items() if not getattr(each, "stashed", False)}
    weapons = {id: each for id, each in armoury.weapons.items() if each.kind != "vehicle"}
    shelves: dict[str, Mapping[str, Any]] = {"Weapons": weapons, "Armour and gear": {**armoury.armour, **gear}}
    return {
        shelf: dict(sorted(((id, item.name) for id, item in items.items()), key=lambda pair: pair[1]))
        for shelf, items in shelves.items()
    }


def designs(rules: str) -> dict[str, str]:
    return {id: each.name for id, each in (spares() if rules == CLASSIC else rig_designs()).items()}


def usual_design(rules: str) -> str:
    return next(each for each in ("chimera", "buggy", *designs(rules)) if each in designs(rules))


def kinds_in(group: GroupEntry) -> tuple[dict[str, Any], ...]:
    return (group.fighter,) if group.fighter is not None else group.fighters


def size_of(script: Script, group: GroupEntry) -> int:
    """The most that it has with the usual settings."""
    if group.count is None:
        roster = ready_made(script.rules).get(group.gang)
        return len(roster.fighters if roster else kinds_in(group)) or len(group.at)
    with suppress(ValueError, KeyError):
        usual = settled(group, {key: each.default for key, each in script.settings.items()})
        return max(0, min(_MOST_SHOWN, count_of(usual.count or 0).most))
    return len(group.at)


def look_of(script: Script, group: GroupEntry, number: int) -> Look:
    kinds = kinds_in(group) or ({},)
    kind, weapons = kinds[number % len(kinds)], kit(script.rules)["Weapons"]
    weapon = next((item for item in kind.get("kit", ()) if item in weapons), "knife")
    return Look(str(kind.get("role", "ganger")), group.house or "orlock", weapon, variant=number)
