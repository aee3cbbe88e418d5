"""Where vehicles join the round: the actions that they offer, and their hulls as obstacles."""

from collections.abc import Iterator

from game.core.questions import Option
from game.core.space import Outline
from game.rules.roadwar import points
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.turn.activation import may_act
from game.rules.roadwar.vehicles.crews.boarding import Board, FightAboard
from game.rules.roadwar.vehicles.crews.crew import defenders, driver, rigs_present
from game.rules.roadwar.vehicles.crews.leaving import BailOut, Dismount
from game.rules.roadwar.vehicles.crews.seating import ChangeSeat, MountVehicle
from game.rules.roadwar.vehicles.design import footprint
from game.rules.roadwar.vehicles.movement.dragging import CutLine, Drag
from game.rules.roadwar.vehicles.movement.driving import Drive, Evade, Reverse, Turn
from game.rules.roadwar.vehicles.movement.ramming import Ram
from game.rules.roadwar.vehicles.points import CREW_OPTIONS
from game.rules.roadwar.vehicles.repairing import MECHANIC, InstallSpare, Repair, spares, to_hand
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig

_OVERSIZE = 0.06


def _driving(battle: RoadBattle, fighter: Fighter) -> Iterator[Action]:
    yield from (action(battle, fighter) for action in (Drive, Reverse, Turn, Ram, Evade))
    if any(gun.mount.line for gun in battle.rigs[fighter.aboard].build.guns):
        yield Drag(battle, fighter)


@CREW_OPTIONS.attach()
def cutting_a_line(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Iterator[Option]:
    hooked = {line.gun for line in rig.lines}
    if hooked and fighter.seat in (DRIVER_SEAT, *(gun.seat for gun in rig.build.guns if gun.id in hooked)):
        yield CutLine(battle, fighter)


@points.OPTIONS.attach()
def vehicle_actions(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    if rig := battle.rigs.get(fighter.aboard):
        if fighter.seat == DRIVER_SEAT:
            yield from _driving(battle, fighter)
        if fighter.seat:
            yield from CREW_OPTIONS.gather(battle, fighter, rig)
        if defenders(battle, rig, fighter.side) and not foes(battle, fighter):
            yield FightAboard(battle, fighter)
        yield from (action(battle, fighter) for action in (Board, ChangeSeat, Dismount, BailOut))
    elif battle.rigs:
        yield MountVehicle(battle, fighter)
    if MECHANIC in fighter.skills:
        yield Repair(battle, fighter)
    if any(map(spares, battle.rigs.values())) and any(map(spares, to_hand(battle, fighter))):
        yield InstallSpare(battle, fighter)


@points.OTHER_UNITS.attach()
def vehicles_ready(battle: RoadBattle, side: str) -> list[str]:
    return [fighter.aboard for fighter in may_act(battle) if fighter.seat == DRIVER_SEAT and not fighter.casualty]


@points.OTHER_OPTIONS.attach()
def drivers_actions(battle: RoadBattle, unit: str) -> Iterator[Option]:
    """Picking the vehicle is as good as picking its driver."""
    if (rig := battle.rigs.get(unit)) and (fighter := driver(battle, rig)):
        for option in (*_driving(battle, fighter), *CREW_OPTIONS.gather(battle, fighter, rig)):
            option.unit = unit
            yield option


@points.ACTION_BARRED.attach()
def pinned_in_a_seat(battle: RoadBattle, fighter: Fighter, action: str) -> str:
    return "Pinned: Stand Up first." * (bool(fighter.aboard) and fighter.status == "pinned" and action != "stand-up")


@points.OBSTACLES.attach()
def hulls(battle: RoadBattle) -> list[Outline]:
    """A little oversize, because a base may overlap terrain slightly."""
    return [
        footprint(rig.shape.length + _OVERSIZE, rig.shape.width + _OVERSIZE).at(rig.pose)
        for rig in rigs_present(battle)
    ]
