"""The rows in which things are bought and sold."""

from collections.abc import Iterable
from typing import Any

from pygame import Rect

from game.gangs.editing.ware import Ware, has_more
from game.ui.art.figures import weapon_picture
from game.ui.gang_editor.editing import Editing
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import lists
from game.ui.menus.rule_card import rule_card
from game.ui.menus.widgets import CONTROL


def priced(shelf: Iterable[Ware]) -> dict[str, str]:
    return {ware.id: f"{ware.name} · {ware.cost}" for ware in shelf}


def ware_picture(ui: Ui, rect: Rect, ware: Ware) -> None:
    if ware.weapon:
        ui.picture(weapon_picture(ware.weapon, ui.px(rect).size), rect)
    elif ware.icon:
        ui.icon(ware.icon, rect.inflate(0, -rect.height // 6), theme.TEXT)


def ware_row(
    ui: Ui, rows: Scroll, editing: Editing[Any], ware: Ware, barred: str, owned: int = 0, caution: str = ""
) -> int:
    """A thing for sale, with what it does and why it cannot be had. Returns 1 to buy one and -1 to sell one."""
    indent = 78 if ware.weapon or ware.icon else 10
    width = rows.width - indent - 12
    refusal = "" if owned else barred  # why not another is left to the button's tip
    shown = refusal or caution
    effect_height = ui.paragraph_size(ware.effect, width, "small")[1]
    row = rows.row(38 + effect_height + (ui.paragraph_size(shown, width, "small")[1] if shown else 0), gap=5)
    if not row.colliderect(rows.view):
        return 0
    id = f"{editing.id}.ware.{ware.id}"
    if owned:
        ui.box(row, theme.mix(theme.PANEL, theme.ACCENT, 0.12), theme.mix(theme.PANEL, theme.ACCENT, 0.5))
    else:
        ui.box(row, theme.faded(theme.RAISED, 0.45 if barred else 1))
    if ui.hotspot(id, row).hovered and has_more(ware.rule):
        rule_card(ui, ware.rule, row)
    ware_picture(ui, Rect(row.x + 8, row.y + 10, 62, 34), ware)
    dim, left, middle = bool(refusal), row.x + indent, row.y + 18
    tint = theme.FAINT if dim else theme.BAD if ware.cost > editing.spare and not owned else theme.ACCENT
    right = row.right - (84 if owned else 50)
    price = ui.text(str(ware.cost), (right, middle), "number", tint, anchor="midright", size=19)
    name = ware.name + f" x{owned}" * (owned > 1)
    colour = theme.MUTED if dim else theme.BRIGHT
    title = ui.text(name, (left, middle), "body", colour, anchor="midleft", width=price.x - left - 30)
    link = Rect(title.right + 2, middle - 11, 22, 22)
    touch = ui.hotspot(f"{id}.rule", link, tooltip=f"{ware.name}: read the rule")
    ui.icon("help", link.inflate(-8, -8), theme.ACCENT if touch.hovered else theme.FAINT)
    if touch.clicked:
        editing.rule = ware.rule
    ui.paragraph(ware.effect, (left, row.y + 31), width, "small")
    if shown:
        ui.paragraph(shown, (left, row.y + 31 + effect_height), width, "small", theme.WARNING)
    button = Rect(row.right - 38, row.y + 4, 30, 28)
    sold = bool(owned) and ui.button(f"{id}.sell", button.move(-34, 0), icon="minus", tooltip="Remove one")
    return int(ui.button(f"{id}.buy", button, icon="plus", barred=barred)) - int(sold)


def owned_row(ui: Ui, rows: Scroll, id: str, name: str, cost: int, tooltip: str, *, chosen: bool = False) -> str:
    """Something that was bought. Returns "pick", "remove" or nothing."""
    row = rows.row(CONTROL, gap=5)
    touch = lists.row(ui, id, row, chosen=chosen, tooltip=tooltip)
    ui.text(name, (row.x + 10, row.centery), "body", theme.BRIGHT, anchor="midleft", width=row.width - 90)
    ui.text(str(cost), (row.right - 42, row.centery), "number", theme.ACCENT, anchor="midright", size=19)
    if ui.button(f"{id}.remove", (row.right - 31, row.y + 3, 28, 26), icon="close", tooltip="Remove"):
        return "remove"
    return "pick" if touch.clicked else ""
