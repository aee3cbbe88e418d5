"""The rows and cells that the Garage's panels are made of."""

from collections.abc import Iterable, Mapping

from pygame import Rect

from game.lab.garage import RigDesign, wares
from game.lab.garage.wares import Ware
from game.ui.garage.bay import Bay
from game.ui.kit import Scroll, Ui, theme
from game.ui.vehicles import vehicle_portrait

CONTROL = 32
_LABEL_WIDTH = 76


def heading(ui: Ui, rows: Scroll, text: str) -> None:
    ui.text(text, rows.row(30).midleft, "heading", anchor="midleft")


def note(ui: Ui, rows: Scroll, text: str) -> None:
    rows.y += ui.paragraph(text, (rows.x, rows.y), rows.width, "small") + theme.GAP


def labelled(ui: Ui, rows: Scroll, label: str) -> Rect:
    """The room for a control beside its label."""
    row = rows.row(CONTROL, gap=5)
    ui.text(label, (row.x + 2, row.centery), "label", anchor="midleft")
    return Rect(row.x + _LABEL_WIDTH, row.y, row.width - _LABEL_WIDTH, row.height)


def priced(shelf: Iterable[Ware]) -> dict[str, str]:
    return {ware.id: f"{ware.name} · {ware.cost}" for ware in shelf}


def seat_names(rig: RigDesign) -> dict[int, str]:
    return {n: f"Seat {n + 1}: {seat.occupant or 'empty'}" for n, seat in enumerate(rig.seating)}


def stat_cells(ui: Ui, rect: Rect, stats: Mapping[str, str], size: int) -> None:
    width = (rect.width + 2) / len(stats)
    widest = max(ui.text_size(value, "number", size=size)[0] for value in stats.values())
    size = min(size, int(size * (width - 8) / widest))
    for place, (label, value) in enumerate(stats.items()):
        cell = Rect(rect.x + place * width, rect.y, width - 2, rect.height)
        ui.box(cell, theme.WELL, radius=3)
        ui.text(label, (cell.centerx, cell.y + rect.height * 0.26), "label", anchor="center", size=12)
        ui.text(value, (cell.centerx, cell.y + rect.height * 0.66), "number", anchor="center", size=size)


def rig_portrait(ui: Ui, rect: Rect, rig: RigDesign, side: int) -> None:
    chassis = wares.chassis(rig)
    ui.picture(vehicle_portrait(chassis.kind, ui.px(rect.height), side=side, parts=chassis.parts), rect)


def ware_row(ui: Ui, rows: Scroll, bay: Bay, ware: Ware, barred: str, owned: int = 0) -> int:
    """A thing for sale, with what it does and why it cannot be had. Returns 1 to buy one and -1 to sell one."""
    width = rows.width - 60
    effect_height = ui.paragraph_size(ware.effect, width, "small")[1]
    row = rows.row(38 + effect_height + (ui.paragraph_size(barred, width, "small")[1] if barred else 0), gap=5)
    if not row.colliderect(rows.view):
        return 0
    id = f"garage.ware.{ware.id}"
    if owned:
        ui.box(row, theme.mix(theme.PANEL, theme.ACCENT, 0.12), theme.mix(theme.PANEL, theme.ACCENT, 0.5))
    else:
        ui.box(row, theme.faded(theme.RAISED, 0.45 if barred else 1))
    dim, middle = bool(barred and not owned), row.y + 18
    tint = theme.FAINT if dim else theme.BAD if ware.cost > bay.spare and not owned else theme.ACCENT
    right = row.right - (84 if owned else 50)
    price = ui.text(str(ware.cost), (right, middle), "number", tint, anchor="midright", size=19)
    name = ware.name + f" x{owned}" * (owned > 1)
    colour = theme.MUTED if dim else theme.BRIGHT
    title = ui.text(name, (row.x + 10, middle), "body", colour, anchor="midleft", width=price.x - row.x - 40)
    link = Rect(title.right + 2, middle - 11, 22, 22)
    touch = ui.hotspot(f"{id}.rule", link, tooltip=f"{ware.name}: read the rule")
    ui.icon("help", link.inflate(-8, -8), theme.ACCENT if touch.hovered else theme.FAINT)
    if touch.clicked:
        bay.rule = ware.rule
    ui.paragraph(ware.effect, (row.x + 10, row.y + 31), width, "small")
    if barred:
        why = theme.MUTED if owned else theme.WARNING
        ui.paragraph(barred, (row.x + 10, row.y + 31 + effect_height), width, "small", why)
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
