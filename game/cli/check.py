"""`check`: validate a file of any kind, and say what the game reads in it."""

from argparse import Namespace
from pathlib import Path

import msgspec
from msgspec import Struct

from game.cli.check_lesson import check_lesson
from game.cli.check_map import check_map
from game.cli.check_roster import check_roster
from game.cli.output import print_json, print_table, print_text
from game.core.errors import BadInput
from game.core.recording import Recording
from game.lab.study import wording
from game.play.scenario_files import is_scenario_file, load_scenario_file
from game.play.setup import as_typed, prepare
from game.scenarios.match import Match
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of
from game.storage import reports
from game.storage.battles import saves
from game.storage.battles.frozen import thaw
from game.storage.battles.replays import load_replay
from game.storage.campaigns import load_campaign
from game.storage.documents import damaged
from game.storage.files import read_bytes
from game.storage.typed.spelling import quoted
from game.teaching.lesson import is_lesson


class _Kind(Struct):
    kind: str = ""
    orientation: str = ""  # which a Tiled map has


def run(args: Namespace) -> None:
    checkers = {".tmx": check_map, ".tmj": check_map, ".toml": _check_toml, ".json": _check_json}
    checkers |= dict.fromkeys(reports.SUFFIXES, _check_report)
    if args.file.suffix.lower() not in checkers:
        raise BadInput(
            f"{args.file}: this is not named as a map (.tmx), a roster, scenario or lesson (.toml), "
            "a save, replay or campaign (.json), or a study's report (.html)."
        )
    checkers[args.file.suffix.lower()](args.file, args.json)


def _check_toml(path: Path, as_json: bool) -> None:
    checker = check_lesson if is_lesson(path) else _check_scenario if is_scenario_file(path) else check_roster
    checker(path, as_json)


def _check_json(path: Path, as_json: bool) -> None:
    try:
        header = msgspec.json.decode(read_bytes(path, saves.FORMAT.largest), type=_Kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise damaged(path, error) from error
    checkers = {"save": _check_save, "replay": _check_replay, "campaign": _check_campaign}
    if header.kind in checkers:
        checkers[header.kind](path, as_json)
    elif header.orientation:
        check_map(path, as_json)
    else:
        raise BadInput(f"{path} is not a save, replay or campaign: its kind is {quoted(header.kind)}.")


def _check_scenario(path: Path, as_json: bool) -> None:
    setup = load_scenario_file(path)
    prepared, scenario = prepare(setup), setup.played
    if as_json:
        named = {"scenario": scenario.id, "title": setup.title, "about": setup.about, "rules": scenario.rules}
        played = {"map": prepared.table.source or str(setup.map), "sides": setup.sides, "options": prepared.options}
        print_json({"kind": "scenario", **named, **played})
        return
    where = f"the map {prepared.table.title}" if prepared.table.source else "a new table"
    if setup.script:
        battle = prepared.opening(0)
        print_text(f"A sound scenario file: {setup.title}, on {where}.")
        aims = {side: Plot.of(battle).objectives(side.id) for side in battle.sides}
        rows = ((side.name, "; ".join(aim_of(battle, each) for each in aims[side]) or "Beat the rest") for side in aims)
        print_table(("Side", "Objectives"), rows)
    else:
        print_text(f"A sound scenario file: {setup.title}. It is {scenario.title}, on {where}.")
        print_table(("Option", "Value"), ((key, as_typed(value)) for key, value in setup.options.items()))


def _check_save(path: Path, as_json: bool) -> None:
    _print_battle("save", saves.load(path), as_json)


def _check_replay(path: Path, as_json: bool) -> None:
    recorded = load_replay(path)
    assert isinstance(recorded.game, Recording)
    _print_battle("replay", recorded.replay(len(recorded.game.events)), as_json)


def _print_battle(kind: str, match: Match, as_json: bool) -> None:
    battle = match.game.state
    gangs = {side.id: side.name for side in battle.sides}
    if as_json:
        played = {"scenario": match.scenario.id, "seed": match.seed, "players": match.players, "gangs": gangs}
        print_json({"kind": kind, **played, "turn": battle.turn, "phase": battle.phase, "finished": battle.over})
        return
    print_text(f"A sound {kind}: {match.scenario.title}, turn {battle.turn}{', finished' if battle.over else ''}.")
    print_table(("Side", "Gang", "Player"), ((side, name, match.players[side]) for side, name in gangs.items()))


def _check_campaign(path: Path, as_json: bool) -> None:
    season = load_campaign(path)
    battles, table = len(season.state.history), season.table()
    if as_json:
        named = {"name": season.name, "rules": season.rules.id, "players": season.players}
        print_json({"kind": "campaign", **named, "battles": battles, "table": msgspec.to_builtins(table)})
        return
    print_text(f"A sound campaign: {season.name}. Battles fought: {battles}.")
    rows = ((row.name, season.players[row.gang], row.battles, row.won, row.rating) for row in table)
    print_table(("Gang", "Player", "Battles", "Won", "Rating"), rows)


def _check_report(path: Path, as_json: bool) -> None:
    report = reports.load_report(path)
    try:
        replays = [thaw(game.replay) for variant in report.variants for game in variant.notables if game.replay]
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    if as_json:
        counts = {"games": report.played, "variants": len(report.variants), "replays": len(replays)}
        print_json({"kind": "study", "title": report.title, "seed": report.seed, "command": report.command, **counts})
        return
    print_text(f"A sound report: {report.title}. {wording.subtitle(report)}.")
