"""A paired match between two bots: each seed is played twice, with the sides changed over.

`python -m tools.duel SCENARIO FIRST SECOND [--pairs N] [--seed N] [--set KEY=VALUE] [--map FILE]`

A bot is a built-in one's name or a Python file. Gangs are mirrored wherever the scenario allows it.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from game.cli.choosing import chosen_player, chosen_setup
from game.lab.speed import yardstick_seconds
from game.play.autoplay import answers
from game.play.setup import prepare, settings_of

_MOST_TURNS = 30


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    for name in ("battle", "first", "second"):
        parser.add_argument(name)
    parser.add_argument("--pairs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--map", type=Path)
    args = parser.parse_args()
    setup, first, second = chosen_setup(args), chosen_player(args.first), chosen_player(args.second)
    if any(each.key == "gangs" for each in settings_of(setup.played)):
        setup = replace(setup, options={"gangs": "mirror"} | setup.options)
    prepared, results, turns, began = prepare(setup), Counter[str](), [], time.process_time()
    for seed in range(args.seed, args.seed + args.pairs):
        for seat in setup.sides[:2]:
            match = prepared.begin(seed)
            match.players = {side: first if side == seat else second for side in match.players}
            for _ in answers(match, _MOST_TURNS):
                pass
            outcome = match.game.state.outcome
            winner = outcome and outcome.winner
            result = "unfinished" if not outcome else "drew" if not winner else "won" if winner == seat else "lost"
            results.update([result, f"won as {seat}"] if result == "won" else [result])
            turns.append(match.game.state.turn)
    each = (time.process_time() - began) / len(turns) / yardstick_seconds()
    print(f"{args.first} against {args.second} in {len(turns)} games of {args.battle}: {dict(sorted(results.items()))}")
    print(f"{results['won'] / len(turns):.0%} won; median {median(turns)} turns; {each:.1f} yardsticks a game")


if __name__ == "__main__":
    main()
