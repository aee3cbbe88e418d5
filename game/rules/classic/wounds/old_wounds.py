"""What lasting injuries do in a battle, besides their marks on the profile. Scars are with the rest of fear."""

from game.core.events import Event, change
from game.core.steps import Steps, die
from game.rules.classic import personal, points
from game.rules.classic.conditions import gains
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.old-wounds"
LOST_HANDS = ("lost-hand-left", "lost-hand-right")


@points.START_OF_TURN.attach()
def head_wounds(battle: ClassicBattle) -> Steps[None]:
    """Once a battle, as soon as he is on the table."""
    for fighter in battle.present():
        if "head-wound" in fighter.injuries and not fighter.frenzy and "stupid" not in fighter.conditions:
            face = yield from die()
            mood, how = (
                ("stupid", gains(fighter, "stupid")) if face <= 3 else ("frenzied", change(fighter, frenzy="raging"))
            )
            text, basis = f"An old head wound leaves {fighter.name} {mood} today.", "1-3 stupidity, 4-6 frenzy"
            yield Event(
                RULE, text, fighter.id, "", (how,), tone="warning", roll="Head wound", dice=(face,), basis=basis
            )


@personal.MELEE_STRENGTH.attach("arm-wound-right")
def weak_right_arm(strength: int, fighter: Fighter, hand: str) -> int:
    return strength - (hand != "left")


@personal.MELEE_STRENGTH.attach("arm-wound-left")
def weak_left_arm(strength: int, fighter: Fighter, hand: str) -> int:
    return strength - (hand != "right")


@personal.TWO_HANDS.attach(*LOST_HANDS)
def one_hand(both: bool, fighter: Fighter) -> bool:
    return False


@points.WEAPON_BARRED.attach()
def needs_hands(battle: ClassicBattle, fighter: Fighter, weapon: Weapon) -> str:
    if not fighter.injuries:
        return ""
    hands = sum(lost not in fighter.injuries for lost in LOST_HANDS)
    needed = 1 if weapon.one_handed or "mounted" in weapon.traits else 2
    return f"{fighter.name} has {'only one hand' if hands else 'no hands'}." if hands < needed else ""
