"""Takes a player through one scene: which step he is on, and what becomes of each order that he tries."""

import math
from collections.abc import Callable, Collection
from itertools import chain

from game.campaign.state import AnyCampaign, Asset
from game.core.orders import Order
from game.core.questions import Face
from game.core.space import angle_between, flat_distance, inches
from game.rules.common.battle import Battle, Unit
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.teaching import rehearsal
from game.teaching.lesson import Scene, Step

READ_FIRST = "Not just yet. Read the pink strip, and then click Next."
_ONLY_LOOK = "This step gives no order, so nothing has happened. Follow the marker."
NEAR_ENOUGH = 1.5  # inches from the mark
_WELL_ENOUGH_FACED = 40  # degrees
_OPPONENT = "rookie"  # in name only, as the script makes its moves


class Tutor:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._plot = rehearsal.plot_of(chain(*rehearsal.rehearse(scene)))
        self.game, self._dice = rehearsal.begin(scene)
        self.place = 0
        self.stop = len(self.game.log)  # how much of the log is shown by the time the step is read
        self.wanted: Order | None = None  # the step's move
        self.followers: dict[str, Order] = {}  # where the player's own group move puts the rest of the group
        self._stops: list[int] = []  # of the steps that are done
        self._take_up_step()

    @property
    def spoken_before(self) -> list[int]:
        """The places of the steps that can be gone back to."""
        return [place for place, step in enumerate(self.scene.steps[: self.place]) if step.spoken]

    @property
    def step(self) -> Step | None:
        return self.scene.steps[self.place] if self.place < len(self.scene.steps) else None

    def match(self) -> Match:
        """Of a scene that is a battle."""
        players = {side.id: HUMAN if side.id == self.scene.player else _OPPONENT for side in self.game.state.sides}
        return Match(SCENARIOS[self.scene.rules], self.game, players, 0)

    def objection(self, order: Order, group: Collection[str] = ()) -> str:
        """A gentle word on why this is not the move that was asked for; empty if it is near enough."""
        step, wanted = self.step, self.wanted
        if step and step.only_looks:
            return step.wrong or _ONLY_LOOK
        if step is None or wanted is None or not step.do:
            return READ_FIRST
        if order.unit and wanted.unit and not self._act_as_one(order.unit, wanted.unit):
            return step.wrong or f"{self._name(order.unit)} can wait: this step is for {self._name(wanted.unit)}."
        if order.action != wanted.action or bool(order.unit) != bool(wanted.unit):
            return step.wrong or f"Not {self._label(order)} this time, so nothing has happened. Follow the marker."
        if wanted.target and order.target != wanted.target:
            return step.wrong or f"Leave {self._name(order.target)} for now, and pick {self._name(wanted.target)}."
        if step.group and set(group) != set(step.group):
            return step.wrong or f"Move them as one group, with {', '.join(map(self._name, step.group))}."
        return self._misses_the_mark(order, wanted)

    def fitted(self, order: Order) -> Order:
        """The player's own order if the rest of the scene would play out the same, or else the script's."""
        assert self.wanted
        steps = self.scene.steps[self.place :]
        if order == self.wanted or rehearsal.plot_after(self.game, order, steps, self.scene.player) == self._plot:
            return order
        return self.wanted

    def go_on(self, answer: Callable[[Order], object], order: Order | None = None) -> None:
        """To the next step. `answer` gives the game this one's move, or the `order` that stands for it."""
        if self.step and self.wanted:
            order = order or self._as_a_follower(self.wanted)
            self._dice.load(self.step.dice, self.step.place)
            answer(order)
        self._stops.append(self.stop)
        self.place += 1
        self._take_up_step()

    def _as_a_follower(self, wanted: Order) -> Order:
        own, question = self.followers.pop(wanted.unit, None), self.game.question
        return self.fitted(own) if own and question and not question.refusal(own) else wanted

    def go_back(self, place: int) -> None:
        """To an earlier step, with the game as it was then."""
        self.followers = {}
        while self.place > place:
            self.place, self.stop = self.place - 1, self._stops.pop()
            if self.scene.steps[self.place].move:
                self.game.take_back()
        self._find_the_move()

    def _take_up_step(self) -> None:
        step, game = self.step, self.game
        self.stop = rehearsal.stop_for(step, game.log, self.stop) if step else len(game.log)
        if step and step.spoken:
            self.followers = {}
        self._find_the_move()

    def _find_the_move(self) -> None:
        step = self.step
        self.wanted = step.move.order(self.game.question, step.place) if step and step.move else None

    def _misses_the_mark(self, order: Order, wanted: Order) -> str:
        if wanted.path and order.path and math.dist(order.path[-1], wanted.path[-1]) > NEAR_ENOUGH:
            apart = flat_distance(order.path[-1], wanted.path[-1])
            how = f"{inches(apart)} from the ring" if apart > NEAR_ENOUGH else "on another floor"
            return f"That would end {how}. Nobody has moved, so just try again."
        assert self.game.question
        faces = isinstance(self.game.question.option(order.action, order.unit), Face)
        if faces and angle_between(order.facing or 0.0, wanted.facing or 0.0) > _WELL_ENOUGH_FACED:
            return "That is not quite the way to face. Click toward the ring."
        return ""

    def _act_as_one(self, unit: str, other: str) -> bool:
        """A rider gives his bike's orders."""
        aboard = [getattr(self._unit(each), "aboard", "") for each in (unit, other)]
        return unit == other or aboard[0] == other or aboard[1] == unit

    def _unit(self, unit: str) -> Unit | Asset:
        state: Battle | AnyCampaign = self.game.state
        return state.unit(unit.partition("/")[0]) if isinstance(state, Battle) else state.asset(unit)

    def _name(self, unit: str) -> str:
        return self._unit(unit).name if unit else "that"

    def _label(self, order: Order) -> str:
        option = self.game.question and self.game.question.option(order.action, order.unit)
        return f'"{option.label}"' if option else "that"
