"""Charges."""

import math
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import Aim, Rank
from game.core.space import Pos, bearing, inches, out_of
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance, stance_text
from game.rules.classic.combat.engagement import WIDEST_CONTACT, cannot_be_fought, contact, engage
from game.rules.classic.movement.approach import cheapest_route, contact_spots
from game.rules.classic.movement.hiding import spotting_distance
from game.rules.classic.movement.move_preview import preview_route
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import cut_to, pace, reach_at, will_not_go
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.movement.travel import travel
from game.rules.classic.nerve.fear import dares_to_charge, fear_in_a_charge, stands_the_charge
from game.rules.classic.shooting.sight import saw_before_moves
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap
from game.table.ground import ground
from game.table.reach import Reach
from game.table.routes import Route, trace

RULE = "classic.charge"
# A charge may be declared at someone this far beyond its reach, and fall short.
_LONG_SHOT: float = numbers(RULE)["long_shot"]
_OVER_OBSTACLE_WITHIN = 2.0  # a wall crossed this near to the foe is one that he defends


def is_direct(battle: ClassicBattle, fighter: Fighter, target: Fighter) -> bool:
    """Whether he saw or sensed his target as his turn began."""
    then = replace(fighter, pos=fighter.rode_from) if fighter.rode_from else fighter
    return gap(then.pos, target.pos) <= spotting_distance(then) or saw_before_moves(battle, then, target)


class Charge(Aim):
    action, label, rule, icon = "charge", "Charge", RULE, "charge"
    hint = "Up to a double move, into hand-to-hand combat. Charges come before all other moves."
    rank = Rank.MOVE
    verb = "charge"  # in a warning to its target

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self._pace = pace(fighter, "charge")
        self._routes: dict[str, Route | None] = {}

    def why_barred(self) -> str:
        if reason := mover_barred(self._fighter) or self._fighter.no_charge:
            return reason
        if self._battle.charges_closed:
            return "Charges come before all other moves."
        return "" if self.candidates() else f"No enemy within a charge of {inches(self._pace.allowance)}."

    def candidates(self) -> Sequence[str]:
        furthest, start = self._pace.allowance + _LONG_SHOT, self._fighter.pos
        return [e.id for e in self._battle.quarry(self._fighter) if not e.hidden and gap(start, e.pos) <= furthest]

    @cached_property
    def _reach(self) -> Reach:
        return reach_at(self._battle, self._fighter, self._pace, self._pace.allowance * 2)

    def route(self, target: Fighter) -> Route | None:
        """The whole way into contact, which may be more than he can go."""
        if target.id not in self._routes:
            self._routes[target.id] = self._find_route(target)
        return self._routes[target.id]

    def _find_route(self, target: Fighter) -> Route | None:
        """Best is in reach with no wall between; then in reach at all; then in reach by jumping down."""
        battle, start = self._battle, self._fighter.pos
        spots = contact_spots(battle, self._fighter, target)
        clear = [spot for spot in spots if contact(battle, spot, target.pos) == "open"]
        route = cheapest_route(battle, self._reach, clear)
        if len(clear) < len(spots) and not (
            route and self._pace.allows(route) and not self._over_obstacle(route, target)
        ):
            route = cheapest_route(battle, self._reach, spots)
        if route and self._pace.allows(route):
            return route
        if start[2] > target.pos[2]:
            for spot in sorted(clear, key=lambda spot: math.dist(spot, start))[:4]:
                jump = trace(ground(battle.terrain), start, self._reach.jump_to(spot, self._is_free) or ())
                if jump and jump.jumps and self._pace.allows(jump):
                    return jump
        # Stopping short may still leave him in contact, across a wall or from a ladder.
        if route and (len(clear) < len(spots) or any(leg.kind == "climb" for leg in route.legs)):
            part = cut_to(battle, self._fighter, route, self._pace)
            if contact(battle, part.end, target.pos):
                return part
        return route

    def _is_free(self, pos: Pos) -> bool:
        return not standing_refusal(self._battle, self._fighter, pos, contact=True)

    def reaches(self, target: Fighter) -> bool:
        route = self.route(target)
        return route is not None and self._pace.allows(route)

    def gets_to(self, unit: str) -> bool:
        """Whether a charge at it is legal, and would not fall short."""
        if (
            unit not in self.candidates()
            or gap(self._fighter.pos, self._battle.unit(unit).pos) > self._pace.allowance + WIDEST_CONTACT
        ):
            return False
        return not self.refusal(self.order(unit)) and self.reaches(self._battle.fighters[unit])

    def would_be_missed(self) -> bool:
        """Whether to warn that another's move ends the chance of it."""
        return any(self.gets_to(unit) for unit in self.candidates())

    def refusal(self, order: Order) -> str:
        target = self._battle.fighters.get(order.target)
        if target is None or not target.on_table or target.side == self._fighter.side:
            return "Choose an enemy."
        if target.id not in self.candidates():
            distance = f"Too far: {out_of(gap(self._fighter.pos, target.pos), self._pace.allowance)}."
            return f"{target.name} is hidden." if target.hidden else distance
        if reason := self.target_refusal(target):
            return reason
        if (route := self.route(target)) is None:
            return f"There is no way to get at {target.name}."
        return will_not_go(self._battle, self._fighter, route.end)

    def target_refusal(self, target: Fighter) -> str:
        return cannot_be_fought(self._battle, target)

    def _over_obstacle(self, route: Route, target: Fighter) -> bool:
        if contact(self._battle, route.end, target.pos) == "obstacle":
            return True
        last = [s.pos for s in route.stations(0.5) if s.travelled >= route.length - _OVER_OBSTACLE_WITHIN]
        return ground(self._battle.terrain).obstacle_between(last[0], route.end) > 0

    def _arrival(self, route: Route, target: Fighter, direct: bool) -> Event:
        fighter = self._fighter
        charged = change(
            fighter, charged="direct" if direct else "indirect", over_obstacle=self._over_obstacle(route, target)
        )
        changes = (
            *engage(self._battle, fighter, target),
            charged,
            change(target, facing=bearing(target.pos, route.end)),
        )
        return Event(RULE, f"{fighter.name} is in contact with {target.name}.", fighter.id, target.id, changes)

    def describe(self, order: Order) -> Preview:
        target = self._battle.fighters[order.target]
        return fear_in_a_charge(self._battle, self._fighter, target, self._plain_preview(target))

    def _plain_preview(self, target: Fighter) -> Preview:
        battle, fighter = self._battle, self._fighter
        whole = self.route(target)
        assert whole
        route = whole if self.reaches(target) else cut_to(battle, fighter, whole, self._pace)
        shown = preview_route(
            battle, fighter, route, self._pace, f"Charge {target.name}", bearing(route.end, target.pos)
        )
        if not self.reaches(target):
            lacking = max(0.01, self._pace.cost(whole) - self._pace.allowance)
            short = f"Falls {inches(lacking)} short, and can do nothing else."
            return replace(
                shown, warning=f"{short} {shown.warning}".strip(), pins=(Pin(route.end, "Falls short", "bad"),)
            )
        if target.casualty:
            return replace(shown, facts=(f"{target.name} is down, and goes out unless a friend fights on",))
        after = battle.copy()
        after.apply(self._arrival(route, target, is_direct(battle, fighter, target)))
        charger, defender = after.fighters[fighter.id], after.fighters[target.id]
        charger.pos = route.end
        earlier = sum(not foe.casualty for foe in after.foes(defender)) - 1
        stances = stance(after, charger, defender, earlier), stance(after, defender, charger)
        return replace(shown, facts=tuple(map(stance_text, stances)), odds=(*round_odds(*stances), *shown.odds))

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, target = self._battle, self._fighter, self._battle.fighters[order.target]
        whole, direct, reaches = self.route(target), is_direct(battle, fighter, target), self.reaches(target)
        assert whole
        route = whole if reaches else cut_to(battle, fighter, whole, self._pace)
        if not (yield from dares_to_charge(battle, fighter, target)):
            return
        declared = (change(fighter, move="charge", hidden=False),)
        yield Event(RULE, f"{fighter.name} charges {target.name}.", fighter.id, target.id, declared)
        if not (yield from travel(battle, fighter, route, RULE, "charges", facing=bearing(route.end, target.pos))):
            return
        if reaches and target.on_table and contact(battle, fighter.pos, target.pos):
            yield from self.arrive(route, target, direct)
            yield from stands_the_charge(battle, fighter, target)
        else:
            yield Event(RULE, "The charge falls short.", actor=fighter.id, tone="warning", flash="Falls short")

    def arrive(self, route: Route, target: Fighter, direct: bool) -> Steps[None]:
        yield self._arrival(route, target, direct)
