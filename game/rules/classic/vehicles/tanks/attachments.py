"""Where tanks join the classic turn."""

from collections.abc import Iterator
from itertools import takewhile

from game.core.events import Event, change
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.combat.grip import ChangeGrip
from game.rules.classic.movement.moving import Turn
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks import assault, hatch
from game.rules.classic.vehicles.tanks.assault import Assault, JumpOn
from game.rules.classic.vehicles.tanks.boarding import Board, GetDown
from game.rules.classic.vehicles.tanks.guns.gun_option import FireGun
from game.rules.classic.vehicles.tanks.guns.gunnery import Mount
from game.rules.classic.vehicles.tanks.movement.control import Repair, Start
from game.rules.classic.vehicles.tanks.movement.driving import Drive, FlatOut, Pivot, Reverse
from game.rules.classic.vehicles.tanks.movement.ramming import Ram
from game.rules.classic.vehicles.tanks.placing import touches
from game.rules.classic.vehicles.tanks.seating import ChangeSeat
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.classic.vehicles.tanks.walker import fights_back, held_by


@points.START_OF_TURN.attach(RULES)
def new_turn(battle: ClassicBattle) -> Steps[None]:
    changes = [
        change(
            tank,
            moved_turn_before=tank.moved_last_turn,
            moved_last_turn=tank.moved,
            moved=0.0,
            has_moved=False,
            in_control=False,
            just_started=False,
            new_driver=False,
            rammed=False,
            went_flat_out=False,
            fired=(),
            full_skill_shots=0,
            target="",
        )
        for tank in battle.intact_tanks()
    ]
    for fighter in battle.fielded(battle.active):
        if fighter.new_seat or fighter.just_boarded:
            changes.append(change(fighter, new_seat=False, just_boarded=False))
        if fighter.assaulting and fighter.seat != ON_TOP:
            tank = battle.tanks[fighter.assaulting]
            held = fights_back(battle, tank) and touches(tank, fighter.pos)
            changes.append(change(fighter, busy=held_by(fighter, tank)) if held else change(fighter, assaulting=""))
    yield Event(RULES, "", changes=tuple(changes))
    yield from hatch.duck_inside(battle, battle.active, fired_too=True)


@points.OTHER_FIGHTS.attach(RULES)
def attacks_on_tanks(battle: ClassicBattle) -> Steps[bool]:
    yield from hatch.duck_inside(battle, battle.active, fired_too=False)
    return (yield from assault.assault_step(battle))


@points.OTHER_UNITS.attach(RULES)
def tanks_and_their_crews(battle: ClassicBattle) -> Iterator[str]:
    yield from (tank.id for tank in battle.intact_tanks() if battle.crew_side(tank) == battle.active)
    yield from (fighter.id for fighter in battle.fielded(battle.active) if not fighter.on_table)


@points.MOVEMENT_OPTIONS.attach(RULES)
def moves_with_tanks(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if tank := battle.tanks.get(unit):
        return _tank_moves(battle, tank)
    fighter = battle.fighters.get(unit)
    if fighter and fighter.aboard in battle.tanks:
        tank = battle.tanks[fighter.aboard]
        if fighter.seat == ON_TOP:
            return [GetDown(battle, tank, fighter), Turn(fighter), ChangeGrip(battle, fighter)]
        return [ChangeSeat(battle, tank, fighter), GetDown(battle, tank, fighter)]
    if fighter and fighter.on_table and not fighter.casualty and not fighter.aboard:
        if fighter.new_seat:  # overwatch takes the whole turn, and getting out took some of it
            options = [option for option in options if not isinstance(option, Watch)]
        return [*options, *_near_tanks(battle, fighter)]
    return options


def _near_tanks(battle: ClassicBattle, fighter: Fighter) -> list[Option]:
    """He can jump only on one that he could assault."""
    charges = takewhile(Assault.candidates, (kind(battle, fighter) for kind in (Assault, JumpOn)))
    return [Board(battle, fighter), *charges]


def _tank_moves(battle: ClassicBattle, tank: Tank) -> list[Option]:
    options: list[Option] = [Repair(battle, tank)] if tank.immobilised == "fence" else []
    if not tank.running and not battle.has_trained_driver(tank):
        options.append(Start(battle, tank))
    drive = Drive(battle, tank)
    options += [drive, Reverse(battle, tank), Pivot(drive)]
    return [*options, Ram(battle, tank)] if tank.has("tank") else options


@points.SHOOTING_OPTIONS.attach(RULES)
def shots_with_tanks(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if tank := battle.tanks.get(unit):
        guns = [FireGun(battle, Mount(tank, seat, gun), unit) for seat in tank.design.seats for gun in seat.guns]
        return [*guns, FlatOut(battle, tank)] if tank.design.flat_out or tank.has("walker") else [*guns]
    fighter = battle.fighters.get(unit)
    if fighter and fighter.aboard in battle.tanks and not fighter.on_table:
        tank = battle.tanks[fighter.aboard]
        seat = tank.design.seat(fighter.seat)
        if seat.role == "passenger":
            return [hatch.OpenHatch(battle, tank, fighter)]
        return [FireGun(battle, Mount(tank, seat, gun), unit) for gun in seat.guns]
    return options
