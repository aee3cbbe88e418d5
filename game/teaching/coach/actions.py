"""A battle's log, cut into actions, each with how far it swung the chance of victory."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from game.core.checks import Check
from game.core.events import Event
from game.play.story.actions import Action
from game.teaching.coach.stakes import Stake

_BY_THE_SWING = 4


class RatedAction(NamedTuple):
    action: Action
    stakes: Sequence[Stake]
    before: float  # the chance of the side that the review is about
    after: float
    throws: Sequence[tuple[Event, float]]  # each roll that counts as luck, with that chance just before it

    @property
    def events(self) -> Sequence[Event]:
        return self.action.events

    @property
    def swing(self) -> float:
        return self.after - self.before

    @property
    def weight(self) -> float:
        """What it did, made greater by how far that moved the chances."""
        return sum(stake.worth for stake in self.stakes) * (1 + min(1.0, _BY_THE_SWING * abs(self.swing)))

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
