"""Choosing a saved battle to play on, watch or experiment with, or a replay to watch."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from game.folders import saves_folder
from game.play.sandbox import sandbox_of
from game.play.setup import new_seed
from game.scenarios.match import Match
from game.storage.battles.replays import MOST_RECENT, list_replays, load_replay, load_save_or_replay
from game.storage.battles.saves import list_saves, load
from game.ui.kit import Ui
from game.ui.menus import backdrops, lists, panels
from game.ui.menus.file_chooser import FileChooser
from game.ui.saves.save_list import ROW_PITCH, save_list
from game.ui.window import Screen, Window

_SHELVES = {"battles": "Saved battles", "replays": "Replays"}


def resume(window: Window, path: Path) -> bool:
    """Plays the saved battle or the replay, or says why not. Returns whether it could."""
    return _open(window, path, load_save_or_replay, window.open_battle)


def _open(window: Window, path: Path, read: Callable[[Path], Match], use: Callable[[Match], None]) -> bool:
    return window.attempt("Battle not loaded", lambda: use(read(path)))


class LoadScreen(Screen):
    def __init__(self, window: Window, *, replays: bool = False) -> None:
        self._window = window
        self._backdrop = backdrops.blurred(window.surface)
        self._double_click = lists.DoubleClick()
        self._turn_to("replays" if replays else "battles")

    def _turn_to(self, shelf: str) -> None:
        self._shelf = shelf
        self._saves = list_replays() if shelf == "replays" else list_saves()
        self._place = next((place for place, info in enumerate(self._saves) if not info.problem), 0)
        self._window.ui.scroll_to("load.list")

    def uncovered(self) -> None:
        if self._shelf == "replays":  # the one that was watched may have been saved by name
            self._turn_to(self._shelf)

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        room = panels.card(ui, panels.page(ui, 840, 660), "Load a battle", "Or drop a save or a replay on the window")
        if (shelf := ui.segmented("load.shelf", (room.x, room.y - 4, 320, 38), _SHELVES, self._shelf)) != self._shelf:
            self._turn_to(shelf)
        if shelf == "replays":
            note = f"The last {MOST_RECENT} battles are kept, and any that you save by name."
            ui.text(note, (room.right, room.y + 15), "small", anchor="midright")
        listing, footer = panels.above_footer(room.move_to(height=room.height - 44, bottom=room.bottom))
        if self._saves and (step := lists.arrow_step(ui)):
            self._place = (self._place + step) % len(self._saves)
            lists.reveal_row(ui, "load.list", self._place * ROW_PITCH, listing.height)
        clicked = save_list(ui, "load.list", listing, self._saves, self._saves[self._place] if self._saves else None)
        if clicked:
            self._place = self._saves.index(clicked)
        self._buttons(ui, footer, confirmed=bool(clicked and self._double_click(ui, clicked.path)))
        if dropped := ui.dropped():
            self._resume(dropped)
        elif ui.button("load.browse", footer.move_to(width=146, x=footer.x + 118), "Another file", icon="folder"):
            self._window.push(FileChooser(self._window, "Choose a saved battle", ".json", saves_folder(), self._resume))
        if panels.back(ui, "load.back", footer.move_to(width=110)):
            self._window.pop()

    def _buttons(self, ui: Ui, footer: Rect, *, confirmed: bool) -> None:
        replays, main = self._shelf == "replays", footer.move_to(width=170, right=footer.right)
        barred = "" if self._saves else "There is no replay." if replays else "There is no saved battle."
        confirmed |= ui.button(
            "load.load", main, "Watch" if replays else "Load", hotkey="Enter", primary=True, barred=barred
        )
        lesser = main.move_to(width=124, right=main.x - 8)
        if replays:
            if confirmed:
                self._use(load_replay, self._window.open_replay)
            return
        if ui.button("load.replay", lesser.move(-132, 0), "Replay", icon="replay", barred=barred):
            self._use(load_replay, self._window.open_replay)
        elif ui.button("load.sandbox", lesser, "Sandbox", icon="edit", barred=barred):
            self._use(load, lambda match: self._window.open_battle(sandbox_of(match, new_seed())))
        elif confirmed:
            self._use(load, self._window.open_battle)

    def _use(self, read: Callable[[Path], Match], use: Callable[[Match], None]) -> None:
        _open(self._window, self._saves[self._place].path, read, use)

    def _resume(self, path: Path) -> bool:
        return resume(self._window, path)
