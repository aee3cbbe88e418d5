"""What can be bought for the fighter on show: kit, a bike and skills."""

from msgspec.structs import replace
from pygame import Rect

from game.gangs.editing.classic import Recruit, bikes, wares
from game.ui.gang_editor.recruiting.editing import GangEditing
from game.ui.gang_editor.ware_rows import ware_row
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import gang_cards, lists, widgets

_TABS = {"kit": "Kit", "bike": "Bike", "skills": "Skills"}
_NOBODY = -1


def tabs(ui: Ui, room: Rect, editing: GangEditing) -> None:
    row = room.move_to(height=38)
    editing.tab = ui.segmented("recruit.tab", row, _TABS, editing.tab, colour=theme.ACCENT)
    id = f"recruit.tab:{editing.tab}"
    if editing.tab == "kit":
        shelves = list(wares.SHELVES.items())
        for line in (shelves[:4], shelves[4:]):
            row = Rect(row.x, row.bottom + 4, row.width, 32)
            editing.shelf = ui.segmented("recruit.shelf", row, dict(line), editing.shelf)
        id += f":{editing.shelf}"
    with ui.scroll(id, (row.x, row.bottom + 8, row.width + 10, room.bottom - row.bottom - 4)) as rows:
        if recruit := editing.fighter:
            {"kit": _kit, "bike": _bike, "skills": _skills}[editing.tab](ui, rows, editing, recruit)


def _kit(ui: Ui, rows: Scroll, editing: GangEditing, recruit: Recruit) -> None:
    if recruit.hire_fee:
        widgets.note(ui, rows, "A hired gun brings their own kit, and the gang pays only the fee.")
        return
    if editing.shelf == wares.RARE:
        widgets.note(
            ui, rows, "In a campaign these are found only at the trading post. Here they cost their base price."
        )
    for deal in wares.shelf(editing.shelf, recruit):
        if step := ware_row(ui, rows, editing, deal.ware, deal.barred, deal.owned):
            editing.become(deal.richer if step > 0 else deal.poorer)


def _bike(ui: Ui, rows: Scroll, editing: GangEditing, recruit: Recruit) -> None:
    def refit(changed: Recruit) -> None:
        editing.editor.set_rider(editing.number, changed)

    _company(ui, rows, editing, recruit)
    widgets.heading(ui, rows, "Own bike")
    for (ware, chassis), cell in zip(
        bikes.types(), gang_cards.grid(rows, len(bikes.types()), 100, 122, gap=6), strict=True
    ):
        chosen = bool(recruit.bike and recruit.bike.type == ware.id)
        touch = lists.row(
            ui,
            f"recruit.bike.{ware.id}",
            cell,
            tooltip="Click again to sell it" * chosen,
            chosen=chosen,
            sound="select",
        )
        widgets.chassis_portrait(
            ui, Rect(cell.centerx - 38, cell.y + 3, 76, 76), chassis, gang_cards.side_for(editing.editor.gang.colour)
        )
        ui.text(f"{ware.name} · {ware.cost}", (cell.centerx, cell.bottom - 32), "body", theme.BRIGHT, anchor="center")
        ui.text(ware.effect, (cell.centerx, cell.bottom - 14), "small", anchor="center")
        if touch.clicked:
            refit(bikes.with_bike(recruit, None) if chosen else bikes.with_type(recruit, ware.id))
    if not (bike := recruit.bike):
        return
    widgets.heading(ui, rows, "Mounted guns")
    for number, place in enumerate(bikes.gun_places(bike)):
        now, choices = bikes.gun_in(bike, place), bikes.gun_choices(recruit, place)
        if (key := ui.dropdown(f"recruit.gun.{number}", widgets.labelled(ui, rows, place.label), choices, now)) != now:
            refit(bikes.with_gun(recruit, place, key))
    widgets.heading(ui, rows, "Customisations")
    for ware in bikes.customisations():
        changed, owned = bikes.customised(recruit, ware.id), bike.customisations.count(ware.id)
        barred = "It has one." if owned else wares.new_faults(recruit, changed) or bikes.no_use(recruit, ware.id)
        if ware_row(ui, rows, editing, ware, barred, owned):
            refit(changed)


def _company(ui: Ui, rows: Scroll, editing: GangEditing, recruit: Recruit) -> None:
    """Whose partner the fighter is, and on whose bike they ride."""
    editor, number = editing.editor, editing.number

    def pick(id: str, label: str, none: str, places: list[int], now: int | None) -> int | None:
        names = {_NOBODY: none} | {place: editor.gang.fighters[place].name for place in places}
        chosen = ui.dropdown(f"recruit.{id}", widgets.labelled(ui, rows, label), names, _NOBODY if now is None else now)
        return None if chosen == _NOBODY else chosen

    partner, lift = recruit.partner, recruit.rides_with
    if recruit.calling.partnered:
        partner = pick("partner", "Partner", "Nobody", editor.suitors(number), partner)
    if editor.lifts(number) and not recruit.bike:
        lift = pick("lift", "Rides with", "Nobody: on foot", editor.lifts(number), lift)
    editing.become(replace(recruit, partner=partner, rides_with=lift))


def _skills(ui: Ui, rows: Scroll, editing: GangEditing, recruit: Recruit) -> None:
    widgets.note(ui, rows, "For a gang that is not new. Skills cost nothing, so agree on them with your opponent.")
    for table, skills in wares.skill_tables().items():
        widgets.heading(ui, rows, table)
        for skill, cell in zip(skills, gang_cards.grid(rows, len(skills), 150, 30, gap=4), strict=True):
            had, innate = skill.id in recruit.skills, skill.id in recruit.calling.skills
            why = "" if had else "It comes with the role." if innate else wares.skill_barred(recruit, skill.id)
            id = f"recruit.skill.{skill.id}"
            if ui.button(
                id, cell, skill.name, selected=had, icon="check" * (had or innate), barred=why, tooltip=skill.effect
            ):
                others = tuple(each for each in recruit.skills if each != skill.id)
                editing.become(replace(recruit, skills=others if had else (*others, skill.id)))
