"""Gunners, passengers and boarders."""

from collections.abc import Iterator

from game.bots.rookie.road.aims import way_out, worth_of
from game.bots.rookie.road.attacking import GOOD_SHOT, best_shot, duel, hand_to_hand, reload, scour, shoot, ward
from game.bots.rookie.road.errands import get_off_for_it
from game.bots.rookie.road.hand import Hand, Play, best
from game.bots.rookie.road.stakes import (
    enemy_rigs,
    for_the_taking,
    guards,
    is_a_prize,
    is_last_round,
    is_running,
    theft,
)
from game.core.orders import Order
from game.core.space import Pos, ahead, angle_between, bearing, flat_distance
from game.rules.roadwar.loot import REACH, carried_by
from game.rules.roadwar.upgrades.grabbing_claw import LiftLoot, OpenClaw
from game.rules.roadwar.upgrades.mine_dropper import DropMine
from game.rules.roadwar.vehicles.crews.boarding import Board
from game.rules.roadwar.vehicles.crews.crew import defenders, driver
from game.rules.roadwar.vehicles.crews.leaving import Dismount
from game.rules.roadwar.vehicles.crews.theft import is_last_thief, keepers
from game.rules.roadwar.vehicles.damage import target_id
from game.rules.roadwar.vehicles.repairing import InstallSpare, Repair, to_hand
from game.rules.roadwar.vehicles.state import Rig
from game.table.bases import gap

_A_MISSED_LEAP = 0.4
_A_DESERTED_SEAT = 0.15
_ON_OUR_TAIL = 14.0
_ASTERN = 135.0


def next_aboard(hand: Hand) -> Order | None:
    return (
        take_the_wheel(hand)
        or hand_to_hand(hand)
        or mend(hand, urgent=True)
        or work_the_gear(hand)
        or step_off(hand)
        or get_off_for_it(hand)
        or board(hand)
        or scour(hand)
        or shoot(hand)
        or odd_jobs(hand)
        or abandon(hand)
    )


def stops_first(hand: Hand) -> bool:
    """Whether this one should act before the vehicle moves."""
    errand = mend(hand, urgent=True) or step_off(hand) or get_off_for_it(hand) or board(hand)
    return bool(errand) or best_shot(hand).gain >= GOOD_SHOT


def odd_jobs(hand: Hand) -> Order | None:
    return reload(hand) or mend(hand) or ward(hand)


def take_the_wheel(hand: Hand) -> Order | None:
    """For a boarder this is the hijack."""
    wanted = not hand.fighter.seat or (hand.rig.movement and driver(hand.battle, hand.rig) is None)
    return hand.order("change-seat") if wanted else None


def mend(hand: Hand, *, urgent: bool = False) -> Order | None:
    """It is urgent to get back lost Movement. A spare is kept for a part that is gone."""
    own = (rig for rig in to_hand(hand.battle, hand.fighter) if rig.side == hand.fighter.side)
    jobs = [(rig, part) for rig in own for part in rig.components if part.damaged]
    for rig, part in sorted(jobs, key=lambda job: (not job[1].destroyed, job[1].kind != "engine", job[1].toughness)):
        if urgent and not (part.destroyed and part.kind in ("engine", "drive")):
            continue
        for action in (InstallSpare.action, Repair.action) if part.destroyed else (Repair.action,):
            if order := hand.order(action, target_id(rig, part.id)):
                return order
    return None


def work_the_gear(hand: Hand) -> Order | None:
    battle, fighter, rig = hand.battle, hand.fighter, hand.rig
    if lift := hand.one(LiftLoot):
        return lift.order()
    for claw in hand.each(OpenClaw):
        if dict(rig.grips).get(claw.claw.id) in battle.fighters and (order := hand.once(claw.action)):
            return order
    chased = any(_is_on_the_tail(other, rig) for other in enemy_rigs(battle, fighter))
    if chased and not hand.drives and (dropper := hand.one(DropMine)):
        return hand.legal(dropper.plan(ahead(rig.pos, rig.facing + 180, rig.build.hull.length)))
    return None


def _is_on_the_tail(other: Rig, rig: Rig) -> bool:
    astern = angle_between(bearing(rig.pos, other.pos), rig.facing) >= _ASTERN
    return astern and other.movement > 0 and flat_distance(rig.pos, other.pos) <= _ON_OUR_TAIL


def can_be_spared(hand: Hand) -> bool:
    """An empty vehicle is a gift to the enemy, while there is time to take it."""
    battle, fighter, rig = hand.battle, hand.fighter, hand.rig
    if is_a_prize(battle, rig) or way_out(battle, fighter) or is_last_thief(battle, fighter):
        return False
    if not fighter.seat or is_last_round(battle):
        return True
    others = len(guards(battle, rig, fighter.side)) > 1
    return (others or not worth_of(battle, rig, "capture")) and not (hand.drives and rig.movement)


def step_off(hand: Hand, *, crates: bool = True) -> Order | None:
    """To where the other action can take an empty vehicle or a crate."""
    battle, fighter = hand.battle, hand.fighter
    if fighter.actions < 2 or not can_be_spared(hand) or (dismount := hand.one(Dismount)) is None:
        return None
    for rig in for_the_taking(battle, fighter):
        x, y = rig.shape.nearest(rig.pose, fighter.pos[:2], REACH)
        for order in _landings(dismount, (x, y, rig.pos[2])):
            if rig.shape.distance(rig.pose, order.path[0][:2]) <= fighter.movement and hand.legal(order):
                return order
    loose = carried_by(battle, "") if crates else []
    for crate in sorted(loose, key=lambda each: flat_distance(each.pos, fighter.pos)):
        for order in _landings(dismount, crate.pos):
            if gap(order.path[0], crate.pos) <= REACH and hand.legal(order):
                return order
    return None


def _landings(dismount: Dismount, place: Pos) -> Iterator[Order]:
    if flat_distance(place, dismount.rig.pos) <= dismount.rig.build.hull.length + 2 * dismount.fighter.movement:
        yield from map(dismount.plan, (place, *(ahead(place, turn, REACH) for turn in range(0, 360, 90))))


def abandon(hand: Hand) -> Order | None:
    """A vehicle that is going nowhere, with nothing to shoot at."""
    fighter, rig = hand.fighter, hand.rig
    stranded = not rig.movement or (rig.side != fighter.side and rig.locked)
    if not stranded or fighter.done or not can_be_spared(hand) or (dismount := hand.one(Dismount)) is None:
        return None
    spots = (ahead(rig.pos, rig.facing + turn, rig.build.hull.length) for turn in (90, 270, 0, 180))
    return hand.question.first_legal(map(dismount.plan, spots))


def board(hand: Hand) -> Order | None:
    battle = hand.battle
    if is_running(battle, hand.rig) or not can_be_spared(hand) or not (leap := hand.one(Board)):
        return None
    worth, order = best(_boarding(hand, leap, battle.rigs[key]) for key in leap.targets)
    if order is None or worth <= best_shot(hand).gain:
        return None
    return hand.once("drop-plank", order.target) or order


def _boarding(hand: Hand, leap: Board, rig: Rig) -> Play:
    battle, fighter, order = hand.battle, hand.fighter, leap.order(rig.id)
    chance, crew = float(leap.preview(order).chance("pass")), defenders(battle, rig, fighter.side)
    if crew:
        worth = min(duel(battle, fighter, foe) for foe in crew) + theft(battle, rig) / (4 * len(crew) ** 2)
    elif injured := keepers(battle, rig, fighter.side):
        worth = 0.0 if is_last_round(battle) or rig.locked else theft(battle, rig) / (1 + len(injured))
    else:
        worth = 0.0 if is_last_round(battle) or rig not in for_the_taking(battle, fighter) else theft(battle, rig)
    return Play(chance * worth - (1 - chance) * _A_MISSED_LEAP - _A_DESERTED_SEAT, order)
