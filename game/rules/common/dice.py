"""The plain rolls that both rule sets make."""

from game.core.checks import Check
from game.core.events import Modifier
from game.core.steps import Steps, die


def d6_check(rule: str, label: str, needs: int, *modifiers: Modifier) -> Check:
    return Check(rule, label, needs, f"{label} on {needs}+", modifiers)


def direction() -> Steps[float]:
    return float((yield from die(360, "Direction")) % 360)
