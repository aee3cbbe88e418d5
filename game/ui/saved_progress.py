"""The player's progress, saved as it is made."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.core.errors import BadInput
from game.storage.files import WriteFailed
from game.storage.learning import Progress, change_progress, load_progress
from game.ui.window import Window


class SavedProgress:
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
        news = Progress(offered, (lesson,) if lesson else (), tuple(explained))
        self._change(lambda stored: _joined(_joined(stored, self.progress), news))

    def forget_explanations(self) -> None:
        self._change(lambda stored: replace(_joined(stored, self.progress), explained=()))

    def _change(self, change: Callable[[Progress], Progress]) -> None:
        if change(self.progress) == self.progress:
            return
        self.progress = change(self.progress)
        try:
            change_progress(self.progress, change)
        except WriteFailed as error:
            if not self._failed:
                self._window.tell("Your progress was not saved", str(error))
            self._failed = True


def _joined(one: Progress, other: Progress) -> Progress:
    lessons, explained = dict.fromkeys(one.lessons + other.lessons), dict.fromkeys(one.explained + other.explained)
    return Progress(one.offered or other.offered, tuple(lessons), tuple(explained))
