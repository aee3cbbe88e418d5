"""All that a study can vary: a scenario's options, the map, and who plays each side."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.bots import BOTS
from game.core.errors import BadInput
from game.play.new_tables import NewTable, new_table_from
from game.play.setup import Setup, as_typed, own_map, parse_value, settings_of
from game.scenarios.script.format import Value
from game.scenarios.script.settings import Setting
from game.storage.typed.spelling import names_a_file, quoted, recognise

MAP = Setting("map", "Map", "")  # as `--map` takes it; empty for the set-up's own
DEFAULT_PLAYER = "rookie"

Variations = Mapping[str, Sequence[Value]]  # the values to compare, by key


def player_axis(side: str) -> Setting:
    return Setting(f"{side}_player", f"{side.capitalize()} player", DEFAULT_PLAYER, tuple(BOTS))


def axes_of(setup: Setup) -> dict[str, Setting]:
    """By key. A scenario's own option keeps its key, if it is that of another."""
    scenario = setup.played
    return {each.key: each for each in (MAP, *map(player_axis, scenario.possible_sides), *settings_of(scenario))}


def varied(setup: Setup, values: Mapping[str, Value]) -> Setup:
    """Raises BadInput for a map that has no such name."""
    axes, sides = axes_of(setup), {player_axis(side): side for side in setup.played.possible_sides}
    for key, value in values.items():
        if axes[key] is MAP:
            setup = replace(setup, map=map_named(str(value), key) if value else setup.map)
        elif axes[key] in sides:
            setup = replace(setup, players=setup.players | {sides[axes[key]]: str(value)})
        else:
            setup = replace(setup, options=setup.options | {key: value})
    return setup


def map_named(typed: str, place: str) -> Path | NewTable:
    return new_table_from(typed, place) or (Path(typed) if names_a_file(typed) else own_map(typed, place))


def find_axis(setup: Setup, typed: str, flag: str) -> Setting:
    axes = axes_of(setup)
    return axes[recognise(typed, axes, "option", flag)]


def parse_variations(setup: Setup, pairs: Iterable[str], flag: str = "--vary") -> Variations:
    """What some `KEY=A,B,C` texts give."""
    variations: dict[str, list[Value]] = {}
    for pair in pairs:
        key, equals, typed = pair.partition("=")
        if not equals:
            raise BadInput(f"{flag}: {quoted(pair)} must be written KEY=A,B,C.")
        setting = find_axis(setup, key, flag)
        place = f"{flag} {setting.key}"
        if setting.key in variations:
            raise BadInput(f"{place} is given twice. List all its values in one.")
        values = variations[setting.key] = [parse_value(setting, each, place) for each in typed.split(",")]
        if len(set(values)) < len(values):
            raise BadInput(f"{place}: a value is listed twice.")
    return variations


def all_sides(setup: Setup, variations: Variations) -> tuple[str, ...]:
    """Those of the variant that has most."""
    changes = [{key: value} for key, values in variations.items() for value in values] or [{}]
    first = setup.options | {key: values[0] for key, values in variations.items()}
    return max((replace(setup, options=first | change).sides for change in changes), key=len)


def shown(value: Value) -> str:
    """A roster or a map goes by its file's name."""
    return Path(as_typed(value)).name or "as usual"


def described(values: Mapping[str, Value]) -> str:
    return " · ".join(f"{key.replace('_', ' ').capitalize()}: {shown(value)}" for key, value in values.items())
