"""Hand-to-hand: who would win, and the choices within a fight."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.position import Position
from game.bots.search import Candidate
from game.core.orders import Odds
from game.core.space import Pos, ahead
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.combat.follow_up import FOLLOW_UP, FollowUp
from game.rules.classic.movement.falling import landing_from
from game.rules.classic.shooting.sight import cover
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, gap

_EXPOSURE = {"open": 0.1, "partial": 0.07, "full": 0.04, "unseen": 0.0}  # to each enemy
_WORTH_ENGAGING = 0.4  # the foe's friends can charge in before it is fought
_ON_AN_EDGE = 0.05


def lead(odds: tuple[Odds, ...]) -> float:
    """The chance to win a round less the chance to lose it. A pile-on too big to have odds is a sure thing."""
    chances = {each.key: float(each.chance) for each in odds}
    return chances.get("win", 1.0) - chances.get("lose", 0.0)


def edge_in_a_fight(
    battle: ClassicBattle, attacker: Fighter, target: Fighter, friends: int | None = None, *, charging: bool = True
) -> float:
    """The attacker's `lead`, were he in contact on level ground, after so many `friends` or those who are there."""
    arrived = replace(attacker, pos=target.pos, charged="direct" if charging else "")
    friends = sum(not foe.casualty for foe in battle.foes(target)) if friends is None else friends
    return lead(round_odds(stance(battle, arrived, target, friends), stance(battle, target, arrived)))


def likeliest_to_win(position: Position) -> Iterator[Candidate]:
    """Of ways to parry, or of fighters to go next: those who follow the best get the bonuses that the weak need."""
    for option in position.question.options:
        yield Candidate((1 + lead(option.preview(option.order()).odds)) / 2, option.order())


def follow_ups(position: Position) -> Iterator[Candidate]:
    """Into a foe whom he should beat, where nobody can shoot him; or else toward cover."""
    battle, question = position.state, position.question
    option, fighter = question.option(FollowUp.action, question.subject), battle.fighters[question.subject]
    assert isinstance(option, FollowUp)
    near = [e for e in battle.enemies(fighter) if not e.casualty and gap(fighter.pos, e.pos) <= FOLLOW_UP]
    for enemy in near:
        order, edge = option.plan(enemy.pos), edge_in_a_fight(battle, fighter, enemy, charging=False)
        if edge > _WORTH_ENGAGING and not option.refusal(order) and gap(order.path[0], enemy.pos) < BASE_WIDTH:
            yield Candidate(edge, order)
    exposed = _exposure(battle, fighter, fighter.pos)
    for way in range(0, 360, 45) if exposed else ():
        order = option.plan(ahead(fighter.pos, way, FOLLOW_UP))
        if not option.refusal(order) and all(gap(order.path[0], enemy.pos) > BASE_WIDTH for enemy in near):
            yield Candidate(exposed - _exposure(battle, fighter, order.path[0]), order)


def _exposure(battle: ClassicBattle, fighter: Fighter, pos: Pos) -> float:
    seen = sum(_EXPOSURE[cover(battle, enemy, fighter, at=pos)] for enemy in battle.enemies(fighter) if enemy.steady)
    return seen + (_ON_AN_EDGE if landing_from(battle, pos) else 0.0)
