"""The banners across the table: a new turn, an alert, and whose decision it now is."""

from pygame import Rect

from game.core.questions import Question
from game.scenarios.match import HUMAN
from game.ui.battle.models_view import side_colour
from game.ui.battle.session import Session
from game.ui.battle.top_bar import draw_banner
from game.ui.kit import Ui, theme

_HANDOVER_SECONDS = 1.5


class Banners:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._last_side = ""
        self._handover = 0.0  # seconds left of the banner that names who decides

    def follow(self, question: Question | None) -> None:
        session = self._session
        if question and question.side != self._last_side:
            announced = any(e.event.cue and e.event.cue.style == "turn" for e in session.playback.effects)
            alone = list(session.match.players.values()).count(HUMAN) < 2
            self._handover = 0.0 if announced or alone or question.alternates else _HANDOVER_SECONDS
            self._last_side = question.side

    def draw(self, ui: Ui, table: Rect, question: Question | None) -> None:
        playback = self._session.playback
        self._handover = max(0.0, self._handover - ui.dt) if question else 0.0
        for effect in playback.effects:
            event = effect.event
            if event.cue and event.cue.kind == "heading":
                alert = theme.GOOD if event.tone == "good" else theme.BAD
                colour = side_colour(playback, event.side) if event.cue.style == "turn" else alert
                draw_banner(ui, table, event.text, "", colour, effect.progress)
        if self._handover and question:
            name, colour = playback.state.side_name(question.side), side_colour(playback, question.side)
            draw_banner(ui, table, name, question.prompt, colour, 1 - self._handover / _HANDOVER_SECONDS)
