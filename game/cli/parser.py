"""The commands and their arguments."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game.core.errors import BadInput
from game.storage.typed.spelling import quoted

_SMALLEST_PICTURE, _LARGEST_PICTURE = (640, 360), (7680, 4320)
_LONGEST_RANGE = 1000
_EXAMPLES = """\
examples:
  sump play tank-park --players human,rookie
  sump sim gang-fight --games 50 --players my_bot.py,rookie
  sump league --battles 10 --report league.html
  sump rules --search "climb a ladder"

`python -m game` is the same as `sump`. Each command has its own --help."""
_BOTS = "random, rookie, veteran, or a file such as my_bot.py"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{self.prog}: {message}. See {self.prog} --help.")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="sump",
        description="Sump & Ash. With no command, it opens the title screen.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(module="title")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, summary: str, *, module: str = "", prints: bool = True) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module or name)
        if prints:
            added.add_argument("--json", action="store_true", help="print one JSON value")
        return added

    _add_battle(command("play", "Go straight to a battle", prints=False), "SCENARIO|SAVE", "human")
    command("list", "List the scenarios", module="listing")
    _add_sim(command("sim", "Play games between programs"))
    _add_odds(command("odds", "Give the exact odds of one shot"))
    _add_league(command("league", "Play a whole campaign between programs, or report on a saved one"))
    rules = command("rules", "Show or search the rulebook")
    rules.add_argument("id", nargs="?", metavar="ID", help="one entry to show")
    rules.add_argument("--search", metavar="WORDS", help="list the entries that have these words, the best first")
    rules.add_argument("--html", type=Path, metavar="FILE", help="write the whole book as one page")
    command("check", "Validate a file of any kind").add_argument("file", type=Path, metavar="FILE")
    _add_picture(command("picture", "Draw a battle or a campaign to a file"))
    _add_map(command("map", "Write a new Tiled map"))
    bench = command("bench", "Measure speed, beside a yardstick")
    bench.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="all of them, if none is named")
    bench.add_argument("--overlays", action="store_true", help="time only the shading of sight")
    bench.add_argument("--map", type=Path, metavar="FILE", help="time only that, on this map")
    return parser


def _add_battle(parser: argparse.ArgumentParser, what: str, players: str) -> None:
    who = f"human, {_BOTS}" if players == "human" else _BOTS
    parser.add_argument("battle", metavar=what)
    parser.add_argument("--seed", type=_whole(0, 2**63 - 1), metavar="N", help="the same seed gives the same dice")
    parser.add_argument("--map", type=Path, metavar="FILE", help="a Tiled map, one of the game's by name, or random")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="an option that `list` shows; repeatable"
    )
    parser.add_argument(
        "--players", metavar="A,B", help=f"who plays each side, or one for all: {who} (default: {players})"
    )


def _add_sim(parser: argparse.ArgumentParser) -> None:
    _add_battle(parser, "SCENARIO|SAVE", "rookie")
    parser.add_argument(
        "--games",
        type=_whole(1, 10**7),
        metavar="N",
        help="how many (default: 1); with --fair, the most (default: 1000)",
    )
    parser.add_argument("--jobs", type=_whole(1, 60), metavar="N", help="processes (default: one for each core)")
    parser.add_argument("--max-turns", type=_whole(1, 1000), metavar="N", help="give up after turn N (default: 30)")
    parser.add_argument(
        "--vary",
        action="append",
        default=[],
        metavar="KEY=A,B,C",
        help="compare values of an option, of map or of SIDE_player, on the same seeds",
    )
    parser.add_argument("--fair", metavar="KEY[=A,B,C]", help="search an option for even odds, and stop when sure")
    parser.add_argument("--report", type=Path, metavar="FILE.html", help="write a report: one self-contained page")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each game")
    parser.add_argument("--watch", action="store_true", help="play one game, and open its replay in the window")
    parser.add_argument("--log", type=Path, metavar="FILE", help="write every event, one JSON object a line")
    parser.add_argument("--save-dir", type=Path, metavar="DIR", help="write a save from the middle of each game")


def _add_league(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("campaign", nargs="?", metavar="CAMPAIGN", help="a saved one's name or file: nothing is played")
    parser.add_argument("--rules", type=str.lower, choices=("classic", "roadwar"), help="(default: classic)")
    parser.add_argument("--gangs", type=_whole(2, 12), metavar="N", help="2 to 12 (default: 6)")
    parser.add_argument("--battles", type=_whole(1, 10_000), metavar="N", help="how many (default: 10)")
    parser.add_argument("--seed", type=_whole(0, 2**63 - 1), metavar="N", help="the same seed gives the same campaign")
    parser.add_argument("--players", metavar="NAME", help=f"who runs every gang: {_BOTS} (default: rookie)")
    parser.add_argument("--log", type=Path, metavar="FILE", help="write every event between battles, one a line")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the campaign to a new file")
    parser.add_argument("--report", type=Path, metavar="FILE.html", help="write the league as one web page")


def _add_odds(parser: argparse.ArgumentParser) -> None:
    stat = _whole(1, 10)
    parser.add_argument("--rules", type=str.lower, choices=("classic", "roadwar"), default="classic")
    parser.add_argument(
        "--bs", type=stat, required=True, metavar="N", help="the shooter's Ballistic Skill; in roadwar, 4 means 4+"
    )
    parser.add_argument("--weapon", required=True, metavar="NAME")
    parser.add_argument("--mode", metavar="NAME", help="a power setting or ammunition (default: the first)")
    parser.add_argument("--range", type=_inches, required=True, metavar="INCHES", help="between the bases' edges")
    parser.add_argument("--cover", type=str.lower, choices=("none", "partial", "full"), default="none")
    parser.add_argument("--toughness", type=stat, required=True, metavar="N")
    parser.add_argument("--wounds", type=stat, default=1, metavar="N", help="the target's Wounds (default: 1)")
    parser.add_argument("--save", type=_whole(2, 6), metavar="N", help="the target's armour: 5 means 5+")


def _add_picture(parser: argparse.ArgumentParser) -> None:
    _add_battle(parser, "SCENARIO|SAVE|CAMPAIGN", "human")
    parser.add_argument("out", type=Path, metavar="OUT.png")
    parser.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help="(default: 1920x1080)")


def _add_map(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT.tmx")
    parser.add_argument("--theme", default="underhive", metavar="NAME", help="underhive (the default) or wastes")
    parser.add_argument("--size", metavar="WxD", help="in inches (default: 48x48, or 72x48 for the wastes)")
    parser.add_argument("--seed", type=_whole(0, 2**63 - 1), metavar="N", help="the same seed gives the same table")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole_number(typed: str) -> int:
        if not re.fullmatch(r"[0-9]{1,20}", typed) or not least <= int(typed) <= most:
            raise argparse.ArgumentTypeError(f"{quoted(typed)} is not a whole number from {least} to {most}")
        return int(typed)

    return whole_number


def _inches(typed: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", typed) or float(typed) > _LONGEST_RANGE:
        raise argparse.ArgumentTypeError(f"{quoted(typed)} is not a number of inches from 0 to {_LONGEST_RANGE}")
    return float(typed)


def _size(typed: str) -> tuple[int, int]:
    (narrowest, shortest), (widest, tallest) = _SMALLEST_PICTURE, _LARGEST_PICTURE
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", typed)
    if not found or not (narrowest <= int(found[1]) <= widest and shortest <= int(found[2]) <= tallest):
        raise argparse.ArgumentTypeError(
            f"{quoted(typed)} is not a size from {narrowest}x{shortest} to {widest}x{tallest}"
        )
    return int(found[1]), int(found[2])
