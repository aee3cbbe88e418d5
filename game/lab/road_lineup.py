"""Which gang each side fields in Road War."""

import itertools
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from game.core.errors import BadInput
from game.lab.lineup import claim
from game.lab.random_rigs import random_road_gangs
from game.rules.roadwar.roster import Roster
from game.storage.road_rosters import ready_made

GANG_SOURCES = ("ready", "random", "mirror")


def line_up(sides: Sequence[str], source: str, chosen: Mapping[str, Roster], seed: int) -> dict[str, Roster]:
    """The `chosen` gangs, and for each other side one from `source`. No name appears twice."""
    rng = Random(f"gangs:{seed}")
    stock = list(ready_made().values())
    if source == "random":
        stock = random_road_gangs(len(sides), rng)
    elif source == "mirror":
        if len(set(chosen.values())) > 1:
            raise BadInput("gangs=mirror gives every side the same gang, so name at most one.")
        stock = list(chosen.values()) or [rng.choice(stock)]
    spare = itertools.cycle(sorted(stock, key=lambda gang: gang in chosen.values()))
    taken: set[str] = set()
    return {side: _told_apart(chosen.get(side) or next(spare), taken) for side in sides}


def _told_apart(gang: Roster, taken: set[str]) -> Roster:
    title = claim(gang.name, taken)
    gang = renamed(gang, {recruit.name: claim(recruit.name, taken) for recruit in gang.fighters})
    return replace(gang, name=title, rigs=tuple(replace(rig, name=claim(rig.name, taken)) for rig in gang.rigs))


def renamed(gang: Roster, names: Mapping[str, str]) -> Roster:
    """With new names for its fighters, who keep their seats."""
    rigs = (
        replace(rig, seats=tuple(replace(seat, occupant=names.get(seat.occupant, "")) for seat in rig.seats))
        for rig in gang.rigs
    )
    return replace(
        gang, fighters=tuple(replace(each, name=names[each.name]) for each in gang.fighters), rigs=tuple(rigs)
    )
