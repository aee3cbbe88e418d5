"""The Combat skills."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.checks import Check, roll_for
from game.core.events import Event, change
from game.core.orders import Preview
from game.core.questions import Choice, pick
from game.core.steps import Steps
from game.rules.classic import personal
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import raised_guard, stance, stance_text
from game.rules.classic.combat.grip import held
from game.rules.classic.combat.stance import Stance
from game.rules.classic.conditions import gains, loses
from game.rules.classic.roster.gang import FREE_WEAPON
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.skills.agility import can_twist_aside
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check

DISARM, FEINT = "classic.skill.disarm", "classic.skill.feint"
_FEINTING = "feinting"


@personal.STANCE.attach("combat-master")
def combat_master(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    others = sum(not each.casualty for each in battle.foes(fighter) if each.id != foe.id)
    return own.with_bonus(others, "Combat Master", "classic.skill.combat-master")


@personal.BEFORE_FIGHT.attach("disarm")
def disarm(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    prizes = {
        f"disarm:{foe.id}:{slot}": (foe, slot)
        for foe in battle.foes(fighter)
        for slot in held(battle, foe)
        if foe.weapons[slot].id != FREE_WEAPON
    }
    if not prizes or fighter.broken or not can_twist_aside(fighter):
        return
    opening, none = f"{fighter.name} finds an opening to disarm.", f"{fighter.name} finds no opening to disarm."
    if not (yield from roll_for(d6_check(DISARM, "Disarm", 4), opening, none, actor=fighter.id)):
        return
    chosen = max(prizes, key=lambda key: prizes[key][0].weapons[prizes[key][1]].cost)
    if len(prizes) > 1:
        ways = {
            Choice(key, f"{foe.name}'s {foe.weapons[slot].name.lower()}", DISARM, icon="fight"): key
            for key, (foe, slot) in prizes.items()
        }
        chosen = yield from pick(fighter, "disarm", f"Which weapon does {fighter.name} destroy?", ways, chosen)
    foe, slot = prizes[chosen]
    changes = (change(foe, spent=(*foe.spent, slot), destroyed_slots=(*foe.destroyed_slots, slot)),)
    text = f"{foe.name}'s {foe.weapons[slot].name.lower()} is destroyed for good."
    yield Event(DISARM, text, fighter.id, foe.id, changes, tone="bad", flash="Disarmed")


@personal.BEFORE_FIGHT.attach("feint")
def choose_to_feint(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    foe = next((each for each in battle.foes(fighter) if not each.casualty), None)
    if foe is None or not stance(battle, fighter, foe).swords:
        return
    ways, leads = {}, []
    feinting = replace(fighter, conditions=(*fighter.conditions, _FEINTING))
    for action, label, icon, own in (
        ("guard", "Keep parries", "parry", fighter),
        ("feint", "Feint", "fight", feinting),
    ):
        stances = stance(battle, own, foe), stance(battle, foe, own)
        shows = Preview(title=label, facts=tuple(map(stance_text, stances)), odds=round_odds(*stances))
        ways[Choice(action, label, FEINT, icon=icon, shows=shows)] = own is feinting
        leads.append(shows.chance("win") - shows.chance("lose"))
    prompt = f"{fighter.name} may swap each parry for an attack die."
    if (yield from pick(fighter, "feint", prompt, ways, leads[1] > leads[0])):
        yield Event(FEINT, f"{fighter.name} feints.", fighter.id, changes=(gains(fighter, _FEINTING),), flash="Feint")


@personal.STANCE.attach(_FEINTING)
def feint(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    return own.with_dice(own.swords, "Feint", FEINT)._replace(may_parry=False)


@personal.AFTER_FIGHT.attach(_FEINTING)
def back_on_guard(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    yield Event(FEINT, "", changes=(loses(fighter, _FEINTING),))


@personal.STANCE.attach("parry")
def parry(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    return own._replace(extra_parries=own.extra_parries + 1)


@personal.AGAINST_STANCE.attach("counter-attack")
def counter_attack(own: Stance, fighter: Fighter, foe: Stance) -> Stance:
    cancelled = min(raised_guard(own, foe), raised_guard(foe, own))
    return own.with_dice(cancelled, "Counter Attack", "classic.skill.counter-attack")


@personal.AVOIDS_HIT.attach("step-aside")
def step_aside(fighter: Fighter, hit: Hit) -> Iterator[Check]:
    if hit.melee and can_twist_aside(fighter):
        yield d6_check("classic.skill.step-aside", "Step Aside", 4)
