"""The bare command: open the title screen."""

from argparse import Namespace

from game.ui import launch


def run(args: Namespace) -> None:
    launch.run(None)
