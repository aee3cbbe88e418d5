"""Going along a route, a stretch at a time, until its end or until a shot or a fall stops it."""

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.space import Pos, bearing, between, flat_distance, inches
from game.core.steps import Steps
from game.rules.classic.falling import fall
from game.rules.classic.overwatch import offer_overwatch
from game.rules.classic.shooting import shoot
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.ground import ground
from game.table.routes import Leg, Route


def leap_check(leg: Leg) -> Check:
    needs = max(1, -int(-leg.gap // 1))
    return Check("classic.jump", "Jump the gap", needs, f"A D6 of inches, against a gap of {inches(leg.gap)}")


def travel(
    battle: ClassicBattle, mover: Fighter, route: Route, rule: str, verb: str, *, facing: float | None = None
) -> Steps[bool]:
    """Whether he got to the end."""
    ambush = None
    if mover.side == battle.active and battle.phase in ("charges", "movement"):
        ambush = yield from offer_overwatch(battle, mover, route, charging=mover.move == "charge")
    stretch: list[Pos] = []

    def walk_the_stretch(facing: float | None = None) -> Steps[None]:
        points = (mover.pos, *stretch)
        length = sum(
            flat_distance(a, b) if a[:2] != b[:2] else abs(a[2] - b[2]) for a, b in zip(points, stretch, strict=False)
        )
        if length:
            heading = bearing(points[-2], points[-1]) if points[-2][:2] != points[-1][:2] else mover.facing
            fields = {
                "pos": points[-1],
                "facing": heading if facing is None else facing,
                "moved": round(mover.moved + length, 3),
            }
            climbed = round(points[-1][2] - points[0][2], 1)
            height = f", {'up' if climbed > 0 else 'down'} {inches(abs(climbed))}" if climbed else ""
            text = f"{mover.name} {verb} {inches(length)}{height}."
            yield Event(rule, text, actor=mover.id, changes=(change(mover, **fields),), cue=Cue("move", verb, points))
        stretch.clear()

    for index, leg in enumerate(route.legs):
        here = ambush if ambush and ambush.station.leg == index else None
        if leg.is_jump and not (here and here.station.pos == leg.start):
            yield from walk_the_stretch()
            if not (yield from _jump(battle, mover, leg)):
                return False
        if here:
            stretch.append(here.station.pos)
            yield from walk_the_stretch()
            victims = yield from shoot(battle, here.shot)
            if any(victim is mover for victim in victims) or mover.pos != here.station.pos:
                return False
            if leg.is_jump and mover.pos == leg.start and not (yield from _jump(battle, mover, leg)):
                return False
        stretch.append(leg.end)
    yield from walk_the_stretch(facing)
    if facing is not None and mover.facing != facing:
        yield Event(rule, f"{mover.name} turns.", actor=mover.id, changes=(change(mover, facing=facing),))
    return True


def _jump(battle: ClassicBattle, mover: Fighter, leg: Leg) -> Steps[bool]:
    """Whether he is still on his feet, where he meant to be."""
    if leg.kind == "drop":
        wounded = yield from fall(battle, mover, leg.end, jumped=True)
        return not wounded and mover.pos == leg.end
    result = yield from attempt(leap_check(leg))
    if result.passed:
        yield result.event(
            f"{mover.name} clears the gap.",
            actor=mover.id,
            changes=(
                change(
                    mover, pos=leg.end, facing=bearing(leg.start, leg.end), moved=round(mover.moved + leg.length, 3)
                ),
            ),
            cue=Cue("move", "leap", (leg.start, leg.end)),
        )
        return True
    yield result.event(f"{mover.name} jumps short.", actor=mover.id, tone="bad", flash="Falls")
    x, y, z = between(leg.start, leg.end, 0.5)
    yield from fall(battle, mover, (x, y, ground(battle.table).floor_below(x, y, z - 0.5)))
    return False
