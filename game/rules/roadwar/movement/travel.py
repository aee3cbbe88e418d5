"""Going along a route on foot: what it costs, how far one gets, and what happens on the way."""

import math
from functools import lru_cache
from itertools import pairwise

import shapely

from game.core.checks import Check
from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Pin
from game.core.space import SLACK, Pos, ahead, bearing, inches
from game.core.steps import Steps
from game.rules.roadwar import mines
from game.rules.roadwar.characteristics import stat_check, take_test
from game.rules.roadwar.movement.falling import RULE as FALL
from game.rules.roadwar.movement.falling import fall
from game.rules.roadwar.movement.room import KEEP_AWAY, blockers, floor, standing_refusal, walkable
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.table.bases import gap
from game.table.reach import Reach
from game.table.routes import Leg, Route, trace
from game.table.surfaces import FLAT, HIGHEST_CROSSABLE, shape_of
from game.table.terrain import Piece, Table

_SPACING = 0.25
_USUAL_HURDLE = 1.0  # for finding a way; `cost` has each wall's true height


@lru_cache(maxsize=8)
def _low_walls(table: Table) -> tuple[list[Piece], shapely.STRtree]:
    walls = [piece for piece in table.pieces if piece.kind == "wall" and FLAT < piece.tall <= HIGHEST_CROSSABLE]
    return walls, shapely.STRtree([shape_of(wall) for wall in walls])


def cost(battle: RoadBattle, route: Route) -> float:
    """A wall that is crossed costs its height."""
    walls, tree = _low_walls(battle.terrain)
    crossed = {
        walls[index]
        for leg in route.legs
        if leg.kind == "walk"
        for index in tree.query(shapely.linestrings((leg.start[:2], leg.end[:2])), "intersects")
        if abs(walls[index].base - leg.start[2]) < 1
    }
    return route.cost(0.0) + sum(wall.tall for wall in crossed)


def forbidden(battle: RoadBattle, fighter: Fighter, start: Pos, *, charging: bool = False) -> list[Pos]:
    """Bases to go round. A ring of them keeps the fighter 1" from an enemy, unless already nearer than that."""
    bases = []
    for enemy in blockers(battle, fighter):
        bases.append(enemy.pos)
        if not charging and gap(start, enemy.pos) >= KEEP_AWAY:
            bases += (ahead(enemy.pos, angle, KEEP_AWAY) for angle in range(0, 360, 45))
    return bases


def reach(
    battle: RoadBattle, fighter: Fighter, limit: float, start: Pos | None = None, *, charging: bool = False
) -> Reach:
    bases = forbidden(battle, fighter, fighter.pos, charging=charging)
    return Reach(walkable(battle), start or fighter.pos, limit, _USUAL_HURDLE, bases)


def cut_to(battle: RoadBattle, fighter: Fighter, route: Route, allowance: float) -> Route:
    """As much of it as the allowance pays for, ending where the fighter may stand."""
    if cost(battle, route) <= allowance + SLACK and not standing_refusal(battle, fighter, route.end):
        return route
    back = route.stations_back(0.1, allowance + SLACK)
    stops = (station for station in back if not standing_refusal(battle, fighter, station.pos))
    return route.longest_part(floor(battle), stops, lambda part: cost(battle, part) <= allowance + SLACK)


def straight(battle: RoadBattle, fighter: Fighter, facing: float, distance: float) -> Route:
    """As far as the fighter can go in one direction, halting at walls and 1" from enemies."""
    terrain, bases = floor(battle), forbidden(battle, fighter, fighter.pos)
    for step in range(int(distance * 2), 0, -1):
        end = terrain.step(fighter.pos, facing, step / 2)
        if not standing_refusal(battle, fighter, end):
            route = trace(terrain, fighter.pos, [end])
            walked = route and not route.jumps and route.passes_through(bases) is None
            if route and walked and cost(battle, route) <= distance + SLACK:
                return route
    return Route(fighter.pos, ())


def jump_check(battle: RoadBattle, fighter: Fighter, leg: Leg) -> Check:
    if leg.kind == "leap":
        return stat_check(battle, fighter, "i", FALL, "Leap the gap")
    penalty = math.ceil(round(leg.start[2] - leg.end[2], 3) / 2) - 1
    height = [Modifier(-penalty, f"a drop of {inches(leg.start[2] - leg.end[2], exact=True)}", FALL)] * (penalty > 0)
    return stat_check(battle, fighter, "i", FALL, "Jump down", *height)


def hazards(battle: RoadBattle, route: Route) -> tuple[Pin, ...]:
    spots = [station.pos for station in route.stations(_SPACING)] if battle.mines else []
    return (*mines.warnings(battle, spots), *(Pin(leg.start, "Initiative test", "warning") for leg in route.jumps))


def travel(
    battle: RoadBattle, fighter: Fighter, route: Route, rule: str, verb: str, facing: float | None = None
) -> Steps[bool]:
    """Returns whether the fighter got to the end of it."""
    stations = list(route.stations(_SPACING)) if battle.mines else []
    # A mine goes off at the first spot from there on where there is room to stand.
    for at, mine in mines.met(battle, [station.pos for station in stations]):
        stop = next((s for s in stations[at:] if not standing_refusal(battle, fighter, s.pos)), stations[-1])
        if not (yield from _go(battle, fighter, route.between(stations[0], stop), rule, verb)):
            return False
        status, passed = fighter.status, [station.pos for station in stations if station.travelled <= stop.travelled]
        for _, each in mines.met(battle, passed) or [(at, mine)]:
            if fighter.on_table:
                yield from mines.disturb(battle, each, Person(fighter))
        if fighter.status != status or fighter.pos != stop.pos:
            return False
        return (yield from travel(battle, fighter, route.between(stop), rule, verb, facing))
    arrived = yield from _go(battle, fighter, route, rule, verb)
    if arrived and facing is not None:
        yield Event(rule, "", actor=fighter.id, changes=(change(fighter, facing=facing),))
    return arrived


def _go(battle: RoadBattle, fighter: Fighter, route: Route, rule: str, verb: str) -> Steps[bool]:
    for stretch, leg in route.stretches():
        if stretch:
            path = (fighter.pos, *stretch)
            text = f"{fighter.name} {verb} {inches(sum(math.dist(a, b) for a, b in pairwise(path)))}."
            moved = change(fighter, pos=path[-1], facing=bearing(path[-2], path[-1]))
            yield Event(rule, text, actor=fighter.id, changes=(moved,), cue=Cue("move", verb, path))
        if leg is None:
            break
        result = yield from take_test(battle, fighter, "i", jump_check(battle, fighter, leg))
        if not result.passed:
            yield result.event(f"{fighter.name} misjudges the jump.", actor=fighter.id, tone="bad")
            yield from fall(battle, fighter, leg.pit or leg.end)
            return False
        landed, cue = (change(fighter, pos=leg.end),), Cue("move", "leap", (leg.start, leg.end))
        yield result.event(f"{fighter.name} lands safely.", actor=fighter.id, changes=landed, cue=cue)
    return True
