"""Shown while a table's art is lit and its paths are worked out."""

from concurrent.futures import Future

from pygame import Rect

from game.scenarios.match import Match
from game.ui.art.scenery import Scenery
from game.ui.battle.companion import BattleExtras, Companion
from game.ui.battle.preparing import prepare_soon
from game.ui.battle.screen import BattleScreen
from game.ui.kit import Ui, theme
from game.ui.window import Screen, Window


class LoadingScreen(Screen):
    def __init__(self, window: Window, match: Match, extras: BattleExtras) -> None:
        self._window, self._match, self._extras = window, match, extras
        self.scenery: Future[Scenery] | None = None

    def invite(self, companion: Companion) -> None:
        """One more, to join the battle when it opens."""
        self._extras = self._extras._replace(companions=(*self._extras.companions, companion))

    def frame(self, ui: Ui) -> None:
        x, y = ui.area.center
        ui.text(self._match.scenario.title, (x, y - 30), "title", anchor="center", size=44)
        ui.text("Lighting the table", (x, y + 14), "small", anchor="center")
        track = Rect(x - 120, y + 36, 240, 4)
        ui.box(track, theme.RAISED, radius=2)
        with ui.clip(track):
            ui.box((track.x - 60 + ui.seconds * 260 % 300, track.y, 60, 4), theme.ACCENT, radius=2)
        # In the first frame, because until then the last battle's screen is still in use.
        self.scenery = self.scenery or prepare_soon(self._match.game.state.table)
        if self.scenery.done():
            self._window.replace(BattleScreen(self._window, self._match, self.scenery.result(), self._extras))
