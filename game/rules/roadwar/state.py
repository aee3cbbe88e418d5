"""The state of a Road War battle."""

from typing import Literal, Self

from msgspec import Struct, field

from game.core.space import Pos
from game.rules.common.battle import Battle, Unit, copies
from game.rules.roadwar.roster.armoury import Armour, Weapon
from game.rules.roadwar.vehicles.state import Rig

Role = Literal["leader", "champion", "ganger", "juve", "wyrd"]
Status = Literal["standing", "pinned", "down", "out"]  # down is Seriously Injured
ACTIONS = 2


class Profile(Struct, frozen=True):
    """WS, BS, I, Ld, Cl, Wil and Int are targets: 4 is 4+."""

    m: int
    ws: int
    bs: int
    s: int
    t: int
    w: int
    i: int
    a: int
    ld: int
    cl: int
    wil: int
    intelligence: int


class Fighter(Unit, kw_only=True):
    """Someone aboard a vehicle stays `on_table`, and `pos` follows the seat."""

    role: Role
    house: str
    profile: Profile
    colour: str = ""
    cost: int = 0
    weapons: tuple[Weapon, ...] = ()
    armour: Armour | None = None
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()

    aboard: str = ""  # the vehicle that the fighter is in or on
    seat: str = ""
    held: bool = False  # in the air, and neither aboard nor on foot

    status: Status = "standing"
    wounds_lost: int = 0
    flesh_wounds: int = 0
    broken: bool = False
    burning: bool = False
    absent: bool = False  # taken out of the battle, in a sandbox
    away: Literal["", "waiting", "bound", "left"] = ""  # off the table: yet to come, a captive, or got away
    fled: bool = False
    left_behind: bool = False  # by a road that rolls
    revealed: bool = False  # in a blackout, until the End phase
    takedowns: int = 0
    big_takedowns: int = 0  # those of them who were leaders or champions
    felled_by: str = ""  # who last injured the fighter seriously, or worse
    rallies: int = 0
    grip: tuple[int, ...] = ()  # the weapons chosen for close combat; left empty, the best
    grip_lent: tuple[str, ...] = ()  # the keys of any that are not the fighter's own

    ready: bool = False
    actions: int = ACTIONS  # left in this round's activation
    done: tuple[str, ...] = ()  # what has been done in it

    power: str = ""  # the continuous wyrd power that is in force
    peril: Literal["", "possessed", "surge"] = ""
    peril_ends: int = 0  # the round
    warded: bool = False  # a Wyrd Totem has already turned Perils away

    @property
    def prone(self) -> bool:
        return self.status in ("pinned", "down")

    @property
    def casualty(self) -> bool:
        return self.status in ("down", "out")

    @property
    def wounds(self) -> int:
        return max(0, self.profile.w - self.wounds_lost)

    @property
    def _possession(self) -> int:
        return 3 * (self.peril == "possessed")

    @property
    def movement(self) -> int:
        return self.profile.m + self._possession

    @property
    def strength(self) -> int:
        return self.profile.s + self._possession + 2 * (self.power == "warp-strength")

    @property
    def toughness(self) -> int:
        return self.profile.t + self._possession - self.flesh_wounds

    @property
    def attacks(self) -> int:
        return self.profile.a + self._possession


class Crate(Struct, frozen=True):
    id: str
    pos: Pos  # where it last lay
    holder: str = ""  # the fighter or vehicle that carries it
    taker: str = ""  # the side that has carried it off


class Mine(Struct, frozen=True):
    id: str
    pos: Pos
    weapon: Weapon
    side: str


class RoadBattle(Battle, kw_only=True):
    """`turn` is the round."""

    fighters: dict[str, Fighter]
    rigs: dict[str, Rig] = field(default_factory=dict)
    loot: tuple[Crate, ...] = ()
    mines: tuple[Mine, ...] = ()
    smoke: tuple[Pos, ...] = ()

    zones: tuple[tuple[str, int], ...] = ()  # each side that has picked or rolled one of the map's, and its number
    starts: str = ""  # the side that has priority in round 1, with no roll
    dawn: int = 0  # the round that a blackout ends with the start of

    priority: str = ""
    acting: str = ""  # the fighter whose activation has begun
    group: tuple[str, ...] = ()  # everyone who activates with that fighter, and the fighter too
    fallen: tuple[str, ...] = ()  # casualties whose friends have yet to test their nerve
    bottled: tuple[str, ...] = ()
    empty: tuple[str, ...] = ()  # the keys of guns that need reloading
    spent: tuple[str, ...] = ()  # of guns, or as "KEY:MODE" of ammunition, gone for the battle

    def unit(self, unit: str) -> Unit:
        return self.fighters[unit] if unit in self.fighters else self.rigs[unit]

    def copy(self, sharing: Self | None = None) -> Self:
        twin = super().copy()
        twin.fighters = copies(self.fighters, sharing.fighters if sharing else None)
        twin.rigs = copies(self.rigs, sharing.rigs if sharing else None)
        return twin

    def gang(self, side: str) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.side == side and not fighter.absent]

    def present(self, side: str = "") -> list[Fighter]:
        return [f for f in self.fighters.values() if f.on_table and (not side or f.side == side)]

    def on_foot(self) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.on_table and not f.aboard and not f.held]

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.on_table and f.side != fighter.side]

    def friends(self, fighter: Fighter) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.on_table and f.side == fighter.side and f is not fighter]

    def sides_after(self, side: str) -> list[str]:
        """Round the table, ending with that one."""
        ids = [each.id for each in self.sides]
        after = ids.index(side) + 1
        return ids[after:] + ids[:after]

    def opponent(self, side: str) -> str:
        """The next round the table."""
        return self.sides_after(side)[0]
