"""Why an order is a good one, in a sentence or two. They state only what the rules say of the position."""

from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.vehicles import Vehicles
from game.bots.position import Position
from game.bots.reasons import classic, road
from game.bots.reasons.objectives import purpose
from game.bots.reasons.wording import as_previewed
from game.bots.search import VETERAN
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle
from game.rules.roadwar.state import RoadBattle


def reason(position: Position, order: Order) -> str:
    battle, question = position.state, position.question
    option, shown = question.option(order.action, order.unit), question.preview(order)
    assert option
    if option.ends_phase:
        return "The line-up is sound as it is." if question.setup else "Nothing that is left to do would gain anything."
    if option.concedes:
        return "There is too little left to gain by staying."
    told = why = ""
    if isinstance(battle, ClassicBattle):
        outlook = Outlook(position, VETERAN, Vehicles)
        told, why = classic.reason(outlook, option, order, shown), purpose(outlook, order)
    elif isinstance(battle, RoadBattle):
        told, why = road.reason(battle, option, order, shown), road.purpose(battle, question.side, order)
    return f"{why} {told or as_previewed(option, shown)}".strip()
