"""What every classic vehicle has: a hull, a pose and seats."""

from typing import ClassVar

from game.core.events import Change, change
from game.core.space import Outline, Point, Pos, rounded
from game.rules.common.battle import Unit
from game.table.motion import Hull, Pose

ON_TOP = "top"  # the seat of someone who has jumped on


class Vehicle(Unit, kw_only=True):
    """`pos` is the ground under its middle. Each kind has a tag, by which a save tells them apart."""

    enclosed: ClassVar[bool] = False  # those in its seats are off the table

    has_moved: bool = False  # has used its move in this player's turn, even if it went nowhere

    @property
    def hull(self) -> Hull:
        raise NotImplementedError

    @property
    def seats(self) -> dict[str, Point]:
        """Where each is on the hull, by id."""
        raise NotImplementedError

    def seat_name(self, seat: str) -> str:
        return seat.replace("-", " ").capitalize()

    @property
    def pose(self) -> Pose:
        return Pose(self.pos[0], self.pos[1], self.facing)

    @property
    def outline(self) -> Outline:
        return self.hull.at(self.pose)

    def distance_to(self, point: Pos | Point) -> float:
        """From its outline, measured flat."""
        return self.hull.distance(self.pose, point[:2])

    def seat_pos(self, seat: str, pos: Pos | None = None, facing: float | None = None) -> Pos:
        """Where a seat is, or would be with the vehicle somewhere else."""
        x, y, z = pos or self.pos
        return rounded(*Pose(x, y, self.facing if facing is None else facing).to_table(self.seats[seat]), z)

    def carries(self, rider: Unit, seat: str, pos: Pos, facing: float) -> Change:
        """Someone aboard, once it has gone there."""
        return change(rider, pos=self.seat_pos(seat, pos, facing))
