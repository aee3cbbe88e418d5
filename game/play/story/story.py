"""Keeps a battle's actions up with its log, as that grows, is undone or is wound back."""

from collections.abc import Sequence
from typing import Any

from game.core.events import Event
from game.play.story.actions import Action, unit_of
from game.play.story.results import results_of
from game.scenarios.scenario import Scenario


class Story:
    """Every event that it has read is in exactly one of `actions`, and only the last of them may not be over."""

    def __init__(self, scenario: Scenario[Any], opening: Any) -> None:
        self._scenario, self._opening = scenario, opening
        self.actions: list[Action] = []
        self.state = opening.copy()
        self._before = self.state

    @property
    def read(self) -> int:
        return self.actions[-1].end if self.actions else 0

    def follow(self, events: Sequence[Event], count: int) -> list[Action]:
        """Reads as far as `count`, and gives the actions that this ends. It peeps at the next event, if any."""
        count = min(count, len(events))
        self._go_back(events, count)
        ended = []
        for place in range(self.read, count + 1):
            action, event = self.actions[-1] if self.actions else None, events[place] if place < len(events) else None
            if action and not action.over and (action.ends_before(event) if event else action.events[-1].at_rest):
                ended.append(self._close(action))
            if event and place < count:
                if action is None or action.over:
                    self.actions.append(action := Action(place))
                    self._before = self.state.copy()
                action.add(event)
                self.state.apply(event)
        return ended

    def _go_back(self, events: Sequence[Event], count: int) -> None:
        actions, kept = self.actions, len(self.actions)
        while actions and (actions[-1].end > count or events[actions[-1].end - 1] is not actions[-1].events[-1]):
            actions.pop()
        if len(actions) < kept:
            if actions and not actions[-1].events[-1].at_rest:
                actions.pop()  # what ended it has gone
            self.state = self._opening.copy()
            for event in events[: self.read]:
                self.state.apply(event)

    def _close(self, action: Action) -> Action:
        action.over = True
        return self.sum_up(action)

    def sum_up(self, action: Action) -> Action:
        """Gives the last action its results: so far, if it is waiting on a question."""
        if action.kind not in ("unseen", "heading", "set-up", "experience") and not _only_walks(action):
            first = unit_of(action.headline)
            action.results = tuple(results_of(self._scenario, action.events, self._before, self.state, first))
        return action


def _only_walks(action: Action) -> bool:
    """Most actions do, and describing the whole table twice for each would slow the opening of a long battle."""
    fields = {name for event in action.events for change in event.changes for name in change.fields}
    plain = fields <= {"pos", "facing", "move", "charges_closed", "phase", "acting", "actions", "done", "ready"}
    return plain and not any(event.dice or event.flash for event in action.events)
