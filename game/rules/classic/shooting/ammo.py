"""Ammo rolls, exploding weapons and recharging."""

from collections.abc import Callable
from functools import partial

from game.core.checks import Check, Verdict, attempt, roll_for
from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic.points import AMMO_MODIFIERS, AMMO_REPRIEVES, AMMO_SPARED
from game.rules.classic.shooting.hits import suffer
from game.rules.classic.shooting.shots import Attack, Hit
from game.rules.classic.state import ClassicBattle, Fighter

RULE, EXPLODE = "classic.ammo", "classic.explode"
_TURNS_TO_RECHARGE = 2  # the next of his turns begins with it still recharging; the one after, ready


def _ammo_check(battle: ClassicBattle, fighter: Fighter, attack: Attack, rule: str, label: str) -> Check:
    needs = attack.mode.ammo or 6
    modifiers = tuple(AMMO_MODIFIERS.gather(battle, fighter, attack))
    return Check(rule, label, needs, f"{attack.weapon.name}: {needs}+", modifiers, easiest=2)


def _reprieved(fighter: Fighter, weapon: str, reprieves: list[Check]) -> Steps[bool]:
    for check in reprieves:
        helps = Verdict(f"{check.label}: all is well with the {weapon}.", tone="good")
        if (yield from roll_for(check, helps, f"{check.label}: no help this time.", actor=fighter.id)):
            return True
    return False


def ammo_roll(battle: ClassicBattle, fighter: Fighter, attack: Attack, why: str) -> Steps[None]:
    if attack.slot in fighter.spent or not fighter.on_table:
        return
    for rule in AMMO_SPARED.of(battle):
        if (yield from rule(battle, fighter, attack)):
            return
    weapon, result = attack.weapon.name.lower(), None
    text = f"{why}: {fighter.name} has nothing more for the {weapon}."
    if attack.weapon.kind == "grenade":
        text = f"{why}: that was the last of {fighter.name}'s {weapon}."
    if attack.mode.ammo:
        result = yield from attempt(_ammo_check(battle, fighter, attack, RULE, "Ammo roll"))
        if result.passed:
            yield result.event(f"{why}: {fighter.name}'s {weapon} passes its ammo roll.", actor=fighter.id)
            return
        text = f"{why}: {fighter.name}'s {weapon} is out of ammunition."
    report = result.event if result else partial(Event, RULE)
    if reprieves := AMMO_REPRIEVES.gather(battle, fighter, attack, False):
        yield report(f"{why}: {fighter.name}'s {weapon} fails its ammo roll.", actor=fighter.id)
        if (yield from _reprieved(fighter, weapon, reprieves)):
            return
        report = partial(Event, RULE)
    spent = (change(fighter, spent=(*fighter.spent, attack.slot)),)
    yield report(text, actor=fighter.id, changes=spent, tone="warning", flash="Out of ammo")
    if result and result.faces == (1,):
        yield from explosion_roll(battle, fighter, attack)


def explosion_roll(battle: ClassicBattle, fighter: Fighter, attack: Attack) -> Steps[None]:
    weapon = attack.weapon.name.lower()
    result = yield from attempt(_ammo_check(battle, fighter, attack, EXPLODE, "Explosion"))
    if result.passed:
        yield result.event(f"No explosion from the {weapon}.", actor=fighter.id)
        return
    report: Callable[..., Event] = result.event
    if reprieves := AMMO_REPRIEVES.gather(battle, fighter, attack, True):
        yield report(f"The {weapon} is about to explode.", actor=fighter.id)
        if (yield from _reprieved(fighter, weapon, reprieves)):
            return
        report = partial(Event, EXPLODE)
    yield report(
        f"An explosion: {fighter.name} is hit by the {weapon}!",
        actor=fighter.id,
        changes=(change(fighter, spent=tuple(sorted({*fighter.spent, attack.slot}))),),
        cue=Cue("impact", "explosion", (fighter.pos,), 0.8),
        tone="bad",
        flash="Explodes",
    )
    full = Hit.of(attack.mode)
    if full.effect != "smoke":
        yield from suffer(battle, fighter, full if full.effect else Hit(full.strength - 1, full.save, full.damage))


def start_recharging(fighter: Fighter, attack: Attack) -> Steps[None]:
    if "recharge" in attack.mode.traits and fighter.on_table and attack.slot not in fighter.spent:
        changes = (change(fighter, recharging=(*fighter.recharging, (attack.slot, _TURNS_TO_RECHARGE))),)
        text = f"{fighter.name}'s {attack.weapon.name.lower()} must recharge for a turn."
        yield Event("classic.recharge", text, actor=fighter.id, changes=changes)


def recharged_by_a_turn(fighter: Fighter) -> tuple[tuple[int, int], ...]:
    return tuple((slot, turns - 1) for slot, turns in fighter.recharging if turns > 1)
