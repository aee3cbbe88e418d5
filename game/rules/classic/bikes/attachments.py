"""Where bikers join the classic turn. Importing a rule's module attaches it."""

from game.core.questions import Option
from game.rules.classic import points
from game.rules.classic.bikes import (  # noqa: F401
    bikers,
    dropper,
    faults,
    gaps,
    headlight,
    hit_location,
    mounts,
    parking,
    passing,
    repairs,
    riding_options,
    shot_odds,
    stepping_off,
)
from game.rules.classic.bikes.empty_bikes import FireAtBikesToo, empty_enemy_bikes
from game.rules.classic.bikes.melee import ChargeFromTheSeat
from game.rules.classic.bikes.riding_off import RideOff
from game.rules.classic.bikes.saddle import with_facing, with_its_mount
from game.rules.classic.bikes.seats import bike_of
from game.rules.classic.bikes.state import RULES
from game.rules.classic.bikes.waylaying import DiveBombOnFoot, HitAndRunOnFoot
from game.rules.classic.charging import Charge
from game.rules.classic.shooting_phase import Fire
from game.rules.classic.state import ClassicBattle


@points.MOVEMENT_OPTIONS.attach(RULES)
def ways_to_attack(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    """Named to come after the riding options, which replace a seated fighter's usual ones."""
    fighter = battle.fighters.get(unit)
    if fighter is None or fighter.casualty:
        return options
    if bike := bike_of(battle, fighter):
        offered = with_facing(bike, fighter, [*options, ChargeFromTheSeat(battle, bike, fighter)])
        return sorted(offered, key=lambda option: isinstance(option, RideOff))  # last, so that the rest keep their keys
    if any(b.speeding for b in battle.bikes.values()) and any(isinstance(option, Charge) for option in options):
        attacks = (HitAndRunOnFoot(battle, fighter), DiveBombOnFoot(battle, fighter))
        return [*options[:2], *(attack for attack in attacks if attack.candidates()), *options[2:]]
    return options


@points.SHOOTING_OPTIONS.attach(RULES)
def ways_to_shoot(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if (fighter := battle.fighters.get(unit)) is None:
        return options
    options = [with_its_mount(battle, fighter, each) if isinstance(each, Fire) else each for each in options]
    empty = empty_enemy_bikes(battle, fighter.side)
    return [FireAtBikesToo(each, empty) if empty and isinstance(each, Fire) else each for each in options]
