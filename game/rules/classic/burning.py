"""Catching fire, and burning."""

from game.core.checks import attempt
from game.core.events import Event, Modifier, change
from game.core.space import ahead, inches
from game.core.steps import Steps, roll
from game.rules.classic.armoury import armoury
from game.rules.classic.dice import d6_check, direction
from game.rules.classic.hits import knocked_over
from game.rules.classic.room import TOUCHING, blockers, standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds import Hit, take_hit
from game.table.bases import gap
from game.table.ground import ground
from game.table.routes import Route, trace

RULE = "classic.flamer"


def catch_fire(fighter: Fighter) -> Steps[None]:
    if not fighter.on_table or fighter.burning or fighter.wild:
        return
    result = yield from attempt(d6_check(RULE, "Catches fire", 4))
    if result.passed:
        changes = (change(fighter, burning=True, hidden=False),)
        yield result.event(
            f"{fighter.name} catches fire.", target=fighter.id, changes=changes, tone="bad", flash="On fire"
        )
    else:
        yield result.event(f"{fighter.name} does not catch fire.", target=fighter.id)


def burn(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """At the start of his turn."""
    helpers = [
        Modifier(1, f"{friend.name} beats at the flames", RULE)
        for friend in battle.friends(fighter)
        if friend.status == "standing" and friend.steady and not friend.burning and not friend.foes
        if gap(friend.pos, fighter.pos) <= TOUCHING
    ]
    result = yield from attempt(d6_check(RULE, "Flames go out", 6, *helpers))
    if result.passed:
        text, changes = f"The flames on {fighter.name} go out.", (change(fighter, burning=False),)
        yield result.event(text, actor=fighter.id, changes=changes, tone="good", flash="Fire out")
        return
    yield result.event(f"{fighter.name} burns.", actor=fighter.id, tone="bad", flash="Burns")
    was_down = fighter.casualty
    yield from take_hit(battle, fighter, Hit.of(armoury().weapons["flamer"].modes[0]))
    if fighter.status == "down" and not was_down:
        yield from knocked_over(battle, fighter)


def stagger(battle: ClassicBattle, fighter: Fighter) -> Steps[Route]:
    """The way that a burning fighter goes: 2D6" at random, stopped by walls, edges and enemies."""
    faces = yield from roll(2)
    heading = yield from direction()
    text = f"{fighter.name} staggers up to {inches(sum(faces))} in flames."
    yield Event(RULE, text, actor=fighter.id, roll="Stagger", dice=faces)
    bases = [enemy.pos for enemy in blockers(battle, fighter)]
    best = Route(fighter.pos, ())
    for step in range(1, sum(faces) * 2 + 1):
        route = trace(ground(battle.terrain), fighter.pos, [ahead(fighter.pos, heading, step / 2)])
        if not route or route.jumps or route.hurdles or route.cost(0) > sum(faces) + 0.01:
            break
        if route.passes_through(bases) is not None:
            break
        if not standing_refusal(battle, fighter, route.end):
            best = route
    return best
