"""The state of a classic battle and of each fighter in it."""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import Literal, Self, TypeVar

from msgspec import Struct, field

from game.core.events import Change, change
from game.core.space import Pos
from game.rules.classic.roster.armoury import Armour, Gear, Weapon
from game.rules.classic.roster.profile import Profile
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.state import ON_TOP, Vehicle
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Feature, Unit, copies
from game.table.motion import Pose

V = TypeVar("V", bound=Vehicle)
Status = Literal["standing", "pinned", "down", "out"]
Move = Literal["", "walk", "run", "charge", "crawl", "forced"]
Size = Literal["small", "normal", "large"]
StandingOrder = Literal["ask", "fire", "hold"]
# Why someone is not on the table: he takes no part, may be called on, may move on now, or has gone.
Away = Literal["", "absent", "waiting", "ready", "left"]


class Fighter(Unit, kw_only=True, omit_defaults=True):
    role: str
    profile: Profile
    house: str = ""
    size: Size = "normal"
    weapons: tuple[Weapon, ...] = ()  # a weapon's place here is its slot
    armour: Armour | None = None
    gear: tuple[Gear, ...] = ()
    skills: tuple[str, ...] = ()  # such as "biker" and "dare-devil"
    title: str = ""  # what his gang calls his role, if it has a word of its own
    partner: str = ""  # the fighter whom a Mamma keeps to
    injuries: tuple[str, ...] = ()  # from earlier battles, less those that an implant cancels
    hates: tuple[str, ...] = ()  # each is "fighter:NAME", "gang:NAME" or "house:ID"
    colour: str = ""  # his gang's paint
    territories: tuple[str, ...] = ()  # his gang's that can still act in this battle
    hired: bool = False

    earns_experience: bool = True

    away: Away = ""
    aboard: str = ""  # a vehicle's id. He is `on_table` too if he can be shot there
    seat: str = ""
    assaulting: str = ""  # a vehicle's id
    status: Status = "standing"
    wounds_lost: int = 0
    flesh_wounds: int = 0
    sat_out: bool = False  # began his turn pinned, so he gets up at its end
    broken_on: int | None = None  # the battle's clock when his nerve went
    burning: bool = False
    hidden: bool = False
    distracted: bool = False  # a sentry before the alarm, who fights at half WS
    foes: tuple[str, ...] = ()
    spent: tuple[int, ...] = ()  # slots that are out of ammunition
    recharging: tuple[tuple[int, int], ...] = ()  # slots, each with how many of his turns must begin first
    grip: tuple[int, ...] = ()  # the slots that he fights with; none means the best
    standing_order: StandingOrder = "ask"
    frenzy: Literal["", "raging", "restrained"] = ""
    grief: Literal["", "panic", "protect", "calm", "fury"] = ""  # how a Mamma took her partner's fall
    grieves_for: Literal["", "down", "out"] = ""
    conditions: tuple[str, ...] = ()  # such as "webbed": see conditions.py
    sober: Profile | None = None  # his profile without the drug that he is on
    grapnel: Pos | None = None  # where its hook has caught
    met: tuple[str, ...] = ()  # the hated foes whom he has already fought a round with
    strayed: bool = False  # a Mamma who must run back this turn
    rode_from: Pos | None = None  # where he began this turn, once a bike has had a part in moving him
    looks: float | None = None  # the facing chosen for this turn's shot from a bike

    # These last until the start of his next turn.
    move: Move = ""
    moved: float = 0.0
    head_start: float = 0.0  # inches of his move that it took to come on to the table
    has_shot: bool = False
    more_shots: tuple[int, ...] = ()  # the slots that he may still fire, once for each shot
    gave_up_turn: bool = False
    overwatch: bool = False
    busy: str = ""  # why he can neither move nor shoot
    no_run: str = ""  # why he may not run
    no_charge: str = ""  # why he may not charge
    new_seat: bool = False
    just_boarded: bool = False

    # These last for the first round of a fight.
    charged: Literal["", "direct", "indirect"] = ""
    over_obstacle: bool = False
    fought_on: int | None = None  # the battle's clock when he last fought

    balked_on: int | None = None  # the battle's clock when he last failed to dare a rescue
    rescued: bool = False  # has been carried to safety

    wounding_hits: int = 0
    experience: int = 0  # earned in this battle

    # What a campaign reads when the battle is over.
    felled_by: str = ""  # the enemy who last put him down or out
    felled_in_melee: bool = False
    stunned: bool = False  # put out by a power maul, so he suffers no serious injury
    destroyed_slots: tuple[int, ...] = ()  # of weapons that are lost for good; they are `spent` too
    used_up: tuple[str, ...] = ()  # the ids of one-use items that he has used
    addicted: bool = False

    @property
    def ws(self) -> int:
        ws = 0 if self.broken else max(0, self.profile.ws - self.flesh_wounds)
        return (ws + 1) // 2 if self.distracted else ws

    @property
    def bs(self) -> int:
        return max(0, self.profile.bs - self.flesh_wounds)

    @property
    def initiative(self) -> int:
        return (self.profile.i + 1) // 2 if self.armour and self.armour.halves_initiative else self.profile.i

    @property
    def traits(self) -> tuple[str, ...]:
        """The ids of all that he has which can change a rule. Injuries add up, but a second gadget adds nothing."""
        if not (self.skills or self.gear or self.injuries or self.conditions or self.hates):
            return ()
        return _traits(self.skills, self.gear, self.injuries + self.conditions, bool(self.hates))

    @property
    def has_moved(self) -> bool:
        """In his latest turn. Getting out of a tank or changing seat counts, though it leaves his walk unused."""
        return bool(self.move) or self.new_seat

    @property
    def stationary(self) -> bool:
        """Nobody on a bike holds still enough."""
        return not self.has_moved and not self.aboard

    @property
    def broken(self) -> bool:
        return self.broken_on is not None

    @property
    def wild(self) -> bool:
        """A creature of no side: it is never pinned, has no nerve to test, and makes no choices."""
        return not self.side

    @property
    def casualty(self) -> bool:
        return self.status == "down" or self.status == "out"

    @property
    def out(self) -> bool:
        return self.status == "out"

    @property
    def steady(self) -> bool:
        """Neither down, out nor broken."""
        return self.broken_on is None and self.status != "down" and self.status != "out"

    @property
    def carried(self) -> list[Weapon]:
        """His weapons, less those that he only fires from a mount."""
        return [weapon for weapon in self.weapons if "mounted" not in weapon.traits]

    def rides_with(self, other: "Fighter", bikes: Container[str]) -> bool:
        return self.aboard == other.aboard and self.aboard in bikes

    def has_gear(self, gear: str) -> bool:
        return bool(self.gear) and any(item.id == gear for item in self.gear)


@lru_cache(maxsize=256)
def _traits(skills: tuple[str, ...], gear: tuple[Gear, ...], ills: tuple[str, ...], hates: bool) -> tuple[str, ...]:
    return (*skills, *dict.fromkeys(item.kind for item in gear), *ills, *["hatred"] * hates)


class Shock(Struct, frozen=True):
    """A fighter has just gone down or out here, and those nearby have not tested their nerve yet."""

    casualty: str
    pos: Pos


class Cloud(Struct, frozen=True):
    """What a grenade leaves behind: smoke, a gas or a ball of plasma."""

    kind: str
    pos: Pos
    radius: float
    side: str  # it is rolled for at the start of this side's turns
    exposed: tuple[str, ...] = ()  # those whom it has acted on since it was last rolled for
    fading: bool = False


class Night(Feature, kw_only=True):
    id = "night"

    vision: float | None = None  # how far anyone can see; None once the sun is up
    dawn_turn: int | None = None


class ClassicBattle(Battle, kw_only=True):
    fighters: dict[str, Fighter]
    vehicles: dict[str, Tank | Bike | Boat] = field(default_factory=dict)
    order: tuple[str, ...] = ()  # the sides, in the order that they play
    zones: tuple[tuple[str, int], ...] = ()  # each side with the index of its deployment zone, in order of deployment
    bottled: tuple[str, ...] = ()
    clock: int = 0  # how many players' turns have begun
    charges_closed: bool = False
    shocks: tuple[Shock, ...] = ()
    trained: tuple[str, ...] = ()  # the sides that drive and fire tanks without tests
    untrained: tuple[str, ...] = ()  # the fighters of those sides who do not
    clouds: tuple[Cloud, ...] = ()
    caved_in: bool = False  # the roof has fallen

    @property
    def vision(self) -> float | None:
        """How far anyone can see, in the dark."""
        return Night.of(self).vision if Night.id in self.features else None

    @property
    def tanks(self) -> Mapping[str, Tank]:
        return self._of_kind(Tank)

    @property
    def bikes(self) -> Mapping[str, Bike]:
        return self._of_kind(Bike)

    @property
    def boats(self) -> Mapping[str, Boat]:
        return self._of_kind(Boat)

    def _of_kind(self, kind: type[V]) -> Mapping[str, V]:
        return {key: each for key, each in self.vehicles.items() if type(each) is kind} if self.vehicles else {}

    def unit(self, unit: str) -> Unit:
        return self.vehicles.get(unit) or self.fighters[unit]

    def copy(self, sharing: Self | None = None) -> Self:
        twin = super().copy()
        twin.fighters = copies(self.fighters, sharing.fighters if sharing else None)
        twin.vehicles = copies(self.vehicles, sharing.vehicles if sharing else None)
        return twin

    def gang(self, side: str) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.side == side]

    def present(self, side: str | None = None) -> list[Fighter]:
        """Those on the table, of one side or of all."""
        return [f for f in self.fighters.values() if f.on_table and (side is None or f.side == side)]

    def fielded(self, side: str) -> list[Fighter]:
        """Those on the table, and those inside vehicles."""
        return [f for f in self.fighters.values() if f.side == side and (f.on_table or (f.aboard and not f.away))]

    def ready(self, side: str) -> list[Fighter]:
        """Those who may move on to the table."""
        return [f for f in self.fighters.values() if f.away == "ready" and f.side == side]

    def friends(self, fighter: Fighter) -> list[Fighter]:
        """Those on the table; for someone inside a vehicle, those in it with him."""
        if fighter.aboard and not fighter.on_table:
            return [f for f in self.fielded(fighter.side) if f.aboard == fighter.aboard and f is not fighter]
        side = fighter.side
        return [f for f in self.fighters.values() if f.side == side and f.on_table and f is not fighter]

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        side = fighter.side
        return [f for f in self.fighters.values() if f.side != side and f.on_table and f.side]

    def quarry(self, fighter: Fighter) -> list[Fighter]:
        """All that he may attack: his enemies, and wild creatures."""
        return [f for f in self.fighters.values() if f.on_table and f.side != fighter.side]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return [self.fighters[foe] for foe in fighter.foes]

    def crew(self, vehicle: Vehicle) -> list[Fighter]:
        """All who are in it or on it."""
        return [f for f in self.fighters.values() if f.aboard == vehicle.id]

    def occupants(self, vehicle: Vehicle) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.aboard == vehicle.id and f.seat != ON_TOP]

    def riders(self, vehicle: Vehicle) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.aboard == vehicle.id and f.seat == ON_TOP]

    def in_seat(self, vehicle: Vehicle, seat: str) -> Fighter | None:
        return next((f for f in self.fighters.values() if f.aboard == vehicle.id and f.seat == seat), None)

    def crew_side(self, vehicle: Vehicle) -> str:
        return next((f.side for f in self.fighters.values() if f.aboard == vehicle.id and f.seat != ON_TOP), "")

    def posed(self, vehicle: Vehicle, pose: Pose, height: float = 0.0) -> tuple[Change, ...]:
        """The vehicle somewhere else, with everyone aboard. The terrain does not know yet."""
        pos = (pose.x, pose.y, height)
        along = (vehicle.carries(f, f.seat, pos, pose.facing) for f in self.crew(vehicle) if not f.out)
        return (change(vehicle, pos=pos, facing=pose.facing), *along)

    def afloat(self) -> list[Boat]:
        return [each for each in self.vehicles.values() if isinstance(each, Boat) and each.on_table]

    def intact_tanks(self) -> list[Tank]:
        return [each for each in self.vehicles.values() if isinstance(each, Tank) and each.intact]

    def is_trained(self, fighter: Fighter) -> bool:
        return fighter.side in self.trained and fighter.id not in self.untrained

    def has_trained_driver(self, tank: Tank) -> bool:
        driver = self.in_seat(tank, "driver")
        return self.is_trained(driver) if driver else self.active in self.trained

    def may_attack(self, side: str, tank: Tank) -> bool:
        """Those who can use an empty tank do not fire on it, unless they have come to wreck it."""
        crew = self.crew_side(tank)
        return tank.intact and crew != side and bool(crew or side not in self.trained or side in tank.hunted_by)

    def parked(self, tank: Tank, pose: Pose | None = None) -> Change:
        """Its hull among the terrain."""
        return change(self, rearrangement=self.rearrangement.with_piece(tank.hull_piece(pose or tank.pose)))

    def cleared(self, *pieces: int) -> Change:
        return change(self, rearrangement=self.rearrangement.without(*pieces))
