"""The player's progress, saved as it is made."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.core.errors import BadInput
from game.storage.files import WriteFailed
from game.storage.learning import Progress, load_progress, save_progress
from game.ui.window import Window


class Memory:
    """A file that cannot be read or written is reported once, and play goes on."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._failed = False
        self.problem = ""  # why the file was not read
        self.progress = Progress()
        self.refresh()

    def refresh(self) -> None:
        try:
            self.progress, self.problem = load_progress(), ""
        except BadInput as error:
            self.problem = str(error)

    def note(self, *, offered: bool = False, lesson: str = "", explained: Iterable[str] = ()) -> None:
        if not self._failed:
            self.refresh()
        known = self.progress
        lessons = tuple(dict.fromkeys(filter(None, (*known.lessons, lesson))))
        self._save(Progress(known.offered or offered, lessons, tuple(dict.fromkeys((*known.explained, *explained)))))

    def forget_explanations(self) -> None:
        self._save(replace(self.progress, explained=()))

    def _save(self, progress: Progress) -> None:
        if progress == self.progress:
            return
        self.progress = progress
        try:
            save_progress(progress)
        except WriteFailed as error:
            if not self._failed:
                self._window.tell("Your progress was not saved", str(error))
            self._failed = True
