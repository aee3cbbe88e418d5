"""An objective as a row, for the set-up screen, the battle and the results."""

from pygame import Rect

from game.core.views import Goal
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_LINE, _INDENT, _TALLY, _MOST_LINES = 18, 24, 34, 2
_MARKS = {"done": ("check", theme.GOOD), "failed": ("close", theme.BAD)}


def tooltip_of(goal: Goal) -> str:
    state = {"open": "", "done": " Done.", "failed": " Failed."}[goal.state]
    return f"{goal.aim}\n{goal.worth}. {goal.how}{state}"


def height_of(ui: Ui, goal: Goal, width: int, note: str, *, tally: bool = True) -> int:
    words = ui.paragraph_size(goal.aim, width - _INDENT - _TALLY * tally, "small")[1]
    return min(words, _MOST_LINES * _LINE) + 4 + 14 * bool(note)


def draw_goal(ui: Ui, row: Rect, goal: Goal, colour: Colour, note: str, *, tally: bool = True) -> None:
    """`note` goes under its words."""
    icon, mark = _MARKS.get(goal.state, (goal.icon, colour))
    ui.icon(icon, (row.x + 2, row.y + 3, 16, 16), mark)
    left, ink = row.x + _INDENT, theme.MUTED if goal.state == "failed" else theme.BRIGHT
    room = row.width - _INDENT - _TALLY * tally
    used = ui.paragraph(goal.aim, (left, row.y + 2), room, "small", ink, most_lines=_MOST_LINES)
    if note:
        ui.text(note, (left, row.y + used + 8), "small", anchor="midleft", width=row.width - _INDENT, size=12)
    if tally:
        ui.text(goal.tally, (row.right - 2, row.y + 11), "number", mark, anchor="midright", width=_TALLY - 4, size=16)


def draw_outcome(ui: Ui, row: Rect, goal: Goal, *, worth: bool = True) -> None:
    """On one line, once the battle is over."""
    icon, mark = _MARKS.get(goal.state, (goal.icon, theme.MUTED))
    ui.icon(icon, (row.x, row.centery - 8, 16, 16), mark)
    ui.text(goal.tally, row.midright, "number", mark, anchor="midright", width=_TALLY + 10, size=17)
    right = row.right - _TALLY - 16
    if worth:
        right = ui.text(goal.worth, (right, row.centery), "small", anchor="midright").x - 10
    ink, left = theme.BRIGHT if goal.state == "done" else theme.TEXT, row.x + _INDENT
    ui.text(goal.aim, (left, row.centery), "body", ink, anchor="midleft", width=right - left, size=14)
