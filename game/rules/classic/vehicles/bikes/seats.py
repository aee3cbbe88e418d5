"""Who sits where on a bike, and the changes that move it with them."""

from game.core.events import Change, change
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.state import STOPPED, Bike
from game.table.motion import Pose


def bike_of(battle: ClassicBattle, fighter: Fighter) -> Bike | None:
    vehicle = battle.vehicles.get(fighter.aboard)
    return vehicle if isinstance(vehicle, Bike) else None


def crew(battle: ClassicBattle, bike: Bike) -> list[Fighter]:
    """The rider first, then the passengers."""
    aboard = [fighter for fighter in battle.crew(bike) if not fighter.out]
    return sorted(aboard, key=lambda fighter: fighter.seat != RIDER)


def rider_of(battle: ClassicBattle, bike: Bike) -> Fighter | None:
    return battle.in_seat(bike, RIDER)


def passengers(battle: ClassicBattle, bike: Bike) -> list[Fighter]:
    return [fighter for fighter in crew(battle, bike) if fighter.seat != RIDER]


def side_of(battle: ClassicBattle, bike: Bike) -> str:
    """The side in whose turn it moves: that of whoever is aboard, or else its owner's."""
    return battle.crew_side(bike) or bike.side


def unseated(fighter: Fighter, pos: Pos) -> Change:
    return change(fighter, aboard="", seat="", pos=pos)


def sets_out(fighter: Fighter) -> Change:
    return change(fighter, rode_from=fighter.rode_from or fighter.pos)


def posed(battle: ClassicBattle, bike: Bike, pos: Pos, facing: float) -> tuple[Change, ...]:
    return battle.posed(bike, Pose(pos[0], pos[1], round(facing % 360, 3)), pos[2])


def halted(bike: Bike) -> Change:
    return change(bike, band=STOPPED, speed=0.0, out_of_control=False)


def cut_short(bike: Bike) -> Change:
    """Stopped, but those aboard still shoot as at the speed declared."""
    return change(bike, band=STOPPED, out_of_control=False)
