"""What a fighter's weapons do to armour."""

from game.data import numbers
from game.rules.classic.combat.grip import blow
from game.rules.classic.combat.stance import Grip
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.tanks.penetration import Strike

PIERCING: dict[str, int] = numbers("tank.penetration")["piercing"]
_KRAK = "krak-grenades"


def blows_on(face: str, fighter: Fighter, grip: Grip, number: int) -> list[tuple[str, Strike]]:
    """Some blows in hand-to-hand, each with its weapon's name. One krak grenade replaces them all."""
    for slot, weapon in enumerate(fighter.weapons):
        if weapon.id == _KRAK and slot not in fighter.spent:
            return [("a krak grenade", Strike(weapon.modes[0].strength or 0, face))]
    return [_one_blow(face, fighter, grip[n % len(grip)] if grip else None) for n in range(number)]


def _one_blow(face: str, fighter: Fighter, slot: int | None) -> tuple[str, Strike]:
    strength = blow(fighter, slot).strength
    if slot is None:
        return "bare hands", Strike(strength, face)
    weapon = fighter.weapons[slot]
    return f"the {weapon.name.lower()}", Strike(strength, face, PIERCING.get(weapon.id, 0))
