"""What is done about an unexpected error in the window, and what the player is told."""

import traceback
from collections.abc import Callable, Iterable
from pathlib import Path

from game.storage.crashes import write_report
from game.storage.files import WriteFailed


def mishap(error: Exception, screen: str, rescues: Iterable[Callable[[], Path | None]]) -> str:
    """Saves what can be saved, writes a report, and returns the message."""
    traceback.print_exception(error)
    saved = list(filter(None, map(_rescue, rescues)))
    try:
        path = write_report(error, "\n".join((f"On the screen: {screen}", *saved)))
        report = f"A report for the game's makers is in {path}"
    except WriteFailed as failure:
        report = f"No report could be written. {failure}"
    return "\n\n".join((f"The game met an error of its own ({type(error).__name__}).", *saved, report))


def _rescue(rescue: Callable[[], Path | None]) -> str:
    try:
        path = rescue()
    except Exception as failure:  # the first error may have left anything half done
        return f"The battle could not be saved: {failure}\nThe last autosave is untouched."
    return f'Your battle is saved. Load lists it as "{path.stem}". The file is {path}' if path else ""
