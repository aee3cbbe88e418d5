"""How far a fighter may go: walking, running, crawling, and what stops a run."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.space import SLACK, Pos
from game.data import numbers
from game.rules.classic.movement.room import blockers, standing_refusal
from game.rules.classic.personal import RUNNING
from game.rules.classic.points import ACROSS_THE_WAY, WILL_NOT_GO
from game.rules.classic.shooting.sight import sees
from game.rules.classic.state import ClassicBattle, Fighter, Move
from game.table.bases import gap
from game.table.ground import ground
from game.table.reach import Reach
from game.table.routes import Route, Station

RUN_STOPS_AT: float = numbers("classic.run")["stops_within"]
CRAWL: float = numbers("classic.injury")["crawl"]
RUN_STEP = 0.25


class Pace(NamedTuple):
    move: Move
    allowance: float
    used: float = 0.0  # inches of the move that are already spent, and not in the allowance

    @property
    def hurdle_cost(self) -> float:
        """A wall of 1" to 2" costs half the move. Nobody crawls over one."""
        return self.allowance * 10 if self.move == "crawl" else (self.allowance + self.used) / 2

    def cost(self, route: Route) -> float:
        return route.cost(self.hurdle_cost)

    def allows(self, route: Route) -> bool:
        return self.cost(route) <= self.allowance + SLACK

    def breaks_hiding(self, route: Route) -> bool:
        return self.move in ("run", "charge") or bool(route.jumps)


def pace(fighter: Fighter, move: Move) -> Pace:
    return Pace(
        move, CRAWL if move == "crawl" else fighter.profile.m * (1 if move == "walk" else RUNNING.amend(2, fighter))
    )


def _in_the_way(battle: ClassicBattle, fighter: Fighter) -> list[tuple[str, Pos]]:
    others = ACROSS_THE_WAY.gather(battle, fighter)
    return [*((enemy.name, enemy.pos) for enemy in blockers(battle, fighter)), *others]


def reach_at(battle: ClassicBattle, fighter: Fighter, pace: Pace, limit: float | None = None) -> Reach:
    """Where he can get to. With a longer `limit`, also the way toward places beyond one move."""
    bases = [pos for _, pos in _in_the_way(battle, fighter) if gap(pos, fighter.pos) <= pace.allowance]
    return Reach(battle.terrain, fighter.pos, limit or pace.allowance, pace.hurdle_cost, bases)


def route_refusal(battle: ClassicBattle, fighter: Fighter, route: Route | None) -> str:
    if route is None:
        return "There is no way there."
    things = _in_the_way(battle, fighter)
    blocked = route.passes_through([pos for _, pos in things])
    return will_not_go(battle, fighter, route.end) if blocked is None else f"{things[blocked][0]} is in the way."


def will_not_go(battle: ClassicBattle, fighter: Fighter, pos: Pos) -> str:
    return WILL_NOT_GO.why(battle, fighter, pos)


def alarming(battle: ClassicBattle, fighter: Fighter) -> list[Fighter]:
    return [enemy for enemy in battle.enemies(fighter) if enemy.steady and not enemy.hidden]


def too_close_to_run(
    battle: ClassicBattle, fighter: Fighter, at: Pos, among: list[Fighter] | None = None
) -> Fighter | None:
    """An enemy within 8" whom he can see from here."""
    enemies = alarming(battle, fighter) if among is None else among
    return next((e for e in enemies if gap(at, e.pos) <= RUN_STOPS_AT and sees(battle, fighter, e, source=at)), None)


def stop_run(battle: ClassicBattle, fighter: Fighter, route: Route) -> tuple[Route, Fighter | None]:
    """The part of a run that he makes, and the enemy who stops it if one does. With no room there, he stops sooner."""
    near = [e for e in alarming(battle, fighter) if gap(route.start, e.pos) <= RUN_STOPS_AT + route.length]
    stations = list(route.stations(RUN_STEP)) if near else []
    for index, station in enumerate(stations[:-1]):
        if enemy := too_close_to_run(battle, fighter, station.pos, near):
            return _last_stop(battle, fighter, route, reversed(stations[: index + 1]), lambda _: True), enemy
    return route, None


def cut_to(battle: ClassicBattle, fighter: Fighter, route: Route, pace: Pace) -> Route:
    """As much of the route as the pace allows, ending where he can stand."""
    return _last_stop(battle, fighter, route, route.stations_back(0.1, pace.allowance + SLACK), pace.allows)


def _last_stop(
    battle: ClassicBattle, fighter: Fighter, route: Route, back: Iterator[Station], fits: Callable[[Route], bool]
) -> Route:
    stops = (station for station in back if not standing_refusal(battle, fighter, station.pos))
    return route.longest_part(ground(battle.terrain), stops, fits)
