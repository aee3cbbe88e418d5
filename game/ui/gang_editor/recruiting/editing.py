"""What the recruiting screen's panels share: the gang, and what is selected."""

from dataclasses import dataclass

from game.gangs.editing.classic import Recruit
from game.gangs.editing.classic.editor import GangEditor
from game.ui.gang_editor.editing import Editing


@dataclass
class GangEditing(Editing[GangEditor]):
    id = "recruit"
    number: int = 0  # of the fighter who is shown
    newcomer: bool = False  # the list has yet to scroll to him
    tab: str = "kit"
    shelf: str = "pistol"

    @property
    def fighter(self) -> Recruit | None:
        """The one who was shown may have been dismissed or undone."""
        fighters = self.editor.gang.fighters
        self.number = max(0, min(self.number, len(fighters) - 1))
        return fighters[self.number] if fighters else None

    def become(self, recruit: Recruit) -> None:
        self.editor.set_fighter(self.number, recruit)

    def show_newest(self) -> None:
        self.number, self.newcomer = len(self.editor.gang.fighters) - 1, True
