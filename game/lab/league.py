"""A campaign's battles, and whole campaigns between programs."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game import folders
from game.bots.manager import manage
from game.campaign import challenge
from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import FEWEST_GANGS, MOST_GANGS, Season
from game.core.dice import SeededDice
from game.core.errors import BadInput
from game.core.events import Event, battle_change
from game.lab import lineup, road_lineup
from game.lab.newcomers import newcomer
from game.lab.setup import default_options
from game.lab.sim import answers, rules_fired
from game.rules.battle import Outcome
from game.rules.livery import COLOUR_NAMES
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
    rosters = {str(n): roster or newcomer(rules, seed, n) for n, (roster, _) in enumerate(entrants)}
    for roster in rosters.values():
        if fault := next(iter(roster.faults()), ""):
            raise BadInput(f"{roster.name} is not a legal gang: {fault}")
    line_up: Callable[..., dict[str, Any]] = road_lineup.line_up if rules == ROAD_WAR else lineup.line_up
    told_apart = line_up(list(rosters), "ready", rosters, seed).values()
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


@cache
def _table(scenario: str) -> Table:
    return load_table(folders.ROOT / SCENARIOS[scenario].map)


def awaited_battle(season: Season) -> Match:
    """From its start. It is the same battle, with the same dice, however often it is asked for."""
    fixture = season.state.battle
    scenario = SCENARIOS[fixture.scenario]
    rosters, options = season.rules.lineup(season.state)
    sides = scenario.sides_for(options)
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


class League:
    """Bots take a campaign on, and count what happens."""

    def __init__(self, season: Season) -> None:
        self.season = season
        self.errors: list[str] = []
        self.unfinished = 0
        self.rules_fired: Counter[str] = Counter()

    @property
    def battles(self) -> int:
        return len(self.season.state.history)

    def play(self, battles: int) -> Iterator[list[Event]]:
        """Until it has had so many. Yields the events between battles, an answer's at a time."""
        season, events = self.season, list(self.season.game.log)
        while True:
            self.rules_fired.update(rules_fired([event for event in events if event.text]))
            yield events
            if season.question.topic == challenge.TOPIC:
                self._inspect_rosters()
                if self.battles >= battles:
                    return
            try:
                events = self._fight() if season.awaits_battle else season.answer(manage(season))
            except Exception as error:  # the campaign's state cannot be trusted after this
                self._failed(f"{type(error).__name__}: {error}")
                return

    def _fight(self) -> list[Event]:
        """A battle that fails is counted, and ends as it stood."""
        match = awaited_battle(self.season)
        try:
            deque(resolve(match), maxlen=0)
        except Exception as error:
            self._failed(f"{match.scenario.id}: {type(error).__name__}: {error}")
        self.rules_fired.update(rules_fired(match.game.log))
        self.unfinished += not match.game.state.over
        return conclude(self.season, match)

    def _inspect_rosters(self) -> None:
        for gang in self.season.state.gangs.values():
            for fault in self.season.roster(gang.id).faults():
                self._failed(f"{gang.name} is illegal: {fault}")

    def _failed(self, cause: str) -> None:
        self.errors.append(f"Battle {self.season.state.turn}: {cause}")
