"""An edit in the making, and the settings that it can change."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.errors import IllegalOrder
from game.core.events import Arrival, Change, Event, change
from game.core.space import Pos, ahead
from game.rules.common.battle import Battle, Unit

RULE = "game.sandbox"
B = TypeVar("B", bound=Battle)
U = TypeVar("U", bound=Unit)
Value = bool | int | str


class Draft(Generic[B]):
    """A copy of a battle that takes each change at once, so that the next can be worked out from it."""

    def __init__(self, battle: B) -> None:
        self.battle = battle.copy()
        self.notes: list[str] = []  # side effects that the log should own up to
        self._arrivals: list[Arrival] = []
        self._changes: list[Change] = []

    def do(self, *changes: Change) -> None:
        self._changes += changes
        self.battle.apply(Event(RULE, "", changes=changes))

    def add(self, among: str, unit: Unit) -> None:
        self._arrivals.append(Arrival(among, unit))
        self.battle.apply(Event(RULE, "", arrivals=(self._arrivals[-1],)))

    def event(self, text: str, actor: str = "") -> Event:
        words = " ".join((f"Sandbox: {text}", *self.notes))
        return Event(RULE, words, actor, changes=tuple(self._changes), arrivals=tuple(self._arrivals), tone="warning")


class Dial(NamedTuple):
    """One thing that can be set. Its kind follows its value's: a switch, a number, or one of several words."""

    key: str
    label: str
    value: Value
    choices: Mapping[Any, str]
    turn: Callable[[Any], None]


def switch(key: str, label: str, value: bool, turn: Callable[[bool], None]) -> Dial:
    return Dial(key, label, value, {False: "no", True: "yes"}, turn)


def number(key: str, label: str, value: int, least: int, most: int, turn: Callable[[int], None]) -> Dial:
    return Dial(key, label, value, {each: str(each) for each in range(least, most + 1)}, turn)


def toggled(items: tuple[Any, ...], item: object, wanted: bool) -> tuple[Any, ...]:
    return (*(each for each in items if each != item), *[item] * wanted)


def spiral(centre: Pos, within: float, step: float) -> Iterator[Pos]:
    """Points at its height, nearest first."""
    for ring in range(int(within / step) + 1):
        count = min(32, 1 + ring * 6)
        yield from (ahead(centre, 360 * each / count, ring * step) for each in range(count))


class Piece(Generic[B, U]):
    """A unit in a draft. Each method changes the draft, or raises IllegalOrder."""

    def __init__(self, draft: Draft[B], unit: U) -> None:
        self.draft, self.battle, self.unit = draft, draft.battle, unit

    def refusal(self, pos: Pos, facing: float) -> str:
        """Why it cannot be put just there; empty if it can."""
        raise NotImplementedError

    def starts_a_fight(self, pos: Pos) -> bool:
        return False

    def spots_near(self, pos: Pos, within: float) -> Iterator[Pos]:
        return spiral(pos, within, max(0.5, within / 12))

    def put(self, pos: Pos, facing: float) -> None:
        """At a spot that `refusal` allows."""
        raise NotImplementedError

    def remove(self) -> None:
        raise NotImplementedError

    def dials(self) -> Iterator[Dial]:
        yield from ()

    def board(self, vehicle: str) -> None:
        raise IllegalOrder("Only a fighter can get aboard.")

    def put_near(self, pos: Pos, facing: float, within: float, *, peaceably: bool = False) -> None:
        spots = (spot for spot in self.spots_near(pos, within) if not self.refusal(spot, facing))
        spot = next((spot for spot in spots if not (peaceably and self.starts_a_fight(spot))), None)
        if spot is None:
            raise IllegalOrder(self.refusal(pos, facing) or "There is no room there.")
        self.put(spot, facing)

    def set(self, **fields: Any) -> None:
        self.draft.do(change(self.unit, **fields))
