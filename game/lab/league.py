"""A campaign's battles, and whole campaigns between programs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from game import folders
from game.bots.manager import manage
from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import FEWEST_GANGS, MOST_GANGS, Season
from game.core.dice import SeededDice
from game.core.errors import BadInput
from game.core.events import Event, battle_change
from game.lab import lineup, road_lineup
from game.lab.setup import default_options
from game.lab.sim import answers
from game.rules.battle import Outcome
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.storage.campaigns import battle_path
from game.storage.road_rosters import ROAD_WAR
from game.storage.saves import load
from game.table.terrain import Table
from game.table.tiled import load_table

STAND_IN = "rookie"  # fights for a person who lets the bots resolve a battle
MOST_TURNS = 30


def new_season(
    name: str, rules: str, entrants: Sequence[tuple[Any, str]], seed: int, house_rules: Iterable[str] | None = None
) -> Season:
    """`entrants` are rosters, each with its player; a roster of None is a random one. Raises BadInput."""
    if not FEWEST_GANGS <= len(entrants) <= MOST_GANGS:
        raise BadInput(f"A campaign has {FEWEST_GANGS} to {MOST_GANGS} gangs, not {len(entrants)}.")
    keys = [str(number) for number in range(len(entrants))]
    chosen = {key: roster for key, (roster, _) in zip(keys, entrants, strict=True) if roster}
    for roster in chosen.values():
        if fault := next(iter(roster.faults()), ""):
            raise BadInput(f"{roster.name} is not a legal gang: {fault}")
    rosters = (road_lineup if rules == ROAD_WAR else lineup).line_up(keys, "random", chosen, seed)
    named = [(rosters[key], player) for key, (_, player) in zip(keys, entrants, strict=True)]
    switches = RULE_SETS[rules].house_rules if house_rules is None else house_rules
    return Season.begin(name, RULE_SETS[rules], named, seed, SeededDice(seed), switches)


@cache
def _table(scenario: str) -> Table:
    return load_table(folders.ROOT / SCENARIOS[scenario].map)


def awaited_battle(season: Season) -> Match:
    """From its start. It is the same battle, with the same dice, however often it is asked for."""
    fixture = season.state.battle
    scenario = SCENARIOS[fixture.scenario]
    rosters, options = season.rules.lineup(season.state)
    sides = scenario.sides[: len(rosters)]
    opening = scenario.opening(
        _table(scenario.id), dict(zip(sides, rosters, strict=True)), default_options(scenario) | dict(options)
    )
    return Match.begin(
        opening, {side: season.players[gang] for side, gang in zip(sides, fixture.gangs, strict=True)}, fixture.seed
    )


def battle_in_progress(season: Season, campaign: Path) -> Match:
    """The awaited battle as it was last saved beside the campaign, or else from its start. Raises BadInput."""
    if battle_path(campaign).is_file() and (saved := load(battle_path(campaign))).seed == season.state.battle.seed:
        return saved
    return awaited_battle(season)


def resolve(match: Match) -> Iterator[int]:
    """Bots fight the battle out, from wherever it stands. Yields the turn, before each answer."""
    match.players = {side: STAND_IN if player == HUMAN else player for side, player in match.players.items()}
    yield from (match.game.state.turn for _ in answers(match, MOST_TURNS))


def conclude(season: Season, match: Match) -> list[Event]:
    """A battle that the bots could not finish is a draw."""
    battle = match.game.state.copy()
    if not battle.over:
        outcome = Outcome("", f"Both sides withdrew after {MOST_TURNS} turns.")
        battle.apply(Event("", "", changes=(battle_change(outcome=outcome),)))
    return season.conclude(battle)


def play_on(season: Season, battles: int) -> Iterator[tuple[list[Event], list[Event]]]:
    """Bots take the campaign through so many more battles. Yields each step's battle events and campaign events."""
    last = len(season.state.history) + battles
    while len(season.state.history) < last or season.state.fixture:
        if season.awaits_battle:
            match = awaited_battle(season)
            for _ in resolve(match):
                pass
            yield match.game.log, conclude(season, match)
        else:
            yield [], season.answer(manage(season))
