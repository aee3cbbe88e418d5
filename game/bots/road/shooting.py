"""Shots, grenades, harpoons and smoke."""

from collections.abc import Iterator
from itertools import islice

from game.bots.road.arms import A_GANGER, PINNED, Build, effect, harm, hit_chance, shot_chance, unseats
from game.bots.road.fighting import fall
from game.bots.road.outlook import Hand, Mark
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import ahead, bearing, flat_distance
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.shooting.aiming import long_range
from game.rules.roadwar.shooting.areas import TEMPLATE, under
from game.rules.roadwar.shooting.fire_options import Fire, FireAtSpot, TakeAim, gun_barred
from game.rules.roadwar.shooting.firing import STRAY_CHECK, area_of, at_risk
from game.rules.roadwar.shooting.sight import SMOKE_RADIUS, smoke_between
from game.rules.roadwar.targets import Person
from game.rules.roadwar.vehicles.crews.crew import speed_under
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.gunnery import mounted
from game.rules.roadwar.vehicles.movement.driving import speed_steps
from game.rules.roadwar.wyrd import SCOURING, Assail
from game.table.bases import gap

_MOST_LINED_UP, _MOST_WEIGHED = 6, 4  # shots: sight and exact odds are dear
_A_LINE = 0.15  # of what it is worth to stop the rig that a harpoon bites
_UNHURT = 0.6  # the chance that whoever is hit is still there to fall
_A_POWERS_REACH = 12.0
_SCREENED = 0.5  # of a shooter's harm, by smoke
NO_SHOT = Candidate(0.0, lambda: None)


def best_shot(hand: Hand) -> Candidate:
    """As he stands, without aiming first."""
    guesses = sorted(_guesses(hand), key=lambda guess: -guess[0])[:_MOST_LINED_UP]
    legal = (guess for guess in guesses if not guess[1].refusal(guess[1].order(guess[2].target.id)))
    exact = hand.outlook.style.foresees
    shots = (
        Candidate(_gain(hand, fire, mark) if exact or fire.mode.covers_area else gain, fire.order(mark.target.id))
        for gain, fire, mark in islice(legal, _MOST_WEIGHED if exact else 1)
    )
    return max((NO_SHOT, *shots, *_powers(hand)), key=lambda shot: round(shot.gain, 6))


def aimed(hand: Hand, shot: Candidate) -> Candidate:
    """If there is time, and a roll to hit."""
    fire = hand.question.option(shot.order.action, shot.order.unit) if isinstance(shot.order, Order) else None
    if not isinstance(fire, Fire) or fire.cost != "basic" or fire.mode.template or not hand.open(TakeAim):
        return shot
    skill = hand.fighter.profile.bs
    return Candidate(shot.gain * hit_chance(skill, 0) / hit_chance(skill, 1), hand.order(TakeAim.action))


def smoke(hand: Hand) -> Iterator[Candidate]:
    """Between himself and whoever would do him most harm."""
    outlook, fighter = hand.outlook, hand.fighter
    lobs = [lob for lob in hand.offered(FireAtSpot) if "smoke" in lob.mode.traits]
    for party in outlook.parties if lobs and outlook.caution else ():
        apart = flat_distance(party.pos, fighter.pos)
        if apart > 2 * SMOKE_RADIUS and not smoke_between(hand.battle, party.pos, fighter.pos):
            guns = (gun for each in party.people if each.ready for gun in outlook.batteries(each)[:1])
            saved = _SCREENED * sum(gun.at(apart, outlook.penalty(Person(fighter))) for gun in guns)
            x, y, _ = ahead(fighter.pos, bearing(fighter.pos, party.pos), SMOKE_RADIUS)
            yield Candidate(saved * outlook.of_fighter(fighter), lobs[0].plan((x, y, 0.0)))


def _guesses(hand: Hand) -> Iterator[tuple[float, Fire, Mark]]:
    """From tables, as if nothing stood in the way."""
    battle, fighter = hand.battle, hand.fighter
    if "shoot" in fighter.done:
        return
    own = (speed_steps(speed_under(battle, fighter)) if fighter.aboard else 0) - ("aim" in fighter.done)
    for fire in hand.offered(Fire):
        late = fire.cost == "double" and fighter.actions < 2
        if late or fire.action.endswith(":short") or gun_barred(battle, fighter, fire.gun):
            continue
        mode, reach, paired = fire.mode, long_range(fighter, fire.mode), fire.action == "fire:pair"
        ranges = ((flat_distance(fighter.pos, m.pos) - m.radius, m) for m in hand.outlook.marks(fighter.pos, reach))
        shots = len(fire.loaded()) * (1 + paired)
        for apart, mark in (each for each in ranges if each[0] <= reach) if shots else ():
            each = effect(mode, fighter.strength, mark.build) * mark.worth + _on_a_hit(hand, fire, mark.target)
            yield shots * each * shot_chance(fighter, mode, apart, mark.penalty + own + paired), fire, mark


def _gain(hand: Hand, fire: Fire, mark: Mark) -> float:
    order = fire.order(mark.target.id)
    odds = fire.odds(order)
    hits = next(float(each.chance) for each in odds if each.key == "hit")
    gain = mark.worth * harm(mark.build, odds, fire.mode.damage) + hits * _on_a_hit(hand, fire, mark.target)
    if fire.mode.covers_area:
        caught = (each for each, _ in under(hand.battle, area_of(fire.shots(order)[0])) if each.id != order.target)
        for each in caught:
            loss = hand.outlook.of_target(each) * effect(fire.mode, hand.fighter.strength, Build.of(each))
            loss += _on_a_hit(hand, fire, each)
            gain += -loss if each.side == hand.fighter.side else hits * loss
    elif hand.outlook.style.foresees:
        friends = (each for each in at_risk(hand.battle, fire.shots(order)[0]) if each.side == hand.fighter.side)
        stray = (1 - hits) * (1 - float(STRAY_CHECK.chance)) * effect(fire.mode, hand.fighter.strength, A_GANGER)
        gain -= stray * sum(map(hand.outlook.of_fighter, friends))
    return gain


def _on_a_hit(hand: Hand, fire: Fire, target: Target) -> float:
    """Besides its wounds: a seat lost, or a harpoon's line."""
    outlook, victim, rigs = hand.outlook, target.fighter, hand.battle.rigs
    if victim and victim.aboard and (chance := unseats(fire.mode)):
        return chance * outlook.of_fighter(victim) * fall(outlook, victim, rigs[victim.aboard].moved) * _UNHURT
    found = mounted(hand.battle, fire.gun.key) if fire.gun.mount and isinstance(target, PartTarget) else None
    hooked = (line.target for each in outlook.rigs for line in each.lines)
    if not found or not found[1].mount.line or target.unit in hooked:
        return 0.0
    rig = rigs[target.unit]
    return _A_LINE * outlook.stall(rig) * bool(outlook.way_out(rig) or (outlook.drift and rig.pos[0] < hand.rig.pos[0]))


def _powers(hand: Hand) -> Iterator[Candidate]:
    outlook, wyrd = hand.outlook, hand.fighter
    if not wyrd.powers:
        return
    near = [mark for mark in outlook.marks(wyrd.pos, _A_POWERS_REACH) if mark.target.fighter]
    if wyrd.actions > 1 and hand.is_legal(flame := hand.order("power:scouring")):
        burns = (m.worth * effect(SCOURING.modes[0], 0, m.build) for m in near if gap(m.pos, wyrd.pos) < TEMPLATE[0])
        yield Candidate(float(hand.question.preview(flame).chance("pass")) * max(burns, default=0.0), flame)
    for assail in (each for each in hand.offered(Assail) if not each.barred):
        for mark in (each for each in near if each.target.id in assail.targets):
            order, victim = assail.order(mark.target.id), hand.battle.fighters[mark.target.id]
            lands = float(assail.preview(order).chance("pass")) * hit_chance(wyrd.profile.bs, mark.penalty)
            hurt = fall(outlook, victim, hand.battle.rigs[victim.aboard].moved) if victim.aboard else PINNED
            yield Candidate(lands * hurt * mark.worth, order)
