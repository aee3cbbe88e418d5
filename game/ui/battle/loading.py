"""Shown while a table's art is lit and its paths are worked out."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from pygame import Rect

from game.scenarios.match import Match
from game.table.edges import edges
from game.table.graph import graph
from game.table.sight import sightlines
from game.table.terrain import Table
from game.ui.battle.screen import BattleScreen
from game.ui.kit import Ui, theme
from game.ui.scenery import Scenery
from game.ui.window import Screen, Window


@lru_cache(maxsize=1)
def prepare(table: Table) -> Scenery:
    graph(table)
    sightlines(table)
    edges(table)
    return Scenery(table)


class LoadingScreen(Screen):
    def __init__(self, window: Window, match: Match, play: Callable[[Match], None]) -> None:
        self._window, self._match, self._play = window, match, play
        worker = ThreadPoolExecutor(1)
        self.scenery = worker.submit(prepare, match.game.state.table)
        worker.shutdown(wait=False)

    def frame(self, ui: Ui) -> None:
        x, y = ui.area.center
        ui.text(self._match.scenario.title, (x, y - 30), "title", anchor="center", size=44)
        ui.text("Lighting the table", (x, y + 14), "small", anchor="center")
        track = Rect(x - 120, y + 36, 240, 4)
        ui.box(track, theme.RAISED, radius=2)
        with ui.clip(track):
            ui.box((track.x - 60 + ui.seconds * 260 % 300, track.y, 60, 4), theme.ACCENT, radius=2)
        if self.scenery.done():
            self._window.replace(BattleScreen(self._window, self._match, self.scenery.result(), self._play))
