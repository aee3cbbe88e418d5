"""Catching fire, and burning."""

from game.core.checks import Verdict, roll_for
from game.core.events import Event, Modifier, change
from game.core.space import inches
from game.core.steps import Steps, roll
from game.rules.classic.movement.random_paths import blunder
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.shooting.hits import knocked_over
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.wounding import take_hit
from game.rules.common.dice import d6_check, direction
from game.table.bases import TOUCHING, gap
from game.table.routes import Route

RULE = "classic.flamer"
CATCHES_FIRE = d6_check(RULE, "Catches fire", 4)


def can_catch_fire(fighter: Fighter) -> bool:
    return not fighter.burning and not fighter.wild


def catch_fire(fighter: Fighter) -> Steps[None]:
    if fighter.on_table and can_catch_fire(fighter):
        alight = change(fighter, burning=True, hidden=False)
        catches = Verdict(f"{fighter.name} catches fire.", alight, tone="bad", flash="On fire")
        yield from roll_for(CATCHES_FIRE, catches, f"{fighter.name} does not catch fire.", target=fighter.id)


def burn(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """At the start of his turn."""
    helpers = [
        Modifier(1, f"{friend.name} beats at the flames", RULE)
        for friend in battle.friends(fighter)
        if friend.status == "standing" and friend.steady and not friend.burning and not friend.foes
        if gap(friend.pos, fighter.pos) <= TOUCHING
    ]
    doused = change(fighter, burning=False)
    out = Verdict(f"The flames on {fighter.name} go out.", doused, tone="good", flash="Fire out")
    burns = Verdict(f"{fighter.name} burns.", tone="bad", flash="Burns")
    if (yield from roll_for(d6_check(RULE, "Flames go out", 6, *helpers), out, burns, actor=fighter.id)):
        return
    was_down = fighter.casualty
    yield from take_hit(battle, fighter, Hit.of(armoury().weapons["flamer"].modes[0]))
    if fighter.status == "down" and not was_down:
        yield from knocked_over(battle, fighter)


def stagger(battle: ClassicBattle, fighter: Fighter) -> Steps[Route]:
    """The way that a burning fighter goes: 2D6" at random."""
    faces = yield from roll(2, name="Distance")
    heading = yield from direction()
    text = f"{fighter.name} staggers up to {inches(sum(faces))} in flames."
    yield Event(RULE, text, actor=fighter.id, roll="Stagger", dice=faces, heading=heading)
    return blunder(battle, fighter, heading, sum(faces))
