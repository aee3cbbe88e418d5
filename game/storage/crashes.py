"""What is written after an unexpected error: a report, and the battle that was in play."""

import platform
import time
import traceback
from pathlib import Path

from game.folders import saves_folder
from game.scenarios.match import Match
from game.storage.battles.saves import save
from game.storage.files import write_atomically
from game.storage.housekeeping import unused


def save_recovered(match: Match) -> Path:
    """Among the saves, under a new name. Raises WriteFailed."""
    path = unused(saves_folder() / f"Recovered {_now()}.json")
    save(match, path)
    return path


def write_report(error: BaseException, circumstances: str) -> Path:
    """Raises WriteFailed."""
    path = unused(saves_folder() / "reports" / f"Error {_now()}.txt")
    system = f"Python {platform.python_version()} on {platform.platform()}"
    text = "\n".join((f"Sump & Ash, {_now()}", system, circumstances, "", "".join(traceback.format_exception(error))))
    write_atomically(path, text.encode(errors="backslashreplace"))
    return path


def _now() -> str:
    return time.strftime("%Y-%m-%d %H-%M-%S")
