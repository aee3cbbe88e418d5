"""A move into contact with a friend who needs help: to use a medi-pack, or to beat out flames."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.questions import Aim
from game.core.steps import Steps
from game.rules.classic.movement.approach import route_to_touch
from game.rules.classic.movement.moving import Move
from game.rules.classic.wounds.medipack import MEDI_PACK, RULE
from game.table.bases import gap, touches


class Assist(Aim):
    action, label, rule, icon = "assist", "Assist", RULE, "medic"
    hint = "Move into contact with a friend: to use a medi-pack on one who is down, or to beat out flames."

    def __init__(self, move: Move) -> None:
        self.unit, self._move, self._battle, self._fighter = move.unit, move, move.battle, move.fighter

    def why_barred(self) -> str:
        return self._move.barred or ("" if self.candidates() else "No friend within reach needs help.")

    def candidates(self) -> Sequence[str]:
        fighter = self._fighter
        return [
            friend.id
            for friend in self._battle.friends(fighter)
            if friend.burning or (friend.status == "down" and fighter.has_gear(MEDI_PACK))
            if not touches(fighter.pos, friend.pos)
            if gap(fighter.pos, friend.pos) <= self._move.paces()[-1].allowance
        ]

    def _as_move(self, order: Order) -> Order:
        friend = self._battle.fighters[order.target]
        routes = (
            route_to_touch(self._battle, self._move.reach(pace), self._fighter, friend) for pace in self._move.paces()
        )
        route = next(filter(None, routes), None)
        return self._move.order(path=route.points[1:] if route else ())

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose a friend within reach who is down or on fire."
        return self._move.refusal(self._as_move(order))

    def describe(self, order: Order) -> Preview:
        friend = self._battle.fighters[order.target]
        shown = replace(self._move.preview(self._as_move(order)), title=f"Assist {friend.name}")
        if not touches(shown.path[-1], friend.pos):
            return replace(shown, warning=f"Stops short of {friend.name}. {shown.warning}".strip())
        if friend.burning:
            return replace(shown, facts=("+1 to put out the flames",))
        return replace(shown, facts=("Recovers on 1-4, if the bearer does not shoot or fight",))

    def perform(self, order: Order) -> Steps[None]:
        yield from self._move.perform(self._as_move(order))
