"""Where crates and captives start."""

from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace
from shapely.ops import nearest_points

from game.core.events import Change, Event, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import ask
from game.core.space import Pos, flat_distance
from game.core.steps import Steps
from game.rules.common.battle import Unit
from game.rules.common.placing import DeployInZone, placing_question
from game.rules.roadwar import loot
from game.rules.roadwar.movement.room import floor
from game.rules.roadwar.state import Crate, RoadBattle
from game.scenarios.plot.areas import inset, needs
from game.scenarios.plot.prizes import Prize, Prizes, prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar.captives import RULE
from game.scenarios.roadwar.forces import fighters_in, has_a_place
from game.scenarios.script.format import ObjectiveEntry
from game.table.bases import BASE_WIDTH
from game.table.surfaces import Surface
from game.table.terrain import Zone
from game.table.zones import inside, leads_out


def _zone(battle: RoadBattle, area: str) -> Zone:
    found = Plot.of(battle).areas.get(area)
    return found.zone if found else inset(battle.table, "middle", min(battle.table.size) / 4)


def _home_of(battle: RoadBattle, captive: Prize) -> Zone:
    return _zone(battle, captive.entry(battle).area or Plot.of(battle).force(battle.unit(captive.unit)).deploy)


def _taken(battle: RoadBattle, but: str = "") -> list[Pos]:
    people = (each for each in battle.fighters.values() if each.on_table or each.away == "bound")
    things: list[Crate | Unit] = [*battle.loot, *people]
    return [each.pos for each in things if each.id != but]


def _can_be_reached(battle: RoadBattle, spot: Pos) -> bool:
    plot = Plot.of(battle)
    homes = [area.zone for side in plot.script.sides if (area := plot.areas.get(side.deploy))]
    return any(leads_out(battle.table, zone, [spot])[0] for zone in homes or [inset(battle.table, "table")])


def _spread(battle: RoadBattle, zone: Zone, number: int, count: int) -> Pos:
    """Evenly along the zone's length, on the nearest open ground that a gang can get to."""
    left, top, right, bottom = shapely.Polygon(zone.outline).bounds
    share, taken = number / (count + 1), _taken(battle)
    across, down = (share, 0.5) if right - left > bottom - top else (0.5, share)
    wanted = shapely.Point(left + (right - left) * across, top + (bottom - top) * down)
    wanted = wanted if inside(zone).is_empty else nearest_points(inside(zone), wanted)[0]
    spots = floor(battle).spots_around((wanted.x, wanted.y, 0.0), max(battle.table.size))
    free = (spot for spot in spots if all(flat_distance(spot, other) >= BASE_WIDTH for other in taken))
    if (spot := next((each for each in free if _can_be_reached(battle, each)), None)) is None:
        raise needs(battle.table, Plot.of(battle).script, f'open ground in "{zone.name}" that can be walked to')
    return spot


def _crates(battle: RoadBattle) -> Iterator[tuple[ObjectiveEntry, int]]:
    """In the order of the battle's loot."""
    return ((each, n) for each in Plot.of(battle).script.objectives for n in range(1, int(each.tokens) + 1))


def set_out_the_prizes(battle: RoadBattle) -> None:
    """Where they would be suggested. Raises BadInput if there is no room for all."""
    for objective, number in _crates(battle):
        spot = _spread(battle, _zone(battle, objective.area), number, int(objective.tokens))
        battle.loot = (*battle.loot, Crate(f"crate-{len(battle.loot) + 1}", spot))
    prizes: list[Prize] = []
    for place, objective in enumerate(Plot.of(battle).script.objectives):
        captives = fighters_in(battle, objective.who) if objective.kind == "free" else []
        for number, captive in enumerate(captives, 1):
            if captive.away != "bound":
                prizes.append(prize := Prize(len(prizes), captive.id, "tied", objective=place))
                captive.aboard = captive.seat = ""
                if not has_a_place(battle, captive):
                    captive.pos = _spread(battle, _home_of(battle, prize), number, len(captives))
                captive.away, captive.on_table = "bound", False
    if prizes:
        battle.add(Prizes(prizes=tuple(prizes)))


class PlacePrize(DeployInZone):
    action, free = "place-prize", False
    hint = "Click anywhere in the outlined ground that can be reached on foot."

    def __init__(self, battle: RoadBattle, thing: Crate | Unit, zone: Zone) -> None:
        unit = thing if isinstance(thing, Unit) else Unit(id="", name="the crate", side="")
        super().__init__(battle.table, unit, zone)
        self._battle, self._thing, self.label = battle, thing, f"Place {unit.name}"
        self.rule, self.icon = (RULE, "place") if unit.id else (loot.RULE, "loot")

    def likely_spots(self) -> Sequence[Pos]:
        return [self._thing.pos, *super().likely_spots()]

    def spot_refusal(self, pos: Pos) -> str:
        if pos == self._thing.pos:
            return ""
        if super().spot_refusal(pos):
            return "That is outside the outlined ground."
        crowded = any(flat_distance(pos, other) < BASE_WIDTH for other in _taken(self._battle, self._thing.id))
        if crowded or not isinstance(floor(self._battle).footing(pos), Surface):
            return "There is no room there."
        return "" if _can_be_reached(self._battle, pos) else "Nobody could walk there."

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        pins = tuple(Pin(pos, "Loot", "bad" if shown.refusal else "warning") for pos in order.path)
        return shown if self.unit else Preview(title=self.label, refusal=shown.refusal, pins=pins)

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        if isinstance(self._thing, Crate):
            return (loot.handed(self._battle, self._thing, "", pos),)
        return (change(self._thing, pos=pos, facing=facing),)


def place_the_prizes(battle: RoadBattle) -> Steps[None]:
    """Those that a side puts down. A captive whom the dice did not bring is no prize."""
    found = Prizes.find(battle)
    if found and (there := [p for p in found.prizes if not battle.fighters[p.unit].absent]):
        renumbered = tuple(replace(prize, number=number) for number, prize in enumerate(there))
        yield Event(RULE, "", changes=(change(found, prizes=renumbered),))
    things: list[tuple[Crate | Unit, str, Zone]] = [
        (crate, objective.placed_by, _zone(battle, objective.area))
        for crate, (objective, _) in zip(battle.loot, _crates(battle), strict=False)
    ]
    for prize in (each for each in prizes_in(battle) if not has_a_place(battle, battle.unit(each.unit))):
        if not (captive := battle.fighters[prize.unit]).absent:
            things.append((captive, prize.entry(battle).placed_by, _home_of(battle, prize)))
    things = [each for each in things if each[1]]
    for number, (thing, side, zone) in enumerate(things, 1):
        option = PlacePrize(battle, thing, zone)
        prompt = f"{option.label}{f' ({number} of {len(things)})' * (len(things) > 1)}."
        yield from ask(placing_question(side, prompt, option, option.suggestion()))
