"""What every action has in common: who may take it, and what it costs of an activation."""

from typing import Literal

from game.core.events import Event, change
from game.core.orders import Order
from game.core.prospects import Reason
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn import activation

Cost = Literal["free", "simple", "basic", "double"]
State = Literal["active", "engaged", "pinned", "down"]
_ACTIONS: dict[Cost, int] = {"free": 0, "simple": 1, "basic": 1, "double": 2}
_STATE_BARS: dict[State, str] = {
    "active": "Not while standing free.",
    "engaged": "Not while Engaged.",
    "pinned": "Pinned: Stand Up first.",
    "down": "Not while Seriously Injured.",
}
_TAKES_BOTH = Reason("It takes both actions.", "takes both actions")
_NONE_LEFT = Reason("No actions left.", "no action will be left")


def state_of(battle: RoadBattle, fighter: Fighter) -> State:
    if fighter.status == "standing":
        return "engaged" if foes(battle, fighter) else "active"
    return "pinned" if fighter.status == "pinned" else "down"


class FighterOption(Option):
    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        self.battle, self.fighter, self.unit = battle, fighter, fighter.id


class Action(FighterOption):
    """Mix it with a kind of option, as in `class Drive(Action, Path)`, and write `why_not` and `act`.

    Giving it begins the fighter's activation, if that has not begun.
    """

    cost: Cost = "simple"
    states: tuple[State, ...] = ("active",)  # in which it may be taken
    counts_as = ""  # Basic actions that share this name share their once an activation; by default, `action`
    compulsory = False  # open to someone who is Broken, on fire or possessed

    def why_not(self) -> str:
        """The action's own reasons."""
        return ""

    def act(self, order: Order) -> Steps[None]:
        raise NotImplementedError

    def why_barred(self) -> str:
        battle, fighter = self.battle, self.fighter
        if not self.compulsory and (reason := compulsion(fighter)):
            return reason
        if (state := state_of(battle, fighter)) not in self.states:
            return _STATE_BARS[state]
        if fighter.actions < _ACTIONS[self.cost]:
            return _TAKES_BOTH if fighter.actions else _NONE_LEFT
        if self.cost == "basic" and (self.counts_as or self.action) in fighter.done:
            return "Only once in an activation."
        return points.ACTION_BARRED.why(battle, fighter, self.action) or self.why_not()

    def perform(self, order: Order) -> Steps[None]:
        fighter = self.fighter
        yield from activation.begin(self.battle, fighter)
        if not fighter.on_table:
            return
        left, done = max(0, fighter.actions - _ACTIONS[self.cost]), (*fighter.done, self.counts_as or self.action)
        yield Event(self.rule, "", actor=fighter.id, changes=(change(fighter, actions=left, done=done),))
        yield from self.act(order)


class CrewAction(Action):
    """For someone who is aboard a vehicle."""

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.rig = battle.rigs[fighter.aboard]


def compulsion(fighter: Fighter) -> str:
    """Why the fighter has no choice of actions."""
    if fighter.burning:
        return "On fire: nothing else until it is out."
    if fighter.broken:
        return "Broken: no actions before rallying." if fighter.aboard else "Broken: must run for cover."
    return ""


def turns_freely(fighter: Fighter) -> bool:
    """An activation opens with a free change of facing, which the first action takes for granted."""
    return bool(fighter.aboard) or all(each in ("aim", "concentrate", "group", "stand-up") for each in fighter.done)
