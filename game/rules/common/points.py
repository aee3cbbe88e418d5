"""Named points where skills, gear, house rules and scenarios attach to a rule that knows nothing of them."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.rules.common.battle import Battle

F = TypeVar("F")


class Point(Generic[F]):
    def __init__(self) -> None:
        self._attached: list[tuple[str, F]] = []

    def attach(self, rule: str = "") -> Callable[[F], F]:
        """Decorate a function that applies when `rule` is in play, or always if none is named."""

        def register(function: F) -> F:
            self._attached.append((rule, function))
            # By name, so that the order of imports cannot change a game.
            self._attached.sort(key=lambda entry: (entry[0], getattr(entry[1], "__name__", "")))
            return function

        return register

    def of(self, battle: Battle) -> list[F]:
        return [function for rule, function in self._attached if not rule or rule in battle.in_play]
