"""`play`: go straight to a battle."""

from argparse import Namespace

from game.cli.choosing import chosen_match
from game.cli.window import open_window


def run(args: Namespace) -> None:
    open_window(chosen_match(args, or_replay=True))
