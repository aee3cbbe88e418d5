"""Choosing what to work on: nothing, a ready-made gang or a saved one."""

from pygame import Rect

from game.gangs.editing.roadwar import Roster, wares
from game.gangs.editing.roadwar.editor import NEW_GANG, RoadGangEditor
from game.storage.rosters.gang_files import saved_gangs
from game.storage.rosters.road_rosters import ready_made
from game.ui.gang_editor.garage.rig_labels import rig_portrait
from game.ui.kit import Ui, theme
from game.ui.menus import lists, panels, widgets

_ROW = 76
_MOST_PICTURES = 3


class GangChooser:
    def __init__(self) -> None:
        saved = {str(path): gang for path, gang in saved_gangs(Roster).items()}
        self._shelves = {
            title: {source: RoadGangEditor(gang, source) for source, gang in gangs.items()}
            for title, gangs in (("Your gangs", saved), ("Ready-made gangs", ready_made()))
        }
        self.closed = False

    def frame(self, ui: Ui, side: int) -> RoadGangEditor | None:
        """Returns the choice, once it is made."""
        chosen = None
        height = 190 + sum(30 + (_ROW + 6) * len(gangs) for gangs in self._shelves.values() if gangs)
        with ui.modal("garage.opener"):
            body, footer = panels.above_footer(panels.card(ui, panels.page(ui, 800, height), "Choose a gang"))
            with ui.scroll("garage.gangs", body.move_to(width=body.width + 12)) as rows:
                for title, gangs in self._shelves.items():
                    if gangs:
                        widgets.heading(ui, rows, title)
                    for number, (source, editor), row in rows.in_view(gangs.items(), _ROW, gap=6):
                        id = f"garage.start.{source if source in ready_made() else number}"
                        if _gang_row(ui, id, row, editor, side):
                            chosen = editor
            button = footer.move_to(width=260, right=footer.right)
            if ui.button("garage.start.new", button, "Start from nothing", icon="plus", primary=True):
                chosen = RoadGangEditor(NEW_GANG)
            self.closed = panels.back(ui, "garage.start.back", footer.move_to(width=130))
        return chosen


def _gang_row(ui: Ui, id: str, row: Rect, editor: RoadGangEditor, side: int) -> bool:
    gang, ready = editor.gang, editor.source in ready_made()
    touch = lists.row(ui, id, row, tooltip="" if ready else editor.source, sound="select")
    for place, rig in enumerate(gang.rigs[:_MOST_PICTURES]):
        rig_portrait(ui, Rect(row.x + 4 + 50 * place, row.y + 4, 68, 68), rig, side)
    left, width = row.x + 184, row.width - 290
    ui.text(gang.name, (left, row.y + 24), "title", anchor="midleft", width=width, size=24)
    faults = wares.faults(gang)
    about = f"Unfinished: {faults[0]}" if faults else gang.about if ready else ", ".join(rig.name for rig in gang.rigs)
    ui.text(
        about, (left, row.y + 52), "small", theme.WARNING if faults else None, anchor="midleft", width=width, size=14
    )
    ui.text(f"{gang.cost:,}", (row.right - 14, row.y + 24), "number", theme.ACCENT, anchor="midright")
    ui.text(f"Crew: {len(gang.fighters)}", (row.right - 14, row.y + 52), "label", anchor="midright")
    return touch.clicked
