"""Building a classic gang: who is in it, the fighter on show, and the shop."""

from collections.abc import Callable, Mapping

from pygame import Rect

from game.gangs.editing.classic import wares
from game.gangs.editing.classic.editor import GangEditor
from game.gangs.gang_summary import gang_summary
from game.ui.gang_editor.recruiting import shop_tabs
from game.ui.gang_editor.recruiting.editing import GangEditing
from game.ui.gang_editor.recruiting.fighter_panel import fighter_panel
from game.ui.gang_editor.screen import GangEditorScreen
from game.ui.gang_editor.ware_rows import priced
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops, gang_cards, lists, panels, widgets
from game.ui.window import Window

_LIST = "recruit.list"
_HEADING, _ROW = 30, 42
_BUTTON = 30


class RecruitingScreen(GangEditorScreen):
    title = "Recruit"
    backdrop = backdrops.TITLE_MAP
    editing: GangEditing

    def __init__(self, window: Window, done: Callable[[str], object], editor: GangEditor, fighter: int = 0) -> None:
        super().__init__(window, done)
        self.editing = GangEditing(editor, fighter)

    def _houses(self) -> Mapping[str, str]:
        return wares.kindred(self.editing.editor.gang.house)

    def _columns(self, ui: Ui, left: Rect, middle: Rect, right: Rect) -> None:
        ui.panel(left, panels.GLASS)
        inner = left.inflate(-24, -16)
        top = self._recruits(ui, inner)
        if self.editing.newcomer:
            self.editing.newcomer = False
            ui.scroll_to(_LIST, _HEADING + _ROW * len(self.editing.editor.gang.fighters) - (top - inner.y))
        with ui.scroll(_LIST, (inner.x, inner.y, inner.width + 10, top - inner.y)) as rows:
            self._fighters(ui, rows)
        fighter_panel(ui, middle, self.editing)
        ui.panel(right, panels.GLASS)
        shop_tabs.tabs(ui, right.inflate(-24, -24), self.editing)

    def _fighters(self, ui: Ui, rows: Scroll) -> None:
        editing, gang = self.editing, self.editing.editor.gang
        widgets.heading(ui, rows, f"Fighters · {len(gang.fighters)}")
        for number, (recruit, sheet) in enumerate(zip(gang.fighters, gang_summary(gang).fighters, strict=True)):
            row, faults = rows.row(_ROW - 3, gap=3), wares.faults_of(gang, number)
            touch = lists.row(
                ui, f"recruit.fighter.{number}", row, tooltip=faults, chosen=number == editing.number, sound="select"
            )
            gang_cards.draw_picture(ui, row.move_to(width=row.height, x=row.x + 2), sheet, gang.colour)
            detail = " · ".join((sheet.title, *(badge.label for badge in sheet.kit[:1])))
            widgets.caption(ui, row, recruit.name, detail, recruit.cost, bool(faults))
            if touch.clicked:
                editing.number = number

    def _recruits(self, ui: Ui, room: Rect) -> int:
        """A button for each role, at the foot of the room. Returns where they begin."""
        editor, roles = self.editing.editor, wares.roles(self.editing.editor.gang.house)
        pitch, width = _BUTTON + 4, room.width // 2
        top = room.bottom - pitch * (-(-len(roles) // 2) + 1)
        ui.text("Recruit", (room.x, top - 16), "heading", anchor="midleft")
        wanted = ""
        for place, role in enumerate(roles):
            rect = Rect(room.x + place % 2 * (width + 2), top + place // 2 * pitch, width - 2, _BUTTON)
            id, barred = f"recruit.hire.{role.id}", editor.recruiting_barred(role.id)
            if ui.button(id, rect, tooltip=role.effect, barred=barred):
                wanted = role.id
            ink = theme.FAINT if barred else theme.BRIGHT
            price = theme.FAINT if barred else theme.BAD if role.cost > self.editing.spare else theme.ACCENT
            ui.text(role.name, (rect.x + 7, rect.centery), "body", ink, anchor="midleft", size=14)
            ui.text(str(role.cost), (rect.right - 7, rect.centery), "number", price, anchor="midright", size=16)
        guns = {"": "A hired gun"} | priced(wares.hired_guns())
        wanted = ui.dropdown("recruit.hired", (room.x, room.bottom - pitch, room.width, _BUTTON), guns, "") or wanted
        if wanted and (why := editor.recruiting_barred(wanted)):
            ui.toast(why)
        elif wanted:
            editor.recruit(wanted)
            self.editing.show_newest()
        return top - 32
