"""The tab that names, ranks, seats and arms one fighter."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.gangs.editing.editor import swapped
from game.gangs.editing.roadwar import Recruit, wares
from game.ui.art.figures import portrait
from game.ui.gang_editor.garage.editing import RigEditing
from game.ui.gang_editor.garage.rig_labels import seat_names
from game.ui.gang_editor.ware_rows import owned_row, ware_row
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import widgets


def crew_tab(ui: Ui, rows: Scroll, editing: RigEditing) -> None:
    if (seat := editing.empty_seat) is not None:
        _empty_seat(ui, rows, editing, seat)
    elif recruit := editing.fighter:
        _particulars(ui, rows, editing, recruit)
        _kit(ui, rows, editing, recruit)
    else:
        widgets.heading(ui, rows, "No crew yet")
        if ui.button("garage.first-recruit", rows.row(40), "Recruit a leader", icon="leader"):
            editing.recruit()


def _empty_seat(ui: Ui, rows: Scroll, editing: RigEditing, seat: int) -> None:
    widgets.heading(ui, rows, f"Seat {seat + 1} is empty")
    barred = editing.editor.why_full
    if ui.button("garage.recruit-here", rows.row(40, gap=8), "Recruit a fighter for it", icon="plus", barred=barred):
        editing.recruit()
    for number, recruit in enumerate(editing.gang.fighters):
        if ui.button(f"garage.move-here.{number}", rows.row(widgets.CONTROL, gap=4), f"Move {recruit.name} here"):
            editing.editor.seat(recruit.name, (editing.rig_number, seat))
            editing.show_fighter(number)


def _particulars(ui: Ui, rows: Scroll, editing: RigEditing, recruit: Recruit) -> None:
    editor, number = editing.editor, editing.fighter_number
    head = rows.row(70, gap=6)
    face = Rect(head.topleft, (70, 70))
    ui.box(face, theme.WELL)
    ui.picture(portrait(wares.look(recruit, editing.gang.house, number), editing.side, ui.px(70)), face)
    field = Rect(head.x + 76, head.y, head.width - 76, widgets.CONTROL)
    editing.name_field(ui, f"garage.fighter-name.{number}", field, recruit.name, partial(editor.rename_fighter, number))
    ranks = {role: f"{rank.name} · {rank.cost}" for role, rank in wares.gang_list().ranks.items()}
    line = field.move(0, 38)
    if (role := ui.dropdown("garage.rank", line.move_to(width=line.width - 96), ranks, recruit.role)) != recruit.role:
        editor.set_fighter(number, replace(recruit, role=role))
    if ui.button("garage.dismiss", line.move_to(width=90, right=line.right), "Dismiss"):
        editor.dismiss(number)
        editing.handle = None
    widgets.stat_cells(ui, rows.row(40, gap=6), wares.fighter_stats(recruit), 16)

    berths = {f"{rig}.{seat}": (rig, seat) for rig, seat in editor.berths()}
    names = [seat_names(rig) for rig in editing.gang.rigs]
    seats = {"": "No seat"} | {key: f"{editing.gang.rigs[r].name} · {names[r][s]}" for key, (r, s) in berths.items()}
    berth = editor.berth_of(recruit.name)
    now = f"{berth[0]}.{berth[1]}" if berth else ""
    if (picked := ui.dropdown("garage.berth", rows.row(widgets.CONTROL, gap=5), seats, now)) != now:
        editor.seat(recruit.name, berths.get(picked))
        editing.show_fighter(number)
    for skill, cost in wares.gang_list().skills.items():
        had = skill in recruit.skills
        if ui.toggle(f"garage.skill.{skill}", rows.row(30), had, f"{skill.capitalize()} · {cost}") != had:
            others = tuple(each for each in recruit.skills if each != skill)
            editor.set_fighter(number, replace(recruit, skills=others if had else (*others, skill)))


def _kit(ui: Ui, rows: Scroll, editing: RigEditing, recruit: Recruit) -> None:
    def sell(place: int) -> None:
        editing.editor.set_fighter(editing.fighter_number, replace(recruit, kit=swapped(recruit.kit, place)))

    free = ", ".join(ware.name.lower() for ware in wares.free_kit(recruit))
    ui.text(f"Free: {free}", (rows.x + rows.width, rows.y + 16), "small", anchor="midright")
    widgets.heading(ui, rows, "Kit")
    for place, ware in enumerate(map(wares.kit_ware, recruit.kit)):
        if owned_row(ui, rows, f"garage.kit.{place}", ware.name, ware.cost, ware.effect) == "remove":
            sell(place)
    if caution := wares.caution(editing.gang, recruit, recruit.kit):
        widgets.note(ui, rows, caution, theme.WARNING)
    shelves = {shelf: shelf for shelf in wares.KIT_SHELVES}
    editing.kit_shelf = ui.dropdown(
        "garage.kit-shelf", widgets.labelled(ui, rows, "Armoury"), shelves, editing.kit_shelf
    )
    for ware in wares.kit_shelf(wares.KIT_SHELVES[editing.kit_shelf]):
        richer, barred = wares.armed(recruit, ware.id)
        caution = wares.caution(editing.gang, recruit, [ware.id])
        deal = ware_row(ui, rows, editing, ware, barred, recruit.kit.count(ware.id), caution)
        if deal > 0:
            editing.editor.set_fighter(editing.fighter_number, richer)
        elif deal:
            sell(recruit.kit.index(ware.id))
