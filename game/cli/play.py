"""`play`: go straight to a battle."""

from argparse import Namespace

from game.cli.choosing import chosen_match


def run(args: Namespace) -> None:
    match = chosen_match(args)
    from game.ui import launch  # after the arguments are known to be good

    launch.run(match)
