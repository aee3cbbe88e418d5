"""Bikes as obstacles to those on foot."""

from collections.abc import Iterator

from game.core.space import Point, Pos, rounded
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, SIDE_CAR_SEAT
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.table.bases import overlaps, touches
from game.table.terrain import BASE_RADIUS, HEADROOM


def discs(bike: Bike) -> list[Pos]:
    """Bases along the hull, which leave room to get at everyone aboard."""
    nose = bike.hull.length / 2 - BASE_RADIUS
    centres: list[Point] = [(nose, 0.0), (0.0, 0.0), *(at for _, at in bike.machine.seats[1:])]
    return [rounded(*bike.pose.to_table(at), bike.pos[2]) for at in centres + [SIDE_CAR_SEAT] * bike.has(SIDE_CAR)]


def _others(battle: ClassicBattle, fighter: Fighter) -> list[Bike]:
    return [bike for bike in battle.bikes.values() if bike.on_table and bike.id != fighter.aboard]


@points.ACROSS_THE_WAY.attach(RULES)
def across_the_way(battle: ClassicBattle, fighter: Fighter) -> Iterator[tuple[str, Pos]]:
    for bike in _others(battle, fighter):
        yield from ((bike.name, disc) for disc in discs(bike) if not overlaps(disc, fighter.pos))


@points.ON_THE_SPOT.attach(RULES)
def on_the_spot(battle: ClassicBattle, fighter: Fighter, pos: Pos, contact: bool) -> str:
    """To get into `contact` with someone aboard, a fighter may lean over the bodywork."""
    for bike in _others(battle, fighter):
        dx, dy, dz = (a - b for a, b in zip(pos, bike.pos, strict=True))
        if abs(dz) < HEADROOM and dx * dx + dy * dy < 6 and bike.distance_to(pos) < BASE_RADIUS - 0.01:
            leans = contact and any(touches(each.pos, pos) for each in battle.crew(bike))
            if not leans or any(overlaps(disc, pos) for disc in discs(bike)):
                return f"{bike.name} is in the way."
    return ""
