"""The player's settings, and their file."""

import os
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.folders import saves_folder
from game.storage.documents import Format

_FORMAT = Format("settings", version=1, largest=65_536)


class Settings(Struct, frozen=True):
    ui_scale: Annotated[float, Meta(ge=1, le=2)] | None = None  # None follows the window
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    animation_speed: Annotated[float, Meta(ge=0.5, le=4)] = 1.0  # 2 is twice as fast
    fullscreen: bool = False
    coach: bool = True
    names: bool = False  # of every unit, on the table


def settings_path() -> Path:
    return saves_folder() / "settings.json"


def load_settings() -> Settings:
    """The defaults if there is no file. Raises BadInput for a file that cannot be used."""
    path = settings_path()
    return _FORMAT.read(path, Settings) if os.path.lexists(path) else Settings()


def save_settings(settings: Settings, before: Settings | None = None) -> None:
    """Only those that differ from `before`, if that is given. Raises WriteFailed."""
    changes = {key: value for key, value in asdict(settings).items() if not before or getattr(before, key) != value}
    _FORMAT.update(settings_path(), settings, lambda stored: replace(stored, **changes))
