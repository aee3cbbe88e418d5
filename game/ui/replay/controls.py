"""Plays a recording on the battle screen: play, pause, step, scrub, and take over."""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import Rect

from game.core.errors import BadInput
from game.core.events import Event
from game.core.recording import Recording
from game.play.sandbox import sandbox_of
from game.play.setup import new_seed
from game.scenarios.match import HUMAN, Match
from game.storage.battles.replays import take_over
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
        self.playing = not recording.log
        self._until = 0  # while paused, it still plays up to this many events
        self._offered: Match | None = None  # the battle that taking over would begin

    def join(self, screen: BattleParts) -> None:
        super().join(screen)
        self._playback = screen.session.playback
        self._playback.hurried = True
        self._looked = self.playing

    def bars(self, control: Control) -> str:
        return "" if control in ("demo", "save", "load") else "This is a replay. Take it over to play."

    def lets_skip(self) -> bool:
        return False

    def pauses(self, coming: Event | None) -> bool:
        return bool(coming) and not self._is_running

    @property
    def _is_running(self) -> bool:
        return not self._offered and (self.playing or self._playback.shown < self._until)

    @property
    def _at_the_end(self) -> bool:
        return self._playback.shown == len(self._recording.events)

    def take_input(self, ui: Ui) -> None:
        if ui.key(pygame.K_SPACE):
            self._toggle()
        self.playing = self.playing and not self._at_the_end
        if self._is_running and not self._playback.busy:
            self._recording.wind_to(self._recording.next_rest(self._playback.shown))
        if not self._looked:
            self._looked = True
            self.screen.director.begin_play(ui.scale)
            self._look_at(self._recording.events[self._playback.shown :])

    def _toggle(self) -> None:
        if self._at_the_end:
            self.seek(0)
        self.playing, self._until = not self.playing, 0

    def seek(self, place: int) -> None:
        self._recording.wind_to(place)
        self._until = 0
        self.screen.session.rewind()
        self._look_at(self._recording.log[::-1])

    def _look_at(self, events: list[Event]) -> None:
        if event := next((event for event in events if event.actor or event.target), None):
            self.screen.director.show(event.actor, event.target)

    def _step(self) -> None:
        """Plays the next thing that can be seen."""
        self.playing = False
        self.seek(max(self._until, self._playback.shown))
        later = enumerate(self._recording.events[self._playback.shown :], self._playback.shown + 1)
        self._until = next((place for place, event in later if event.text), len(self._recording.events))

    def _step_back(self) -> None:
        self.playing = False
        seen = [place for place, event in enumerate(self._recording.log[: self._playback.shown], 1) if event.text]
        self.seek(seen[-2] if seen[1:] else 0)

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        room, upper, lower = empty_bar(ui, layout)
        playback, match = self._playback, self.screen.session.match
        turn_name = match.scenario.banner(playback.state).turn_name
        place = self._timeline.draw(ui, room.move_to(height=42), playback, turn_name)
        if place is not None and place != playback.shown:
            self.playing = False
            self.seek(place)
        row = room.move_to(height=38, bottom=room.bottom)
        left = self._draw_buttons(ui, row, turn_name.lower())
        words = playback.latest_words or f"A replay of {match.scenario.title}"
        size = 24 if self.screen.demo.on else 17
        ui.text(words, (left, row.centery), "body", theme.BRIGHT, anchor="midleft", width=row.right - left, size=size)
        playback.speed = ui.segmented("replay.speed", upper, _SPEEDS, round(playback.speed))
        tip = "Play on from here with new dice, or try it in the sandbox. The replay stays as it is."
        if ui.button("replay.take-over", lower, "Take over", hotkey="Enter", primary=True, tooltip=tip):
            self._offer()
        return True

    def _draw_buttons(self, ui: Ui, row: Rect, turn: str) -> int:
        """Returns where the room beside them begins."""
        timeline, shown = self._timeline, self._playback.shown
        playing = ("pause", "Pause (Space)") if self.playing else ("play", "Play (Space)")
        buttons: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("previous", "skip-back", f"The {turn} before ([)", lambda: self.seek(timeline.previous_turn(shown))),
            ("back", "left", "A step back (,)", self._step_back),
            ("play", *playing, self._toggle),
            ("step", "right", "A step on (.)", self._step),
            ("next", "skip", f"The next {turn} (])", lambda: self.seek(timeline.next_turn(shown))),
        )
        keys = (pygame.K_LEFTBRACKET, pygame.K_COMMA, pygame.K_SPACE, pygame.K_PERIOD, pygame.K_RIGHTBRACKET)
        for number, ((id, icon, tip, act), key) in enumerate(zip(buttons, keys, strict=True)):
            rect = row.move(46 * number, 0).move_to(width=42)
            if ui.button(f"replay.{id}", rect, icon=icon, tooltip=tip, primary=id == "play") or ui.key(key):
                act()
        for key, place in ((pygame.K_HOME, 0), (pygame.K_END, len(self._recording.events))):
            if ui.key(key):
                self.seek(place)
        return row.x + 46 * len(buttons) + 10

    def _offer(self) -> None:
        """The table goes back to the rest point, so that what the player sees is what he gets."""
        self.playing = False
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
