"""`sim`: play games between programs."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rich.progress import Progress

from game.cli.choosing import chosen_seed, chosen_setup
from game.cli.output import console, print_json, print_table, print_text
from game.core.errors import BadInput
from game.lab.setup import Setup, prepare
from game.lab.sim import Plan, Played, Totals, play_games
from game.scenarios.match import HUMAN
from game.storage.files import WriteFailed


def run(args: Namespace) -> None:
    args.jobs, args.max_turns = args.jobs or 1, args.max_turns or 30
    setup = chosen_setup(args, "rookie")
    if HUMAN in setup.players.values():
        raise BadInput("--players: sim plays programs against each other. To play yourself, use the play command.")
    plan = Plan(prepare(setup), chosen_seed(args), args.max_turns, args.log is not None, args.save_dir)
    totals, messages = Totals(tuple(setup.players)), console(stderr=True)
    progress = Progress(console=messages, transient=True, disable=not messages.is_terminal)
    with _log_writer(args.log) as write_log, progress:
        for game in progress.track(play_games(plan, args.games, args.jobs), args.games, description="Playing"):
            totals.add(game)
            write_log(game.log)
            if game.error:
                messages.print(_failure(game, setup, args), soft_wrap=True)
    result = {"seed": plan.seed, **totals.result()}
    if args.json:
        print_json(result)
    else:
        _print_result(result, setup, totals)
    if result["errors"]:
        sys.exit(1)


@contextmanager
def _log_writer(path: Path | None) -> Iterator[Callable[[bytes], object]]:
    if path is None:
        yield lambda lines: None
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            yield file.write
    except OSError as error:
        raise WriteFailed(f"Cannot write {path}: {error.strerror}.") from error


def _failure(game: Played, setup: Setup, args: Namespace) -> str:
    command = ["sump", "sim", setup.scenario, "--seed", str(game.seed), "--games", "1"]
    command += ["--players", ",".join(setup.players.values()), "--max-turns", str(args.max_turns)]
    command += ["--map", str(setup.map)] if setup.map else []
    command += [word for option in args.set for word in ("--set", option)]
    return f"Game {game.number} failed. {game.error}\n  Repeat it with: {shlex.join(command)}"


def _print_result(result: dict[str, Any], setup: Setup, totals: Totals) -> None:
    endings = {f"{side} ({setup.players[side]}) wins": wins for side, wins in result["wins"].items()}
    endings |= {key: result[key] for key in ("draws", "unfinished", "errors")}
    rows = ((ending, count, f"{count / result['games']:.0%}") for ending, count in endings.items())
    print_table(("Result", "Games", "Share"), rows)
    for name, counts in totals.tallies.items():
        print_table((name, "Count"), counts.items())
    print_text(f"{result['decisions']:,} decisions in {result['cpu_seconds']:.1f} CPU seconds. Seed {result['seed']}.")
    print_text(f"Digest {result['digest']}")
