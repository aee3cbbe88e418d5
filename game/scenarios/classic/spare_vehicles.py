"""Vehicles that come with no gang, for a sandbox or a lesson's position."""

from functools import cache

from msgspec.structs import replace

from game.core.events import Change, change
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes import state as bikes
from game.rules.classic.vehicles.bikes.machines import machines
from game.rules.classic.vehicles.boats import state as boats
from game.rules.classic.vehicles.tanks import state as tanks
from game.rules.classic.vehicles.tanks.designs import designs
from game.rules.classic.vehicles.tanks.records import TankRecord

Spare = tanks.Tank | bikes.Bike | boats.Boat
_RULES = {tanks.Tank: tanks.RULES, bikes.Bike: bikes.RULES, boats.Boat: boats.RULES}


@cache
def spares() -> dict[str, Spare]:
    """One of each kind, by its id, to be copied by `fitted_in`."""
    kinds: list[Spare] = [
        *(tanks.Tank(id=key, name=each.name, side="", design=each, piece=0) for key, each in designs().items()),
        *(bikes.Bike(id=key, name=each.name, side="", machine=each) for key, each in machines().items()),
        boats.Boat(id="boat", name="Boat", side=""),
    ]
    return {each.id: each for each in kinds}


def as_recorded(record: TankRecord) -> tanks.Tank:
    design = designs()[record.design]
    return tanks.Tank(
        id=design.id,
        name=record.name,
        side="",
        design=design,
        piece=0,
        hull_lost=design.hull_points - record.hull_points,
        shells=tuple(record.shells.items()) or None,
        destroyed=record.destroyed_guns,
        spent=record.empty_guns,
    )


def fitted_in(battle: ClassicBattle, spare: Spare, side: str) -> Spare:
    """A copy for this battle: the side's own, or for a tank with a hull of its own among the terrain."""
    if not isinstance(spare, tanks.Tank):
        return replace(spare, side=side)
    used = [0, *(piece.id for piece in battle.table.pieces), *(tank.piece for tank in battle.tanks.values())]
    return replace(spare, piece=max(used) + 1)


def with_their_rules(battle: ClassicBattle, *more: str) -> Change:
    """In play, for every kind of vehicle that it has."""
    needed = (_RULES[type(vehicle)] for vehicle in battle.vehicles.values())
    return change(battle, in_play=tuple(dict.fromkeys((*battle.in_play, *needed, *more))))
