"""The fighter on show: name, picture, profile and kit."""

from functools import partial

from pygame import Rect

from game.campaign.sheets import Sheet
from game.gangs.editing.classic import Recruit, wares
from game.gangs.gang_summary import gang_summary
from game.ui.art.floor import floor
from game.ui.gang_editor.recruiting.editing import GangEditing
from game.ui.gang_editor.ware_rows import priced, ware_picture
from game.ui.kit import Ui, theme
from game.ui.menus import gang_cards, panels
from game.ui.menus.rule_card import rule_card

_TILE = (130, 66)
_KIT_HEIGHT = 2 * _TILE[1] + 22


def fighter_panel(ui: Ui, rect: Rect, editing: GangEditing) -> None:
    recruit, gang = editing.fighter, editing.editor.gang
    if not recruit:
        ui.picture(floor(), rect, cover=True, radius=8)
        ui.text("Recruit a leader", rect.center, "title", anchor="center")
        return
    summary = gang_summary(gang)
    sheet = summary.fighters[editing.number]
    owner = editing.number if recruit.bike else recruit.rides_with
    bikes = dict(zip((n for n, each in enumerate(gang.fighters) if each.bike), summary.vehicles, strict=True))
    kit = rect.move_to(height=_KIT_HEIGHT, bottom=rect.bottom)
    stats = rect.move_to(height=50, bottom=kit.y - 6)
    _portrait(
        ui,
        Rect(rect.x, rect.y + 42, rect.width, stats.y - rect.y - 48),
        sheet,
        None if owner is None else bikes.get(owner),
        editing,
    )
    gang_cards.stat_line(ui, stats, sheet, 24)
    _kit(ui, kit, editing, recruit)
    _bar(ui, rect.move_to(height=36), editing, recruit)


def _bar(ui: Ui, row: Rect, editing: GangEditing, recruit: Recruit) -> None:
    editor, number = editing.editor, editing.number
    field = row.move_to(width=row.width - 322)
    editing.name_field(
        ui, f"recruit.fighter-name.{number}", field, recruit.name, partial(editor.rename_fighter, number)
    )
    own = wares.role_ware(recruit.role)
    roles = priced([own] if recruit.hire_fee else wares.roles(editor.gang.house))
    box = Rect(field.right + 6, row.y, 152, row.height)
    if (role := ui.dropdown("recruit.role", box, roles, recruit.role)) != recruit.role:
        editor.set_role(number, role)
    button, barred = Rect(box.right + 6, row.y, 70, row.height), editor.recruiting_barred(recruit.role)
    if ui.button("recruit.copy", button, "Copy", barred=barred, tooltip="Recruit another, armed alike"):
        editor.copy_fighter(number)
        editing.show_newest()
    if ui.button("recruit.dismiss", row.move_to(width=82, right=row.right), "Dismiss", tooltip="Undo brings them back"):
        editor.dismiss(number)


def _portrait(ui: Ui, rect: Rect, sheet: Sheet, bike: Sheet | None, editing: GangEditing) -> None:
    ui.picture(floor(), rect, cover=True, radius=8)
    side = min(rect.height - 10, 400, rect.width // 2)
    shown = [sheet, bike] if bike else [sheet]
    for place, each in enumerate(shown):
        x = rect.centerx + (place - (len(shown) - 1) / 2) * side
        gang_cards.draw_picture(
            ui, Rect(0, 0, side, side).move_to(center=(x, rect.centery)), each, editing.editor.gang.colour
        )
    if badges := (*sheet.states, *sheet.traits):
        with ui.scroll("recruit.traits", (rect.x + 8, rect.y + 8, 170, rect.height - 16)) as rows:
            editing.rule = gang_cards.chips(ui, rows, "recruit.trait", badges) or editing.rule


def _kit(ui: Ui, rect: Rect, editing: GangEditing, recruit: Recruit) -> None:
    ui.panel(rect, panels.GLASS)
    owned = [*wares.owned(recruit), *((ware, "") for ware in wares.issued(recruit))]
    with ui.scroll("recruit.kit", (rect.x + 8, rect.y + 8, rect.width - 10, rect.height - 10)) as rows:
        for place, ((ware, gun), cell) in enumerate(
            zip(owned, gang_cards.grid(rows, len(owned), *_TILE, gap=6), strict=True)
        ):
            id, free = f"recruit.kit.{place}", place >= len(recruit.kit)
            touch = ui.hotspot(id, cell)
            ui.box(cell, theme.HOVER if touch.hovered else theme.RAISED)
            ware_picture(ui, Rect(cell.x + 8, cell.y + 6, 84, 22 if gun else 34), ware)
            y, price = cell.bottom - 13, "free" if free or recruit.hire_fee else str(ware.cost)
            cost = ui.text(price, (cell.right - 7, y), "number", theme.ACCENT, anchor="midright", size=16)
            left = cell.x + 8
            if gun:
                ui.text(ware.name, (left, y - 16), "small", theme.BRIGHT, anchor="midleft", width=cell.width - 14)
            last_line, colour = (gun, theme.SELECTED) if gun else (ware.name, theme.BRIGHT)
            ui.text(last_line, (left, y), "small", colour, anchor="midleft", width=cost.x - left - 2)
            if touch.hovered:
                rule_card(ui, ware.rule, cell)
            if touch.clicked:
                editing.rule = ware.rule
            button = (cell.right - 28, cell.y + 4, 24, 24)
            if not (free or recruit.hire_fee) and ui.button(f"{id}.remove", button, icon="close", tooltip="Remove"):
                editing.become(wares.disarmed(recruit, place))
    if len(owned) == 1:
        hint = "Only a knife so far. Buy kit from the list on the right."
        ui.text(hint, (rect.centerx, rect.bottom - 40), "body", theme.MUTED, anchor="center")
