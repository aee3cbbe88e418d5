"""Reserves that a trigger sends for: to an edge, out of a door, or into a zone."""

from msgspec.structs import replace

from game.core.events import Cue, Event, change
from game.core.orders import Order
from game.core.questions import ask
from game.core.space import Pos, bearing, flat_distance, inches
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.movement.room import free_spot_near
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.parking import Park
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.common.placing import placing_question
from game.scenarios.classic.arrival.arriving import Arrive, bring_on, no_charge, too_near, zone_chart
from game.scenarios.classic.vehicles import bring_their_tanks
from game.scenarios.plot import triggers, units
from game.scenarios.plot.state import Plot
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import Arrive as Arrival
from game.table.bases import BASE_WIDTH
from game.table.terrain import Zone

RULE = "campaign.reinforcements"
BARRACKS = "tank.barracks"


class Reinforce(Arrive):
    label, rule, icon = "Come on", RULE, "reserve"

    def __init__(self, battle: ClassicBattle, fighter: Fighter, zone: Zone, clear: float) -> None:
        super().__init__(battle, fighter, zone)
        self._clear, self.stand_off = clear, max(self.stand_off, clear + 2)

    def spot_refusal(self, pos: Pos) -> str:
        return super().spot_refusal(pos) or too_near(self.battle, self.fighter, pos, self._clear)


class RideOn(Park):
    action, label, rule, icon, free = Reinforce.action, "Ride on", RULE, "reserve", False

    def __init__(self, battle: ClassicBattle, bike: Bike, zone: Zone, clear: float) -> None:
        super().__init__(battle, bike, zone, bike.id)
        self._rider, self._clear = battle.fighters[bike.owner], clear

    def refusal(self, order: Order) -> str:
        return super().refusal(order) or too_near(self._battle, self._rider, order.path[0], self._clear)


@points.START_OF_MOVEMENT.attach(Plot.id)
def turn_out(battle: ClassicBattle) -> Steps[None]:
    """A group that no trigger sends for comes in its first turn."""
    plot, side = Plot.of(battle), battle.active
    yield from triggers.due_arrivals(battle, side, lambda arrive: _come(battle, arrive))
    sent_for = {each.arrive.group for each in plot.script.triggers if each.arrive}
    unbidden = (each for each in battle.ready(side) if plot.force(each).enters and not plot.entry_edge(each))
    for group in dict.fromkeys(plot.force(each).id for each in unbidden):
        if not {group, side} & sent_for:
            yield from _come(battle, Arrival(group=group))


def _to_come(battle: ClassicBattle, group: str) -> list[Fighter]:
    """One who may already move on from an edge has come."""
    plot = Plot.of(battle)
    party = (each for each in units.members(battle, group) if isinstance(each, Fighter) and plot.force(each).enters)
    return [each for each in party if each.away == "waiting" or (each.away == "ready" and not plot.entry_edge(each))]


def _come(battle: ClassicBattle, arrive: Arrival) -> Steps[None]:
    if not (waiting := _to_come(battle, arrive.group)):
        return
    plot, count = Plot.of(battle), count_of(len(waiting) if arrive.count is None else arrive.count)
    total, faces = yield from count.roll()
    area = plot.areas.get(plot.force(waiting[0]).enters)
    coming, names = waiting[:total], ", ".join(fighter.name for fighter in waiting[:total]) or "nobody"
    rolled = Event(RULE, "", roll="Reinforcements" * bool(faces), dice=faces, basis=count.basis, tone="warning")
    if area and area.door:
        yield replace(rolled, rule=BARRACKS, text=f"Out of {area.zone.name}: {names}.")
        yield from bring_their_tanks(battle, coming, area.zone)
        yield from _spill_out(battle, [each for each in coming if each.away], area.door)
    elif area and area.edge:
        called = tuple(change(fighter, away="ready") for fighter in coming)
        yield replace(rolled, text=f"May move on from the {area.edge} edge: {names}.", changes=called)
    else:
        text = f"{battle.side_name(battle.active)}: {len(coming)} more {'turns' if len(coming) == 1 else 'turn'} out."
        yield replace(rolled, text=text)
        zone = area.zone if area else (yield from _roll_for_a_zone(battle))
        yield from bring_their_tanks(battle, coming, zone)
        for _ in [each for each in coming if each.away]:
            yield from _place_one(battle, arrive, zone)


def _spill_out(battle: ClassicBattle, party: list[Fighter], door: Pos) -> Steps[None]:
    for fighter in party:
        spot = free_spot_near(battle, fighter, door)
        used, facing = round(BASE_WIDTH + flat_distance(door, spot), 3), bearing(spot, battle.table.middle)
        arrives = change(fighter, away="", on_table=True, pos=spot, facing=facing, head_start=used)
        walks = Cue("move", "walks", (door, spot))
        yield Event(BARRACKS, "", actor=fighter.id, changes=(arrives, no_charge(fighter)), cue=walks)


def _roll_for_a_zone(battle: ClassicBattle) -> Steps[Zone]:
    """One that no enemy came from, if there is any."""
    taken = {number for side, number in battle.zones if side != battle.active}
    zones = [zone for number, zone in enumerate(battle.table.zones) if number not in taken] or list(battle.table.zones)
    if len(zones) == 1:
        return zones[0]
    zone = zones[(face := (yield from die(len(zones)))) - 1]
    yield Event(RULE, f"They come from the {zone.name}.", roll="Table edge", dice=(face,), basis=zone_chart(zones))
    return zone


def _place_one(battle: ClassicBattle, arrive: Arrival, zone: Zone) -> Steps[None]:
    """A group comes in order, and a gang at random."""
    waiting = _to_come(battle, arrive.group)
    at_random = len(waiting) > 1 and arrive.group == battle.active and arrive.count is not None
    fighter = waiting[(yield from die(len(waiting), "Who comes on")) - 1 if at_random else 0]
    clear = f", {inches(arrive.clear)} or more from every enemy" if arrive.clear else ""
    prompt = f"{fighter.name} comes on in {zone.in_words}{clear}."
    walks = bring_on(battle, Reinforce(battle, fighter, zone, arrive.clear), prompt)
    if (yield from _rides_on(battle, fighter, zone, arrive.clear, prompt)) or (yield from walks):
        yield Event(RULE, f"{fighter.name} arrives.", actor=fighter.id, changes=(no_charge(fighter),))
    else:
        yield Event(RULE, f"{fighter.name} finds no safe way in, and hangs back.", actor=fighter.id)


def _rides_on(battle: ClassicBattle, fighter: Fighter, zone: Zone, clear: float, prompt: str) -> Steps[bool]:
    bike = next((bike for bike in battle.bikes.values() if bike.owner == fighter.id and not bike.on_table), None)
    option = RideOn(battle, bike, zone, clear) if bike else None
    if option is None or (default := option.suggestion()) is None:
        return False
    yield Event(RULE, "", changes=(change(fighter, away="", aboard=option.unit, seat=RIDER),))
    yield from ask(placing_question(fighter.side, prompt, option, default, setup=False))
    return True
