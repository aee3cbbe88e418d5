"""What a raider may be told to do about a prize."""

import math
from functools import cached_property

from msgspec.structs import replace

from game.core.events import Event, battle_change, change
from game.core.orders import Order
from game.core.questions import Option
from game.core.space import Pos, ahead, flat_distance
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.bikes.machines import RIDER
from game.rules.classic.bikes.mounting import GetOn, spots_beside
from game.rules.classic.bikes.parking import parking_refusal
from game.rules.classic.bikes.seats import seated
from game.rules.classic.bikes.state import Bike
from game.rules.classic.moving import Crawl, Move, mover_barred
from game.rules.classic.pace import pace
from game.rules.classic.room import BASE_WIDTH, ring
from game.rules.classic.state import Fighter
from game.scenarios.arriving import inset
from game.scenarios.errands import Errand
from game.scenarios.raids import prizes
from game.scenarios.raids.getaway import Escape
from game.scenarios.raids.prizes import WHEELING
from game.scenarios.raids.state import ATTACKER, RAID, RESCUE, Foray, Prize

_BESIDE = (1.3, 1.8, 2.4)  # how far from its wheeler a bike is stood, to be mounted


class Fetch(Errand):
    """Goes into contact with a prize."""

    action, icon, too_far = "fetch", "loot", "It is more than a move away."

    def __init__(self, move: Move, foray: Foray, prize: Prize) -> None:
        super().__init__(move)
        self.foray, self.prize = foray, prize
        self.rule, self.label = (WHEELING, "Take the bike") if prize.unit else (foray.rule, "Take the loot")
        self.fact = "Wheels it from now on, at a walk" if prize.unit else "Picks up the nearest loot counter"
        self.hint = f"Move into contact with {foray.name_of(prize)}, and take it."

    def spots(self) -> list[Pos]:
        if bike := self.foray.bikes.get(self.prize.unit):
            return spots_beside(self.foray, bike, self.fighter)
        at = self.foray.where(self.prize)
        return [*ring(self.foray, at, BASE_WIDTH + 0.01, 16), at]

    def is_there(self) -> bool:
        return prizes.in_contact(self.foray, self.prize, self.fighter.pos)

    def act(self) -> Steps[None]:
        yield prizes.take(self.foray, self.prize, self.fighter)


class CutFree(Fetch):
    def __init__(self, move: Move, foray: Foray, prize: Prize) -> None:
        super().__init__(move, foray, prize)
        self.rule, self.label, self.icon = RESCUE, "Cut free", "hold"
        self.fact = f"No shot this turn. At its end, {foray.name_of(prize)} is free"
        self.hint = f"Move into contact with {foray.name_of(prize)}, and spend the rest of the turn on the bonds."

    def why_barred(self) -> str:
        if self.fighter.gave_up_turn:
            return mover_barred(self.fighter)
        return super().why_barred()

    def act(self) -> Steps[None]:
        cutting = f"{self.fighter.name} is cutting {self.foray.name_of(self.prize)} free."
        changes = (self.foray.becomes(self.prize, "tied", self.unit), change(self.fighter, busy=cutting))
        yield Event(RESCUE, cutting, self.unit, changes=changes, flash="Cutting")


class LetGo(Option):
    action, label, rule, icon, free = "let-go", "Let go", WHEELING, "stop", True
    hint = "Leave the bike where it is, to run or charge again from the next turn."

    def __init__(self, foray: Foray, prize: Prize) -> None:
        self.unit, self._foray, self._prize = prize.holder, foray, prize

    def why_barred(self) -> str:
        return mover_barred(self._foray.fighters[self.unit])

    def perform(self, order: Order) -> Steps[None]:
        yield prizes.drop(self._foray, self._prize)


class RideIt(Option):
    action, label, rule, icon = "ride-it", "Ride it", WHEELING, "mount"
    hint = "Takes this move. The bike sets off next turn."

    def __init__(self, foray: Foray, prize: Prize) -> None:
        self.unit, self._foray, self._prize = prize.holder, foray, prize
        self._bike, self._fighter = foray.bikes[prize.unit], foray.fighters[prize.holder]

    @cached_property
    def _stood(self) -> Bike | None:
        """The bike on clear ground beside him."""
        foray, fighter, table = self._foray, self._fighter, inset(self._foray.table, "table")
        ways = [(fighter.facing + turn) % 360 for turn in range(0, 360, 45)]
        places = ((ahead(fighter.pos, way + 90, far), way) for far in _BESIDE for way in ways)
        clear = (place for place in places if not parking_refusal(foray, self._bike, table, *place))
        return next((replace(self._bike, pos=pos, facing=way, on_table=True) for pos, way in clear), None)

    def why_barred(self) -> str:
        if self._bike.condition != "running":
            return f"{self._bike.name} will not run."
        return mover_barred(self._fighter) or ("" if self._stood else "There is no clear ground here to start on.")

    def perform(self, order: Order) -> Steps[None]:
        bike, fighter = self._stood, self._fighter
        assert bike
        changes = (
            self._foray.becomes(self._prize, "loose"),
            change(bike, pos=bike.pos, facing=bike.facing, on_table=True, has_moved=True),
            seated(bike, fighter, RIDER),
            change(fighter, move="walk"),
            battle_change(charges_closed=True),
        )
        yield Event(WHEELING, f"{fighter.name} mounts {bike.name}.", fighter.id, bike.id, changes)


def _fetching(foray: Foray, move: Move) -> list[Option]:
    """The nearest prize, if it could be within a run."""
    fighter = move.fighter
    free = (prize for prize in foray.prizes if prize.fate in ("tied", "lying") and not prize.holder)
    prize = min(free, key=lambda each: math.dist(foray.where(each), fighter.pos), default=None)
    if prize is None or flat_distance(foray.where(prize), fighter.pos) > pace(fighter, "run").allowance + 2:
        return []
    return [(CutFree if prize.fate == "tied" else Fetch)(move, foray, prize)]


def _on_foot(foray: Foray, fighter: Fighter, options: list[Option]) -> list[Option]:
    move = Move(foray, fighter)
    if wheeled := prizes.wheeled_by(foray, fighter):
        options = [each for each in options if not isinstance(each, GetOn)]
        more = [RideIt(foray, wheeled), LetGo(foray, wheeled)]
    else:
        more = _fetching(foray, move) if prizes.has_free_hands(foray, fighter) else []
    escape = Escape(move, foray)
    return [*options, *more, *[escape] * bool(escape.spots())]  # last, so that the usual actions keep their keys


def _crawling_out(foray: Foray, fighter: Fighter, options: list[Option]) -> list[Option]:
    """Only the captive, who is rescued whatever state he is in."""
    escape = Escape(Crawl(foray, fighter), foray)
    return [*options, escape] if foray.prizes[0].unit == fighter.id and escape.spots() else options


@points.MOVEMENT_OPTIONS.attach(RAID)
def raiding(foray: Foray, unit: str, options: list[Option]) -> list[Option]:
    if foray.active != ATTACKER or not unit:
        return options
    fighter = foray.fighters.get(unit)
    if fighter is None or not fighter.on_table or fighter.aboard:
        return options
    return _crawling_out(foray, fighter, options) if fighter.casualty else _on_foot(foray, fighter, options)
