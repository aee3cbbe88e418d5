"""The one rule for what a command writes, checked before its work begins.

An output goes where there is nothing, or in place of an earlier output of its own kind. It is never an input or
another output of the same command, and never replaces a game that could be played on.
"""

import hashlib
import re
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.core.errors import BadInput
from game.storage import reports
from game.storage.files import Changed, HeldFile, InUse, WriteFailed, real, write_atomically, writing
from game.storage.housekeeping import new_file, unused
from game.storage.scratch import scratch_file

_BEGINNING = 4096  # bytes
_PNG_HEADER = 33  # bytes, to the end of the chunk that must come first
_SAVE_NAME = re.compile(r"game-\d{4,}(-variant-\d+)?\.json")


class Kind(NamedTuple):
    what: str
    is_one: Callable[[BinaryIO], object]
    suffixes: tuple[str, ...] = ()


def _has(pattern: str) -> Callable[[BinaryIO], object]:
    return lambda file: re.search(pattern.encode(), file.read(_BEGINNING))


def signed_picture(png: bytes) -> bytes:
    """With a digest in a text chunk, so that a picture that was painted on afterwards is not taken for ours."""
    chunk = b"tEXtSoftware\0Sump and Ash " + hashlib.sha256(png).hexdigest().encode()
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER] + framed + png[_PNG_HEADER:]


def _is_picture(file: BinaryIO) -> bool:
    header, signature = file.read(_PNG_HEADER), file.read(len(signed_picture(b"")))
    return b"Sump and Ash" in signature and signed_picture(header + file.read()).startswith(header + signature)


LOG = Kind("a log of events", _has(r'\A\{("game":\d+,("variant":\d+,)?)?"turn":\d+,"side":"[^"]*","rule":'))
SHEET = Kind("the sheet of a study", _has("\\A(\N{BYTE ORDER MARK})?game,seed,.*result,winner,"))
REPORT = Kind("the report of a study", _has(re.escape(reports.SIGNATURE)), reports.SUFFIXES)
RULEBOOK = Kind("an exported rulebook", _has('<meta name="generator" content="Sump and Ash rulebook">'))
LEAGUE_SIGNATURE = '<meta name="generator" content="Sump and Ash league">'
LEAGUE = Kind("the page of a league", _has(re.escape(LEAGUE_SIGNATURE)), reports.SUFFIXES)
PICTURE = Kind("a picture as this command drew it", _is_picture, (".png",))
CAMPAIGN = Kind("", lambda file: False)  # it may have been played on


class Outputs:
    """Name every output, and then do the work. Each method raises BadInput or WriteFailed, and writes nothing."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self._inputs = [real(path) for path in inputs]
        self._named: dict[str, Path] = {}

    def file(self, flag: str, path: Path, kind: Kind) -> "Output":
        if kind.suffixes and path.suffix.lower() not in kind.suffixes:
            raise BadInput(f"{flag}: the name of {path} must end in {kind.suffixes[0]}.")
        with writing(path):
            self._claim(flag, path)
            if _is_stream(path):
                return Output(HeldFile(path))
            if path.is_dir() or (path.exists() and path.stat().st_size):
                with path.open("rb") as file:
                    if not kind.is_one(file):
                        other = f", and is not {kind.what}" * bool(kind.what)
                        raise BadInput(f"{flag}: {path} is there already{other}. Choose another name.")
            _try_writing_in(real(path).parent)
        return Output(HeldFile(path) if kind is LOG else HeldFile.as_it_is(path))

    def saves(self, flag: str, folder: Path) -> None:
        """Call it after `file`."""
        with writing(folder):
            for other, path in self._named.items():
                if real(folder).is_relative_to(path) or _is_save_in(folder, path):
                    raise BadInput(f"{path} is needed by both {other} and {flag}.")
            for path in self._inputs:
                if _is_save_in(folder, path):
                    raise BadInput(f"{flag}: {path.name} there is this command's own input. Choose another folder.")
            _try_writing_in(real(folder))

    def _claim(self, flag: str, path: Path) -> None:
        target = real(path)
        if any(_same(target, each) for each in self._inputs):
            raise BadInput(f"{flag}: {path} is this command's own input. Choose another name.")
        for other, named in self._named.items():
            shared = _same(target, named) or target.is_relative_to(named) or named.is_relative_to(target)
            if shared and not path.is_char_device():
                raise BadInput(f"{path} is named by both {other} and {flag}.")
        self._named[flag] = target


class Output:
    def __init__(self, file: HeldFile) -> None:
        self._file, self.path = file, file.path

    def write(self, data: bytes) -> None:
        """If the file has changed meanwhile or is in use, the work goes beside it, and the WriteFailed says where."""
        if _is_stream(self.path):
            with self.stream() as write:
                write(data)
            return
        try:
            self._file.write(data)
        except (Changed, InUse) as error:
            write_atomically(beside := unused(self.path), data)
            raise WriteFailed(f"{error} This run's is {beside}.") from error

    @contextmanager
    def stream(self) -> Iterator[Callable[[bytes], object]]:
        """For what is written as the work goes on."""
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            file = self.path.open("wb")

        def write(data: bytes) -> None:
            with writing(self.path):
                file.write(data)
                file.flush()

        try:
            yield write
        finally:
            with suppress(OSError):  # a write has reported it
                file.close()


def clear_saves(folder: Path) -> Path | None:
    """Moves an earlier run's saves to a new folder inside this one, and gives that. Raises WriteFailed."""
    with writing(folder):
        earlier = [path for path in folder.glob("game-*") if _SAVE_NAME.fullmatch(path.name)]
        if not earlier:
            return None
        kept = new_file(folder, "earlier", "")
        kept.mkdir()
        for path in earlier:
            path.rename(kept / path.name)
    return kept


def _is_stream(path: Path) -> bool:
    """Such as a pipe or a terminal, which holds nothing to lose."""
    return path.is_char_device() or path.is_fifo()


def _is_save_in(folder: Path, path: Path) -> bool:
    return path.parent == real(folder) and bool(_SAVE_NAME.fullmatch(path.name))


def _same(one: Path, other: Path) -> bool:
    return one == other or (one.exists() and other.exists() and one.samefile(other))


def _try_writing_in(folder: Path) -> None:
    """Or in the nearest above it that exists, so that a refused command leaves no folder behind."""
    # Where none exists, as on a drive that is not plugged in, the try itself says so.
    with scratch_file(next((each for each in (folder, *folder.parents) if each.exists()), folder)):
        pass
