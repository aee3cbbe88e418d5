"""What advances and lasting injuries do to a profile."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.data import load
from game.rules.roadwar.state import Profile

SPECIALIST = "specialist"
# The best and the worst of each characteristic that is a target.
_TARGETS = {"ws": (2, 6), "bs": (2, 6), "i": (2, 6)} | dict.fromkeys(("ld", "cl", "wil", "intelligence"), (3, 10))
_OTHERS = (10, 1)


class Advance(Struct, frozen=True):
    name: str
    experience: int
    credits: int
    most: int | None = None


class LastingInjury(Struct, frozen=True):
    name: str
    lowers: tuple[str, ...]


class Veterans(Struct, frozen=True):
    repeat_surcharge: int
    advances: dict[str, Advance]
    injuries: dict[str, LastingInjury]


@cache
def veterans() -> Veterans:
    return load("roadwar/veterans", Veterans)


def seasoned(profile: Profile, advances: Iterable[str], injuries: Iterable[str]) -> Profile:
    gains = dict.fromkeys(profile.__struct_fields__, 0)
    for stat in filter(gains.__contains__, advances):
        gains[stat] += 1
    for stat in (stat for injury in injuries for stat in veterans().injuries[injury].lowers):
        gains[stat] -= 1
    return replace(profile, **{stat: _moved(stat, getattr(profile, stat), gain) for stat, gain in gains.items()})


def _moved(stat: str, value: int, gain: int) -> int:
    low, high = sorted(_TARGETS.get(stat, _OTHERS))
    return max(low, min(high, value - gain if stat in _TARGETS else value + gain))
