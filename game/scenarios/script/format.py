"""The keys of a scenario file, as plain data. docs/scenario-files.md describes each."""

from typing import Any, Literal

from msgspec import Struct

Value = bool | int | str
Amount = int | str  # a number, dice such as "D6+2", or a setting
Switch = bool | str  # true, false or a setting
Names = str | tuple[str, ...]  # of sides, groups or vehicles
Spot = str | tuple[float, ...]  # a marker of the map; or x and y, then perhaps a height and a facing
Edge = Literal["north", "east", "south", "west"]
Kind = Literal["hold", "exit", "destroy", "carry-off", "free", "keep", "capture", "deny"]

VERSION = 2
EDGES: tuple[Edge, ...] = ("north", "east", "south", "west")
ANY_GANG = "any"
RANDOM = "random"  # in place of a map or an area


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A table of the file."""


class Conditional(Entry, frozen=True, kw_only=True):
    """It is left out unless each of these settings has its value, or one of its values."""

    only_if: dict[str, Value | tuple[Value, ...]] = {}


class SettingEntry(Entry, frozen=True, kw_only=True):
    default: Value
    label: str = ""
    least: int = 0
    most: int | None = None
    choices: tuple[Value, ...] = ()
    rule: str = ""


class AreaEntry(Conditional, frozen=True, kw_only=True):
    """It has one shape. Only a way out may have `only_if`."""

    circle: tuple[float, float, float] | None = None
    rect: tuple[float, float, float, float] | None = None  # two opposite corners
    polygon: tuple[tuple[float, float], ...] = ()
    edge: Edge | None = None
    edge_by: str = ""  # north or south, whichever is nearer to this marker
    edge_opposite: str = ""
    zone: str = ""
    marker: str = ""
    inset: float | None = None  # all that is this far from every edge
    sides_of: Literal["east-west", "north-south"] | None = None  # both verges of a road that runs this way
    middle: Literal["east-west", "north-south"] | None = None  # a strip across the table's middle
    depth: float = 6.0  # of an edge, a verge or a strip; or how far round a marker
    start: float = 0.0  # how far along the road its verges begin
    label: str = ""


class Force(Conditional, frozen=True, kw_only=True):
    """How some fighters come to the battle: a side's gang, or a group."""

    id: str
    name: str = ""
    deploy: str = ""  # an area, or "random" for one of the map's zones
    enters: str = ""  # likewise, for those who start off the table
    on_guard: Amount = 0  # if only so many deploy, and the rest enter
    sentries: bool | Literal["posted"] = False
    untrained: bool = False
    experience: bool = True


class SideEntry(Force, frozen=True, kw_only=True):
    gang: str = ""  # a ready-made gang, a roster file, or "any"
    bikers: bool = False
    guests_replace: Names = ()  # the groups whose place a player's gang may take
    tanks_at: tuple[Spot, ...] = ()  # where a player's roster of tanks stands, in place of its own vehicles
    bottles: bool | Literal["by-choice"] = True


class GroupEntry(Force, frozen=True, kw_only=True):
    side: str
    count: Amount | None = None  # without it, one of each of its fighters
    fighter: dict[str, Any] | None = None  # a roster's keys
    fighters: tuple[dict[str, Any], ...] = ()  # they are taken in turn
    gang: str = ""  # a roster, for its fighters
    house: str = ""
    names: tuple[str, ...] = ()
    at: tuple[Spot, ...] = ()  # where each stands


class VehicleEntry(Conditional, frozen=True, kw_only=True):
    id: str
    design: str
    name: str = ""
    at: Spot = ()  # without it, it deploys or enters with its crew
    facing: float | None = None
    side: str = ""
    crew: str = ""
    speed: Amount = 0  # in place of its design's
    driving_penalty: Amount | None = None  # on an untrained driver's first Leadership test, in place of its design's
    gunnery_penalty: Amount | None = None  # likewise, to fire a big gun
    hull_points: Amount = 0  # these four are a tank's damage and stores, as a roster of tanks has them
    shells: dict[str, int] = {}  # by gun; any other's are rolled
    destroyed_guns: tuple[str, ...] = ()
    empty_guns: tuple[str, ...] = ()


class When(Entry, frozen=True, kw_only=True):
    """It has one condition."""

    turn: Amount = 0
    enters: str = ""
    side: str = ""  # who must enter; without it, anyone
    achieved: str = ""


class Arrive(Entry, frozen=True, kw_only=True):
    group: str  # or a side, for its gang
    count: Amount | None = None  # without it, all
    clear: float = 0.0  # how far from every enemy
    from_turn: int = 1


class Seating(Entry, frozen=True, kw_only=True):
    who: Names
    vehicles: Names


class TriggerEntry(Conditional, frozen=True, kw_only=True):
    when: Literal["start", "alarm"] | When
    each_turn: bool = False
    arrive: Arrive | None = None
    seat: Seating | None = None
    alarm: bool = False
    dawn: bool | Amount = False  # at once, or after so many turns
    say: str = ""


class ObjectiveEntry(Conditional, frozen=True, kw_only=True):
    id: str
    kind: Kind
    side: str
    label: str = ""
    who: Names = ()
    what: Names = ()
    area: str = ""
    edges: tuple[str, ...] = EDGES  # or areas that lie along one
    count: Amount = 1
    turns: Amount = 1
    tokens: Amount = 0
    placed_by: str = ""  # the side that puts its tokens or captives down
    wins: bool = False
    points: Amount = 0
    each: bool = False  # its points are for each one


class Script(Entry, frozen=True, kw_only=True):
    version: int = VERSION
    title: str = ""
    about: str = ""
    rules: Literal["classic", "roadwar"] = "classic"
    map: str = "underhive"
    turn_limit: Amount = 0
    night: Switch = False
    spotting_range: Amount = "2D6"  # inches that a sentry sees, each turn
    spotting_bonus: Amount = 0  # on his roll to spot someone
    first: Literal["first-side", "roll-off"] = "first-side"
    last_side: Literal["wins", "takes-the-rest", "plays-on"] = "wins"
    ends_when_settled: bool = False
    otherwise: str = ""
    features: tuple[str, ...] = ()
    settings: dict[str, SettingEntry] = {}
    areas: dict[str, AreaEntry] = {}
    sides: tuple[SideEntry, ...]
    groups: tuple[GroupEntry, ...] = ()
    vehicles: tuple[VehicleEntry, ...] = ()
    triggers: tuple[TriggerEntry, ...] = ()
    objectives: tuple[ObjectiveEntry, ...] = ()

    def side(self, id: str) -> SideEntry:
        return next(side for side in self.sides if side.id == id)

    def objective(self, id: str) -> ObjectiveEntry:
        return next(objective for objective in self.objectives if objective.id == id)

    def has_gang(self, side: SideEntry) -> bool:
        return bool(side.gang) or not any(group.side == side.id for group in self.groups)


def names(given: Names) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else given
