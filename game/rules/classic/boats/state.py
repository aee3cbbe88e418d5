"""The state of a boat, and of a battle on the river."""

import copy
from typing import Self

from game.core.space import Outline, Pos, rounded
from game.rules.battle import Unit
from game.rules.classic.boats.data import boat_hull, seats
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.motion import Pose, Thing
from game.table.terrain import BASE_RADIUS

RULES = "sump-river"  # in play wherever there are boats
WITHIN_REACH = 1.0  # of a boat: for stepping in or out, for a blow, and for a spider's eyes


class Boat(Unit, kw_only=True):
    """`side` is the gang that placed it, but it belongs to whoever is in it."""

    adrift: bool = False  # its last move was the current's
    has_moved: bool = False  # in this player's turn
    lost: bool = False  # has left the table

    @property
    def pose(self) -> Pose:
        return Pose(self.pos[0], self.pos[1], self.facing)

    @property
    def outline(self) -> Outline:
        return boat_hull().at(self.pose)

    @property
    def thing(self) -> Thing:
        return Thing(self.id, self.outline)

    def gap_to(self, pos: Pos, pose: Pose | None = None) -> float:
        """From its side to the edge of a base."""
        across = max(0.0, boat_hull().distance(pose or self.pose, pos[:2]) - BASE_RADIUS)
        return round(float((across**2 + pos[2] ** 2) ** 0.5), 3)


def place_of(seat: str, pose: Pose) -> Pos:
    return rounded(*pose.to_table(seats()[seat].at), 0.0)


class RiverBattle(ClassicBattle, kw_only=True):
    """The spiders are among `fighters`, with no side."""

    boats: dict[str, Boat]
    carcasses: tuple[str, ...] = ()  # the spiders that have died
    eyes: tuple[tuple[str, str], ...] = ()  # each spider whose eyes have been taken, and who took them
    swept_away: tuple[str, ...] = ()  # those who have drifted off the table

    def unit(self, unit: str) -> Unit:
        return self.boats.get(unit) or super().unit(unit)

    def copy(self) -> Self:
        twin = super().copy()
        twin.boats = {key: copy.copy(boat) for key, boat in self.boats.items()}
        return twin

    def afloat(self) -> list[Boat]:
        return [boat for boat in self.boats.values() if boat.on_table]

    def crew(self, boat: Boat) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.aboard == boat.id]

    def crew_side(self, boat: Boat) -> str:
        return next((fighter.side for fighter in self.crew(boat)), "")

    def spiders(self) -> list[Fighter]:
        """Those alive in the river."""
        return [spider for spider in self.present("") if not spider.casualty]

    def pursuers(self, boat: Boat) -> list[Fighter]:
        return [spider for spider in self.spiders() if any(foe.aboard == boat.id for foe in self.foes(spider))]
