"""What a sandbox can do with a tank, a bike or a boat."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from game.core.events import change
from game.core.space import Pos, rounded
from game.play.sandbox import seats
from game.play.sandbox.draft import Dial, Piece, number, switch, toggled
from game.play.sandbox.fighters import FighterPiece
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.parking import parking_refusal
from game.rules.classic.vehicles.bikes.seats import halted, rider_of
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, BREAK_NECK, Bike, Condition
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.boats.water import boat_fits
from game.rules.classic.vehicles.state import Vehicle
from game.rules.classic.vehicles.tanks.designs import Gun
from game.rules.classic.vehicles.tanks.movement.rolling import in_the_way, sort_of, thing_of
from game.rules.classic.vehicles.tanks.records import MOST_SHELLS
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.motion import Pose, overlapping
from game.table.terrain import Zone

V = TypeVar("V", bound=Vehicle)
_GUN_STATES = {"working": "Working", "empty": "Empty", "destroyed": "Destroyed"}
_BIKE_STATES = {"running": "Running", "down": "Down", "out": "Out of action"}


class _VehiclePiece(Piece[ClassicBattle, V]):
    def spots_near(self, pos: Pos, within: float) -> Iterator[Pos]:
        """Only a bike leaves the ground."""
        return super().spots_near(pos if isinstance(self.unit, Bike) else rounded(pos[0], pos[1], 0), within)

    def put(self, pos: Pos, facing: float) -> None:
        self._break_off()
        self.draft.do(*self.battle.posed(self.unit, Pose(pos[0], pos[1], facing), pos[2]))
        self.set(on_table=True)

    def _everyone_off(self) -> None:
        for fighter in self.battle.crew(self.unit):
            FighterPiece(self.draft, fighter).get_off()
        self._break_off()

    def _break_off(self) -> None:
        """Ends the fights of those aboard, and any attack on it from the ground."""
        for fighter in self.battle.fighters.values():
            if fighter.aboard == self.unit.id:
                self.draft.do(*disengage(self.battle, fighter))
            elif fighter.assaulting == self.unit.id:
                self.draft.do(change(fighter, assaulting="", busy=""))


class TankPiece(_VehiclePiece[Tank]):
    def refusal(self, pos: Pos, facing: float) -> str:
        tank, battle, pose = self.unit, self.battle, Pose(pos[0], pos[1], facing)
        width, depth = battle.table.size
        if not all(0 <= x <= width and 0 <= y <= depth for x, y in tank.hull.at(pose)):
            return "The whole tank must be on the table."
        solid = (met for met in in_the_way(battle, tank).values() if sort_of(met) != "rough")
        things = [thing_of(met.name or "Terrain", met) for met in solid]
        return next((f"In the way: {thing}." for thing in overlapping(tank.hull, pose, things)), "")

    def put(self, pos: Pos, facing: float) -> None:
        tank = self.unit
        if not tank.on_table and tank.fate:
            self.set(fate="", hull_lost=min(tank.hull_lost, tank.design.hull_points - 1))
        super().put(pos, facing)
        self.set(immobilised="" if tank.immobilised == "fence" else tank.immobilised)
        self.draft.do(self.battle.parked(tank))

    def remove(self) -> None:
        self._everyone_off()
        self.set(on_table=False, fate="", running=False)
        self.draft.do(self.battle.cleared(self.unit.piece))

    def dials(self) -> Iterator[Dial]:
        tank = self.unit
        if not tank.on_table:
            return
        left = tank.hull_points if tank.intact else 0
        yield number("hull", "Hull points", left, 0, tank.design.hull_points, self._set_hull)
        if not tank.intact:
            return
        yield switch("running", "Engine running", tank.running, lambda on: self.set(running=on))
        stuck = bool(tank.immobilised)
        yield switch("immobilised", "Immobilised", stuck, lambda on: self.set(immobilised="damage" if on else ""))
        if tank.has_moved or tank.fired:
            yield switch("acted", "Has acted this turn", True, lambda _: self.set(has_moved=False, moved=0.0, fired=()))
        for seat, gun in ((each, mounted) for each in tank.design.seats for mounted in each.guns):
            state = "destroyed" if gun.id in tank.destroyed else "empty" if gun.id in tank.spent else "working"
            yield Dial(f"gun-{gun.id}", f"{seat.name}: {gun.name}", state, _GUN_STATES, partial(self._set_gun, gun))
            if gun.uses_shells:
                count = seats.USUAL_SHELLS if tank.shells is None else tank.shells_for(gun)
                label = "Shells, not yet counted" if tank.shells is None else "Shells"
                yield number(f"shells-{gun.id}", label, count, 0, MOST_SHELLS, partial(self._set_shells, gun))

    def _set_hull(self, points: int) -> None:
        """With none left it is a wreck."""
        tank = self.unit
        if not points:
            self._everyone_off()
            self.set(running=False)
        self.set(hull_lost=tank.design.hull_points - points, fate="" if points else "wrecked")
        self.draft.do(self.battle.parked(tank))

    def _set_gun(self, gun: Gun, state: str) -> None:
        tank = self.unit
        self.set(destroyed=toggled(tank.destroyed, gun.id, state == "destroyed"))
        self.set(spent=toggled(tank.spent, gun.id, state == "empty"))

    def _set_shells(self, gun: Gun, count: int) -> None:
        seats.load(self.draft, self.unit)
        self.set(shells=tuple((dict(self.unit.shells or ()) | {gun.id: count}).items()))


class BikePiece(_VehiclePiece[Bike]):
    def refusal(self, pos: Pos, facing: float) -> str:
        width, depth = self.battle.table.size
        anywhere = Zone("", ((0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth)))
        reason = parking_refusal(self.battle, self.unit, anywhere, pos, facing)
        return reason.replace("in the deployment zone", "on the table").replace("starts on", "needs")

    def put(self, pos: Pos, facing: float) -> None:
        bike = self.unit
        super().put(pos, facing)
        self.set(gone="", condition="running" if bike.condition == "lost" else bike.condition)
        self.draft.do(*(change(fighter, on_table=True, away="") for fighter in self.battle.crew(bike)))

    def remove(self) -> None:
        bike = self.unit
        if bike.on_table:
            self._everyone_off()
        self.draft.do(*(change(fighter, aboard="", seat="") for fighter in self.battle.crew(bike)))
        self.draft.do(halted(bike), change(bike, on_table=False, condition="lost"))

    def dials(self) -> Iterator[Dial]:
        bike = self.unit
        if not bike.on_table:
            return
        yield Dial("condition", "State", bike.condition, _BIKE_STATES, self._set_condition)
        if not bike.running:
            return
        if rider_of(self.battle, bike):
            bands = {name: name for name in BAND_NAMES[: bike.top_band + 1]}
            yield Dial("band", "Speed", BAND_NAMES[bike.band], bands, self._set_band)
        whole = bike.machine.w
        if whole > 1:
            yield number("wounds", "Wounds left", bike.wounds, 1, whole, lambda n: self.set(wounds_lost=whole - n))
        yield number("sputters", "Sputter Hits", bike.sputters, 0, BREAK_NECK - 1, self._set_sputters)
        if bike.has_moved:
            yield switch("acted", "Has moved this turn", True, lambda _: self.set(has_moved=False, moved=0.0))

    def _set_condition(self, condition: Condition) -> None:
        bike = self.unit
        if condition != "running":
            self._everyone_off()
            self.draft.do(halted(bike))
        self.set(condition=condition, sputters=min(bike.sputters, BREAK_NECK - 1))
        self.set(wounds_lost=0 if condition == "running" else bike.machine.w)

    def _set_band(self, name: str) -> None:
        band = BAND_NAMES.index(name)
        self.set(band=band, speed=float(band * self.unit.movement), out_of_control=False, taking_over="")

    def _set_sputters(self, sputters: int) -> None:
        self.set(sputters=sputters)
        if self.unit.band > self.unit.top_band:
            self._set_band(BAND_NAMES[self.unit.top_band])


class BoatPiece(_VehiclePiece[Boat]):
    def refusal(self, pos: Pos, facing: float) -> str:
        fits = boat_fits(self.battle, Pose(pos[0], pos[1], facing), {self.unit.id})
        return "" if fits else "A boat needs open water."

    def put(self, pos: Pos, facing: float) -> None:
        super().put(pos, facing)
        self.set(lost=False)

    def remove(self) -> None:
        self._everyone_off()
        self.set(on_table=False, lost=True)

    def dials(self) -> Iterator[Dial]:
        if self.unit.has_moved:
            yield switch("acted", "Has moved this turn", True, lambda _: self.set(has_moved=False))
