"""The state of a tank."""

import math
from typing import Literal

from game.core.events import Change, change
from game.core.space import Point, Pos, rounded
from game.rules.classic.vehicles.state import Vehicle
from game.rules.classic.vehicles.tanks.designs import Design, Gun, hull_of
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.common.battle import Unit
from game.table.motion import Hull, Pose, carried
from game.table.terrain import BASE_RADIUS, Piece

RULES = "tank.drive"  # in play wherever there are tanks

Fate = Literal["", "wrecked", "exploded", "stolen", "lost", "sunk"]


class Tank(Vehicle, kw_only=True, tag="tank"):
    """It belongs to whoever is inside, so `side` stays empty."""

    enclosed = True

    design: Design
    piece: int  # the id of its hull among the terrain
    turret: float = 0.0  # degrees from straight ahead
    fate: Fate = ""
    owner: str = ""  # the side that began with it, if any did
    got_away: bool = False  # its fate is "stolen", but it was that side that drove it off
    hunted_by: tuple[str, ...] = ()  # the sides that have come to wreck it
    running: bool = False
    hull_lost: int = 0
    immobilised: Literal["", "fence", "damage"] = ""
    shaken_until: int = 0  # the last clock at which it is
    stunned_until: int = 0
    destroyed: tuple[str, ...] = ()  # guns
    spent: tuple[str, ...] = ()
    shells: tuple[tuple[str, int], ...] | None = None  # by gun; counted when it is first boarded
    attempts: tuple[tuple[str, str], ...] = ()  # one for each test so far: the fighter, and the gun or "drive"
    moved_last_turn: float = 0.0
    moved_turn_before: float = 0.0  # in the player's turn before that

    # These last for one player's turn.
    moved: float = 0.0
    in_control: bool = False
    just_started: bool = False
    new_driver: bool = False
    rammed: bool = False
    went_flat_out: bool = False
    fired: tuple[str, ...] = ()
    full_skill_shots: int = 0
    target: str = ""

    @property
    def hull(self) -> Hull:
        return hull_of(self.design)

    @property
    def seats(self) -> dict[str, Point]:
        return {seat.id: seat.at for seat in self.design.seats}

    def seat_name(self, seat: str) -> str:
        return self.design.seat(seat).name

    @property
    def tall(self) -> float:
        return self.design.size[2]

    @property
    def intact(self) -> bool:
        return self.on_table and not self.fate

    @property
    def hull_points(self) -> int:
        return max(0, self.design.hull_points - self.hull_lost)

    @property
    def on_the_move(self) -> bool:
        """It moved in this turn or the one before."""
        return bool(self.moved or self.moved_last_turn)

    def has(self, trait: str) -> bool:
        return trait in self.design.traits

    def carries(self, rider: Unit, seat: str, pos: Pos, facing: float) -> Change:
        """He keeps his place on the hull, and his height."""
        x, y = carried(rider.pos[:2], self.pose, Pose(pos[0], pos[1], facing))
        return change(rider, pos=rounded(x, y, rider.pos[2]))

    def blast_distance(self, across: float, fighter: Unit) -> float:
        """To a fighter whose centre is this far off in plan, counting his height above the hull."""
        return math.hypot(max(0.0, across - BASE_RADIUS), max(0.0, fighter.pos[2] - self.tall))

    def nearest(self, point: Pos | Point, margin: float = 0.0) -> Pos:
        """The spot on the ground, on its outline or this far outside it, that is nearest to a point."""
        return rounded(*self.hull.nearest(self.pose, point[:2], margin), 0.0)

    def shells_for(self, gun: Gun) -> int:
        return dict(self.shells or ()).get(gun.id, 0)

    def tried(self, fighter: Unit, what: str) -> int:
        return self.attempts.count((fighter.id, what))

    def hull_piece(self, pose: Pose) -> Piece:
        name = f"the wreck of {self.name}" if self.fate else self.name
        outline = tuple((round(x, 3), round(y, 3)) for x, y in self.hull.at(pose))
        return Piece(self.piece, name, "wall", outline, tall=self.tall, sort="hull")

    def record(self) -> TankRecord:
        return TankRecord(
            self.name, self.design.id, self.hull_points, dict(self.shells or ()), self.destroyed, self.spent
        )
