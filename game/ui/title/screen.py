"""The first screen."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect

from game.storage.battles.saves import SaveInfo, autosave_info, autosave_path
from game.ui.campaign.listing import CampaignsScreen
from game.ui.editor.start import EditorStartScreen
from game.ui.gangs.screen import GangsScreen
from game.ui.kit import Ui, theme
from game.ui.lab.screen import LabScreen
from game.ui.learn.screen import LearnScreen
from game.ui.menus import lists
from game.ui.saves.load import LoadScreen, resume
from game.ui.saves.save_list import battle_summary
from game.ui.settings_screen import SettingsScreen
from game.ui.setup.screen import SetupScreen
from game.ui.title.first_lesson import FirstLessonCard
from game.ui.title.scene import draw_scene
from game.ui.window import Screen, Window

_DISCLAIMER = "An unofficial fan work, not affiliated with or endorsed by Games Workshop."
_MENU_WIDTH = 400
_ITEM_HEIGHT = 36
_NOTE_HEIGHT = 20
_LOGO_HEIGHT = 186


class _Item(NamedTuple):
    label: str
    icon: str
    act: Callable[[], object]
    note: str = ""

    @property
    def height(self) -> int:
        return _ITEM_HEIGHT + _NOTE_HEIGHT * bool(self.note)


class TitleScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window = window
        self._autosave: SaveInfo | None = None
        self._stamp: tuple[int, int] | None = None
        self._place = 0
        self._offer = FirstLessonCard(window)

    def frame(self, ui: Ui) -> None:
        self._follow_autosave()
        items = self._items()
        draw_scene(ui)
        left = round(ui.area.width * 0.07)
        y = (ui.area.height - _LOGO_HEIGHT - sum(item.height + 4 for item in items)) // 2 - 16
        _logo(ui, left, y)
        ui.text(_DISCLAIMER, (left, ui.area.bottom - 28), "small", anchor="midleft")

        self._place = (self._place + lists.arrow_step(ui)) % len(items)
        chosen = items[self._place] if ui.key(pygame.K_RETURN) else None
        y += _LOGO_HEIGHT
        for place, item in enumerate(items):
            row = Rect(left, y, _MENU_WIDTH, item.height)
            touch = ui.hotspot(f"title.{item.label.lower()}", row)
            if touch.hovered and ui.motion_px:
                self._place = place
            if touch.clicked:
                chosen = item
            _draw_item(ui, row, item, place == self._place)
            y = row.bottom + 4
        self._offer.draw(ui)
        # Last, because a screen that opens as an overlay copies what has been drawn.
        if chosen:
            ui.play("click")
            chosen.act()

    def _items(self) -> list[_Item]:
        window, saved = self._window, self._autosave
        warning = "The autosave cannot be read" if saved and saved.problem else ""
        items = [
            _Item("Play", "fight", lambda: window.push(SetupScreen(window))),
            _Item("Learn", "help", lambda: window.push(LearnScreen(window))),
            _Item("Campaign", "trophy", lambda: window.push(CampaignsScreen(window))),
            _Item("Gangs", "group", lambda: window.push(GangsScreen(window))),
            _Item("Lab", "dice", lambda: window.push(LabScreen(window))),
            _Item("Editor", "edit", lambda: window.push(EditorStartScreen(window))),
            _Item("Load", "load", lambda: window.push(LoadScreen(window)), warning),
            _Item("Rules", "book", window.open_rulebook),
            _Item("Settings", "settings", lambda: window.push(SettingsScreen(window))),
            _Item("Quit", "quit", window.quit),
        ]
        if saved and not saved.problem and not saved.finished:
            items.insert(0, _Item("Continue", "play", lambda: resume(window, saved.path), battle_summary(saved)))
        return items

    def _follow_autosave(self) -> None:
        """This screen waits under each battle, which rewrites the autosave."""
        try:
            status = autosave_path().stat()
            stamp = (status.st_mtime_ns, status.st_size)
        except OSError:
            stamp = None
        if stamp != self._stamp:
            self._stamp, self._place = stamp, 0
            self._autosave = autosave_info()


def _logo(ui: Ui, left: int, top: int) -> None:
    ui.text("Gang war in the underhive", (left + 4, top), "heading", theme.MUTED, size=22)
    x = left
    for word, colour in (("Sump", theme.BRIGHT), ("&", theme.ACCENT), ("Ash", theme.BRIGHT)):
        ui.text(word, (x + 3, top + 96), "title", theme.WELL, anchor="midleft", size=128)
        x = ui.text(word, (x, top + 91), "title", colour, anchor="midleft", size=128).right + 14
    band = ui.px((left + 4, top + 156, x - left - 20, 10))
    with ui.clip((left + 4, top + 156, x - left - 20, 10)):
        for start in range(band.x - band.height, band.right, 3 * band.height):
            end, lean = start + 1.5 * band.height, band.height
            corners = ((start, band.bottom), (start + lean, band.y), (end + lean, band.y), (end, band.bottom))
            pygame.draw.polygon(ui.surface, theme.ACCENT, corners)


def _draw_item(ui: Ui, row: Rect, item: _Item, lit: bool) -> None:
    if lit:
        ui.box(row, theme.ACCENT)
    middle = row.y + _ITEM_HEIGHT / 2
    ui.icon(item.icon, (row.x + 16, middle - 13, 26, 26), theme.INK if lit else theme.ACCENT)
    ui.text(item.label, (row.x + 58, middle), "title", theme.INK if lit else theme.TEXT, anchor="midleft", size=28)
    ui.text(item.note, (row.x + 58, row.y + 35), "small", theme.INK if lit else None, width=row.width - 68, size=14)
    if lit:
        ui.text("Enter", (row.right - 16, middle), "label", theme.faded(theme.INK, 0.7), anchor="midright")
