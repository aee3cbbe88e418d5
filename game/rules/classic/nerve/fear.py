"""Fear and terror."""

from msgspec.structs import replace

from game.core.checks import Verdict, attempt, roll_for
from game.core.events import change
from game.core.orders import Odds, Preview
from game.core.steps import Steps
from game.rules.classic import personal, points
from game.rules.classic.nerve.nerve_tests import leadership_check, lose_nerve
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

RULE = "classic.fear"
FEAR, TERROR = 1, 2
_TERROR_RANGE = 8.0


@personal.DREAD.attach("killer-reputation", "horrible-scars")
def fearsome(level: int, fighter: Fighter, enemy: Fighter) -> int:
    return max(level, FEAR)


def dread(of: Fighter, in_: Fighter) -> int:
    """Someone who causes fear himself feels one degree less. The frenzied feel none."""
    level = 0 if of.casualty else personal.DREAD.amend(0, of, in_)
    if not level or not in_.steady or in_.wild or in_.frenzy == "raging":
        return 0
    return level - bool(personal.DREAD.of(in_))


def dares_to_charge(battle: ClassicBattle, charger: Fighter, target: Fighter) -> Steps[bool]:
    if not dread(target, charger):
        return True
    dares = f"{charger.name} dares to face {target.name}."
    text = f"{charger.name} dares not charge {target.name}, and loses the turn."
    rooted = Verdict(text, change(charger, busy=f"{charger.name} is rooted by fear."), tone="bad", flash="Afraid")
    return (yield from roll_for(leadership_check(battle, charger, "Fear", RULE), dares, rooted, actor=charger.id))


def _stands(battle: ClassicBattle, fighter: Fighter, enemy: Fighter, label: str) -> Steps[None]:
    result = yield from attempt(leadership_check(battle, fighter, label, RULE))
    if result.passed:
        yield result.event(f"{fighter.name} stands up to {enemy.name}.", actor=fighter.id, flash="Holds")
    else:
        yield from lose_nerve(
            battle, fighter, result.event(f"{fighter.name} breaks in {label.lower()} of {enemy.name}.")
        )


def stands_the_charge(battle: ClassicBattle, charger: Fighter, target: Fighter) -> Steps[None]:
    if charger.id in target.foes and dread(charger, target):
        yield from _stands(battle, target, charger, "Fear")


@points.START_OF_MOVEMENT.attach()
def terror(battle: ClassicBattle) -> Steps[None]:
    fearsome = [f for f in battle.present() if f.side != battle.active and personal.DREAD.of(f)]
    for fighter in battle.present(battle.active) if fearsome else ():
        near = (enemy for enemy in fearsome if gap(enemy.pos, fighter.pos) <= _TERROR_RANGE and enemy.on_table)
        if enemy := next((enemy for enemy in near if dread(enemy, fighter) >= TERROR), None):
            yield from _stands(battle, fighter, enemy, "Terror")


def fear_in_a_charge(battle: ClassicBattle, charger: Fighter, target: Fighter, shown: Preview) -> Preview:
    if dread(target, charger):
        check = leadership_check(battle, charger, "Fear", RULE)
        odds = Odds("dares", "Dares to charge", check.chance)
        note = f"{target.name} causes fear: a failure loses the turn."
    elif dread(charger, target):
        check = leadership_check(battle, target, "Fear", RULE)
        odds, note = Odds("breaks", f"{target.name} breaks", 1 - check.chance), f"{charger.name} causes fear."
    else:
        return shown
    notes = (f"{note} The other odds are for a passed test.", *shown.notes)
    return replace(shown, checks=(check, *shown.checks), odds=(*shown.odds, odds), notes=notes)
