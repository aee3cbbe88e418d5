"""What the rest of the program needs of a scenario."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Generic

from msgspec import Struct
from typing_extensions import TypeVar

from game.core.dice import Dice
from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.steps import Steps
from game.core.views import Atmosphere, Banner, Card, Model, Report
from game.rules.classic.roster.gang import Roster
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.common.battle import Battle, Feature
from game.rules.common.surveying.survey import Survey
from game.table.terrain import Table

B = TypeVar("B", bound=Battle)
G = TypeVar("G", default=Roster)  # the roster of its `rules`
Value = bool | int | str


class Setting(Struct, frozen=True):
    """An option of a scenario, for the set-up screen and for `--set`."""

    key: str
    label: str
    default: Value
    choices: tuple[Value, ...] = ()  # none for a switch
    rule: str = ""


class Ending(Struct, frozen=True, kw_only=True):
    """What a finished battle between gangs means for them, besides what befell each fighter."""

    order: tuple[str, ...]  # the sides: the winner, then the last to leave, and so on
    draw: bool = False
    freed: tuple[str, ...] = ()  # the ids of captives and captured bikes that got away
    loot: dict[str, int] = {}  # by side: counters carried off, bikes apart
    bikes_taken: dict[str, tuple[str, ...]] = {}  # by side: the ids of bikes carried off as loot
    bridge: str = ""  # the side that has claimed the toll bridge
    spider_eyes: dict[str, int] = {}  # by side: how many spiders' eyes


class Scenario(Generic[B, G]):
    id: str
    title: str
    rules: str
    map: str
    goal: str
    sides: tuple[str, ...]  # with the default options
    more_sides: tuple[str, ...] = ()  # those that an option can add
    settings: tuple[Setting, ...]
    state_type: type[B]
    features: tuple[type[Feature], ...] = ()  # those that its battles cannot do without
    has_roles = False  # its sides' ids say what each is there to do
    has_gangs = True  # or else it brings its own forces
    bikers: tuple[str, ...] = ()  # the sides that field a biker gang unless given another
    guests: tuple[str, ...] = ()  # without gangs: the sides that a roster may join

    @property
    def possible_sides(self) -> tuple[str, ...]:
        return (*self.sides, *self.more_sides)

    def sides_for(self, options: Mapping[str, Value]) -> tuple[str, ...]:
        """Those that play with these options. One that is left out has its default."""
        return self.sides

    def labels(self, setting: Setting, gangs: Mapping[str, G]) -> dict[Value, str]:
        """The values that the set-up screen offers for one of `settings`."""
        return {choice: str(choice).capitalize() for choice in setting.choices}

    def opening(self, table: Table, gangs: Mapping[str, G], options: Mapping[str, Value]) -> B:
        """The state before any die is rolled. `options` has a value for each of `settings`."""
        raise NotImplementedError

    def step(self, battle: B) -> Steps[None]:
        """One action, from a rest point to the next."""
        raise NotImplementedError

    def models(self, battle: B) -> Sequence[Model]:
        raise NotImplementedError

    def prospects(self, game: Game[B], order: Order, shown: Preview) -> Iterator[Prospect]:
        """Of a move, given its preview: ever fuller, a few milliseconds apart. The game must stay at its question."""
        raise NotImplementedError

    def card(self, battle: B, unit: str) -> Card:
        raise NotImplementedError

    def banner(self, battle: B) -> Banner:
        raise NotImplementedError

    def reports(self, battle: B) -> Sequence[Report]:
        raise NotImplementedError

    def survey(self, battle: B, unit: str) -> Survey:
        """The ground that a unit sees, its weapons' ranges and its charge reach."""
        raise NotImplementedError

    def enemy_sight(self, battle: B, side: str, mover: str = "") -> Survey:
        """What all who are against a side can see. The `mover` is left out of the way, for he will have moved."""
        raise NotImplementedError

    def watched_ground(self, battle: B, mover: str = "") -> Survey:
        """What overwatch, sentries and spotlights cover."""
        return Survey()

    def would_watch(self, battle: B, order: Order) -> Survey:
        """What an order would cover, if it sets a watch."""
        return Survey()

    def atmosphere(self, battle: B) -> Atmosphere:
        return Atmosphere()

    def spoils(self, battle: B) -> Sequence[TankRecord]:
        """The vehicles that the winner takes away."""
        return ()

    def ending(self, battle: B) -> Ending:
        """Of a battle between classic gangs that is over."""
        raise NotImplementedError

    def faults(self, battle: B) -> Iterator[str]:
        """What is impossible in the scenario's own part of a state that was read from a file."""
        yield from ()

    def tallies(self, battle: B) -> dict[str, dict[str, int]]:
        """The scenario's own counts for one game, which `sim` adds up."""
        return {}

    def start(self, opening: B, dice: Dice) -> Game[B]:
        return Game(self.step, opening, dice)
