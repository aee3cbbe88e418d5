"""`sim --fair`: search one setting for even odds."""

import sys
from argparse import Namespace
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from typing import Any

from msgspec.structs import replace

from game.cli.choosing import chosen_players, chosen_seed, chosen_setup, names_a_save, refuse_twice
from game.cli.interruption import interruption_throws
from game.cli.output import console, print_json, print_table, print_text
from game.core.errors import BadInput
from game.lab.fair import wording
from game.lab.fair.hunt import Hunt, values_of
from game.lab.fair.search import SURE, USUAL_GAMES
from game.lab.study.axes import DEFAULT_PLAYER, all_sides, find_axis, parse_variations, shown
from game.lab.study.workers import KILLED, Switch, cores


def run(args: Namespace) -> None:
    hunt, cancel, messages = _chosen_hunt(args), Switch(), console(stderr=True)
    jobs, broke = args.jobs or cores(), False
    games = hunt.play(cancel, jobs if jobs > 1 else None)
    with interruption_throws(cancel), closing(games), messages.status("Searching") as status:
        try:
            for game in games:
                status.update(f"{hunt.search.games:,} games. Ctrl+C stops, and says what is known")
                if game.error:
                    messages.print(f"The game with seed {game.seed} failed. {game.error}", soft_wrap=True)
        except BrokenProcessPool:
            broke = True
            messages.print(f"{KILLED} Try fewer --jobs.")
    if args.json:
        print_json(_json(hunt))
    else:
        rows = (
            (shown(each.value), each.games, wording.record(each), wording.verdict(hunt, each))
            for each in hunt.search.tried
        )
        print_table((hunt.setting.label, "Games", f"{hunt.names[0]} won", "Verdict"), rows)
        print_text(f"{wording.headline(hunt)}.\n{wording.explanation(hunt)} Seed {hunt.seed}.")
    if cancel.thrown():
        raise KeyboardInterrupt
    if hunt.errors or broke:
        sys.exit(1)


def _chosen_hunt(args: Namespace) -> Hunt:
    if names_a_save(args):
        raise BadInput(f"{args.battle}: a save has its own options, so --fair has none to search.")
    if args.vary or args.report or args.csv or args.log or args.save_dir or args.watch:
        raise BadInput("--fair only prints its answer, so leave out --vary, --watch and the files to write.")
    setup = chosen_setup(args)
    setting = find_axis(setup, args.fair.partition("=")[0], "--fair")
    listed = parse_variations(setup, [args.fair], "--fair")[setting.key] if "=" in args.fair else None
    if not (values := listed or values_of(setup, setting)):
        raise BadInput(f"--fair: list the values to search, as in {setting.key}=A,B,C.")
    refuse_twice(args, setup, [setting.key], "--fair")
    sides = all_sides(setup, {setting.key: values})
    setup = replace(setup, players=chosen_players(DEFAULT_PLAYER if args.players is None else args.players, sides))
    return Hunt(setup, setting, values, chosen_seed(args), args.games or USUAL_GAMES, args.max_turns)


def _json(hunt: Hunt) -> dict[str, Any]:
    search = hunt.search
    return {
        "seed": hunt.seed,
        "setting": hunt.setting.key,
        "side": hunt.side,
        "result": "unsure" if search.result == "searching" else search.result,
        "value": search.fair.value if search.fair else None,
        "closest": search.closest.value if search.closest else None,
        "no_difference": search.makes_no_difference,
        "confidence": SURE,
        "games": search.games,
        "errors": hunt.errors,
        "tried": [
            {key: getattr(each, key) for key in ("value", "games", "wins", "losses", "verdict")}
            for each in search.tried
        ],
        "unplayable": list(hunt.refused),
        "text": f"{wording.headline(hunt)}. {wording.explanation(hunt)}",
    }
