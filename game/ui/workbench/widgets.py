"""The rows and cells that a gang builder's panels are made of."""

from collections.abc import Iterable, Mapping

from pygame import Rect, Surface

from game.core.views import Chassis
from game.gangs.editing.ware import Ware, has_more
from game.ui.figures import weapon_picture
from game.ui.kit import Scroll, Ui, theme
from game.ui.kit.theme import Colour
from game.ui.vehicles import vehicle_portrait
from game.ui.workbench.desk import Desk
from game.ui.workbench.rule_card import rule_card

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


def priced(shelf: Iterable[Ware]) -> dict[str, str]:
    return {ware.id: f"{ware.name} · {ware.cost}" for ware in shelf}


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
    return vehicle_portrait(chassis.kind, size, side=side, fittings=chassis.fittings, parts=chassis.parts)


def chassis_portrait(ui: Ui, rect: Rect, chassis: Chassis, side: int) -> None:
    ui.picture(chassis_picture(chassis, ui.px(rect.height), side), rect)


def ware_picture(ui: Ui, rect: Rect, ware: Ware) -> None:
    if ware.weapon:
        ui.picture(weapon_picture(ware.weapon, ui.px(rect).size), rect)
    elif ware.icon:
        ui.icon(ware.icon, rect.inflate(0, -rect.height // 6), theme.TEXT)


def ware_row(ui: Ui, rows: Scroll, desk: Desk, ware: Ware, barred: str, owned: int = 0, caution: str = "") -> int:
    """A thing for sale, with what it does and why it cannot be had. Returns 1 to buy one and -1 to sell one."""
    indent = 78 if ware.weapon or ware.icon else 10
    width = rows.width - indent - 12
    refusal = "" if owned else barred  # why not another is left to the button's tip
    shown = refusal or caution
    effect_height = ui.paragraph_size(ware.effect, width, "small")[1]
    row = rows.row(38 + effect_height + (ui.paragraph_size(shown, width, "small")[1] if shown else 0), gap=5)
    if not row.colliderect(rows.view):
        return 0
    id = f"{desk.id}.ware.{ware.id}"
    if owned:
        ui.box(row, theme.mix(theme.PANEL, theme.ACCENT, 0.12), theme.mix(theme.PANEL, theme.ACCENT, 0.5))
    else:
        ui.box(row, theme.faded(theme.RAISED, 0.45 if barred else 1))
    if ui.hotspot(id, row).hovered and has_more(ware.rule):
        rule_card(ui, ware.rule, row)
    ware_picture(ui, Rect(row.x + 8, row.y + 10, 62, 34), ware)
    dim, left, middle = bool(refusal), row.x + indent, row.y + 18
    tint = theme.FAINT if dim else theme.BAD if ware.cost > desk.spare and not owned else theme.ACCENT
    right = row.right - (84 if owned else 50)
    price = ui.text(str(ware.cost), (right, middle), "number", tint, anchor="midright", size=19)
    name = ware.name + f" x{owned}" * (owned > 1)
    colour = theme.MUTED if dim else theme.BRIGHT
    title = ui.text(name, (left, middle), "body", colour, anchor="midleft", width=price.x - left - 30)
    link = Rect(title.right + 2, middle - 11, 22, 22)
    touch = ui.hotspot(f"{id}.rule", link, tooltip=f"{ware.name}: read the rule")
    ui.icon("help", link.inflate(-8, -8), theme.ACCENT if touch.hovered else theme.FAINT)
    if touch.clicked:
        desk.rule = ware.rule
    ui.paragraph(ware.effect, (left, row.y + 31), width, "small")
    if shown:
        ui.paragraph(shown, (left, row.y + 31 + effect_height), width, "small", theme.WARNING)
    button = Rect(row.right - 38, row.y + 4, 30, 28)
    sold = bool(owned) and ui.button(f"{id}.sell", button.move(-34, 0), icon="minus", tooltip="Remove one")
    return int(ui.button(f"{id}.buy", button, icon="plus", barred=barred)) - int(sold)


def owned_row(ui: Ui, rows: Scroll, id: str, name: str, cost: int, tooltip: str, *, chosen: bool = False) -> str:
    """Something that was bought. Returns "pick", "remove" or nothing."""
    row = rows.row(CONTROL, gap=5)
    touch = ui.hotspot(id, row, tooltip=tooltip)
    fill = theme.mix(theme.PANEL, theme.SELECTED, 0.2) if chosen else theme.HOVER if touch.hovered else theme.RAISED
    ui.box(row, fill, theme.SELECTED if chosen else None)
    ui.text(name, (row.x + 10, row.centery), "body", theme.BRIGHT, anchor="midleft", width=row.width - 90)
    ui.text(str(cost), (row.right - 42, row.centery), "number", theme.ACCENT, anchor="midright", size=19)
    if ui.button(f"{id}.remove", (row.right - 31, row.y + 3, 28, 26), icon="close", tooltip="Remove"):
        return "remove"
    return "pick" if touch.clicked else ""


def caption(ui: Ui, row: Rect, name: str, detail: str, cost: int | None, faulty: bool) -> None:
    """The words of a list's row, which has a square picture at its left."""
    left, top, bottom = row.x + row.height + 4, row.centery - 8, row.centery + 9
    credits = "" if cost is None else f"{cost:,}"
    price = ui.text(credits, (row.right - 8, top), "number", theme.ACCENT, anchor="midright", size=17)
    ui.text(name, (left, top), "body", theme.BRIGHT, anchor="midleft", width=price.x - left - 4)
    ui.text(detail, (left, bottom), "small", anchor="midleft", width=row.right - left - (26 if faulty else 4), size=12)
    if faulty:
        ui.icon("warning", (row.right - 23, bottom - 7, 15, 15), theme.BAD)
