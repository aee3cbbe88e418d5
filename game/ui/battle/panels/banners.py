"""The banners across the table: a new turn, an alert, a big moment, and whose decision it now is."""

from pygame import Rect

from game.core.questions import Question
from game.scenarios.match import HUMAN
from game.ui.battle.controls.camera import Camera
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.battle.table.moments_view import draw_caption
from game.ui.kit import Ui, theme

_HANDOVER_SECONDS = 1.5


class Banners:
    def __init__(self, session: Session, camera: Camera) -> None:
        self._session, self._camera = session, camera
        self._last_side = ""
        self._handover = 0.0  # seconds left of the banner that names who decides

    def follow(self, question: Question | None) -> None:
        session = self._session
        if question and question.side != self._last_side:
            announced = any(e.event.cue and e.event.cue.style == "turn" for e in session.playback.effects)
            alone = list(session.match.players.values()).count(HUMAN) < 2
            self._handover = 0.0 if announced or alone or question.alternates else _HANDOVER_SECONDS
            self._last_side = question.side

    def keep_clear(self, ui: Ui, table: Rect) -> None:
        """So that panels placed from now on are not under a banner."""
        cues = (effect.event.cue for effect in self._session.playback.effects)
        if self._handover or any(cue and cue.kind == "heading" and not cue.moment for cue in cues):
            ui.placer.keep_clear([_band(table, 84)])

    def draw(self, ui: Ui, table: Rect, question: Question | None) -> None:
        playback = self._session.playback
        self._handover = max(0.0, self._handover - ui.dt) if question else 0.0
        for moment in playback.moments.showing[-1:]:
            draw_caption(ui, table, self._camera, moment)
        for effect in playback.effects:
            event = effect.event
            has_a_card = self._session.match.scenario.is_news(event)
            if event.cue and event.cue.kind == "heading" and not event.cue.moment and not has_a_card:
                alert = theme.GOOD if event.tone == "good" else theme.BAD
                colour = side_colour(playback, event.side) if event.cue.style == "turn" else alert
                draw_banner(ui, table, event.text, "", colour, effect.progress)
        if self._handover and question:
            name, colour = playback.state.side_name(question.side), side_colour(playback, question.side)
            draw_banner(ui, table, name, question.prompt, colour, 1 - self._handover / _HANDOVER_SECONDS)


def _band(table: Rect, height: float) -> Rect:
    return Rect(0, 0, table.width - 6, height).move_to(center=(table.centerx, table.bottom - 104))


def draw_banner(ui: Ui, table: Rect, title: str, detail: str, colour: theme.Colour, progress: float) -> None:
    """It opens, holds and closes as `progress` goes from 0 to 1."""
    band = _band(table, (84 if detail else 64) * min(1.0, progress * 8, (1 - progress) * 8))
    with ui.clip(band):
        ui.box(band.move_to(height=84, centery=band.centery), theme.faded(theme.WELL, 0.9), radius=0)
        for y in (band.y, band.bottom - 2):
            ui.box((band.x, y, band.width, 2), colour, radius=0)
        ui.text(
            title,
            (band.centerx, band.centery - 11 * bool(detail)),
            "title",
            colour,
            anchor="center",
            width=band.width - 24,
            size=36,
        )
        if detail:
            ui.text(
                detail, (band.centerx, band.centery + 22), "body", theme.BRIGHT, anchor="center", width=band.width - 24
            )
