"""Armourer and Weaponsmith. The other Techno skills act on the roster and between battles."""

from collections.abc import Iterator

from game.core.checks import Check
from game.core.events import Modifier
from game.rules.classic import points
from game.rules.classic.shooting.shots import Attack
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check


@points.AMMO_MODIFIERS.attach()
def armourer(battle: ClassicBattle, fighter: Fighter, attack: Attack) -> Iterator[Modifier]:
    """His work was done before the battle."""
    if mender := next((each for each in battle.gang(fighter.side) if "armourer" in each.skills), None):
        yield Modifier(1, f"{mender.name} is an Armourer", "classic.skill.armourer")


@points.AMMO_REPRIEVES.attach()
def weaponsmith(battle: ClassicBattle, fighter: Fighter, attack: Attack, explosion: bool) -> Iterator[Check]:
    if "weaponsmith" in fighter.skills:
        yield d6_check("classic.skill.weaponsmith", "Weaponsmith", 4)
