"""Correcting a campaign's books between battles. Each correction is a line in its record."""

import copy
from dataclasses import replace
from typing import Any, NamedTuple

from game.campaign import sequence
from game.campaign.books import noted
from game.campaign.organiser.corrections import RULE, refuse
from game.campaign.organiser.fields import Field, surplus
from game.campaign.season import MOST_GANGS, Season
from game.campaign.state import AnyCampaign, Gang
from game.core.errors import BadInput
from game.core.events import Event
from game.core.game import Game
from game.core.questions import Question
from game.core.steps import Steps
from game.rules.common.roster_limits import LONGEST_GANG_NAME

CAMPAIGN = ""  # the subject whose one field is the campaign's name
FULL = f"At most {MOST_GANGS} gangs play at once. Retire one first."
_WRITTEN = "written"


def why_closed(season: Season) -> str:
    return "The books are corrected between battles. Finish this one, or go back." * (not season.at_the_league)


def fields_of(season: Season, subject: str) -> list[Field]:
    if subject == CAMPAIGN:
        return [Field("name", "Name", season.name, least=1, most=LONGEST_GANG_NAME)]
    return season.rules.corrections(season.state).fields(subject)


def corrected(season: Season, subject: str, key: str, value: Any) -> Season:
    """A new season, with one field changed and all that follows from it. Raises BadInput."""
    refuse(why_closed(season))
    if not (field := next((each for each in fields_of(season, subject) if each.key == key), None)):
        raise BadInput(f"There is no {key!r} to correct there.")
    if (value := field.accepted(value)) == field.value:
        return season
    if subject == CAMPAIGN:
        return replace(season.with_line(f"The campaign is now called {value}."), name=value)
    before = season.rules.corrections(season.state)
    whose, words = before.subject(subject), field.change_to(value)

    def step(campaign: AnyCampaign) -> Steps[None]:
        write = next(each.write for each in season.rules.corrections(campaign).fields(subject) if each.key == key)
        assert write
        yield from write(value)
        if asset := campaign.members.get(subject) or campaign.vehicles.get(subject):
            yield noted(campaign, asset, Event(RULE, f"Corrected. {words}."))
        while campaign.agenda:
            yield from sequence.step(season.rules, campaign)
        yield Question("", _WRITTEN, "", ())

    game = Game(step, season.state, copy.copy(season.game.dice))
    while game.question and game.question.default:  # such as who of equals leads now: the usual answer stands
        game.answer(game.question.default)
    refuse(FULL * (len(game.state.playing()) > MOST_GANGS))
    faults, old_faults = tuple(season.rules.corrections(game.state).faults()), tuple(before.faults())
    if len(faults) > len(old_faults):
        raise BadInput(surplus(faults, old_faults)[0])
    follows = (event.text for event in game.log if event.text and event.rule != RULE)
    gang = whose.id if isinstance(whose, Gang) else whose.gang
    name = whose.name if isinstance(whose, Gang) else f"{whose.name}, of {season.state.gangs[gang].name}"
    return season.with_line(" ".join((f"{name}. {words}.", *follows)), gang, game)


def undone_by_going_back(season: Season, battles: int) -> str:
    """To when only so many had been fought."""
    state = season.state
    later = {played.number: played.placings for played in state.history[battles:]}
    later |= {state.turn: state.fixture.gangs} if state.fixture else {}
    fights = (
        f"battle {number}, {' v '.join(state.gangs[gang].name for gang in gangs)}" for number, gangs in later.items()
    )
    return f"Takes back {'; '.join(fights)}" * bool(later)


class _Edit(NamedTuple):
    subject: str
    key: str
    before: Season


class Draft:
    """Corrections that are not yet saved. Typing on in one field, or stepping it again, is still one correction."""

    def __init__(self, season: Season) -> None:
        self.season = season
        self._edits: list[_Edit] = []

    @property
    def pending(self) -> int:
        return len(self._edits)

    def enter(self, subject: str, field: Field, value: Any) -> None:
        """Raises BadInput."""
        if self._edits and self._edits[-1][:2] == (subject, field.key) and field.kind not in ("list", "pick"):
            self.undo()
        before, self.season = self.season, corrected(self.season, subject, field.key, value)
        if self.season is not before:
            self._edits.append(_Edit(subject, field.key, before))

    def undo(self) -> None:
        self.season = self._edits.pop().before
