"""The state of a bike."""

from typing import Literal

from msgspec import Struct

from game.core.events import Change, change
from game.core.space import Point, Pos
from game.data import numbers
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, SIDE_CAR_SEAT, Fitting, Machine, fittings, hull_of
from game.rules.classic.vehicles.state import Vehicle
from game.rules.common.battle import Unit
from game.table.motion import Hull

RULES = "bike.speed"  # in play wherever there are bikes
STOPPED, SLOW, COMBAT, FAST, BREAK_NECK = range(5)
BAND_NAMES = ("Stopped", "Slow", "Combat", "Fast", "Break Neck")
BRAKES, PUMP = "brake-failure", "damaged-fuel-pump"  # the faults that may strike in any move
SAFE_SPEED: float = numbers("bike.speed")["safe"]

# A bike that is down or out coasts to a stop. One that is lost was never set down, or has sunk.
Condition = Literal["running", "down", "out", "lost"]


class MountedWeapon(Struct, frozen=True):
    weapon: Weapon
    fitting: str = "weapon-mount"  # or "swivel-mount"
    in_side_car: bool = False
    spent: bool = False
    gunner: str = ""  # who has it among his weapons, and where
    slot: int = 0


def mount_of(weapon: Weapon) -> Fitting | None:
    return next((fittings()[trait] for trait in weapon.traits if trait in fittings()), None)


class Bike(Vehicle, kw_only=True, omit_defaults=True, tag="bike"):
    """`side` is the gang that owns it."""

    machine: Machine
    fittings: tuple[str, ...] = ()
    mounts: tuple[MountedWeapon, ...] = ()
    owner: str = ""  # a fighter's id
    house: str = ""
    faults: tuple[str, ...] = ()  # from earlier battles; one may be there several times

    band: int = STOPPED
    speed: float = 0.0  # the distance declared for its last move, even if that was cut short
    out_of_control: bool = False
    taking_over: str = ""  # the passenger who will have it under control at the end of the turn

    condition: Condition = "running"
    gone: Literal["", "left", "sunk", "crushed"] = ""  # over the table's edge, into a river, or under a tank
    wounds_lost: int = 0
    sputters: int = 0
    jury_rigged: bool = False
    beyond_rigging: bool = False

    # These last for one player's turn.
    moved: float = 0.0  # how far it really went
    control_rolls: int = 0
    wounding_hits: int = 0  # on it or its rider
    attacked: tuple[str, ...] = ()  # who has made a Hit and Run or Dive Bomb from it or on it
    dropped: bool = False  # the Dropper has been used
    balked: tuple[str, ...] = ()  # the faults that have struck

    def has(self, fitting: str) -> bool:
        return fitting in self.fittings

    @property
    def movement(self) -> int:
        return max(1, self.machine.m + self.has("overcharged-engine") - self.faults.count("engine-trouble"))

    @property
    def toughness(self) -> int:
        return max(1, self.machine.t + self.has("heavy-armour") - self.faults.count("structural-damage"))

    @property
    def ending(self) -> Literal["running", "sputtering", "down", "out", "lost", "sunk"]:
        """What it counts as once the battle is over, when a jury rig gives way."""
        if self.gone == "sunk":
            return "sunk"
        if self.condition != "running":
            return self.condition
        return "down" if self.jury_rigged else "sputtering" if self.sputters else "running"

    @property
    def wounds(self) -> int:
        return max(0, self.machine.w - self.wounds_lost)

    @property
    def running(self) -> bool:
        return self.on_table and self.condition == "running"

    @property
    def moving(self) -> bool:
        return self.band != STOPPED

    @property
    def draws_fire(self) -> bool:
        """Whether a hit on someone aboard may fall on it. A wreck that has stopped plays no further part."""
        return self.moving or self.condition != "out"

    @property
    def pace(self) -> float:
        """Its speed to someone getting on or off: a crash leaves it none."""
        return self.speed if self.moving else 0.0

    @property
    def speeding(self) -> bool:
        return self.pace > SAFE_SPEED

    @property
    def top_band(self) -> int:
        """Each Sputter Hit costs it its fastest band. With no Slow band left, it is out of action."""
        return BREAK_NECK - self.sputters

    @property
    def seats(self) -> dict[str, Point]:
        """A heavy weapon leaves no room in a side car."""
        seats = dict(self.machine.seats)
        if self.has(SIDE_CAR) and not any(mount.in_side_car and mount.weapon.kind == "heavy" for mount in self.mounts):
            seats[SIDE_CAR] = SIDE_CAR_SEAT
        return seats

    @property
    def hull(self) -> Hull:
        return hull_of(self.machine, self.has(SIDE_CAR))

    def seat_name(self, seat: str) -> str:
        return super().seat_name(seat) + " seat" * (seat in ("left", "right"))

    def carries(self, rider: Unit, seat: str, pos: Pos, facing: float) -> Change:
        """He turns as it turns."""
        turned = round((rider.facing + (facing - self.facing)) % 360, 1)
        return change(rider, pos=self.seat_pos(seat, pos, facing), facing=turned)
