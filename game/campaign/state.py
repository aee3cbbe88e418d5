"""The state that every campaign has, whatever its rule set."""

import copy
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct, field

from game.core.events import Change, Event

_ENTERS, _LEAVES = "enters", "leaves"


class Territory(Struct, frozen=True):
    id: str
    kind: str
    drug: str = ""  # what a Drug Contact supplies
    plunder: bool = False  # pays once more, and is then gone
    permanent: bool = False


class Gang(Struct, kw_only=True):
    """Like a battle's units, it and its assets hold only immutable values."""

    id: str
    name: str
    house: str
    colour: str = ""
    player: str = ""  # the name of whoever plays it at the club, as typed
    retired: bool = False  # it keeps its line in the league, and fights no more
    credits: int = 0
    stash: tuple[str, ...] = ()
    territories: tuple[Territory, ...] = ()
    outlaw: bool = False
    # An outlaw's other territories, until its pardon. None in a file from when outlaws lost them for good.
    waiting: tuple[Territory, ...] | None = None
    rep: int = 0
    rep_history: tuple[tuple[int, int], ...] = ()  # after each of its battles: the battle's number, and its REP
    won: int = 0
    lost: int = 0
    drawn: int = 0
    folded: int = 0  # how often its player has had to start again

    @property
    def battles(self) -> int:
        return self.won + self.lost + self.drawn

    def holds(self, kind: str) -> int:
        return sum(territory.kind == kind and not territory.plunder for territory in self.territories)


class Note(Struct, frozen=True, array_like=True):
    """A line of a fighter's record."""

    battle: int
    rule: str
    text: str


class Asset(Struct, kw_only=True):
    """A fighter or a vehicle: something that a gang can lose to another."""

    id: str
    gang: str
    captor: str = ""
    rescue: Literal["", "planned", "tried"] = ""
    notes: tuple[Note, ...] = ()

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def value(self) -> int:
        """In credits, with whatever it carries."""
        raise NotImplementedError


class Member(Asset, kw_only=True):
    battles: int = 0
    takedowns: int = 0
    kills: int = 0
    absent: str = ""  # why he misses the coming battle
    end: str = ""  # how he left the gang
    recruit: Any  # his line of the roster

    @property
    def name(self) -> str:
        return str(self.recruit.name)


class Task(Struct, frozen=True, array_like=True):
    """A step that is still to be taken. `step` is a key of the rule set's steps."""

    step: str
    gang: str = ""
    subject: str = ""


class Fixture(Struct, frozen=True, kw_only=True):
    """The battle that is being arranged, fought or settled."""

    gangs: tuple[str, ...]  # in the order of the scenario's sides, so the attacker is first
    scenario: str = ""
    options: dict[str, bool | int | str] = {}
    stake: str = ""  # the captive to be rescued, or the bike among the loot
    ratings: dict[str, int] = {}  # as they went in
    seed: int = 0
    recorded: bool = False  # it is played on a real table, and its result entered by hand


class Fate(Struct, frozen=True, kw_only=True):
    """How a fighter ended a battle."""

    member: str
    gang: str
    status: Literal["", "down", "out"] = ""
    experience: int = 0
    felled_by: str = ""  # a member
    felled_by_gang: str = ""
    seized: bool = False  # by a bounty hunter or a claw
    stunned: bool = False  # out, but to a weapon that leaves no lasting harm
    gained: tuple[str, ...] = ()  # lasting conditions, such as an addiction


class VehicleFate(Struct, frozen=True, kw_only=True):
    vehicle: str
    state: Literal["", "sputtering", "down", "out", "sunk"] = ""
    taken_by: str = ""  # a gang
    damage: tuple[tuple[str, int, int], ...] = ()  # each component, with the Toughness and Wounds that it has lost


class Result(Struct, frozen=True, kw_only=True):
    """As much of a finished battle as matters afterwards."""

    placings: tuple[str, ...]  # the gangs, best first
    draw: bool = False
    text: str = ""
    fates: tuple[Fate, ...] = ()
    lost_kit: tuple[tuple[str, str], ...] = ()  # each a member, who need not have come on, and an item
    vehicles: tuple[VehicleFate, ...] = ()
    loot: dict[str, int] = {}
    spider_eyes: dict[str, int] = {}
    stake_taken: bool = False
    bridge_claimed: bool = False
    held_the_field: str = ""  # a gang left alone on the table

    @property
    def winner(self) -> str:
        return "" if self.draw else self.placings[0]

    def fate(self, member: str) -> Fate | None:
        return next((fate for fate in self.fates if fate.member == member), None)


class Loss(Struct, frozen=True):
    """A fighter who was killed or captured in the battle that is being settled."""

    gang: str
    to: str
    killed: bool


class Played(Struct, frozen=True):
    """A battle in the campaign's history."""

    number: int
    scenario: str
    placings: tuple[str, ...]
    draw: bool
    text: str

    def verdict(self, gang: str) -> str:
        if gang not in self.placings:
            return "Did not fight"
        return "Drew" if self.draw else "Won" if gang == self.placings[0] else "Lost"


class Correction(Struct, frozen=True):
    """A line of the campaign's record: something that the organiser changed by hand."""

    battle: int  # the latest, when it was made
    gang: str
    text: str


G = TypeVar("G", bound=Gang)
M = TypeVar("M", bound=Member)
V = TypeVar("V", bound=Asset)


class Campaign(Struct, Generic[G, M, V], kw_only=True):
    id: ClassVar[str] = ""  # by which events address it

    gangs: dict[str, G]
    members: dict[str, M] = field(default_factory=dict)
    vehicles: dict[str, V] = field(default_factory=dict)
    departed: tuple[M, ...] = ()
    in_play: tuple[str, ...] = ()  # the ids of the house rules in use
    people: tuple[str, ...] = ()  # the gangs that a person runs: they are asked what is the whole club's to decide
    serial: int = 0  # the last number given to a member, vehicle or territory

    turn: int = 0  # the number of the latest battle
    active: str = ""
    stage: str = ""
    agenda: tuple[Task, ...] = ()
    fixture: Fixture | None = None
    result: Result | None = None
    losses: tuple[Loss, ...] = ()
    history: tuple[Played, ...] = ()
    corrections: tuple[Correction, ...] = ()

    @property
    def over(self) -> bool:
        return False

    @property
    def battle(self) -> Fixture:
        assert self.fixture
        return self.fixture

    @property
    def outcome(self) -> Result:
        assert self.result
        return self.result

    @property
    def fought(self) -> Played:
        """The battle that is being settled, as the history will have it."""
        result = self.outcome
        return Played(self.turn, self.battle.scenario, result.placings, result.draw, result.text)

    def rating(self, gang: str) -> int:
        raise NotImplementedError

    def strength(self, gang: str) -> int:
        """How many of its own it could put on the table."""
        return len(self.at_liberty(gang))

    def playing(self) -> list[G]:
        """The gangs that have not retired."""
        return [gang for gang in self.gangs.values() if not gang.retired]

    def members_of(self, gang: str) -> list[M]:
        """Those held captive too."""
        return [member for member in self.members.values() if member.gang == gang]

    def at_liberty(self, gang: str) -> list[M]:
        return [member for member in self.members_of(gang) if not member.captor]

    def vehicles_of(self, gang: str) -> list[V]:
        return [vehicle for vehicle in self.vehicles.values() if vehicle.gang == gang and not vehicle.captor]

    def asset(self, key: str) -> M | V:
        return self.members[key] if key in self.members else self.vehicles[key]

    def assets(self) -> list[M | V]:
        return [*self.members.values(), *self.vehicles.values()]

    def chair(self, gangs: tuple[str, ...]) -> str:
        """Which of these gangs answers for them all: a person's, if there is one."""
        return next((gang for gang in gangs if gang in self.people), gangs[0])

    def copy(self, sharing: Self | None = None) -> Self:
        twin = copy.copy(self)
        twin.gangs = {key: copy.copy(gang) for key, gang in self.gangs.items()}
        twin.members = {key: copy.copy(member) for key, member in self.members.items()}
        twin.vehicles = {key: copy.copy(vehicle) for key, vehicle in self.vehicles.items()}
        return twin

    def apply(self, event: Event) -> None:
        for change in event.changes:
            if arrival := change.fields.get(_ENTERS):
                self._file(arrival)[change.subject] = copy.copy(arrival)
            elif _LEAVES in change.fields:
                del self._file(self.asset(change.subject))[change.subject]
            else:
                subject = (self.gangs.get(change.subject) or self.asset(change.subject)) if change.subject else self
                for name, value in change.fields.items():
                    setattr(subject, name, value)

    def _file(self, subject: Asset | Gang) -> dict[str, Any]:
        return (
            self.gangs if isinstance(subject, Gang) else self.members if isinstance(subject, Member) else self.vehicles
        )


AnyCampaign = Campaign[Any, Any, Any]


def enters(subject: Asset | Gang) -> Change:
    return Change(subject.id, {_ENTERS: subject})


def leaves(asset: Asset) -> Change:
    return Change(asset.id, {_LEAVES: True})
