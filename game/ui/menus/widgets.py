"""The rows and cells that panels are made of."""

from collections.abc import Mapping

from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.views import Chassis
from game.ui.art.vehicles import vehicle_portrait
from game.ui.kit import Scroll, Ui, theme
from game.ui.kit.theme import Colour

CONTROL = 32
_LABEL_WIDTH = 76


def heading(ui: Ui, rows: Scroll, text: str) -> None:
    ui.text(text, rows.row(30).midleft, "heading", anchor="midleft")


def note(ui: Ui, rows: Scroll, text: str, colour: Colour | None = None) -> None:
    rows.y += ui.paragraph(text, (rows.x, rows.y), rows.width, "small", colour) + theme.GAP


def labelled(ui: Ui, rows: Scroll, label: str) -> Rect:
    """The room for a control beside its label."""
    row = rows.row(CONTROL, gap=5)
    ui.text(label, (row.x + 2, row.centery), "label", anchor="midleft")
    return Rect(row.x + _LABEL_WIDTH, row.y, row.width - _LABEL_WIDTH, row.height)


def stat_cells(ui: Ui, rect: Rect, stats: Mapping[str, str], size: int, colours: Mapping[str, Colour] = {}) -> None:
    width = (rect.width + 2) / len(stats)
    widest = max(ui.text_size(value, "number", size=size)[0] for value in stats.values())
    size = min(size, int(size * (width - 8) / widest))
    for place, (label, value) in enumerate(stats.items()):
        cell = Rect(rect.x + place * width, rect.y, width - 2, rect.height)
        ui.box(cell, theme.WELL, radius=3)
        ui.text(label, (cell.centerx, cell.y + rect.height * 0.26), "label", anchor="center", width=width + 2, size=12)
        ui.text(
            value, (cell.centerx, cell.y + rect.height * 0.66), "number", colours.get(label), anchor="center", size=size
        )


def chassis_picture(chassis: Chassis, size: int, side: int) -> Surface:
    return vehicle_portrait(replace(chassis, variant=0), size, side)


def chassis_portrait(ui: Ui, rect: Rect, chassis: Chassis, side: int) -> None:
    ui.picture(chassis_picture(chassis, ui.px(rect.height), side), rect)


def caption(ui: Ui, row: Rect, name: str, detail: str, cost: int | None, faulty: bool) -> None:
    """The words of a list's row, which has a square picture at its left."""
    left, top, bottom = row.x + row.height + 4, row.centery - 8, row.centery + 9
    credits = "" if cost is None else f"{cost:,}"
    price = ui.text(credits, (row.right - 8, top), "number", theme.ACCENT, anchor="midright", size=17)
    ui.text(name, (left, top), "body", theme.BRIGHT, anchor="midleft", width=price.x - left - 4)
    ui.text(detail, (left, bottom), "small", anchor="midleft", width=row.right - left - (26 if faulty else 4), size=12)
    if faulty:
        ui.icon("warning", (row.right - 23, bottom - 7, 15, 15), theme.BAD)
