"""From a club's choices to the start of a campaign."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import FEWEST_GANGS, MOST_GANGS, Season
from game.core.dice import SeededDice
from game.core.errors import BadInput
from game.gangs.lineup import line_up
from game.gangs.newcomers import newcomer
from game.rules.common.colours import COLOUR_NAMES


def new_season(
    name: str, rules: str, entrants: Sequence[tuple[Any, str]], seed: int, house_rules: Iterable[str] | None = None
) -> Season:
    """`entrants` are rosters, each with its player; a roster of None is a random one. Raises BadInput."""
    if not FEWEST_GANGS <= len(entrants) <= MOST_GANGS:
        raise BadInput(f"A campaign has {FEWEST_GANGS} to {MOST_GANGS} gangs, not {len(entrants)}.")
    rosters = {str(n): roster or newcomer(rules, seed, n) for n, (roster, _) in enumerate(entrants)}
    for roster in rosters.values():
        if fault := next(iter(roster.faults()), ""):
            raise BadInput(f"{roster.name} is not a legal gang: {fault}")
    told_apart = line_up(rules, list(rosters), "ready", rosters, seed).values()
    named = [(roster, player) for roster, (_, player) in zip(_in_own_colours(told_apart), entrants, strict=True)]
    switches = RULE_SETS[rules].house_rules if house_rules is None else house_rules
    return Season.begin(name, RULE_SETS[rules], named, seed, SeededDice(seed), switches)


def _in_own_colours(rosters: Collection[Any]) -> Iterator[Any]:
    """The league's chart tells gangs apart by colour."""
    spare = [colour for colour in COLOUR_NAMES if all(colour != roster.colour for roster in rosters)]
    spare = spare[::2] + spare[1::2]
    worn = {""}
    for roster in rosters:
        colour = spare.pop(0) if roster.colour in worn else roster.colour
        worn.add(colour)
        yield replace(roster, colour=colour)
