"""The order to ride off the table by an edge that is near."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from random import Random

from game.core.orders import Order, Preview
from game.core.questions import Option, Rank
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.riding.bands import swing
from game.rules.classic.vehicles.bikes.riding.barred_places import will_not_ride
from game.rules.classic.vehicles.bikes.riding.leaving import RULE
from game.rules.classic.vehicles.bikes.riding.ride import make_ride
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt, steering_barred
from game.rules.classic.vehicles.bikes.riding.ride_preview import Risks, preview_ride
from game.rules.classic.vehicles.bikes.riding.track import Leg, Ride, Station, lay
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, SLOW, Bike

RIDES_OFF_WITHIN = 6.0
_SLANTS = (0, -15, 15, -30, 30, -45, 45, -60, 60)  # degrees off the shortest way to an edge
_MOST_SLANT = 75
_NO_OBSTACLE = ("", "turn", "skid", "exit")


class RideOff(Option):
    """The safest straight ride over the edge, with all the rolls and overwatch of any other ride."""

    action, label, rule, icon = "leave", "Ride off", RULE, "leave"
    hint = "Leave the table for good, with everyone aboard and all that they carry."
    rank = Rank.LEAVE

    def __init__(self, battle: ClassicBattle, bike: Bike, unit: str) -> None:
        self.unit, self._battle, self._bike = unit, battle, bike
        (x, y, _), (width, height) = bike.pos, battle.table.size
        gaps = {0.0: width - x, 90.0: height - y, 180.0: x, 270.0: y}  # by the heading that leads straight there
        self._edges = {way: gap for way, gap in gaps.items() if gap <= RIDES_OFF_WITHIN}

    @property
    def is_near(self) -> bool:
        return bool(self._edges)

    def _rides(self) -> Iterator[Ride]:
        """Those that meet nothing before the edge itself, the slowest first."""
        bike = self._bike
        paces = (RideAt(self._battle, bike, band, self.unit) for band in range(SLOW, len(BAND_NAMES)))
        for pace in (each for each in paces if not each.barred):
            for way, gap in self._edges.items():
                for slant in (each for each in (swing(way, bike.facing), *_SLANTS) if abs(each) <= _MOST_SLANT):
                    legs = [Leg(way + slant, length := gap / math.cos(math.radians(slant)))]
                    if length <= pace.most and all(each.kind in _NO_OBSTACLE for each in pace.lay(legs)):
                        yield pace.ride_of(legs)

    @cached_property
    def _ride(self) -> Ride:
        battle, bike = self._battle, self._bike

        def safety(ride: Ride) -> tuple[Fraction, float]:
            return Risks(battle, bike, ride, lay(battle, bike, ride)).control, -ride.length

        return max(self._rides(), key=safety)

    def why_barred(self) -> str:
        battle, bike = self._battle, self._bike
        if not bike.running and not bike.moving:
            return f"{bike.name} will not run."
        gone = Station(0.0, bike.pos, bike.facing, "exit")
        if reason := steering_barred(battle, bike) or will_not_ride(battle, bike, gone):
            return reason
        return "" if any(self._rides()) else "No straight way to the edge is clear."

    def sample(self, rng: Random) -> Order | None:
        """Nobody leaves a battle on a whim."""
        return None

    def preview(self, order: Order) -> Preview:
        return preview_ride(self._battle, self._bike, self._ride, self.label)

    def perform(self, order: Order) -> Steps[None]:
        yield from make_ride(self._battle, self._bike, self._ride)
