"""Being Pinned, and falling."""

import math
from functools import lru_cache

from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Cue, Event, Modifier, change
from game.core.space import Pos, inches
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.characteristics import stat_check, take_test
from game.rules.roadwar.combat.engagement import is_active
from game.rules.roadwar.movement.room import free_spot_near, occupant
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.wounding import wound
from game.table.edges import edges
from game.table.terrain import HEADROOM, Table

RULE = "modern.fall"
NEAR_EDGE: float = numbers(RULE)["near_edge"]
_HITS: list[tuple[int, int, int, str]] = numbers(RULE)["hits"]


def fall_hit(height: float) -> Hit | None:
    rounded_up = math.ceil(round(height, 3))
    return next((Hit("The fall", RULE, s, ap, damage) for least, s, ap, damage in _HITS if rounded_up >= least), None)


def pin(battle: RoadBattle, fighter: Fighter, rule: str = "modern.shoot") -> Steps[None]:
    """Only the Active can be Pinned."""
    if is_active(battle, fighter):
        changes = (change(fighter, status="pinned"),)
        yield Event(rule, f"{fighter.name} is Pinned.", target=fighter.id, changes=changes, tone="warning")


@lru_cache(maxsize=4)
def _without_railings(table: Table) -> Table:
    kept = (piece for piece in table.pieces if not (piece.kind == "wall" and piece.base and piece.tall < HEADROOM))
    return replace(table, pieces=tuple(kept))


def brink(battle: RoadBattle, fighter: Fighter, pos: Pos) -> tuple[Check, Pos] | None:
    """If there is an edge beside `pos`: the test to keep from falling over it, and where a fall would end."""
    if fighter.aboard or fighter.held or not pos[2]:
        return None
    sheer = edges(battle.table).landing_near(pos, NEAR_EDGE)
    if (landing := sheer or edges(_without_railings(battle.table)).landing_near(pos, NEAR_EDGE)) is None:
        return None
    railing = [] if sheer else [Modifier(1, "a railing", RULE)]
    return stat_check(battle, fighter, "i", RULE, "Keep from falling", *railing), landing


def teeter(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    """Someone who has just gone Prone, or been pushed, beside an edge may go over it."""
    if not fighter.on_table or (found := brink(battle, fighter, fighter.pos)) is None:
        return
    check, landing = found
    result = yield from take_test(battle, fighter, "i", check)
    yield result.event(f"{fighter.name} {'clings on' if result.passed else 'goes over the edge'}.", actor=fighter.id)
    if not result.passed:
        yield from fall(battle, fighter, landing)


def fall(battle: RoadBattle, fighter: Fighter, landing: Pos, height: float | None = None) -> Steps[None]:
    """Of someone who is not aboard. `height` stands in for the real drop, as when bailing out."""
    height = fighter.pos[2] - landing[2] if height is None else height
    beneath, spot = occupant(battle, landing, fighter), free_spot_near(battle, fighter, landing)
    status = "pinned" if fighter.status == "standing" else fighter.status
    fallen = change(fighter, pos=spot, status=status, actions=0 if battle.acting == fighter.id else fighter.actions)
    text = f"{fighter.name} falls {inches(height, exact=True)}{f', onto {beneath.name}' if beneath else ''}."
    yield Event(
        RULE,
        text,
        actor=fighter.id,
        changes=(fallen,),
        cue=Cue("move", "fall", (fighter.pos, spot), moment="fall"),
        tone="bad",
    )
    if hit := fall_hit(height):
        yield from wound(battle, Person(fighter), hit)
        if beneath:
            yield from pin(battle, beneath, RULE)
            yield from wound(battle, Person(beneath), hit)
