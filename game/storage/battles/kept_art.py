"""Copies of the art that battles were fought on, which outlast an edit of the map, a move or a deletion.

A copy is the map's drawing list, named after its file and terrain, so a save needs no word of it. Pictures are stored
once, by their contents.
"""

import gzip
import hashlib
import re
import zlib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.scenarios import SCENARIOS
from game.storage.files import HeldFile, WriteFailed, read_bytes, write_atomically
from game.table.terrain import Piece, Table
from game.table.tiled import MapFile, read_map
from game.table.tiled.reader import read_drawing
from game.table.tiled.refitting import refitted

EARLIER = folders.MAPS / "earlier"  # the game's own maps, as earlier releases had them
_OWN_MAPS = {scenario.map for scenario in SCENARIOS.values()}
_PICTURES = "pictures/"
_LARGEST = 256 * 2**20  # bytes of a picture, or of a copy unpacked


class _Copy(Struct, kw_only=True):
    kind: str = "art"
    version: int = 1
    map: MapFile


def art_folder() -> Path:
    return folders.saves_folder() / "art"


def art_for(table: Table) -> MapFile | None:
    """The map itself while it has this terrain and its pictures; else a copy; else what still fits of the map.

    A table that carries its own drawing needs no copy, unless its map has been repainted since.
    """
    now = _as_it_is(table) if table.source else None
    if now and _same_terrain(table, now.table):
        if table.drawing and now.table.drawing == table.drawing:
            return now
        if _lost(now) and (kept := _kept(table)) and _lost(kept) < _lost(now):
            return kept
        # It is tried again the next time, and a save in the same folder will say what is wrong.
        with suppress(OSError, BadInput, WriteFailed):
            keep(now, table, art_folder())
        return now
    return _kept(table) or _carried(table) or (refitted(now, table) if now else None)


def keep_art_of(table: Table) -> None:
    """For a battle that is stored, and may never have been drawn. The game's own maps come with it."""
    if table.source not in _OWN_MAPS and not table.drawing:
        _keep_once(table, art_folder())


@lru_cache(maxsize=8)
def _keep_once(table: Table, folder: Path) -> None:
    if not (folder / _name(table)).is_file():
        art_for(table)


def keep(art: MapFile, table: Table, folder: Path) -> None:
    """In place of any copy with the same file and terrain."""
    names = {path: _keep_picture(path, folder) for path in art.pictures}
    text = msgspec.json.encode(_Copy(map=replace(art, files=(), missing=())), enc_hook=names.__getitem__)
    path = folder / _name(table)
    if (old := _text(path)) != text:
        HeldFile.as_it_is(path).write(gzip.compress(text, 3, mtime=0))
        _drop_unused(_pictures_in(old) - _pictures_in(text), folder)


def _keep_picture(path: Path, folder: Path) -> str:
    """Returns the name that the copy knows it by."""
    if any(path.is_relative_to((folders.ROOT / each).with_suffix("")) for each in _OWN_MAPS):
        return path.relative_to(folders.ROOT).as_posix()
    if not path.is_file():
        return str(path)
    contents = read_bytes(path, _LARGEST)
    name = _PICTURES + hashlib.sha256(contents).hexdigest()[:32] + path.suffix
    if not (folder / name).is_file():
        write_atomically(folder / name, contents)
    return name


def _pictures_in(text: bytes) -> set[bytes]:
    return set(re.findall(rb'"pictures/([0-9a-f]{32}[.\w]*)"', text))


def _drop_unused(pictures: set[bytes], folder: Path) -> None:
    for path in folder.glob("*.json.gz") if pictures else ():
        pictures -= _pictures_in(_text(path))
    for name in pictures:
        (folder / _PICTURES / name.decode()).unlink(missing_ok=True)


def _kept(table: Table) -> MapFile | None:
    return _read(art_folder() / _name(table)) or _read(EARLIER / _name(table))


def _read(path: Path) -> MapFile | None:
    @cache
    def located(_: type, name: str) -> Path:
        return (path.parent if name.startswith(_PICTURES) else folders.ROOT) / name

    try:
        art = msgspec.json.decode(_text(path), type=_Copy, dec_hook=located).map
    except msgspec.DecodeError:
        return None
    return replace(art, files=(path, *art.pictures))


def _text(path: Path) -> bytes:
    """Of a copy; none if it is missing or damaged."""
    try:
        return zlib.decompressobj(wbits=31).decompress(read_bytes(path, _LARGEST), _LARGEST)
    except (BadInput, zlib.error):
        return b""


def _name(table: Table) -> str:
    """Stored copies are found by this, so it must never change."""
    pieces = [(p.id, p.kind, p.outline, p.base, p.tall, p.uphill, p.sort, p.breaks) for p in table.pieces]
    # A whole number is written alike, whether it is held as an int or a float.
    text = re.sub(rb"\.0\b", b"", msgspec.json.encode((table.source, table.size, pieces)))
    return f"{hashlib.sha256(text).hexdigest()[:32]}.json.gz"


def _lost(art: MapFile) -> int:
    return sum(not path.is_file() for path in art.pictures)


def _as_it_is(table: Table) -> MapFile | None:
    try:
        return read_map(folders.ROOT / table.source)
    except BadInput:
        return None


def _carried(table: Table) -> MapFile | None:
    try:
        art = read_drawing(table) if table.drawing else None
    except BadInput:
        return None
    return art if art and _same_terrain(table, art.table) else None


def _same_terrain(saved: Table, mapped: Table) -> bool:
    alike = len(saved.pieces) == len(mapped.pieces) and all(map(_looks_alike, saved.pieces, mapped.pieces))
    return alike and saved.size == mapped.size


def _looks_alike(saved: Piece, mapped: Piece) -> bool:
    """A wall that has only been made breakable since looks the same."""
    if saved.breaks is None and mapped.breaks:
        return replace(saved, sort=saved.sort or mapped.sort, breaks=mapped.breaks) == mapped
    return saved == mapped
