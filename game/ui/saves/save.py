"""Naming and saving the battle in play, or the replay being watched."""

import itertools
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.core.recording import Recording
from game.scenarios.match import Match
from game.storage.battles.replays import list_replays, replay_path_for, save_replay
from game.storage.battles.saves import SaveInfo, list_saves, path_for, save
from game.storage.files import File, HeldFile
from game.ui.kit import Ui
from game.ui.menus import backdrops, panels
from game.ui.saves.save_list import is_automatic, save_list
from game.ui.window import Screen, Window

_LONGEST_NAME = 50
_LONGEST_GANGS = 34  # leaves room for the turn, and a number


class _SaveKind(NamedTuple):
    holds: str
    listing: Callable[[], list[SaveInfo]]
    path_for: Callable[[str], Path]
    write: Callable[[Match, File], None]


_SAVES = _SaveKind("battle", list_saves, path_for, save)
_REPLAYS = _SaveKind("replay", list_replays, replay_path_for, save_replay)


class SaveScreen(Screen):
    def __init__(self, window: Window, match: Match) -> None:
        self._window, self._match = window, match
        self._backdrop = backdrops.blurred(window.surface)
        self._shelf = _REPLAYS if isinstance(match.game, Recording) else _SAVES
        self._saves = [info for info in self._shelf.listing() if not is_automatic(info)]
        self._name = self._suggestion = _unused_name(match, self._shelf)
        self._replacing: HeldFile | None = None
        self._fresh = True

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        # As a modal it gets Enter and Esc even from the name's field.
        with ui.modal("save", dim=False):
            self._form(ui)
        if self._replacing:
            self._ask_to_replace(ui, self._replacing)

    def _form(self, ui: Ui) -> None:
        path = self._shelf.path_for(self._name.strip() or self._suggestion)
        room = panels.card(ui, panels.page(ui, 840, 620), f"Save the {self._shelf.holds}", f"As {path.name}")
        ui.text("Name", room.topleft, "label")
        if self._fresh:
            ui.focus("save.name")
            self._fresh = False
        field = Rect(room.x, room.y + 22, room.width, 42)
        self._name = ui.text_field("save.name", field, self._name, limit=_LONGEST_NAME, placeholder=self._suggestion)
        ui.text("Or replace an earlier save", (room.x, room.y + 82), "label")
        listing, footer = panels.above_footer(Rect(room.x, room.y + 104, room.width, room.height - 104))
        same = next((info for info in self._saves if info.path == path), None)
        if clicked := save_list(ui, "save.list", listing, self._saves, same):
            self._name = clicked.name
        button = footer.move_to(width=190, right=footer.right)
        if ui.button("save.save", button, "Save", hotkey="Enter", primary=True):
            if _taken(path):
                self._replacing = HeldFile.as_it_is(path)
            else:
                self._write(HeldFile(path))
        if panels.back(ui, "save.back", footer.move_to(width=130)):
            self._window.pop()

    def _ask_to_replace(self, ui: Ui, file: HeldFile) -> None:
        question = f'There is already a save called "{file.path.stem}".'
        if answer := ui.dialog("save.replace", "Replace it?", question, ("Replace", "Cancel")):
            self._replacing = None
            if answer == "Replace":
                self._write(file)

    def _write(self, file: HeldFile) -> None:
        failure = f"{self._shelf.holds.capitalize()} not saved"
        if self._window.attempt(failure, lambda: self._shelf.write(self._match, file)):
            self._window.toast(f'Saved as "{file.path.stem}".')
            self._window.pop()


def _taken(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises: a folder that cannot be read is for the write to report."""
    return os.path.lexists(path)


def _unused_name(match: Match, shelf: _SaveKind) -> str:
    state = match.game.state
    gangs = " v ".join(side.name for side in state.sides)
    subject = gangs if len(gangs) <= _LONGEST_GANGS else match.scenario.title
    name = f"{subject}, turn {state.turn}" if state.turn and shelf is _SAVES else subject
    numbered = (f"{name} ({number})" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if not _taken(shelf.path_for(each)))
