"""Seats, repairs, gear and whatever else is done on the spot."""

from collections.abc import Iterator

from game.bots.road.outlook import Hand
from game.bots.search import Candidate
from game.core.space import ahead, angle_between, bearing, flat_distance
from game.rules.roadwar.mines import LayMine
from game.rules.roadwar.shooting.ammo import Reload
from game.rules.roadwar.upgrades.grabbing_claw import LiftLoot, OpenClaw
from game.rules.roadwar.upgrades.mine_dropper import DropMine
from game.rules.roadwar.vehicles.crews.crew import driver
from game.rules.roadwar.vehicles.damage import target_id
from game.rules.roadwar.vehicles.repairing import InstallSpare, Repair, to_hand

SPARE = 0.01  # what is done only with an action that has no better use
_A_RELOAD = 0.06
_A_MINE, _ON_OUR_TAIL, _ASTERN = 0.15, 14.0, 135.0
_UNDER_FIRE = 18.0


def chores(hand: Hand) -> Iterator[Candidate]:
    yield from _repairs(hand)
    yield from _gear(hand)
    outlook, fighter = hand.outlook, hand.fighter
    for reload in hand.offered(Reload):
        yield Candidate(_A_RELOAD * float(reload.check.chance if reload.check else 1), reload.order())
    if fighter.aboard and hand.rig.side != fighter.side:
        yield Candidate(outlook.theft(hand.rig), hand.order("change-seat"))
    elif fighter.aboard and (not fighter.seat or driver(hand.battle, hand.rig) is None):
        yield Candidate(SPARE + outlook.stall(hand.rig) * bool(hand.rig.movement), hand.order("change-seat"))
    if fighter.powers and any(flat_distance(each.pos, fighter.pos) <= _UNDER_FIRE for each in outlook.enemies):
        wards = (each for each in ("power:maintain", "power:dark-shield") if each not in fighter.done)
        yield from (Candidate(SPARE, hand.order(each)) for each in wards)


def _repairs(hand: Hand) -> Iterator[Candidate]:
    """A spare is kept for a part that is gone."""
    outlook = hand.outlook
    if not any(hand.offered(Repair)):
        return
    for rig in (each for each in to_hand(hand.battle, hand.fighter) if each.side == hand.fighter.side):
        for part in (each for each in rig.components if each.damaged and each.kind not in ("hull", "line")):
            drives = part.kind in ("engine", "drive")
            worth = outlook.stall(rig) / len(rig.parts(part.kind)) if drives else _A_RELOAD
            gain, target = SPARE + worth * (0.5 if part.destroyed else 0.03), target_id(rig, part.id)
            yield Candidate(gain, hand.order(Repair.action, target))
            yield Candidate(2 * gain * part.destroyed, hand.order(InstallSpare.action, target))


def _gear(hand: Hand) -> Iterator[Candidate]:
    outlook, fighter = hand.outlook, hand.fighter
    yield from (Candidate(2 * outlook.crate, lift.order()) for lift in hand.offered(LiftLoot))
    for claw in hand.offered(OpenClaw):
        if claw.action not in fighter.done and (held := hand.battle.fighters.get(dict(claw.rig.grips)[claw.claw.id])):
            yield Candidate(outlook.of_fighter(held), claw.order())
    near = [
        party.rig for party in outlook.parties if party.rig and flat_distance(party.pos, fighter.pos) < _ON_OUR_TAIL
    ]
    for dropper in hand.offered(DropMine):
        rig = dropper.rig
        if any(angle_between(bearing(rig.pos, other.pos), rig.facing) >= _ASTERN for other in near):
            yield Candidate(_A_MINE, dropper.plan(ahead(rig.pos, rig.facing + 180, rig.build.hull.length)))
    yield from (Candidate(SPARE * bool(near), mine.order()) for mine in hand.offered(LayMine))
