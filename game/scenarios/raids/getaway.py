"""The raiders' ways off the table."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import flat_distance
from game.core.steps import Steps
from game.rules.classic import bottle
from game.rules.classic.bikes.bands import swing
from game.rules.classic.bikes.ride import make_ride
from game.rules.classic.bikes.ride_preview import Risks, preview_ride
from game.rules.classic.bikes.riding import RideAt, steering_barred
from game.rules.classic.bikes.seats import crew, halted, rider_of
from game.rules.classic.bikes.state import BAND_NAMES, SLOW, Bike
from game.rules.classic.bikes.track import COLLISIONS, STOPS, Leg, Ride, lay
from game.rules.classic.moving import Move
from game.rules.classic.targeting import unable
from game.scenarios.errands import Leave
from game.scenarios.raids import prizes
from game.scenarios.raids.state import ATTACKER, RAID, Foray
from game.table.motion import Pose
from game.table.terrain import HEADROOM

RIDES_OFF_WITHIN = 6.0
_SLANTS = (0, -15, 15, -30, 30, -45, 45, -60, 60)  # degrees off the shortest way to an edge
_MOST_SLANT = 75
_SHORT_OF_THE_EDGE = 0.1  # to a ride, the edge is a wall
_ON_THE_LINE = 0.3
_IN_THE_WAY = (*COLLISIONS, *STOPS, "terrain")


class Escape(Leave):
    rule, hint = RAID, "Move off the table for good, by any edge."

    def __init__(self, move: Move, foray: Foray) -> None:
        super().__init__(move, (0.0, foray.table.size[1]))
        if held := foray.held_by(self.fighter):
            self.label, self.fact = "Carry it off", f"Leaves the battle with {' and '.join(map(foray.name_of, held))}"
        elif any(prize.unit == self.unit for prize in foray.prizes):
            self.label, self.fact = "Escape", "Leaves the table, which wins the battle"


class RideOff(Option):
    """The safest straight ride to an edge that is near, with all the rolls and overwatch of any other ride."""

    action, label, rule, icon = "leave", "Ride off", RAID, "leave"
    hint = "Leave the table for good, with everyone aboard and all that they carry."

    def __init__(self, foray: Foray, bike: Bike, unit: str) -> None:
        self.unit, self._foray, self._bike = unit, foray, bike
        (x, y, z), (width, height) = bike.pos, foray.table.size
        gaps = {0.0: width - x, 90.0: height - y, 180.0: x, 270.0: y}  # by the heading that leads straight there
        self._edges = {way: gap for way, gap in gaps.items() if gap <= RIDES_OFF_WITHIN and z < HEADROOM}

    @property
    def is_near(self) -> bool:
        return bool(self._edges)

    def _rides(self) -> Iterator[Ride]:
        """Those that meet nothing before the edge itself, the slowest first."""
        bike = self._bike
        paces = (RideAt(self._foray, bike, band, self.unit) for band in range(SLOW, len(BAND_NAMES)))
        for pace in (each for each in paces if not each.barred):
            for way, gap in self._edges.items():
                for slant in (swing(way, bike.facing), *_SLANTS):
                    if abs(slant) > _MOST_SLANT:
                        continue
                    nose = max(x for x, _ in bike.hull.at(Pose(0, 0, slant)))
                    length = (gap - nose - _SHORT_OF_THE_EDGE) / math.cos(math.radians(slant))
                    # Hard by the edge there is no ground to cover, and a turn would be a crash into it.
                    legs = [Leg(way + slant, length) if length > 0 else Leg(bike.facing, 0.0)]
                    if length <= pace.most and not any(each.kind in _IN_THE_WAY for each in pace.lay(legs)):
                        yield pace.ride_of(legs)

    @cached_property
    def _ride(self) -> Ride | None:
        foray, bike = self._foray, self._bike

        def safety(ride: Ride) -> tuple[Fraction, float]:
            return Risks(foray, bike, ride, lay(foray, bike, ride)).control, -ride.length

        return max(self._rides(), key=safety, default=None)

    def why_barred(self) -> str:
        if not self._bike.running:
            return f"{self._bike.name} will not run."
        return steering_barred(self._foray, self._bike) or (
            "" if self._ride else "No straight way to the edge is clear."
        )

    def sample(self, rng: Random) -> Order | None:
        return self.order() if rng.random() < Leave.RARELY else None

    def preview(self, order: Order) -> Preview:
        assert self._ride
        shown = preview_ride(self._foray, self._bike, self._ride, self.label)
        return replace(shown, facts=("Leaves the battle if it gets there, and cannot come back",), notes=())

    def perform(self, order: Order) -> Steps[None]:
        foray, bike, ride = self._foray, self._bike, self._ride
        assert ride
        edge = lay(foray, bike, ride)[-1].pos
        yield from make_ride(foray, bike, ride)
        rider = rider_of(foray, bike)
        if rider is None or unable(rider) or not bike.on_table or flat_distance(bike.pos, edge) > _ON_THE_LINE:
            return
        aboard = crew(foray, bike)
        gone = (change(each, on_table=False, away="left", aboard="", seat="") for each in aboard)
        changes = (halted(bike), change(bike, on_table=False, moved=0.0), *gone)
        yield Event(RAID, f"{rider.name} rides off the table.", actor=bike.id, changes=changes)
        for prize in foray.prizes:
            if prize.unit == bike.id:
                yield from prizes.carry_off(foray, prize, rider)


@bottle.LEAVES_BY_DESIGN.attach(RAID)
def getting_away_is_the_plan(foray: Foray, side: str) -> bool:
    return side == ATTACKER
