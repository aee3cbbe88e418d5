"""The web pistol."""

from game.core.checks import Verdict, roll_for
from game.core.events import Event, Modifier, change
from game.core.orders import Odds, Preview
from game.core.questions import Choice, pick
from game.core.steps import Steps
from game.rules.classic import personal, points
from game.rules.classic.combat.stance import Stance
from game.rules.classic.conditions import gains, loses
from game.rules.classic.shooting.effects import effect
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.wounding import suffer_wounds
from game.rules.common.dice import d6_check

RULE = "classic.kit.web-pistol"
_WEBBED = "webbed"


@effect("web", "Webbed", lambda battle, victim: (), immune=lambda victim: _WEBBED in victim.conditions)
def _ensnare(battle: ClassicBattle, victim: Fighter, attacker: Fighter | None) -> Steps[None]:
    changes = (gains(victim, _WEBBED), change(victim, overwatch=False))
    yield Event(RULE, f"{victim.name} is caught in the web.", "", victim.id, changes, tone="bad", flash="Webbed")


@personal.HELPLESS.attach(_WEBBED)
def held_fast(reason: str, fighter: Fighter) -> str:
    return f"{fighter.name} is caught in a web."


@personal.STANCE.attach(_WEBBED)
def cannot_fight_back(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    bound = own.with_bonus(-fighter.ws, "webbed", RULE)
    return bound._replace(dice=1, may_parry=False, why_dice="Webbed: one die")


@points.END_OF_RECOVERY.attach()
def tear_free(battle: ClassicBattle) -> Steps[None]:
    for fighter in battle.present(battle.active):
        if _WEBBED in fighter.conditions and not fighter.casualty:
            yield from _struggle(battle, fighter)


def _struggle(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    check = d6_check(RULE, "Tear free", 9, Modifier(fighter.profile.s, "Strength", RULE))
    odds = (Odds("pass", "Gets free", check.chance), Odds("fail", "Loses a wound", 1 - check.chance))
    pull = Choice(
        "struggle", "Struggle", RULE, icon="dice", shows=Preview(title="Struggle", checks=(check,), odds=odds)
    )
    wait = Choice("lie-still", "Keep still", RULE, icon="hold")
    alone = not any(friend.steady and _WEBBED not in friend.conditions for friend in battle.friends(fighter))
    worth_it = alone or check.needs <= 4 or (check.chance and fighter.profile.w - fighter.wounds_lost > 1)
    prompt = f"{fighter.name} may struggle, but the web tightens on a failure."
    if not (yield from pick(fighter, "web", prompt, {pull: True, wait: False}, bool(worth_it))):
        return
    free = Verdict(f"{fighter.name} tears free.", loses(fighter, _WEBBED), tone="good", flash="Free")
    caught = Verdict(f"The web tightens on {fighter.name}.", tone="bad")
    if not (yield from roll_for(check, free, caught, actor=fighter.id)):
        yield from suffer_wounds(battle, fighter, 1)
