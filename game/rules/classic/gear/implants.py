"""Bionic limbs and the skull chip. The injuries that implants cancel are gone before the battle: see outfitting.py."""

from collections.abc import Iterator

from game.core.checks import Check
from game.rules.classic import personal
from game.rules.classic.combat.grip import blow
from game.rules.classic.combat.stance import Stance, Strike
from game.rules.classic.combat.striking import single_blow
from game.rules.classic.gear.gadgets import rerolled_by
from game.rules.classic.state import ClassicBattle, Fighter

LEG = "classic.kit.bionic-leg"


@personal.MELEE_STRENGTH.attach("bionic-arm")
def bionic_arm(strength: int, fighter: Fighter, hand: str) -> int:
    return strength + 1


@personal.STANCE.attach("bionic-arm")
def quick_arm(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    return own._replace(quickness=own.quickness + 1)


@personal.THROWING.attach("bionic-arm")
def long_throw(strength: int, fighter: Fighter) -> int:
    return strength + 1


@personal.STANCE.attach("bionic-leg")
def bionic_leg(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    return own.with_dice(1, "a bionic leg", LEG)


@personal.OTHER_STRIKES.attach("bionic-leg")
def kick(battle: ClassicBattle, winner: Stance, loser: Fighter, hits: int) -> Iterator[Strike]:
    yield single_blow(battle, winner.fighter, loser, "Kick", LEG, blow(winner.fighter, None).strength + 2, "D3")


@personal.INITIATIVE_TEST.attach("skull-chip")
def skull_chip(check: Check, fighter: Fighter) -> Check:
    return rerolled_by(check, fighter, "skull-chip")
