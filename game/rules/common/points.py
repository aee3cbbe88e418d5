"""Named points where skills, gear, house rules and scenarios attach to a rule that knows nothing of them.

Attaching only marks a function. It takes effect when `build` is given its module: see `game/scenarios/rule_sets.py`.
"""

from collections.abc import Callable, Iterable
from inspect import isfunction
from types import ModuleType
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from game.core.steps import Steps
from game.rules.common.battle import Battle

F = TypeVar("F", bound=Callable[..., Any])
B = TypeVar("B", bound=Battle)
P = ParamSpec("P")
T = TypeVar("T")
Rule = Callable[Concatenate[B, P], T]  # one that is given the battle first
UNBUILT = "Nothing is attached to this point: its rule set has not been built. Import game.scenarios, which does it."


def attachment(join: Callable[[F], None]) -> Callable[[F], F]:
    """A decorator that marks a function, for `build` to hand to `join`."""

    def mark(function: F) -> F:
        vars(function).setdefault("joins", []).append(join)
        return function

    return mark


def attached_in(module: ModuleType) -> list[Any]:
    """The marked functions that are written in a module, from top to bottom."""
    marked = (each for each in vars(module).values() if isfunction(each) and hasattr(each, "joins"))
    return [function for function in marked if function.__module__ == module.__name__]


def build(modules: Iterable[ModuleType]) -> None:
    """Join their functions to the points, where they will run in this order."""
    for module in modules:
        for function in attached_in(module):
            for join in function.joins:
                join(function)


class Point(Generic[F]):
    def __init__(self) -> None:
        self._attached: list[tuple[str, F]] = []
        self._last: tuple[object, object, tuple[F, ...]] = (None, None, ())  # rules, features, and what applied

    def attach(self, rule: str = "") -> Callable[[F], F]:
        """Decorate a function that applies when `rule` is in play, or is a feature's id; always, if it is empty."""

        def join(function: F) -> None:
            self._attached.append((rule, function))
            self._last = (None, None, ())

        return attachment(join)

    def of(self, battle: Battle) -> tuple[F, ...]:
        in_play, features, applying = self._last
        if battle.in_play is not in_play or battle.features.keys() != features:
            assert self._attached, UNBUILT
            ids = {"", *battle.in_play, *battle.features}
            applying = tuple(function for rule, function in self._attached if rule in ids)
            self._last = (battle.in_play, set(battle.features), applying)
        return applying

    def run(self: "Point[Rule[B, P, Steps[None]]]", battle: B, *args: P.args, **named: P.kwargs) -> Steps[None]:
        for rule in self.of(battle):
            yield from rule(battle, *args, **named)

    def gather(self: "Point[Rule[B, P, Iterable[T]]]", battle: B, *args: P.args, **named: P.kwargs) -> list[T]:
        return [each for rule in self.of(battle) for each in rule(battle, *args, **named)]

    def amend(self: "Point[Callable[..., T]]", value: T, battle: Battle, *args: object) -> T:
        """Each rule is given the value so far, last, and returns it as that rule would have it."""
        for rule in self.of(battle):
            value = rule(battle, *args, value)
        return value

    def first(self: "Point[Rule[B, P, T]]", battle: B, *args: P.args, **named: P.kwargs) -> T | None:
        """The first answer that is not empty."""
        for rule in self.of(battle):
            if answer := rule(battle, *args, **named):
                return answer
        return None

    def why(self: "Point[Rule[B, P, str]]", battle: B, *args: P.args, **named: P.kwargs) -> str:
        """The first reason given; empty if there is none."""
        return self.first(battle, *args, **named) or ""

    def holds(self: "Point[Rule[B, P, bool]]", battle: B, *args: P.args, **named: P.kwargs) -> bool:
        return bool(self.first(battle, *args, **named))
