"""Going along a route, a stretch at a time, until its end or until a shot or a fall stops it."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.core.checks import Check, Verdict, roll_for
from game.core.events import Cue, Event, change
from game.core.space import Pos, bearing, inches
from game.core.steps import Steps
from game.rules.classic.movement.falling import fall
from game.rules.classic.overwatch.crossfire import AlongARoute
from game.rules.classic.points import AFTER_WALK
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.routes import Leg, Route


def leap_check(leg: Leg) -> Check:
    needs, gap = max(1, math.ceil(leg.gap)), inches(leg.gap, exact=True)
    return Check("classic.jump", "Jump the gap", needs, f"A D6 of inches, against a gap of {gap}")


def travel(
    battle: ClassicBattle, mover: Fighter, route: Route, rule: str, verb: str, *, facing: float | None = None
) -> Steps[bool]:
    """Whether he got to the end."""
    crossfire = AlongARoute(battle, mover, route, charging=mover.move == "charge")
    reached, watched = crossfire.reached, mover.side == battle.active and battle.phase in ("charges", "movement")
    while watched and (ambush := (yield from crossfire.next_shot())):
        if not (yield from _go(battle, mover, route.between(reached, ambush.station), rule, verb)):
            return False
        reached = ambush.station
        victims = yield from shoot(battle, ambush.shot)
        # A shot at someone else can still knock him off his feet, as when that fighter falls on him.
        if any(victim is mover for victim in victims) or _is_halted(mover, ambush.station.pos):
            return False
    if not (yield from _go(battle, mover, route.between(reached), rule, verb, facing)):
        return False
    if facing is not None and mover.facing != facing:
        yield Event(rule, "", actor=mover.id, changes=(change(mover, facing=facing),))
    return True


def _is_halted(mover: Fighter, at: Pos) -> bool:
    return mover.pos != at or mover.status != ("down" if mover.move == "crawl" else "standing")


def _go(
    battle: ClassicBattle, mover: Fighter, route: Route, rule: str, verb: str, facing: float | None = None
) -> Steps[bool]:
    """Whether he came through every jump on the way."""
    for stretch, jump in route.stretches():
        yield from _walk(battle, mover, stretch, rule, verb, None if jump else facing)
        if jump and not (yield from _jump(battle, mover, jump)):
            return False
    return True


def _walk(
    battle: ClassicBattle, mover: Fighter, stretch: Sequence[Pos], rule: str, verb: str, facing: float | None = None
) -> Steps[None]:
    if not stretch:
        return
    points = (mover.pos, *stretch)
    length = sum(math.dist(a, b) for a, b in pairwise(points))
    if facing is None:
        facing = bearing(points[-2], points[-1]) if points[-2][:2] != points[-1][:2] else mover.facing
    climbed = round(points[-1][2] - points[0][2], 1)
    height = f", {'up' if climbed > 0 else 'down'} {inches(abs(climbed))}" if climbed else ""
    moved = change(mover, pos=points[-1], facing=facing, moved=round(mover.moved + length, 3))
    text = f"{mover.name} {verb} {inches(length)}{height}."
    yield Event(rule, text, actor=mover.id, changes=(moved,), cue=Cue("move", verb, points))
    yield from AFTER_WALK.run(battle, mover, points)


def _jump(battle: ClassicBattle, mover: Fighter, leg: Leg) -> Steps[bool]:
    """Whether he is still on his feet, where he meant to be."""
    onward = change(mover, facing=bearing(leg.start, leg.end), moved=round(mover.moved + leg.length, 3))
    yield Event("classic.jump", "", actor=mover.id, changes=(onward,))
    if leg.pit is None:
        wounded = yield from fall(battle, mover, leg.end, jumped=True)
        return not wounded and mover.pos == leg.end
    leap = Cue("move", "leap", (leg.start, leg.end))
    clears = Verdict(f"{mover.name} clears the gap.", change(mover, pos=leg.end), cue=leap)
    short = Verdict(f"{mover.name} jumps short.", tone="bad", flash="Falls")
    if not (landed := (yield from roll_for(leap_check(leg), clears, short, actor=mover.id))):
        yield from fall(battle, mover, leg.pit)
    return landed
