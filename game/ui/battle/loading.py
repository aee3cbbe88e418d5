"""Shown while a table's art is lit and its paths are worked out."""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Rect

from game.scenarios.match import Match
from game.table.edges import edges
from game.table.graph import graph
from game.table.sight import sightlines
from game.table.terrain import Table
from game.ui.battle.companion import Staging
from game.ui.battle.ordinary import ordinary
from game.ui.battle.screen import BattleScreen
from game.ui.kit import Ui, theme
from game.ui.scenery import Scenery
from game.ui.surface_cache import empty_every_cache
from game.ui.window import Screen, Window

_ready: dict[Table, Scenery] = {}  # the last table's, for a rematch


def make_room_for(table: Table) -> None:
    """Lets go of another table's pictures before this one's are made, so that the two are never held together."""
    if table not in _ready:
        _ready.clear()
        empty_every_cache()
        gc.collect()


def prepare(table: Table) -> Scenery:
    if table not in _ready:
        graph(table)
        sightlines(table)
        edges(table)
        _ready[table] = Scenery(table)
    return _ready[table]


class LoadingScreen(Screen):
    def __init__(
        self, window: Window, match: Match, play: Callable[[Match], None], staging: Staging | None = None
    ) -> None:
        """`play` opens an ordinary battle, such as one that is loaded. With no `staging`, this is one too."""
        self._window, self._match, self._play = window, match, play
        self._staging = staging or ordinary(window, match)
        self.scenery: Future[Scenery] | None = None

    def _begin(self) -> Future[Scenery]:
        """In the first frame, because until then the last battle's screen is still in use."""
        table = self._match.game.state.table
        make_room_for(table)
        worker = ThreadPoolExecutor(1)
        scenery = worker.submit(prepare, table)
        worker.shutdown(wait=False)
        return scenery

    def frame(self, ui: Ui) -> None:
        x, y = ui.area.center
        ui.text(self._match.scenario.title, (x, y - 30), "title", anchor="center", size=44)
        ui.text("Lighting the table", (x, y + 14), "small", anchor="center")
        track = Rect(x - 120, y + 36, 240, 4)
        ui.box(track, theme.RAISED, radius=2)
        with ui.clip(track):
            ui.box((track.x - 60 + ui.seconds * 260 % 300, track.y, 60, 4), theme.ACCENT, radius=2)
        self.scenery = self.scenery or self._begin()
        if self.scenery.done():
            screen = BattleScreen(self._window, self._match, self.scenery.result(), self._play, self._staging)
            self._window.replace(screen)
