"""Hand-to-hand: who would win, and the choices within a fight."""

from msgspec.structs import replace

from game.core.orders import Odds, Order
from game.core.questions import Question
from game.core.space import Pos, ahead
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.combat.follow_up import FOLLOW_UP, FollowUp
from game.rules.classic.movement.falling import landing_from
from game.rules.classic.shooting.sight import cover
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, gap

_EXPOSURE = {"open": 1.0, "partial": 0.7, "full": 0.4, "unseen": 0.0}
_WORTH_ENGAGING = 0.4  # the foe's friends can charge in before it is fought
_ON_AN_EDGE = 0.5
_WAYS_TO_DUCK = 8


def lead(odds: tuple[Odds, ...]) -> float:
    """The chance to win a round less the chance to lose it. A pile-on too big to have odds is a sure thing."""
    chances = {each.key: float(each.chance) for each in odds}
    return chances.get("win", 1.0) - chances.get("lose", 0.0)


def edge_in_a_fight(battle: ClassicBattle, attacker: Fighter, target: Fighter, *, charging: bool = True) -> float:
    """The attacker's `lead`, were he in contact on level ground."""
    arrived = replace(attacker, pos=target.pos, charged="direct" if charging else "")
    friends = sum(not foe.casualty for foe in battle.foes(target))
    return lead(round_odds(stance(battle, arrived, target, friends), stance(battle, target, arrived)))


def likeliest_to_win(battle: ClassicBattle, question: Question) -> Order:
    """Of ways to parry, or of fighters to go next: those who follow the best get the bonuses that the weak need."""
    return max(question.options, key=lambda option: lead(option.preview(option.order()).odds)).order()


def follow_up(battle: ClassicBattle, question: Question) -> Order | None:
    """Into a foe whom he should beat, where nobody can shoot him; or else toward cover."""
    option, fighter = question.option(FollowUp.action, question.subject), battle.fighters[question.subject]
    if not isinstance(option, FollowUp):
        return None
    near = [e for e in battle.enemies(fighter) if not e.casualty and gap(fighter.pos, e.pos) <= FOLLOW_UP]
    edges = [(edge_in_a_fight(battle, fighter, enemy, charging=False), enemy.pos) for enemy in near]
    for edge, pos in sorted(edges, reverse=True):
        order = option.plan(pos)
        if edge > _WORTH_ENGAGING and not option.refusal(order) and gap(order.path[0], pos) < BASE_WIDTH:
            return order
    steps = (option.plan(ahead(fighter.pos, 360 * n / _WAYS_TO_DUCK, FOLLOW_UP)) for n in range(_WAYS_TO_DUCK))
    legal = [o for o in steps if not option.refusal(o) and all(gap(o.path[0], e.pos) > BASE_WIDTH for e in near)]
    best = min(legal, key=lambda order: _exposure(battle, fighter, order.path[0]), default=None)
    return best if best and _exposure(battle, fighter, best.path[0]) < _exposure(battle, fighter, fighter.pos) else None


def _exposure(battle: ClassicBattle, fighter: Fighter, pos: Pos) -> float:
    seen = sum(_EXPOSURE[cover(battle, enemy, fighter, at=pos)] for enemy in battle.enemies(fighter) if enemy.steady)
    return seen + (_ON_AN_EDGE if landing_from(battle, pos) else 0.0)
