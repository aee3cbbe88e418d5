"""The log. Each line opens to its arithmetic and links to its rule."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from pygame import Rect

from game.core.checks import needs_text
from game.core.events import Event
from game.rules.rulebook import rulebook
from game.ui.battle.arithmetic import modifier_row, roll_tone, rule_link
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.kit import Ui, theme

_INDENT = 10
_DIE = 16
_MOST_DICE = 3  # beside a line; opening it shows them all
_LINE = 18


class _Line(NamedTuple):
    event: int  # its index in the log
    top: int
    height: int


class LogPanel:
    """After `draw`, `rule` is one that the player asked to read."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.rule = ""
        self.opened: int | None = None  # an index into the log
        self._lines: list[_Line] = []
        self._measured: list[Event] = []
        self._measured_for: tuple[object, ...] = ()

    def draw(self, ui: Ui, area: Rect) -> None:
        self.rule = ""
        ui.panel(area, border=None, radius=0)
        ui.box((area.x, area.y, area.width, 1), theme.LINE, radius=0)
        ui.text("Battle log", (area.x + 12, area.y + 7), "label")
        with ui.scroll("log", (area.x + 8, area.y + 28, area.width - 10, area.height - 30), follow=True) as rows:
            self._measure(ui, rows.width)
            first = max(0, bisect_right(self._lines, rows.view.top - rows.y, key=lambda line: line.top) - 1)
            for line in self._lines[first : first + 80]:
                row = Rect(rows.x, rows.y + line.top, rows.width, line.height)
                if row.top > rows.view.bottom:
                    break
                self._draw_line(ui, row, line.event)
            rows.y += self._lines[-1].top + self._lines[-1].height if self._lines else 0

    def _measure(self, ui: Ui, width: int) -> None:
        """Only events that are new since the last frame are measured, unless the layout has changed."""
        log, shown = self._session.game.log, self._session.playback.shown
        count = min(len(self._measured), shown) if self._measured_for == (width, ui.scale) else 0
        while count and log[count - 1] is not self._measured[count - 1]:
            count -= 1
        del self._lines[bisect_left(self._lines, count, key=lambda line: line.event) :]
        self.opened = self.opened if self.opened is not None and self.opened < count else None
        for index in range(count, shown):
            if log[index].text:
                top = self._lines[-1].top + self._lines[-1].height if self._lines else 0
                self._lines.append(_Line(index, top, self._height(ui, index, width)))
        self._measured[count:], self._measured_for = log[count:shown], (width, ui.scale)

    def _open(self, ui: Ui, index: int | None, width: int) -> None:
        changed, self.opened = (self.opened, index), index
        top, lines = 0, []
        for line in self._lines:
            height = self._height(ui, line.event, width) if line.event in changed else line.height
            lines.append(_Line(line.event, top, height))
            top += height
        self._lines = lines

    def _height(self, ui: Ui, index: int, width: int) -> int:
        event = self._session.game.log[index]
        if event.cue and event.cue.kind == "heading":
            return 32 if event.cue.style == "turn" else 24
        height = ui.paragraph_size(event.text, _text_width(event, width), "small")[1] + 5
        if index == self.opened:
            height += _LINE * (len(event.modifiers) + bool(event.dice)) + 30
            height += ui.paragraph_size(event.basis, width - 2 * _INDENT, "small")[1] if event.basis else 0
        return height

    def _draw_line(self, ui: Ui, row: Rect, index: int) -> None:
        event = self._session.game.log[index]
        colour = side_colour(self._session.playback, event.side)
        touch = ui.hotspot(f"log.{index}", row)
        if touch.hovered or index == self.opened:
            ui.box(row, theme.RAISED)
        if event.cue and event.cue.kind == "heading":
            is_turn = event.cue.style == "turn"
            at = (row.x + 4, row.bottom - 3)
            ui.text(
                event.text,
                at,
                "heading" if is_turn else "label",
                colour if is_turn else None,
                anchor="bottomleft",
                width=row.width - 8,
            )
            self.rule = event.rule if touch.clicked else self.rule
            return
        y = (
            row.y
            + 2
            + ui.paragraph(
                event.text,
                (row.x + _INDENT, row.y + 2),
                _text_width(event, row.width),
                "small",
                theme.TONES[event.tone],
            )
        )
        for number, face in enumerate(reversed(event.dice[:_MOST_DICE])):
            ui.die((row.right - (number + 1) * (_DIE + 2), row.y + 3, _DIE, _DIE), face, roll_tone(event))
        if index == self.opened:
            self._draw_arithmetic(ui, event, row.x + _INDENT, y + 2, row.width - 2 * _INDENT)
        if touch.clicked:
            self._open(ui, None if index == self.opened else index, row.width)

    def _draw_arithmetic(self, ui: Ui, event: Event, x: int, y: int, width: int) -> None:
        if event.basis:
            y += ui.paragraph(event.basis, (x, y), width, "small")
        for number, modifier in enumerate(event.modifiers):
            line = Rect(x - 3, y - 1, width + 6, _LINE)
            self.rule = rule_link(ui, f"log.modifier.{number}", line, modifier.rule, modifier.why) or self.rule
            modifier_row(ui, modifier.why, modifier.value, width, x, y)
            y += _LINE
        if event.dice:
            needed = "" if event.needs is None else f", needing {needs_text(event.needs, event.under)}"
            ui.text(f"Rolled {' '.join(map(str, event.dice))}{needed}", (x, y), "small", theme.BRIGHT, width=width)
            y += _LINE
        entry = rulebook().get(event.rule)
        if entry and ui.button("log.rule", (x, y + 2, width, 23), entry.title, icon="book", colour=theme.SELECTED):
            self.rule = event.rule


def _text_width(event: Event, width: int) -> int:
    return width - _INDENT - 5 - len(event.dice[:_MOST_DICE]) * (_DIE + 2)
