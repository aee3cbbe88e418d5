"""What the editor can start from: a table, or a copy of any scenario."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.play.editor import adding
from game.play.editor.parts import changed, find, rewritten
from game.play.editor.work import Work
from game.play.new_tables import NewTable, new_table_from
from game.play.scenario_files import load_scenario_file
from game.play.setup import GANGS, TURN_LIMIT, Setup, default_options, own_map
from game.scenarios.script.format import ANY_GANG, RANDOM, Entry, Script, SettingEntry
from game.storage.typed.spelling import names_a_file
from game.storage.typed.toml import read_toml
from game.table.new import make_plan
from game.table.plan import Layer, Plan, load_plan, tileset
from game.table.plan.parts import UNFLIPPED

_GROUND = {"underhive": ("underhive/concrete", 48), "wastes": ("ash-wastes/ash", 40)}


def own_maps() -> list[Path]:
    """Those that have a picture to be chosen by."""
    return [path for path in sorted(folders.MAPS.glob("*.tmx")) if path.with_suffix(".jpg").is_file()]


def plan_from(source: Path | NewTable) -> Plan:
    """Raises BadInput. For a new table each game, it is one such."""
    if isinstance(source, Path):
        return load_plan(source)
    return make_plan(source.theme, source.inches, source.seed or 0)


def bare_plan(theme: str, size: tuple[int, int]) -> Plan:
    (key, scale), (width, depth) = _GROUND[theme], size
    sheet = tileset(key).rows()
    rows = (sheet[y % len(sheet)] for y in range(depth))
    squares = tuple(tuple((row[x % len(row)], UNFLIPPED) for x in range(width)) for row in rows)
    plan = Plan.blank("A table of my own", size, scale).with_layer(Layer("Floor", squares=squares))
    plan = plan.with_layer(Layer("Markings")).with_layer(Layer("Ground")).with_properties(daylight=True)
    if width > depth:
        return plan.with_zone("west", [(0, 0), (12, depth)]).with_zone("east", [(width - 12, 0), (width, depth)])
    return plan.with_zone("north", [(0, 0), (width, 8)]).with_zone("south", [(0, depth - 8), (width, depth)])


def new_work(rules: str, plan: Plan, source: Path | NewTable | None = None) -> Work:
    """Two gangs at opposite edges."""
    work = Work(Script(title="My scenario", turn_limit=8, sides=()), plan, source).with_keys(rules=rules)
    return adding.side(adding.side(work)[0])[0]


def copy_of(setup: Setup) -> Work:
    """Its options become the usual ones. Raises BadInput."""
    scenario, folder = setup.played, setup.file.parent if setup.file else Path()
    script = with_rosters(with_gangs_said(scenario.script), lambda path: str((folder / path).absolute()))
    script = replace(script, title=setup.title or script.title, about=setup.about or script.about)
    usual, others = default_options(scenario), {each.key: each for each in scenario.settings}
    for key, value in ((key, value) for key, value in setup.options.items() if value != usual.get(key)):
        if key == TURN_LIMIT.key:
            script = replace(script, turn_limit=value)
        elif key in others:
            other = others[key]
            entry = script.settings.get(key) or SettingEntry(
                default=value, label=other.label, choices=other.choices, rule=other.rule
            )
            script = replace(script, settings=script.settings | {key: replace(entry, default=value)})
        elif key != GANGS.key and value != RANDOM and (side := find(script, key, "sides")):
            script = changed(script, side, gang=value)
    source = setup.map or folders.ROOT / scenario.map
    shown = source.suited_to(scenario) if isinstance(source, NewTable) else source
    return Work(script, plan_from(shown), source)


def with_gangs_said(script: Script) -> Script:
    """Or a side that names none would lose its gang on being given a group."""
    sides = (replace(each, gang=each.gang or ANY_GANG) if script.has_gang(each) else each for each in script.sides)
    return replace(script, sides=tuple(sides))


def opened(path: Path) -> Work:
    """Even one that was saved unfinished, and cannot be played yet. Raises BadInput."""
    try:
        return copy_of(load_scenario_file(path))
    except BadInput:
        with suppress(msgspec.ValidationError, KeyError):
            script = msgspec.convert(read_toml(path), Script)
            source = new_table_from(script.map, str(path)) or (
                path.parent / script.map if names_a_file(script.map) else own_map(script.map, str(path))
            )
            return copy_of(Setup(path.stem, source, file=path, script=script))
        raise


def with_rosters(script: Script, rename: Callable[[str], str]) -> Script:
    """With another path for each roster file that it names."""

    def rewrite(entry: Entry, key: str, value: Any) -> Any:
        return rename(value) if key == "gang" and names_a_file(value) else value

    return rewritten(script, rewrite)  # type: ignore[no-any-return]
