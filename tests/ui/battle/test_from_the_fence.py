"""How many clicks, drags and keys it takes to get the cult from outside the fence into two tanks."""

from collections import Counter

import pygame
import pytest

from game.play.setup import Setup, begin
from tests.drivers.window.hands import Hands

TANKS = ("hellhammer", "chimera-1")
WAY_IN = (30, 41.5)
BETWEEN_THE_TANKS = (31, 16)


class Raid:
    """They come on, run for the gap between two tanks, fill the Hellhammer, and put the rest in the Chimera."""

    def __init__(self, size=(1280, 720)):
        match = begin(Setup("tank-park", options={"prisoners_freed": 0}), 1)
        while match.game.question.setup:
            match.game.answer(match.game.question.default)
        self.hands, self.inputs = Hands(match, size), Counter()
        self.selection, self.session = self.hands.screen.selection, self.hands.screen.session

    @property
    def outside(self):
        return [f.id for f in self.hands.game.state.gang("cult") if not f.aboard and f.away != "absent"]

    def do(self, kind, act, target):
        self.inputs[kind] += 1
        act(target)
        for _ in range(60):
            self.session.skip()
            self.hands.step()
            if self.selection.question:
                break

    def point(self, kind, pos):
        self.do(kind, self.hands.click, self.hands.pixel_of(pos))

    def can_board(self, unit, tank):
        option = self.hands.game.question.option("board", unit)
        return bool(option) and not option.barred and tank in option.targets

    def waiting(self):
        return [unit for unit in self.outside if unit in self.hands.game.question.actors]

    def gather(self, kind):
        if self.selection.unit not in self.waiting():
            self.do(kind, self.hands.select, self.waiting()[0])
        if len(self.selection.group) + 1 < len(self.waiting()):
            self.do(kind, self.hands.key, pygame.K_g)

    def walk(self, pos):
        self.gather("walking")
        self.point("walking", pos)

    def board(self):
        for tank in TANKS:
            if any(self.can_board(unit, tank) for unit in self.waiting()):
                self.gather("boarding")
                self.point("boarding", self.hands.model(tank).pos)

    def end_the_turn(self):
        """The garrison does nothing."""
        game, turn = self.hands.game, self.hands.game.state.turn
        while (game.state.turn, game.question.side, game.question.topic) != (turn + 1, "cult", "movement"):
            if game.question.side == "cult":
                self.do("ending turns", self.hands.key, pygame.K_RETURN)
                if "confirm.Yes" in self.hands.widgets:
                    self.do("ending turns", self.hands.click, "confirm.Yes")
            else:
                ending = (option.order() for option in game.question.options if option.ends_phase)
                self.do("the garrison", self.session.answer, next(ending, game.question.default))

    def play(self):
        self.walk(WAY_IN)
        while self.outside and self.hands.game.state.turn < 12:
            self.end_the_turn()
            self.board()
            for _ in range(2):  # the alarm may halt them
                if self.waiting():
                    self.gather("walking")
                    x, y = BETWEEN_THE_TANKS
                    self.point("walking", (x, max(y, self.hands.model(self.selection.unit).pos[1] - 9)))
        return self.inputs


@pytest.mark.soak
def test_fifteen_men_get_from_the_fence_into_tanks_in_a_few_inputs():
    raid = Raid()
    inputs = raid.play()
    crews = Counter(f.aboard for f in raid.hands.game.state.gang("cult") if f.aboard)
    assert crews == {"hellhammer": 7, "chimera-1": 8}
    assert inputs["walking"] <= 7 and inputs["boarding"] <= 5
