"""How a side comes to be out of a classic battle, and the last word on it."""

from collections.abc import Sequence

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.movement.movement_phase import EndMovement
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Outcome
from game.scenarios.classic.twists import double_experience
from game.scenarios.plot import triggers, verdict
from game.scenarios.plot.state import Plot

RULE = "tank.victory"
MOST_EMPTY_TURNS = 3


def bottles(battle: ClassicBattle, side: str) -> bool | str:
    return next((each.bottles for each in Plot.of(battle).script.sides if each.id == side), True)


@bottle.STEADFAST.attach(Plot.id)
def takes_no_tests(battle: ClassicBattle, side: str) -> bool:
    return bottles(battle, side) is not True


@bottle.LEAVES_BY_DESIGN.attach(Plot.id)
def getting_away_is_the_plan(battle: ClassicBattle, side: str) -> bool:
    return any(Plot.of(battle).objectives(side, "exit", "carry-off", "free"))


@bottle.HELP_IS_COMING.attach(Plot.id)
def has_reserves(battle: ClassicBattle, side: str) -> bool:
    plot = Plot.of(battle)
    waiting = (each for each in battle.gang(side) if each.away == "waiting" and plot.force(each).enters)
    return any(triggers.may_yet_arrive(battle, each.id) for each in waiting)


def still_in(battle: ClassicBattle, side: str) -> bool:
    """It has not given up, and has somebody on the table, in a vehicle or yet to come.

    If any side takes bottle tests, every side has until its next turn for someone to get up.
    """
    if side in battle.bottled or Plot.of(battle).empty_turns.get(side, 0) >= MOST_EMPTY_TURNS:
        return False
    fielded = battle.fielded(side)
    if fielded and (bottle.RULE in battle.in_play or bottles(battle, side) is True):
        return True
    if any(not each.casualty for each in fielded):
        return True
    return bool(battle.ready(side)) or has_reserves(battle, side)


def how_it_went(battle: ClassicBattle, side: str) -> str:
    if side in battle.bottled:
        return "called it off" if bottles(battle, side) == "by-choice" else "bottled out"
    if Plot.of(battle).empty_turns.get(side, 0) >= MOST_EMPTY_TURNS:
        return "kept its reserves back"
    if battle.fielded(side):
        return "had nobody left standing"
    got_away = any(fighter.away == "left" for fighter in battle.gang(side))
    return "had nobody left on the table" if got_away else "was wiped out"


def declare(battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
    yield from double_experience(battle)
    text = f"Victory: {battle.side_name(outcome.winner)}." if outcome.winner else "A draw."
    yield Event(bottle.RULE, text, changes=(change(battle, outcome=outcome),), tone="good")


def _if_it_left(battle: ClassicBattle, side: str) -> str:
    others: Sequence[str] = [each.id for each in battle.sides if each.id != side and still_in(battle, each.id)]
    if len(others) > 1:
        return "This leaves the battle to the others."
    if Plot.of(battle).script.last_side == "takes-the-rest" and others and any(Plot.of(battle).objectives(others[0])):
        return f"This ends the battle, and {battle.side_name(others[0])} takes all that is left."
    winner = verdict.winner_as_it_stands(battle, others)
    return f"This ends the battle{f', and {battle.side_name(winner)} wins' if winner else ' in a draw'}."


def _holds_back(battle: ClassicBattle, side: str) -> bool:
    """It has nobody on the table, though it could move someone on."""
    return any(Plot.of(battle).entry_edge(each) for each in battle.ready(side)) and not battle.fielded(side)


def _empty_turn(battle: ClassicBattle, count: int) -> str:
    name = battle.side_name(battle.active)
    return f"{name} has nobody on the table: turn {count} of the {MOST_EMPTY_TURNS} in a row that put it out."


class _EndWithNobodyOn(EndMovement):
    def __init__(self, battle: ClassicBattle) -> None:
        super().__init__(battle)
        self._battle = battle

    def preview(self, order: Order) -> Preview:
        battle = self._battle
        if (count := Plot.of(battle).empty_turns.get(battle.active, 0) + 1) < MOST_EMPTY_TURNS:
            return Preview(title=self.label, notes=(_empty_turn(battle, count),))
        return Preview(title=self.label, warning=f"Still nobody is on the table. {_if_it_left(battle, battle.active)}")


@points.END_OF_RECOVERY.attach(Plot.id)
def count_empty_turns(battle: ClassicBattle) -> Steps[None]:
    plot, side = Plot.of(battle), battle.active
    before = plot.empty_turns.get(side, 0)
    if (count := (before + 1) * _holds_back(battle, side)) != before:
        counted = (change(plot, empty_turns=plot.empty_turns | {side: count}),)
        yield Event(RULE, _empty_turn(battle, count) if count else "", changes=counted, tone="warning")


@points.MOVEMENT_OPTIONS.attach(Plot.id)
def warn_of_an_empty_table(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if unit or not _holds_back(battle, battle.active):
        return options
    return [_EndWithNobodyOn(battle) if isinstance(option, EndMovement) else option for option in options]


class CallItOff(Option):
    action, label, rule, icon, concedes = "bottle-out", "Call it off", RULE, "bottle", True
    hint = "Bottle out, and abandon whatever is still on the table."

    def __init__(self, battle: ClassicBattle) -> None:
        self._battle = battle

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, warning=_if_it_left(self._battle, self._battle.active))

    def perform(self, order: Order) -> Steps[None]:
        battle, side = self._battle, self._battle.active
        yield Event(RULE, f"{battle.side_name(side)}: bottled out by choice.", changes=bottle.bottles_out(battle, side))


@points.MOVEMENT_OPTIONS.attach(Plot.id)
@points.SHOOTING_OPTIONS.attach(Plot.id)
def may_call_it_off(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    return [*options, CallItOff(battle)] if not unit and bottles(battle, battle.active) == "by-choice" else options
