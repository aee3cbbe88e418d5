"""Adding up exact chances."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")

CERTAIN, NEVER = Fraction(1), Fraction(0)


def summed(entries: Iterable[tuple[T, Fraction]]) -> dict[T, Fraction]:
    """The whole chance of each outcome, in the order that they first come."""
    total: dict[T, Fraction] = {}
    for outcome, chance in entries:
        total[outcome] = total[outcome] + chance if outcome in total else chance
    return total


def mix(*parts: tuple[dict[T, Fraction], Fraction]) -> dict[T, Fraction]:
    """The chance of each outcome, given the chances in each case and the chance of that case."""
    if len(parts) == 1 and parts[0][1] == 1:
        return parts[0][0]
    return summed((end, chance * weight) for ends, weight in parts if weight for end, chance in ends.items())
