"""Saving, and the questions that keep work from being lost."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.play.editor import saving
from game.play.editor.saving import Saver
from game.ui.editor.desk import Desk
from game.ui.kit import Ui

_DRAFT_SECONDS = 2.0


class Keeping:
    def __init__(self, desk: Desk, path: Path | None, draft: Path | None) -> None:
        """Work that comes from a `draft` has not been saved."""
        self._desk, self._window, self._saver = desk, desk.window, Saver(desk.work, path)
        self._draft, self._is_recovered = draft or saving.new_draft_path(), draft is not None
        self._drafted, self._waited = desk.work, 0.0
        self._then: Callable[[], object] = lambda: None
        self._name: str | None = None  # as it is being typed
        self._doubted: Path | None = None
        self._leaving = False

    @property
    def path(self) -> Path | None:
        return self._saver.path

    @property
    def is_unsaved(self) -> bool:
        return self._is_recovered or self._desk.work != self._saver.saved

    def save(self, then: Callable[[], object] = lambda: None, *, anew: bool = False) -> None:
        """`then` is called once it is saved."""
        self._then = then
        if self.path and not anew:
            self._save_to(self.path)
        else:
            self._name = self._desk.work.script.title

    def leave(self) -> None:
        self._leaving = self.is_unsaved
        if not self._leaving:
            self._close()

    def _close(self) -> None:
        self._forget_the_draft()
        self._window.pop()

    def _forget_the_draft(self) -> None:
        with suppress(OSError):
            self._draft.unlink()

    def keep_a_draft(self) -> Path | None:
        """Raises WriteFailed."""
        self._drafted = self._desk.work
        if not self.is_unsaved:
            self._forget_the_draft()
            return None
        saving.write_draft(self._desk.work, self._draft)
        return self._draft

    def update(self, ui: Ui) -> None:
        self._waited = self._waited + ui.dt if self._drafted != self._desk.work else 0.0
        if self._waited > _DRAFT_SECONDS and not ui.inputs.buttons:
            self._window.attempt("Unsaved work is not being kept", self.keep_a_draft)

    def _save_to(self, path: Path, *, replacing: bool = False) -> None:
        work = self._desk.work
        if not replacing and self._saver.in_the_way(work, path):
            self._doubted = path
        elif self._window.attempt("Scenario not saved", lambda: self._saver.save(work, path, replacing=replacing)):
            self._is_recovered = False
            self._forget_the_draft()
            unfinished = ", though it cannot be played yet" * bool(self._desk.faults)
            self._window.toast(f"Saved as {path.name}{unfinished}.")
            self._then()

    def ask(self, ui: Ui) -> None:
        if self._name is not None:
            name, answer = ui.prompt("editor.name", "Save the scenario as", self._name, 40)
            self._name = None if answer else name
            if answer == "OK":
                self._save_to(saving.path_for(name))
        elif path := self._doubted:
            files = " and ".join(each.name for each in self._saver.in_the_way(self._desk.work, path))
            message = f"Saving would replace {files}, and anything that was written there by hand."
            if answer := ui.dialog("editor.replace", "Replace it?", message, ("Another name", "Replace", "Cancel")):
                self._doubted = None
                if answer == "Replace":
                    self._save_to(path, replacing=True)
                elif answer == "Another name":
                    self.save(self._then, anew=True)
        elif self._leaving:
            message = f"{self._desk.work.script.title or 'The scenario'} has changes that are not saved."
            if answer := ui.dialog("editor.leave", "Save it first?", message, ("Save", "Throw away", "Cancel")):
                self._leaving = False
                if answer == "Save":
                    self.save(self._close)
                elif answer == "Throw away":
                    self._close()
