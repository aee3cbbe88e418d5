"""A match as a save holds it, and back again. docs/saves.md describes the file."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.core.dice import SeededDice
from game.core.events import Event
from game.core.game import Diverged, Entry, Game, Rolled
from game.rules.battle import Battle
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.scenarios.scenario import Scenario
from game.storage.save_checks import log_faults, state_faults, table_faults
from game.storage.spelling import quoted
from game.table.terrain import Table

# The names that a save may give its players. Storage cannot import the bots, so a test holds this to theirs.
PLAYERS = (HUMAN, "random", "rookie", "veteran")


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


class Save(Cover):
    scenario: str
    players: dict[str, str]
    seed: int
    dice: SeededDice
    table: dict[str, Any]
    opening: dict[str, Any]  # the two states are the scenario's own type, less the table
    rest: dict[str, Any]
    log: list[Event]
    tail: list[Entry]


def pack(match: Match, time: float) -> Save:
    game, now = match.game, match.game.state
    return Save(
        summary=Summary(match.scenario.title, tuple(side.name for side in now.sides), now.turn, now.over, time),
        scenario=match.scenario.id,
        players=match.players,
        seed=match.seed,
        dice=game.dice if isinstance(game.dice, SeededDice) else SeededDice(match.seed),
        table=_in_full(now.table),
        opening=_without_table(game.opening),
        rest=_without_table(game.rest),
        log=game.log[: game.logged],
        tail=game.tail,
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


def unpack(save: Save) -> Match:
    if save.scenario not in SCENARIOS:
        raise Inconsistent(f"unknown scenario {quoted(save.scenario)}")
    scenario = SCENARIOS[save.scenario]
    table = _converted("table", save.table, Table)
    _refuse("table", table_faults(table))
    opening, rest = _state("opening", save.opening, table, scenario), _state("rest", save.rest, table, scenario)
    sides = [side.id for side in rest.sides]
    _refuse("players", _player_faults(save.players, sides))
    _refuse("log", log_faults(save.log, [model.id for model in scenario.models(rest)], sides))
    _refuse("tail", _roll_faults(save.tail))
    _restore_types(save.log, rest)
    try:
        game = Game(scenario.step, rest, save.dice, tail=save.tail, log=save.log, opening=opening)
    except Diverged:
        game = Game(scenario.step, rest, save.dice, log=save.log, opening=opening)
        game.remark("game.save", "The action that was under way no longer fits the rules, so it starts again.")
    return Match(scenario, game, save.players, save.seed)


def _state(part: str, fields: dict[str, Any], table: Table, scenario: Scenario[Any]) -> Any:
    battle = _converted(part, {**fields, "table": table}, scenario.state_type)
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


def _restore_types(log: list[Event], battle: Battle) -> None:
    """JSON gives a change's values back as lists and dicts: make each what its field holds."""
    for number, event in enumerate(log, 1):
        for change in event.changes:
            types = _field_types(type(battle.unit(change.subject) if change.subject else battle))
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
