"""One fighter's options in the open question."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.orders import Order
from game.core.questions import Kind, Question
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig


class Play(NamedTuple):
    gain: float  # in victory points, roughly; for a drive, in inches
    order: Order | None


NOTHING = Play(0.0, None)


def best(plays: Iterable[Play]) -> Play:
    return max((NOTHING, *plays), key=lambda play: round(play.gain, 6))


class Hand:
    def __init__(self, battle: RoadBattle, question: Question, fighter: Fighter) -> None:
        self.battle, self.question, self.fighter = battle, question, fighter
        self.drives = fighter.seat == DRIVER_SEAT
        self.shot: Play | None = None  # the best, once it is worked out
        self.ram: Play | None = None

    @property
    def rig(self) -> Rig:
        return self.battle.rigs[self.fighter.aboard]

    def each(self, kind: type[Kind]) -> Iterator[Kind]:
        """Those that are not barred."""
        return self.question.open_options(kind, self.fighter.id)

    def one(self, kind: type[Kind]) -> Kind | None:
        return next(self.each(kind), None)

    def order(self, action: str, target: str = "", facing: float | None = None) -> Order | None:
        return self.legal(Order(action, self.fighter.id, target, facing=facing))

    def once(self, action: str, target: str = "") -> Order | None:
        """For a free action, which could otherwise be taken for ever."""
        return None if action in self.fighter.done else self.order(action, target)

    def legal(self, order: Order) -> Order | None:
        return None if self.question.refusal(order) else order
