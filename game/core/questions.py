"""The engine's one door: a question, its options, and the few kinds of answer that they take."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import cached_property
from operator import attrgetter
from random import Random
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.cutaway import Cutaway
from game.core.orders import Order, Preview
from game.core.space import Outline, Pos, rounded
from game.core.steps import Decision, Steps

T = TypeVar("T")
Kind = TypeVar("Kind", bound="Option")
_ON_THE_SPOT = 0.06


class Rank(IntEnum):
    """The order of a unit's options, and so of their keys. Those of one rank stay as they were offered."""

    MOVE = auto()  # the plain ways to get about
    BOARD = auto()
    ASSAULT = auto()  # a charge at a vehicle
    USUAL = auto()
    LEAVE = auto()  # off the table: late, so that the rest keep their keys near an edge
    SETTING = auto()


class Option:
    """Something that a player may do. This plain kind needs only to be chosen."""

    action = ""
    label = ""
    rule = ""
    icon = ""
    hint = ""
    unit = ""
    weapon = ""  # the id of the weapon that it uses, for its picture
    rank = Rank.USUAL
    free = False  # leaves the unit with as much to do as before
    adjusts = False  # is open at any time, and so no reason to stay with the unit
    listed = True  # or else it is a twin of another, reached by pointing at something
    deliberate = False  # never in hand until the player picks it, as a stray click would be costly
    usual = False  # of several that are alike, the one to have in hand
    ends_phase = False
    concedes = False
    forfeits = False  # ends a phase before anything is begun, so no key gives it
    cleared: Order | None = None  # the last that it found to be legal, which need not be checked again

    def best_order(self) -> Order | None:
        """Its own best order, where the question's default is only the best of several such."""
        return None

    @cached_property
    def barred(self) -> str:
        """Why it cannot be done now; empty if it can."""
        return self.why_barred()

    def why_barred(self) -> str:
        return ""

    def refusal(self, order: Order) -> str:
        """What is wrong with this order; empty if it is legal. Asked only when the option is not barred."""
        return ""

    def preview(self, order: Order) -> Preview:
        refusal = self.refusal(order)
        return Preview(title=self.label, refusal=refusal) if refusal else self.describe(order)

    def describe(self, order: Order) -> Preview:
        """The preview of an order that is legal."""
        return Preview(title=self.label)

    def cutaway(self, order: Order) -> Cutaway | None:
        """The line of fire from the side, if the order is a shot at something, even one that is refused."""
        return None

    def first_legal(self, orders: Iterable[Order]) -> Order | None:
        self.cleared = next((order for order in orders if not self.refusal(order)), None)
        return self.cleared

    def sample(self, rng: Random) -> Order | None:
        """A legal order at random, if one is found."""
        return self.order()

    def perform(self, order: Order) -> Steps[None]:
        """Carry it out. A rule that reads the answer for itself leaves this empty."""
        yield from ()

    def order(self, target: str = "", path: tuple[Pos, ...] = (), facing: float | None = None) -> Order:
        return Order(self.action, self.unit, target, path, facing)


class Choice(Option):
    """A plain answer to a rule's own question."""

    def __init__(
        self,
        action: str,
        label: str,
        rule: str,
        *,
        icon: str = "",
        shows: Preview | None = None,
        concedes: bool = False,
    ) -> None:
        self.action, self.label, self.rule, self.icon, self.concedes = action, label, rule, icon, concedes
        self._shows = shows

    def preview(self, order: Order) -> Preview:
        return self._shows or super().preview(order)


class Face(Option):
    """Takes `facing`."""

    def refusal(self, order: Order) -> str:
        return "Choose a direction." if order.facing is None else ""

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, refusal=self.refusal(order), facing=order.facing)

    def sample(self, rng: Random) -> Order | None:
        return self.order(facing=float(rng.randrange(360)))


class Aim(Option):
    """Takes `target`, a unit's id."""

    area: Outline = ()  # a field of fire that is not the unit's own arc, such as a mount's
    boards = False  # it takes a free seat on its target
    wrong_target = ""  # the refusal of any but the candidates

    def candidates(self) -> Sequence[str]:
        """The units worth asking about. `refusal` has the last word on each."""
        raise NotImplementedError

    def refusal(self, order: Order) -> str:
        return "" if order.target in self.candidates() else self.wrong_target

    @cached_property
    def targets(self) -> tuple[str, ...]:
        return tuple(target for target in self.candidates() if not self.refusal(self.order(target)))

    def sample(self, rng: Random) -> Order | None:
        return self.first_legal(map(self.order, rng.sample(self.candidates(), len(self.candidates()))))


class Range(Protocol):
    def costs(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """What it costs to get to each (x, y, z) row; infinite where he cannot. A finite cost is a promise."""
        ...


class Band(NamedTuple):
    """One pace of a move, such as a walk."""

    label: str
    allowance: float
    range: Range
    least: float = 0.0  # how far he must go at this pace
    on_foot: bool = False  # it lies on any floor, wherever a base has room
    taken: tuple[tuple[Pos, float], ...] = ()  # circles that are known to be no part of it, round other models
    within: Outline = ()  # its bounds, if they are not the allowance all round the unit


class Going(Option):
    """Takes a unit somewhere."""

    def bands(self) -> Sequence[Band]:
        """Where it can go, at each pace from the slowest."""
        raise NotImplementedError

    def hurries(self, order: Order) -> bool:
        """Whether this legal order is faster than the slowest pace, as a run is."""
        return False

    def keep_step(self, waypoints: Sequence[Pos], *, hurry: bool) -> Order:
        """As `plan`, for one who keeps to the slowest pace unless he may hurry, and does not stop on a ladder."""
        raise NotImplementedError


class Place(Going):
    """Takes one position in `path`, and may take `facing`. It is one of `spots`, if there are any, or in `area`."""

    spots: tuple[Pos, ...] = ()
    area: Outline = ()
    afloat = False  # its area is on the water, and not on what spans it

    def plan(self, wanted: Pos) -> Order:
        """The order nearest to what the player points at."""
        raise NotImplementedError

    def keep_step(self, waypoints: Sequence[Pos], *, hurry: bool) -> Order:
        return self.plan(waypoints[-1])

    def bands(self) -> Sequence[Band]:
        """The part of `area` that will do. A weapon's area is a field of fire, and promises no shot."""
        return [Band(self.label, 0.0, self, within=self.area)] if self.area and not self.weapon else []

    def costs(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        def will_do(spot: Pos) -> bool:
            order = self.plan(spot)
            return bool(order.path) and math.dist(order.path[-1], spot) < _ON_THE_SPOT and not self.refusal(order)

        return np.array([0.0 if will_do(rounded(*point)) else np.inf for point in points])


class Path(Going):
    """Takes `path`, and may take `facing`."""

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        """The best way through the waypoints, cut to what the unit can do. Its path is empty if there is none."""
        raise NotImplementedError

    def keep_step(self, waypoints: Sequence[Pos], *, hurry: bool) -> Order:
        return self.plan(waypoints)

    def prepare(self) -> Iterator[None]:
        """A slice at a time, the work that its bands would otherwise do when first asked."""
        return iter(())


class Steered(Path):
    """A vehicle's move. `plan` is quick and plain, and a player who points gets `route`."""

    def route(self, waypoints: Sequence[Pos], target: str = "") -> Iterator[Order | None]:
        """Ever better orders for what is pointed at, the first at once. None marks a slice of work that found none."""
        raise NotImplementedError

    def annotate(self, shown: Preview) -> Preview:
        """The preview with what only a person looks at: the lane that the hull sweeps, and the gaps near it."""
        return shown


class Question(Decision):
    """A decision that the game is waiting for.

    `options` belong to no unit's turn. Each unit has its own too, from `options_for`, which are worked out only when
    somebody asks. A question dies with its answer: it reads the live state.
    """

    setup = False  # asked before the battle proper; `default` skips it
    alternates = False  # the sides take it by turns, an activation each
    routine = False  # its default is the one sensible answer, so a person need not be asked

    def __init__(
        self,
        side: str,
        topic: str,
        prompt: str,
        options: Sequence[Option],
        *,
        subject: str = "",
        default: Order | None = None,
        scene: Preview | None = None,
    ) -> None:
        self.side = side
        self.topic = topic
        self.prompt = prompt
        self.options = tuple(options)
        self.subject = subject  # the unit that it is about
        self.default = default  # a sound answer, shown preselected
        self.scene = scene  # what to show on the table meanwhile
        self._by_unit: dict[str, tuple[Option, ...]] = {}

    def units(self) -> Sequence[str]:
        """The units that have options of their own, barred or not."""
        return ()

    def make_options(self, unit: str) -> Sequence[Option]:
        return ()

    def can_act(self, unit: str) -> bool:
        return any(not option.free and not option.barred for option in self.options_for(unit))

    @cached_property
    def actors(self) -> tuple[str, ...]:
        """The units that still have something to do."""
        return tuple(unit for unit in self.units() if self.can_act(unit))

    def options_for(self, unit: str) -> tuple[Option, ...]:
        if unit not in self._by_unit:
            offered = self.make_options(unit) if unit in self.units() else ()
            self._by_unit[unit] = tuple(sorted(offered, key=attrgetter("rank")))
        return self._by_unit[unit]

    def option(self, action: str, unit: str = "") -> Option | None:
        for option in self.options + self.options_for(unit):
            if option.action == action and option.unit == unit:
                return option
        return None

    def open_option(self, kind: type[Kind], unit: str) -> Kind | None:
        """The unit's option for this kind's own action, unless it is barred."""
        option = self.option(kind.action, unit)
        return option if isinstance(option, kind) and not option.barred else None

    def open_options(self, kind: type[Kind], unit: str) -> Iterator[Kind]:
        return (option for option in self.options_for(unit) if isinstance(option, kind) and not option.barred)

    def refusal(self, order: Order) -> str:
        option = self.option(order.action, order.unit)
        if option is None:
            return "That is not one of the choices now."
        if not order.is_finite:
            return "That is not a place on the table."
        return option.barred or ("" if order is option.cleared else option.refusal(order))

    def first_legal(self, orders: Iterable[Order]) -> Order | None:
        """It is not checked again when it is given."""
        order = next((order for order in orders if not self.refusal(order)), None)
        if order and (option := self.option(order.action, order.unit)):
            option.cleared = order
        return order

    def preview(self, order: Order) -> Preview:
        option = self.option(order.action, order.unit)
        if option is None or option.barred:
            return Preview(title=option.label if option else "", refusal=self.refusal(order))
        return option.preview(order)


def ask(question: Question) -> Steps[Order]:
    """Ask, carry out the option that is chosen, and return the answer."""
    order: Order = yield question
    option = question.option(order.action, order.unit)
    assert option is not None
    yield from option.perform(order)
    return order


class Decider(Protocol):
    """A unit, whose side answers for it."""

    id: str
    side: str


def pick(
    who: Decider,
    topic: str,
    prompt: str,
    ways: Mapping[Choice, T],
    usual: T | None = None,
    about: str = "",
    *,
    routine: bool = False,
) -> Steps[T]:
    """What the chosen one of `ways` stands for. The `usual` one, or else the first, is preselected."""
    default = next((choice for choice, way in ways.items() if way == usual), next(iter(ways))).order()
    question = Question(who.side, topic, prompt, list(ways), subject=about or who.id, default=default)
    question.routine = routine
    order = yield from ask(question)
    return next(way for choice, way in ways.items() if choice.action == order.action)
