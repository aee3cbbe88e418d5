"""The rule sets that a campaign can use."""

from typing import Any

from game.campaign.classic.rule_set import ClassicRules
from game.campaign.roadwar.rule_set import RoadRules
from game.campaign.rule_set import RuleSet

RULE_SETS: dict[str, RuleSet[Any, Any]] = {rules.id: rules for rules in (ClassicRules(), RoadRules())}
