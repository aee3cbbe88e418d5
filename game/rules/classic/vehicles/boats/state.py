"""The state of a boat, and of the river."""

from game.core.space import Point, Pos
from game.data import numbers
from game.rules.classic.vehicles.boats.data import boat_hull, seats
from game.rules.classic.vehicles.state import Vehicle
from game.rules.common.battle import Feature
from game.table.motion import Hull, Pose, Thing
from game.table.terrain import BASE_RADIUS

RULES = "sump-river"  # in play wherever there are boats
WITHIN_REACH: float = numbers("bridge.embark")["reach"]


class Boat(Vehicle, kw_only=True, tag="boat"):
    """`side` is the gang that placed it, but it belongs to whoever is in it."""

    adrift: bool = False  # its last move was the current's
    lost: bool = False  # has left the table

    @property
    def hull(self) -> Hull:
        return boat_hull()

    @property
    def seats(self) -> dict[str, Point]:
        return {seat.id: seat.at for seat in seats().values()}

    @property
    def thing(self) -> Thing:
        return Thing(self.id, self.outline)

    def gap_to(self, pos: Pos, pose: Pose | None = None) -> float:
        """From its side to the edge of a base."""
        across = max(0.0, self.hull.distance(pose or self.pose, pos[:2]) - BASE_RADIUS)
        return round(float((across**2 + pos[2] ** 2) ** 0.5), 3)


class River(Feature, kw_only=True):
    """Only a battle with spiders needs it. They are among the battle's fighters, with no side."""

    id = "river"

    carcasses: tuple[str, ...] = ()  # the spiders that have died
    eyes: tuple[tuple[str, str], ...] = ()  # each spider whose eyes have been taken, and who took them
    swept_away: tuple[str, ...] = ()  # those who have drifted off the table
