"""Blows, charges, leaps and rams."""

import math
from collections.abc import Iterator

from game.bots.road.arms import PINNED, Build, harm, punch, struck, sturdiness
from game.bots.road.outlook import Hand, Outlook
from game.bots.search import Candidate
from game.core.space import flat_distance
from game.rules.roadwar.combat.blows import Bout, blow_odds
from game.rules.roadwar.combat.fighting import CoupDeGrace, Fight
from game.rules.roadwar.movement.charging import CHARGE_DIE, Charge
from game.rules.roadwar.movement.falling import fall_hit
from game.rules.roadwar.state import Fighter
from game.rules.roadwar.targets import Person
from game.rules.roadwar.vehicles.crews.boarding import Board, FightAboard
from game.rules.roadwar.vehicles.crews.cool_tests import daring_chance
from game.rules.roadwar.vehicles.crews.crew import speed_under
from game.rules.roadwar.vehicles.crews.theft import is_last_thief, keepers
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.movement.ramming import impacts
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.table.bases import gap

_UNSEATED, _LEFT_IN_THE_ROAD = 0.4, 0.8  # of a fighter's worth; the second where the ground drifts
_FIGHTING_ON = 0.85  # of what a fight would gain by going on
_A_DESERTED_SEAT = 0.12
_A_HIJACK_TO_COME = 0.6  # of a rig's worth, beyond what its crew count for
_A_THIEFS_REACH = 16.0  # inches from which an enemy has an even chance of a rig that is left empty
_MOST_CHARGES, _WORTH_A_CHARGE = 2, 2.5  # the second, of a part of a rig


def blows(hand: Hand) -> Iterator[Candidate]:
    """At whoever is already within reach."""
    battle, outlook, fighter = hand.battle, hand.outlook, hand.fighter
    bouts = [(fight.order(key), bout) for fight in hand.offered(Fight) for key, bout in fight.bouts().items()]
    for scuffle in hand.offered(FightAboard):
        bouts += [(scuffle.order(key), Bout(fighter, Person(battle.fighters[key]))) for key in scuffle.candidates()]
    for order, bout in bouts if "fight" not in fighter.done else ():
        gain = outlook.of_target(bout.target) * harm(Build.of(bout.target), blow_odds(battle, bout))
        strength = hand.order("power:warp-strength")
        yield Candidate(gain, strength if fighter.powers and fighter.actions > 1 and hand.is_legal(strength) else order)
    for coup in hand.offered(CoupDeGrace):
        for victim in (battle.fighters[key] for key in coup.candidates()):
            rig = battle.rigs.get(victim.aboard)
            in_the_way = outlook.theft(rig) / 2 if rig and not outlook.crew(rig) else 0.0
            yield Candidate(outlook.of_fighter(victim) + in_the_way, coup.order(victim.id))


def charges(hand: Hand) -> Iterator[Candidate]:
    battle, outlook, fighter = hand.battle, hand.outlook, hand.fighter
    reach = fighter.movement + CHARGE_DIE
    near = (mark for mark in outlook.marks(fighter.pos, reach) if gap(mark.pos, fighter.pos) <= reach)
    plays = []
    for mark in near if fighter.actions > 1 else ():
        if (foe := mark.target.fighter) is None:
            if mark.worth > _WORTH_A_CHARGE:
                share = harm(mark.build, blow_odds(battle, Bout(fighter, mark.target, charging=True)))
                plays.append((share * mark.worth, mark))
        else:
            plays.append((mark.worth if foe.casualty else _melee(outlook, fighter, [foe])[0], mark))
    for charge in hand.offered(Charge):
        for gain, mark in sorted(plays, key=lambda play: -play[0])[:_MOST_CHARGES]:
            short = max(0.0, gap(mark.pos, fighter.pos) - fighter.movement)
            yield Candidate(gain * (1 - int(short) / CHARGE_DIE), charge.order(mark.target.id))


def leaps(hand: Hand) -> Iterator[Candidate]:
    """The plank goes down first, if it can. Once down it stays: to move it is free, and could go on for ever."""
    outlook, fighter = hand.outlook, hand.fighter
    for leap in hand.offered(Board) if fighter.actions > 1 else ():
        for rig in (each for each in outlook.rigs if each.side != fighter.side):
            span = leap.reach(rig) + (rig.build.hull.length + hand.rig.build.hull.length) * 0.6
            if flat_distance(rig.pos, hand.rig.pos) < span and not leap.refusal(leap.order(rig.id)):
                plank = hand.order("drop-plank", rig.id)
                bridges = not (hand.rig.plank or rig.bonuses("boarding")) and hand.is_legal(plank)
                lands = 1.0 if bridges else float(leap.chance(rig))
                missed = outlook.life(fighter) * fall(outlook, fighter, speed_under(hand.battle, fighter))
                gain = lands * boarding(outlook, fighter, rig) - (1 - lands) * missed
                yield Candidate(gain, plank if bridges and leap.chance(rig) < 1 else leap.order(rig.id))


def boarding(outlook: Outlook, fighter: Fighter, rig: Rig) -> float:
    """What he gains by landing on it, less what his own rig loses. It serves for either side."""
    if (fighter.id, rig.id) not in outlook.boardings:
        outlook.boardings[fighter.id, rig.id] = _boarding(outlook, fighter, rig)
    return outlook.boardings[fighter.id, rig.id]


def _boarding(outlook: Outlook, fighter: Fighter, rig: Rig) -> float:
    """The crew are shared among him, those of his side who are on it already, and those who are sure to follow."""
    crew = sorted(outlook.crew(rig), key=lambda each: (each.seat == DRIVER_SEAT, -each.wounds))
    comrades = [each for each in outlook.able if each.side == fighter.side and each is not fighter and not each.prone]
    mates = (each for each in comrades if (each.aboard, each.ready) == (fighter.aboard, fighter.ready))
    helpers = sum(each.aboard == rig.id for each in comrades)
    helpers += sum(each.seat != DRIVER_SEAT and Board(outlook.battle, each).chance(rig) == 1 for each in mates)
    gain, clears = _melee(outlook, fighter, crew[: math.ceil(len(crew) / (1 + helpers))])
    clears /= 1 + helpers
    needs = len(keepers(outlook.battle, rig, fighter.side)) / 2
    if outlook.rounds_left > needs and not (rig.locked and rig.owner != fighter.side):
        gain += clears * outlook.theft(rig) * (_A_HIJACK_TO_COME if crew else 1 / (1 + needs))
    return gain - desertion(outlook, fighter)


def desertion(outlook: Outlook, fighter: Fighter) -> float:
    """What his leaving would cost the rig that he is on."""
    rig = outlook.battle.rigs[fighter.aboard]
    if rig.side != fighter.side or not fighter.seat:
        return 0.0
    if rig.movement and outlook.way_out(rig):
        return outlook.getaway(rig)
    if is_last_thief(outlook.battle, fighter) and outlook.riding_on(rig, "capture"):
        return outlook.theft(rig)
    cost = outlook.stall(rig) if fighter.seat == DRIVER_SEAT and rig.movement else _A_DESERTED_SEAT
    if len(outlook.crew(rig)) == 1:
        thieves = (each for each in outlook.able if each.side != rig.side and (each.ready or outlook.rounds_left))
        nearest = min((rig.step_to(each.pos) for each in thieves), default=math.inf)
        cost += outlook.theft(rig) * min(1.0, max(0.0, 1.5 - nearest / _A_THIEFS_REACH))
    return cost


def fall(outlook: Outlook, fighter: Fighter, speed: float) -> float:
    """The share of his worth that he loses by coming off a rig that has gone so far."""
    hit, unseated = fall_hit(speed / 2), _LEFT_IN_THE_ROAD if outlook.drift and outlook.rounds_left else _UNSEATED
    hurt = struck(hit.strength, hit.ap, Build.of(Person(fighter)), hit.damage) if hit else PINNED
    return hurt + (1 - hurt) * unseated


def ramming(outlook: Outlook, wheel: Fighter, victim: Rig | Fighter) -> float:
    """What a ram gains for the driver's side, whichever that is."""
    battle, rig, gain = outlook.battle, outlook.battle.rigs[wheel.aboard], 0.0
    for each in impacts(battle, rig, victim):
        unit = rig if each.on_rammer else victim
        target = PartTarget(battle, unit, unit.hull) if isinstance(unit, Rig) else Person(unit)
        one, hits = struck(each.strength, each.ap, Build.of(target)), each.dice * (each.sides + 1) / 2
        share = 1 - (1 - one) ** (hits * 0.75) if target.fighter else min(1.0, one * hits)
        gain += share * outlook.of_target(target) * (-1 if each.on_rammer else 1)
    return gain * float(daring_chance(battle, wheel, victim))


def _melee(outlook: Outlook, fighter: Fighter, crew: list[Fighter]) -> tuple[float, float]:
    """What he gains by charging the first and fighting on against the rest, and the chance that he beats them all."""
    battle, gain, going_on, life = outlook.battle, 0.0, 1.0, outlook.life(fighter)
    shots = [max([0.0, *(gun.at(1, -1) for gun in outlook.batteries(foe))]) / sturdiness(fighter) for foe in crew]
    replies = [punch(battle, foe, fighter) for foe in crew]
    for number, foe in enumerate(crew):
        first, others = punch(battle, fighter, foe, charging=not number), sum(replies[number + 1 :])
        if number:  # between fights, those who are left have their turn
            felled = 1 - math.exp(-sum(map(max, shots[number:], replies[number:])))
            gain, going_on = gain - going_on * felled * life, going_on * (1 - felled)
        dealt, taken = first if number else punch(battle, fighter, foe), min(1.0, replies[number] + others)
        lasts = (1 - first) * (1 - taken) * _FIGHTING_ON * bool(outlook.rounds_left)
        later = lasts * dealt / max(0.01, dealt + taken)
        gain += going_on * ((first + later) * outlook.of_fighter(foe) - ((1 - first) * taken + lasts - later) * life)
        going_on *= (first + later) * bool(outlook.rounds_left)
    return gain, going_on
