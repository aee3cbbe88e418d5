"""The battle that a command's arguments describe."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.bots import BOTS, own_bot
from game.campaign.season import Season
from game.core.errors import BadInput
from game.folders import ROOT
from game.play.new_tables import NewTable, new_table_from
from game.play.scenario_files import SUFFIX, load_scenario_file
from game.play.setup import Setup, begin, new_seed, own_map, parse_options
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.storage.battles import saves
from game.storage.battles.replays import load_save_or_replay
from game.storage.campaigns import load_campaign
from game.storage.documents import OtherKind
from game.storage.typed.spelling import names_a_file, recognise
from game.table.tiled import read_map


def names_a_save(args: Namespace) -> bool:
    return names_a_file(args.battle) and Path(args.battle).suffix.lower() != SUFFIX


def named_inputs(args: Namespace) -> list[Path]:
    """The files that the command is told to read."""
    values = [pair.partition("=")[2] for pair in args.set]
    values += (value for pair in getattr(args, "vary", ()) for value in pair.partition("=")[2].split(","))
    values += (args.players or "").split(",")
    return [Path(typed.strip()) for typed in (args.battle, str(args.map or ""), *values) if Path(typed).suffix]


def map_files(match: Match) -> tuple[Path, ...]:
    """The map that has its art, with the tilesets and pictures."""
    source = match.game.state.table.source
    try:
        return read_map(ROOT / source).files if source else ()
    except BadInput:  # a save outlives its map
        return ()


def chosen_setup(args: Namespace) -> Setup:
    """Without its players. What the command line says outranks a scenario file."""
    if names_a_file(args.battle):
        setup = load_scenario_file(Path(args.battle))
    else:
        setup = Setup(recognise(args.battle, SCENARIOS, "scenario"))
    scenario = setup.played
    return replace(
        setup, map=chosen_map(args.map) or setup.map, options=setup.options | parse_options(scenario, args.set)
    )


def refuse_twice(args: Namespace, setup: Setup, keys: Iterable[str], flag: str) -> None:
    if twice := parse_options(setup.played, args.set).keys() & set(keys):
        raise BadInput(f"{min(twice)} is given to both --set and {flag}.")


def chosen_seed(args: Namespace) -> int:
    return new_seed() if args.seed is None else int(args.seed)


def chosen_match(args: Namespace, *, or_replay: bool = False) -> Match:
    if not names_a_save(args):
        setup = chosen_setup(args)
        players = chosen_players(HUMAN if args.players is None else args.players, setup.sides)
        return begin(replace(setup, players=players), chosen_seed(args))
    if args.seed is not None or args.map or args.set:
        raise BadInput(f"{args.battle}: a save has its own dice, map and options: leave out --seed, --map and --set.")
    return chosen_save(args.battle, args.players, or_replay=or_replay)


def chosen_match_or_campaign(args: Namespace) -> Match | Season:
    try:
        return chosen_match(args)
    except OtherKind:
        try:
            season = load_campaign(Path(args.battle))
        except OtherKind:
            raise BadInput(f"{args.battle} is neither a save nor a campaign.") from None
    if args.players is not None:
        raise BadInput(f"{args.battle}: a campaign has its own players: leave out --players.")
    return season


def chosen_save(path: str, players: str | None, *, or_replay: bool = False) -> Match:
    match = (load_save_or_replay if or_replay else saves.load)(Path(path))
    if players is not None:
        sides = [side for side in match.scenario.possible_sides if side in match.players]
        match.players = chosen_players(players, sides)
    return match


def chosen_map(typed: Path | None) -> Path | NewTable | None:
    if wanted := typed and new_table_from(str(typed), "--map"):
        return wanted
    return typed if typed is None or names_a_file(str(typed)) else own_map(typed.name, "--map")


def chosen_player(typed: str) -> str:
    if not names_a_file(typed):
        return recognise(typed, (HUMAN, *BOTS), "player", "--players")
    own_bot.load(file := own_bot.BotFile(typed.strip()))
    return file


def chosen_players(typed: str, sides: Sequence[str]) -> dict[str, str]:
    players = [chosen_player(name) for name in typed.split(",")]
    if len(players) == 1:
        return dict.fromkeys(sides, players[0])
    if len(players) != len(sides):
        raise BadInput(f"--players: there are {len(players)}, and the sides are {', '.join(sides)}.")
    return dict(zip(sides, players, strict=True))
