"""From a player's choices to the start of a match. The set-up screen and the command line both come through here."""

import re
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.gangs.finding import Gang, find_gang, script_rosters
from game.gangs.lineup import GANG_SOURCES, line_up
from game.play.new_tables import NewTable, refusal_of
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.common.battle import Battle
from game.scenarios import SCENARIOS, scenario_from
from game.scenarios.match import HUMAN, Match
from game.scenarios.plot.acts import Acts
from game.scenarios.scenario import TURN_LIMIT_RULE, Scenario
from game.scenarios.script.format import Script, Value
from game.scenarios.script.haul import hauler, with_haul
from game.scenarios.script.settings import Setting
from game.storage.rosters.tank_rosters import load_tanks
from game.storage.typed.fields import all_of
from game.storage.typed.spelling import quoted, recognise
from game.table.terrain import Table
from game.table.tiled import load_table

GANGS = Setting("gangs", "Gangs", "ready", GANG_SOURCES["classic"])
TURN_LIMIT = Setting("turn_limit", "Turn limit", 0, rule=TURN_LIMIT_RULE)
STOLEN_TANKS = Setting("stolen_tanks", "Stolen tanks", "", rule="tank.carry-over")  # the path of a roster of them
_SWITCH = {"on": True, "off": False, "true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}


class Setup(Struct, frozen=True):
    """Whatever is left out takes its default: the scenario's map and options, human players, the rosters' names."""

    scenario: str
    map: Path | NewTable | None = None
    options: dict[str, Value] = {}
    players: dict[str, str] = {}  # by side
    names: dict[str, str] = {}  # by side, in place of its gang's own
    title: str = ""  # these three are a scenario file's
    about: str = ""
    file: Path | None = None
    script: Script | None = None  # of a scenario that is not one of the game's own
    story: bool = False  # it is played as an act of the story

    @property
    def played(self) -> Scenario[Any, Any]:
        return scenario_from(self.scenario, self.script) if self.script else SCENARIOS[self.scenario]

    @property
    def sides(self) -> tuple[str, ...]:
        return self.played.sides_for(self.options)


def settings_of(scenario: Scenario[Any]) -> tuple[Setting, ...]:
    """Its own and the turn limit. With gangs, `gangs` and one a side: a ready-made gang's id or a roster's path."""
    rosters = (Setting(side, f"The {side} gang", "") for side in sides_with_rosters(scenario))
    own = (*scenario.settings, *[STOLEN_TANKS] * bool(hauler(scenario.script)))
    if not scenario.has_gangs:
        return (*own, TURN_LIMIT, *rosters)
    gangs = replace(GANGS, choices=GANG_SOURCES[scenario.rules])
    return (*own, TURN_LIMIT, gangs, *rosters)


def sides_with_rosters(scenario: Scenario[Any]) -> tuple[str, ...]:
    return tuple(side for side in scenario.possible_sides if side in (*scenario.gang_sides, *scenario.guests))


def default_options(scenario: Scenario[Any]) -> dict[str, Value]:
    return {setting.key: setting.default for setting in settings_of(scenario)}


def parse_options(scenario: Scenario[Any], pairs: Iterable[str]) -> dict[str, Value]:
    """The options that some `KEY=VALUE` texts give. Of two for one key, the later counts."""
    return dict(all_of(_parse_option, ((scenario, pair) for pair in pairs)))


def _parse_option(scenario: Scenario[Any], pair: str) -> tuple[str, Value]:
    key, equals, typed = pair.partition("=")
    if not equals:
        raise BadInput(f"The option {quoted(pair)} must be written KEY=VALUE.")
    setting = find_setting(scenario, key, scenario.id)
    return setting.key, parse_value(setting, typed, f"Option {setting.key}")


def find_setting(scenario: Scenario[Any], typed: str, place: str) -> Setting:
    settings = {setting.key: setting for setting in settings_of(scenario)}
    return settings[recognise(typed, settings, "option", place)]


def as_typed(value: Value) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def parse_value(setting: Setting, typed: str, place: str) -> Value:
    typed = typed.strip()
    if isinstance(setting.default, bool):
        return _SWITCH[recognise(typed, _SWITCH, "value", place)]
    if isinstance(setting.default, str):
        return recognise(typed, list(map(str, setting.choices)), "value", place) if setting.choices else typed
    if re.fullmatch(r"[0-9]{1,6}", typed) and (not setting.choices or int(typed) in setting.choices):
        return int(typed)
    wanted = f"one of {', '.join(map(str, setting.choices))}" if setting.choices else "a whole number up to 999999"
    raise BadInput(f"{place}: {quoted(typed)} is not {wanted}.")


def own_map(name: str, place: str) -> Path:
    own = {path.stem: path for path in sorted(folders.MAPS.glob("*.tmx"))}
    return own[recognise(name, own, "map", place)]


class Prepared(Struct, frozen=True):
    """A set-up with its files read, to begin many matches from."""

    setup: Setup
    options: dict[str, Value]
    table: Table  # bare, if each game makes its own
    chosen: dict[str, Gang]
    own: dict[str, Gang] = {}  # the scenario's rosters: of each group, and of each side that names a gang
    tanks: tuple[TankRecord, ...] = ()  # in place of the vehicles of the side that may bring some

    @property
    def groups(self) -> dict[str, Gang]:
        return {id: roster for id, roster in self.own.items() if id not in self.setup.played.possible_sides}

    def gangs(self, seed: int) -> Mapping[str, Gang]:
        scenario = self.setup.played
        sides = [side for side in scenario.sides_for(self.options) if side in scenario.gang_sides]
        if not sides:
            return self.chosen
        source = str(self.options[GANGS.key])
        usual = {side: self.own[side] for side in sides if side in self.own and source == GANGS.default}
        guests = {side: gang for side, gang in self.chosen.items() if side in scenario.guests}
        return guests | line_up(scenario.rules, sides, source, usual | self.chosen, seed, scenario.bikers)

    def table_for(self, seed: int) -> Table:
        wanted = self.setup.map
        return wanted.suited_to(self.setup.played).table(seed) if isinstance(wanted, NewTable) else self.table

    def opening(self, seed: int) -> Battle:
        played, table = self.setup.played, self.table_for(seed)
        if self.tanks:
            played = scenario_from(played.id, with_haul(played.script, self.tanks))
        gangs = {**self.groups, **self.gangs(seed)}
        try:
            battle: Battle = played.opening(table, gangs, self.options)
        except BadInput as error:
            raise refusal_of(error, played, table) if isinstance(self.setup.map, NewTable) else error from None
        battle.sides = tuple(replace(side, name=self.setup.names.get(side.id) or side.name) for side in battle.sides)
        battle.turn_limit = int(self.options[TURN_LIMIT.key])
        if self.setup.story:
            battle.add(Acts.of_a_gang(battle, gangs))
        return battle

    def begin(self, seed: int) -> Match:
        battle = self.opening(seed)
        return Match.begin(battle, {side.id: self.setup.players.get(side.id, HUMAN) for side in battle.sides}, seed)


def prepare(setup: Setup, table: Table | None = None) -> Prepared:
    """Raises BadInput if the map or a roster cannot be used. `table` is its map, if that has been read already."""
    scenario = setup.played
    options = default_options(scenario) | setup.options
    named = [side for side in sides_with_rosters(scenario) if options[side]]
    if absent := [side for side in named if side not in setup.sides]:
        raise BadInput(f"A gang is named for {absent[0]}, but the sides that play are {', '.join(setup.sides)}.")
    chosen = {side: find_gang(str(options[side]), scenario.rules) for side in named}
    own = script_rosters(scenario.script, setup.file.parent if setup.file else Path())
    return Prepared(setup, options, table or table_of(setup), chosen, own, stolen_tanks(options))


def stolen_tanks(options: Mapping[str, Value]) -> tuple[TankRecord, ...]:
    """Those that the options name. Raises BadInput."""
    if not (path := options.get(STOLEN_TANKS.key)):
        return ()
    if not (tanks := load_tanks(Path(str(path)))):
        raise BadInput(f"{path} has no tanks in it.")
    return tanks


def table_of(setup: Setup) -> Table:
    """Raises BadInput if its map cannot be read or made."""
    if isinstance(setup.map, NewTable):
        return setup.map.suited_to(setup.played).common_ground()
    return load_table(setup.map or folders.ROOT / setup.played.map)


def opening(setup: Setup, seed: int) -> Battle:
    return prepare(setup).opening(seed)


def begin(setup: Setup, seed: int) -> Match:
    return prepare(setup).begin(seed)


def new_seed() -> int:
    """Short enough to read out and type in again."""
    return secrets.randbelow(1_000_000_000)
