"""Draws the rulebook's text: paragraphs, lists and tables."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.rulebook_text import BULLET, COLUMN_BREAK
from game.ui.kit import Ui, theme

_BLOCK_GAP = 14
_INDENT = 18
_CELL_PAD = 12


def draw_prose(ui: Ui, text: str, left: int, top: int, width: int) -> int:
    """Returns its height."""
    y = top
    for block in text.split("\n\n"):
        lines = block.splitlines()
        if COLUMN_BREAK in block:
            y += _table(ui, [line.split(COLUMN_BREAK) for line in lines], left, y, width)
        else:
            for line in lines:
                y += _line(ui, line, left, y, width)
        y += _BLOCK_GAP
    return y - _BLOCK_GAP - top


def _line(ui: Ui, line: str, left: int, top: int, width: int) -> int:
    if not line.startswith(BULLET):
        return ui.paragraph(line, (left, top), width)
    ui.box((left + 3, top + 8, 5, 5), theme.ACCENT, radius=1)
    return ui.paragraph(line.removeprefix(BULLET), (left + _INDENT, top), width - _INDENT) + 4


def _table(ui: Ui, rows: Sequence[Sequence[str]], left: int, top: int, width: int) -> int:
    widths = _column_widths(ui, rows, width)
    y = top
    for number, cells in enumerate(rows):
        rooms = [(cell, column - _CELL_PAD) for cell, column in zip(cells, widths, strict=False)]
        height = 10 + max(ui.paragraph_size(cell, room)[1] for cell, room in rooms)
        if number % 2 == 0:
            ui.box(Rect(left, y, width, height), theme.RAISED if number else theme.HOVER, radius=3)
        x = left + _CELL_PAD
        for place, (cell, room) in enumerate(rooms):
            if number:
                ui.paragraph(cell, (x, y + 5), room, "body", theme.TEXT if place else theme.BRIGHT)
            else:
                ui.text(cell, (x, y + height / 2), "label", theme.ACCENT, anchor="midleft", width=room)
            x += room + _CELL_PAD
        y += height
    return y - top


def _column_widths(ui: Ui, rows: Sequence[Sequence[str]], width: int) -> list[int]:
    """Spare room is shared out evenly. If there is none, the widest column wraps."""
    widths = [max(ui.text_size(cell)[0] for cell in column) + 2 * _CELL_PAD for column in zip(*rows, strict=False)]
    spare = width - _CELL_PAD - sum(widths)
    if spare >= 0:
        return [each + spare // len(widths) for each in widths]
    widest = widths.index(max(widths))
    widths[widest] = max(4 * _CELL_PAD, widths[widest] + spare)
    return widths
