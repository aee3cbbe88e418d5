"""The result of a battle that was played on a real table, while it is being entered."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, TypeVar

import msgspec

from game.campaign.organiser.fields import Field
from game.campaign.state import AnyCampaign, Fate, Fixture, Member, Result
from game.core.errors import BadInput

C = TypeVar("C", bound=AnyCampaign)
RULE = "campaign.real-table"
BATTLE = ""  # the subject of the fields that are no one fighter's or vehicle's
ENDING, BY, TALLY = "ending", "by", "tally"  # the fields that most fighters need
FINE, DOWN, OUT, ABSENT = "fine", "down", "out", "absent"
DRAW, NOBODY = "draw", "nobody"
MOST_TALLY = 30
_ENDINGS = {FINE: "Fine", DOWN: "Down", OUT: "Out", ABSENT: "Absent"}
_PLACES = ("Second", "Third", "Fourth", "Fifth")
_LONGEST_TEXT = 200
Entries = dict[tuple[str, str], Any]  # by subject and key


class ResultForm(Generic[C]):
    """A field is asked only while it applies. What was entered in one that no longer does counts for nothing."""

    def __init__(self, campaign: C) -> None:
        self.campaign, self.gangs = campaign, campaign.battle.gangs
        self.entries: Entries = {}
        self._blank: dict[tuple[str, str], Any] = {}
        self._fields: dict[str, dict[str, Field]] = {}

    def scenarios(self) -> Mapping[str, tuple[str, Fixture]]:
        """What these gangs could have fought, each with its label. The first is the likeliest."""
        raise NotImplementedError

    def fighters(self, gang: str) -> Sequence[Member]:
        """Those who could have fought, in the order of the roster."""
        raise NotImplementedError

    def vehicles(self, gang: str) -> Sequence[str]:
        raise NotImplementedError

    def _battle_fields(self, fixture: Fixture) -> Iterable[Field]:
        raise NotImplementedError

    def _fighter_fields(self, member: Any, ending: str, by: str) -> Iterable[Field]:
        raise NotImplementedError

    def _vehicle_fields(self, vehicle: Any) -> Iterable[Field]:
        raise NotImplementedError

    def _completed(self, plain: Result) -> Result:
        """With what the rule set's own fields say."""
        raise NotImplementedError

    def _own_faults(self) -> Iterable[str]:
        raise NotImplementedError

    def fields(self, subject: str) -> Mapping[str, Field]:
        """Of the battle, a fighter or a vehicle, as they now stand."""
        if subject not in self._fields:
            self._fields[subject] = {field.key: self._filled(subject, field) for field in self._blanks(subject)}
        return self._fields[subject]

    def value(self, subject: str, key: str, otherwise: Any = 0) -> Any:
        field = self.fields(subject).get(key)
        return field.value if field else otherwise

    def enter(self, subject: str, key: str, value: Any) -> None:
        """Raises BadInput."""
        if not (field := self.fields(subject).get(key)):
            raise BadInput(f"This battle has no entry {key!r} there.")
        self.entries[subject, key] = field.accepted(value)
        self._fields.clear()

    def entered(self, subject: str) -> list[Field]:
        """Those that differ from what a blank form has."""
        return [field for field in self.fields(subject).values() if field.value != self._blank[subject, field.key]]

    def _filled(self, subject: str, blank: Field) -> Field:
        self._blank[subject, blank.key] = blank.value
        with suppress(KeyError, BadInput):
            return replace(blank, value=blank.accepted(self.entries[subject, blank.key]))
        return blank

    def _blanks(self, subject: str) -> Iterator[Field]:
        if subject == BATTLE:
            yield from self._of_the_battle()
        elif subject in self.campaign.vehicles:
            yield from self._vehicle_fields(self.campaign.vehicles[subject])
        else:
            yield from self._of_a_fighter(self.campaign.members[subject])

    def _of_the_battle(self) -> Iterator[Field]:
        scenarios, names = self.scenarios(), self._names()
        arranged = (key for key, (_, fixture) in scenarios.items() if fixture == self.campaign.battle)
        labels = {key: label for key, (label, _) in scenarios.items()}
        yield (scenario := Field("scenario", "Scenario", next(arranged, next(iter(labels))), options=labels))
        yield (winner := Field("winner", "Winner", "", options={**names, DRAW: "A draw"}))
        if (placed := self._filled(BATTLE, winner).value) in names:
            for place in _PLACES[: len(names) - 2]:
                names = {key: name for key, name in names.items() if key != placed}
                hint = "The later a gang left the table, the better its place."
                yield (runner_up := Field(place.lower(), place, next(iter(names)), options=names, hint=hint))
                placed = self._filled(BATTLE, runner_up).value
        yield from self._battle_fields(scenarios[self._filled(BATTLE, scenario).value][1])
        yield Field("text", "For the record", "Played on a real table.", most=_LONGEST_TEXT)

    def _of_a_fighter(self, member: Member) -> Iterator[Field]:
        hint = "As the battle ended. Fine includes flesh wounds, and having fled."
        yield (blank := Field(ENDING, "Ended", ABSENT if member.absent else FINE, options=_ENDINGS, hint=hint))
        ending, by = self._filled(member.id, blank).value, NOBODY
        if ending in (DOWN, OUT):
            gangs = sorted(self.gangs, key=lambda gang: gang == member.gang)
            others = {each.id: each.name for gang in gangs for each in self.fighters(gang) if each is not member}
            yield (blank := Field(BY, "To whom", NOBODY, options={**others, NOBODY: "Nobody"}))
            by = self._filled(member.id, blank).value
        yield from self._fighter_fields(member, ending, by)

    def _names(self) -> dict[str, str]:
        return {gang: self.campaign.gangs[gang].name for gang in self.gangs}

    def _for_each_gang(self, key: str, label: str, most: int) -> Iterator[Field]:
        return (Field(f"{key}:{gang}", f"{label}: {name}", 0, most=most) for gang, name in self._names().items())

    def _counts(self, key: str) -> dict[str, int]:
        return {gang: self.value(BATTLE, f"{key}:{gang}") for gang in self.gangs}

    def _fought(self, gang: str) -> list[Member]:
        return [member for member in self.fighters(gang) if self.value(member.id, ENDING) != ABSENT]

    def _victims(self, member: Member) -> list[Member]:
        """The enemies who went down or out to him."""
        enemies = (each for gang in self.gangs if gang != member.gang for each in self.fighters(gang))
        return [each for each in enemies if self.value(each.id, BY) == member.id]

    def fixture(self) -> Fixture:
        return msgspec.structs.replace(self.scenarios()[self.value(BATTLE, "scenario")][1], recorded=True)

    def faults(self) -> Iterator[str]:
        """Why no battle could have ended so."""
        for gang, name in self._names().items():
            if not (fought := self._fought(gang)):
                yield f"Nobody of {name} took part."
            for member in fought:
                foe = self.campaign.members.get(self.value(member.id, BY))
                if foe and self.value(foe.id, ENDING) == ABSENT:
                    yield f"{member.name} cannot have fallen to {foe.name}, who was absent."
        if not self.value(BATTLE, "winner"):
            yield "Say who won, or that it was a draw."
        yield from self._own_faults()

    def result(self) -> Result:
        """Raises BadInput."""
        if fault := next(self.faults(), ""):
            raise BadInput(fault)
        gangs, winner = self.fixture().gangs, self.value(BATTLE, "winner")
        named = (winner, *(self.value(BATTLE, place.lower()) for place in _PLACES), *gangs)
        return self._completed(
            Result(
                placings=tuple(gang for gang in dict.fromkeys(named) if gang in gangs),
                draw=winner == DRAW,
                text=self.value(BATTLE, "text"),
                fates=tuple(self._fate(member) for gang in gangs for member in self._fought(gang)),
                loot=self._counts("loot"),
            )
        )

    def _fate(self, member: Member) -> Fate:
        ending, foe = self.value(member.id, ENDING), self.campaign.members.get(self.value(member.id, BY))
        return Fate(
            member=member.id,
            gang=member.gang,
            status="out" if ending == OUT else "down" if ending == DOWN else "",
            felled_by=foe.id if foe else "",
            felled_by_gang=foe.gang if foe else "",
            seized=self.value(member.id, "seized", False),
        )
