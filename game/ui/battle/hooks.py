"""The points at which a companion has a say in how a match goes on."""

from typing import Literal

from game.core.events import Event
from game.core.orders import Order, Preview
from game.core.questions import Question

Control = Literal[
    "quick-start", "delegate", "undo", "hint", "players", "sandbox", "demo", "replay", "save", "load", "restart"
]


class SessionHooks:
    """Of several, the first to object or to take something over has its way."""

    def holds_the_table(self) -> bool:
        """Whether it has the pointer to itself. Nobody is asked for an order meanwhile, and bots wait."""
        return False

    def preview(self) -> Preview | None:
        """What to show on the table while it holds it."""
        return None

    def see(self, event: Event) -> None:
        """Each event as it is shown or skipped. `screen.session.playback.state` has just taken it."""

    def rewound(self) -> None:
        """The game went back, as by an undo: events that it saw may no longer be in the log."""

    def pauses(self, coming: Event | None) -> bool:
        """Whether to stop before this event, even when skipping. With None, whether bots and the ending must wait."""
        return False

    def lets_skip(self) -> bool:
        """Whether Space or a click on the table skips the animation."""
        return True

    def allows(self, order: Order) -> bool:
        """Whether a person's order is given. One that is not is held, and `screen.session.release()` gives it."""
        return True

    def wants_reasons(self) -> bool:
        """Whether bots are to say why they give each order."""
        return False

    def answering(self, question: Question, order: Order, reason: str) -> None:
        """Just before any order is given. Only a bot's has a reason."""

    def bars(self, control: Control) -> str:
        """Why this control cannot be used; empty if it can."""
        return ""
