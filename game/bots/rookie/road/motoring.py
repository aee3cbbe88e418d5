"""The driver: where to go, and when to ram, drag or shoot instead."""

from collections.abc import Callable

from game.bots.rookie.road.aims import way_out, whole_rounds_left
from game.bots.rookie.road.attacking import GOOD_SHOT, best_shot, hand_to_hand, shoot
from game.bots.rookie.road.crewing import abandon, board, mend, odd_jobs, step_off, work_the_gear
from game.bots.rookie.road.errands import GUARD_RANGE, get_off_for_it
from game.bots.rookie.road.hand import Hand, Play, best
from game.bots.rookie.road.missions import Mission, mission_of
from game.bots.rookie.road.roads import roads_off, roads_to
from game.bots.rookie.road.stakes import (
    enemy_rigs,
    for_the_taking,
    gain,
    harm,
    heading_of,
    is_a_prize,
    is_marked,
    is_running,
    prize,
    running_worth,
    wrecking,
)
from game.bots.rookie.road.steering import steer
from game.core.orders import Order
from game.core.space import Pos, ahead, flat_distance
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.shooting.sight import nearest_enemy
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.vehicles.crews.crew import crew, empty_seats, rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.lines import LENGTH
from game.rules.roadwar.vehicles.movement.dragging import Drag
from game.rules.roadwar.vehicles.movement.driving import Drive
from game.rules.roadwar.vehicles.movement.ramming import Ram
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.areas import INWARD, by_edge, far_along

_WORTH_A_RAM = 0.12
_WORTH_STOPPING_FOR = 0.45
_ALONGSIDE = 1.5
_A_STEP_AWAY = 3.0  # from the hull, for someone who gets off
_IN_THEIR_SIGHTS = 24.0
_MAKING_WAY = 1.0
_FAR_OFF = 1000.0


def next_at_the_wheel(hand: Hand) -> Order | None:
    planked = hand.battle.rigs.get(hand.rig.plank)
    if planked and planked.side == hand.rig.side and (lift := hand.order("lift-plank")):
        return lift
    if is_running(hand.battle, hand.rig):
        order = drive(hand, _run_for_it)
    else:
        order = hand_to_hand(hand) or work_the_gear(hand) or step_off(hand) or board(hand) or drive(hand, _hunt)
    order = order or hand_to_hand(hand) or get_off_for_it(hand, stuck=True)
    return order or shoot(hand) or odd_jobs(hand) or evade(hand) or abandon(hand)


def drive(hand: Hand, how: Callable[[Hand], Order | None]) -> Order | None:
    """Or, if it cannot be driven, see to what stops it."""
    return how(hand) if hand.one(Drive) else hand.order("shake-plank") or mend(hand, urgent=True)


def _run_for_it(hand: Hand) -> Order | None:
    if order := cast_off(hand) or _shoot_the_line(hand):
        return order
    aim = way_out(hand.battle, hand.rig)
    assert aim
    if _waits_for_a_runner(hand):
        return None
    inches, order = steer(hand, roads_off(hand.battle, hand.rig, aim.edges))
    if inches < _MAKING_WAY and (ram := best_ram(hand).order):
        return ram
    return (_thrust(hand) if inches > hand.rig.movement / 2 else None) or order


def _waits_for_a_runner(hand: Hand) -> bool:
    """For a friend on foot who must get away too, and can get on in this round."""
    battle, rig = hand.battle, hand.rig
    walkers = (f for f in battle.on_foot() if f.side == rig.side and f.ready and not f.casualty and not f.broken)
    runners = (f for f in walkers if way_out(battle, f) and rig.step_to(f.pos) <= 2 * f.movement)
    return bool(empty_seats(battle, rig)) and whole_rounds_left(battle) > 2 and any(runners)


def _hunt(hand: Hand) -> Order | None:
    if order := _drag(hand):
        return order
    rig, ram, shot, mission = hand.rig, best_ram(hand), best_shot(hand), mission_of(hand.battle, hand.rig)
    holds = mission is not None and any(map(mission.is_manned_by, crew(hand.battle, rig)))
    strays = (
        holds
        and mission
        and mission.area
        and ram.order
        and not mission.area.holds(hand.battle.unit(ram.order.target).pos)
    )
    if ram.gain > max(_WORTH_A_RAM, shot.gain) and not strays:
        return ram.order
    if shot.gain >= (_WORTH_STOPPING_FOR if hand.fighter.actions < 2 else GOOD_SHOT):
        return shot.order
    if holds or (goal := _destination(hand, rig, mission)) is None:
        return None
    place, near_enough = goal
    if order := cast_off(hand, place):
        return order
    inches, order = steer(hand, roads_to(hand.battle, rig, place, near_enough))
    far = flat_distance(rig.pos, place) > 2 * rig.movement + near_enough
    return (_thrust(hand) if far and inches > rig.movement / 2 else None) or order


def cast_off(hand: Hand, place: Pos | None = None) -> Order | None:
    """Gets free of whatever would hold the vehicle back from there, or from anywhere. It never lets the prize go."""
    battle, rig = hand.battle, hand.rig

    def hinders(other: Rig, length: float) -> bool:
        wanted_elsewhere = place is None or other.step_to(place) > length + rig.build.hull.length
        return wanted_elsewhere and not is_running(battle, other)

    if rig.plank and hinders(battle.rigs[rig.plank], 0.0):
        return hand.order("lift-plank")
    if rig.lines and all(hinders(battle.rigs[line.target], LENGTH) for line in rig.lines):
        return hand.order("cut-line")
    planked = any(other.plank == rig.id and hinders(other, 0.0) for other in rigs_present(battle))
    return hand.order("shake-plank") if planked and (rig.hull.wounds > 1 or is_running(battle, rig)) else None


def _shoot_the_line(hand: Hand) -> Order | None:
    """Once it is taut."""
    option, rig = hand.one(Drive), hand.rig
    run = option and option.as_driven(option.plan([ahead(rig.pos, heading_of(hand.battle, rig), rig.movement)]))
    return shoot(hand) if run and run.held and run.course.length < rig.movement / 2 else None


def _thrust(hand: Hand) -> Order | None:
    return hand.once("thrust") if hand.fighter.actions > 1 else None


def evade(hand: Hand, will_shoot: Callable[[Fighter], bool] = lambda mate: True) -> Order | None:
    """Not if it would spoil the aim of crew who have yet to shoot."""
    battle, fighter = hand.battle, hand.fighter
    enemy = nearest_enemy(battle, fighter)
    waiting = (mate for mate in crew(battle, hand.rig) if mate.ready and mate is not fighter)
    threatened = enemy and flat_distance(enemy.pos, fighter.pos) <= _IN_THEIR_SIGHTS
    order = hand.order("evade") if threatened else None
    return None if order and any(map(will_shoot, waiting)) else order


def _drag(hand: Hand) -> Order | None:
    """The prize only away from its edge; anything else into reach of the boarders."""
    for drag in hand.each(Drag):
        for key in drag.targets:
            order, hooked = drag.order(key), hand.battle.rigs[key]
            shown = drag.preview(order)
            if is_running(hand.battle, hooked):
                edge = ahead(hooked.pos, heading_of(hand.battle, hooked), _FAR_OFF)
                pays = flat_distance(shown.path[-1], edge) > _FAR_OFF + _MAKING_WAY
            else:
                pays = drag.rig.gap_to(hooked) > _ALONGSIDE
            if pays and shown.chance("pass") > 1 / 2:
                return order
    return None


def best_ram(hand: Hand) -> Play:
    if hand.ram is None:
        hand.ram = best(_ramming(hand.battle, ram, key) for ram in hand.each(Ram) for key in ram.targets)
    return hand.ram


def _ramming(battle: RoadBattle, ram: Ram, key: str) -> Play:
    odds, other = ram.preview(ram.order(key)).odds, battle.rigs.get(key)
    target = PartTarget(battle, other, other.hull) if other else Person(battle.fighters[key])
    risk = harm(PartTarget(battle, ram.rig, ram.rig.hull), odds, "own_") * wrecking(battle, ram.rig)
    return Play(gain(battle, target, odds) - risk, ram.order(key))


def _on_a_mission(hand: Hand, rig: Rig, mission: Mission) -> tuple[Pos, float] | None:
    half, other = rig.build.hull.length / 2, hand.battle.rigs.get(mission.unit)
    berth = other.build.hull.width / 2 if other else 0.0
    if mission.job == "hold":
        return (mission.place, 1.0)
    room = half + berth + (GUARD_RANGE if mission.job == "guard" else _A_STEP_AWAY)
    stays = mission.job != "hunt" and flat_distance(rig.pos, mission.place) <= room + 1
    return None if stays else (mission.place, room)


def _destination(hand: Hand, rig: Rig, mission: Mission | None) -> tuple[Pos, float] | None:
    """A place, and how near to it the vehicle's middle should get."""
    battle, fighter, half = hand.battle, hand.fighter, rig.build.hull.length / 2
    if is_a_prize(battle, rig):  # an enemy's, so it is kept far from its edge
        edge = next(each for each, way in INWARD.items() if way == heading_of(battle, rig))
        return (by_edge(battle.table, edge, far_along(edge, rig.pos), 0.0), half + _A_STEP_AWAY)
    if not mission and any(is_marked(battle, each) for each in (rig, *crew(battle, rig))):
        return None
    quarry = prize(battle, rig.side)
    chased = quarry and quarry.side != rig.side
    if mission and not (quarry and chased and running_worth(battle, quarry) >= mission.aim.worth):
        return _on_a_mission(hand, rig, mission)
    if quarry and chased:
        lead = quarry.movement * (1 if flat_distance(rig.pos, quarry.pos) < 2 * rig.movement else 2)
        near = _ALONGSIDE + (0 if lead else half + quarry.build.hull.width / 2)
        return (ahead(quarry.pos, heading_of(battle, quarry), lead), near)
    if not quarry and sum(not each.casualty for each in crew(battle, rig)) > 1:
        pickings = [other.pos for other in for_the_taking(battle, fighter)] or _crates_for(hand, rig)
        if pickings:
            return (min(pickings, key=lambda pos: flat_distance(pos, rig.pos)), half + _A_STEP_AWAY)
    if crewed := [other for other in enemy_rigs(battle, fighter) if wrecking(battle, other)]:
        other = min(crewed, key=lambda each: flat_distance(each.pos, (quarry or rig).pos))
        return (other.pos, half + other.build.hull.width / 2 + _ALONGSIDE)
    enemy = nearest_enemy(battle, fighter)
    return (enemy.pos, half + _A_STEP_AWAY) if enemy else None


def _crates_for(hand: Hand, rig: Rig) -> list[Pos]:
    """Those that no friend is better placed to fetch."""
    battle = hand.battle
    rivals = [
        *(each.pos for each in rigs_present(battle) if each.side == rig.side and len(crew(battle, each)) > 1),
        *(f.pos for f in battle.on_foot() if f.side == rig.side and not f.casualty and not carried_by(battle, f.id)),
    ]
    loose = [crate.pos for crate in carried_by(battle, "")]
    return [pos for pos in loose if min(rivals, key=lambda each: flat_distance(each, pos)) == rig.pos] or loose
