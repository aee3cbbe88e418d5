"""What the whole gang means to do in the rest of its movement phase. It is worked out afresh for each order."""

from collections.abc import Sequence
from functools import cached_property

from game.bots.rookie.goals import toward_the_enemy
from game.bots.rookie.moving import is_tended, way_to_move
from game.bots.rookie.objectives import goal_of
from game.bots.veteran.gang.exchange import Plan, best_plan
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.footing import Footing, Survey
from game.core.questions import Question
from game.core.space import Pos
from game.rules.classic.movement.moving import Move
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.medipack import patient_of
from game.scenarios.features.swing_bridge.state import TollBridgeState


class Intentions:
    def __init__(self, field: Field, question: Question) -> None:
        self._field = field
        gang = [f for f in field.threats.gang if f.id in question.units() and not f.aboard]
        self.gang = sorted(gang, key=lambda fighter: fighter.role != "leader")
        # Standing still leaves no mark. Going on from the last who moved saves weighing it again for each later order.
        done = max((n for n, fighter in enumerate(self.gang, 1) if fighter.move in ("walk", "run", "crawl")), default=0)
        self.moves = {f.id: move for f in self.gang[done:] if (move := _free_to_move(field.battle, question, f))}

    def footings(self, unit: str, most: int) -> list[Footing]:
        """His best first, given what the others mean to do."""
        return self._surveys[unit].best_first(self._plan.rest(unit), most)

    def over_standing_idle(self, unit: str) -> float:
        return self._surveys[unit].over_standing_idle(self._plan.rest(unit))

    @cached_property
    def _surveys(self) -> dict[str, Survey]:
        return {fighter.id: self._survey(fighter) for fighter in self._field.threats.gang}

    def _survey(self, fighter: Fighter) -> Survey:
        if move := self.moves.get(fighter.id):
            return Survey(self._field, fighter, move.paces(), _places_for(self._field.battle, fighter))
        return Survey(self._field, fighter, (), None)

    @cached_property
    def _plan(self) -> Plan:
        return best_plan({unit: survey.choices for unit, survey in self._surveys.items()})


def _free_to_move(battle: ClassicBattle, question: Question, fighter: Fighter) -> Move | None:
    move = way_to_move(question, fighter)
    return move if move and not patient_of(battle, fighter) and not is_tended(battle, fighter) else None


def _places_for(battle: ClassicBattle, fighter: Fighter) -> Sequence[Pos] | None:
    """None if he is there only to fight, and may pick his ground and let the enemy come."""
    if fighter.casualty:
        return ()
    return None if is_a_plain_fight(battle, fighter.side) else goal_of(battle)(battle, fighter)


def is_a_plain_fight(battle: ClassicBattle, side: str) -> bool:
    """So is the Toll Bridge, until the enemy is about to leave and it is time to stand on it."""
    if not TollBridgeState.find(battle):
        return goal_of(battle) is toward_the_enemy
    rivals = (each.id for each in battle.sides if each.id != side)
    wavering = all(bottle.casualties(battle, rival) >= bottle.threshold(battle, rival) for rival in rivals)
    return not (wavering or TollBridgeState.of(battle).fighting_out)
