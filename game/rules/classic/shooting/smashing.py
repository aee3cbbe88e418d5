"""A hit on a breakable piece of terrain. One hit must take all its Wounds."""

from fractions import Fraction

from game.core.checks import roll_for
from game.core.events import Event, change
from game.core.steps import Steps, die
from game.rules.classic.dice import dice_in
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.riding.ground import breaks
from game.rules.classic.wounds.wounding import wound_check
from game.table.terrain import Piece


def piece_name(piece: Piece) -> str:
    return piece.name if piece.sort == "hull" else f"the {piece.name.lower() or 'wall'}"


def smash_chance(piece: Piece, hit: Hit) -> Fraction:
    """For a hit whose damage is one die."""
    profile, sides = breaks(piece), dice_in(hit.damage)[1]
    if not profile or not (check := wound_check(hit.strength, profile[0])):
        return Fraction(0)
    return check.chance * Fraction(max(0, sides + 1 - profile[1]), sides)


def smash(battle: ClassicBattle, piece: Piece, hit: Hit, rule: str) -> Steps[bool]:
    """Whether it is destroyed."""
    profile, name = breaks(piece), piece_name(piece)
    if not profile or not (check := wound_check(hit.strength, profile[0])):
        return False
    if not (yield from roll_for(check, f"The blow tells on {name}.", f"The blow does not harm {name}.")):
        return False
    damage = yield from die(dice_in(hit.damage)[1])
    smashed = damage >= profile[1]
    changes = (change(battle, rearrangement=battle.rearrangement.without(piece.id)),) if smashed else ()
    text = f"That {'smashes' if smashed else 'is not enough to smash'} {name}."
    basis = f"{hit.damage} against Wounds {profile[1]}"
    yield Event(rule, text, changes=changes, roll="Damage", dice=(damage,), basis=basis)
    return smashed
