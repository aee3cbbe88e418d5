"""How chances, rolls and modifiers are written, the same in every panel."""

from fractions import Fraction

from pygame import Rect

from game.core.events import Event
from game.core.views import Tone
from game.ui.kit import Ui, theme


def percent(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 10) or Fraction(99, 100) < chance < 1:
        return f"{min(99.9, max(0.1, float(chance) * 100)):.1f}%"
    return f"{round(chance * 100)}%"


def roll_tone(event: Event) -> Tone:
    return "plain" if event.passed is None else "good" if event.passed else "bad"


def modifier_row(ui: Ui, why: str, value: int, width: int, x: int, y: int) -> None:
    ui.text(why, (x, y), "small", theme.TEXT, width=width - 26)
    if value:
        ui.text(f"{value:+}", (x + width, y), "small", theme.GOOD if value > 0 else theme.BAD, anchor="topright")


def rule_link(ui: Ui, id: str, rect: Rect, rule: str, about: str = "") -> str:
    """Lights a row under the pointer, so draw it before the row's words. Returns the rule if it is clicked."""
    touch = ui.hotspot(id, rect, tooltip=f"{about}\nClick for the rule.".strip())
    if touch.hovered:
        ui.box(rect, theme.HOVER, radius=3)
    return rule if touch.clicked else ""
