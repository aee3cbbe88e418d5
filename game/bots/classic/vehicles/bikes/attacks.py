"""Attacks from bikes and on them: Hit and Run, Dive Bomb, charges from the seat, and the Dropper."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.bots.classic.foot.fighting import edge_in_a_fight, lead
from game.bots.classic.foot.ground import A_SHOT_SPENT
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.shooting import A_FRIEND_HIT
from game.bots.classic.foot.threats import A_ROUND_DECIDES, melee_gain
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import flat_distance
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.bikes.fighting.attacks_on_foot import Waylay
from game.rules.classic.vehicles.bikes.fighting.clashes import HIT_AND_RUN, excess, stances
from game.rules.classic.vehicles.bikes.fighting.dropper import Drop
from game.rules.classic.vehicles.bikes.fighting.melee import ChargeFromTheSeat, attacker_barred
from game.rules.classic.vehicles.bikes.fighting.passing import RIDE_ON, DiveBomb, HitAndRun
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.seats import crew

# In fighters.
A_SHOT_GIVEN_UP = 0.08
_ONE_EXCHANGE = 0.75  # of a full round's result: nobody who falls is finished off
_OUT_FOR_GOOD = 1.25  # times one who is shot down: he does not get up again
_A_FALL = 0.12  # for each point of its Strength
_A_GRENADE_TOUCHES = 0.35


def in_a_pass(outlook: Outlook, attacker: Fighter, target: Fighter) -> float:
    """The gain of a Hit and Run."""
    edge = lead(round_odds(*stances(outlook.battle, attacker, target, HIT_AND_RUN, from_bike=True)))
    return melee_gain(edge, outlook.stakes.of(target), outlook.stakes.of(attacker)) * _ONE_EXCHANGE


def in_a_charge(outlook: Outlook, attackers: Sequence[Fighter], target: Fighter) -> float:
    """The gain of one from the seat. With foresight it counts them all, each with the dice of those before him."""
    battle, prize = outlook.battle, outlook.stakes.of(target)
    best_first = sorted(attackers, key=lambda each: -edge_in_a_fight(battle, each, target))
    if not outlook.wary:
        return melee_gain(edge_in_a_fight(battle, best_first[0], target), prize, outlook.stakes.of(best_first[0]))
    gain, fights_on = 0.0, 1.0
    for earlier, attacker in enumerate(best_first, len(target.foes)):
        edge = edge_in_a_fight(battle, attacker, target, earlier)
        gain += fights_on * melee_gain(edge, prize * _OUT_FOR_GOOD, outlook.stakes.of(attacker))
        fights_on *= 1 - A_ROUND_DECIDES * (1 + edge) / 2
    return gain


def passing(outlook: Outlook) -> Iterator[Candidate]:
    """Only a passenger leaps."""
    yield Candidate(A_SHOT_GIVEN_UP, Order(RIDE_ON))
    for option in (each for each in outlook.question.options if not each.barred):
        if isinstance(option, HitAndRun):
            yield Candidate(in_a_pass(outlook, option.attacker, option.target), option.order())
        elif isinstance(option, DiveBomb) and option.attacker.seat != RIDER:
            stakes, speed = map(outlook.stakes.of, (option.target, option.attacker)), option.bike.speed
            gain = melee_gain(lead(option.preview(option.order()).odds), *stakes)
            yield Candidate(gain - A_SHOT_GIVEN_UP - _A_FALL * excess(speed), option.order())


def from_the_seat(outlook: Outlook) -> Iterator[Candidate]:
    battle = outlook.battle
    for fighter in (each for each in battle.present(outlook.side) if each.aboard in battle.bikes and not each.foes):
        bike = battle.bikes[fighter.aboard]
        near = any(flat_distance(bike.pos, each.pos) < bike.hull.length + 1 for each in battle.enemies(fighter))
        if near and (charge := outlook.question.open_option(ChargeFromTheSeat, fighter.id)):
            able = [each for each in crew(battle, bike) if not (each.foes or attacker_barred(bike, each))]
            for target in (battle.fighters[unit] for unit in charge.targets):
                own = in_a_charge(outlook, [fighter], target)
                # The best goes first, and the rest follow him.
                together = in_a_charge(outlook, able, target) if outlook.wary and not target.foes else own
                yield Candidate(together + own / 100 - A_SHOT_GIVEN_UP, charge.order(target.id))


def waylay(outlook: Outlook) -> Iterator[Candidate]:
    """Charges on foot at someone on a speeding bike."""
    battle = outlook.battle
    if battle.charges_closed or not any(bike.speeding and bike.side != outlook.side for bike in battle.bikes.values()):
        return
    for fighter in outlook.gang:
        for option in outlook.question.open_options(Waylay, fighter.id):
            for target in (battle.fighters[unit] for unit in option.targets if option.reaches(battle.fighters[unit])):
                shown, own = option.preview(option.order(target.id)), outlook.stakes.of(fighter)
                gain = (float(shown.chance("win")) * outlook.stakes.of(target) - float(shown.chance("lose")) * own) / 2
                yield Candidate(gain - float(shown.chance("fail")) * own - A_SHOT_GIVEN_UP, option.order(target.id))


def drop(outlook: Outlook) -> Iterator[Candidate]:
    """It takes the place of the rider's shot."""
    for option in (each for each in outlook.question.options if isinstance(each, Drop)):
        gains = np.zeros(len(option.spots))
        for row, spot in enumerate(option.spots):
            for fighter, chance in option.touches_in_the_open(spot):
                gains[row] += chance * (A_FRIEND_HIT if fighter.side == outlook.side else outlook.stakes.of(fighter))
        gain = gains.max() * _A_GRENADE_TOUCHES - A_SHOT_GIVEN_UP / 2 - A_SHOT_SPENT
        yield Candidate(gain, option.order(path=(option.spots[int(gains.round(4).argmax())],)))
