"""The autosave behind Continue."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from game.core.errors import BadInput
from game.scenarios.match import Match
from game.scenarios.plot.acts import Acts
from game.storage.battles.save_format import Cover, pack
from game.storage.battles.saves import FORMAT, autosave_path, save
from game.storage.files import HeldFile
from game.storage.housekeeping import unused


class _Story(Cover):
    """As much of a save as tells one battle from another."""

    scenario: str
    seed: int
    opening: dict[str, Any]
    log: list[Any]
    tail: list[Any]

    def leads_to(self, later: "_Story") -> bool:
        """Whether that is this very battle, here or further on, or the act that follows it."""
        acts = later.opening.get("features", {}).get(Acts.id)
        if isinstance(acts, dict) and acts.get("after") == self.seed != later.seed:
            return True
        return (
            (self.scenario, self.seed, self.opening) == (later.scenario, later.seed, later.opening)
            and self.log == later.log[: len(self.log)]
            and (len(self.log) < len(later.log) or self.tail == later.tail[: len(self.tail)])
        )


class Autosave:
    """Of one battle. `tell` gets a sentence whenever a battle is kept under another name."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell = tell
        self._file: HeldFile | None = None

    def __call__(self, match: Match) -> None:
        """Raises WriteFailed."""
        if self._file is None:
            self._file = self._take_over(_story_of(match))
        elif self._file.changed:
            self._file = _place_for(_story_of(match))
            self._tell(f'Another window has taken the autosave. Load lists this battle as "{self._file.path.stem}".')
        save(match, self._file)

    def _take_over(self, story: _Story) -> HeldFile:
        """An unfinished battle that is there is kept first, unless this one goes on from it."""
        file = HeldFile(autosave_path())
        try:
            data = file.read(FORMAT.largest)
            old = FORMAT.decode(data, file.path, _Story)
        except BadInput:  # there is none, or `save` will set it aside
            return HeldFile.as_it_is(file.path)
        if not (old.summary.finished or old.leads_to(story)):
            kept = _place_for(old)
            kept.write(data)
            self._tell(f'The battle that you left is kept. Load lists it as "{kept.path.stem}".')
        return file


def _story_of(match: Match) -> _Story:
    return msgspec.json.decode(msgspec.json.encode(pack(match, 0)), type=_Story)


def _place_for(story: _Story) -> HeldFile:
    """The file that already keeps this battle, here or at an earlier point, or else a new one."""
    first = autosave_path().with_stem(f"Unfinished {story.seed}")
    for path in (first, *first.parent.glob(f"{first.stem} (*).json")):
        with suppress(BadInput):
            file = HeldFile(path)
            if FORMAT.decode(file.read(FORMAT.largest), path, _Story).leads_to(story):
                return file
    return HeldFile(unused(first))
