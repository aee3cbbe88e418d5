"""Walking, running, crawling and jumping."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import takewhile
from random import Random
from typing import Literal

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import Band, Face, Rank
from game.core.space import Pos, inches, out_of, rounded
from game.core.steps import Steps
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.movement.hiding import WATCHED_EVERY, given_away, hiding_place_refusal, reveal
from game.rules.classic.movement.move_preview import preview_route
from game.rules.classic.movement.pace import (
    CRAWL,
    RUN_STOPS_AT,
    Pace,
    cut_to,
    pace,
    reach_at,
    route_refusal,
    stop_run,
    too_close_to_run,
)
from game.rules.classic.movement.random_paths import random_paths
from game.rules.classic.movement.room import room_taken, standing_refusal
from game.rules.classic.movement.run_stops import RunStops
from game.rules.classic.movement.travel import travel
from game.rules.classic.personal import FIRES_AFTER, HELPLESS, HIDES_AFTER
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.shooting.targeting import unable, walks_and_fires
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.walking import ALMOST_NOTHING, ANYWHERE, OnFoot, Promised
from game.table.edges import edges
from game.table.ground import Ground, ground
from game.table.reach import Reach, Way
from game.table.routes import Route
from game.table.surfaces import Floats

_RULES = {"walk": "classic.walk", "run": "classic.run", "crawl": "classic.injury"}
_FAR = 24.0  # how far a move first looks for the way to somewhere beyond its reach


def mover_barred(fighter: Fighter) -> str:
    """Why he cannot walk, run or charge."""
    if reason := unable(fighter):
        return reason
    if fighter.gave_up_turn:
        return f"{fighter.name} gave up this turn for overwatch."
    return f"{fighter.name} has already moved." if fighter.move else ""


class Move(OnFoot):
    """A walk if the path is short enough for one, and otherwise a run."""

    action, label, rule, icon = "move", "Move", "classic.walk", "walk"
    hint = "Press where to go, drag to face, release. Shift adds a waypoint. A run gives up shooting."
    rank = Rank.MOVE

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self.battle, self.fighter = fighter.id, battle, fighter
        self._paces: dict[str, Pace] = {}
        self._reaches: dict[tuple[Pos, Pace, float], Reach] = {}

    def why_barred(self) -> str:
        return mover_barred(self.fighter)

    @cached_property
    def _stops_running(self) -> Fighter | None:
        return too_close_to_run(self.battle, self.fighter, self.fighter.pos)

    def _pace_of(self, move: Literal["walk", "run"]) -> Pace:
        if move not in self._paces:
            used = self.fighter.head_start
            self._paces[move] = Pace(move, max(0.0, pace(self.fighter, move).allowance - used), used)
        return self._paces[move]

    def paces(self) -> list[Pace]:
        walk = self._pace_of("walk")
        return [walk] if self.fighter.no_run or self._stops_running else [walk, self._pace_of("run")]

    def reach(self, pace: Pace, limit: float = 0.0, start: Pos | None = None) -> Reach:
        key = (start or self.fighter.pos, pace, limit)
        if key not in self._reaches:
            self._reaches[key] = reach_at(self.battle, replace(self.fighter, pos=key[0]), pace, limit)
        return self._reaches[key]

    def bands(self) -> Sequence[Band]:
        taken = room_taken(self.battle, self.fighter)
        return [
            Band(each.move.capitalize(), each.allowance, self._range(each), on_foot=True, taken=taken)
            for each in self.paces()
        ]

    def _range(self, pace: Pace) -> Promised:
        stops = RunStops(self.battle, self.fighter) if pace.move == "run" else None

        def allowed(way: tuple[Pos, ...]) -> bool:
            route = self.route(self.order(path=way[1:])) if not stops or stops.lets_by(way) else None
            return route is not None and pace.allows(route) and not self._route_refusal(route)

        return Promised(partial(self._ways, pace), allowed)

    def _ways(self, pace: Pace, points: Floats) -> Sequence[Way | None]:
        return self.reach(pace).ways(points)

    def find_path(self, reach: Reach, end: Pos) -> tuple[Pos, ...] | None:
        return reach.path_to(end)

    def setting_out(self) -> tuple[Ground, Pos]:
        return ground(self.battle.terrain), self.fighter.pos

    def _way(self, pace: Pace, limit: float, start: Pos, end: Pos, last: bool) -> tuple[Pos, ...] | None:
        reach = self.reach(pace, limit, start)
        return self.find_path(reach, end) if last else reach.path_to(end)

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        return self._plan(waypoints, self.paces())

    def hurries(self, order: Order) -> bool:
        return self._as_made(order)[1].move == "run"

    def keep_step(self, waypoints: Sequence[Pos], *, hurry: bool) -> Order:
        order, terrain = self._plan(waypoints, self.paces() if hurry else self.paces()[:1]), self.setting_out()[0]
        route = self._as_made(order)[0] if order.path else None
        if route is None or not terrain.on_ladder(route.end):
            return order
        back = (station for station in reversed(list(route.stations(0.25))) if not terrain.on_ladder(station.pos))
        return self.first_legal(self.order(path=route.path_to(station)) for station in back) or self.order()

    def _plan(self, waypoints: Sequence[Pos], paces: Sequence[Pace]) -> Order:
        stops = self.stops(waypoints)
        for each, limit in (*((each, 0.0) for each in paces), (paces[-1], _FAR), (paces[-1], ANYWHERE)):
            route = self.route_through(stops, partial(self._way, each, limit))
            if route and (limit or each.allows(route)):
                order = self.order(path=self._as_far_as_possible(route, each).points[1:])
                if not self.refusal(order):
                    return order
                if limit:
                    break
        return self.order()

    def _as_far_as_possible(self, route: Route, chosen: Pace) -> Route:
        """A walk, where a run would be stopped before it got much further."""
        battle, fighter, walk = self.battle, self.fighter, self._pace_of("walk")
        part = cut_to(battle, fighter, route, chosen)
        if chosen.move == "run" and not walk.allows(part):
            made, enemy = stop_run(battle, fighter, part)
            if enemy and walk.cost(made) < walk.allowance + ALMOST_NOTHING:
                return cut_to(battle, fighter, route, walk)
        return part

    def pace_for(self, route: Route) -> Pace | None:
        walk = self._pace_of("walk")
        return walk if walk.allows(route) else next((each for each in self.paces() if each.allows(route)), None)

    def legs_refusal(self, route: Route) -> str:
        return "That takes a jump." if route.jumps else ""

    def refusal(self, order: Order) -> str:
        return self._route_refusal(self.route(order))

    def _route_refusal(self, route: Route | None) -> str:
        if route is None or not route.legs:
            return "There is no way there."
        if reason := self.legs_refusal(route) or standing_refusal(self.battle, self.fighter, route.end):
            return reason
        if self.pace_for(route) is None:
            fastest = self.paces()[-1]
            return f"Too far: {out_of(fastest.cost(route), fastest.allowance)}."
        return route_refusal(self.battle, self.fighter, route)

    def _as_made(self, order: Order) -> tuple[Route, Pace, Fighter | None]:
        """The route as far as he really goes, his pace, and the enemy who stops his run."""
        route = self.route(order)
        assert route
        chosen = self.pace_for(route)
        assert chosen
        if chosen.move != "run":
            return route, chosen, None
        route, enemy = stop_run(self.battle, self.fighter, route)
        # A run that is stopped within the length of a walk is only a walk.
        return route, self.pace_for(route) or chosen, enemy

    def _facing(self, order: Order, route: Route) -> float:
        return facing_the_enemy(self.battle, self.fighter, route.end) if order.facing is None else order.facing % 360

    def _revealed_by(self, route: Route, pace: Pace) -> str:
        """Why a hidden fighter would not stay hidden."""
        if pace.breaks_hiding(route):
            return "Nobody can hide while running or jumping."
        return given_away(self.battle, self.fighter, list(route.stations(WATCHED_EVERY)))[1]

    def describe(self, order: Order) -> Preview:
        fighter, (route, chosen, enemy) = self.fighter, self._as_made(order)
        shown = preview_route(self.battle, fighter, route, chosen, chosen.move.capitalize(), self._facing(order, route))
        notes = []
        if enemy:
            notes.append(f'Stops here: nobody runs on within {RUN_STOPS_AT}" of {enemy.name}.')
        if chosen.move == "run":
            barred = {"shooting": FIRES_AFTER, "hiding": HIDES_AFTER}
            if lost := [what for what, point in barred.items() if "run" not in point.amend(("walk",), fighter)]:
                notes.append(f"No {' or '.join(lost)} this turn.")
        elif chosen.move == "walk":
            if fighter.no_run:
                notes.append(fighter.no_run)
            elif self._stops_running:
                notes.append(f'No running: {self._stops_running.name} is in sight within {RUN_STOPS_AT}".')
            notes += [
                f"The {w.name.lower()} cannot fire after a move."
                for w in fighter.weapons
                if not walks_and_fires(fighter, w)
            ]
            if not fighter.hidden and not hiding_place_refusal(self.battle, fighter, route.end):
                notes.append("Could hide there.")
        if fighter.hidden:
            notes.append("Comes out of hiding." if self._revealed_by(route, chosen) else "Stays hidden.")
        return replace(shown, notes=(*notes, *shown.notes), pins=(*shown.pins, *self._poor_bargain(route, chosen)))

    def _poor_bargain(self, route: Route, chosen: Pace) -> Iterator[Pin]:
        """A shot that is given up for almost nothing."""
        fighter, walk = self.fighter, self._pace_of("walk")
        if chosen.move == "run" and "run" not in FIRES_AFTER.amend(("walk",), fighter):
            if (gain := walk.cost(route) - walk.allowance) < ALMOST_NOTHING:
                yield Pin(route.end, f"No shot, for {inches(gain)} more than a walk", "warning")
        elif chosen.move == "walk" and route.length < ALMOST_NOTHING and not fighter.head_start:
            for heavy in (each for each in fighter.weapons if not walks_and_fires(fighter, each)):
                yield Pin(route.end, f"No {heavy.name.lower()} shot, for {inches(route.length)}", "warning")

    def sample(self, rng: Random) -> Order | None:
        longest, fastest = rng.choice(self.paces()).allowance, self.paces()[-1]
        paths = random_paths(self.battle, self.fighter, longest, lambda: self.reach(fastest), rng)
        return self.first_legal(
            self.order(path=path, facing=None if rng.random() < 0.5 else float(rng.randrange(360))) for path in paths
        )

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, (route, chosen, enemy) = self.battle, self.fighter, self._as_made(order)
        rule, facing = _RULES[chosen.move], self._facing(order, route)
        why_seen = fighter.hidden and self._revealed_by(route, chosen)
        changes = (change(fighter, move=chosen.move), change(battle, charges_closed=True), *disengage(battle, fighter))
        yield Event(rule, "", actor=fighter.id, changes=changes)
        if why_seen and chosen.breaks_hiding(route):
            yield reveal(fighter, why_seen)
        arrived = yield from travel(battle, fighter, route, rule, f"{chosen.move}s", facing=facing)
        if arrived and enemy:
            text = f'{fighter.name} stops: nobody runs on within {RUN_STOPS_AT}" of {enemy.name}.'
            yield Event(_RULES["run"], text, actor=fighter.id, target=enemy.id)
        if why_seen and fighter.hidden:
            yield reveal(fighter, why_seen)


class Jump(Move):
    action, label, rule, icon = "jump", "Jump", "classic.jump", "jump"
    hint = "Click a lower floor to jump down, or the far side of a gap to jump across."
    rank = Rank.USUAL

    @cached_property
    def _jumps_nearby(self) -> list[tuple[Pos, Pos]]:
        return edges(self.battle.terrain).jumps_near(self.fighter.pos, self.paces()[-1].allowance - 1)

    def why_barred(self) -> str:
        if reason := super().why_barred():
            return reason
        return "" if self.fighter.pos[2] > 0 and self._jumps_nearby else "There is no open edge nearby to jump from."

    def find_path(self, reach: Reach, end: Pos) -> tuple[Pos, ...] | None:
        return reach.jump_to(end, self._is_free)

    def _ways(self, pace: Pace, points: Floats) -> Sequence[Way | None]:
        paths = (self.find_path(self.reach(pace), rounded(*point)) for point in points)
        routes = (self.route(self.order(path=path)) if path else None for path in paths)
        return [Way(route.points, pace.cost(route)) if route and route.jumps else None for route in routes]

    def _plan(self, waypoints: Sequence[Pos], paces: Sequence[Pace]) -> Order:
        """A floor that no jump gets to means the one below it."""
        order, stops = super()._plan(waypoints, paces), self.stops(waypoints)
        if not stops or not stops[-1][2] or order.path[-1:] == (stops[-1],):
            return order
        x, y, z = stops[-1]
        below = rounded(x, y, ground(self.battle.terrain).floor_below(x, y, z - 1))
        lower = super()._plan((*waypoints[:-1], below), paces)
        return lower if lower.path else order

    def _is_free(self, pos: Pos) -> bool:
        return not standing_refusal(self.battle, self.fighter, pos)

    def legs_refusal(self, route: Route) -> str:
        if not route.jumps:
            return "There is no jump on the way there."
        ends = (pos for leg in route.jumps for pos in (leg.start, leg.end))
        return next(filter(None, (standing_refusal(self.battle, self.fighter, pos) for pos in ends)), "")

    def sample(self, rng: Random) -> Order | None:
        return self.first_legal(self.order(path=rng.choice(self._jumps_nearby)) for _ in range(4))


class Crawl(Move):
    action, label, rule, icon = "crawl", "Crawl", "classic.injury", "crawl"
    hint = f'A fighter who is down may crawl {CRAWL}".'

    def why_barred(self) -> str:
        fighter = self.fighter
        if fighter.move:
            return f"{fighter.name} has already moved."
        if reason := HELPLESS.amend("", fighter):
            return reason
        friends_fight_on = all(any(not f.casualty for f in self.battle.foes(foe)) for foe in self.battle.foes(fighter))
        return "" if friends_fight_on else "Nobody crawls out of a fight unless a friend fights on."

    def paces(self) -> list[Pace]:
        return [pace(self.fighter, "crawl")]

    def pace_for(self, route: Route) -> Pace | None:
        return next((each for each in self.paces() if each.allows(route)), None)

    def _as_far_as_possible(self, route: Route, chosen: Pace) -> Route:
        on_the_floor = takewhile(lambda leg: leg.kind == "walk", route.legs)
        return super()._as_far_as_possible(Route(route.start, tuple(on_the_floor)), chosen)

    def legs_refusal(self, route: Route) -> str:
        crawled = all(leg.kind == "walk" for leg in route.legs) and not ground(self.battle.terrain).on_ladder(route.end)
        return "" if crawled else "Nobody who is down can climb or jump."


class Turn(Face):
    action, label, rule, icon, free = "turn", "Turn", "classic.walk", "turn", True
    adjusts = True
    hint = "Turning is free, and does not count as moving. Click the way to face."

    def __init__(self, fighter: Fighter) -> None:
        self.unit, self._fighter = fighter.id, fighter

    def why_barred(self) -> str:
        return unable(self._fighter)

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        assert order.facing is not None
        yield Event(
            self.rule, f"{fighter.name} turns.", actor=fighter.id, changes=(change(fighter, facing=order.facing),)
        )
