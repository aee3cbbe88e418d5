"""The state of a tank, and of a battle that has some."""

import copy
import math
from typing import Literal, Self

from game.core.events import Change, battle_change, change
from game.core.space import Outline, Point, Pos, rounded
from game.rules.battle import Unit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.tanks.designs import Design, Gun, hull_of
from game.rules.classic.tanks.records import TankRecord
from game.table.motion import Hull, Pose, carried
from game.table.terrain import BASE_RADIUS, Piece

RULES = "tank.drive"  # in play wherever there are tanks
ON_TOP = "top"  # the seat of someone who has jumped on

Fate = Literal["", "wrecked", "exploded", "stolen", "lost"]


class Tank(Unit, kw_only=True):
    """It belongs to whoever is inside, so `side` stays empty."""

    design: Design
    piece: int  # the id of its hull among the terrain
    turret: float = 0.0  # degrees from straight ahead
    fate: Fate = ""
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
    has_moved: bool = False  # has used its move, even if it went nowhere
    in_control: bool = False
    just_started: bool = False
    new_driver: bool = False
    rammed: bool = False
    went_flat_out: bool = False
    fired: tuple[str, ...] = ()
    full_skill_shots: int = 0
    target: str = ""

    @property
    def pose(self) -> Pose:
        return Pose(self.pos[0], self.pos[1], self.facing)

    @property
    def hull(self) -> Hull:
        return hull_of(self.design)

    @property
    def outline(self) -> Outline:
        return self.hull.at(self.pose)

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

    def distance_to(self, point: Pos | Point) -> float:
        return self.hull.distance(self.pose, point[:2])

    def blast_distance(self, across: float, fighter: Fighter) -> float:
        """To a fighter whose centre is this far off in plan, counting his height above the hull."""
        return math.hypot(max(0.0, across - BASE_RADIUS), max(0.0, fighter.pos[2] - self.tall))

    def nearest(self, point: Pos | Point, margin: float = 0.0) -> Pos:
        """The spot on the ground, on its outline or this far outside it, that is nearest to a point."""
        return rounded(*self.hull.nearest(self.pose, point[:2], margin), 0.0)

    def shells_for(self, gun: Gun) -> int:
        return dict(self.shells or ()).get(gun.id, 0)

    def tried(self, fighter: Fighter, what: str) -> int:
        return self.attempts.count((fighter.id, what))

    def hull_piece(self, pose: Pose) -> Piece:
        name = f"the wreck of {self.name}" if self.fate else self.name
        outline = tuple((round(x, 3), round(y, 3)) for x, y in self.hull.at(pose))
        return Piece(self.piece, name, "wall", outline, tall=self.tall, sort="hull")

    def record(self) -> TankRecord:
        return TankRecord(
            self.name, self.design.id, self.hull_points, dict(self.shells or ()), self.destroyed, self.spent
        )


class TankBattle(ClassicBattle, kw_only=True):
    tanks: dict[str, Tank]
    trained: tuple[str, ...] = ()  # the sides that drive and fire without tests

    def unit(self, unit: str) -> Unit:
        return self.tanks.get(unit) or super().unit(unit)

    def copy(self) -> Self:
        twin = super().copy()
        twin.tanks = {key: copy.copy(tank) for key, tank in self.tanks.items()}
        return twin

    def intact_tanks(self) -> list[Tank]:
        return [tank for tank in self.tanks.values() if tank.intact]

    def occupants(self, tank: Tank) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.aboard == tank.id and f.seat != ON_TOP]

    def riders(self, tank: Tank) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.aboard == tank.id and f.seat == ON_TOP]

    def in_seat(self, tank: Tank, seat: str) -> Fighter | None:
        return next((f for f in self.fighters.values() if f.aboard == tank.id and f.seat == seat), None)

    def crew_side(self, tank: Tank) -> str:
        return next((f.side for f in self.fighters.values() if f.aboard == tank.id and f.seat != ON_TOP), "")

    def may_attack(self, side: str, tank: Tank) -> bool:
        """Trained crews never fire on their own empty tanks."""
        crew = self.crew_side(tank)
        return tank.intact and crew != side and bool(crew or side not in self.trained)

    def posed(self, tank: Tank, pose: Pose) -> tuple[Change, ...]:
        """The tank somewhere else, with everyone in it and on it. The terrain does not know yet."""
        changes = [change(tank, pos=(pose.x, pose.y, 0.0), facing=pose.facing)]
        for fighter in self.fighters.values():
            if fighter.aboard == tank.id:
                x, y = carried(fighter.pos[:2], tank.pose, pose)
                changes.append(change(fighter, pos=rounded(x, y, fighter.pos[2])))
        return tuple(changes)

    def parked(self, tank: Tank, pose: Pose | None = None) -> Change:
        """Its hull among the terrain."""
        return battle_change(rearrangement=self.rearrangement.with_piece(tank.hull_piece(pose or tank.pose)))

    def cleared(self, *pieces: int) -> Change:
        return battle_change(rearrangement=self.rearrangement.without(*pieces))
