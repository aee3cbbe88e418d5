"""Doing something that a player's file, choice or disk may not allow."""

from collections.abc import Callable

from game.core.errors import BadInput
from game.storage.files import WriteFailed
from game.ui.window import Window


def attempt(window: Window, failure: str, act: Callable[[], object]) -> bool:
    """Returns whether it could be done. If not, a dialog titled `failure` says why."""
    try:
        act()
    except (BadInput, WriteFailed) as error:
        window.tell(failure, str(error))
        return False
    return True
