"""A battle's log, cut into actions, each with how far it swung the chance of victory."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from game.core.checks import Check
from game.core.events import Event

_STORY_LINES = 2


class RatedAction(NamedTuple):
    """All that happens between two rest points."""

    start: int  # its place in the log
    events: Sequence[Event]
    before: float  # the chance of the side that the review is about
    after: float
    throws: Sequence[tuple[Event, float]]  # each roll that counts as luck, with that chance just before it

    @property
    def swing(self) -> float:
        return self.after - self.before

    @property
    def story(self) -> list[Event]:
        """How it began, and the lines that tell most of how it ended."""
        first, *rest = filter(is_news, self.events)
        telling = sorted(range(len(rest)), key=lambda place: -_weight(rest[place]))[:_STORY_LINES]
        return [first, *(rest[place] for place in sorted(telling))]

    @property
    def likelihood(self) -> float | None:
        """Of its tests going as they did; None if it had none."""
        tests = [(chance, event.passed) for event in self.events if (chance := chance_of(event)) is not None]
        return prod(chance if passed else 1 - chance for chance, passed in tests) if tests else None


def chance_of(event: Event) -> float | None:
    """That a test would pass; None for any other event."""
    if event.needs is None or event.passed is None or not event.dice:
        return None
    return float(Check("", "", event.needs, "", dice=len(event.dice), under=event.under).chance)


def is_news(event: Event) -> bool:
    """Not a heading, nor experience being handed out."""
    return (
        bool(event.text)
        and not event.rule.endswith(".experience")
        and not (event.cue and event.cue.style in ("turn", "phase"))
    )


def _weight(event: Event) -> int:
    fields = {field: value for change in event.changes for field, value in change.fields.items()}
    decisive = "outcome" in fields or fields.get("status") in ("down", "out")
    return 4 * decisive + 2 * (event.tone == "bad") + bool(event.flash)
