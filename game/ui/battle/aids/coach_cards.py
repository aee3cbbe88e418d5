"""How the coach's tips and cautions look."""

from typing import Literal

from pygame import Rect

from game.teaching.coach.tips import CoachRemark
from game.ui.kit import Ui, theme

Clicked = Literal["", "yes", "anyway", "rule", "off"]

_FILL = theme.mix(theme.PANEL, theme.TEACHING, 0.09)
_MARGIN, _PAD = 8, 10
_HEAD, _FOOT = 52, 46
_CAUTION_WIDTH = 500
_OFF = "No more tips or cautions. Settings turns the coach on again."


def tip_height(ui: Ui, width: int, tip: CoachRemark) -> int:
    words = ui.paragraph_size(tip.text, width - 2 * (_MARGIN + _PAD), "small")[1]
    return _HEAD + 20 * bool(tip.occasion) + words + _FOOT + _MARGIN


def draw_tip(ui: Ui, area: Rect, tip: CoachRemark, speaker: str = "Coach", off: str = _OFF) -> Clicked:
    """`off` says what turning it off does."""
    ui.panel(area, border=None, radius=0)
    card = Rect(area.x + _MARGIN, area.y, area.width - 2 * _MARGIN, area.height - _MARGIN)
    inner, clicked = _frame(ui, card, "coach", tip, speaker, off)
    y = card.y + _HEAD
    if tip.occasion:
        ui.text(tip.occasion, (inner.x, y), "small", width=inner.width)
        y += 20
    ui.paragraph(tip.text, (inner.x, y), inner.width, "small", theme.BRIGHT)
    button = Rect(inner.x, card.bottom - 38, inner.width / 2 - 3, 28)
    if ui.button("coach.rule", button, "The rule", icon="book"):
        clicked = "rule"
    return "yes" if ui.button("coach.yes", button.move_to(right=inner.right), "Got it", icon="check") else clicked


def draw_caution(ui: Ui, table: Rect, caution: CoachRemark, *, low: bool) -> Clicked:
    words = ui.paragraph_size(caution.text, _CAUTION_WIDTH - 2 * _PAD)[1]
    card = Rect(0, 0, _CAUTION_WIDTH, _HEAD + words + 60).move_to(centerx=table.centerx)
    card = card.move_to(bottom=table.bottom - 24) if low else card.move_to(top=table.top + 54)
    inner, clicked = _frame(ui, card, "caution", caution, "Coach", _OFF)
    ui.paragraph(caution.text, (inner.x, card.y + _HEAD), inner.width, "body", theme.BRIGHT)
    row = Rect(inner.x, card.bottom - 46, inner.width, 36)
    if ui.button("caution.rule", row.move_to(width=112), "The rule", icon="book"):
        clicked = "rule"
    if ui.button("caution.anyway", row.move_to(width=130, right=row.right - 188), "Do it anyway"):
        clicked = "anyway"
    rethink = row.move_to(width=180, right=row.right)
    return (
        "yes"
        if ui.button("caution.yes", rethink, "Think again", key_hint="Enter", primary=True, colour=theme.TEACHING)
        else clicked
    )


def _frame(ui: Ui, card: Rect, id: str, remark: CoachRemark, speaker: str, off: str) -> tuple[Rect, Clicked]:
    """Returns the room inside it."""
    inner = card.inflate(-2 * _PAD, 0)
    ui.panel(card, _FILL, theme.TEACHING)
    ui.text(speaker, (inner.x, card.y + 16), "label", theme.TEACHING, anchor="midleft")
    ui.text(remark.title, (inner.x, card.y + 37), "heading", theme.BRIGHT, anchor="midleft", width=inner.width)
    link = Rect(0, card.y + 4, 64, 24).move_to(right=inner.right)
    touch = ui.hotspot(f"{id}.off", link, tooltip=off)
    ui.text("Turn off", link.midright, "small", theme.BRIGHT if touch.hovered else theme.MUTED, anchor="midright")
    return inner, "off" if touch.clicked else ""
