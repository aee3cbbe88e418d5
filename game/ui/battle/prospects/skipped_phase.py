"""The card that says why a person's phase was skipped. It takes no click, so it holds nobody up."""

from pygame import Rect

from game.core.events import Event
from game.scenarios.match import HUMAN
from game.ui.battle.controls.camera import Camera
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.kit import Ui, theme

_WIDTH = 300
_PAD = 12
_MOST_LINES = 10
_SECONDS = 4.0  # and then a little for each line
_SECONDS_A_LINE = 0.6


class SkippedPhase:
    def __init__(self, session: Session, camera: Camera) -> None:
        self._session, self._camera = session, camera
        self._seen = session.playback.shown
        self._left = 0.0
        self.event: Event | None = None

    def _follow(self, seconds: float) -> None:
        session, shown = self._session, self._session.playback.shown
        self._left -= seconds
        if self._left <= 0 or shown < self._seen:
            self.event = None
        for event in session.game.log[self._seen : shown]:
            if event.reasons and session.match.players.get(event.side) == HUMAN:
                self.event, self._left = event, _SECONDS + _SECONDS_A_LINE * min(len(event.reasons), _MOST_LINES)
        self._seen = shown

    def draw(self, ui: Ui, table: Rect) -> None:
        self._follow(ui.dt)
        if (event := self.event) is None:
            return
        lines, inner = list(event.reasons), _WIDTH - 2 * _PAD
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = [f"And {len(lines) - _MOST_LINES + 1} more, in the log."]
        heights = [ui.paragraph_size(line, inner, "small")[1] + 2 for line in lines]
        playback = self._session.playback
        units = self._camera.pixels([model.pos for model in playback.models if model.pos])
        avoid = [(x / ui.scale, y / ui.scale) for x, y in units]
        frame = ui.placer.panel("skipped", (_WIDTH, sum(heights) + 62), table.inflate(-20, -20), avoid)
        if ui.px(frame).collidelist([ui.widgets[id] for id in ("preview", "legend") if id in ui.widgets]) >= 0:
            return  # what is being chosen now matters more, and the log has the reasons
        colour = side_colour(playback, event.side)
        ui.box(frame, theme.faded(theme.PANEL, 0.93), colour, radius=8)
        ui.widgets["skipped"] = ui.px(frame)
        x, y = frame.x + _PAD, frame.y + 52
        ui.text(
            f"Turn {event.turn}: {playback.state.side_name(event.side)}", (x, frame.y + 9), "label", colour, width=inner
        )
        ui.text(event.text.removesuffix("."), (x, frame.y + 26), "heading", theme.BRIGHT, width=inner)
        for line, height in zip(lines, heights, strict=True):
            ui.paragraph(line, (x, y), inner, "small", theme.TEXT)
            y += height
