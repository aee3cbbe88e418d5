"""The battle that a command's arguments describe."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.bots import BOTS
from game.core.errors import BadInput
from game.folders import MAPS
from game.lab.setup import Setup, begin, new_seed, parse_options
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.storage import saves
from game.storage.spelling import recognise


def chosen_setup(args: Namespace, default_player: str) -> Setup:
    scenario = SCENARIOS[recognise(args.battle, SCENARIOS, "scenario")]
    players = _players(default_player if args.players is None else args.players, scenario.sides)
    return Setup(scenario.id, _map(args.map), parse_options(scenario, args.set), players)


def chosen_seed(args: Namespace) -> int:
    return new_seed() if args.seed is None else int(args.seed)


def chosen_match(args: Namespace) -> Match:
    """A new one, or a save's if the name has an extension or a folder."""
    path = Path(args.battle)
    if not path.suffix and path.name == args.battle:
        return begin(chosen_setup(args, HUMAN), chosen_seed(args))
    if args.seed is not None or args.map or args.set:
        raise BadInput(f"{path}: a save has its own dice, map and options, so leave out --seed, --map and --set.")
    match = saves.load(path)
    if args.players is not None:
        match.players = _players(args.players, [side for side in match.scenario.sides if side in match.players])
    return match


def _map(typed: Path | None) -> Path | None:
    """One of the game's own, unless the name has an extension or a folder."""
    if typed is None or typed.suffix or typed.name != str(typed):
        return typed
    own = {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}
    return own[recognise(typed.name, own, "map", "--map")]


def _players(typed: str, sides: Sequence[str]) -> dict[str, str]:
    players = [recognise(name, (HUMAN, *BOTS), "player", "--players") for name in typed.split(",")]
    if len(players) == 1:
        return dict.fromkeys(sides, players[0])
    if len(players) != len(sides):
        raise BadInput(f"--players: there are {len(players)}, and the sides are {', '.join(sides)}.")
    return dict(zip(sides, players, strict=True))
