"""Opening the game's window from the command line."""

import os
import sys

from game.core.errors import BadInput
from game.scenarios.match import Match


def require_display() -> None:
    """Without one, SDL would run the game where nobody can see it."""
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        raise BadInput("There is no display to open a window on. For the commands that need none, see sump --help.")


def open_window(match: Match | None) -> None:
    require_display()
    from game.ui import launch

    launch.run(match)
