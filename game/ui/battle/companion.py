"""How a lesson, the coach or a campaign takes part in a battle without the battle screen knowing of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from game.scenarios.match import Match
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.ruler import Ruler
from game.ui.battle.controls.selection import Selection
from game.ui.battle.hooks import SessionHooks
from game.ui.battle.layout import Layout
from game.ui.battle.menus.dialogs import DemoMode, Dialogs
from game.ui.battle.session import Session
from game.ui.battle.table.director import Director
from game.ui.battle.table.table_view import TableView
from game.ui.battle.tool import Tool
from game.ui.kit import Ui
from game.ui.window import Window


class BattleParts(Protocol):
    """What a companion may use of the battle screen."""

    window: Window
    session: Session
    camera: Camera
    director: Director
    selection: Selection
    pointer: Pointer
    table: TableView
    ruler: Ruler
    dialogs: Dialogs
    large_type: bool

    @property
    def demo(self) -> DemoMode: ...


class Companion(SessionHooks):
    """Override what you need, here and in `SessionHooks`."""

    screen: BattleParts

    def join(self, screen: BattleParts) -> None:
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

    def finish(self) -> bool:
        """The battle is over and played out, or Results was clicked. True takes the place of the results screen."""
        return False


class BattleExtras(NamedTuple):
    """What a battle is opened with, besides its match."""

    companions: Sequence[Companion] = ()
    autosave: Callable[[Match], None] | None = None  # may raise WriteFailed
    way_out: str = "Leave to the title"  # the menu's last item
