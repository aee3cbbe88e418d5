"""A battle as it stands, as the start of a scenario: who is where, with what. Wounds and progress are left behind."""

from collections import defaultdict
from typing import Any

from msgspec.structs import asdict, replace

from game import folders
from game.gangs.finding import rig_designs
from game.play.editor import starting, stock
from game.play.editor.parts import appended, find, free_id, repointed, with_entry, without
from game.play.editor.posts import spot_of
from game.play.editor.work import Work
from game.rules.classic.roster.gang import FREE_WEAPON
from game.rules.classic.roster.gang_list import gang_list
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar import state as road
from game.rules.roadwar.roster import gang as road_gang
from game.rules.roadwar.roster.armoury import armoury as road_armoury
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.script.format import Force, GroupEntry, Script, VehicleEntry
from game.table.plan import plan_of

_NEED_A_GANG = ("arbitrators", "captive", "stashed-bike")


def work_from(battle: Battle) -> Work:
    """Raises BadInput if its map has gone."""
    plot, table = Plot.of(battle), battle.table
    kept = tuple(name for name in plot.script.features if name not in _NEED_A_GANG)
    script = replace(starting.with_gangs_said(plot.script), turn_limit=last_turn(battle), features=kept)
    script = replace(
        script, triggers=tuple(each for each in script.triggers if not (each.when == "start" and each.seat))
    )
    script, bays = _with_vehicles(script, battle)
    script = _with_fighters(_with_the_captive(script, battle), battle, bays)
    own = folders.ROOT / table.source if table.source else None
    return Work(_without_idle_settings(script), plan_of(table), own if own and own.parent == folders.MAPS else None)


def _without_idle_settings(script: Script) -> Script:
    """Each has been given its value, so only a special rule can still want one."""
    return script if script.features else replace(script, settings={})


def _with_the_captive(script: Script, battle: Battle) -> Script:
    """The one who was taken from a gang becomes a group of his own."""
    plot = Plot.of(battle)
    if "captive" not in plot.script.features:
        return script
    held, side = units.members(battle, "captive")[0], script.sides[0].id
    keys = _keys(held) if isinstance(held, Fighter) else {"role": "ganger"}
    group = GroupEntry(id="captive", side=side, fighter=keys, at=(spot_of(held.pos),))
    objectives = tuple(replace(each, placed_by="") if each.kind == "free" else each for each in script.objectives)
    return replace(script, groups=(*script.groups, group), objectives=objectives)


def _with_vehicles(script: Script, battle: Battle) -> tuple[Script, dict[str, str]]:
    """With the id that each on the table now has."""
    bays: dict[str, str] = {}
    for vehicle in units.vehicles(battle):
        part = find(script, vehicle.id, "vehicles")
        entry = script.vehicles[part.place] if part else None
        if vehicle.on_table and units.is_in_play(vehicle):
            entry = entry or VehicleEntry(
                id=free_id(script, "vehicles", vehicle.name), design=_design(vehicle), name=vehicle.name
            )
            side = entry.side if isinstance(vehicle, Tank) else vehicle.side
            entry = replace(
                entry, at=spot_of(vehicle.pos), facing=float(round(vehicle.facing) % 360), crew="", side=side
            )
            script = with_entry(script, part, entry) if part else appended(script, "vehicles", entry)[0]
            bays[vehicle.id] = entry.id
        elif part and entry and (entry.at or not units.is_in_play(vehicle)):
            script = without(script, part)
    return script, bays


def _design(vehicle: Unit) -> str:
    """For a player's own rig, a listed one with the same hull."""
    if isinstance(vehicle, Rig):
        built, listed = vehicle.build.design, rig_designs()
        return max(listed, key=lambda id: (listed[id].name == built.name, listed[id].hull == built.hull))
    if isinstance(vehicle, Bike):
        return next(id for id, name in stock.designs(stock.CLASSIC).items() if name == vehicle.machine.name)
    return vehicle.design.id if isinstance(vehicle, Tank) else "boat"


def _with_fighters(script: Script, battle: Battle, bays: dict[str, str]) -> Script:
    plot = Plot.of(battle)
    forces: dict[str, dict[str, list[units.Person]]] = defaultdict(lambda: defaultdict(list))
    for person in (
        each for each in units.people(battle) if each.side and each.id not in plot.groups.get("captive", ())
    ):
        place = bays.get(person.aboard) or ("" if person.on_table else "waiting")
        forces[plot.force(person).id][place] += [person] if units.is_in_play(person) else []
    for id, places in forces.items():
        part = find(script, id, "groups", "sides")
        if not part or not any(people for place, people in places.items() if place != "waiting"):
            continue
        force, made = getattr(script, part.section)[part.place], []
        is_side = part.section == "sides"
        for place, people in sorted(
            places.items(), key=lambda each: each[0] != "waiting"
        ):  # triggers call them by its id
            if not people:
                continue
            name = (
                f"{place} crew"
                if place in bays.values()
                else f"{id} {'reserve' if place else 'gang' if is_side else 'posted'}"
            )
            group = _group(force, people, free_id(script, "groups", name) if made or is_side else id, place)
            script = appended(script, "groups", group)[0] if made or is_side else with_entry(script, part, group)
            crewed = (replace(each, crew=group.id) if each.id == place else each for each in script.vehicles)
            script, made = replace(script, vehicles=tuple(crewed)), [*made, group.id]
        if is_side:
            script = with_entry(
                script, part, replace(force, name=battle.side_name(id), gang="", bikers=False, on_guard=0, enters="")
            )
        else:
            script = repointed(script, "groups", id, *made)
        script = _with_arrivals(script, id, made[0] if places.get("waiting") else "")
    return script


def _with_arrivals(script: Script, old: str, new: str) -> Script:
    """A trigger that has nobody left to bring goes."""
    triggers = (
        replace(each, arrive=replace(each.arrive, group=new) if new else None, each_turn=each.each_turn and bool(new))
        if each.arrive and each.arrive.group == old
        else each
        for each in script.triggers
    )
    return replace(script, triggers=tuple(t for t in triggers if t.arrive or t.seat or t.alarm or t.dawn or t.say))


def _group(force: Force, people: list[units.Person], id: str, place: str) -> GroupEntry:
    enters = force.enters if place == "waiting" else ""
    return GroupEntry(
        id=id,
        side=people[0].side,
        fighters=tuple(map(_keys, people)),
        house=people[0].house,
        at=() if place else tuple(spot_of(each.pos, each.facing) for each in people),
        deploy=force.deploy if place and not enters else "",
        enters=enters,
        sentries=not place and force.sentries,
        untrained=force.untrained,
        experience=force.experience,
    )


def _keys(person: units.Person) -> dict[str, Any]:
    """As a roster has them."""
    keys: dict[str, Any] = {"name": person.name, "role": person.role}
    if isinstance(person, Fighter):
        usual = asdict(gang_list().role(person.role).profile)
        changed = {stat: n for stat, n in asdict(person.sober or person.profile).items() if n != usual[stat]}
        keys |= {"kit": _classic_kit(person), "profile": changed}
    else:
        keys["kit"] = _road_kit(person)
    return {key: value for key, value in (keys | {"skills": list(person.skills)}).items() if value}


def _classic_kit(fighter: Fighter) -> list[str]:
    """An add-on follows the first gun that it suits."""
    kit, gear = [], list(fighter.gear)
    for weapon in (each for each in fighter.weapons if each.id != FREE_WEAPON):
        fitted = list({each.slot: each for each in gear if each.goes_on(weapon.id)}.values())
        kit += [weapon.id, *(gear.pop(gear.index(each)).id for each in fitted)]
    return [*kit, *(each.id for each in (fighter.armour, *gear) if each)]


def _road_kit(fighter: road.Fighter) -> list[str]:
    """Less what his rank has for nothing."""
    ranks, loaded = road_gang.gang_list(), [(each.id, mode) for each in fighter.weapons for mode in each.modes]
    ammunition = (id for id, each in road_armoury().weapons.items() if (each.feeds, each.modes[0]) in loaded)
    kit = [*(each.id for each in (*fighter.weapons, fighter.armour) if each), *ammunition, *fighter.gear]
    for free in {ranks.free_weapon, ranks.ranks[fighter.role].armour}.intersection(kit):
        kit.remove(free)
    return kit
