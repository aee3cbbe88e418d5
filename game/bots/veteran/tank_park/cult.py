"""The cult takes the long way round the sentries, so that the first that the garrison hears is the engines."""

from game.bots.rookie.tank_park.marching import in_turn, order_for
from game.bots.rookie.tank_park.postings import postings
from game.bots.rookie.tank_park.seats import BENCH
from game.bots.rookie.tank_park.sneaking import exposure
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.scenarios.sentries import FURTHEST_SPOTTING, Sentries
from game.scenarios.tank_park.state import CULT
from game.table.bases import gap

_SHYNESS = 2.0  # times `rookie`'s
_PATIENT_TURNS = 11
_IN_VIEW = 8.0  # inches of progress that it would give up


def next_on_foot(battle: ClassicBattle, question: Question) -> Order | None:
    posted = postings(battle, CULT)
    orders = (order_for(battle, question, each, posted.get(each.id), _warily) for each in in_turn(battle, question))
    return next(filter(None, orders), None)


def holds_the_engines(battle: ClassicBattle) -> bool:
    """The first engine raises the alarm, so it waits far longer than `rookie` for every crew to get aboard."""
    last_turn = min(_PATIENT_TURNS, battle.turn_limit // 2) if battle.turn_limit else _PATIENT_TURNS
    if Sentries.of(battle).alarmed or battle.turn >= last_turn:
        return False
    on_their_way = any(posting.need > BENCH for posting in postings(battle, CULT).values())
    return on_their_way or any(tank.new_driver for tank in battle.intact_tanks())


def _warily(battle: ClassicBattle, start: Pos, end: Pos) -> float:
    watch = Sentries.of(battle)
    sentries = (battle.fighters[unit] for unit in watch.sentries if not watch.alarmed)
    seen = any(not sentry.casualty and gap(sentry.pos, end) <= FURTHEST_SPOTTING for sentry in sentries)
    return exposure(battle, start, end) * _SHYNESS + seen * _IN_VIEW
