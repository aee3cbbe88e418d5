"""The house rules as settings, which every classic scenario has."""

from collections.abc import Mapping

from game.rules.classic import house
from game.scenarios.script.format import Value
from game.scenarios.script.settings import Setting

HOUSE_RULES = tuple(
    Setting(rule.removeprefix("house.").replace("-", "_"), label, True, rule=rule)
    for rule, label in house.SWITCHES.items()
)


def house_rules_in(options: Mapping[str, Value]) -> tuple[str, ...]:
    return tuple(setting.rule for setting in HOUSE_RULES if options[setting.key])
