"""Who is locked in hand-to-hand with whom. Every fight is one fighter against one or several."""

from typing import Literal

from game.core.events import Change, change
from game.core.space import Pos, flat_distance
from game.rules.classic.points import CANNOT_BE_FOUGHT
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, TOUCHING
from game.table.ground import ground
from game.table.terrain import HEADROOM

LADDER_CONTACT = 1.7  # between centres: from the top rungs to someone at the edge
WIDEST_CONTACT = 2.6  # between centres, across a wall


def contact(battle: ClassicBattle, a: Pos, b: Pos) -> Literal["open", "obstacle"] | None:
    """Whether bases here would touch, and whether there is a low wall between them."""
    apart, terrain = flat_distance(a, b), ground(battle.terrain)
    if apart > WIDEST_CONTACT or abs(a[2] - b[2]) > HEADROOM + 0.05:
        return None
    if apart <= BASE_WIDTH + TOUCHING or (apart <= LADDER_CONTACT and (terrain.on_ladder(a) or terrain.on_ladder(b))):
        return "open"
    thickness = terrain.obstacle_between(a, b)
    return "obstacle" if thickness and apart - thickness <= BASE_WIDTH + 0.6 else None


def cannot_be_fought(battle: ClassicBattle, target: Fighter) -> str:
    return CANNOT_BE_FOUGHT.why(battle, target)


def _without(fighter: Fighter, other: Fighter) -> Change:
    return change(fighter, foes=tuple(foe for foe in fighter.foes if foe != other.id))


def disengage(battle: ClassicBattle, fighter: Fighter) -> tuple[Change, ...]:
    if not fighter.foes:
        return ()
    return (change(fighter, foes=()), *(_without(foe, fighter) for foe in battle.foes(fighter)))


def engage(battle: ClassicBattle, attacker: Fighter, target: Fighter) -> tuple[Change, ...]:
    """Being engaged ends a pin, hiding and overwatch. One of several who gang up on a foe turns to the newcomer."""
    changes, foes = [], target.foes
    for foe in battle.foes(target):
        if len(foe.foes) > 1:
            others = [other for other in battle.foes(foe) if other is not target]
            if all(other.casualty for other in others):
                changes += [change(foe, foes=(target.id,)), *(change(other, foes=()) for other in others)]
            else:
                changes.append(_without(foe, target))
                foes = ()
    status = "standing" if target.status == "pinned" else target.status
    return (
        *changes,
        change(target, foes=(*foes, attacker.id), status=status, sat_out=False, hidden=False, overwatch=False),
        change(attacker, foes=(target.id,), hidden=False),
    )


def fight_of(battle: ClassicBattle, fighter: Fighter) -> tuple[Fighter, list[Fighter]]:
    """The one fighter in the middle of his fight, and those against that one."""
    middle = max((fighter, *battle.foes(fighter)), key=lambda each: len(each.foes))
    return middle, battle.foes(middle)


def participants(battle: ClassicBattle, fighter: Fighter) -> list[Fighter]:
    """Everyone in his fight, himself first."""
    middle, others = fight_of(battle, fighter)
    return [fighter, *(each for each in (middle, *others) if each is not fighter)]
