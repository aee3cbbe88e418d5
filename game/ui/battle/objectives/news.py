"""A scenario's messages and achievements, on cards that stay until a player has had time to read them."""

from dataclasses import dataclass

from pygame import Rect

from game.core.events import Event
from game.ui.battle.session import Session
from game.ui.kit import Ui, theme

_WIDTH, _PAD, _ICON, _MOST_LINES, _MOST_CARDS = 440, 12, 34, 6, 3
_SECONDS, _LETTERS_A_SECOND = 7.0, 15
_WHILE_PLAYING_OUT = 0.25  # how fast its time runs while the player is watching something else


@dataclass
class _Card:
    event: Event
    left: float  # seconds


class News:
    """It reads the log, so it also tells what was skipped."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._read = session.playback.shown if session.playback.state.turn > 1 else 0
        self.cards: list[_Card] = []

    def _catch_up(self) -> None:
        session, playback = self._session, self._session.playback
        if playback.shown < self._read:
            self.cards = []
        for event in session.game.log[self._read : playback.shown]:
            if session.match.scenario.is_news(event) and event.turn >= playback.state.turn - 1:
                self.cards.append(_Card(event, _SECONDS + len(event.text) / _LETTERS_A_SECOND))
        self._read = playback.shown

    def draw(self, ui: Ui, room: Rect) -> None:
        """Any beyond the first few wait their turn."""
        self._catch_up()
        if not self.cards:
            return
        showing, width = self.cards[:_MOST_CARDS], min(_WIDTH, room.width - 20)
        inner = width - 2 * _ICON - _PAD
        heights = [min(ui.paragraph_size(c.event.text, inner)[1], 20 * _MOST_LINES) + 2 * _PAD for c in showing]
        size = (width, sum(heights) + 4 * len(heights))
        frame = ui.placer.panel("news", size, room.inflate(-20, -20), anchors=("midtop", "midbottom"))
        for number, (card, height) in enumerate(zip(showing, heights, strict=True)):
            rect = frame.move_to(y=frame.y + sum(heights[:number]) + 4 * number, height=height)
            good = card.event.tone == "good"
            colour = theme.GOOD if good else theme.ACCENT
            ui.box(rect, theme.faded(theme.mix(theme.PANEL, colour, 0.12), 0.96), colour, radius=8, thickness=2)
            ui.icon("trophy" if good else "alarm", (rect.x + _PAD, rect.centery - 11, 22, 22), colour)
            at = (rect.x + _ICON + _PAD, rect.y + _PAD)
            ui.paragraph(card.event.text, at, inner, "body", theme.BRIGHT, most_lines=_MOST_LINES)
            card.left -= ui.dt * (_WHILE_PLAYING_OUT if self._session.playback.busy else 1.0)
            close = (rect.right - _ICON, rect.y + 10, 24, 24)
            if ui.button(f"news.{number}", close, icon="close", tooltip="It stays in the log") or card.left <= 0:
                self.cards.remove(card)
