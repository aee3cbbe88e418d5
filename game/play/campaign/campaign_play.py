"""An evening at a campaign: people answer, bots answer for the rest, and every answer is saved."""

import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from game.bots.manager import manage
from game.campaign import challenge, sequence
from game.campaign.changes import GangChanges
from game.campaign.organiser import typed_dice
from game.campaign.organiser.result_form import Entries, ResultForm
from game.campaign.season import Season
from game.campaign.sheets import GangSheet, Sheet, Standing
from game.core.events import Event
from game.core.orders import Order
from game.play.campaign.battles import STAND_IN, conclude
from game.play.campaign.founding import admit
from game.scenarios.match import HUMAN, Match
from game.storage.files import WriteFailed

_THINKING_SECONDS = 0.02  # for the bots, between two frames


def is_heading(event: Event) -> bool:
    return bool(event.cue and event.cue.kind == "heading")


class CampaignPlay:
    passes_over_empty_stages = True

    def __init__(self, season: Season, save: Callable[[Season], object]) -> None:
        """`save` may raise WriteFailed. Play then goes on, and `unsaved` says why until a save works."""
        self.season, self._save = season, save
        self.unsaved = ""
        self._delegated: set[str] = set()  # gangs whose people have left the rest to a bot
        self.simulating = False  # the battle too
        self.typed_dice = False  # after the next battle that is recorded
        self._form: ResultForm[Any] | None = None
        self._entries: dict[tuple[int, frozenset[str]], Entries] = {}  # by battle, and who fought it
        self._refresh()

    def _refresh(self) -> None:
        self.table: list[Standing] = self.season.table()
        self.gang: Callable[[str], GangSheet] = cache(self.season.gang_sheet)
        self.sheet: Callable[[str], Sheet | None] = cache(self.season.sheet)
        self.changes: Callable[[int], tuple[GangChanges, ...]] = cache(self.season.changes_in)
        self.told: list[Event] = [event for event in self.season.game.log if event.text]
        if self.at_the_league or (self.season.awaits_battle and not self.simulating):
            self._delegated, self.simulating = set(), False

    @property
    def at_the_league(self) -> bool:
        return self.season.at_the_league

    @property
    def hurrying(self) -> bool:
        """Whether every person in the battle has stopped watching."""
        state = self.season.state
        watchers = set(state.fixture.gangs if state.fixture else ()) & set(state.people)
        return bool(self._delegated) and watchers <= self._delegated

    @property
    def waiting(self) -> bool:
        """Whether it is for a person to go on. The league, a battle and a stage's news wait even among bots."""
        question = self.season.question
        if question.topic == sequence.REVIEW:
            uneventful = is_heading(next(event for event in reversed(self.season.game.log) if event.text))
            return self.season.summing_up or not (self.hurrying or (uneventful and self.passes_over_empty_stages))
        if question.topic in (challenge.TOPIC, sequence.BATTLE):
            return True
        if question.topic == typed_dice.TOPIC:
            return not self.hurrying and question.side not in self._delegated
        return self.season.players[question.side] == HUMAN and question.side not in self._delegated

    def answer(self, order: Order) -> None:
        """A person's."""
        self.season.answer(order)
        self.save()

    def let_bots_answer(self) -> None:
        """For as long as a frame can spare."""
        if self.waiting:
            return
        until = time.monotonic() + _THINKING_SECONDS
        while not self.waiting:
            person = self.season.players[self.season.question.side] == HUMAN
            self.season.answer(manage(self.season, STAND_IN * person))
            if time.monotonic() > until:
                break
        self.save()

    @property
    def next_to_delegate(self) -> str:
        """The gang that is asked; or once that has delegated, another person's in the battle."""
        state, asked = self.season.state, self.season.question.side
        people = (gang for gang in (state.fixture.gangs if state.fixture else ()) if gang in state.people)
        return next((gang for gang in (asked, *people) if gang not in self._delegated), asked)

    def delegate(self) -> None:
        """Until the battle, or the league."""
        self._delegated.add(self.next_to_delegate)

    def simulate(self, begin: Order) -> None:
        """Takes the gangs that are picked, who are all bots, through their battle and back to the league."""
        self.season.answer(begin)
        self._delegated, self.simulating = {self.season.state.battle.gangs[0]}, True
        self.save()

    @property
    def undo_barred(self) -> str:
        game = self.season.game
        return "" if game.by_hand and game.has_history else game.undo_barred(self.season.question.side)

    def undo(self) -> None:
        """With typed dice, a roll too: it may have been mistyped."""
        game = self.season.game
        if game.by_hand:
            game.take_back()
            while game.has_history and not self.waiting:
                game.take_back()
        else:
            game.undo(self.season.question.side)
        self.save()

    def hand_over(self, gang: str, player: str) -> None:
        self.season.hand_over(gang, player)
        self.save()

    def conclude(self, match: Match) -> None:
        conclude(self.season, match)
        self.save()

    def await_record(self, gangs: Sequence[str]) -> None:
        self.season.await_record(gangs)
        self.save()

    @property
    def form(self) -> ResultForm[Any]:
        """For the awaited battle. One that was taken back comes up as it was entered, to be put right."""
        state = self.season.state
        if not self._form or self._form.campaign is not state:
            self._form = self.season.rules.result_form(state)
            self._form.entries = self._entries.setdefault((state.turn, frozenset(state.battle.gangs)), {})
        return self._form

    def record(self) -> None:
        """Raises BadInput."""
        self.season.record(self.form, typed_dice=self.typed_dice)
        self.save()

    def switch_dice(self) -> None:
        """Between typed dice and the game's, for the rest of this battle. The game rolls any that are wanted now."""
        game = self.season.game
        game.by_hand = not game.by_hand
        if game.wanted:
            self.season.answer(typed_dice.thrown([]))
        self.save()

    def admit(self, roster: Any, player: str, name: str) -> None:
        """Raises BadInput."""
        admit(self.season, roster, player, name)
        self.save()

    def adopt(self, season: Season) -> None:
        """The campaign as it has been corrected, or as it was before."""
        self.season = season
        self.save()

    def save(self) -> None:
        self._refresh()
        try:
            self._save(self.season)
            self.unsaved = ""
        except WriteFailed as error:
            self.unsaved = str(error)
