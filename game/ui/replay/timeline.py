"""A replay's timeline: a band for each side's turn, the turns' numbers, and a handle to drag."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Rect

from game.core.events import Event
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour
from game.ui.kit import Ui, theme

_TRACK = 12
_LABEL_ROOM = 26


class _Stretch(NamedTuple):
    start: int
    end: int
    turn: int
    side: str


class Timeline:
    """Places on it are counts of events played."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._stretches: list[_Stretch] = []
        for (turn, side), run in groupby(events, key=lambda event: (event.turn, event.side)):
            start = self._stretches[-1].end if self._stretches else 0
            self._stretches.append(_Stretch(start, start + len(list(run)), turn, side))
        self._turns = {stretch.turn: stretch.start for stretch in reversed(self._stretches) if stretch.turn}

    def draw(self, ui: Ui, area: Rect, playback: Playback, turn_name: str) -> int | None:
        """Returns the place that the handle is being put at."""
        track = FRect(area.x + 8, area.bottom - _TRACK - 6, area.width - 16, _TRACK)
        pitch = track.width / max(1, len(self._events))
        pointed = min(len(self._events), max(0, round((ui.pointer.x - track.x) / pitch)))
        touch = ui.hotspot("replay.timeline", area, tooltip=self._describe(pointed, turn_name))
        for start, end, turn, side in self._stretches:
            colour = side_colour(playback, side) if turn and side else theme.FAINT
            band = (track.x + start * pitch, track.y, (end - start) * pitch, track.height)
            ui.box(band, theme.mix(theme.PANEL, colour, 0.85 if start < playback.shown else 0.4), radius=0)
        labelled = -float(_LABEL_ROOM)
        for turn, start in sorted(self._turns.items()):
            x = start * pitch
            ui.box((track.x + x - 1, track.y - 5, 2, track.height + 5), theme.BRIGHT, radius=0)
            if x - labelled >= _LABEL_ROOM:
                ui.text(str(turn), (track.x + x + 4, track.y - 1), "label", theme.TEXT, anchor="bottomleft")
                labelled = x
        handle = FRect(0, 0, 12, 24).move_to(center=(track.x + playback.shown * pitch, track.centery))
        ui.box(handle, theme.ACCENT if touch.hovered or touch.held else theme.BRIGHT, theme.INK, radius=4)
        return pointed if touch.held or touch.clicked else None

    def _describe(self, place: int, turn_name: str) -> str:
        event = next((event for event in reversed(self._events[max(0, place - 8) : place]) if event.text), None)
        return f"{f'{turn_name} {event.turn}' if event.turn else 'Set-up'}. {event.text}" if event else ""
