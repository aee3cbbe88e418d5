"""Draws a page of the rulebook: paragraphs, lists, tables and our ruling, with the links in them."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.rulebook import Entry, rulebook
from game.teaching.rule_links import Cell, LinkedBlock, Span, page_of, unlinked
from game.ui.figures import weapon_picture
from game.ui.kit import Scroll, Ui, fonts, theme
from game.ui.kit.theme import Colour

_BLOCK_GAP = 14
_INDENT = 18
_CELL_PAD = 12
_TIGHT_PAD = 6
_BODY = theme.STYLES["body"]

Rows = Sequence[Sequence[Cell]]


def draw_entry(ui: Ui, body: Scroll, entry: Entry) -> str:
    """Returns the rule whose link was clicked, if any."""
    page, prose, width = page_of(entry.id), _Prose(ui), body.width - 8
    if entry.weapon:
        plate = body.row(132, gap=18).move_to(width=width)
        ui.box(plate, theme.WELL)
        frame = Rect(0, 0, 260, 96).move_to(center=plate.center)
        ui.picture(weapon_picture(entry.weapon, ui.px(frame).size), frame)
    body.y += prose.blocks(page.text, body.x, body.y, width)
    if page.ruling:
        top = body.y + 24
        ui.text("Our ruling", (body.x + _INDENT, top), "heading", theme.SELECTED)
        height = 32 + prose.blocks(page.ruling, body.x + _INDENT, top + 30, width - _INDENT)
        ui.box((body.x, top, 3, height), theme.SELECTED, radius=0)
        body.y = top + height
    if entry.see:
        ui.text("See also", (body.x, body.y + 22), "label")
        titles = [span for rule in entry.see for span in (Span("  ·  "), Span(rulebook()[rule].title, rule))]
        body.y += 46 + prose.paragraph(tuple(titles[1:]), body.x, body.y + 42, width)
    return prose.clicked


def draw_prose(ui: Ui, text: str, left: int, top: int, width: int) -> int:
    """Text in the rulebook's form, without links. Returns its height."""
    return _Prose(ui).blocks(unlinked(text), left, top, width)


class _Prose:
    """Each method that draws returns the height that it took."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.clicked = ""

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

    def paragraph(self, cell: Cell, left: int, top: int, width: int, colour: Colour = theme.TEXT) -> int:
        ui, text = self._ui, _plain(cell)
        if not any(span.rule for span in cell):
            return ui.paragraph(text, (left, top), width, "body", colour)
        size, start = ui.px(_BODY.size), 0
        lines = fonts.wrapped(text, _BODY.family, size, ui.px(width))
        pitch = ui.paragraph_size(text, width)[1] // len(lines)
        for number, line in enumerate(lines):
            start = text.index(line, start)
            for offset, span in _within(cell, start, start + len(line)):
                x = left + fonts.width_of(line[:offset], _BODY.family, size) / ui.scale
                self._span(span, x, top + (number + 0.5) * pitch, colour)
            start += len(line)
        return len(lines) * pitch

    def _span(self, span: Span, x: float, y: float, colour: Colour) -> None:
        ui = self._ui
        drawn = ui.text(span.words, (x, y), "body", theme.SELECTED if span.rule else colour, anchor="midleft")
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
        pad, widths = self._columns(rows, width)
        for number, cells in enumerate(rows):
            rooms = [(cell, column - pad) for cell, column in zip(cells, widths, strict=False)]
            height = 10 + max(
                ui.paragraph_size(_plain(cell), room, "body" if number else "label")[1] for cell, room in rooms
            )
            if number % 2 == 0:
                ui.box(Rect(left, y, width, height), theme.RAISED if number else theme.HOVER, radius=3)
            x = left + pad
            for place, (cell, room) in enumerate(rooms):
                if number:
                    self.paragraph(cell, x, y + 5, room, theme.TEXT if place else theme.BRIGHT)
                else:
                    ui.paragraph(_plain(cell), (x, y + 5), room, "label", theme.ACCENT)
                x += room + pad
            y += height
        return y - top

    def _columns(self, rows: Rows, width: int) -> tuple[int, list[int]]:
        """The padding and the widths. Spare room is shared evenly; without any, columns wrap by what they can give."""
        columns = [[_plain(cell) for cell in column] for column in zip(*rows, strict=False)]
        whole = [max(self._ui.text_size(text)[0] for text in column) + 2 for column in columns]
        pad = _CELL_PAD if sum(whole) + _CELL_PAD * (len(whole) + 1) <= width else _TIGHT_PAD
        spare = width - pad * (len(whole) + 1) - sum(whole)
        if spare >= 0:
            return pad, [each + pad + spare // len(whole) for each in whole]
        words = [max(self._ui.text_size(word)[0] for word in " ".join(column).split(" ")) + 2 for column in columns]
        gives = [(each - word) ** 2 for each, word in zip(whole, words, strict=True)]
        cut = [
            max(word, each + spare * give // max(1, sum(gives)))
            for each, word, give in zip(whole, words, gives, strict=True)
        ]
        return pad, [each * (sum(whole) + spare) // sum(cut) + pad for each in cut]


def _plain(cell: Cell) -> str:
    return "".join(span.words for span in cell)


def _within(cell: Cell, start: int, end: int) -> list[tuple[int, Span]]:
    """The parts of its spans that lie between two letters, each with how far after the first it begins."""
    found, at = [], 0
    for span in cell:
        if words := span.words[max(0, start - at) : max(0, end - at)]:
            found.append((max(0, at - start), Span(words, span.rule)))
        at += len(span.words)
    return found
