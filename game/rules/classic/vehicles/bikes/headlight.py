"""The Halogen Headlight."""

from game.core.checks import attempt
from game.core.events import change
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic import points
from game.rules.classic.shooting.sight import body, terrain_cover
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import crew, side_of
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.rules.common.dice import d6_check
from game.table.bases import in_arc
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS, HEADROOM

RULE = "bike.gear.halogen-headlight"
BEAM: float = numbers(RULE)["beam"]


@points.START_OF_SHOOTING.attach(RULES)
def headlights(battle: ClassicBattle) -> Steps[None]:
    """Once a turn, from where each bike has ended its move."""
    for bike in battle.bikes.values():
        if bike.has("halogen-headlight") and bike.running and side_of(battle, bike) == battle.active:
            for enemy in battle.present() if crew(battle, bike) else ():
                if enemy.hidden and enemy.side != battle.active and _in_the_beam(battle, bike, enemy):
                    yield from _light_up(bike, enemy)


def _in_the_beam(battle: ClassicBattle, bike: Bike, enemy: Fighter) -> bool:
    if bike.distance_to(enemy.pos) - BASE_RADIUS > BEAM or not in_arc(bike.pos, bike.facing, enemy.pos):
        return False
    return terrain_cover(battle, Body(bike.name, bike.pos, 0.0, HEADROOM), body(enemy)) != "unseen"


def _light_up(bike: Bike, enemy: Fighter) -> Steps[None]:
    result = yield from attempt(d6_check(RULE, "Headlight spots", 4))
    if result.passed:
        text, changes = f"The headlight of {bike.name} picks out {enemy.name}.", (change(enemy, hidden=False),)
        yield result.event(text, actor=bike.id, target=enemy.id, changes=changes, tone="warning", flash="Spotted")
    else:
        yield result.event(f"The headlight of {bike.name} misses {enemy.name}.", actor=bike.id, target=enemy.id)
