"""Being moved against one's will: Knockback, Drag and the like."""

from typing import NamedTuple

from game.core.events import Cue, Event, change
from game.core.space import Pos, bearing, flat_distance, inches
from game.core.steps import Steps
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.movement.room import floor, occupant
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.edges import edges
from game.table.surfaces import Surface

_STEP = 0.125


class Slide(NamedTuple):
    """How far a base goes in a straight line, and what stops it."""

    end: Pos
    blocked: bool = False  # by terrain or by a fighter, and not by a drop
    struck: Fighter | None = None
    at_edge: bool = False


def slide(battle: RoadBattle, fighter: Fighter, facing: float, distance: float) -> Slide:
    if fighter.held:
        return Slide(fighter.pos)
    terrain, end = floor(battle), fighter.pos
    for step in range(1, round(distance / _STEP) + 1):
        spot = terrain.step(fighter.pos, facing, step * _STEP)
        if not isinstance(terrain.footing(spot), Surface):
            at_edge = edges(battle.table).landing_near(end, 0.0) is not None
            return Slide(end, blocked=not at_edge, at_edge=at_edge)
        if other := occupant(battle, spot, fighter):
            return Slide(end, True, other)
        end = spot
    return Slide(end)


def away_from(battle: RoadBattle, fighter: Fighter, hit: Hit) -> float:
    """Someone at the very centre of a blast goes away from whoever fired it."""
    if hit.origin and flat_distance(hit.origin, fighter.pos) > 0.01:
        return bearing(hit.origin, fighter.pos)
    attacker = battle.fighters.get(hit.by)
    return bearing(attacker.pos, fighter.pos) if attacker else (fighter.facing + 180) % 360


def shift(fighter: Fighter, end: Pos, rule: str, verb: str) -> Steps[None]:
    if end != fighter.pos:
        text = f"{fighter.name} is {verb} {inches(flat_distance(fighter.pos, end))}."
        cue = Cue("move", "fall", (fighter.pos, end))
        yield Event(rule, text, actor=fighter.id, changes=(change(fighter, pos=end),), cue=cue)
