"""Which gang each side fields."""

import itertools
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from game.core.errors import BadInput
from game.gangs.generating.random_bikers import as_bikers
from game.gangs.generating.random_gangs import random_gangs
from game.rules.classic.roster.gang import Roster
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.storage.rosters.classic import is_quick, ready_made

G = TypeVar("G")
GANG_SOURCES = ("ready", "quick", "random", "mirror")
_RIVAL_BIKERS = 0.4  # how often a random gang rides: against bikers, and in other scenarios
_STRAY_BIKERS = 0.2
_NUMERALS = ("II", "III", "IV", "V", "VI")


def line_up(
    sides: Sequence[str], source: str, chosen: Mapping[str, Roster], seed: int, bikers: Collection[str] = ()
) -> dict[str, Roster]:
    """The `chosen` gangs, and for each other side one from `source`. No name appears twice.

    The sides in `bikers` get biker gangs. The others' are on foot, but for some of the random ones.
    """
    rng = Random(f"gangs:{seed}")
    stock = [gang for key, gang in ready_made().items() if is_quick(key) == (source == "quick")]
    riding = [gang for gang in stock if gang.house == BIKER]
    stock = [gang for gang in stock if gang.house != BIKER]
    if source == "random":
        stock = random_gangs(len(sides), rng)
        chance = _RIVAL_BIKERS if bikers else _STRAY_BIKERS
        mounted = [side in bikers or rng.random() < chance for side in sides if side not in chosen]
        stock = [as_bikers(gang, rng) if rides else gang for gang, rides in zip(stock, mounted, strict=False)]
    elif source == "mirror":
        stock = [mirrored(chosen, riding if bikers else stock, rng)]
    else:
        stock += riding  # for a fight of more gangs than there are on foot
        unclaimed = itertools.cycle(sorted(riding, key=lambda gang: gang not in chosen.values())[::-1])
        chosen = {**{side: next(unclaimed) for side in bikers if side not in chosen}, **chosen}
    return dealt(sides, chosen, stock, _told_apart)


def mirrored(chosen: Mapping[str, G], stock: Sequence[G], rng: Random) -> G:
    if len(set(chosen.values())) > 1:
        raise BadInput("gangs=mirror gives every side the same gang, so name at most one.")
    return next(iter(chosen.values()), None) or rng.choice(stock)


def dealt(
    sides: Sequence[str], chosen: Mapping[str, G], stock: Sequence[G], told_apart: Callable[[G, set[str]], G]
) -> dict[str, G]:
    """A side that has chosen no gang takes the next from the stock, those that nobody has chosen first."""
    spare = itertools.cycle(sorted(stock, key=lambda gang: gang in chosen.values()))
    taken: set[str] = set()
    return {side: told_apart(chosen.get(side) or next(spare), taken) for side in sides}


def _told_apart(gang: Roster, taken: set[str]) -> Roster:
    fighters = tuple(replace(recruit, name=claim(recruit.name, taken)) for recruit in gang.fighters)
    return replace(gang, name=claim(gang.name, taken), fighters=fighters)


def claim(name: str, taken: set[str]) -> str:
    numbered = (f"{name} {number}" for number in itertools.chain(_NUMERALS, itertools.count(len(_NUMERALS) + 2)))
    free = next(each for each in itertools.chain([name], numbered) if each not in taken)
    taken.add(free)
    return free
