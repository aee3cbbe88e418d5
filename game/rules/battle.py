"""The state that every battle has, whatever its rule set."""

import copy
from collections.abc import Iterator
from typing import Self

from msgspec import Struct
from msgspec.structs import astuple

from game.core.events import Event
from game.core.space import Pos
from game.table.terrain import Rearrangement, Table, rearranged, shared


class Side(Struct, frozen=True):
    id: str
    name: str


class Outcome(Struct, frozen=True):
    winner: str  # empty for a draw
    text: str


class Unit(Struct, kw_only=True):
    """Its fields hold only immutable values, so a shallow copy is a whole one."""

    id: str
    name: str
    side: str
    pos: Pos = (0.0, 0.0, 0.0)
    facing: float = 0.0
    on_table: bool = False


class Battle(Struct, kw_only=True):
    scenario: str
    table: Table  # as the map has it
    sides: tuple[Side, ...]
    in_play: tuple[str, ...] = ()  # the ids of the optional rules that this battle uses
    turn: int = 0
    turn_limit: int = 0  # the last turn to be played; 0 leaves it to the scenario
    active: str = ""
    phase: str = ""
    outcome: Outcome | None = None
    rearrangement: Rearrangement = Rearrangement()

    def __post_init__(self) -> None:
        self.table = shared(self.table)

    @property
    def terrain(self) -> Table:
        """The table as it now stands, with vehicles on it and whatever they have knocked down."""
        return rearranged(self.table, self.rearrangement)

    @property
    def over(self) -> bool:
        return self.outcome is not None

    def side_name(self, side: str) -> str:
        return next(each.name for each in self.sides if each.id == side)

    def unit(self, unit: str) -> Unit:
        raise NotImplementedError

    def units(self) -> Iterator[Unit]:
        """Of every kind, on the table or not."""
        groups = (group for group in astuple(self) if isinstance(group, dict))
        return (each for group in groups for each in group.values() if isinstance(each, Unit))

    def copy(self) -> Self:
        return copy.copy(self)

    def apply(self, event: Event) -> None:
        for arrival in event.arrivals:
            getattr(self, arrival.among)[arrival.unit.id] = copy.copy(arrival.unit)
        for change in event.changes:
            subject = self.unit(change.subject) if change.subject else self
            for field, value in change.fields.items():
                setattr(subject, field, value)
