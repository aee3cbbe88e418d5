"""From a hit to an injury: the roll to wound, the save, damage, and the injury roll."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.core.checks import Check, attempt
from game.core.events import Change, Cue, Event, Modifier, battle_change, change
from game.core.steps import Steps, die, roll
from game.rules.battle import Unit
from game.rules.classic.armoury import Armour, Mode
from game.rules.classic.dice import dice_in
from game.rules.classic.engagement import disengage
from game.rules.classic.experience import credit_wounding_hit
from game.rules.classic.points import WOUNDED
from game.rules.classic.state import ClassicBattle, Fighter, Shock

Injury = Literal["flesh", "down", "out"]

_TO_WOUND = {2: 2, 1: 3, 0: 4, -1: 5, -2: 6, -3: 6}  # by Strength less Toughness
_WORST_SAVE_MODIFIER = -6


class Hit(Struct, frozen=True):
    strength: int
    save: int = 0
    damage: str = "1"
    template: bool = False
    traits: tuple[str, ...] = ()
    ap: int = 0  # a tank gun's: it cancels a save of this number or worse
    melee: bool = False
    effect: str = ""  # what it does in place of wounding
    kind: str = ""  # of the weapon that fired it

    @classmethod
    def of(cls, mode: Mode, wielder_strength: int = 0) -> "Hit":
        if mode.strength is not None:
            return cls(
                mode.strength, mode.save, mode.damage, bool(mode.blast or mode.flame), mode.traits, effect=mode.effect
            )
        strength = wielder_strength + mode.bonus
        return cls(strength, max(_WORST_SAVE_MODIFIER, min(0, 3 - strength)), mode.damage, traits=mode.traits)


class InjuryTable(NamedTuple):
    rule: str
    label: str
    flesh_up_to: int = 1
    helper: str = ""  # whoever the better table is thanks to

    def result(self, face: int) -> Injury:
        return "flesh" if face <= self.flesh_up_to else "out" if face == 6 else "down"

    @property
    def basis(self) -> str:
        flesh = "1" if self.flesh_up_to == 1 else f"1-{self.flesh_up_to}"
        down = "5" if self.flesh_up_to == 4 else f"{self.flesh_up_to + 1}-5"
        return f"{flesh} flesh wound, {down} down, 6 out of action"


INJURY = InjuryTable("classic.injury", "Injury")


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


def flesh_wounds_to_go_out(fighter: Fighter) -> int:
    return max(fighter.profile.ws, fighter.profile.bs)


def take_hit(battle: ClassicBattle, victim: Fighter, hit: Hit, attacker: Fighter | None = None) -> Steps[bool]:
    """Whether it wounded him. Pinning is the caller's business."""
    if (
        victim.out
        or not (yield from roll_to_wound(victim, wound_check(hit.strength, victim.profile.t), hit))
        or (yield from _saves(victim, hit))
    ):
        return False
    if attacker and attacker.side != victim.side and attacker.earns_experience:
        yield credit_wounding_hit(attacker)
    for effect in WOUNDED.of(battle):
        yield from effect(battle, victim)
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
            yield from roll_injury(battle, victim, INJURY, hit, attacker)


def roll_to_wound(victim: Unit, check: Check | None, hit: Hit) -> Steps[bool]:
    if check is None:
        text = f"Strength {hit.strength} cannot wound {victim.name}: the Toughness is too high."
        yield Event("classic.to-wound", text, target=victim.id, flash="No wound")
        return False
    result = yield from attempt(check)
    if not result.passed and "reroll-wound" in hit.traits:
        yield result.event("No wound, but this weapon rolls again.", target=victim.id)
        result = yield from attempt(check)
    if result.passed:
        yield result.event(f"The hit wounds {victim.name}.", target=victim.id)
    else:
        yield result.event(f"{victim.name} is not wounded.", target=victim.id, flash="No wound")
    return result.passed


def _saves(victim: Fighter, hit: Hit) -> Steps[bool]:
    check = save_check(victim.armour, hit)
    if check is None:
        return False
    if check.needs > 6:
        text = f"The hit goes straight through {victim.name}'s armour."
        yield Event(check.rule, text, target=victim.id, basis=check.basis, modifiers=check.modifiers)
        return False
    result = yield from attempt(check)
    if result.passed:
        yield result.event(f"{victim.name}'s armour stops it.", target=victim.id, tone="good", flash="Saved")
    else:
        yield result.event(f"{victim.name}'s armour fails.", target=victim.id)
    return result.passed


def _damage(victim: Fighter, hit: Hit) -> Steps[int]:
    number, sides = dice_in(hit.damage)
    if not number:
        return int(hit.damage)
    faces = yield from roll(number, sides)
    text = f"The hit does {sum(faces)} damage."
    yield Event("classic.injury", text, target=victim.id, roll="Damage", dice=faces, basis=f"Damage {hit.damage}")
    return sum(faces)


def roll_injury(
    battle: ClassicBattle,
    victim: Fighter,
    table: InjuryTable,
    hit: Hit | None = None,
    attacker: Fighter | None = None,
    *,
    recovering: bool = False,
) -> Steps[None]:
    """A flesh wound gets a down fighter up only when he is `recovering`."""
    face = yield from die()
    injury, name = table.result(face), victim.name
    changes: tuple[Change, ...] = ()
    if injury == "flesh":
        changes = (change(victim, flesh_wounds=victim.flesh_wounds + 1),)
        text, flash = f"{name} takes a flesh wound: -1 WS and BS.", "Flesh wound"
        if victim.flesh_wounds + 1 >= flesh_wounds_to_go_out(victim):
            text, flash = f"A flesh wound leaves {name} with no WS or BS: out of action.", "Out"
            changes += goes_out(battle, victim)
        elif victim.status == "down" and not recovering:
            text = f"{name} stays down, with a flesh wound: -1 WS and BS."
        elif recovering:
            text = f"{name} recovers, with a flesh wound: -1 WS and BS."
            changes += (change(victim, status="standing" if victim.foes else "pinned", sat_out=False),)
    elif injury == "out":
        text, flash, changes = f"{name} is out of action.", "Out", goes_out(battle, victim)
    elif victim.status == "down":
        text, flash = f"{name} stays down.", "Still down"
    else:
        text, flash = f"{name} is down.", "Down"
        changes = (change(victim, status="down", overwatch=False, sat_out=False), _shock(battle, victim))
    if hit and attacker and flash in ("Down", "Out"):
        changes += felled(victim, attacker, in_melee=hit.melee)
    recovered = recovering and flash == "Flesh wound"
    yield Event(
        table.rule,
        text,
        actor=table.helper,
        target=victim.id,
        changes=changes,
        cue=None if recovering else Cue("impact", "blood", (victim.pos,)),
        tone="good" if recovered else "bad",
        flash=flash,
        roll=table.label,
        dice=(face,),
        basis=table.basis,
    )


def felled(victim: Fighter, by: Fighter, *, in_melee: bool) -> tuple[Change, ...]:
    """Nobody gets the credit for a friend."""
    return (change(victim, felled_by=by.id, felled_in_melee=in_melee),) if by.side != victim.side else ()


def goes_out(battle: ClassicBattle, victim: Fighter) -> tuple[Change, ...]:
    gone = change(victim, status="out", on_table=False, overwatch=False, hidden=False, burning=False, broken_on=None)
    return (gone, change(victim, aboard="", seat="", assaulting=""), *disengage(battle, victim), _shock(battle, victim))


def _shock(battle: ClassicBattle, victim: Fighter) -> Change:
    """Nobody outside sees what happens inside a vehicle."""
    return battle_change(shocks=(*battle.shocks, Shock(victim.id, victim.pos)) if victim.on_table else battle.shocks)
