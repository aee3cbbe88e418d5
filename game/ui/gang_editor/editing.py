"""What the panels of a screen that builds a gang share."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from pygame import Rect

from game.gangs.editing.editor import RosterEditor
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME
from game.ui.kit import Ui, theme

E = TypeVar("E", bound=RosterEditor[Any])


@dataclass
class Editing(Generic[E]):
    id: ClassVar[str]  # begins the id of each widget
    editor: E
    _: KW_ONLY
    spare: int = 0  # credits, as the header shows them
    rule: str = ""  # the rulebook entry that was asked for
    typed: dict[str, str] = field(default_factory=dict)

    def name_field(
        self, ui: Ui, id: str, rect: Rect, name: str, rename: Callable[[str], None], limit: int = LONGEST_FIGHTER_NAME
    ) -> None:
        """Shows what was typed, stray spaces and all, until the player clicks elsewhere."""
        if ui.inputs.press and not rect.collidepoint(ui.pointer):
            self.typed.pop(id, None)
        shown = self.typed.get(id, name)
        typed = ui.text_field(id, rect, shown, limit=limit, placeholder=name)
        if typed != shown:
            self.typed[id] = typed
            rename(typed)
        if ui.text_size(typed)[0] < rect.width - 44:
            ui.icon("edit", (rect.right - 26, rect.centery - 8, 16, 16), theme.FAINT)
