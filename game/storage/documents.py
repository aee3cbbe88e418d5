"""The game's JSON files. Each starts with its `kind` and `version`."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.storage.files import File, HeldFile, WriteFailed, cause_of, held, writing

T = TypeVar("T")
S = TypeVar("S", bound=Struct)


class _Header(Struct):
    kind: str
    version: Annotated[int, Meta(ge=1)]


class OtherKind(BadInput):
    """A file of the game's, but not of the kind that was wanted."""


class Format(NamedTuple):
    kind: str
    version: int
    largest: int  # in bytes

    def read(self, file: File, shape: type[T]) -> T:
        file = held(file)
        return self.decode(file.read(self.largest), file.path, shape)

    def decode(self, data: bytes, path: Path, shape: type[T]) -> T:
        try:
            header = msgspec.json.decode(data, type=_Header)
            if header.kind != self.kind:
                raise OtherKind(f"{path} is not a {self.kind} file.")
            if header.version > self.version:
                raise BadInput(f"{path} was written by a newer release of the game.")
            return msgspec.json.decode(data, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise damaged(path, error) from error

    def encode(self, body: Struct) -> bytes:
        document: dict[str, Any] = {"kind": self.kind, "version": self.version, **msgspec.structs.asdict(body)}
        return msgspec.json.encode(document)

    def write(self, file: File, body: Struct, least: type[Any], *, indented: bool = False) -> None:
        """A file there that cannot be read as `least` is first renamed to `NAME.old-N.json`. Raises WriteFailed."""
        file, data = held(file), self.encode(body)
        if not file.changed:
            self._set_aside_if_unreadable(file.path, least)
        file.write((msgspec.json.format(data) if indented else data) + b"\n")

    def update(self, path: Path, otherwise: S, change: Callable[[S], S]) -> None:
        """Changes the file as it now is, or else `otherwise`, so that another window's changes stay."""
        file = HeldFile.as_it_is(path)
        try:
            now = self.read(file, type(otherwise))
        except BadInput:
            now = otherwise
        self.write(file, change(now), type(otherwise), indented=True)

    def _set_aside_if_unreadable(self, path: Path, shape: type[Any]) -> None:
        try:
            with writing(path):
                if path.is_file():
                    self.read(path, shape)
        except BadInput:
            names = (path.with_suffix(f".old-{number}.json") for number in itertools.count(1))
            try:
                path.rename(next(name for name in names if not name.exists()))
            except OSError as error:
                raise WriteFailed(f"Cannot set {path} aside: {cause_of(error)}.") from error


def damaged(path: Path | str, cause: object) -> BadInput:
    return BadInput(f"{path} is damaged: {cause}.")
