"""Where loot and captives start."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

import shapely

from game.core.events import Change, Event, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import ask
from game.core.space import Pos, flat_distance, inches
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.parking import parking_refusal
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.common.battle import Unit
from game.rules.common.placing import DeployInZone, placing_question
from game.scenarios.classic.arrival.arriving import RAID
from game.scenarios.plot import units
from game.scenarios.plot.areas import inset, needs
from game.scenarios.plot.prizes import Fate, Prize, Prizes, prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import RANDOM
from game.table.bases import BASE_WIDTH
from game.table.districts import districts
from game.table.ground import ground
from game.table.predicates import intersects_xy
from game.table.surfaces import Surface, shape_of
from game.table.terrain import Table, Zone
from game.table.zones import centre, home_districts, starting_spots

LOOT_GROUP = "in place of loot"  # no file can give a group this id
PRIZES_APART = 4.0
_SUGGESTED_APART = 6.0

_CLEAR_SKY = 1.0  # so that a suggested prize is not drawn under a walkway


def _home_of(battle: ClassicBattle, prize: Prize) -> Zone:
    """Its objective's area, or else where a captive's group would deploy."""
    plot = Plot.of(battle)
    name = prize.entry(battle).area or (plot.force(battle.unit(prize.unit)).deploy if prize.unit else "")
    return plot.areas[name].zone if name in plot.areas else inset(battle.table, "middle", min(battle.table.size) / 4)


def _can_be_walked_to(table: Table, spots: Sequence[Pos]) -> list[bool]:
    known = districts(table)
    return [district == known.main for district in known.at(spots).tolist()]


@lru_cache(maxsize=4)
def hiding_places(table: Table, home: Zone) -> list[Pos]:
    """Where a prize could be walked to, best first: on the ground, with nothing overhead, and central."""
    every = starting_spots(table, home)
    spots = [spot for spot in every if spot[0] % 1 == spot[1] % 1 == home.outline[0][0] % 1] or every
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
        unit = battle.unit(prize.unit) if prize.unit else Unit(id="", name="", side="")
        super().__init__(battle.table, unit, _home_of(battle, prize))
        self._battle, self._prize, self.rule = battle, prize, prize.rule(battle)
        self._others = [each.where(battle) for each in Prizes.of(battle).prizes if each.fate != "unplaced"]
        self.label, self.icon = (f"Place {unit.name}", "place") if prize.unit else ("Place the loot", "loot")
        if placer := prize.entry(battle).placed_by:
            self.told = f"{battle.side_name(placer)}: {prize.name(battle)} is placed."
        # Captives may be penned together, and so may loot that no player spreads out.
        self._apart = PRIZES_APART if placer and not prize.is_captive(battle) else BASE_WIDTH

    def likely_spots(self) -> Sequence[Pos]:
        return sorted(
            hiding_places(self.table, self.zone),
            key=lambda s: -min((_SUGGESTED_APART, *(flat_distance(s, at) for at in self._others))),
        )

    def spot_refusal(self, pos: Pos) -> str:
        if super().spot_refusal(pos):
            return "That is outside the outlined ground."
        if not isinstance(ground(self.table).footing(pos), Surface):
            return "There is no room there."
        if any(flat_distance(pos, other) < self._apart for other in self._others):
            return f"They lie at least {inches(self._apart)} apart."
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
        placed = Prizes.of(self._battle).becomes(
            self._prize, "tied" if self._prize.is_captive(self._battle) else "lying", pos=pos
        )
        return (placed, change(self.placed, pos=pos, facing=facing)) if self.unit else (placed,)


def set_out_the_prizes(battle: ClassicBattle) -> None:
    """Those that no player places are put down now. Raises BadInput if there is no room for all."""
    plot, prizes = Plot.of(battle), list[Prize]()
    stand_ins = list(plot.groups.get(LOOT_GROUP, ()))
    for place, objective in enumerate(plot.script.objectives):
        if objective.kind == "free":
            for captive in units.members(battle, objective.who):
                prizes.append(Prize(len(prizes), captive.id, _bind(battle, captive), objective=place))
        for _ in range(int(objective.tokens)):
            prizes.append(Prize(len(prizes), stand_ins.pop() if stand_ins else "", objective=place))
    if not prizes:
        return
    battle.add(Prizes(prizes=tuple(prizes)))
    _put_down(battle, [prize for prize in prizes if not prize.entry(battle).placed_by])
    _put_down(battle.copy(), prizes_in(battle))
    rolled = any(force.deploy == RANDOM for force in (*plot.script.sides, *plot.script.groups))
    if zone := next(
        (each for each in battle.table.zones if rolled and not leads_to_the_middle(battle.table, each)), None
    ):
        raise needs(battle.table, plot.script, f'a way from zone "{zone.name}" to the middle')


def _put_down(battle: ClassicBattle, prizes: Sequence[Prize]) -> None:
    """Where they would be suggested."""
    for prize in (each for each in prizes if each.fate == "unplaced"):
        option = PlacePrize(battle, prize)
        if (order := option.suggestion()) is None:
            raise needs(
                battle.table, Plot.of(battle).script, f'open ground in "{option.zone.name}" that can be walked to'
            )
        battle.apply(Event(RAID, "", changes=option.arrival(order.path[0], option.facing(order))))


def _bind(battle: ClassicBattle, captive: Unit) -> Fate:
    """One who has a post is tied there."""
    posted = captive.on_table
    captive.on_table = False
    if isinstance(captive, Fighter):
        captive.away, captive.aboard, captive.seat = "absent", "", ""
    for walker in crew(battle, battle.bikes[captive.id]) if captive.id in battle.bikes else ():
        walker.aboard = walker.seat = ""
    return "tied" if posted else "unplaced"


def place_the_next(battle: ClassicBattle) -> Steps[bool]:
    """Whether any was left to place."""
    prizes = prizes_in(battle)
    if prize := next((each for each in prizes if each.fate == "unplaced"), None):
        option, count = PlacePrize(battle, prize), f" ({prize.number + 1} of {len(prizes)})"
        anywhere = any(side.deploy == RANDOM for side in Plot.of(battle).script.sides)
        prompt = (
            f"Place {prize.name(battle)}{count * (len(prizes) > 1)}.{' The raiders may come from any edge.' * anywhere}"
        )
        yield from ask(placing_question(prize.entry(battle).placed_by, prompt, option, option.suggestion()))
    return prize is not None
