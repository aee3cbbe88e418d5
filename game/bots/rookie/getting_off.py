"""Getting off a bike, or out of a tank."""

from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.bikes.mounting import GetOff
from game.rules.classic.vehicles.tanks.boarding import GetDown


def get_off(question: Question, fighter: Fighter, toward: Pos) -> Order | None:
    option = next((each for each in question.options_for(fighter.id) if isinstance(each, (GetDown, GetOff))), None)
    return option.plan(toward) if option and not option.barred else None
