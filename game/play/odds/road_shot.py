"""One Road War shot on an empty table, put to the same calculation that previews a shot in play."""

from fractions import Fraction

from msgspec.structs import replace

from game.core.errors import BadInput
from game.play.odds.single_shot import Chances
from game.rules.common.battle import Side
from game.rules.common.cover import Cover
from game.rules.roadwar.attacks import Gun
from game.rules.roadwar.roster.armoury import Armour, Mode, Weapon, armoury
from game.rules.roadwar.roster.gang import HOUSES, Recruit
from game.rules.roadwar.shooting.aiming import View
from game.rules.roadwar.shooting.shot_odds import shot_odds
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.storage.typed.spelling import recognise
from game.table.terrain import BASE_RADIUS, Table

_REPORTED = ("hit", "flesh_wound", "down", "out", "on_fire")
_ROOM = 10.0  # on every side, so that no scatter or Knockback meets the table's edge


def find_attack(weapon_name: str, mode_name: str | None) -> tuple[Weapon, Mode]:
    """In the weapon's first mode unless another, or special ammunition, is named."""
    weapons = armoury().weapons
    weapon = weapons[recognise(weapon_name, weapons, "weapon")]
    if weapon.kind in ("melee", "mine"):
        raise BadInput(f"The {weapon.id} cannot be fired.")
    if mode_name is None:
        return weapon, weapon.modes[0]
    modes = (*weapon.modes, *(each.modes[0] for each in weapons.values() if each.feeds == weapon.id))
    if len(modes) == 1:
        raise BadInput(f"The {weapon.id} fires in only one way, so leave out the mode.")
    named = {mode.name or "normal": mode for mode in modes}
    return weapon, named[recognise(mode_name, named, "mode", weapon.id)]


def chances(
    attack: tuple[Weapon, Mode],
    *,
    bs: int,
    distance: float,
    cover: Cover,
    toughness: int,
    wounds: int = 1,
    save: int | None = None,
) -> Chances:
    weapon, mode = attack
    shooter, target = (
        _ganger("shooter", _ROOM, bs=bs),
        _ganger("target", _ROOM + 2 * BASE_RADIUS + distance, t=toughness, w=wounds),
    )
    target.armour = Armour("armour", "Armour", 0, save, save) if save else None
    battle = RoadBattle(
        scenario="",
        table=Table("Firing range", (target.pos[0] + _ROOM, 2 * _ROOM)),
        sides=(Side("shooter", "Shooter"), Side("target", "Target")),
        fighters={"shooter": shooter, "target": target},
    )
    view = View(battle, shooter)
    shot = view.shot(Gun("gun", weapon), mode, Person(target))._replace(cover=cover)
    # Bases that touch are Engaged, but this shot is asked about as one from a distance.
    target.side = shooter.side
    refusal = view.refusal(shot)
    odds = {
        each.key: Fraction(0) if refusal else each.chance
        for each in shot_odds(battle, [([shot], Fraction(1))])
        if each.key in _REPORTED
    }
    if "smoke" in mode.traits:  # the cloud covers the target, and does no harm
        odds = dict.fromkeys(odds, Fraction(0)) | {"hit": odds["hit"]}
    name = f"{weapon.name}, {mode.name}" if len(weapon.modes) > 1 or mode not in weapon.modes else weapon.name
    return Chances(name, odds, refusal)


def _ganger(name: str, x: float, **stats: int) -> Fighter:
    fighter = Recruit(name, "ganger").muster(name, name, HOUSES[0])
    return replace(fighter, pos=(x, _ROOM, 0.0), on_table=True, profile=replace(fighter.profile, **stats))
