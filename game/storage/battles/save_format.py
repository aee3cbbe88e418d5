"""A match as a save or a replay holds it, and back again. docs/saves.md describes the files."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.core.dice import SeededDice
from game.core.errors import BadInput
from game.core.events import Arrival, Event
from game.core.game import Diverged, Entry, Game, Rolled
from game.core.recording import Recording
from game.rules.classic.state import Night
from game.rules.common.battle import Battle, Feature, Unit
from game.scenarios import SCENARIOS, scenario_from
from game.scenarios.checks.limits import count_faults
from game.scenarios.checks.names import reference_faults
from game.scenarios.features.by_name import FEATURES
from game.scenarios.match import HUMAN, Match
from game.scenarios.plot.acts import Acts, act_number, has_more_to_come
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.prizes import Prizes
from game.scenarios.plot.state import Plot
from game.scenarios.scenario import Scenario
from game.storage.battles.save_checks import log_faults, state_faults, table_faults
from game.storage.battles.save_migration import migrate
from game.storage.typed.spelling import quoted, unknown_names
from game.table.terrain import Table

# The names that a save may give its players. Storage cannot import the bots, so a test holds this to theirs.
PLAYERS = (HUMAN, "random", "rookie", "veteran")
_COMMON: tuple[type[Feature], ...] = (Plot, Night, Sentries, Prizes, Acts)
_FEATURES = {state.id: state for state in (*_COMMON, *(part for each in FEATURES.values() for part in each.state))}


class Inconsistent(Exception):
    """A save's parts do not make a game. The message gives the part and the cause."""


class Summary(Struct):
    title: str
    gangs: tuple[str, ...]
    turn: int
    finished: bool
    time: Annotated[float, Meta(ge=0, le=3e10)]  # seconds since 1970


class Cover(Struct):
    """As much of a save as a list of them shows."""

    summary: Summary


class Replay(Cover):
    scenario: str
    players: dict[str, str]
    seed: int
    table: dict[str, Any]
    opening: dict[str, Any]  # a state is the rule set's own type, less the table
    log: list[Event]


class Save(Replay):
    """Its log ends at the last rest point."""

    dice: SeededDice
    rest: dict[str, Any]
    tail: list[Entry]
    sandbox: bool = False
    halted: bool = False  # at its rest point, to be edited


def stored_players(players: dict[str, str]) -> dict[str, str]:
    """No file names a player's own bot, so that opening one never runs a program."""
    return {side: player if player in PLAYERS else "rookie" for side, player in players.items()}


def pack_replay(match: Match, time: float) -> Replay:
    game = match.game
    if isinstance(game, Recording):
        game = Recording(game.opening, game.events, len(game.events))
    now, title = game.state, match.scenario.title + " (sandbox)" * match.sandbox
    title += f" (act {act})" if (act := act_number(now)) else ""
    return Replay(
        summary=Summary(title, tuple(side.name for side in now.sides), now.turn, not has_more_to_come(now), time),
        scenario=match.scenario.id,
        players=stored_players(match.players),
        seed=match.seed,
        table=_in_full(now.table),
        opening=_without_table(game.opening),
        log=game.log,
    )


def pack(match: Match, time: float) -> Save:
    game, so_far = match.game, pack_replay(match, time)
    so_far.log = game.log[: game.logged]
    return Save(
        **msgspec.structs.asdict(so_far),
        dice=game.dice if isinstance(game.dice, SeededDice) else SeededDice(match.seed),
        rest=_without_table(game.rest),
        tail=game.tail,
        sandbox=match.sandbox,
        halted=game.halted,
    )


def _without_table(battle: Battle) -> dict[str, Any]:
    return {field: _in_full(getattr(battle, field)) for field in battle.__struct_fields__ if field != "table"}


def _in_full(value: Any) -> Any:
    """With the fields that are at their defaults too, so that a later change of a default leaves the save alone."""
    if isinstance(value, Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        return tag | {field: _in_full(getattr(value, field)) for field in value.__struct_fields__}
    if isinstance(value, dict):
        return {key: _in_full(each) for key, each in value.items()}
    return [_in_full(each) for each in value] if isinstance(value, tuple) else value


def unpack_replay(replay: Replay) -> Match:
    """A match whose game is a recording. No rule is run."""
    table = _converted("table", replay.table, Table)
    _refuse("table", table_faults(table))
    if "features" not in replay.opening:
        _migrate(replay, table)
    features = _converted("opening, features", replay.opening["features"], dict[str, Any])
    plot = _converted("opening, plot", features.get(Plot.id), Plot)
    _refuse("scenario", (cause for _, cause in chain(reference_faults(plot.script), count_faults(plot.script))))
    scenario = scenario_from(replay.scenario, plot.script)
    opening = _state("opening", replay.opening, table, scenario)
    sides = [side.id for side in opening.sides]
    _refuse("players", _player_faults(replay.players, sides))
    everyone = _with_arrivals(opening, replay.log)
    _refuse("log", log_faults(replay.log, [unit.id for unit in everyone.units()], opening.features, sides))
    _restore_types(replay.log, everyone)
    return Match(scenario, Recording(opening, replay.log), replay.players, replay.seed)


def _migrate(replay: Replay, table: Table) -> None:
    _refuse("scenario", unknown_names("scenario", [replay.scenario], SCENARIOS))
    states = (replay.opening, replay.rest) if isinstance(replay, Save) else (replay.opening,)
    try:
        migrate(states, replay.log, table, SCENARIOS[replay.scenario])
    except BadInput as error:
        raise Inconsistent(f"table: {error}") from error


def unpack(save: Save) -> Match:
    so_far = unpack_replay(save)
    scenario, opening = so_far.scenario, so_far.game.opening
    rest = _state("rest", save.rest, opening.table, scenario)
    _refuse("players", _player_faults(save.players, [side.id for side in rest.sides]))
    _refuse("tail", _roll_faults(save.tail))
    halted = save.halted and save.sandbox and not save.tail
    try:
        game = Game(scenario.step, rest, save.dice, tail=save.tail, log=save.log, opening=opening, halted=halted)
    except Diverged:
        game = Game(scenario.step, rest, save.dice, log=save.log, opening=opening)
        game.remark("game.save", "The action that was under way no longer fits the rules, so it starts again.")
    return Match(scenario, game, save.players, save.seed, save.sandbox)


def _state(part: str, fields: dict[str, Any], table: Table, scenario: Scenario[Any]) -> Any:
    battle = _converted(part, {**fields, "table": table, "features": {}}, scenario.state_type)
    features = _converted(f"{part}, features", fields.get("features", {}), dict[str, Any])
    _refuse(part, unknown_names("feature", features, _FEATURES))
    battle.add(*(_converted(f"{part}, {id}", feature, _FEATURES[id]) for id, feature in features.items()))
    _refuse(part, state_faults(battle, scenario))
    return battle


def _player_faults(players: dict[str, str], sides: list[str]) -> Iterator[str]:
    if set(players) != set(sides):
        yield f"there must be one for each of {', '.join(sides)}"
    yield from (f"unknown player {quoted(player)}" for player in players.values() if player not in PLAYERS)


def _roll_faults(tail: list[Entry]) -> Iterator[str]:
    for entry in tail:
        if isinstance(entry, Rolled):
            yield from (f"a D{entry.sides} cannot show {face}" for face in entry.faces if not 1 <= face <= entry.sides)


def _with_arrivals(opening: Battle, log: list[Event]) -> Battle:
    """The opening, and every unit that joined it later. Each arrival in the log gets its type back."""
    everyone, types = opening.copy(), _field_types(type(opening))
    for number, event in enumerate(log, 1):
        if event.arrivals:
            event.arrivals = tuple(_arrival(f"event {number}", each, types) for each in event.arrivals)
            everyone.apply(Event(event.rule, "", arrivals=event.arrivals))
    return everyone


def _arrival(part: str, arrival: Arrival, types: dict[str, Any]) -> Arrival:
    units = _converted(part, {"": arrival.unit}, types.get(arrival.among, Any))
    if not isinstance(units[""], Unit):
        raise Inconsistent(f"{part}: no unit can join {quoted(arrival.among)}")
    return Arrival(arrival.among, units[""])


def _restore_types(log: list[Event], battle: Battle) -> None:
    """JSON gives a change's values back as lists and dicts: make each what its field holds."""
    for number, event in enumerate(log, 1):
        for change in event.changes:
            types = _field_types(type(battle.subject(change.subject)))
            for field, value in change.fields.items():
                if field not in types:
                    raise Inconsistent(f"event {number}: unknown field {quoted(field)}")
                change.fields[field] = _converted(f"event {number}, {field}", value, types[field])


@cache
def _field_types(subject: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(subject)}


def _converted(part: str, value: Any, shape: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise Inconsistent(f"{part}: {error}") from error


def _refuse(part: str, faults: Iterator[str]) -> None:
    if fault := next(faults, None):
        raise Inconsistent(f"{part}: {fault}")
