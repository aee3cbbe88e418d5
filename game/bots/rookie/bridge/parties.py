"""Who goes by boat, and who holds the bridge. It follows from the roster, so nothing need be remembered."""

from collections.abc import Sequence

from game.bots.rookie.goals import toward_the_enemy
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos, between
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.targeting import attacks, longest_range
from game.scenarios.toll_bridge.placing import GuardTheBridge
from game.scenarios.toll_bridge.site import on_far_bank, span
from game.scenarios.toll_bridge.state import Crossing

_ROWERS = 2
_WORTH_A_PASSENGER = 10  # fighters in the gang
_TOO_FEW_TO_SPLIT = 4
_SENTRIES = 3
_SENTRIES_STAY_UNTIL = 14  # after this turn, everyone goes for the enemy
_BEHIND_THE_MIDDLE = 0.07  # of the way back to where he stands


def _rank_and_file(battle: Crossing, side: str) -> list[Fighter]:
    """Those with the shortest guns first: they have least to do on their own bank."""
    riders = {bike.owner for bike in battle.bikes.values()}
    gang = [f for f in battle.gang(side) if f.role not in ("leader", "heavy") and f.id not in riders]
    on_foot = [fighter for fighter in gang if fighter.aboard not in battle.bikes]
    return sorted(on_foot, key=lambda f: max((longest_range(f, attack) for attack in attacks(f)), default=0.0))


def boat_party(battle: Crossing, side: str) -> list[Fighter]:
    size = len(battle.gang(side))
    return _rank_and_file(battle, side)[: 0 if size <= _TOO_FEW_TO_SPLIT else _ROWERS + (size >= _WORTH_A_PASSENGER)]


def _sentries(battle: Crossing, side: str) -> list[Fighter]:
    rest = _rank_and_file(battle, side)[len(boat_party(battle, side)) :]
    return [fighter for fighter in rest if not fighter.casualty][:_SENTRIES]


def goal(battle: ClassicBattle, fighter: Fighter) -> Sequence[Pos]:
    assert isinstance(battle, Crossing)
    keeps_post = battle.turn <= _SENTRIES_STAY_UNTIL and not battle.fighting_out and not on_far_bank(battle, fighter)
    if keeps_post and any(sentry is fighter for sentry in _sentries(battle, fighter.side)):
        return [_post(battle, fighter)]
    return toward_the_enemy(battle, fighter)


def _post(battle: Crossing, fighter: Fighter) -> Pos:
    """On his own side of the bridge's middle."""
    centre = span(battle.table).centre
    return between(centre, (fighter.pos[0], fighter.pos[1], centre[2]), _BEHIND_THE_MIDDLE)


def post_a_guard(battle: Crossing, question: Question) -> Order | None:
    for fighter in _sentries(battle, question.side)[-1:]:
        guard = question.option(GuardTheBridge.action, fighter.id)
        if isinstance(guard, GuardTheBridge) and fighter.pos[2] != span(battle.table).centre[2]:
            return guard.plan(_post(battle, fighter))
    return None
