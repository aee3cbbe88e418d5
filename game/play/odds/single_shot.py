"""One shot on an empty table, put to the same calculation that previews a shot in play."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import BadInput
from game.rules.classic import house
from game.rules.classic.roster.armoury import Armour, Weapon, armoury
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.shooting.odds import shot_odds
from game.rules.classic.shooting.shots import Attack, Shot
from game.rules.classic.shooting.targeting import reach_refusal
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.battle import Side
from game.rules.common.cover import Cover
from game.storage.typed.spelling import recognise
from game.table.terrain import BASE_RADIUS, Table


class Chances(NamedTuple):
    attack: str
    odds: dict[str, Fraction]
    refusal: str  # why the shot cannot be taken, and so has no chance


def find_attack(weapon_name: str, mode_name: str | None) -> Attack:
    """In the weapon's first mode unless another is named, with all its sustained fire dice."""
    weapon = armoury().weapons[recognise(weapon_name, armoury().weapons, "weapon")]
    if weapon.kind == "melee":
        raise BadInput(f"The {weapon.id} is a hand-to-hand weapon, and cannot be fired.")
    setting = 0 if mode_name is None else _setting(weapon, mode_name)
    return Attack(0, weapon, setting, weapon.modes[setting].sustained)


def _setting(weapon: Weapon, mode_name: str) -> int:
    if len(weapon.modes) == 1:
        raise BadInput(f"The {weapon.id} fires in only one way, so leave out the mode.")
    names = [mode.name.replace(" ", "-") or "normal" for mode in weapon.modes]
    return names.index(recognise(mode_name, names, "mode", weapon.id))


def chances(
    attack: Attack, *, bs: int, distance: float, cover: Cover, toughness: int, wounds: int = 1, save: int | None = None
) -> Chances:
    shooter, target = _ganger("shooter", 1.0, bs=bs), _ganger("target", 1 + 2 * BASE_RADIUS + distance)
    shooter.weapons = (attack.weapon,)
    target.profile = replace(target.profile, t=toughness, w=wounds)
    target.armour = Armour("armour", "Armour", 0, save, save) if save else None
    battle = ClassicBattle(
        scenario="",
        table=Table("Firing range", (target.pos[0] + 1, 2.0)),
        sides=(Side("shooter", "Shooter"), Side("target", "Target")),
        in_play=tuple(house.SWITCHES),
        fighters={"shooter": shooter, "target": target},
    )
    shot = Shot(shooter, attack, Person(battle, target), target.pos, distance, cover)
    refusal = reach_refusal(battle, shot)
    odds = {odds.key: Fraction(0) if refusal else odds.chance for odds in shot_odds(battle, shot)}
    return Chances(attack.name, odds, refusal)


def _ganger(name: str, x: float, **stats: int) -> Fighter:
    fighter = Recruit(name, "ganger").muster(name, name, "")
    return replace(fighter, pos=(x, 1.0, 0.0), on_table=True, profile=replace(fighter.profile, **stats))
