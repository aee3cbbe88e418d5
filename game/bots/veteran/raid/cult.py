"""The cult takes the long way round the sentries, so that the first that the garrison hears is the engines."""

from game.bots.rookie.raid.marching import in_turn, order_for
from game.bots.rookie.raid.postings import postings
from game.bots.rookie.raid.seats import BENCH
from game.bots.rookie.raid.sneaking import exposure
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.scenarios.sentries import FURTHEST_SPOTTING
from game.scenarios.tank_park.state import CULT, Raid
from game.table.bases import gap

_SHYNESS = 2.0  # times `rookie`'s
_PATIENT_TURNS = 11
_IN_VIEW = 8.0  # inches of progress that it would give up


def next_on_foot(raid: Raid, question: Question) -> Order | None:
    posted = postings(raid, CULT)
    orders = (order_for(raid, question, each, posted.get(each.id), _warily) for each in in_turn(raid, question))
    return next(filter(None, orders), None)


def holds_the_engines(raid: Raid) -> bool:
    """The first engine raises the alarm, so it waits far longer than `rookie` for every crew to get aboard."""
    last_turn = min(_PATIENT_TURNS, raid.turn_limit // 2) if raid.turn_limit else _PATIENT_TURNS
    if raid.alarmed or raid.turn >= last_turn:
        return False
    on_their_way = any(posting.need > BENCH for posting in postings(raid, CULT).values())
    return on_their_way or any(tank.new_driver for tank in raid.intact_tanks())


def _warily(raid: Raid, start: Pos, end: Pos) -> float:
    sentries = (raid.fighters[unit] for unit in raid.sentries if not raid.alarmed)
    seen = any(not sentry.casualty and gap(sentry.pos, end) <= FURTHEST_SPOTTING for sentry in sentries)
    return exposure(raid, start, end) * _SHYNESS + seen * _IN_VIEW
