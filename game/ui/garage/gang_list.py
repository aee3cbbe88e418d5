"""The column that lists a gang's rigs and crew."""

from pygame import Rect

from game.gangs.editing.roadwar import rigs, wares
from game.storage.rosters.road_rosters import MOST_RIGS
from game.ui.figures import portrait
from game.ui.garage.crew_tab import recruiting_barred
from game.ui.garage.editing import Bay
from game.ui.garage.rig_labels import rig_portrait
from game.ui.kit import Scroll, Ui
from game.ui.screens import chrome
from game.ui.workbench import widgets

_DRAG_START = 8  # how far outside its row a fighter is dragged before being picked up


def adding_barred(bay: Bay) -> str:
    return f"A roster has at most {MOST_RIGS} rigs." * (len(bay.gang.rigs) >= MOST_RIGS)


def add_rig(bay: Bay) -> None:
    bay.shop.add_rig()
    bay.show_rig(len(bay.gang.rigs) - 1)
    bay.tab = "chassis"


def gang_list(ui: Ui, rect: Rect, bay: Bay) -> None:
    ui.panel(rect, chrome.GLASS)
    bay.carried = None
    with ui.scroll("garage.list", (rect.x + 12, rect.y + 8, rect.width - 14, rect.height - 16)) as rows:
        if _heading(ui, rows, "Rigs", "garage.add-rig", "Add", adding_barred(bay)):
            add_rig(bay)
        _rigs(ui, rows, bay)
        if _heading(ui, rows, "Crew", "garage.recruit", "Recruit", recruiting_barred(bay)):
            bay.recruit()
        _crew(ui, rows, bay)


def _heading(ui: Ui, rows: Scroll, title: str, id: str, label: str, barred: str) -> bool:
    row = rows.row(38)
    ui.text(title, row.midleft, "heading", anchor="midleft")
    return ui.button(id, (row.right - 92, row.y + 4, 92, 28), label, icon="plus", barred=barred)


def _rigs(ui: Ui, rows: Scroll, bay: Bay) -> None:
    for number, rig in enumerate(bay.gang.rigs):
        row, faults = rows.row(52, gap=4), rigs.faults(rig)
        touch = ui.hotspot(f"garage.rig.{number}", row, tooltip="\n".join(faults))
        chrome.list_row(ui, row, chosen=number == bay.rig_number, hovered=touch.hovered)
        rig_portrait(ui, Rect(row.x + 2, row.y + 2, 48, 48), rig, bay.side)
        widgets.caption(ui, row, rig.name, f"{rig.hull_type.name}, {rig.drive}", rig.cost, bool(faults))
        if touch.clicked:
            ui.play("select")
            bay.show_rig(number)


def _crew(ui: Ui, rows: Scroll, bay: Bay) -> None:
    berths = {name: berth for berth, name in bay.shop.berths().items()}
    shown = bay.fighter_number if bay.tab == "crew" and bay.empty_seat is None else None
    for number, recruit in enumerate(bay.gang.fighters):
        row, berth = rows.row(40, gap=3), berths.get(recruit.name)
        touch = ui.hotspot(f"garage.fighter.{number}", row)
        chrome.list_row(ui, row, chosen=number == shown, hovered=touch.hovered)
        face = portrait(wares.look(recruit, bay.gang.house, number), bay.side, ui.px(40))
        ui.picture(face, (row.x + 2, row.y, 40, 40))
        where = f"{recruit.rank.name} · {bay.gang.rigs[berth[0]].name if berth else 'no seat'}"
        widgets.caption(ui, row, recruit.name, where, recruit.cost, not berth or bool(recruit.faults()))
        if touch.clicked:
            ui.play("select")
            bay.show_fighter(number)
        elif touch.held and ui.pointer.x > row.right + _DRAG_START:
            bay.carried = number
