"""How a lesson, the coach or a campaign takes part in a battle without the battle screen knowing of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.core.events import Event
from game.core.orders import Order, Preview
from game.scenarios.match import Match
from game.ui.battle.layout import Layout
from game.ui.battle.panels.tool_rail import Tool
from game.ui.kit import Ui

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

Control = Literal[
    "quick-start", "delegate", "undo", "hint", "players", "sandbox", "demo", "replay", "save", "load", "restart"
]


class Companion:
    """Override what you need. Of several companions, the first to object or to take something over has its way."""

    screen: "BattleScreen"

    def join(self, screen: "BattleScreen") -> None:
        """Before the first frame."""
        self.screen = screen

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        """Where the screen's parts go in this frame, so that it can keep some room for itself."""
        return layout

    def take_input(self, ui: Ui) -> None:
        """At the start of each frame, so a key that it consumes never reaches the battle."""

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        """Over the models and under the panels, clipped to the table."""

    def draw(self, ui: Ui, layout: Layout) -> None:
        """Over the panels and under the dialogs. `ui.widgets` has every control of this frame."""

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        """True if it has drawn a bar of its own in place of the action bar."""
        return False

    def tools(self) -> Iterable[Tool]:
        return ()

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

    def bars(self, control: Control) -> str:
        """Why this control cannot be used; empty if it can."""
        return ""

    def finish(self) -> bool:
        """The battle is over and played out, or Results was clicked. True takes the place of the results screen."""
        return False

    def leave(self) -> bool:
        """The player chose to leave, and the autosave is written. True takes the place of closing the screen."""
        return False

    def restart(self, match: Match) -> bool:
        """The player wants this fresh match instead. True takes the place of opening it as an ordinary battle."""
        return False


class Staging(NamedTuple):
    """What a battle is opened with."""

    companions: Sequence[Companion] = ()
    autosave: Callable[[Match], None] | None = None  # may raise WriteFailed
    way_out: str = "Leave to the title"  # the menu's last item
