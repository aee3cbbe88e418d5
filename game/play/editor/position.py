"""A battle as it stands, as the start of a scenario: who is where, with what. Wounds and progress are left behind."""

from collections import defaultdict
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from game import folders
from game.gangs.finding import rig_designs
from game.play.editor import starting, stock
from game.play.editor.parts import Part, appended, changed, entry_of, find, free_id, repointed, with_entry, without
from game.play.editor.posts import spot_of
from game.play.editor.wording import title_of
from game.play.editor.work import Work
from game.rules.classic.roster.gang import FREE_WEAPON
from game.rules.classic.roster.gang_list import gang_list
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.spec import MOUNTS, BikeSpec, Gun
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar import state as road
from game.rules.roadwar.roster import gang as road_gang
from game.rules.roadwar.roster.armoury import armoury as road_armoury
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.script.format import Force, GroupEntry, Script, VehicleEntry
from game.storage.rosters.roster_text import bike_table
from game.table.plan import plan_of

_CAPTIVE, _ON_FOOT, _WAITING = "captive", "on foot", "in reserve"
_LONGEST_NAME = 40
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
    if _CAPTIVE not in plot.script.features:
        return script
    held, side = units.members(battle, _CAPTIVE)[0], script.sides[0].id
    keys = _keys(held) if isinstance(held, Fighter) else {"role": "ganger"}
    group = GroupEntry(id=_CAPTIVE, side=side, fighter=keys, at=(spot_of(held.pos),))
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
            if isinstance(vehicle, Tank):
                entry = _as_worn(entry, vehicle)
            script = with_entry(script, part, entry) if part else appended(script, "vehicles", entry)[0]
            bays[vehicle.id] = entry.id
        elif part and entry and (entry.at or not units.is_in_play(vehicle)):
            script = without(script, part)
    return script, bays


def _as_worn(entry: VehicleEntry, tank: Tank) -> VehicleEntry:
    left = tank.design.hull_points - tank.hull_lost if tank.hull_lost else 0
    return replace(
        entry, hull_points=left, shells=dict(tank.shells or ()), destroyed_guns=tank.destroyed, empty_guns=tank.spent
    )


def _design(vehicle: Unit) -> str:
    """For a player's own rig, a listed one with the same hull."""
    if isinstance(vehicle, Rig):
        built, listed = vehicle.build.design, rig_designs()
        return max(listed, key=lambda id: (listed[id].name == built.name, listed[id].hull == built.hull))
    if isinstance(vehicle, Bike):
        return next(id for id, name in stock.designs(stock.CLASSIC).items() if name == vehicle.machine.name)
    return vehicle.design.id if isinstance(vehicle, Tank) else "boat"


def _with_fighters(script: Script, battle: Battle, bays: dict[str, str]) -> Script:
    """Each gang or group is split by where its members are: on foot, in each vehicle, or still to come."""
    plot = Plot.of(battle)
    forces: dict[str, dict[str, list[units.Person]]] = defaultdict(lambda: defaultdict(list))
    for person in units.people(battle):
        if person.side and units.is_in_play(person) and person.id not in plot.groups.get(_CAPTIVE, ()):
            place = bays.get(person.aboard) or (_ON_FOOT if person.on_table else _WAITING)
            forces[plot.force(person).id][place].append(person)
    for id, places in forces.items():
        if (part := find(script, id, "groups", "sides")) and set(places) != {_WAITING}:
            script = _split(script, battle, part, places)
    return script


def _split(script: Script, battle: Battle, part: Part, places: dict[str, list[units.Person]]) -> Script:
    """The first of a group's parts keeps its id: those who wait, if any do, since a trigger calls them by it."""
    force, is_side = entry_of(script, part), part.section == "sides"
    whole, made = battle.side_name(force.id) if is_side else title_of(script, part), list[str]()
    for place in sorted(places, key=lambda each: each != _WAITING):
        vehicle = find(script, place, "vehicles")
        name = f"{title_of(script, vehicle)} crew" if vehicle else f"{whole} {place}"
        if made or is_side:
            group = _group(battle, force, places[place], place, free_id(script, "groups", name), name[:_LONGEST_NAME])
            script, _ = appended(script, "groups", group)
        else:
            script = with_entry(
                script, part, group := _group(battle, force, places[place], place, force.id, force.name)
            )
        script = changed(script, vehicle, crew=group.id) if vehicle else script
        made.append(group.id)
    if is_side:
        script = changed(script, part, name=whole, gang="", bikers=False, on_guard=0, enters="", sentries=False)
    else:
        script = repointed(script, "groups", force.id, *made)
    return _with_arrivals(script, force.id, made[0] if _WAITING in places else "")


def _with_arrivals(script: Script, old: str, new: str) -> Script:
    """A trigger that has nobody left to bring goes."""
    triggers = (
        replace(each, arrive=replace(each.arrive, group=new) if new else None, each_turn=each.each_turn and bool(new))
        if each.arrive and each.arrive.group == old
        else each
        for each in script.triggers
    )
    return replace(script, triggers=tuple(t for t in triggers if t.arrive or t.seat or t.alarm or t.dawn or t.say))


def _group(battle: Battle, force: Force, people: list[units.Person], place: str, id: str, name: str) -> GroupEntry:
    people = sorted(people, key=lambda each: each.seat not in (RIDER, DRIVER_SEAT))
    first, *others = map(_keys, people)
    if people[0].aboard and isinstance(bike := battle.unit(people[0].aboard), Bike):
        guns = tuple(Gun(each.weapon.id, each.fitting, each.in_side_car) for each in bike.mounts)
        extras = tuple(each for each in bike.fittings if each not in MOUNTS)
        first["bike"] = msgspec.json.decode(msgspec.json.encode(bike_table(BikeSpec(_design(bike), extras, guns))))
    enters = force.enters if place == _WAITING else ""
    return GroupEntry(
        id=id,
        name=name,
        side=people[0].side,
        fighters=(first, *others),
        house=people[0].house,
        at=tuple(spot_of(each.pos, each.facing) for each in people) if place == _ON_FOOT else (),
        deploy=force.deploy if place == _WAITING and not enters else "",
        enters=enters,
        sentries=place == _ON_FOOT and force.sentries,
        untrained=force.untrained,
        experience=force.experience,
    )


def _keys(person: units.Person) -> dict[str, Any]:
    """As a roster has them."""
    keys: dict[str, Any] = {"name": person.name, "role": person.role}
    if isinstance(person, Fighter):
        usual = asdict(gang_list().role(person.role).profile)
        advanced = {stat: n for stat, n in asdict(person.sober or person.profile).items() if n != usual[stat]}
        keys |= {"kit": _classic_kit(person), "profile": advanced}
    else:
        keys["kit"] = _road_kit(person)
    return {key: value for key, value in (keys | {"skills": list(person.skills)}).items() if value}


def _classic_kit(fighter: Fighter) -> list[str]:
    """An add-on follows the first gun that it suits."""
    kit, gear = [], list(fighter.gear)
    for weapon in (each for each in fighter.weapons if each.id != FREE_WEAPON and "mounted" not in each.traits):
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
