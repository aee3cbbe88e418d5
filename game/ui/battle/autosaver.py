"""Keeps a battle safe as it is played: the autosave, the replay at its end, and a rescue after an error."""

from collections.abc import Callable
from pathlib import Path

from game.scenarios.match import Match
from game.storage.battles.replays import keep_replay
from game.storage.crashes import save_recovered
from game.storage.files import WriteFailed
from game.ui.window import Window


class Autosaver:
    """With no `autosave` the battle is not the player's own, and nothing of it is kept."""

    def __init__(self, window: Window, match: Match, autosave: Callable[[Match], None] | None) -> None:
        self._window, self._match, self._autosave = window, match, autosave
        self._saved_at: tuple[object, ...] = ()
        self._kept: tuple[object, ...] = ()
        self._failing: set[str] = set()

    @property
    def _moment(self) -> tuple[object, ...]:
        game = self._match.game
        return (game.state.turn, game.state.active, game.rest.over)

    def update(self) -> None:
        if self._match.game.state.turn and self._moment != self._saved_at:
            self.save()

    def save(self) -> None:
        """Nothing is written twice, so that a window which was only left open does not contend for the file."""
        game, self._saved_at = self._match.game, self._moment
        position = (game.rest, tuple(game.tail), len(game.log), game.halted, dict(self._match.players))
        if self._autosave and (position != self._kept or self._failing):
            self._kept = position
            self._attempt(self._autosave, "The autosave failed", "The last good autosave is untouched.")
            if game.rest.over:
                self._attempt(keep_replay, "The replay was not kept", "You can still watch it from the results.")

    def rescue(self) -> Path | None:
        """Saves the battle as it was before the order that failed. Raises WriteFailed."""
        if not self._autosave:
            return None
        self._match.game.recover()
        path = save_recovered(self._match)
        self.save()
        return path

    def _attempt(self, write: Callable[[Match], None], title: str, comfort: str) -> None:
        """A failure is reported once, not at every turn."""
        try:
            write(self._match)
        except WriteFailed as error:
            if title not in self._failing:
                self._window.tell(title, f"{error}\n\n{comfort}")
            self._failing.add(title)
        else:
            self._failing.discard(title)
