"""The home ground, and where on it the defender may put a prize."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

import shapely

from game.core.events import Change, Event, change
from game.core.orders import Order, Pin, Preview
from game.core.space import Pos, flat_distance, inches
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.parking import parking_refusal
from game.rules.common.battle import Unit
from game.rules.common.placing import DeployInZone
from game.scenarios.arriving import inset
from game.scenarios.raids.state import DEFENDER, RAID, RESCUE, Prize, RaidState, raid_rule
from game.table.districts import districts
from game.table.ground import ground
from game.table.predicates import intersects_xy
from game.table.surfaces import Surface, shape_of
from game.table.terrain import Table, Zone
from game.table.zones import centre, home_districts, starting_spots

FROM_THE_EDGES = 12.0
PRIZES_APART = 4.0
_SUGGESTED_APART = 6.0

_CLEAR_SKY = 1.0  # so that a suggested prize is not drawn under a walkway


def home_ground(table: Table) -> Zone:
    return inset(table, "home", min(FROM_THE_EDGES, min(table.size) / 4))


def _can_be_walked_to(table: Table, spots: Sequence[Pos]) -> list[bool]:
    known = districts(table)
    return [district == known.main for district in known.at(spots).tolist()]


@lru_cache(maxsize=4)
def hiding_places(table: Table) -> list[Pos]:
    """Where a prize could be walked to, best first: on the ground, with nothing overhead, and central."""
    home = home_ground(table)
    spots = [spot for spot in starting_spots(table, home) if spot[0] % 1 == spot[1] % 1 == home.outline[0][0] % 1]
    found = compress(spots, _can_be_walked_to(table, spots))
    floors = shapely.union_all([shape_of(piece) for piece in table.pieces if piece.kind == "floor" and piece.base])
    overhead, middle = floors.buffer(_CLEAR_SKY), centre(home)
    return sorted(found, key=lambda s: (s[2], bool(intersects_xy(overhead, *s[:2])), flat_distance(s, middle)))


def leads_to_the_middle(table: Table, zone: Zone) -> bool:
    return districts(table).main in home_districts(table, zone)


class PlacePrize(DeployInZone):
    action, free = "place-prize", False
    hint = "Click anywhere in the outlined ground that can be reached on foot."

    def __init__(self, battle: ClassicBattle, prize: Prize) -> None:
        unit = battle.unit(prize.unit) if prize.unit else Unit(id="", name="", side=DEFENDER)
        super().__init__(battle.table, unit, home_ground(battle.table))
        self._battle, self._prize, self.rule = battle, prize, raid_rule(battle)
        self._others = [each.where(battle) for each in RaidState.of(battle).prizes if each.fate != "unplaced"]
        self.label, self.icon = (f"Place {unit.name}", "place") if prize.unit else ("Place the loot", "loot")
        self.told = f"{battle.side_name(DEFENDER)}: {prize.name(battle)} is placed."

    def likely_spots(self) -> Sequence[Pos]:
        return sorted(
            hiding_places(self.table), key=lambda s: any(flat_distance(s, at) < _SUGGESTED_APART for at in self._others)
        )

    def spot_refusal(self, pos: Pos) -> str:
        if super().spot_refusal(pos):
            return "That is too near a table edge."
        if not isinstance(ground(self.table).footing(pos), Surface):
            return "There is no room there."
        if any(flat_distance(pos, other) < PRIZES_APART for other in self._others):
            return f"Loot lies at least {inches(PRIZES_APART)} apart."
        return "" if _can_be_walked_to(self.table, [pos])[0] else "Nobody could walk there."

    def refusal(self, order: Order) -> str:
        bike = self._battle.bikes.get(self.unit)
        if (reason := super().refusal(order)) or bike is None:
            return reason
        if order.path[0][2] > 0:
            return "A bike stands on the ground floor."
        return parking_refusal(self._battle, bike, inset(self.table, "table"), order.path[0], self.facing(order))

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        pins = tuple(Pin(pos, "Loot", "bad" if shown.refusal else "warning") for pos in order.path)
        return shown if self.unit else Preview(title=self.label, refusal=shown.refusal, pins=pins)

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        placed = RaidState.of(self._battle).becomes(self._prize, "tied" if self.rule == RESCUE else "lying", pos=pos)
        return (placed, change(self.placed, pos=pos, facing=facing)) if self.unit else (placed,)


def has_room_for_the_prizes(battle: ClassicBattle) -> bool:
    """Where they would be suggested."""
    trial = battle.copy()
    for prize in RaidState.of(battle).prizes:
        option = PlacePrize(trial, prize)
        if (order := option.suggestion()) is None:
            return False
        trial.apply(Event(RAID, "", changes=option.arrival(order.path[0], option.facing(order))))
    return True
