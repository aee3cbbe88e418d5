"""Plays a recording on the battle screen: its timeline, its speed, and taking over. The `Stepper` paces it."""

from typing import Any

import pygame

from game.core.errors import BadInput
from game.core.recording import Recording
from game.play.sandbox import sandbox_of
from game.play.setup import new_seed
from game.scenarios.match import HUMAN, Match
from game.storage.battles.replays import take_over
from game.ui.battle.aids.stepper import Stepper
from game.ui.battle.companion import BattleParts, Companion
from game.ui.battle.hooks import Control
from game.ui.battle.layout import Layout
from game.ui.battle.menus.players import draw_players
from game.ui.battle.panels.bar import empty_bar
from game.ui.kit import Ui, theme
from game.ui.replay.timeline import Timeline

_SPEEDS = {1: "1x", 2: "2x", 4: "4x", 8: "8x"}


class ReplayControls(Companion):
    """The recording is wound on an action at a time, so the screen sees it as it would a game in play."""

    def __init__(self, recording: Recording[Any]) -> None:
        self._recording, self._timeline = recording, Timeline(recording.events)
        self._begun = False
        self._offered: Match | None = None  # the battle that taking over would begin

    def join(self, screen: BattleParts) -> None:
        super().join(screen)
        self._playback = screen.session.playback
        self._playback.hurried = True
        self._steps = next(each for each in screen.session.companions if isinstance(each, Stepper))

    def bars(self, control: Control) -> str:
        return "" if control in ("demo", "save", "load") else "This is a replay. Take it over to play."

    def lets_skip(self) -> bool:
        return False

    def take_input(self, ui: Ui) -> None:
        if not self._begun:
            self._begin(ui)
        if ui.key(pygame.K_SPACE):
            self._steps.play_or_stop()
        for key, place in ((pygame.K_HOME, 0), (pygame.K_END, len(self._recording.events))):
            if ui.key(key):
                self.seek(place)
        if not (self._playback.busy or self.screen.session.paused()):
            self._recording.wind_to(self._recording.next_rest(self._playback.shown))

    def _begin(self, ui: Ui) -> None:
        """It plays from the start. Opened anywhere else, it waits, and looks at what is about to happen."""
        self._begun, self._steps.playing, self._steps.looked = True, not self._recording.log, self._steps.step
        coming = (event for event in self._recording.events[self._playback.shown :] if event.actor or event.target)
        if self._recording.log and (event := next(coming, None)):
            self.screen.director.begin_play(ui.scale)
            self.screen.director.show(event.actor, event.target)

    def seek(self, place: int) -> None:
        self._recording.wind_to(place)
        self.screen.session.rewind()

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        room, upper, lower = empty_bar(ui, layout)
        playback, match = self._playback, self.screen.session.match
        turn_name = match.scenario.banner(playback.state).turn_name
        place = self._timeline.draw(ui, room.move_to(height=42), playback, turn_name)
        if place is not None and place != playback.shown:
            self.seek(place)
        row, step = room.move_to(height=38, bottom=room.bottom), self._steps.step
        words = self._steps.caption if step and step.end == playback.shown else playback.latest_words
        words = words or f"A replay of {match.scenario.title}"
        sizes = (24, 20, 17) if self.screen.demo.on else (17,)
        size = next((size for size in sizes if ui.text_size(words, "body", size=size)[0] < row.width), 15)
        ui.text(words, (row.x + 8, row.centery), "body", theme.BRIGHT, anchor="midleft", width=row.width - 8, size=size)
        playback.speed = ui.segmented("replay.speed", upper, _SPEEDS, round(playback.speed))
        tip = "Play on from here with new dice, or try it in the sandbox. The replay stays as it is."
        if ui.button("replay.take-over", lower, "Take over", hotkey="Enter", primary=True, tooltip=tip):
            self._offer()
        return True

    def _offer(self) -> None:
        """The table goes back to the rest point, so that what the player sees is what he gets."""
        self.seek(self._recording.last_rest(self._playback.shown))
        try:
            self._offered = match = take_over(self.screen.session.match, new_seed())
        except BadInput as error:
            self.screen.window.tell("It cannot be taken over", str(error))
            return
        if HUMAN not in match.players.values() and match.game.question:
            match.players[match.game.question.side] = HUMAN

    def draw(self, ui: Ui, layout: Layout) -> None:
        if not (match := self._offered):
            return
        state = self._playback.state
        when = f"{match.scenario.banner(state).turn_name.lower()} {state.turn}" if state.turn else "the set-up"
        note = f"A new battle goes on from this point in {when}, with new dice."
        buttons = {"play": "Play on", "sandbox": "In the sandbox", "cancel": "Cancel"}
        if chosen := draw_players(ui, "Take over", note, state.sides, match.players, buttons):
            self._offered = None
            if chosen != "cancel":
                self.screen.window.open_battle(match if chosen == "play" else sandbox_of(match, match.seed))
