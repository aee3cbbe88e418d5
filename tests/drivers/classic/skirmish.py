"""Arenas for shots and fights, which also hold every event to the rules of the log."""

import re

from game.core.orders import Order
from tests.drivers.arena import Arena, blue, red


def ann(*kit, at=(2, 10), **more):
    return blue("Ann", at, *kit, **more)


def bob(inches, *kit, **more):
    """Straight ahead of Ann, this far from base to base."""
    return red("Bob", (3 + inches, 10), *kit, **more)


def locked(middle, *others):
    middle.foes = tuple(other.id for other in others)
    for other in others:
        other.foes = (middle.id,)
    return (middle, *others)


class Skirmish(Arena):
    """A spare pair in the far corner keeps both the battle and the shooting phase from ending."""

    def __init__(self, *fighters, phase="shooting", **setting):
        spares = blue("Spare", (40, 46), "lasgun"), red("Far", (46, 46))
        super().__init__(*fighters, *spares, phase=phase, **setting)
        _audit(self.game.log)

    def give(self, order, dice=()):
        events = super().give(order, dice)
        _audit(events)
        return events

    def fire(self, *dice, at="Bob", using="0.0.0"):
        """`using` is the weapon's slot, its setting and the number of sustained fire dice."""
        return self.do(f"fire:{using}", "Ann", at, dice=dice)

    def aim(self, at="Bob", using="0.0.0"):
        return self.game.preview(Order(f"fire:{using}", "Ann", at))

    def rolls(self, label):
        return [event for event in self.game.log if event.roll == label]

    def needed(self, label):
        return [event.needs for event in self.rolls(label)]

    def scores(self):
        found = (re.fullmatch(r"(\w+) scores (-?\d+)\.", event.text) for event in self.game.log)
        return [(match[1], int(match[2])) for match in found if match]

    def until(self, side, phase):
        """End at least one phase, and more until this one comes."""
        self.end_phase()
        while (self.state.active, self.state.phase) != (side, phase):
            self.end_phase()


def fight(middle, *others, dice=(), beside=(), **setting):
    """The hand-to-hand phase, under way. In each round the fighter in the middle rolls second."""
    return Skirmish(*locked(middle, *others), *beside, phase="hand-to-hand", dice=dice, **setting)


def _audit(events):
    for event in events:
        words = " ".join((event.text, event.basis, *(modifier.why for modifier in event.modifiers)))
        assert not re.search(r"\b(he|she|him|his|her)\b", words, re.IGNORECASE), words
        if event.needs is not None:
            total = sum(event.dice)
            assert event.passed == (total <= event.needs if event.under else total >= event.needs), event
