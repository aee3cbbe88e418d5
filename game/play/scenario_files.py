"""Reads a scenario file: a whole scenario, or a variation on one of the game's own. See docs/scenario-files.md."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.gangs.finding import script_rosters
from game.play.new_tables import NewTable, new_table_from
from game.play.setup import (
    STOLEN_TANKS,
    TURN_LIMIT,
    Setup,
    as_typed,
    find_setting,
    own_map,
    parse_value,
    prepare,
    sides_with_rosters,
)
from game.scenarios import SCENARIOS
from game.scenarios.checks.limits import Fault
from game.scenarios.checks.site import opening_faults, site_faults
from game.scenarios.scenario import Scenario
from game.scenarios.script.format import VERSION, Value
from game.storage.housekeeping import files_in
from game.storage.scenarios.reading import LONGEST_ABOUT, LONGEST_PATH, LONGEST_TITLE, ScriptFile
from game.storage.typed.fields import Faults, refuse_newer, text_of
from game.storage.typed.spelling import letters, names_a_file, stem
from game.storage.typed.tables import TypedTable
from game.storage.typed.toml import read_toml
from game.table.terrain import Table

SUFFIX = ".toml"
EXAMPLES = folders.ASSETS / "data/scenarios"
_OF_A_WHOLE_SCENARIO = {stem(key) for key in ("sides", "groups", "areas", "objectives", "triggers")}
_TABLES = ("options", "forces")
_OPTIONAL = ("version", "title", "about", "map", TURN_LIMIT.key, *_TABLES)
_TELLTALES = ("scenario", "turnlimit", "sides", "objectives", *_TABLES)  # keys that no roster has


def scenario_folder() -> Path:
    """Where a player keeps his own, for the game to offer."""
    return folders.saves_folder() / "scenarios"


def scenario_files() -> list[Path]:
    """The game's own, and then the player's."""
    return [*files_in(EXAMPLES, SUFFIX), *files_in(scenario_folder(), SUFFIX)]


def is_scenario_file(path: Path) -> bool:
    """Rather than a roster. A misspelt key still tells, so that its message can name the right one."""
    return any(get_close_matches(letters(key), _TELLTALES, cutoff=0.8) for key in read_toml(path))


def load_scenario_file(path: Path) -> Setup:
    """One that can be played. Raises BadInput for anything else."""
    place, document = str(path), read_toml(path)
    refuse_newer(document, VERSION, place)
    if any(letters(key) in ("fighters", "tanks") for key in document) and not is_scenario_file(path):
        raise BadInput(f"{place} is a roster, and a scenario file is needed. A roster is given to a side.")
    if "scenario" not in map(stem, document) and not _OF_A_WHOLE_SCENARIO.isdisjoint(map(stem, document)):
        return _whole(ScriptFile(path, document))
    setup = _variation(document, path)
    try:
        prepare(setup).opening(0)
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from error
    return setup


def _whole(file: ScriptFile) -> Setup:
    script, path = file.script, file.path
    map = _map(script.map, path, file.place(("map",)))
    setup = Setup(path.stem, map, title=script.title, about=script.about, file=path, script=script)
    file.refuse(setup_faults(setup))
    return setup


def setup_faults(setup: Setup, table: Table | None = None) -> Iterator[Fault]:
    """Of a script that is sound in itself: what is wrong with its rosters, or with how it fits its table."""
    script, folder = setup.played.script, setup.file.parent if setup.file else Path()
    alone = replace(script, sides=(), groups=(), vehicles=())
    faults: list[Fault] = []
    for kind in ("sides", "groups", "vehicles"):
        for number, entry in enumerate(getattr(script, kind)):
            try:
                only: dict[str, Any] = {kind: (entry,)}
                script_rosters(replace(alone, **only), folder)
            except BadInput as error:
                key = next((key for key in ("gang", "fighter", "fighters", "design") if getattr(entry, key, "")), "")
                faults += (((kind, number, key), line.removesuffix(".")) for line in str(error).splitlines())
    try:
        prepared = None if faults else prepare(setup, table)
        faults += site_faults(script, prepared.table_for(0)) if prepared else ()
        faults += opening_faults(script, prepared.opening(0)) if prepared and not faults else ()
    except BadInput as error:
        faults.append((("map",), str(error).removesuffix(".")))
    yield from faults


def _variation(document: dict[str, Any], path: Path) -> Setup:
    """Of one of the game's own scenarios."""
    place = str(path)
    table = TypedTable(document, ("scenario",), _OPTIONAL, place, Faults())
    scenario = SCENARIOS.get(table.one_of("scenario", SCENARIOS))
    setup = Setup(
        scenario.id if scenario else "",
        table.read("map", None, lambda value, _: _map(value, path, str(path))),
        _options(table, scenario, path) if scenario else {},
        title=table.text("title", LONGEST_TITLE) or path.stem[:LONGEST_TITLE],
        about=table.text("about", LONGEST_ABOUT),
        file=path,
    )
    return table.checked(setup)


def _map(value: object, file: Path, within: str) -> Path | NewTable:
    place = f"{within}: map"
    typed = _path_text(value, place)
    if wanted := new_table_from(typed, place):
        return wanted
    if not names_a_file(typed):
        return own_map(typed, place)
    beside, as_listed = file.parent / typed, folders.ROOT / typed
    return as_listed if as_listed.parent == folders.MAPS and not beside.exists() else beside


def _path_text(value: object, place: str) -> str:
    """With Windows' slashes turned round. Its spaces and accents stay, for they are the file's."""
    if not text_of(value, LONGEST_PATH, place):
        raise BadInput(f"{place} is empty.")
    return str(value).strip().replace("\\", "/")


def _options(table: TypedTable, scenario: Scenario[Any], file: Path) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for key, value in table.faults.sound(partial(_option, scenario, file), _entries(table, file)):
        if key in options:
            table.faults.append(f"{file}: {key} is given twice.")
        options[key] = value
    return options


def _option(scenario: Scenario[Any], file: Path, typed_key: str, value: object, within: str) -> tuple[str, Value]:
    if letters(typed_key) in ("scenario", "version", "title", "about", "map"):
        raise BadInput(f'{within}: "{typed_key}" belongs at the top of the file, above the first [table].')
    setting = find_setting(scenario, typed_key, within)
    place = f"{file}: {setting.key}"
    if setting.key in sides_with_rosters(scenario):
        gang = _path_text(value, place)
        return setting.key, str(file.parent / gang) if names_a_file(gang) else gang
    if setting is STOLEN_TANKS:
        return setting.key, str(file.parent / _path_text(value, place))
    if not isinstance(value, bool | int | str):
        raise BadInput(f"{place} must be a whole number, true, false, or text in quotes.")
    return setting.key, parse_value(setting, as_typed(value), place)


def _entries(table: TypedTable, file: Path) -> Iterator[tuple[str, object, str]]:
    """The two tables are read alike: they only sort a file for its reader."""
    if TURN_LIMIT.key in table:
        yield TURN_LIMIT.key, table.values[TURN_LIMIT.key], str(file)
    for name in _TABLES:
        given, place = table.values.get(name, {}), f"{file}: [{name}]"
        if isinstance(given, dict):
            yield from ((key, value, place) for key, value in given.items())
        else:
            table.faults.append(f"{place} must be a table of key = value.")
