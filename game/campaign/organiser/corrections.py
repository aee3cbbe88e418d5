"""All that can be corrected in a campaign's books, as fields that know how to write themselves."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.campaign import rep
from game.campaign.books import depart, gives_up, next_up, quietly, revised, without
from game.campaign.names import names_in_use, unused_name
from game.campaign.organiser.fields import Field, surplus
from game.campaign.personnel import FEWEST_FIGHTERS, full
from game.campaign.ransom import freed
from game.campaign.state import AnyCampaign, Asset, Gang, Member, Task, enters, leaves
from game.core.errors import BadInput
from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME, LONGEST_GANG_NAME

C = TypeVar("C", bound=AnyCampaign)
RULE = "campaign.correction"
MOST_POINTS, MOST_CREDITS = 9_999, 999_999
MOST_LISTED, MOST_STASHED = 30, 500
_HOME, _GONE = "home", "gone"
_ENDS = {"dead": "Dead", "left": "Left the gang"}


def setting(changed: Callable[[Any], Change]) -> Callable[[Any], Steps[None]]:
    """A field's `write`, where one change is all that it takes."""

    def write(value: Any) -> Steps[None]:
        yield quietly(changed(value))

    return write


def one_by_one(
    held: tuple[str, ...], add: Callable[[str], Steps[None]], remove: Callable[[str], Steps[None]]
) -> Callable[[Any], Steps[None]]:
    """A list's `write`, where each thing that comes or goes has its effects."""

    def write(things: tuple[str, ...]) -> Steps[None]:
        for thing in surplus(held, things):
            yield from remove(thing)
        for thing in surplus(things, held):
            yield from add(thing)

    return write


def refuse(cause: str) -> None:
    if cause:
        raise BadInput(cause)


class Corrections(Generic[C]):
    """Each rule set adds its own fields, and says what its gangs may not be left as."""

    regroup: str  # the step that puts a gang in order after somebody has come or gone
    capture_rule: str

    def __init__(self, campaign: C) -> None:
        self.campaign = campaign

    def _gang_fields(self, gang: Any) -> Iterable[Field]:
        raise NotImplementedError

    def _fighter_fields(self, member: Any) -> Iterable[Field]:
        raise NotImplementedError

    def _vehicle_fields(self, vehicle: Any) -> Iterable[Field]:
        raise NotImplementedError

    def _renamed(self, subject: Any, name: str) -> Iterable[Change]:
        """A gang, a fighter or a vehicle, and whatever else goes by its name."""
        raise NotImplementedError

    def _restored(self, member: Any) -> Iterable[Change]:
        """One who is back. If he led, whoever took over steps down."""
        raise NotImplementedError

    def _handed_over(self, vehicle: Any, gang: str) -> Change:
        raise NotImplementedError

    def _roster_faults(self, gang: str) -> Iterable[str]:
        raise NotImplementedError

    def faults(self) -> Iterator[str]:
        """A correction that adds to them is refused."""
        for gang in self.campaign.gangs.values():
            if self.campaign.strength(gang.id) < FEWEST_FIGHTERS:
                yield f"{gang.name} need {FEWEST_FIGHTERS} fighters who are free to fight. Add one first."
            yield from self._roster_faults(gang.id)

    def subject(self, key: str) -> Gang | Asset:
        campaign = self.campaign
        subjects: list[Gang | Asset] = [*campaign.gangs.values(), *campaign.assets(), *campaign.departed]
        if found := next((each for each in subjects if each.id == key), None):
            return found
        raise BadInput(f"The campaign has no gang, fighter or vehicle {key!r}.")

    def fields(self, key: str) -> list[Field]:
        subject = self.subject(key)
        if isinstance(subject, Gang):
            return list(self._of_a_gang(subject))
        if not isinstance(subject, Member):
            owners = {gang.id: gang.name for gang in self.campaign.gangs.values()} | {_GONE: "Nobody: it is scrapped"}
            held = {_HOME: f"Held by {self.campaign.gangs[subject.captor].name}"} if subject.captor else {}
            write = partial(self._change_hands, subject)
            owner = Field("owner", "Belongs to", _HOME if held else subject.gang, options=held | owners, write=write)
            return [self._name(subject), owner, *self._vehicle_fields(subject)]
        if subject.end:
            options, hint = {_GONE: subject.end, _HOME: "With the gang"}, "Comes back with the kit on the record."
            write = partial(self._bring_back, subject)
            return [Field("standing", "Now", _GONE, options=options, hint=hint, write=write)]
        return [self._name(subject), self._standing(subject), *self._fighter_fields(subject)]

    def _of_a_gang(self, gang: Gang) -> Iterator[Field]:
        def own(key: str, label: str, most: int) -> Field:
            write = setting(lambda value: Change(gang.id, {key: value}))
            return Field(key, label, getattr(gang, key), most=most, write=write)

        yield self._name(gang)
        yield own("player", "Player", LONGEST_FIGHTER_NAME)
        yield own("credits", "Credits", MOST_CREDITS)
        write = setting(partial(rep.set_to, self.campaign, gang))
        yield Field("rep", "REP", gang.rep, least=-MOST_POINTS, most=MOST_POINTS, write=write)
        yield from (own(key, key.capitalize(), MOST_POINTS) for key in ("won", "drawn", "lost"))
        hint = "It keeps its line in the league, and fights no more. Captives on both sides go home."
        yield Field("retired", "Retired", gang.retired, hint=hint, write=partial(self._retire, gang))
        yield from self._gang_fields(gang)

    def _name(self, subject: Gang | Asset) -> Field:
        if isinstance(subject, Gang):
            taken, longest = {gang.name for gang in self.campaign.gangs.values()}, LONGEST_GANG_NAME
        else:
            taken, longest = names_in_use(self.campaign), LONGEST_FIGHTER_NAME

        def write(name: str) -> Steps[None]:
            clash = name.casefold() in {each.casefold() for each in taken - {subject.name}}
            refuse(f"The name {name} is taken." * clash)
            yield quietly(*self._renamed(subject, name))

        return Field("name", "Name", subject.name, least=1, most=longest, write=write)

    def _retire(self, gang: Gang, retired: bool) -> Steps[None]:
        yield quietly(change(gang, retired=retired))
        refuse("A campaign needs two gangs that play on." * (len(self.campaign.playing()) < 2))
        for asset in self.campaign.assets():
            if asset.captor and gang.id in (asset.gang, asset.captor):
                yield freed(self.campaign, asset, Event(self.capture_rule, f"{asset.name} is let go."))

    def _standing(self, member: Member) -> Field:
        def write(now: str) -> Steps[None]:
            if now in _ENDS:
                yield from depart(self.campaign, member, _ENDS[now], Event(RULE, f"Corrected. Now: {_ENDS[now]}."))
            else:
                yield quietly(change(member, captor=now * (now != _HOME), rescue=""))
            yield next_up(self.campaign, Task(self.regroup, member.gang))

        foes = [] if self.campaign.gangs[member.gang].retired else self.campaign.playing()
        held = {gang.id: f"Held by {gang.name}" for gang in foes if gang.id != member.gang}
        options = {_HOME: "With the gang", **_ENDS, **held}
        return Field("standing", "Now", member.captor or _HOME, options=options, write=write)

    def _bring_back(self, gone: Member, _: str) -> Steps[None]:
        campaign = self.campaign
        refuse(full(campaign, gone.gang))
        recruit = replace(gone.recruit, name=unused_name(campaign, gone.name))
        back = replace(gone, end="", absent="", recruit=recruit)
        yield quietly(enters(back), change(campaign, departed=without(campaign.departed, gone)))
        yield quietly(*self._restored(campaign.members[gone.id]))
        yield next_up(campaign, Task(self.regroup, gone.gang))

    def _change_hands(self, vehicle: Asset, gang: str) -> Steps[None]:
        yield next_up(self.campaign, Task(self.regroup, vehicle.gang))
        yield quietly(leaves(vehicle) if gang == _GONE else self._handed_over(vehicle, gang))

    def _territories(
        self,
        gang: Gang,
        names: Callable[[str], str],
        kinds: Iterable[str],
        add: Callable[[str], Steps[None]],
        most: int,
    ) -> Field:
        def remove(kind: str) -> Steps[None]:
            alike = (each for each in gang.territories if each.kind == kind)
            yield quietly(gives_up(gang, min(alike, key=lambda each: each.permanent)))

        held, options = tuple(each.kind for each in gang.territories), {kind: names(kind) for kind in kinds}
        write = one_by_one(held, add, remove)
        return Field("territories", "Territories", held, options=options, most=most, name_of=names, write=write)

    def _stash(self, gang: Gang, items: Mapping[str, str], names: Callable[[str], str]) -> Field:
        write = setting(lambda stash: change(gang, stash=stash))
        return Field("stash", "Stash", gang.stash, options=items, most=MOST_STASHED, name_of=names, write=write)

    def _of_the_roster(self, member: Member, key: str, label: str, **details: Any) -> Field:
        """One that is written on his line of the roster just as it is given."""
        write = setting(lambda value: revised(member, **{key: value}))
        return Field(key, label, getattr(member.recruit, key), write=write, **{"most": MOST_LISTED, **details})
