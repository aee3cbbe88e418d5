"""What a raider may be told to do about a prize."""

import math
from functools import cached_property

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import Option
from game.core.space import Pos, ahead, flat_distance
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.movement.moving import Move, mover_barred
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.mounting import GetOn, spots_beside
from game.rules.classic.vehicles.bikes.parking import parking_refusal
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats.embarking import Embark
from game.rules.classic.vehicles.seats import seated
from game.rules.classic.vehicles.tanks.boarding import Board
from game.scenarios.classic.errands import Errand
from game.scenarios.classic.prizes import carrying
from game.scenarios.classic.prizes.carrying import WHEELING
from game.scenarios.plot.areas import inset
from game.scenarios.plot.prizes import LOOT, RESCUE, Prize, Prizes
from game.table.bases import BASE_WIDTH
from game.table.ground import ground

_BESIDE = (1.3, 1.8, 2.4)  # how far from its wheeler a bike is stood, to be mounted


class Fetch(Errand):
    """Goes into contact with a prize."""

    action, icon, too_far = "fetch", "loot", "It is more than a move away."

    def __init__(self, move: Move, battle: ClassicBattle, prize: Prize) -> None:
        super().__init__(move)
        self.battle, self.prize = battle, prize
        self.rule, self.label = (WHEELING, "Take the bike") if prize.unit else (LOOT, "Take the loot")
        self.fact = "Wheels it from now on, at a walk" if prize.unit else "Picks up the nearest loot counter"
        self.hint = f"Move into contact with {prize.name(battle)}, and take it."

    def spots(self) -> list[Pos]:
        if bike := self.battle.bikes.get(self.prize.unit):
            return spots_beside(self.battle, bike, self.fighter)
        at = self.prize.where(self.battle)
        return [*ground(self.battle.terrain).ring(at, BASE_WIDTH + 0.01, 16), at]

    def is_there(self) -> bool:
        return carrying.in_contact(self.battle, self.prize, self.fighter.pos)

    def act(self) -> Steps[None]:
        yield carrying.take(self.battle, self.prize, self.fighter)


class CutFree(Fetch):
    def __init__(self, move: Move, battle: ClassicBattle, prize: Prize) -> None:
        super().__init__(move, battle, prize)
        self.rule, self.label, self.icon = RESCUE, "Cut free", "hold"
        self.fact = f"No shot this turn. At its end, {prize.name(battle)} is free"
        self.hint = f"Move into contact with {prize.name(battle)}, and spend the rest of the turn on the bonds."

    def why_barred(self) -> str:
        if self.fighter.gave_up_turn:
            return mover_barred(self.fighter)
        return super().why_barred()

    def act(self) -> Steps[None]:
        cutting = f"{self.fighter.name} is cutting {self.prize.name(self.battle)} free."
        changes = (Prizes.of(self.battle).becomes(self.prize, "tied", self.unit), change(self.fighter, busy=cutting))
        yield Event(RESCUE, cutting, self.unit, changes=changes, flash="Cutting")


class LetGo(Option):
    action, label, rule, icon, free = "let-go", "Let go", WHEELING, "stop", True
    hint = "Leave the bike where it is, to run or charge again from the next turn."

    def __init__(self, battle: ClassicBattle, prize: Prize) -> None:
        self.unit, self._battle, self._prize = prize.holder, battle, prize

    def why_barred(self) -> str:
        return mover_barred(self._battle.fighters[self.unit])

    def perform(self, order: Order) -> Steps[None]:
        yield carrying.drop(self._battle, self._prize)


class RideIt(Option):
    action, label, rule, icon = "ride-it", "Ride it", WHEELING, "mount"
    hint = "Takes this move. The bike sets off next turn."

    def __init__(self, battle: ClassicBattle, prize: Prize) -> None:
        self.unit, self._battle, self._prize = prize.holder, battle, prize
        self._bike, self._fighter = battle.bikes[prize.unit], battle.fighters[prize.holder]

    @cached_property
    def _stood(self) -> Bike | None:
        """The bike on clear ground beside him."""
        battle, fighter, table = self._battle, self._fighter, inset(self._battle.table, "table")
        ways = [(fighter.facing + turn) % 360 for turn in range(0, 360, 45)]
        places = ((ahead(fighter.pos, way + 90, far), way) for far in _BESIDE for way in ways)
        clear = (place for place in places if not parking_refusal(battle, self._bike, table, *place))
        return next((replace(self._bike, pos=pos, facing=way, on_table=True) for pos, way in clear), None)

    def why_barred(self) -> str:
        if self._bike.condition != "running":
            return f"{self._bike.name} will not run."
        return mover_barred(self._fighter) or ("" if self._stood else "There is no clear ground here to start on.")

    def perform(self, order: Order) -> Steps[None]:
        bike, fighter = self._stood, self._fighter
        assert bike
        changes = (
            Prizes.of(self._battle).becomes(self._prize, "loose"),
            change(bike, pos=bike.pos, facing=bike.facing, on_table=True, has_moved=True),
            seated(bike, fighter, RIDER),
            change(fighter, move="walk"),
            change(self._battle, charges_closed=True),
        )
        yield Event(WHEELING, f"{fighter.name} mounts {bike.name}.", fighter.id, bike.id, changes)


def _fetching(battle: ClassicBattle, move: Move) -> list[Option]:
    """The nearest prize, if it could be within a run."""
    fighter = move.fighter
    free = (prize for prize in Prizes.of(battle).prizes if prize.fate in ("tied", "lying") and not prize.holder)
    wanted = (prize for prize in free if prize.wanted_by(battle, fighter.side))
    prize = min(wanted, key=lambda each: math.dist(each.where(battle), fighter.pos), default=None)
    if prize is None or flat_distance(prize.where(battle), fighter.pos) > pace(fighter, "run").allowance + 2:
        return []
    return [(CutFree if prize.fate == "tied" else Fetch)(move, battle, prize)]


def _on_foot(battle: ClassicBattle, fighter: Fighter, options: list[Option]) -> list[Option]:
    move = Move(battle, fighter)
    if wheeled := carrying.wheeled_by(battle, fighter):
        options = [each for each in options if not isinstance(each, (GetOn, Board, Embark))]
        more = [RideIt(battle, wheeled), LetGo(battle, wheeled)]
    else:
        more = _fetching(battle, move) if carrying.has_free_hands(battle, fighter) else []
    return [*options, *more]


@points.MOVEMENT_OPTIONS.attach(Prizes.id)
def raiding(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter is None or not fighter.on_table or fighter.aboard or fighter.casualty:
        return options
    return _on_foot(battle, fighter, options)
