"""Charging when it pays better than shooting."""

from collections.abc import Iterator

from game.bots.aims import bounty
from game.bots.rookie.boldness import prudence, urgency, value
from game.bots.rookie.fighting import edge_in_a_fight, lead
from game.bots.rookie.firepower import firepower
from game.bots.rookie.missions.tasks import ground_to_hold, is_leaving, keeps_back
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.pace import pace
from game.rules.classic.shooting.sight import cover
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.medipack import patient_of
from game.table.bases import gap

_A_ROUND_WON = 0.8  # how often it puts the loser out
_OWN_SKIN = 1.6  # he also ends up among the enemy, and often in the open
_LEAST_GAIN = 0.1
_SHOT_GIVEN_UP = 0.8
_RASHNESS = 0.06  # for each point of urgency
_ATLAS_ERROR = 3.0  # it measures between fixed spots, and from centre to centre
_FINISHING_OFF = 0.6


def best_charge(battle: ClassicBattle, question: Question) -> Order | None:
    if battle.charges_closed:
        return None
    gang = (battle.fighters[unit] for unit in question.units() if unit in battle.fighters)
    guesses = (
        (_gain(battle, fighter, target, edge_in_a_fight(battle, fighter, target)), fighter, charge, target)
        for fighter in gang
        for charge, target in likely_in_reach(battle, question, fighter)
    )
    for guess, fighter, charge, target in sorted(guesses, key=lambda each: -each[0]):
        if guess > 0 and _may_be_spared(battle, fighter, target) and charge.reaches(target):
            # The preview knows what the guess did not: walls, height and a blind corner.
            shown = charge.preview(order := charge.order(target.id))
            jumps = (route := charge.route(target)) and route.jumps
            if not shown.refusal and not jumps and _gain(battle, fighter, target, lead(shown.odds)) > 0:
                return order
    return None


def _may_be_spared(battle: ClassicBattle, fighter: Fighter, target: Fighter) -> bool:
    if is_leaving(battle, fighter) or keeps_back(battle, fighter):
        return False
    return (ground := ground_to_hold(battle, fighter)) is None or ground.holds(target.pos)


def likely_in_reach(battle: ClassicBattle, question: Question, fighter: Fighter) -> Iterator[tuple[Charge, Fighter]]:
    """Finding the way into contact is slow, so first guess whom he could charge."""
    if (charge := question.open_option(Charge, fighter.id)) and not patient_of(battle, fighter):
        for target in (battle.fighters[each] for each in charge.candidates()):
            on_foot = spot_map(battle.table).distance(fighter.pos, target.pos) - _ATLAS_ERROR
            if max(on_foot, gap(fighter.pos, target.pos)) <= pace(fighter, "charge").allowance:
                yield charge, target


def _gain(battle: ClassicBattle, fighter: Fighter, target: Fighter, edge: float) -> float:
    prize = value(target) * bounty(battle, fighter.side, target)
    if target.casualty:
        worth = 0.0 if target.foes else prize * _FINISHING_OFF
    else:
        own_stake = value(fighter) * _OWN_SKIN * prudence(battle, fighter.side)
        worth = _A_ROUND_WON * ((1 + edge) * prize - (1 - edge) * own_stake) / 2
        worth += (urgency(battle) - 1) * _RASHNESS
    return worth - max(_LEAST_GAIN, _best_shot(battle, fighter) * _SHOT_GIVEN_UP)


def _best_shot(battle: ClassicBattle, fighter: Fighter) -> float:
    guns = firepower(fighter)
    targets = (enemy for enemy in battle.enemies(fighter) if not enemy.hidden and not enemy.foes)
    worths = (guns.worth(gap(fighter.pos, e.pos), cover(battle, fighter, e)) * value(e) for e in targets)
    return max(worths, default=0.0)
