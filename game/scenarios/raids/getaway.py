"""The raiders' ways off the table."""

from random import Random

from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import flat_distance, inches, rounded
from game.core.steps import Steps
from game.rules.classic import bottle
from game.rules.classic.bikes.seats import crew, halted, rider_of
from game.rules.classic.bikes.state import Bike
from game.rules.classic.moving import Move
from game.rules.classic.targeting import unable
from game.scenarios.errands import Leave
from game.scenarios.raids import prizes
from game.scenarios.raids.state import ATTACKER, RAID, Foray
from game.table.terrain import HEADROOM

RIDES_OFF_WITHIN = 6.0


class Escape(Leave):
    rule, hint = RAID, "Move off the table for good, by any edge."

    def __init__(self, move: Move, foray: Foray) -> None:
        super().__init__(move, (0.0, foray.table.size[1]))
        if held := foray.held_by(self.fighter):
            self.label, self.fact = "Carry it off", f"Leaves the battle with {' and '.join(map(foray.name_of, held))}"
        elif any(prize.unit == self.unit for prize in foray.prizes):
            self.label, self.fact = "Escape", "Leaves the table, which wins the battle"


class RideOff(Option):
    action, label, rule, icon = "leave", "Ride off", RAID, "leave"
    hint = "Leave the table for good, with everyone aboard and all that they carry."

    def __init__(self, foray: Foray, bike: Bike, unit: str) -> None:
        self.unit, self._foray, self._bike = unit, foray, bike
        (x, y, z), (width, height) = bike.pos, foray.table.size
        edges = (rounded(at[0], at[1], z) for at in ((0, y), (width, y), (x, 0), (x, height)))
        self._exit = min(edges, key=lambda edge: flat_distance(edge, bike.pos))

    @property
    def is_near(self) -> bool:
        return flat_distance(self._exit, self._bike.pos) <= RIDES_OFF_WITHIN and self._bike.pos[2] < HEADROOM

    def why_barred(self) -> str:
        bike, rider = self._bike, rider_of(self._foray, self._bike)
        if rider is None or not bike.running or bike.out_of_control:
            return f"Nobody can steer {bike.name}."
        if bike.has_moved:
            return f"A bike leaves by starting its move within {inches(RIDES_OFF_WITHIN)} of an edge."
        return unable(rider) or next((unable(each) for each in crew(self._foray, bike) if each.foes), "")

    def sample(self, rng: Random) -> Order | None:
        return self.order() if rng.random() < Leave.RARELY else None

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, facts=(Leave.fact,), path=(self._bike.pos, self._exit), mover=self._bike.id)

    def perform(self, order: Order) -> Steps[None]:
        foray, bike = self._foray, self._bike
        aboard, cue = crew(foray, bike), Cue("move", "bike", (bike.pos, self._exit), facings=(bike.facing,) * 2)
        gone = (change(each, on_table=False, away="left", aboard="", seat="") for each in aboard)
        changes = (halted(bike), change(bike, on_table=False, moved=0.0), *gone)
        yield Event(RAID, f"{aboard[0].name} rides off the table.", actor=bike.id, changes=changes, cue=cue)
        for prize in foray.prizes:
            if prize.unit == bike.id:
                yield from prizes.carry_off(foray, prize, aboard[0])


@bottle.LEAVES_BY_DESIGN.attach(RAID)
def getting_away_is_the_plan(foray: Foray, side: str) -> bool:
    return side == ATTACKER
