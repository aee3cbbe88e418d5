"""A phase's question: each unit's usual options, and whatever other rules make of them."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.questions import Option, Question
from game.rules.classic.points import OTHER_UNITS
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.points import Point


class PhaseQuestion(Question):
    def __init__(
        self,
        battle: ClassicBattle,
        topic: str,
        prompt: str,
        ender: Option,
        point: Point[Callable[[Any, str, list[Option]], list[Option]]],
    ) -> None:
        self.battle, self._point = battle, point
        super().__init__(battle.active, topic, prompt, point.amend([ender], battle, ""))
        self._units = [*OTHER_UNITS.gather(battle), *[fighter.id for fighter in battle.present(battle.active)]]

    def units(self) -> Sequence[str]:
        return self._units

    def usual_options(self, fighter: Fighter) -> list[Option]:
        """Of a fighter on the table."""
        raise NotImplementedError

    def make_options(self, unit: str) -> Sequence[Option]:
        fighter = self.battle.fighters.get(unit)
        usual = self.usual_options(fighter) if fighter and fighter.on_table else []
        return self._point.amend(usual, self.battle, unit)
