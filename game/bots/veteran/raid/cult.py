"""The cult takes the long way round the sentries, so that the first that the garrison hears is the engines."""

from game.bots.rookie.raid.marching import in_turn, order_for
from game.bots.rookie.raid.postings import postings
from game.bots.rookie.raid.sneaking import exposure
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.scenarios.sentries import FURTHEST_SPOTTING
from game.scenarios.tank_park.state import CULT, Raid
from game.table.bases import gap

_SHYNESS = 2.0  # times `rookie`'s
_IN_VIEW = 8.0  # inches of progress that it would give up


def next_on_foot(raid: Raid, question: Question) -> Order | None:
    posted = postings(raid, CULT)
    orders = (order_for(raid, question, each, posted.get(each.id), _warily) for each in in_turn(raid, question))
    return next(filter(None, orders), None)


def _warily(raid: Raid, start: Pos, end: Pos) -> float:
    sentries = (raid.fighters[unit] for unit in raid.sentries if not raid.alarmed)
    seen = any(not sentry.casualty and gap(sentry.pos, end) <= FURTHEST_SPOTTING for sentry in sentries)
    return exposure(raid, start, end) * _SHYNESS + seen * _IN_VIEW
