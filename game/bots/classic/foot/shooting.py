"""Choosing shots by their odds: in the shooting phase, on overwatch, and when sharing out hits."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from game.bots.classic.foot.exchange import Choices, best_plan
from game.bots.classic.foot.ground import A_SHOT_SPENT
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.stakes import value
from game.bots.classic.foot.threats import exposure_of, figure_of
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.questions import Aim
from game.core.space import Pos, ahead, bearing
from game.rules.classic.combat.engagement import participants
from game.rules.classic.gear.smoke import LaySmoke
from game.rules.classic.overwatch.crossfire import FireOnTheMove, first_to_fire
from game.rules.classic.overwatch.watching import HOLD
from game.rules.classic.shooting.caught_vehicles import vehicles_caught
from game.rules.classic.shooting.clouds import clouds_between
from game.rules.classic.shooting.odds import on_target, shot_worth
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.shot_preview import under_template
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.targeting import impact_of, shooter_barred
from game.rules.classic.state import Cloud, Fighter
from game.rules.classic.vehicles.bikes.seats import bike_of, crew
from game.rules.classic.wounds.medipack import patient_of
from game.table.bases import gap

A_FRIEND_HIT = -2.5
_PARTLY_COVERED = 0.5
_ALREADY_PINNED = 0.85
_NEEDS_RECHARGING = 0.75
_JAM_RISK = 0.03  # for each sustained fire die
_TARGETS_WEIGHED = 4  # the nearest, for each weapon: he is seldom allowed another
_WORTH_SPRINGING = 0.04  # an overwatch shot, while others may yet walk into a better one
_SCREEN_AT = 3.5  # inches in front of the thrower
_A_SCREEN_HOLDS = 0.4  # it may miss or drift, or be walked round


def shots(outlook: Outlook) -> Iterator[Candidate]:
    """Those of the next fighter who has any. The hidden wait to see what the others' shots do."""
    battle = outlook.battle
    able = [f for f in battle.present(outlook.side) if not shooter_barred(f) and not patient_of(battle, f)]
    for fighter in () if outlook.lies_low else sorted(able, key=lambda each: each.hidden):
        if outlook.wary and fighter.hidden:
            yield from _planned(outlook, [each for each in able if each.hidden])
            return
        found = list(_planned(outlook, [fighter]) if outlook.wary else _shots(outlook, fighter.id))
        found += _smoke(outlook, fighter)
        if any(each.gain > 0 for each in found):
            yield from found
            return


def _planned(outlook: Outlook, shooters: list[Fighter]) -> Iterator[Candidate]:
    """Each shot counts the harm that a pinned enemy will not do, and what it gives away."""
    offered = {fighter.id: list(_shots(outlook, fighter.id)) for fighter in shooters}
    if any(offered.values()):
        gang = {f.id: _choices(outlook, f, offered.get(f.id, [])) for f in outlook.battle.present(outlook.side)}
        plan = best_plan(gang)
        for unit, found in offered.items():
            if pick := plan.picks[unit]:
                scores = plan.rest(unit).scores(gang[unit])
                yield Candidate(scores[pick] - scores[0], found[pick - 1].order)


def _choices(outlook: Outlook, fighter: Fighter, found: list[Candidate]) -> Choices:
    """The first is to hold his fire."""
    seen, hidden = exposure_of(outlook.threats, figure_of(outlook.battle, fighter, outlook.stakes.of(fighter)))
    exposure = np.hstack([hidden if fighter.hidden else seen, *[seen] * len(found)])
    choices = Choices(np.array([0.0, *(each.gain for each in found)]), exposure, 0 * exposure, 0 * exposure)
    rows = {enemy.id: row for row, enemy in enumerate(outlook.threats.enemies)}
    for column, (gain, order, *_) in enumerate(found, 1):
        assert isinstance(order, Order)
        if order.target in rows and isinstance(fire := outlook.question.option(order.action, order.unit), Fire):
            choices.merits[column], choices.harm[rows[order.target], column] = 0.0, gain
            choices.pins[rows[order.target], column] = on_target(outlook.battle, fire.shot(order))
    return choices


def _shots(outlook: Outlook, unit: str) -> Iterator[Candidate]:
    """Those that are worth the ammunition."""
    battle = outlook.battle
    for option in outlook.question.options_for(unit):
        gains = []
        if isinstance(option, FireOnTheMove):
            worth, order = option.best
            shot = option.by_spot[order.path[0]].shot
            gains = [(_worth(outlook, shot) if shot.target.fighter else worth, order)]
        elif isinstance(option, Fire) and option.has_a_shot:
            spared = battle.vehicles and outlook.support.spares(option)
            men = [each for each in option.targets if each in battle.fighters and not spared]
            men = [each for n, each in enumerate(men) if n < _TARGETS_WEIGHED or battle.fighters[each].aboard]
            gains = [(_worth(outlook, option.shot(order)), order) for order in map(option.order, men)]
            hulls = (option.order(each) for each in option.targets if each in battle.vehicles)
            gains += [(outlook.support.shot_gain(option, order), order) for order in hulls]
        yield from (Candidate(gain - A_SHOT_SPENT, order) for gain, order in gains if gain > A_SHOT_SPENT)


def _worth(outlook: Outlook, shot: Shot) -> float:
    """The rules' odds against the target stand in for those against anyone else who may be hit."""

    def stake_in(victim: Fighter) -> float:
        if victim.side == outlook.side:
            return A_FRIEND_HIT
        return outlook.stakes.of(victim) * (_ALREADY_PINNED if victim.status == "pinned" else 1.0)

    battle, target = shot.target.battle, shot.target.fighter
    assert target
    if caught := under_template(battle, shot)[0]:
        others = (each for each in caught if each.fighter is not target)
        stake = stake_in(target) + sum(stake_in(f) * (1.0 if wholly else _PARTLY_COVERED) for f, wholly in others)
        vehicles = vehicles_caught(battle, shot, shot.at, caught)
        stake -= sum(each.is_friend_of(outlook.side) and each.can_be_harmed(impact_of(shot)) for each in vehicles)
    else:
        bike = None if target.foes else bike_of(battle, target)
        stake = sum(map(stake_in, crew(battle, bike) if bike else participants(battle, target)))
    worth = shot_worth(battle, shot) * stake * (1 - shot.attack.bursts * _JAM_RISK)
    return worth * _NEEDS_RECHARGING if "recharge" in shot.attack.mode.traits else worth


def _smoke(outlook: Outlook, fighter: Fighter) -> Iterator[Candidate]:
    """A screen between an enemy and friends who have no answer to him."""
    for smoke in outlook.question.open_options(LaySmoke, fighter.id):
        threats, battle = outlook.threats, outlook.battle
        gang = [figure_of(battle, each, outlook.stakes.of(each)) for each in outlook.gang if not each.hidden]
        lines = [
            (e.pos, own, harm)
            for own in gang
            for e, (harm,) in zip(threats.enemies, exposure_of(threats, own)[0], strict=True)
        ]
        lines = [(pos, own, harm) for pos, own, harm in lines if not clouds_between(battle.clouds, pos, own.pos)]
        for enemy in threats.enemies:
            spot = ahead(fighter.pos, bearing(fighter.pos, enemy.pos), _SCREEN_AT)
            cloud, spared = (Cloud("smoke", spot, smoke.radius, outlook.side),), dict[Pos, float]()
            for pos, own, harm in (each for each in lines if clouds_between(cloud, each[0], each[1].pos)):
                spared[pos] = max(spared.get(pos, 0.0), harm - own.still.worth(gap(pos, own.pos), "full"))
            yield Candidate(sum(spared.values()) * _A_SCREEN_HOLDS - A_SHOT_SPENT, partial(smoke.plan, spot))


def overwatch_shots(outlook: Outlook) -> Iterator[Candidate]:
    battle, question = outlook.battle, outlook.question
    to_move = (f for f in battle.present(battle.active) if f.status == "standing" and not (f.move or f.gave_up_turn))
    least = _WORTH_SPRINGING if battle.phase != "overwatch" and any(to_move) else 0.0
    found = [each for unit in question.units() for each in _shots(outlook, unit) if each.gain > least]
    options = ((gain, question.option(o.action, o.unit)) for gain, o, *_ in found if isinstance(o, Order))
    first = first_to_fire((gain, option) for gain, option in options if isinstance(option, FireOnTheMove))
    yield from [Candidate(1.0, first.best[1])] if first else found or [Candidate(1.0, Order(HOLD))]


def spread_hits(outlook: Outlook) -> Iterator[Candidate]:
    """Each hit pins, and a second on the same fighter is often wasted."""
    question = outlook.question
    already_hit = {mark.unit for mark in question.scene.marks} if question.scene else set()
    for spread in (option for option in question.options if isinstance(option, Aim)):
        for target in (outlook.battle.fighters[unit] for unit in spread.targets):
            gain = value(target) * (not target.foes) / (1 + (target.id in already_hit))
            yield Candidate(gain, spread.order(target.id))
