"""Choosing a saved battle to play on."""

from pathlib import Path

import pygame
from pygame import Rect

from game.core.errors import BadInput
from game.folders import saves_folder
from game.storage.saves import list_saves, load
from game.ui.kit import Ui
from game.ui.screens import chrome
from game.ui.screens.file_chooser import FileChooser
from game.ui.screens.save_list import ROW_PITCH, save_list
from game.ui.window import Screen, Window


def resume(window: Window, path: Path, play: chrome.Play) -> bool:
    """Plays the saved battle, or says why not. Returns whether it could."""
    try:
        match = load(path)
    except BadInput as error:
        window.tell("Battle not loaded", str(error))
        return False
    play(match)
    return True


class LoadScreen(Screen):
    def __init__(self, window: Window, play: chrome.Play) -> None:
        self._window, self._play = window, play
        self._backdrop = chrome.blurred(window.surface)
        self._saves = list_saves()
        self._place = next((place for place, info in enumerate(self._saves) if not info.problem), 0)
        self._double_click = chrome.DoubleClick()
        window.ui.scroll_to("load.list")

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        room = chrome.card(ui, chrome.page(ui, 840, 620), "Load a battle", "Or drop a saved battle on the window")
        listing, footer = chrome.above_footer(room)
        if self._saves and (step := chrome.arrow_step(ui)):
            self._place = (self._place + step) % len(self._saves)
            chrome.reveal_row(ui, "load.list", self._place * ROW_PITCH, listing.height)
        clicked = save_list(ui, "load.list", listing, self._saves, self._saves[self._place] if self._saves else None)
        if clicked:
            self._place = self._saves.index(clicked)
        if self._confirmed(ui, footer) or (clicked and self._double_click(ui, clicked.path)):
            self._resume(self._saves[self._place].path)
        elif dropped := ui.dropped():
            self._resume(dropped)
        elif ui.button("load.browse", footer.move_to(width=170, x=footer.x + 142), "Another file", icon="folder"):
            self._window.push(FileChooser(self._window, "Choose a saved battle", ".json", saves_folder(), self._resume))
        if chrome.back(ui, "load.back", footer.move_to(width=130)):
            self._window.pop()

    def _confirmed(self, ui: Ui, footer: Rect) -> bool:
        barred = "" if self._saves else "There is no saved battle."
        rect = footer.move_to(width=190, right=footer.right)
        clicked = ui.button("load.load", rect, "Load", key_hint="Enter", primary=True, barred=barred)
        return clicked or (ui.key(pygame.K_RETURN) and not barred)

    def _resume(self, path: Path) -> bool:
        return resume(self._window, path, self._play)
