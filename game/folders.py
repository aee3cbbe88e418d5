"""Where the game's own files are, and where it keeps the player's."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_APP = "sump-and-ash"

# A wheel carries the assets and maps inside the package; a checkout keeps them beside it.
INSTALLED = (_PACKAGE / "assets").is_dir()
ROOT = _PACKAGE if INSTALLED else _PACKAGE.parent
ASSETS = ROOT / "assets"
MAPS = ROOT / "maps"


def saves_folder() -> Path:
    """Saves and settings. `SUMP_SAVES` names another folder."""
    if chosen := os.environ.get("SUMP_SAVES"):
        return Path(chosen)
    return platformdirs.user_data_path(_APP, appauthor=False) / "saves" if INSTALLED else ROOT / "saves"


def cache_folder() -> Path:
    """What can be made again, such as baked lighting. `SUMP_CACHE` names another folder."""
    return Path(os.environ.get("SUMP_CACHE") or platformdirs.user_cache_path(_APP, appauthor=False))
