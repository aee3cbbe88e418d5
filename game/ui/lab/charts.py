"""A report's charts, drawn in the window."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import FRect, Rect

from game.lab.study import wording
from game.storage.reports import Estimate, Findings, Measure, Report
from game.ui.kit import Scroll, Ui, theme
from game.ui.kit.canvas import Area
from game.ui.kit.theme import Colour
from game.ui.lab.histogram import columns
from game.ui.lab.pictures import colour_of
from game.ui.menus import panels
from game.ui.menus.widgets import note

T = TypeVar("T")

_ACROSS = 3  # variants in a row
_COLUMNS_HEIGHT = 110
_LABEL_WIDTH = 290


def share_bar(ui: Ui, area: Area, share: Estimate, colour: Colour) -> None:
    """With whiskers for its confidence interval."""
    rect = FRect(area)
    ui.bar(rect, share.value, colour, theme.RAISED)
    left, right = (rect.x + (rect.width - 2) * min(1, max(0, end)) for end in (share.low, share.high))
    ends = (FRect(x, rect.y + 2, 2, rect.height - 4) for x in (left, right))
    whiskers = (FRect(left, rect.centery - 1, right - left, 2), *ends)
    for ink, edge in ((theme.RAISED, 2), (theme.BRIGHT, 0)):  # the dark edge shows them on a pale bar
        for part in whiskers:
            ui.box(part.inflate(edge, edge), ink, radius=0)


def dot(ui: Ui, x: float, y: float, side: int | None) -> float:
    """In the side's colour, if there is one. Returns where the text beside it begins."""
    if side is None:
        return x
    ui.box((x, y - 5, 10, 10), panels.side_colour(side), radius=5)
    return x + 18


def heading(ui: Ui, rows: Scroll, text: str) -> None:
    ui.text(text, rows.row(36).midleft, "heading", anchor="midleft", size=21)


def who_wins(ui: Ui, rows: Scroll, report: Report) -> None:
    heading(ui, rows, "Who wins")
    pitch = 62 if len(report.variants) > 1 else 48
    height = pitch * max(len(variant.results) for variant in report.variants) + 14
    for variant, room in _cards(ui, rows, report, height):
        for place, result in enumerate(variant.results):
            _result(ui, room.move(0, place * pitch), result, variant.games)
        ui.text(wording.games_played(variant), room.bottomleft, "small", anchor="bottomleft")
    note(ui, rows, wording.method(report))


def _result(ui: Ui, room: Rect, result: Measure, games: int) -> None:
    value = ui.text(wording.value(result), (room.right, room.y + 11), "number", anchor="midright")
    span = ui.text(wording.interval(result, games), (value.x - 8, room.y + 13), "small", anchor="midright")
    ui.text(result.label, (room.x, room.y + 12), anchor="midleft", width=span.x - room.x - 8)
    share_bar(ui, (room.x, room.y + 26, room.width, 14), result.estimate, colour_of(result))
    _change(ui, result, room.x, room.y + 50, room.width)


def _change(ui: Ui, measure: Measure, x: float, y: float, width: float) -> None:
    colour = theme.ACCENT if wording.is_clear(measure.change) else None
    ui.text(wording.change(measure), (x, y), "small", colour, anchor="midleft", width=width)


def why(ui: Ui, rows: Scroll, report: Report) -> None:
    if not wording.was_split(report):
        return
    heading(ui, rows, "What goes with winning")
    if not any(variant.splits for variant in report.variants):
        rows.y += ui.paragraph(wording.no_split(report.variants[0].games), (rows.x, rows.y), rows.width) + theme.GAP
        return
    for variant in report.variants:
        if variant.label:
            _variant_name(ui, variant, rows.x, rows.row(30).centery, rows.width)
        if not variant.splits:
            note(ui, rows, wording.no_split(variant.games))
        for split in variant.splits or ():
            x = dot(ui, rows.x, rows.y + 11, split.side)
            rows.y += ui.paragraph(wording.split(split), (x, rows.y), rows.width - 18, "body", theme.BRIGHT) + 2
            for label, share in wording.halves(split):
                row = rows.row(24)
                ui.text(label, (x, row.centery), "small", anchor="midleft", width=_LABEL_WIDTH + 40)
                bar = Rect(x + _LABEL_WIDTH + 50, row.centery - 7, row.width - _LABEL_WIDTH - 130, 14)
                share_bar(ui, bar, share, panels.side_colour(split.side))
                ui.text(f"{share.value:.0%}", row.midright, "number", anchor="midright", size=20)
            rows.y += theme.GAP
    note(ui, rows, wording.SPLITS_NOTE)


def what_happens(ui: Ui, rows: Scroll, report: Report) -> None:
    heading(ui, rows, "What happens")
    lines = list(wording.lines(report))
    for places in _in_rows(range(len(report.variants))):
        width = (rows.width - _LABEL_WIDTH) // min(_ACROSS, len(report.variants))
        lefts = {place: rows.x + _LABEL_WIDTH + column * width for column, place in enumerate(places)}
        if len(report.variants) > 1:
            row = rows.row(30)
            for place, x in lefts.items():
                _variant_name(ui, report.variants[place], x, row.centery, width - 12)
        for line in lines:
            changed = any((cell := line.cells[place]) and wording.is_clear(cell.change) for place in places)
            row = rows.row(46 if changed else 30)
            panels.rule_line(ui, row.x, row.y, row.width)
            if ui.text_size(line.label)[0] > _LABEL_WIDTH - 30:
                ui.hotspot(
                    f"report.measure.{places[0]}.{line.label}", row.move_to(width=_LABEL_WIDTH), tooltip=line.label
                )
            ui.text(
                line.label,
                (dot(ui, row.x, row.y + 15, line.side), row.y + 15),
                anchor="midleft",
                width=_LABEL_WIDTH - 30,
            )
            for place, x in lefts.items():
                _cell(ui, Rect(x, row.y, width - 12, row.height), line.cells[place], report.variants[place].games)
        rows.y += theme.GAP


def _cell(ui: Ui, rect: Rect, measure: Measure | None, games: int) -> None:
    if not measure:
        ui.text("–", (rect.x, rect.y + 15), "small", anchor="midleft")
        return
    ui.text(wording.value(measure), (rect.x, rect.y + 14), "number", anchor="midleft", size=20)
    ui.text(wording.interval(measure, games), (rect.x + 50, rect.y + 16), "small", anchor="midleft")
    if wording.is_clear(measure.change):
        _change(ui, measure, rect.x, rect.y + 34, rect.width)


def how_long(ui: Ui, rows: Scroll, report: Report) -> None:
    heading(ui, rows, "How long it lasts")
    for variant, room in _cards(ui, rows, report, _COLUMNS_HEIGHT + 20):
        bars = list(columns(report, variant))
        floor, pitch = room.y + _COLUMNS_HEIGHT, room.width / len(bars)
        panels.rule_line(ui, room.x, floor, room.width)
        for place, column in enumerate(bars):
            x, top = room.x + place * pitch, float(floor)
            for share, colour in column.blocks:
                top -= _COLUMNS_HEIGHT * share
                ui.box((x, top, max(1, pitch - 2), _COLUMNS_HEIGHT * share), colour, radius=0)
            if column.blocks:
                ui.hotspot(f"report.length.{variant.label}.{place}", (x, top, pitch, floor - top), tooltip=column.tip)
            ui.text(column.label, (x + pitch / 2, floor + 4), "small", anchor="midtop")
    note(ui, rows, wording.LENGTH_NOTE)


def _cards(ui: Ui, rows: Scroll, report: Report, height: int) -> Iterator[tuple[Findings, Rect]]:
    """A panel for each variant, and the room in it."""
    top = 42 if report.variants[0].label else 14
    pitch = (rows.width + 12) // min(_ACROSS, len(report.variants))
    for variants in _in_rows(report.variants):
        row = rows.row(top + height + 12, gap=theme.GAP)
        for column, variant in enumerate(variants if row.colliderect(rows.view) else ()):
            card = Rect(row.x + column * pitch, row.y, pitch - 12, row.height)
            ui.box(card, theme.WELL, theme.LINE, radius=8)
            _variant_name(ui, variant, card.x + theme.PAD, card.y + 22, card.width - 2 * theme.PAD)
            yield variant, Rect(card.x + theme.PAD, card.y + top, card.width - 2 * theme.PAD, height)


def _variant_name(ui: Ui, variant: Findings, x: float, y: float, width: float) -> None:
    ui.text(variant.label, (x, y), "number", anchor="midleft", width=width, size=19)


def _in_rows(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[first : first + _ACROSS] for first in range(0, len(items), _ACROSS))
