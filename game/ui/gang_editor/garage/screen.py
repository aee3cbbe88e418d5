"""The Garage's three columns."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.gangs.editing.roadwar import HOUSES, RigDesign, rigs
from game.gangs.editing.roadwar.editor import RoadGangEditor
from game.ui.art.floor import floor
from game.ui.gang_editor.garage import rig_tabs
from game.ui.gang_editor.garage.card import card_page
from game.ui.gang_editor.garage.crew_tab import crew_tab
from game.ui.gang_editor.garage.editing import RigEditing
from game.ui.gang_editor.garage.gang_chooser import GangChooser
from game.ui.gang_editor.garage.gang_list import add_rig, adding_barred, gang_list
from game.ui.gang_editor.garage.rig_view import RigView
from game.ui.gang_editor.screen import GangEditorScreen
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, panels, widgets
from game.ui.menus.web_pages import open_page
from game.ui.window import Window

_TABS = {"chassis": "Chassis", "mounts": "Mounts", "upgrades": "Upgrades", "crew": "Crew"}
_RIG_TABS = {"chassis": rig_tabs.chassis_tab, "mounts": rig_tabs.mounts_tab, "upgrades": rig_tabs.upgrades_tab}


class GarageScreen(GangEditorScreen):
    title = "Garage"
    backdrop = backdrops.WASTES_MAP
    editing: RigEditing

    def __init__(self, window: Window, done: Callable[[str], object], editor: RoadGangEditor, side: int = 0) -> None:
        super().__init__(window, done)
        self.editing = RigEditing(editor, side)
        self._rig_view = RigView()
        self._chooser: GangChooser | None = None

    def _houses(self) -> Mapping[str, str]:
        return {house: f"Look: {house}" for house in HOUSES}

    def _columns(self, ui: Ui, left: Rect, middle: Rect, right: Rect) -> None:
        for panel, rect in (
            (partial(gang_list, editing=self.editing), left),
            (self._tabs, right),
            (self._middle, middle),
        ):
            self.editing.drop_stale_selection()
            panel(ui, rect)

    def _extras(self, ui: Ui, button: Rect) -> None:
        if ui.button("garage.open", button, "Other gang", icon="folder"):
            self._after_saving(self._open)
        if self._chooser:
            self._choose(ui, self._chooser)

    def _tabs(self, ui: Ui, rect: Rect) -> None:
        editing = self.editing
        ui.panel(rect, panels.GLASS)
        row = Rect(rect.x + 12, rect.y + 12, rect.width - 24, 38)
        editing.tab = ui.segmented("garage.tab", row, _TABS, editing.tab, colour=theme.ACCENT)
        id, rig = f"garage.tab:{editing.tab}", editing.rig
        if editing.tab == "upgrades" and rig:
            row = Rect(row.x, row.bottom + 6, row.width, 32)
            editing.upgrade_shelf = ui.segmented("garage.shelf", row, rig_tabs.SHELVES, editing.upgrade_shelf)
            id += f":{editing.upgrade_shelf}"
        elif editing.tab == "crew":
            id += f":{editing.fighter_number}"
        with ui.scroll(id, (row.x, row.bottom + 8, row.width + 10, rect.bottom - row.bottom - 16)) as rows:
            if editing.tab == "crew":
                crew_tab(ui, rows, editing)
            elif rig:
                _RIG_TABS[editing.tab](ui, rows, editing, rig)
            else:
                widgets.note(ui, rows, "Add a rig first.")

    def _middle(self, ui: Ui, room: Rect) -> None:
        if rig := self.editing.rig:
            _profile(ui, room.move_to(height=50, bottom=room.bottom), rig)
            self._rig_view.frame(ui, Rect(room.x, room.y + 42, room.width, room.height - 98), self.editing, rig)
            self._rig_bar(ui, room.move_to(height=36), rig)
            return
        ui.picture(floor(), room, cover=True, radius=8)
        ui.text("The bay is empty", (room.centerx, room.centery - 44), "title", anchor="center")
        button = Rect(0, 0, 220, 48).move_to(center=(room.centerx, room.centery + 16))
        if ui.button("garage.first-rig", button, "Build a rig", icon="repair", primary=True):
            add_rig(self.editing)

    def _rig_bar(self, ui: Ui, row: Rect, rig: RigDesign) -> None:
        editing, number = self.editing, self.editing.rig_number
        field = row.move_to(width=row.width - 298)
        editing.name_field(ui, f"garage.rig-name.{number}", field, rig.name, partial(editing.editor.rename_rig, number))
        button = Rect(field.right + 6, row.y, 76, row.height)
        if ui.button(
            "garage.copy", button, "Copy", barred=adding_barred(editing), tooltip="Another like it, with no crew"
        ):
            editing.editor.copy_rig(number)
            editing.show_rig(len(editing.gang.rigs) - 1)
        if ui.button("garage.scrap", button.move(82, 0), "Scrap", tooltip="Undo brings it back"):
            editing.editor.scrap_rig(number)
            editing.show_rig(number)
        export, barred = row.move_to(width=128, right=row.right), "\n".join(rigs.faults(rig))
        if ui.button("garage.export", export, "Export card", icon="print", barred=barred, tooltip="A page to print"):
            open_page(self._window, "cards", rig.name, card_page(editing.gang, rig, editing.side))

    def _open(self) -> None:
        self._chooser = GangChooser()

    def _choose(self, ui: Ui, chooser: GangChooser) -> None:
        if editor := chooser.frame(ui, self.editing.side):
            self.editing = RigEditing(editor, self.editing.side)
        if editor or chooser.closed:
            self._chooser = None


def _profile(ui: Ui, rect: Rect, rig: RigDesign) -> None:
    profile = rig.profile
    stats = {
        "Movement": " / ".join(f'{move}"' for move in profile.moves),
        "Hull": str(profile.hull),
        "Engine": str(profile.engine),
        f"{profile.drives} {rig.drive}": str(profile.drive),
        "Crew": f"{sum(bool(seat.occupant) for seat in rig.seating)} of {profile.crew}",
        "Credits": f"{rig.cost:,}",
    }
    widgets.stat_cells(ui, rect, stats, 22)
