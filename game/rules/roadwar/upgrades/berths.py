"""Where the crew ride: on poles, in crow's nests, or enclosed."""

import math
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.core.events import Modifier
from game.core.steps import Steps
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Gun, Hit, Shot, Target
from game.rules.roadwar.points import Reason
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.shooting.aiming import COVER_PENALTIES
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import enemy_targets
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import Upgrade
from game.rules.roadwar.vehicles.crews.crew import crew, in_seat
from game.rules.roadwar.vehicles.crews.leaving import beside, fall_height, tumble
from game.rules.roadwar.vehicles.state import Component, Rig
from game.table.terrain import Rearrangement, Table

_POLE, _NEST, _ENCLOSED = "pole-cat-boarding-pikes", "crows-nest", "enclosed-crew"


def _perch(battle: RoadBattle, fighter: Fighter, upgrade: str) -> Upgrade | None:
    """That upgrade, if the fighter's seat is built on one."""
    fitted = battle.rigs[fighter.aboard].fitted(upgrade) if fighter.seat else ()
    return next((gear.upgrade for gear in fitted if gear.on == fighter.seat), None)


@points.BOARDING_REACH.attach()
def pole_reaches(battle: RoadBattle, boarder: Fighter, rig: Rig) -> float:
    pole = _perch(battle, boarder, _POLE)
    return pole.numbers["range"] if pole else 0.0


@points.BOARDS_FREELY.attach()
def pole_swings_over(battle: RoadBattle, boarder: Fighter, rig: Rig) -> Reason | None:
    pole = _perch(battle, boarder, _POLE)
    return (pole.name, pole.rule) if pole else None


@points.EXPOSED.attach()
def pole_gives_no_shelter(battle: RoadBattle, fighter: Fighter) -> bool:
    return _perch(battle, fighter, _POLE) is not None


@base.SHOT_NOTES.attach()
def pole_cat_is_exposed(battle: RoadBattle, shot: Shot) -> Iterator[str]:
    if shot.target and shot.target.fighter and _perch(battle, shot.target.fighter, _POLE):
        yield f"Pole-Cat: {shot.target.name} gets no cover or protection from the vehicle."


@points.COMPONENT_DESTROYED.attach()
def pole_snaps(battle: RoadBattle, rig: Rig, part: Component) -> Steps[None]:
    for pole in (gear for gear in rig.build.gear if gear.id == part.id and gear.upgrade.id == _POLE):
        if rider := in_seat(battle, rig, pole.on):
            landing = beside(battle, rider)
            height = pole.upgrade.numbers["height"] + fall_height(rig, 0.0, landing)
            yield from tumble(battle, rider, landing, height, pole.upgrade.rule, f"{rider.name} falls with the pole.")


@lru_cache(maxsize=4)
def _no_lower_than(table: Table, height: float) -> Table:
    return replace(table, pieces=tuple(piece for piece in table.pieces if piece.top >= height))


@base.TO_HIT.attach()
def crows_nest(battle: RoadBattle, shot: Shot) -> Iterator[Modifier]:
    """It gives back whatever part of the cover penalty comes from scenery that is lower than the nest."""
    nest = _perch(battle, shot.shooter, _NEST)
    if not (nest and shot.target and shot.cover in COVER_PENALTIES) or shot.mode.blast:
        return
    from_above = battle.copy()
    from_above.table = _no_lower_than(battle.terrain, shot.shooter.pos[2] + nest.numbers["height"])
    from_above.rearrangement = Rearrangement()
    shooter = from_above.fighters[shot.shooter.id]
    target = enemy_targets(from_above, shooter)[shot.target.id]
    left = sight.cover(from_above, shooter, target, shot.gun.origin)
    if gain := COVER_PENALTIES.get(left, 0) - COVER_PENALTIES[shot.cover]:
        yield Modifier(gain, f"{nest.name} overlooks the cover", nest.rule)


def _enclosure(battle: RoadBattle, target: Target, number: str) -> Iterator[Modifier]:
    fighter = target.fighter
    if fighter and fighter.seat and not _perch(battle, fighter, _POLE):
        yield from battle.rigs[fighter.aboard].bonuses(number)


@base.TOUGHNESS.attach()
def enclosed_toughness(battle: RoadBattle, target: Target) -> Iterator[Modifier]:
    return _enclosure(battle, target, "toughness")


@base.SAVE_MODIFIERS.attach()
def enclosed_save(battle: RoadBattle, target: Target, hit: Hit) -> Iterator[Modifier]:
    return _enclosure(battle, target, "save")


@base.GUN_BARRED.attach()
def enclosed_guns(battle: RoadBattle, fighter: Fighter, gun: Gun) -> str:
    return too_few_firing_slits(battle, fighter)


def too_few_firing_slits(battle: RoadBattle, fighter: Fighter) -> str:
    if not (fighter.seat and (rig := battle.rigs[fighter.aboard]).fitted(_ENCLOSED)):
        return ""
    mates = crew(battle, rig)
    fired, allowed = sum("shoot" in each.done for each in mates if each.id != fighter.id), math.ceil(len(mates) / 2)
    return f"Enclosed Crew: only {allowed} of the {len(mates)} may shoot in a round." if fired >= allowed else ""
