"""From a hit to an injury: the roll to wound, the save, damage and lost wounds."""

from msgspec.structs import replace

from game.core.checks import Check, Verdict, attempt, roll_for
from game.core.events import Event, Modifier, change
from game.core.steps import Steps, roll
from game.rules.classic.dice import dice_in
from game.rules.classic.experience import credit_wounding_hit
from game.rules.classic.personal import AVOIDS_HIT, EXTRA_SAVES, HIT_TAKEN
from game.rules.classic.points import WOUNDED
from game.rules.classic.roster.armoury import Armour
from game.rules.classic.shooting.effects import EFFECTS
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injuring import goes_out as goes_out
from game.rules.classic.wounds.injuring import roll_injury as roll_injury
from game.rules.classic.wounds.injury_tables import INJURY
from game.rules.classic.wounds.injury_tables import InjuryTable as InjuryTable
from game.rules.common.battle import Unit

_TO_WOUND = {2: 2, 1: 3, 0: 4, -1: 5, -2: 6, -3: 6}  # by Strength less Toughness


def wound_check(strength: int, toughness: int) -> Check | None:
    """None if the hit cannot wound."""
    needs = _TO_WOUND.get(min(2, strength - toughness))
    basis = f"Strength {strength} against Toughness {toughness}: {needs}+"
    return Check("classic.to-wound", "To wound", needs, basis) if needs else None


def save_check(armour: Armour | None, hit: Hit) -> Check | None:
    """None without armour. It may need more than a die can show."""
    if armour is None:
        return None
    needs = armour.template_save if hit.template else armour.save
    against = " against templates" if needs != armour.save else ""
    modifiers = (Modifier(hit.save, "the hit's save modifier", "classic.save"),) if hit.save else ()
    if 0 < hit.ap <= needs:
        return Check("classic.save", "Armour save", 7, f"AP{hit.ap} cancels a save of {needs}+")
    return Check("classic.save", "Armour save", needs, f"{armour.name}{against}: {needs}+", modifiers)


def hit_avoidance(victim: Fighter, hit: Hit) -> list[Check]:
    return [check for rule in AVOIDS_HIT.of(victim) for check in rule(victim, hit)]


def extra_saves(victim: Fighter, hit: Hit) -> list[Check]:
    return [check for rule in EXTRA_SAVES.of(victim) for check in rule(victim, hit)]


def take_hit(battle: ClassicBattle, victim: Fighter, hit: Hit, attacker: Fighter | None = None) -> Steps[bool]:
    """Whether it wounded him. Pinning is the caller's business."""
    if victim.out or (yield from _cancelled(victim, hit_avoidance(victim, hit), "the hit")):
        return False
    if hit.effect:
        yield from _take_effect(battle, victim, hit, attacker)
        return False
    hit = HIT_TAKEN.amend(hit, victim)
    if (
        not (yield from _wounds(victim, hit))
        or (yield from _saves(victim, hit))
        or (yield from _cancelled(victim, extra_saves(victim, hit), "the wound"))
    ):
        return False
    if attacker and attacker.side != victim.side and attacker.earns_experience:
        yield credit_wounding_hit(attacker)
    yield from WOUNDED.run(battle, victim)
    yield from suffer_wounds(battle, victim, (yield from _damage(victim, hit)), hit, attacker)
    return True


def suffer_wounds(
    battle: ClassicBattle, victim: Fighter, damage: int, hit: Hit | None = None, attacker: Fighter | None = None
) -> Steps[None]:
    """The last wound, and each beyond it, is an injury roll."""
    spare = victim.profile.w - victim.wounds_lost - 1
    if lost := min(damage, spare):
        text = f"{victim.name} loses {lost} wound{'s' * (lost > 1)}, and has {spare - lost + 1} left."
        changes = (change(victim, wounds_lost=victim.wounds_lost + lost),)
        yield Event("classic.injury", text, target=victim.id, changes=changes, tone="bad", flash=f"-{lost} W")
    for _ in range(damage - lost):
        if not victim.out:
            yield from roll_injury(battle, victim, INJURY, hit or Hit(0), attacker)


def _cancelled(victim: Fighter, checks: list[Check], what: str) -> Steps[bool]:
    for check in checks:
        avoids = Verdict(f"{victim.name} avoids {what}.", tone="good", flash=check.label)
        if (yield from roll_for(check, avoids, f"{victim.name} cannot avoid {what}.", target=victim.id)):
            return True
    return False


def _take_effect(battle: ClassicBattle, victim: Fighter, hit: Hit, attacker: Fighter | None) -> Steps[None]:
    effect = EFFECTS[hit.effect]
    if not effect.immune(victim) and not (yield from _cancelled(victim, [*effect.tests(battle, victim)], "its effect")):
        yield from effect.takes_hold(battle, victim, attacker)


def _wounds(victim: Fighter, hit: Hit) -> Steps[bool]:
    if "toxic" in hit.traits:
        yield Event("classic.toxic", f"The toxin wounds {victim.name} with no roll.", target=victim.id)
        return True
    check = wound_check(hit.strength, victim.profile.t)
    if check and hit.softened:
        check = replace(check, basis=f"{check.basis}, after {hit.softened}")
    return (yield from roll_to_wound(victim, check, hit))


def roll_to_wound(victim: Unit, check: Check | None, hit: Hit) -> Steps[bool]:
    if check is None:
        text = f"Strength {hit.strength} cannot wound {victim.name}: the Toughness is too high."
        yield Event("classic.to-wound", text, target=victim.id, flash="No wound")
        return False
    result = yield from attempt(check)
    if not result.passed and "reroll-wound" in hit.traits:
        yield result.event("No wound, but this weapon rolls again.", target=victim.id)
        result = yield from attempt(check)
    unhurt = Verdict(f"{victim.name} is not wounded.", flash="No wound")
    yield result.told(f"The hit wounds {victim.name}.", unhurt, target=victim.id)
    return result.passed


def _saves(victim: Fighter, hit: Hit) -> Steps[bool]:
    check = save_check(victim.armour, hit)
    if check is None:
        return False
    if check.needs > 6:
        text = f"The hit goes straight through {victim.name}'s armour."
        yield Event(check.rule, text, target=victim.id, basis=check.basis, modifiers=check.modifiers)
        return False
    saved = Verdict(f"{victim.name}'s armour stops it.", tone="good", flash="Saved")
    return (yield from roll_for(check, saved, f"{victim.name}'s armour fails.", target=victim.id))


def _damage(victim: Fighter, hit: Hit) -> Steps[int]:
    number, sides = dice_in(hit.damage)
    if not number:
        return int(hit.damage)
    faces = yield from roll(number, sides)
    text = f"The hit does {sum(faces)} damage."
    yield Event("classic.injury", text, target=victim.id, roll="Damage", dice=faces, basis=f"Damage {hit.damage}")
    return sum(faces)
