"""What a unit's state means, from its badge and the rulebook."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.views import Badge, Model
from game.teaching.coach.tips import CoachRemark, gist, written

_MILDEST_FIRST = ("plain", "good", "warning", "bad")
_COUNT = re.compile(r"[\d\W]+|s\b")


class State(NamedTuple):
    unit: Model
    badge: Badge

    def explained(self) -> CoachRemark:
        badge = self.badge
        text = "\n".join(filter(None, (badge.detail, gist(badge.rule))))
        return CoachRemark(badge.label, text, badge.rule, self.unit.name)


def states_among(models: Iterable[Model]) -> dict[tuple[str, ...], State]:
    """One of each kind, the gravest last. Two flesh wounds are the same kind as one, and so are a tank's seats."""
    found = (State(model, badge) for model in models for badge in model.badges if badge.rule not in written().silent)
    kinds: dict[tuple[str, ...], State] = {}
    for state in sorted(found, key=lambda state: _MILDEST_FIRST.index(state.badge.tone)):
        badge = state.badge
        name = "" if badge.tone == "plain" else _COUNT.sub("", badge.label.casefold())
        kinds.setdefault((badge.rule, badge.icon, name), state)
    return kinds
