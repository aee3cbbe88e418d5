"""Where riding joins the classic turn."""

from collections.abc import Iterator

from game.core.events import Event, change
from game.core.questions import Option
from game.core.space import flat_distance
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.movement.assisting import Assist
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.hiding import Hide
from game.rules.classic.movement.moving import Move
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes import mounting
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.mounting import GetOff, GetOn, TakeControl
from game.rules.classic.vehicles.bikes.riding import control
from game.rules.classic.vehicles.bikes.riding.attacks import ways_at_an_enemy
from game.rules.classic.vehicles.bikes.riding.ride_orders import (
    EndOnceBikesHaveMoved,
    RideAt,
    RollOn,
    Stop,
    steering_barred,
    yet_to_move,
)
from game.rules.classic.vehicles.bikes.riding.riding_off import RideOff
from game.rules.classic.vehicles.bikes.riding.spills import leaves, shed_the_fallen
from game.rules.classic.vehicles.bikes.seats import bike_of, crew, halted, rider_of, side_of
from game.rules.classic.vehicles.bikes.state import BREAK_NECK, RULES, SLOW, Bike


@points.START_OF_TURN.attach(RULES)
def a_new_turn_for_bikes(battle: ClassicBattle) -> Steps[None]:
    fresh = (
        change(
            bike, has_moved=False, moved=0.0, control_rolls=0, wounding_hits=0, attacked=(), dropped=False, balked=()
        )
        for bike in battle.bikes.values()
        if bike.on_table
    )
    crashed = (bike for bike in battle.bikes.values() if bike.speed and not bike.moving)
    at_rest = (halted(bike) for bike in crashed if side_of(battle, bike) == battle.active)
    carried = (change(fighter, rode_from=None) for fighter in battle.fighters.values() if fighter.rode_from)
    yield Event(RULES, "", changes=(*fresh, *at_rest, *carried))


@points.TESTS_ALONE.attach(RULES)
def a_rider_may_always_test(battle: ClassicBattle, fighter: Fighter) -> bool:
    return fighter.aboard in battle.bikes and fighter.seat == RIDER


@points.WOUNDED.attach(RULES)
def a_wounded_rider_steers_worse(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    if (bike := bike_of(battle, fighter)) and fighter.seat == RIDER:
        yield Event(control.RULE, "", changes=(change(bike, wounding_hits=bike.wounding_hits + 1),))


@points.AFTER_ACTION.attach(RULES)
def count_the_empty_saddles(battle: ClassicBattle) -> Steps[None]:
    for bike in battle.bikes.values():
        aboard = crew(battle, bike) if bike.on_table else []
        for fighter in aboard:
            # Another rule has moved him, as when he flees or is knocked back.
            if flat_distance(fighter.pos, bike.seat_pos(fighter.seat)) > 0.1:
                yield Event(mounting.RULE, "", changes=leaves(battle, bike, fighter, fighter.pos))
        if aboard or (bike.on_table and bike.moving):
            yield from shed_the_fallen(battle, bike)


@points.OTHER_UNITS.attach(RULES)
def bikes_in_play(battle: ClassicBattle) -> Iterator[str]:
    if battle.phase == "movement":
        for bike in battle.bikes.values():
            if bike.on_table and (bike.moving or crew(battle, bike)) and side_of(battle, bike) == battle.active:
                yield bike.id


@points.MOVEMENT_OPTIONS.attach(RULES)
def moves_with_bikes(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if not unit:
        return [EndOnceBikesHaveMoved(battle, each) if each.ends_phase else each for each in options]
    if unit in battle.bikes:
        return [*_rides(battle, battle.bikes[unit], unit), *options, *_ways_off(battle, battle.bikes[unit], unit)]
    fighter = battle.fighters.get(unit)
    if fighter is None or not fighter.on_table:
        return options
    if bike := bike_of(battle, fighter):
        return [*_from_the_saddle(battle, bike, fighter, options), *_ways_off(battle, bike, unit)]
    get_on = GetOn(battle, fighter)
    return [*options, get_on] if not fighter.aboard and not fighter.casualty and get_on.candidates() else options


def _rides(battle: ClassicBattle, bike: Bike, unit: str) -> list[Option]:
    paces = [RideAt(battle, bike, band, unit) for band in range(SLOW, BREAK_NECK + 1)]
    rides = [Stop(battle, bike, unit), *paces, *ways_at_an_enemy(battle, bike, unit, paces)]
    runs_on = steering_barred(battle, bike) and any(each is bike for each in yet_to_move(battle))
    return [RollOn(battle, bike, unit), *rides] if runs_on else rides


def _ways_off(battle: ClassicBattle, bike: Bike, unit: str) -> list[Option]:
    ride_off = RideOff(battle, bike, unit)
    return [ride_off] if ride_off.is_near else []


def _from_the_saddle(battle: ClassicBattle, bike: Bike, fighter: Fighter, usual: list[Option]) -> list[Option]:
    on_foot = (Move, Charge, Hide, Assist, *[Watch] * bike.moving)
    options = [GetOff(battle, bike, fighter), *(option for option in usual if not isinstance(option, on_foot))]
    if fighter.seat == RIDER:
        return [*_rides(battle, bike, fighter.id), *options]
    needed = bike.out_of_control or rider_of(battle, bike) is None
    return [TakeControl(battle, bike, fighter), *options] if needed else options
