"""The state that every battle has, whatever its rule set."""

import copy
from collections.abc import Iterator
from typing import ClassVar, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from game.core.events import Event
from game.core.space import Pos
from game.table.terrain import Rearrangement, Table, rearranged, shared


class Side(Struct, frozen=True):
    id: str
    name: str


class Outcome(Struct, frozen=True):
    winner: str  # empty for a draw
    text: str


class Unit(Struct, kw_only=True, gc=False):
    """Its fields hold only immutable values, so a shallow copy is a whole one, and it is in no cycle."""

    id: str
    name: str
    side: str
    pos: Pos = (0.0, 0.0, 0.0)
    facing: float = 0.0
    on_table: bool = False


U = TypeVar("U", bound=Unit)


def copies(units: dict[str, U], sharing: dict[str, U] | None) -> dict[str, U]:
    if not sharing:
        return {key: replace(unit) for key, unit in units.items()}
    return {key: last if (last := sharing.get(key)) and last == unit else replace(unit) for key, unit in units.items()}


class Feature(Struct, kw_only=True):
    """A part that only some battles have, such as night or a river. As with a unit, a shallow copy is a whole one."""

    id: ClassVar[str]  # by which events address it

    @classmethod
    def of(cls, battle: "Battle") -> Self:
        """For a battle that is known to have it."""
        return battle.features[cls.id]  # type: ignore[return-value]

    @classmethod
    def find(cls, battle: "Battle") -> Self | None:
        return battle.features.get(cls.id)  # type: ignore[return-value]


class Battle(Struct, kw_only=True):
    id: ClassVar[str] = ""  # by which events address it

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
    features: dict[str, Feature] = field(default_factory=dict)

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

    def add(self, *features: Feature) -> None:
        """While it is being set up."""
        self.features = self.features | {feature.id: feature for feature in features}

    def subject(self, id: str) -> "Battle | Feature | Unit":
        """What a change with this subject is made to."""
        return (self.features.get(id) or self.unit(id)) if id else self

    def copy(self, sharing: Self | None = None) -> Self:
        """An action changes few units, and a game keeps every rest point for undoing, so those share the others."""
        twin = copy.copy(self)
        twin.features = {key: replace(feature) for key, feature in self.features.items()}
        return twin

    def apply(self, event: Event) -> None:
        for arrival in event.arrivals:
            getattr(self, arrival.among)[arrival.unit.id] = copy.copy(arrival.unit)
        for change in event.changes:
            subject = self.subject(change.subject)
            for name, value in change.fields.items():
                setattr(subject, name, value)
