"""Which gang each side fields in Road War."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from game.gangs.generating.random_rigs import random_road_gangs
from game.gangs.lineup import claim, dealt, mirrored
from game.rules.roadwar.roster.gang import Roster
from game.storage.rosters.road_rosters import ready_made

GANG_SOURCES = ("ready", "random", "mirror")


def line_up(sides: Sequence[str], source: str, chosen: Mapping[str, Roster], seed: int) -> dict[str, Roster]:
    """The `chosen` gangs, and for each other side one from `source`. No name appears twice."""
    rng = Random(f"gangs:{seed}")
    stock = list(ready_made().values())
    if source == "random":
        stock = random_road_gangs(len(sides), rng)
    elif source == "mirror":
        stock = [mirrored(chosen, stock, rng)]
    return dealt(sides, chosen, stock, _told_apart)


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
