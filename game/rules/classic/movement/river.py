"""The Sump River: anyone who ends up in it is out of action."""

from functools import lru_cache

from game.core.events import Cue, Event, change
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.wounding import goes_out
from game.table.predicates import intersects_xy
from game.table.surfaces import FLAT, shape_of
from game.table.terrain import Piece, Table

RULE = "bridge.river"


@lru_cache(maxsize=8)
def rivers(table: Table) -> tuple[Piece, ...]:
    return tuple(piece for piece in table.pieces if piece.sort == "river")


def in_river(battle: ClassicBattle, pos: Pos) -> bool:
    return any(
        pos[2] <= river.base + FLAT and intersects_xy(shape_of(river), pos[0], pos[1]) for river in rivers(battle.table)
    )


def goes_under(battle: ClassicBattle, fighter: Fighter, at: Pos) -> Steps[None]:
    """He drops into the river here, from wherever he is."""
    drop = Cue("move", "fall", (fighter.pos, at), moment="plunge") if fighter.pos != at else None
    yield Event(RULE, f"{fighter.name} falls into the river.", fighter.id, "", (change(fighter, pos=at),), drop)
    yield Event(
        RULE,
        f"The river is poison: {fighter.name} is out of action.",
        target=fighter.id,
        changes=goes_out(battle, fighter),
        cue=Cue("impact", "splash", (at,), 1.0),
        tone="bad",
        flash="Out",
    )
