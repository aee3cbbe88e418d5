"""What keeps a gun firing: reloads, one-in-a-million weapons, the auto-repairer and a workshop."""

from collections.abc import Iterator

from game.core.checks import Check
from game.core.events import Event, Modifier
from game.core.steps import Steps
from game.rules.classic import personal, points
from game.rules.classic.shooting.shots import Attack, Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.territories import spend_territory
from game.rules.classic.wounds.injury_tables import InjuryTable
from game.rules.common.dice import d6_check

RELOAD, ONE_IN_A_MILLION = "classic.kit.reload", "classic.kit.one-in-a-million"


@points.AMMO_SPARED.attach()
def one_in_a_million(battle: ClassicBattle, fighter: Fighter, attack: Attack) -> Steps[bool]:
    if "one-in-a-million" not in attack.weapon.traits or not attack.mode.ammo:
        return False
    yield Event(ONE_IN_A_MILLION, f"{fighter.name}'s {attack.weapon.name.lower()} never fails.", actor=fighter.id)
    return True


@points.AMMO_SPARED.attach()
def workshop(battle: ClassicBattle, fighter: Fighter, attack: Attack) -> Steps[bool]:
    used = spend_territory(battle, fighter.side, "workshop") if fighter.territories else ()
    if used:
        text = f"Fresh from the workshop, {fighter.name}'s {attack.weapon.name.lower()} needs no ammo roll."
        yield Event("classic.workshop", text, actor=fighter.id, changes=used, tone="good")
    return bool(used)


@points.AMMO_MODIFIERS.attach()
def reload(battle: ClassicBattle, fighter: Fighter, attack: Attack) -> Iterator[Modifier]:
    if "reload" in attack.weapon.traits:
        yield Modifier(1, "a reload", RELOAD)


@points.AMMO_REPRIEVES.attach()
def second_chances(battle: ClassicBattle, fighter: Fighter, attack: Attack, explosion: bool) -> Iterator[Check]:
    if explosion:
        return
    if attack.mode.ammo:
        if any(each.has_gear("auto-repairer") for each in battle.gang(fighter.side)):
            yield d6_check("classic.kit.auto-repairer", "Auto-repairer", 4)
    elif "one-in-a-million" in attack.weapon.traits:
        yield d6_check(ONE_IN_A_MILLION, "One in a million", 4)
    elif "reload" in attack.weapon.traits:
        yield d6_check(RELOAD, "Reload", 6)


@personal.INJURY_TABLE.attach("reload")
def spare_ammunition_goes_off(table: InjuryTable, fighter: Fighter, hit: Hit | None) -> InjuryTable:
    if hit and (hit.kind or hit.melee) and not table.toxic:
        return table.thanks_to("carrying a reload", RELOAD)._replace(out_from=5)
    return table
