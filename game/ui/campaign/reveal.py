"""The pace at which a campaign's lines come out."""

from collections.abc import Callable, Sequence

from game.core.events import Event
from game.play.campaign.campaign_play import is_heading
from game.ui.kit import Ui

_TUMBLE_SECONDS, _ROLL_SECONDS, _LINE_SECONDS = 0.35, 0.7, 0.1
_UNHURRIED = 8  # lines: a longer queue comes out faster


class Reveal:
    """Lets new lines out one by one, so that each roll is seen to land."""

    def __init__(self, told: Sequence[Event], folded: Callable[[Event], object]) -> None:
        """Nobody waits for a line that is `folded` away."""
        self._told, self._folded = told, folded
        self._shown = len(told)
        self._age = 0.0

    @property
    def done(self) -> bool:
        return self._shown >= len(self._told)

    @property
    def tumbling(self) -> bool:
        """Of the last of `stage`."""
        return not self.done and bool(self._told[self._shown].dice) and self._age < _TUMBLE_SECONDS

    def skip(self) -> None:
        self._shown = len(self._told)

    def take_back(self, told: Sequence[Event]) -> None:
        """What is left after an undo has all been seen, even if it is the stage before."""
        self._told = told
        self.skip()

    def replay(self) -> None:
        self._shown = self._stage_start()

    def _stage_start(self) -> int:
        return next((place + 1 for place in reversed(range(len(self._told))) if is_heading(self._told[place])), 0)

    def stage(self) -> Sequence[Event]:
        """The lines of this stage that are out."""
        return self._told[self._stage_start() : self._shown + 1]

    def follow(self, ui: Ui, told: Sequence[Event], speed: float) -> None:
        if told is not self._told:
            # The log drops its oldest battles, so a count of lines is good only within one stage.
            same = self._heading(told) == self._heading(self._told)
            seen = self._shown - self._stage_start() if same else 0
            self._told = told
            self._shown = min(len(told), self._stage_start() + seen)
        while not self.done and self._folded(self._told[self._shown]):
            self._shown, self._age = self._shown + 1, 0
        if self.done:
            self._age = 0
            return
        ui.stir()
        rolled = bool(self._told[self._shown].dice)
        if rolled and not self._age:
            ui.play("dice")
        self._age += max(ui.dt, 1e-6) * speed * max(1, (len(told) - self._shown) / _UNHURRIED)
        if self._age >= (_ROLL_SECONDS if rolled else _LINE_SECONDS):
            self._shown, self._age = self._shown + 1, 0

    @staticmethod
    def _heading(told: Sequence[Event]) -> tuple[int, str] | None:
        return next(((event.turn, event.text) for event in reversed(told) if is_heading(event)), None)
