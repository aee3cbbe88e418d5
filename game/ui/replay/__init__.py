"""Watching a battle again."""

from collections.abc import Callable

from game.scenarios.match import Match
from game.ui.window import Window


def open_replay(window: Window, match: Match, play: Callable[[Match], None], at: int = 0) -> None:
    """Over the present screen, which leaving returns to. With `at`, it waits before that event of the log."""
    from game.ui.battle.loading import LoadingScreen  # a battle leads here, and a replay is shown as a battle

    window.push(LoadingScreen(window, match.replay(at), play))
