"""A game of a scenario, with who plays each side."""

from dataclasses import dataclass
from typing import Any

from game.core.dice import SeededDice
from game.core.game import Game
from game.rules.battle import Battle
from game.scenarios import SCENARIOS
from game.scenarios.scenario import Scenario

HUMAN = "human"


@dataclass
class Match:
    scenario: Scenario[Any]
    game: Game[Any]
    players: dict[str, str]  # by side: HUMAN, or the name of a bot
    seed: int

    @classmethod
    def begin(cls, opening: Battle, players: dict[str, str], seed: int) -> "Match":
        scenario = SCENARIOS[opening.scenario]
        return cls(scenario, scenario.start(opening, SeededDice(seed)), dict(players), seed)

    def again(self, seed: int) -> "Match":
        return Match.begin(self.game.opening, self.players, seed)

    def swapped(self, seed: int) -> "Match":
        """Each player takes the other side. A player is known by his colour, so the colours change over too."""
        opening = self.game.opening.copy()
        opening.sides = opening.sides[::-1]
        return Match.begin(opening, dict(zip(self.players, reversed(self.players.values()), strict=True)), seed)
