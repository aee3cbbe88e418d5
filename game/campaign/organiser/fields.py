"""One thing that the organiser can enter. The window draws any field, and so needs no rule."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from game.core.errors import BadInput
from game.core.steps import Steps

_WHOLE_NUMBER = re.compile(r"-?(\d{1,3}(,\d{3})+|\d{1,9})")


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    value: Any  # its type gives the field's kind
    _: KW_ONLY
    options: Mapping[str, str] = field(default_factory=dict)  # to pick from, or to add to a list
    least: int = 0
    most: int = 0  # of a number, or of the length of a text or a list
    hint: str = ""
    name_of: Callable[[str], str] | None = None  # for a list that may hold what is not among its options
    write: Callable[[Any], Steps[None]] | None = None  # of a correction. It may raise BadInput

    @property
    def kind(self) -> Literal["tick", "number", "list", "pick", "text"]:
        if isinstance(self.value, int):
            return "tick" if isinstance(self.value, bool) else "number"
        return "list" if isinstance(self.value, tuple) else "pick" if self.options else "text"

    def name(self, option: str) -> str:
        return self.name_of(option) if self.name_of else self.options.get(option, "")

    def accepted(self, value: Any) -> Any:
        """The value, tidied if it was typed. Raises BadInput."""
        match self.kind:
            case "tick":
                return bool(value)
            case "number":
                typed = str(value).strip().replace("\N{MINUS SIGN}", "-")
                number = int(typed.replace(",", "")) if _WHOLE_NUMBER.fullmatch(typed) else None
                if number is None or not self.least <= number <= self.most:
                    raise BadInput(f"{self.label} must be a whole number from {self.least:,} to {self.most:,}.")
                return number
            case "text":
                text = unicodedata.normalize("NFC", " ".join(value.split()))
                if not self.least <= len(text) <= self.most or not text.isprintable():
                    span = f"{self.least} to {self.most}" if self.least else f"at most {self.most}"
                    raise BadInput(f"{self.label} must be {span} ordinary characters.")
                return text
        new = [value] if self.kind == "pick" else surplus(value, self.value)
        if unknown := [each for each in new if each not in self.options]:
            raise BadInput(f"{self.label} cannot be {unknown[0]!r} here.")
        if self.kind == "list" and new and len(value) > self.most:
            raise BadInput(f"{self.label}: there is room for only {self.most}.")
        return value

    def change_to(self, value: Any) -> str:
        """In words, for the record."""
        match self.kind:
            case "tick":
                return f"{self.label}: {'yes' if value else 'no'}"
            case "number":
                return f"{self.label} from {self.value:,} to {value:,}"
            case "text":
                return f"{self.label}: {value or 'none'}"
            case "pick":
                return f"{self.label}: {self.name(value)}"
        added = (f"{self.name(each)} added" for each in surplus(value, self.value))
        removed = (f"{self.name(each)} removed" for each in surplus(self.value, value))
        return f"{self.label}: {', '.join((*added, *removed))}"


def surplus(things: tuple[str, ...], others: tuple[str, ...]) -> list[str]:
    """What the first has that the second has not."""
    return list((Counter(things) - Counter(others)).elements())


def by_name(options: Mapping[str, str]) -> dict[str, str]:
    return dict(sorted(options.items(), key=lambda option: option[1].casefold()))
