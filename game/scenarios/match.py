"""A game of a scenario, with who plays each side."""

from dataclasses import dataclass, replace
from typing import Any

from game.core.dice import SeededDice
from game.core.game import Game
from game.core.recording import Recording
from game.rules.common.battle import Battle
from game.scenarios import scenario_of
from game.scenarios.scenario import Scenario

HUMAN = "human"


@dataclass
class Match:
    scenario: Scenario[Any]
    game: Game[Any]
    players: dict[str, str]  # by side: HUMAN, or the name of a bot
    seed: int
    sandbox: bool = False  # its players may change the position and choose the dice
    demo: bool = False  # it is being shown to others

    @classmethod
    def begin(cls, opening: Battle, players: dict[str, str], seed: int) -> "Match":
        scenario = scenario_of(opening)
        return cls(scenario, scenario.start(opening, SeededDice(seed)), dict(players), seed)

    def again(self, seed: int) -> "Match":
        return self._afresh(self.game.opening, self.players, seed)

    def _afresh(self, opening: Battle, players: dict[str, str], seed: int) -> "Match":
        return replace(self, game=self.scenario.start(opening, SeededDice(seed)), players=dict(players), seed=seed)

    def fork(self, seed: int) -> "Match":
        """Another match from this very position, with dice of its own."""
        return replace(self, game=self.game.fork(SeededDice(seed)), players=dict(self.players), seed=seed)

    def replay(self, at: int = 0) -> "Match":
        """The battle so far as a recording, with this many of its events already played."""
        events = self.game.events if isinstance(self.game, Recording) else self.game.log
        return Match(self.scenario, Recording(self.game.opening, events, at), dict(self.players), self.seed)

    def resumed(self, seed: int) -> "Match":
        """Of a recording: a match that goes on from the last rest point played, with dice of its own."""
        assert isinstance(self.game, Recording)
        game = self.game.resume(len(self.game.log), self.scenario.step, SeededDice(seed))
        return Match(self.scenario, game, dict(self.players), seed)

    def swapped(self, seed: int) -> "Match":
        """Each player moves on a side. A player is known by his colour, so the colours move too."""
        opening = self.game.opening.copy()
        opening.sides = (*opening.sides[1:], opening.sides[0])
        seats = zip(opening.sides, self.game.opening.sides, strict=True)
        players = {new.id: self.players[old.id] for new, old in seats}
        return self._afresh(opening, {side: players[side] for side in self.players}, seed)
