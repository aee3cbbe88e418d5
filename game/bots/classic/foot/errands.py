"""Orders that are not weighed against an exchange of fire: moving on, fetching, leaving, leaping and rescuing."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

import numpy as np
from msgspec.structs import replace

from game.bots import aims
from game.bots.classic.foot.moving import best_order
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.sneaking import exposure
from game.bots.classic.foot.tasks import is_leaving, rim, to_fetch, to_the_edge
from game.bots.navigation.lanes import gaps, lanes_in
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.questions import Place
from game.core.space import Pos, flat_distance
from game.rules.classic.movement.moving import Jump
from game.rules.classic.movement.pace import pace
from game.rules.classic.movement.rescue.carrying import Carry, is_safe
from game.rules.classic.movement.rescue.setting_out import Rescue, carrying_distance, rescuer_barred
from game.rules.classic.shooting.sight import is_seen
from game.rules.classic.skills.leaping import Leap
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.classic.arrival.moving_on import MoveOn
from game.scenarios.classic.errands import Leave
from game.scenarios.classic.prizes.orders import Fetch
from game.scenarios.plot.areas import by_edge, edge_length
from game.scenarios.plot.prizes import Prizes
from game.table.bases import gap
from game.table.edges import edges

_TRIES = 4
_A_CROWDED_GATE = 0.75  # inches further that he would go, for each friend near it
_TOO_URGENT_TO_STAY_UP = 3.0
_WORTH_A_LEAP = 14.0  # inches still to go
_LEAPS = (6.0, 4.0, 2.0)
_NEAR_ENOUGH_TO_RESCUE = 5.0
_A_RESCUE = 0.12


def for_objectives(outlook: Outlook) -> Iterator[Candidate]:
    """Leaving the table, and taking a prize. The sent go first, and a heavy only if he is one of them."""
    battle, prizes = outlook.battle, Prizes.find(outlook.battle)
    if not aims.aims_of(battle, outlook.side):
        return
    lying = to_fetch(battle, outlook.side)
    for fighter in outlook.gang:
        leaves, sent = is_leaving(battle, fighter), fighter.id in outlook.tasks.runners
        if leaves:
            yield Candidate(2 + 1 / (1 + to_the_edge(battle, fighter)), Order(Leave.action, fighter.id))
        # More than two would be too much to lose to one shot.
        has_a_hand = prizes and len(prizes.held_by(fighter)) < 2 and (sent or fighter.role != "heavy")
        if has_a_hand and any(gap(fighter.pos, pos) <= pace(fighter, "run").allowance + 2 for pos in lying):
            yield Candidate(1.0 + sent, Order(Fetch.action, fighter.id))


def moving_on(outlook: Outlook) -> Iterator[Candidate]:
    """Reserves come on as soon as they may, from the part of their edge that is best for their task."""
    for fighter in outlook.battle.ready(outlook.side):
        if isinstance(option := outlook.question.option(MoveOn.action, fighter.id), MoveOn) and not option.barred:
            yield Candidate(1.0, partial(_entrance, outlook, option, fighter))


def _entrance(outlook: Outlook, option: MoveOn, fighter: Fighter) -> Order | None:
    battle, known = outlook.battle, outlook.spot_map
    (gates,) = rim(known, battle, option.edge).nonzero()
    points, table = known.points[gates], battle.table
    middle = by_edge(table, option.edge, edge_length(table, option.edge) / 2, 1)
    goal = outlook.tasks.goal(arrived := replace(fighter, pos=middle, on_table=True))
    costs = known.distances(goal.places or [middle])[gates]
    costs += sum(gaps(each.pos, points) < pace(fighter, "run").allowance for each in outlook.gang) * _A_CROWDED_GATE
    if outlook.sneaks:
        costs += exposure(battle, arrived, points, goal, shy=outlook.wary)
    entries = (option.entry_for(known.spots[gate]) for gate in gates[np.argsort(costs.round(3), kind="stable")])
    if (entry := next(filter(None, entries), None) or option.entry_for(middle)) is None:
        return None
    onward = best_order(outlook, option.move_from(entry))
    return option.order(path=(entry, *(onward.path if onward else ())), facing=onward.facing if onward else None)


def jumping_down(outlook: Outlook) -> Iterator[Candidate]:
    """A fall is a risk worth taking only from a roof with no ladder and no target, and in the end."""
    battle, known = outlook.battle, outlook.spot_map
    for fighter in (each for each in outlook.gang if each.pos[2] and not each.move):
        if outlook.stakes.urgency < _TOO_URGENT_TO_STAY_UP:
            return
        places, jump = outlook.tasks.goal(fighter).places, outlook.question.open_option(Jump, fighter.id)
        if jump and known.cut_off(fighter.pos, places) and outlook.ground(fighter).deeds.max() < 0:
            jumps = edges(battle.table).jumps_near(fighter.pos, jump.paces()[-1].allowance)
            ways_out = sorted((flat_distance(fighter.pos, a), b) for a, b in jumps if not known.cut_off(b, places))
            yield from (Candidate(1.0, partial(jump.plan, [landing])) for _, landing in ways_out[:_TRIES])


def leaps(outlook: Outlook) -> Iterator[Candidate]:
    """The Leap skill: a few more inches for a fighter who has run."""
    for fighter in outlook.gang:
        if fighter.move == "run" and fighter.skills and outlook.question.open_option(Leap, fighter.id):
            known = outlook.spot_map
            to_go = known.distances(outlook.tasks.goal(fighter).places)[known.nearest(fighter.pos)]
            yield Candidate(float(to_go > _WORTH_A_LEAP), Order(Leap.action, fighter.id))


def landings(outlook: Outlook) -> Iterator[Candidate]:
    """As far along his way as the roll allows."""
    fighter, known = outlook.battle.fighters[outlook.question.subject], outlook.spot_map
    landing = next(option for option in outlook.question.options if isinstance(option, Place))
    place = min(outlook.tasks.goal(fighter).places, key=partial(math.dist, fighter.pos), default=fighter.pos)
    return (Candidate(far, partial(landing.plan, known.on_the_way(fighter.pos, place, far))) for far in _LEAPS)


def rescues(outlook: Outlook) -> Iterator[Candidate]:
    """Dragging a fallen comrade into cover, when the rescuer has no better shot. It is weighed once a turn."""
    battle = outlook.battle
    fallen = (f for f in outlook.gang if f.status == "down" and not f.rescued and not battle.charges_closed)
    for comrade in (each for each in fallen if is_seen(battle, each)):
        for fighter in (each for each in outlook.gang if gap(each.pos, comrade.pos) <= _NEAR_ENOUGH_TO_RESCUE):
            rescue = None if rescuer_barred(battle, fighter) else outlook.question.option(Rescue.action, fighter.id)
            if isinstance(rescue, Rescue):
                ground = outlook.ground(fighter)
                risked = ground.choices.harm.max(initial=0.0) + ground.exposure[:, 0].sum() * outlook.wary
                yield Candidate(_A_RESCUE - risked, partial(_rescue, battle, rescue, comrade))


def _rescue(battle: ClassicBattle, rescue: Rescue, comrade: Fighter) -> Order | None:
    strength = battle.fighters[rescue.unit].profile.s
    if is_safe(battle, comrade, comrade.pos) or not any(_havens(battle, comrade, strength)):
        return None
    dash = None if rescue.refusal(rescue.order(comrade.id)) else rescue.dash(comrade)
    return rescue.order(comrade.id) if dash and any(_havens(battle, comrade, carrying_distance([dash]))) else None


def _havens(battle: ClassicBattle, comrade: Fighter, within: float) -> Iterator[Pos]:
    """Safe spots on his own floor, nearest first."""
    known = lanes_in(battle).spot_map
    away = np.linalg.norm(known.points - comrade.pos, axis=1).round(3)
    (near,) = ((away <= within) & (abs(known.points[:, 2] - comrade.pos[2]) < 1)).nonzero()
    spots = (known.spots[index] for index in near[np.argsort(away[near], kind="stable")])
    return (spot for spot in spots if is_safe(battle, comrade, spot))


def carrying(outlook: Outlook) -> Iterator[Candidate]:
    carry, comrade = outlook.question.options[0], outlook.battle.fighters[outlook.question.subject]
    assert isinstance(carry, Carry)
    for haven in islice(_havens(outlook.battle, comrade, carry.distance), _TRIES):
        if not carry.refusal(order := carry.plan([haven])):
            yield Candidate(_A_RESCUE * (1 + carry.saves(order.path[-1])), order)
