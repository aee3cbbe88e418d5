"""What the scenario table adds to a battle on a roll of 2 or 12, as settings."""

from collections.abc import Mapping

from game.scenarios.scenario import Setting, Value

ROOF = "campaign.roof-collapse"
DOUBLED = "campaign.doubled-experience"
TWISTS = (
    Setting("roof_collapse", "The roof may collapse", False, rule=ROOF),
    Setting("double_experience", "Experience is doubled", False, rule=DOUBLED),
)


def twists_in(options: Mapping[str, Value]) -> tuple[str, ...]:
    return tuple(setting.rule for setting in TWISTS if options.get(setting.key))
