"""A table of a TOML file that a person typed, read to its end whatever is wrong with it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import TypeVar

from game.storage.typed.fields import Faults, known_keys, list_of, name_of, one_of, text_of, whole_of

T = TypeVar("T")


class TypedTable:
    """A value that is missing or wrong reads as its default, and the fault is added to `faults`."""

    def __init__(
        self,
        entry: object,
        required: Collection[str],
        optional: Collection[str],
        place: str,
        faults: Faults,
        misplaced: Mapping[str, str] = {},
    ) -> None:
        self.place, self.faults = place, faults
        self.values = known_keys(entry, required, optional, place, faults, misplaced)

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def read(self, key: str, default: T, read: Callable[[object, str], T]) -> T:
        """`read` takes the value and its place."""
        return self.faults.past(default, read, self.values[key], f"{self.place}: {key}") if key in self else default

    def name(self, longest: int) -> str:
        return self.read("name", "", lambda value, _: name_of(value, longest, self.place))

    def title(self, longest: int) -> str:
        """Its name, by which its other faults are then placed."""
        name = self.name(longest)
        self.place += f" ({name})" * bool(name)
        return name

    def text(self, key: str, longest: int) -> str:
        return self.read(key, "", lambda value, place: text_of(value, longest, place))

    def whole(self, key: str, least: int, most: int, default: int = 0) -> int:
        return self.read(key, default, lambda value, place: whole_of(value, least, most, place))

    def one_of(self, key: str, known: Collection[str], what: str = "", default: str = "") -> str:
        return self.read(key, default, lambda value, _: one_of(value, known, what or key, self.place))

    def listed(self, key: str, most: int, wanted: str) -> list[object]:
        return self.read(key, [], lambda value, place: list_of(value, most, place, wanted))

    def ids(self, key: str, known: Collection[str], what: str, most: int) -> tuple[str, ...]:
        listed = self.listed(key, most, f'a list such as ["{next(iter(known))}"]')
        return self.faults.sound(one_of, ((each, known, what, self.place) for each in listed))

    def entries(self, key: str, what: str, most: int, wanted: str = "") -> Iterator[tuple[object, str]]:
        """Of a list of tables, each with its place."""
        for number, entry in enumerate(self.listed(key, most, wanted or f"a [[{key}]] table for each"), 1):
            yield entry, f"{self.place}: {what} {number}"

    def checked(self, result: T) -> T:
        """What was read from it, unless it has faults. Raises BadInput."""
        self.faults.refuse()
        return result
