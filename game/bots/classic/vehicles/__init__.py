"""Tanks, bikes and boats, and whoever boards or hunts one."""

from collections.abc import Mapping, Sequence

from game.bots.classic.support import Duty, Gun
from game.bots.search import Proposer
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.state import ClassicBattle


def charges(question: Question, battle: ClassicBattle) -> Sequence[Proposer]:
    return ()


def before_those_on_foot(question: Question, battle: ClassicBattle) -> Sequence[Proposer]:
    return ()


def after_those_on_foot(question: Question, battle: ClassicBattle) -> Sequence[Proposer]:
    return ()


def duties(battle: ClassicBattle, side: str) -> Mapping[str, Duty]:
    return {}


def guns(battle: ClassicBattle, side: str) -> Sequence[Gun]:
    return ()


def shot_gain(battle: ClassicBattle, fire: Fire, order: Order) -> float:
    return fire.worth(order)
