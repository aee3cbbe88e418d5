"""Melta bombs, which are placed on breakable things."""

from collections.abc import Iterator

import shapely

from game.core.events import Cue, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Option
from game.core.space import Pos, rounded
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.shooting.smashing import piece_name, smash, smash_chance
from game.rules.classic.shooting.targeting import shooter_barred
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.ground import breaks
from game.rules.common.placing import PickASpot
from game.table.terrain import BASE_RADIUS, HEADROOM, Piece

RULE = "classic.kit.melta-bombs"
_HIT = Hit(8, -4, "D6")
_ARMS_REACH = 1.0


class PlaceBomb(PickASpot):
    action, label, rule, icon, deliberate = "melta-bomb", "Melta bomb", RULE, "mine", True
    hint = 'Click a breakable thing within 1".'
    wrong_spot = hint

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self._things = dict(self._within_reach())
        self.spots = tuple(self._things)

    def _within_reach(self) -> Iterator[tuple[Pos, Piece]]:
        """Each with its nearest point."""
        x, y, z = self._fighter.pos
        for piece in self._battle.terrain.pieces:
            if breaks(piece) and abs(piece.base - z) < HEADROOM:
                line = shapely.shortest_line(shapely.Polygon(piece.outline), shapely.Point(x, y))
                if line.length <= BASE_RADIUS + _ARMS_REACH:
                    near_x, near_y = line.coords[0]
                    yield rounded(near_x, near_y, z), piece

    def why_barred(self) -> str:
        fighter = self._fighter
        if reason := shooter_barred(fighter) or f"{fighter.name} has already fired." * fighter.has_shot:
            return reason
        return "" if self.spots else 'Nothing breakable is within 1".'

    def describe(self, order: Order) -> Preview:
        piece = self._things[order.path[0]]
        odds = (Odds("smash", "Destroyed", smash_chance(piece, _HIT)),)
        return Preview(title=f"Melta bomb on {piece_name(piece)}", odds=odds, areas=(piece.outline,))

    def perform(self, order: Order) -> Steps[None]:
        fighter, piece = self._fighter, self._things[order.path[0]]
        changes, cue = (change(fighter, has_shot=True, hidden=False),), Cue("impact", "explosion", order.path, 0.8)
        text = f"{fighter.name} sets off a melta bomb on {piece_name(piece)}."
        yield Event(RULE, text, actor=fighter.id, changes=changes, cue=cue)
        yield from smash(self._battle, piece, _HIT, RULE)


@points.SHOOTING_OPTIONS.attach()
def with_melta_bombs(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter and fighter.gear and fighter.has_gear("melta-bombs") and fighter.on_table and not fighter.aboard:
        return [*options, PlaceBomb(battle, fighter)]
    return options
