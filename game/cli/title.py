"""The bare command: open the title screen."""

from argparse import Namespace

from game.cli.window import open_window


def run(args: Namespace) -> None:
    open_window(None)
