"""Typing the dice of the sequence that follows a battle on a real table."""

from pygame import Rect

from game.campaign.organiser.typed_dice import DiceQuestion, thrown
from game.core.orders import Order
from game.ui.kit import Ui, theme
from game.ui.menus import panels
from game.ui.menus.dice_picker import pick_face

TRAY_HEIGHT = 108


class DiceTray:
    def __init__(self) -> None:
        self._asked: DiceQuestion | None = None
        self._faces: list[int] = []

    def frame(self, ui: Ui, rect: Rect, question: DiceQuestion) -> Order | None:
        """Returns the answer, once it is complete."""
        if question is not self._asked:
            self._asked, self._faces = question, []
        ui.panel(rect, panels.GLASS, theme.ACCENT)
        inner = rect.inflate(-24, -20)
        upper = inner.move_to(width=200, height=40, right=inner.right)
        barred = "No die of this roll has been given yet." * (not self._faces)
        if ui.button("dice.back", upper, "Take back a die", icon="undo", barred=barred):
            del self._faces[-1:]
        if face := pick_face(ui, inner.move_to(width=inner.width - 212), question.wanted, self._faces):
            self._faces.append(face)
            ui.play("click")
        label = "Roll the rest" if self._faces else "Roll for me"
        rest = ui.button(
            "dice.roll", upper.move_to(bottom=inner.bottom), label, icon="dice", hotkey="Enter", primary=True
        )
        return thrown(self._faces) if rest or len(self._faces) == question.wanted.number else None
