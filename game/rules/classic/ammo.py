"""Ammo rolls, exploding weapons and recharging."""

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic.hits import suffer
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.targeting import Attack
from game.rules.classic.wounds import Hit

RULE = "classic.ammo"
_TURNS_TO_RECHARGE = 2  # the next of his turns begins with it still recharging; the one after, ready


def _ammo_check(attack: Attack, rule: str, label: str) -> Check:
    needs = attack.mode.ammo or 6
    return Check(rule, label, needs, f"{attack.weapon.name}: {needs}+")


def ammo_roll(battle: ClassicBattle, fighter: Fighter, attack: Attack, why: str) -> Steps[None]:
    if attack.slot in fighter.spent or not fighter.on_table:
        return
    weapon, spent = attack.weapon.name.lower(), (change(fighter, spent=(*fighter.spent, attack.slot)),)
    if not attack.mode.ammo:
        text = f"{why}: {fighter.name} has nothing more for the {weapon}."
        if attack.weapon.kind == "grenade":
            text = f"{why}: that was the last of {fighter.name}'s {weapon}."
        yield Event(RULE, text, actor=fighter.id, changes=spent, tone="warning", flash="Out of ammo")
        return
    result = yield from attempt(_ammo_check(attack, RULE, "Ammo roll"))
    if result.passed:
        yield result.event(f"{why}: {fighter.name}'s {weapon} passes its ammo roll.", actor=fighter.id)
        return
    text = f"{why}: {fighter.name}'s {weapon} is out of ammunition."
    yield result.event(text, actor=fighter.id, changes=spent, tone="warning", flash="Out of ammo")
    if result.faces == (1,):
        yield from explosion_roll(battle, fighter, attack)


def explosion_roll(battle: ClassicBattle, fighter: Fighter, attack: Attack) -> Steps[None]:
    weapon = attack.weapon.name.lower()
    result = yield from attempt(_ammo_check(attack, "classic.explode", "Explosion"))
    if result.passed:
        yield result.event(f"No explosion from the {weapon}.", actor=fighter.id)
        return
    yield result.event(
        f"An explosion: {fighter.name} is hit by the {weapon}!",
        actor=fighter.id,
        changes=(change(fighter, spent=tuple(sorted({*fighter.spent, attack.slot}))),),
        cue=Cue("impact", "explosion", (fighter.pos,), 0.8),
        tone="bad",
        flash="Explodes",
    )
    full = Hit.of(attack.mode)
    yield from suffer(battle, fighter, Hit(full.strength - 1, full.save, full.damage))


def start_recharging(fighter: Fighter, attack: Attack) -> Steps[None]:
    if "recharge" in attack.mode.traits and fighter.on_table and attack.slot not in fighter.spent:
        changes = (change(fighter, recharging=(*fighter.recharging, (attack.slot, _TURNS_TO_RECHARGE))),)
        text = f"{fighter.name}'s {attack.weapon.name.lower()} must recharge for a turn."
        yield Event("classic.recharge", text, actor=fighter.id, changes=changes)


def recharged_by_a_turn(fighter: Fighter) -> tuple[tuple[int, int], ...]:
    return tuple((slot, turns - 1) for slot, turns in fighter.recharging if turns > 1)
