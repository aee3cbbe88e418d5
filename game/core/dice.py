"""A game's one source of dice."""

from collections import deque
from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple, Protocol

from msgspec import Struct


class NamedDie(NamedTuple):
    """What a person who throws it must know of a die."""

    name: str  # whose it is, or what it is for
    marks: tuple[int | str, ...] = ()


class Roll(NamedTuple):
    """A rule's request for dice."""

    number: int = 1
    sides: int = 6
    marks: tuple[int | str, ...] = ()  # what each face shows, if not its own number
    name: str = ""  # for dice that are one part of what an event tells, as a scatter's distance is
    unlike: tuple[NamedDie, ...] = ()  # each die, if they differ in owner or kind
    lots: bool = False  # it picks from a list that no player sees, so nobody can throw it by hand

    def die(self, number: int) -> NamedDie:
        return self.unlike[number] if self.unlike else NamedDie(self.name, self.marks)


class Dice(Protocol):
    def roll(self, request: Roll) -> tuple[int, ...]: ...


class SeededDice(Struct):
    """The nth die depends on the seed and on n alone, so two numbers store the whole generator."""

    seed: int
    drawn: int = 0

    def roll(self, request: Roll) -> tuple[int, ...]:
        first, self.drawn = self.drawn, self.drawn + request.number
        digests = (blake2b(b"%d:%d" % (self.seed, n), digest_size=8).digest() for n in range(first, self.drawn))
        return tuple(int.from_bytes(digest) % request.sides + 1 for digest in digests)


class ScriptedDice:
    """Faces fixed beforehand. A missing or impossible one is an error, and `unused` holds any left over."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.unused = deque(faces)

    def roll(self, request: Roll) -> tuple[int, ...]:
        if len(self.unused) < request.number:
            raise LookupError(f"The script has no dice left for {request.number}D{request.sides}")
        faces = tuple(self.unused.popleft() for _ in range(request.number))
        if not all(1 <= face <= request.sides for face in faces):
            raise LookupError(f"A D{request.sides} cannot show {faces}")
        return faces
