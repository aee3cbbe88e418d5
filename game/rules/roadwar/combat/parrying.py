"""Which hits are parried, and the chance of each set of hits that is left."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from game.core.checks import Check
from game.rules.roadwar.attacks import Hit

Hits = tuple[tuple[int, bool], ...]  # each die that hit, and whether with a Power weapon's 6


class Die(NamedTuple):
    needs: int
    danger: int
    power: bool


def die_of(hit: Hit, check: Check) -> Die:
    return Die(check.needs, hit.strength - hit.ap, "power" in hit.traits)


def parried(dice: Sequence[Die], faces: Sequence[int], guards: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """Each Parry weapon, with the most dangerous hit that it can take on. No die is rolled a third time.

    A miss has the face 0, and a guard is true if it is a Power weapon.
    """
    left = sorted((n for n, face in enumerate(faces) if face), key=lambda n: (-dice[n].danger, faces[n] != 6))
    for guard, power in enumerate(guards):
        if (worst := next((n for n in left if power or not dice[n].power), None)) is not None:
            left.remove(worst)
            yield guard, worst


def _faces(die: Die) -> dict[int, int]:
    """How many of the six are a miss, a 6, and any other hit."""
    ways = {0: min(6, die.needs - 1), 5: max(0, 6 - die.needs), 6: int(die.needs <= 6)}
    return {face: count for face, count in ways.items() if count}


@lru_cache(maxsize=1024)
def hits_left(dice: tuple[Die, ...], guards: tuple[bool, ...]) -> dict[Hits, Fraction]:
    ways, found = [_faces(die) for die in dice], Counter[Hits]()
    for first in product(*ways):
        again = [n for _, n in parried(dice, first, guards)]
        weight = prod(ways[n][face] for n, face in enumerate(first)) * 6 ** (len(guards) - len(again))
        for second in product(*(ways[n] for n in again)):
            final = dict(enumerate(first)) | dict(zip(again, second, strict=True))
            hits = tuple((n, face == 6 and dice[n].power) for n, face in final.items() if face)
            found[hits] += weight * prod(ways[n][face] for n, face in zip(again, second, strict=True))
    return {hits: Fraction(count, 6 ** (len(dice) + len(guards))) for hits, count in found.items()}
