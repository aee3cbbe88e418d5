"""A simple way to pick a file without leaving the game's window."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from game.storage.files import cause_of
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, lists, panels
from game.ui.window import Screen, Window

_ROW_PITCH = 38


class _Item(NamedTuple):
    path: Path
    is_folder: bool


class FileChooser(Screen):
    """`use` gets the chosen file and returns whether it could use it. If not, the chooser stays open.

    With a `new_name`, it asks for a file to write, and offers that name in whichever folder is open.
    """

    def __init__(
        self, window: Window, title: str, suffix: str, start: Path, use: Callable[[Path], bool], new_name: str = ""
    ) -> None:
        self._window, self._title, self._suffix, self._use = window, title, suffix, use
        self._new_name = new_name
        self._backdrop = backdrops.blurred(window.surface)
        self._folder, self._typed = start, str(start)
        self._items: list[_Item] = []
        self._place = -1
        self._enter(next((folder for folder in (start, *start.parents) if _is_folder(folder)), start))

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        # As a modal it gets Enter and Esc even from the path's field.
        with ui.modal("files", dim=False):
            note = "Pick a folder, or type a path" if self._new_name else f"Or drop a {self._suffix} file on the window"
            room = panels.card(ui, panels.page(ui, 840, 620), self._title, note)
            self._path_bar(ui, room.move_to(height=38))
            listing, footer = panels.above_footer(Rect(room.x, room.y + 50, room.width, room.height - 50))
            if self._items and (step := lists.arrow_step(ui)):
                self._place = max(0, self._place + step) % len(self._items)
                self._typed = str(self._items[self._place].path)
                lists.reveal_row(ui, "files.list", self._place * _ROW_PITCH, listing.height)
            wanted = self._listing(ui, listing) or ui.dropped()
            button = footer.move_to(width=190, right=footer.right)
            label = "Save" if self._new_name else "Open"
            if ui.button("files.open", button, label, hotkey="Enter", primary=True):
                wanted = self._folder / os.path.expanduser(self._typed.strip())  # noqa: PTH111, it never raises
            if panels.back(ui, "files.back", footer.move_to(width=130)):
                self._window.pop()
            elif wanted:
                self._open(wanted)

    def _path_bar(self, ui: Ui, bar: Rect) -> None:
        up = ui.button("files.up", bar.move_to(width=42), icon="up", tooltip="The folder above (Backspace)")
        if up or ui.key(pygame.K_BACKSPACE):
            self._enter(self._folder.parent)
        if ui.button("files.home", bar.move_to(width=72, x=bar.x + 48), "Home"):
            self._enter(Path.home())
        field = Rect(bar.x + 126, bar.y, bar.width - 126, bar.height)
        self._typed = ui.text_field("files.path", field, self._typed, limit=1000)

    def _listing(self, ui: Ui, rect: Rect) -> Path | None:
        """Returns what was clicked."""
        if not self._items:
            ui.text(f"No {self._suffix} files or folders here", rect.center, "heading", theme.FAINT, anchor="center")
        clicked = None
        with ui.scroll("files.list", rect.move_to(width=rect.width + 12)) as rows:
            for place, (path, is_folder), row in rows.in_view(self._items, _ROW_PITCH - 4, gap=4):
                touch = lists.row(ui, f"files.list.{path.name}", row, chosen=place == self._place, sound="select")
                icon, colour = ("folder", theme.MUTED) if is_folder else ("load", theme.ACCENT)
                ui.icon(icon, (row.x + 12, row.centery - 9, 18, 18), colour)
                ui.text(path.name, (row.x + 42, row.centery), anchor="midleft", width=row.width - 54)
                if touch.clicked:
                    clicked = path
        return clicked

    def _open(self, path: Path) -> None:
        if _is_folder(path):
            self._enter(path)
        elif self._use(path) and self._window.screen is self:
            self._window.pop()

    def _enter(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            items = [_Item(path, _is_folder(path)) for path in folder.iterdir() if not path.name.startswith(".")]
        except OSError as error:
            self._window.tell("Folder not opened", f"Cannot read {folder}: {cause_of(error)}.")
            return
        wanted = (item for item in items if item.is_folder or item.path.suffix.lower() == self._suffix)
        self._items = sorted(wanted, key=lambda item: (item.is_folder, item.path.name.casefold()))
        self._folder, self._typed, self._place = folder, str(folder / self._new_name), -1
        self._window.ui.scroll_to("files.list")


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
