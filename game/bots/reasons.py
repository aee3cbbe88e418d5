"""Why an order is a good one, in a sentence or two that are true of the position."""

from game.bots.position import Position
from game.core.orders import Order


def reason(position: Position, order: Order) -> str:
    shown = position.question.preview(order)
    odds = ", ".join(f"{each.label.lower()} {float(each.chance):.0%}" for each in shown.odds)
    return f"{shown.title}: {odds}." if odds else f"{shown.title}."
