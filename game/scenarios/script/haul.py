"""Tanks from an earlier game, in place of a side's own."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.errors import BadInput
from game.rules.classic.vehicles.tanks.designs import designs
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.scenarios.script.format import Script, SideEntry, VehicleEntry


def hauler(script: Script) -> SideEntry | None:
    """The side that may bring them."""
    return next((side for side in script.sides if side.tanks_at), None)


def with_haul(script: Script, tanks: Sequence[TankRecord]) -> Script:
    """The biggest takes the first place. Raises BadInput if there are none, or too many."""
    side = hauler(script)
    assert side
    if not 0 < len(tanks) <= len(side.tanks_at):
        raise BadInput(f"{script.title} takes from 1 to {len(side.tanks_at)} tanks, and that roster has {len(tanks)}.")
    own = {side.id, *(group.id for group in script.groups if group.side == side.id)}
    others = [each for each in script.vehicles if not own & {each.side, each.crew}]
    in_order = sorted(tanks, key=_biggest_first)
    brought = (
        VehicleEntry(
            id=f"{side.id}-tank-{number}",
            design=tank.design,
            name=tank.name,
            at=place,
            crew=side.id,
            hull_points=tank.hull_points,
            shells=tank.shells,
            destroyed_guns=tank.destroyed_guns,
            empty_guns=tank.empty_guns,
        )
        for number, (tank, place) in enumerate(zip(in_order, side.tanks_at, strict=False), 1)
    )
    return replace(script, vehicles=(*brought, *others))


def _biggest_first(tank: TankRecord) -> tuple[int, int]:
    design = designs()[tank.design]
    return -design.hull_points, -sum(design.armour)
