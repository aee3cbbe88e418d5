"""What a player is told of a fall before choosing it."""

from msgspec.structs import replace

from game.core.orders import Preview
from game.core.space import inches
from game.rules.common.odds import CERTAIN
from game.rules.roadwar.movement.falling import fall_hit
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.odds import outcome, wound_of
from game.rules.roadwar.wounds.wound_odds import Harm, Strike
from game.rules.roadwar.wounds.wounding import save_check, wound_check


def with_a_fall(shown: Preview, battle: RoadBattle, fighter: Fighter, height: float) -> Preview:
    if (hit := fall_hit(height)) is None:
        return replace(shown, notes=("Lands Pinned, but unhurt.",))
    person = Person(fighter)
    return replace(
        shown,
        facts=(f"A fall of {inches(height, exact=True)}: Strength {hit.strength}",),
        checks=tuple(filter(None, (wound_check(battle, person, hit), save_check(battle, person, hit)))),
        odds=outcome(person, [Strike(((Harm(wound_of(battle, person, hit)), CERTAIN),))])[1:],
        notes=("Lands Pinned.",),
    )
