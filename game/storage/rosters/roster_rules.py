"""Which rule set a roster is written for."""

from typing import Any

from game.core.errors import BadInput
from game.rules.roadwar.roster.gang import HOUSES
from game.storage.typed.fields import one_of
from game.storage.typed.spelling import stem

RULE_SETS = {"classic": "classic", "roadwar": "Road War"}


def rules_of(document: dict[str, Any], place: str) -> str:
    """Without a `rules` line, rigs or a house of the wastes tell."""
    given = {stem(key): value for key, value in document.items()}
    on_the_road = stem("rigs") in given or stem(str(given.get(stem("house")))) in map(stem, HOUSES)
    return one_of(given.get(stem("rules"), "roadwar" if on_the_road else "classic"), RULE_SETS, "rules", place)


def require_rules(document: dict[str, Any], wanted: str, place: str) -> None:
    if (rules := rules_of(document, place)) != wanted:
        hint = f' Such a roster starts with rules = "{wanted}".' if rules == "classic" else ""
        raise BadInput(f"{place} is a {RULE_SETS[rules]} roster, and a {RULE_SETS[wanted]} one is needed.{hint}")
