"""A campaign's battle: setting it up, leaving it to the bots, and taking in its result."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from game import folders
from game.campaign.season import Season
from game.core.events import Event, change
from game.play.autoplay import answers
from game.play.new_tables import NewTable, takes_new_tables
from game.play.setup import default_options
from game.rules.common.battle import Battle, Outcome
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.table.terrain import Table
from game.table.tiled import load_table

STAND_IN = "rookie"  # fights for a person who lets the bots resolve a battle
MOST_TURNS = 30


def table_for(scenario: str, seed: int) -> Table:
    """A new one for each battle, unless the scenario is built round its own map."""
    played = SCENARIOS[scenario]
    return NewTable().suited_to(played).table(seed) if takes_new_tables(played) else own_table(scenario)


@cache
def own_table(scenario: str) -> Table:
    return load_table(folders.ROOT / SCENARIOS[scenario].map)


def awaited_battle(season: Season) -> Match:
    """From its start. It is the same battle, with the same table and dice, however often it is asked for."""
    fixture = season.state.battle
    scenario = SCENARIOS[fixture.scenario]
    rosters, options = season.rules.lineup(season.state)
    sides = scenario.sides_for(options)
    opening = scenario.opening(
        table_for(scenario.id, fixture.seed),
        dict(zip(sides, rosters, strict=True)),
        default_options(scenario) | dict(options),
    )
    return Match.begin(
        opening, {side: season.players[gang] for side, gang in zip(sides, fixture.gangs, strict=True)}, fixture.seed
    )


def resolve(match: Match) -> Iterator[int]:
    """Bots fight the battle out, from wherever it stands. Yields the turn, before each answer."""
    match.players = {side: STAND_IN if player == HUMAN else player for side, player in match.players.items()}
    yield from (match.game.state.turn for _ in answers(match, MOST_TURNS))


class Resolution:
    """Bots fight a battle out on another thread. Nobody else may touch the match until it is `done`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.turn = 0
        self.latest: list[str] = []  # the log's last lines
        self._stop = threading.Event()
        worker = ThreadPoolExecutor(1)
        self.done = worker.submit(self._fight)
        worker.shutdown(wait=False)

    def stop(self) -> None:
        self._stop.set()

    def _fight(self) -> None:
        for turn in resolve(self.match):
            self.turn = turn
            if self._stop.is_set():
                return
            self.latest = [event.text for event in self.match.game.log[-60:] if event.text and not event.cue][-3:]


def conclude(season: Season, match: Match) -> list[Event]:
    """A battle that the bots could not finish is a draw."""
    battle: Battle = match.game.state.copy()
    if not battle.over:
        outcome = Outcome("", f"Both sides withdrew after {MOST_TURNS} turns.")
        battle.apply(Event("", "", changes=(change(battle, outcome=outcome),)))
    return season.conclude(battle)
