"""Shown while a table's art is lit and its paths are worked out."""

from collections.abc import Callable
from concurrent.futures import Future

from pygame import Rect

from game.core.recording import Recording
from game.scenarios.match import Match
from game.ui.battle.aids.usual import ordinary
from game.ui.battle.companion import Staging
from game.ui.battle.preparing import prepare_soon
from game.ui.battle.screen import BattleScreen
from game.ui.kit import Ui, theme
from game.ui.replay.transport import Transport
from game.ui.sandbox.editor import Editor
from game.ui.scenery import Scenery
from game.ui.window import Screen, Window


def _staging_for(window: Window, match: Match) -> Staging:
    if isinstance(match.game, Recording):
        return Staging([Transport(match.game)], way_out="Leave the replay")
    usual = ordinary(window)
    return usual._replace(companions=[Editor()]) if match.sandbox else usual


class LoadingScreen(Screen):
    def __init__(
        self, window: Window, match: Match, play: Callable[[Match], None], staging: Staging | None = None
    ) -> None:
        """`play` opens an ordinary battle, such as one that is loaded. With no `staging`, the match decides."""
        self._window, self._match, self._play = window, match, play
        self._staging = staging or _staging_for(window, match)
        self.scenery: Future[Scenery] | None = None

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
            screen = BattleScreen(self._window, self._match, self.scenery.result(), self._play, self._staging)
            self._window.replace(screen)
