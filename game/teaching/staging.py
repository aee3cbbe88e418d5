"""A position written in TOML, set out on a table at a rest point. docs/learning.md describes the keys."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.core.events import Event
from game.gangs.finding import Gang, script_rosters
from game.play.setup import default_options, parse_options
from game.rules.classic.roster.gang import gang_list
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.rules.common.battle import Battle
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.legality import design_faults
from game.scenarios import SCENARIOS, scenario_from
from game.scenarios.classic.spare_vehicles import fitted_in, spares, with_their_rules
from game.scenarios.scenario import Scenario
from game.scenarios.script.format import Value
from game.storage.battles.save_checks import state_faults
from game.storage.rosters import classic, road_rosters
from game.storage.rosters.road_rosters import ROAD_WAR
from game.storage.typed.fields import keyed, list_of, name_of, one_of, text_of, whole_of
from game.storage.typed.spelling import letters, quoted
from game.table.tiled import load_table
from game.teaching.placing import PLACING_KEYS, set_battle_fields, set_out

MOST_UNITS = 60
_LATEST_TURN = 30
_LONGEST_PATH = 260
POSITION_KEYS = ("map", "options", "turn", "active", "phase", "state", "gangs", "units")
_CLASSIC_PHASES = ("start", "charges", "movement", "shooting", "hand-to-hand", "recovery")
_ROAD_PHASES = ("priority", "action", "end")
_RECRUITED_BY = {"role": "fighters", "hull": "rigs"}  # the key that makes a new unit, and its list in a roster
# Stored lessons may have these in `state`. They are no longer fields, and only set-up had a use for them.
_SPENT_KEYS = {
    "tank-park": ("prisoners_freed", "starts_aboard"),
    "loot-and-pillage": ("sentries", "watch_ranges", "alarm_clock"),
}


def stage(position: object, place: str, folder: Path = folders.ROOT) -> Battle:
    """Raises BadInput, naming the `place`. A map's path is taken from `folder`, or else from the game's own."""
    fields = keyed(position, ("scenario",), POSITION_KEYS, place)
    scenario = SCENARIOS[one_of(fields["scenario"], SCENARIOS, "scenario", place)]
    listed = list_of(fields.get("units", []), MOST_UNITS, f"{place}: units", "a table for each")
    entries = [_split(entry, f"{place}: unit {number}") for number, entry in enumerate(listed, 1)]
    gangs = _gangs(scenario, fields.get("gangs", {}), [recruit for _, recruit in entries if recruit], place)
    table = load_table(_map_file(fields.get("map", scenario.map), folder, place))
    scenario = _only_with(scenario, gangs)
    battle: Battle = scenario.opening(
        table, script_rosters(scenario.script) | gangs, _options(scenario, fields.get("options", {}), place)
    )
    _set_the_clock(battle, fields, place)
    for entry in (placing for placing, _ in entries if "vehicle" in placing):
        _add_vehicle(battle, entry, f"{place}: {entry['name']}")
    set_out(battle, [placing for placing, _ in entries], place)
    set_battle_fields(battle, _without_spent_keys(scenario.id, fields.get("state", {})), f"{place}: state")
    if fault := next(state_faults(battle, scenario), ""):
        raise BadInput(f"{place}: {fault}.")
    return battle


def _without_spent_keys(scenario: str, state: object) -> object:
    if not isinstance(state, dict):
        return state
    spent = set(map(letters, _SPENT_KEYS.get(scenario, ())))
    return {key: value for key, value in state.items() if letters(key) not in spent}


def _only_with(scenario: Scenario[Any, Any], gangs: dict[str, Gang]) -> Scenario[Any, Any]:
    """A side that is given nobody takes no part."""
    sides = (each for each in scenario.script.sides if each.id in gangs or each.id not in scenario.gang_sides)
    return scenario_from(scenario.id, replace(scenario.script, sides=tuple(sides)))


def _split(entry: object, place: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Where a unit is; and if it is a new one, its side and what a roster would say of it."""
    if not isinstance(entry, dict):
        raise BadInput(f"{place} must be a table of key = value.")
    if not any(letters(key) in _RECRUITED_BY for key in entry):
        return keyed(entry, ("name",), (*PLACING_KEYS, "side", "vehicle", *_RECRUITED_BY), place), {}
    recruit = {key: value for key, value in entry.items() if letters(key) not in PLACING_KEYS}
    placing = {key: value for key, value in entry.items() if letters(key) in ("name", *PLACING_KEYS)}
    placing = keyed(placing, ("name",), PLACING_KEYS, place)
    if "side" not in map(letters, recruit):
        raise BadInput(f'{place}: "side" is missing.')
    return placing, recruit


def _add_vehicle(battle: Battle, entry: dict[str, Any], place: str) -> None:
    """One that comes with no gang. A bike or a boat is the first side's, unless it names another."""
    if not isinstance(battle, ClassicBattle):
        raise BadInput(f'{place}: "vehicle" is for classic battles. A rig has a "hull".')
    sides, name = [side.id for side in battle.sides], name_of(entry["name"], LONGEST_FIGHTER_NAME, place)
    spare = spares()[one_of(entry["vehicle"], spares(), "vehicle", place)]
    vehicle = fitted_in(battle, spare, one_of(entry.get("side", sides[0]), sides, "side", place))
    vehicle.id, vehicle.name = f"v{len(battle.vehicles) + 1}", name
    battle.vehicles[vehicle.id] = vehicle
    battle.apply(Event("", "", changes=(with_their_rules(battle),)))


def _gangs(scenario: Scenario[Any], heads: object, recruits: list[dict[str, Any]], place: str) -> dict[str, Gang]:
    if not scenario.has_gangs:
        if recruits or heads:
            raise BadInput(f"{place}: {scenario.title} brings its own forces. Place them by name, with no role.")
        return {}
    named = keyed(heads, (), tuple(scenario.sides), f"{place}: gangs")
    lists: dict[str, dict[str, list[dict[str, Any]]]] = {side: {} for side in scenario.sides}
    for recruit in recruits:
        spelt = {letters(key): value for key, value in recruit.items()}
        name = name_of(spelt["name"], LONGEST_FIGHTER_NAME, place)
        side = one_of(spelt["side"], scenario.sides, "side", f"{place}: {name}")
        kind = next(kind for key, kind in _RECRUITED_BY.items() if key in spelt)
        lists[side].setdefault(kind, []).append({k: v for k, v in recruit.items() if letters(k) != "side"})
    if len(fielded := [side for side in scenario.sides if lists[side]]) < 2:
        raise BadInput(f"{place}: two or more sides need a unit with a role. The sides: {', '.join(scenario.sides)}.")
    return {side: _gang(scenario, side, named.get(side, {}), lists[side], f"{place}: {side}") for side in fielded}


def _gang(scenario: Scenario[Any], side: str, head: object, lists: dict[str, Any], place: str) -> Gang:
    """It need not be legal: a lesson may have one fighter and no leader."""
    document = {"name": f"The {side.capitalize()}s", **keyed(head, (), ("name", "house"), place), **lists}
    if scenario.rules == ROAD_WAR:
        road_gang = road_rosters.parse({"rules": ROAD_WAR, **document}, place)
        if faults := [fault for rig in road_gang.rigs for fault in design_faults(rig)]:
            raise BadInput(f"{place}: {faults[0]}")
        return road_gang
    roles = {letters(str(v)) for each in lists.get("fighters", ()) for k, v in each.items() if letters(k) == "role"}
    rides = not roles.isdisjoint(map(letters, gang_list().biker_roles))
    house = BIKER if rides else ("orlock", "escher")[scenario.sides.index(side) % 2]
    gang = classic.parse({"house": house, **document}, place)
    for recruit in gang.fighters:
        if unloaded := next((weapon for weapon in recruit.weapons if not weapon.modes), None):
            raise BadInput(f"{place}: {quoted(recruit.name)} has no ammunition for the {unloaded.id}.")
    return gang


def _map_file(typed: object, folder: Path, place: str) -> Path:
    path = text_of(typed, _LONGEST_PATH, f"{place}: map")
    return folders.ROOT / path if not (folder / path).is_file() and (folders.ROOT / path).is_file() else folder / path


def _options(scenario: Scenario[Any], typed: object, place: str) -> dict[str, Value]:
    given = keyed(typed, (), tuple(setting.key for setting in scenario.settings), f"{place}: options")
    try:
        return default_options(scenario) | parse_options(scenario, (f"{key}={value}" for key, value in given.items()))
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from error


def _set_the_clock(battle: Battle, fields: dict[str, Any], place: str) -> None:
    sides = [side.id for side in battle.sides]
    battle.turn = whole_of(fields.get("turn", 1), 1, _LATEST_TURN, f"{place}: turn")
    battle.active = one_of(fields.get("active", sides[0]), sides, "side", f"{place}: active")
    if isinstance(battle, RoadBattle):
        battle.phase = one_of(fields.get("phase", "action"), _ROAD_PHASES, "phase", place)
        battle.priority = battle.active
    elif isinstance(battle, ClassicBattle):
        battle.phase = one_of(fields.get("phase", "movement"), _CLASSIC_PHASES, "phase", place)
        battle.order = tuple(sides)
        battle.clock = (battle.turn - 1) * len(sides) + sides.index(battle.active) + 1
        battle.zones = tuple(zip(sides, range(len(battle.table.zones)), strict=False))
