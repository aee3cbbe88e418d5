"""What a player is told of a move before he makes it."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from game.core.checks import Check
from game.core.orders import Odds, Preview
from game.core.space import inches
from game.rules.classic.movement.falling import EDGE_RANGE, FATAL_ABOVE, landing_from, landing_hit
from game.rules.classic.movement.pace import Pace
from game.rules.classic.movement.river import in_river
from game.rules.classic.movement.travel import leap_check
from game.rules.classic.overwatch.openings import ambushes, overwatch_warning, watchers_of
from game.rules.classic.points import MOVE_PREVIEW
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.wound_odds import harm
from game.rules.classic.wounds.wounding import wound_check
from game.table.ground import ground
from game.table.routes import Route


def preview_route(
    battle: ClassicBattle, mover: Fighter, route: Route, pace: Pace, title: str, facing: float
) -> Preview:
    watchers = [
        watcher
        for watcher in watchers_of(battle, mover)
        if ambushes(battle, watcher, mover, route, charging=pace.move == "charge", openly=pace.breaks_hiding(route))
    ]
    checks, odds = _jump_risks(mover, route)
    shown = Preview(
        title=title,
        checks=checks,
        odds=odds,
        notes=tuple(_ground_notes(battle, route, pace)),
        warning=overwatch_warning(watchers),
        path=route.points,
        mover=mover.id,
        facing=facing,
        cost=pace.cost(route),
        allowance=pace.allowance,
    )
    return MOVE_PREVIEW.amend(shown, battle, mover)


def _jump_risks(mover: Fighter, route: Route) -> tuple[tuple[Check, ...], tuple[Odds, ...]]:
    checks: list[Check] = []
    odds: list[Odds] = []
    for leg in route.jumps:
        if leg.kind == "leap":
            checks.append(leap_check(leg))
            odds.append(Odds("clear", "Clears the gap", checks[-1].chance))
        elif (hit := landing_hit(mover, leg.start[2] - leg.end[2])) is None:
            odds.append(Odds("unharmed", "Lands unharmed", Fraction(1)))
        elif leg.start[2] - leg.end[2] > FATAL_ABOVE:
            odds.append(Odds("out", "Out of action", Fraction(1)))
        else:
            if wounds := wound_check(hit.strength, mover.profile.t):
                checks.append(replace(wounds, label="The landing wounds"))
            odds += harm(mover, hit).odds()
    return tuple(checks), tuple(odds)


def _ground_notes(battle: ClassicBattle, route: Route, pace: Pace) -> Iterator[str]:
    if route.hurdles:
        yield f"Climbing over an obstacle costs half the move, {inches(pace.hurdle_cost)}."
    if (slowed := route.cost(0) - route.length) > 0.05:
        yield f"Difficult ground costs {inches(slowed)} more."
    if any(leg.kind == "drop" and leg.start[2] - leg.end[2] > FATAL_ABOVE for leg in route.jumps):
        yield f'A drop of over {FATAL_ABOVE}" puts anyone without a grav chute out of action.'
    if ground(battle.terrain).on_ladder(route.end):
        yield "Stops on the ladder: one-handed weapons only, and a hit means a fall."
    elif landing := landing_from(battle, route.end):
        where = " into the river, and out of action" if in_river(battle, landing) else ""
        yield f'Within {EDGE_RANGE}" of an open edge: a hit may mean a fall{where}.'
