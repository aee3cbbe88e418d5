"""Move, Take Cover, Crawl and Stand Up."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Band, Choice, Face, Question, Rank, ask
from game.core.space import SLACK, Pos, bearing, flat_distance, inches, out_of
from game.core.steps import Steps
from game.rules.common.walking import ANYWHERE, OnFoot, Promised
from game.rules.roadwar.movement import travel
from game.rules.roadwar.movement.falling import pin, teeter
from game.rules.roadwar.movement.room import KEEP_AWAY, floor, room_taken, standing_refusal, walkable
from game.rules.roadwar.shooting.sight import facing_the_enemy
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.table.graph import graph_in_slices
from game.table.ground import Ground
from game.table.reach import Reach, Way
from game.table.routes import Route
from game.table.surfaces import Floats

RULE = "modern.move"
_FAR = 20.0  # how far it first looks for the way to somewhere beyond its reach


def half_move(fighter: Fighter) -> int:
    return math.ceil(fighter.movement / 2)


class Walk(OnFoot):
    """Any move on foot that the player steers."""

    verb = "moves"
    jumps = True

    def __init__(self, battle: RoadBattle, fighter: Fighter, allowance: float) -> None:
        self.battle, self.fighter, self.unit, self.allowance = battle, fighter, fighter.id, allowance
        self._reaches: dict[tuple[float, Pos], Reach] = {}

    def setting_out(self) -> tuple[Ground, Pos]:
        return floor(self.battle), self.fighter.pos

    def reach(self, limit: float = 0.0, start: Pos | None = None) -> Reach:
        key = (limit or self.allowance, start or self.fighter.pos)
        if key not in self._reaches:
            self._reaches[key] = travel.reach(self.battle, self.fighter, *key)
        return self._reaches[key]

    def _way(self, limit: float, start: Pos, end: Pos, last: bool) -> tuple[Pos, ...] | None:
        reach = self.reach(limit, start)
        path = reach.path_to(end)
        return reach.jump_to(end) if path is None and self.jumps and not limit and start[2] else path

    def prepare(self) -> Iterator[None]:
        """Vehicles are in the way, so the paths are new whenever one has moved."""
        yield from graph_in_slices(walkable(self.battle))
        self.reach()
        yield

    def bands(self) -> Sequence[Band]:
        promised, taken = Promised(self._ways, self._may_go), room_taken(self.battle, self.fighter)
        return [Band(self.label, self.allowance, promised, on_foot=True, taken=taken)]

    def _ways(self, points: Floats) -> Sequence[Way | None]:
        return self.reach().ways(points)

    def _may_go(self, way: tuple[Pos, ...]) -> bool:
        return not self.refusal(self.order(path=way[1:]))

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        stops = self.stops(waypoints)
        for limit in (0.0, _FAR, ANYWHERE):
            if route := self.route_through(stops, partial(self._way, limit)):
                order = self.order(path=travel.cut_to(self.battle, self.fighter, route, self.allowance).points[1:])
                if not self.refusal(order):
                    return order
        return self._toward(waypoints[0]) if len(waypoints) == 1 else self.order()

    def _toward(self, spot: Pos) -> Order:
        """As near as a straight line gets to somewhere that cannot be stood on, such as beside an enemy."""
        start = self.fighter.pos
        distance = min(self.allowance, flat_distance(start, spot))
        return self.order(path=travel.straight(self.battle, self.fighter, bearing(start, spot), distance).points[1:])

    def refusal(self, order: Order) -> str:
        battle, fighter, route = self.battle, self.fighter, self.route(order)
        if route is None or not route.legs:
            return "There is no way there."
        if not self.jumps and any(leg.kind != "walk" for leg in route.legs):
            return "Nobody climbs or jumps while crawling."
        if any(leg.gap > half_move(fighter) for leg in route.jumps):
            return "That gap is wider than half the fighter's Movement."
        stops = (route.end, *(pos for leg in route.jumps for pos in (leg.start, leg.end)))
        if reason := next(filter(None, (standing_refusal(battle, fighter, pos) for pos in stops)), ""):
            return reason
        if (spent := travel.cost(battle, route)) > self.allowance + SLACK:
            return f"Too far: {out_of(spent, self.allowance)}."
        clear = route.passes_through(travel.forbidden(battle, fighter, fighter.pos)) is None
        return "" if clear else f'That passes within {KEEP_AWAY}" of an enemy.'

    def _facing(self, order: Order, route: Route) -> float:
        return facing_the_enemy(self.battle, self.fighter, route.end) if order.facing is None else order.facing % 360

    def describe(self, order: Order) -> Preview:
        route = self.route(order)
        assert route
        return Preview(
            title=self.label,
            checks=tuple(travel.jump_check(self.battle, self.fighter, leg) for leg in route.jumps),
            path=route.points,
            mover=self.fighter.id,
            facing=self._facing(order, route),
            cost=travel.cost(self.battle, route),
            allowance=self.allowance,
            pins=travel.hazards(self.battle, route),
        )

    def sample(self, rng: Random) -> Order | None:
        # Half the moves lean toward an enemy, or random gangs would seldom meet.
        enemies = self.battle.enemies(self.fighter)
        leans = bearing(self.fighter.pos, rng.choice(enemies).pos) if enemies and rng.random() < 0.5 else None
        for tries in range(6):
            heading = rng.uniform(0, 360) if leans is None else rng.gauss(leans, 15 + 15 * tries)
            route = travel.straight(self.battle, self.fighter, heading, self.allowance * rng.uniform(0.5, 1))
            if route.legs and not self.refusal(order := self.order(path=route.points[1:])):
                return order
        return None

    def go(self, order: Order) -> Steps[bool]:
        route = self.route(order)
        if route is None:
            return False
        facing = self._facing(order, route)
        return (yield from travel.travel(self.battle, self.fighter, route, self.rule, self.verb, facing))


class WalkAction(Action, Walk):
    halved = False

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        Walk.__init__(self, battle, fighter, half_move(fighter) if self.halved else fighter.movement)

    def act(self, order: Order) -> Steps[None]:
        yield from self.go(order)


class Move(WalkAction):
    action, label, rule, icon = "move", "Move", RULE, "walk"
    hint = "Simple action. Press where to go, drag to face, release. Shift adds a waypoint."


class TakeCover(WalkAction):
    action, label, rule, icon, cost = "take-cover", "Take Cover", RULE, "dive", "basic"
    hint = "Basic action. Half a move, and then lie Pinned. Nobody who is Prone in cover can be shot at."
    halved = True

    def act(self, order: Order) -> Steps[None]:
        if (yield from self.go(order)):
            yield from pin(self.battle, self.fighter, RULE)
            yield from teeter(self.battle, self.fighter)


class Crawl(WalkAction):
    action, label, rule, icon, cost, states = "crawl", "Crawl", RULE, "crawl", "double", ("pinned", "down")
    hint = "Both actions. Half a move, staying Prone."
    verb, jumps, halved = "crawls", False, True


class StandUp(Action):
    action, label, rule, icon, cost, states = "stand-up", "Stand Up", RULE, "up", "basic", ("pinned",)
    hint = "Basic action. The next action may face any way."
    rank = Rank.MOVE

    def act(self, order: Order) -> Steps[None]:
        fighter = self.fighter
        facing = fighter.facing if fighter.aboard else facing_the_enemy(self.battle, fighter, fighter.pos)
        stood = change(fighter, status="standing", facing=facing)
        yield Event(RULE, f"{fighter.name} stands up.", actor=fighter.id, changes=(stood,))


class Turn(Face):
    """In deployment, and as the free change of facing that opens an activation."""

    action, label, rule, icon, free = "turn", "Turn", RULE, "turn", True
    adjusts = True
    hint = "Click the way to face."

    def __init__(self, fighter: Fighter) -> None:
        self.unit, self._fighter = fighter.id, fighter

    def perform(self, order: Order) -> Steps[None]:
        yield Event(RULE, "", actor=self.unit, changes=(change(self._fighter, facing=(order.facing or 0.0) % 360),))


class Guard(Action, Face):
    action, label, rule, icon, cost = "face", "Face and wait", RULE, "turn", "double"
    hint = "Turn to face any way, and do nothing else."

    def act(self, order: Order) -> Steps[None]:
        yield from Turn(self.fighter).perform(order)


class _FreeMove(Walk):
    action, icon = "step", "follow-up"

    def perform(self, order: Order) -> Steps[None]:
        yield from self.go(order)


def offer_move(
    battle: RoadBattle,
    fighter: Fighter,
    distance: float,
    label: str,
    rule: str,
    *others: Choice,
    usual: Route | None = None,
) -> Steps[Order]:
    """A move that costs no action, which may be declined. The default is `usual`, or else the first other answer."""
    move, stay = _FreeMove(battle, fighter, distance), Choice("stay", "Stay", rule, icon="hold")
    move.label, move.rule = label, rule
    default = move.order(path=usual.points[1:]) if usual and usual.legs else (*others, stay)[0].order()
    prompt, options = f"{fighter.name} may move {inches(distance)}.", [*others, move, stay]
    return (yield from ask(Question(fighter.side, "free-move", prompt, options, subject=fighter.id, default=default)))
