"""A scenario with its table, and the steps that led to it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from game import folders
from game.core.errors import BadInput
from game.play.new_tables import NewTable
from game.play.setup import Setup, prepare
from game.scenarios.match import Match
from game.scenarios.script.format import Script
from game.table.plan import Plan
from game.table.terrain import Table

_MOST_STEPS = 200
TRIAL = "trial"  # the id of a scenario that is played from the editor


@dataclass(frozen=True)
class Work:
    """Rosters are named by their whole paths until it is saved."""

    script: Script
    plan: Plan
    source: Path | NewTable | None = None  # of the plan, for as long as that is unedited

    def with_script(self, script: Script) -> "Work":
        return replace(self, script=script)

    def with_keys(self, **keys: Any) -> "Work":
        return self.with_script(msgspec.structs.replace(self.script, **keys))

    def with_plan(self, plan: Plan, source: Path | NewTable | None = None) -> "Work":
        return replace(self, plan=plan, source=source)

    @property
    def setup(self) -> Setup:
        return Setup(TRIAL, self.source, title=self.script.title, about=self.script.about, script=self.script)

    def table(self) -> Table:
        """Raises BadInput if it cannot be played on."""
        return self.plan.table()

    def begin(self, players: dict[str, str], seed: int) -> Match:
        """Raises BadInput."""
        setup = msgspec.structs.replace(self.setup, players=players)
        is_fixed = isinstance(self.source, NewTable) or (self.source and self.source.parent == folders.MAPS)
        return prepare(setup, None if is_fixed else self.table()).begin(seed)


class History:
    def __init__(self, work: Work) -> None:
        self.work = work
        self._before: list[Work] = []
        self._undone: list[Work] = []
        self._gesture: object = None

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def do(self, work: Work, gesture: object = None) -> None:
        """The edits of one `gesture`, such as a drag or the typing of a name, are undone together."""
        if work == self.work:
            return
        if gesture is None or gesture != self._gesture:
            self._before = [*self._before, self.work][-_MOST_STEPS:]
        self.work, self._undone, self._gesture = work, [], gesture

    def undo(self) -> None:
        if self._before:
            self._undone.append(self.work)
            self.work, self._gesture = self._before.pop(), None

    def redo(self) -> None:
        if self._undone:
            self._before.append(self.work)
            self.work, self._gesture = self._undone.pop(), None


class Refused(BadInput):
    """An edit that cannot be made."""
