"""The player's settings, and their file."""

import itertools
import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.folders import saves_folder
from game.storage.files import WriteFailed, read_bytes, write_atomically

_KIND = "settings"
_VERSION = 1
_LARGEST = 65_536


class Settings(Struct, frozen=True):
    ui_scale: Annotated[float, Meta(ge=1, le=2)] | None = None  # None follows the window
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    animation_speed: Annotated[float, Meta(ge=0.5, le=4)] = 1.0  # 2 is twice as fast
    fullscreen: bool = False


class _Header(Struct):
    kind: str
    version: Annotated[int, Meta(ge=1)]


def settings_path() -> Path:
    return saves_folder() / "settings.json"


def load_settings() -> Settings:
    """The defaults if there is no file. Raises BadInput for a file that cannot be used."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings()
    data = read_bytes(path, _LARGEST)
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.kind != _KIND:
            raise BadInput(f"{path} is not a settings file.")
        if header.version > _VERSION:
            raise BadInput(f"{path} was written by a newer release of the game.")
        return msgspec.json.decode(data, type=Settings)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(f"{path} is damaged: {error}.") from error


def save_settings(settings: Settings) -> None:
    """A file that this release cannot read is first renamed to `settings.old-N.json`, so nothing is lost."""
    path = settings_path()
    try:
        load_settings()
    except BadInput:
        _set_aside(path)
    document = {"kind": _KIND, "version": _VERSION, **msgspec.structs.asdict(settings)}
    write_atomically(path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")


def _set_aside(path: Path) -> None:
    names = (path.with_suffix(f".old-{number}.json") for number in itertools.count(1))
    try:
        path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise WriteFailed(f"Cannot set {path} aside: {error.strerror}.") from error
