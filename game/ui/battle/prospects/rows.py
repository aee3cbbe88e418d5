"""A prospect's part of the preview panel."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.core.prospects import Prospect
from game.ui.battle.prospects.wording import SHOT, Line, shot_lines, threat_lines
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

Row = tuple[int, Callable[[int, int], object]]  # its height, and how to draw it at an x and y
_INDENT = 20
_FIGURE = 40
_SUPPOSES = "If the move goes as shown."


def prospect_rows(ui: Ui, prospect: Prospect, names: Mapping[str, str], stale: bool, width: int) -> Iterator[Row]:
    """A `stale` one is of the last place pointed at. It is dimmed, and keeps the panel from jumping."""
    parts = (
        ("Your shots from there", "to hit", SHOT, shot_lines(prospect, names)),
        ("Danger to you there", "", theme.BAD, list(threat_lines(prospect, names))),
    )
    for title, unit, colour, lines in parts:
        if lines:
            yield 25, partial(_heading, ui, title, unit * any(line.figure for line in lines), colour, width)
        for line in lines:
            room = width - _INDENT - _FIGURE * bool(line.figure)
            shown = line._replace(colour=theme.FAINT) if stale else line
            yield ui.paragraph_size(line.text, room, "small")[1] + 2, partial(_line, ui, shown, room, width)
    if prospect.supposes:
        yield 18, lambda x, y: ui.text(_SUPPOSES, (x, y + 1), "small", theme.FAINT, size=12)


def _heading(ui: Ui, title: str, unit: str, colour: Colour, width: int, x: int, y: int) -> None:
    ui.box((x, y + 3, width, 1), theme.LINE, radius=0)
    ui.text(title, (x, y + 15), "label", colour, anchor="midleft")
    ui.text(unit, (x + width, y + 15), "small", anchor="midright", size=12)


def _line(ui: Ui, line: Line, room: int, width: int, x: int, y: int) -> None:
    ui.icon(line.icon, (x, y + 2, 14, 14), line.colour)
    ui.paragraph(line.text, (x + _INDENT, y), room, "small", line.colour)
    if line.figure:
        ui.text(line.figure, (x + width, y + 9), "number", line.colour, anchor="midright", size=17)
