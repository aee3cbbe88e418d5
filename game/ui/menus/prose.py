"""Draws a page of the rulebook: paragraphs, lists, tables and our ruling, with the links in them."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.rules.rulebook import Entry, rulebook
from game.teaching.rule_links import Cell, LinkedBlock, TextSpan, page_of, unlinked
from game.ui.art.figures import weapon_picture
from game.ui.kit import Scroll, Ui, fonts, theme
from game.ui.kit.canvas import Point
from game.ui.kit.theme import Colour, StyleName

_BLOCK_GAP = 14
_INDENT = 18
_CELL_PAD = 12
_TIGHT_PAD = 6
_MARK = theme.faded(theme.ACCENT, 0.36)

Rows = Sequence[Sequence[Cell]]
Marks = Callable[[str], Sequence[tuple[int, int]]]  # where each word to be marked starts and ends in a line


def draw_entry(
    ui: Ui,
    body: Scroll,
    entry: Entry,
    marks: Marks | None = None,
    after_block: Callable[[int], None] = lambda count: None,
    marked: list[int] | None = None,
) -> str:
    """Returns the rule whose link was clicked, if any. `after_block` may add rows after so many blocks of text.

    The top of each paragraph that has a mark is added to `marked`.
    """
    page, prose, width = page_of(entry.id), _Prose(ui, marks), body.width - 8
    if entry.weapon:
        plate = body.row(132, gap=18).move_to(width=width)
        ui.box(plate, theme.WELL)
        frame = Rect(0, 0, 260, 96).move_to(center=plate.center)
        ui.picture(weapon_picture(entry.weapon, ui.px(frame).size), frame)
    for count, block in enumerate(page.text, 1):
        body.y += prose.blocks([block], body.x, body.y, width) + _BLOCK_GAP
        after_block(count)
    body.y -= _BLOCK_GAP
    if page.ruling:
        top = body.y + 24
        ui.text("Our ruling", (body.x + _INDENT, top), "heading", theme.SELECTED)
        height = 32 + prose.blocks(page.ruling, body.x + _INDENT, top + 30, width - _INDENT)
        ui.box((body.x, top, 3, height), theme.SELECTED, radius=0)
        body.y = top + height
    if entry.see:
        ui.text("See also", (body.x, body.y + 22), "label")
        titles = [span for rule in entry.see for span in (TextSpan("  ·  "), TextSpan(rulebook()[rule].title, rule))]
        body.y += 46 + prose.paragraph(tuple(titles[1:]), body.x, body.y + 42, width)
    if marked is not None:
        marked += prose.marked
    return prose.clicked


def draw_prose(ui: Ui, text: str, left: int, top: int, width: int) -> int:
    """Text in the rulebook's form, without links. Returns its height."""
    return _Prose(ui).blocks(unlinked(text), left, top, width)


def mark_words(ui: Ui, line: str, marks: Marks, midleft: Point, style: StyleName, size: float | None = None) -> None:
    """Call it before the line is drawn."""
    family, usual, _, capitals = theme.STYLES[style]
    tall, (x, y) = size or usual, midleft
    for span in marks(line):
        parts = (line[:end].upper() if capitals else line[:end] for end in span)
        left, right = (fonts.width_of(part, family, ui.px(tall)) / ui.scale for part in parts)
        ui.box((x + left - 2, y - 0.6 * tall, right - left + 4, 1.26 * tall), _MARK, radius=3)


class _Prose:
    """Each method that draws returns the height that it took."""

    def __init__(self, ui: Ui, marks: Marks | None = None) -> None:
        self._ui, self._marks = ui, marks
        self.clicked = ""
        self.marked: list[int] = []

    def blocks(self, blocks: Sequence[LinkedBlock], left: int, top: int, width: int) -> int:
        y = top
        for kind, rows in blocks:
            if kind == "table":
                y += self._table(rows, left, y, width)
            elif kind == "list":
                for (item,) in rows:
                    self._ui.box((left + 3, y + 8, 5, 5), theme.ACCENT, radius=1)
                    y += self.paragraph(item, left + _INDENT, y, width - _INDENT) + 4
            else:
                for (cell,) in rows:
                    y += self.paragraph(cell, left, y, width)
            y += _BLOCK_GAP
        return y - _BLOCK_GAP - top

    def paragraph(
        self, cell: Cell, left: int, top: int, width: int, colour: Colour = theme.TEXT, style: StyleName = "body"
    ) -> int:
        ui, text = self._ui, _plain(cell)
        if self._marks and self._marks(text):
            self.marked.append(top)
        elif not any(span.rule for span in cell):
            return ui.paragraph(text, (left, top), width, style, colour)
        family, size, start = theme.STYLES[style].family, ui.px(theme.STYLES[style].size), 0
        lines = fonts.wrapped(text, family, size, ui.px(width))
        pitch = ui.paragraph_size(text, width, style)[1] // len(lines)
        for number, line in enumerate(lines):
            start = text.index(line, start)
            if self._marks:
                mark_words(ui, line, self._marks, (left, top + (number + 0.5) * pitch), style)
            for offset, span in _within(cell, start, start + len(line)):
                x = left + fonts.width_of(line[:offset], family, size) / ui.scale
                self._span(span, x, top + (number + 0.5) * pitch, colour, style)
            start += len(line)
        return len(lines) * pitch

    def _span(self, span: TextSpan, x: float, y: float, colour: Colour, style: StyleName) -> None:
        ui = self._ui
        drawn = ui.text(span.words, (x, y), style, theme.SELECTED if span.rule else colour, anchor="midleft")
        if not span.rule:
            return
        id = f"link.{span.rule}"
        while id in ui.widgets:  # it runs on to a second line, or is among the related rules too
            id += "+"
        touch = ui.hotspot(id, drawn, tooltip=rulebook()[span.rule].title)
        line = theme.BRIGHT if touch.hovered else theme.mix(theme.PANEL, theme.SELECTED, 0.4)
        ui.box((drawn.x, drawn.bottom, drawn.width, 1), line, radius=0)
        if touch.clicked:
            self.clicked = span.rule
            ui.play("select")

    def _table(self, rows: Rows, left: int, top: int, width: int) -> int:
        ui, y = self._ui, top
        style: StyleName = (
            "body" if sum(self._widths(rows, "body", " ")) + _CELL_PAD * len(rows[0]) < width else "small"
        )
        pad, widths = self._columns(rows, width, style)
        for number, cells in enumerate(rows):
            rooms = [(cell, column - pad) for cell, column in zip(cells, widths, strict=False)]
            height = 10 + max(
                ui.paragraph_size(_plain(cell), room, style if number else "label")[1] for cell, room in rooms
            )
            if number % 2 == 0:
                ui.box(Rect(left, y, width, height), theme.RAISED if number else theme.HOVER, radius=3)
            x = left + pad
            for place, (cell, room) in enumerate(rooms):
                if number:
                    self.paragraph(cell, x, y + 5, room, theme.TEXT if place else theme.BRIGHT, style)
                else:
                    ui.paragraph(_plain(cell), (x, y + 5), room, "label", theme.ACCENT)
                x += room + pad
            y += height
        return y - top

    def _columns(self, rows: Rows, width: int, style: StyleName) -> tuple[int, list[int]]:
        """The padding and the widths. Spare room is shared evenly; without any, the wordiest columns wrap."""
        whole, least = self._widths(rows, style, "\n"), self._widths(rows, style, " ")
        pad = _CELL_PAD if sum(whole) + _CELL_PAD * (len(whole) + 1) <= width else _TIGHT_PAD
        room = width - pad * (len(whole) + 1)
        if room >= sum(whole):
            return pad, [each + pad + (room - sum(whole)) // len(whole) for each in whole]
        limit = next((n for n in range(room, 0, -4) if sum(map(max, least, (min(n, w) for w in whole))) <= room), 0)
        cut = [max(word, min(limit, each)) for each, word in zip(whole, least, strict=True)]
        return pad, [each * room // sum(cut) + pad for each in cut]

    def _widths(self, rows: Rows, style: StyleName, breaks_at: str) -> list[int]:
        """Of each column's longest piece."""

        def longest(cell: Cell, style: StyleName) -> int:
            return max(self._ui.text_size(piece, style)[0] for piece in _plain(cell).split(breaks_at)) + 2

        columns = zip(*rows, strict=False)
        return [max((longest(head, "label"), *(longest(cell, style) for cell in rest))) for head, *rest in columns]


def _plain(cell: Cell) -> str:
    return "".join(span.words for span in cell)


def _within(cell: Cell, start: int, end: int) -> list[tuple[int, TextSpan]]:
    """The parts of its spans that lie between two letters, each with how far after the first it begins."""
    found, at = [], 0
    for span in cell:
        if words := span.words[max(0, start - at) : max(0, end - at)]:
            found.append((max(0, at - start), TextSpan(words, span.rule)))
        at += len(span.words)
    return found
