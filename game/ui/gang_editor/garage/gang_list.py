"""The column that lists a gang's rigs and crew."""

from pygame import Rect

from game.gangs.editing.roadwar import rigs, wares
from game.storage.rosters.road_rosters import MOST_RIGS
from game.ui.art.figures import portrait
from game.ui.gang_editor.garage.editing import RigEditing
from game.ui.gang_editor.garage.rig_labels import rig_portrait
from game.ui.kit import Scroll, Ui
from game.ui.menus import lists, panels, widgets

_DRAG_START = 8  # how far outside its row a fighter is dragged before being picked up


def adding_barred(editing: RigEditing) -> str:
    return f"A roster has at most {MOST_RIGS} rigs." * (len(editing.gang.rigs) >= MOST_RIGS)


def add_rig(editing: RigEditing) -> None:
    editing.editor.add_rig()
    editing.show_rig(len(editing.gang.rigs) - 1)
    editing.tab = "chassis"


def gang_list(ui: Ui, rect: Rect, editing: RigEditing) -> None:
    ui.panel(rect, panels.GLASS)
    editing.carried = None
    with ui.scroll("garage.list", (rect.x + 12, rect.y + 8, rect.width - 14, rect.height - 16)) as rows:
        if _heading(ui, rows, "Rigs", "garage.add-rig", "Add", adding_barred(editing)):
            add_rig(editing)
        _rigs(ui, rows, editing)
        if _heading(ui, rows, "Crew", "garage.recruit", "Recruit", editing.editor.why_full):
            editing.recruit()
        _crew(ui, rows, editing)


def _heading(ui: Ui, rows: Scroll, title: str, id: str, label: str, barred: str) -> bool:
    row = rows.row(38)
    ui.text(title, row.midleft, "heading", anchor="midleft")
    return ui.button(id, (row.right - 92, row.y + 4, 92, 28), label, icon="plus", barred=barred)


def _rigs(ui: Ui, rows: Scroll, editing: RigEditing) -> None:
    for number, rig in enumerate(editing.gang.rigs):
        row, faults = rows.row(52, gap=4), rigs.faults(rig)
        touch = lists.row(
            ui,
            f"garage.rig.{number}",
            row,
            tooltip="\n".join(faults),
            chosen=number == editing.rig_number,
            sound="select",
        )
        rig_portrait(ui, Rect(row.x + 2, row.y + 2, 48, 48), rig, editing.side)
        widgets.caption(ui, row, rig.name, f"{rig.hull_type.name}, {rig.drive}", rig.cost, bool(faults))
        if touch.clicked:
            editing.show_rig(number)


def _crew(ui: Ui, rows: Scroll, editing: RigEditing) -> None:
    berths = {name: berth for berth, name in editing.editor.berths().items()}
    shown = editing.fighter_number if editing.tab == "crew" and editing.empty_seat is None else None
    for number, recruit in enumerate(editing.gang.fighters):
        row, berth = rows.row(40, gap=3), berths.get(recruit.name)
        touch = lists.row(ui, f"garage.fighter.{number}", row, chosen=number == shown, sound="select")
        face = portrait(wares.look(recruit, editing.gang.house, number), editing.side, ui.px(40))
        ui.picture(face, (row.x + 2, row.y, 40, 40))
        where = f"{recruit.rank.name} · {editing.gang.rigs[berth[0]].name if berth else 'no seat'}"
        widgets.caption(ui, row, recruit.name, where, recruit.cost, not berth or bool(recruit.faults()))
        if touch.clicked:
            editing.show_fighter(number)
        elif touch.held and ui.pointer.x > row.right + _DRAG_START:
            editing.carried = number
