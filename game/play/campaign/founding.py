"""From a club's choices to the start of a campaign."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from game.campaign.organiser.corrections import refuse
from game.campaign.organiser.fields import Field
from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import FEWEST_GANGS, MOST_GANGS, Season
from game.core.dice import SeededDice
from game.core.errors import BadInput
from game.gangs.lineup import claim, line_up
from game.gangs.newcomers import newcomer
from game.play.campaign.corrections import FULL, why_closed
from game.rules.common.colours import COLOUR_NAMES
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME


def new_season(
    name: str,
    rules: str,
    entrants: Sequence[tuple[Any, str]],
    seed: int,
    house_rules: Iterable[str] | None = None,
    names: Sequence[str] = (),
) -> Season:
    """`entrants` are rosters, each with its player; a roster of None is a random one. Raises BadInput."""
    if not FEWEST_GANGS <= len(entrants) <= MOST_GANGS:
        raise BadInput(f"A campaign has {FEWEST_GANGS} to {MOST_GANGS} gangs, not {len(entrants)}.")
    rosters = {str(n): roster or newcomer(rules, seed, n) for n, (roster, _) in enumerate(entrants)}
    for roster in rosters.values():
        _check(roster)
    told_apart = line_up(rules, list(rosters), "ready", rosters, seed).values()
    named = [(roster, player) for roster, (_, player) in zip(_in_own_colours(told_apart), entrants, strict=True)]
    switches = RULE_SETS[rules].house_rules if house_rules is None else house_rules
    return Season.begin(name, RULE_SETS[rules], named, seed, SeededDice(seed), switches, list(map(_person, names)))


def admit(season: Season, roster: Any, player: str, name: str = "") -> None:
    """A latecomer; with no roster, a random one. Raises BadInput."""
    gangs = list(season.state.gangs.values())
    refuse(why_no_latecomer(season))
    roster = roster or newcomer(season.rules.id, season.seed, len(gangs))
    _check(roster)
    roster = replace(roster, name=claim(roster.name, {gang.name for gang in gangs}))
    rivals = gangs if len(gangs) < len(COLOUR_NAMES) else season.state.playing()  # or it takes a retired gang's colour
    *_, roster = _in_own_colours([*(gang.founders for gang in rivals), roster])
    season.admit(roster, player, _person(name))


def why_no_latecomer(season: Season) -> str:
    return why_closed(season) or FULL * (len(season.state.playing()) >= MOST_GANGS)


def _check(roster: Any) -> None:
    if fault := next(iter(roster.faults()), ""):
        raise BadInput(f"{roster.name} is not a legal gang: {fault}")


def _person(name: str) -> str:
    return str(Field("player", "A player's name", "", most=LONGEST_FIGHTER_NAME).accepted(name))


def _in_own_colours(rosters: Collection[Any]) -> Iterator[Any]:
    """The league's chart tells gangs apart by colour."""
    spare = [colour for colour in COLOUR_NAMES if all(colour != roster.colour for roster in rosters)]
    spare = spare[::2] + spare[1::2]
    worn = {""}
    for roster in rosters:
        colour = spare.pop(0) if roster.colour in worn else roster.colour
        worn.add(colour)
        yield replace(roster, colour=colour)
