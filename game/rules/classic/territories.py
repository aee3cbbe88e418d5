"""Territories that do their gang one favour in each battle."""

from game.core.events import Change, change
from game.rules.classic.state import ClassicBattle


def spend_territory(battle: ClassicBattle, side: str, territory: str) -> tuple[Change, ...]:
    """The changes that use up one such territory's favour; none if the gang has none left."""
    changes = []
    for fighter in battle.gang(side):
        if territory in (held := fighter.territories):
            place = held.index(territory)
            changes.append(change(fighter, territories=(*held[:place], *held[place + 1 :])))
    return tuple(changes)
