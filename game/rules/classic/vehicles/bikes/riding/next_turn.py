"""What a ride leaves the bike bound to do in its next move."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.orders import Stroke
from game.core.space import inches
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.riding.bands import TURN, limits, safe_turns, slowed
from game.rules.classic.vehicles.bikes.riding.collisions import name_of
from game.rules.classic.vehicles.bikes.riding.ground import decks
from game.rules.classic.vehicles.bikes.riding.track import Leg, Ride, Station, lay
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, Bike
from game.table.motion.clearance import Clearance, Hazard

_MISHAPS = ("solid", "bike", "breakable", "pool", "terrain", "river", "exit")
_SWERVES = (15.0, 30.0, TURN, 1.5 * TURN, 2 * TURN)  # degrees


class Sequel(NamedTuple):
    strokes: tuple[Stroke, ...] = ()
    note: str = ""
    warning: str = ""


class NextTurn:
    """The least that it must go from the end of a ride, or all that it must if it is out of control."""

    def __init__(self, battle: ClassicBattle, bike: Bike, ride: Ride, end: Station) -> None:
        self._battle, self._wild = battle, ride.manner == "wild"
        self._bike = replace(bike, pos=end.pos, facing=end.facing, band=ride.band, balked=())
        runs_wild = self._wild and bike.running
        self._band = ride.band if runs_wild else slowed(self._bike)
        self.distance = limits(bike, self._band)[runs_wild]

    def _track(self, swerve: float) -> list[Station]:
        """As far as its first mishap."""
        legs = (Leg(self._bike.facing + swerve, self.distance),)
        track = lay(self._battle, self._bike, Ride(self._band, self.distance, legs))
        return track[: next((n for n, each in enumerate(track) if each.kind in _MISHAPS), len(track)) + 1]

    @property
    def is_clear(self) -> bool:
        return not self.distance or self._track(0.0)[-1].kind not in _MISHAPS

    def _ways_out(self) -> Iterator[tuple[float, list[Station]]]:
        widest = 0.0 if self._wild else TURN * safe_turns(self._bike, self._band)
        for swerve in self._unwalled([side * each for each in _SWERVES if each <= widest for side in (-1, 1)]):
            track = self._track(swerve)
            if not any(station.kind not in ("", "turn") for station in track):
                yield swerve, track

    def _unwalled(self, swerves: list[float]) -> list[float]:
        """Without those that plainly meet a wall, which saves laying each. A ramp may lead over one."""
        bike = self._bike
        if bike.pos[2] or not swerves:
            return swerves
        deck, (x, y, _) = decks(self._battle.terrain)[0], bike.pos
        kinds = [
            Hazard([t for t in deck.things if (deck.pieces[t.id].kind == "ramp") == ramp]) for ramp in (False, True)
        ]
        room, alike = Clearance(bike.hull, kinds, (x, y), self.distance, tail=False), np.ones(len(swerves))
        runs = room.runs(x * alike, y * alike, bike.facing + np.array(swerves))
        return [each for each, (wall, ramp) in zip(swerves, runs, strict=True) if wall > min(ramp, self.distance) - 0.1]

    def shown(self) -> Sequel:
        if not self.distance:
            return Sequel()
        track, far = self._track(0.0), inches(self.distance)
        must = f"Next turn it {'runs on' if self._wild else 'must go at least'} {far}"
        path = tuple(station.pos for station in track)
        if track[-1].kind not in _MISHAPS:
            return Sequel((Stroke(path, f"Next turn: {far}", "plain", "next"),), f"{must}.")
        label, fate = self._fate(track[-1])
        strokes = [Stroke(path, f"Next turn: {label}", "bad", "next")]
        warning = f"{must}. Straight on, {fate} after {inches(track[-1].along)}"
        for swerve, way in self._ways_out():
            turn = f"{abs(swerve):.0f}° {'right' if swerve > 0 else 'left'}"
            strokes.append(Stroke(tuple(station.pos for station in way), "Way out", "warning", "next"))
            return Sequel(tuple(strokes), warning=f"{warning}, unless it turns {turn}.")
        ending = "." if self._wild else ", and no safe swerve is clear."
        return Sequel(tuple(strokes), warning=warning + ending)

    def _fate(self, end: Station) -> tuple[str, str]:
        match end.kind:
            case "exit":
                return "off the table", "it leaves the table"
            case "river":
                return "river", "it is lost in the river"
            case "terrain":
                return "too rough", f"it meets ground too rough for {BAND_NAMES[self._band]} speed"
        return "crash", f"it crashes into {name_of(self._battle, end)}"
