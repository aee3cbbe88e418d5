"""One home for all of the player's gangs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.core.errors import BadInput
from game.gangs import library
from game.gangs.editing.classic import Roster
from game.gangs.editing.classic.editor import GangEditor
from game.gangs.editing.roadwar.editor import RoadGangEditor
from game.gangs.finding import rules_for
from game.gangs.gang_summary import GangSummary, gang_summary
from game.gangs.library import GangListing
from game.rules.common.roster_limits import LONGEST_GANG_NAME
from game.storage.housekeeping import discard, new_file
from game.storage.rosters.gang_files import Gang, export_gang, load_gang
from game.ui.gang_editor.garage.screen import GarageScreen
from game.ui.gang_editor.recruiting.screen import RecruitingScreen
from game.ui.gangs.new_gang import KindChooser
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops, gang_cards, lists, panels, widgets
from game.ui.menus.file_chooser import FileChooser
from game.ui.menus.gang_sheet import print_sheet
from game.ui.setup.screen import SetupScreen
from game.ui.window import Screen, Window

_LIST_WIDTH = 300
_ROW = 54


class GangsScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window = window
        self.listings = library.listings()
        self.shown = self.listings[0]
        self._kinds: KindChooser | None = None
        self._new_name: str | None = None  # as typed, while a gang is being renamed
        self._deleting = False
        self._double_click = lists.DoubleClick()

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, backdrops.TITLE_MAP)
        page = panels.page(ui, 1720, 1000)
        body, footer = panels.above_footer(page)
        ui.text("Gangs", (page.x, page.y + 20), "title", anchor="midleft", size=36)
        self._list(ui, Rect(body.x, body.y + 52, _LIST_WIDTH, body.height - 52))
        self._page(ui, Rect(body.x + _LIST_WIDTH + 12, body.y, body.width - _LIST_WIDTH - 12, body.height))
        self._footer(ui, footer)
        if dropped := ui.dropped():
            self._import(dropped)
        self._questions(ui)

    def _list(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect, panels.GLASS)
        if step := lists.arrow_step(ui):
            self._show(self.listings[(self.listings.index(self.shown) + step) % len(self.listings)].source)
        with ui.scroll("gangs.list", (rect.x + 12, rect.y + 8, rect.width - 14, rect.height - 16)) as rows:
            for own, title in ((True, "Your gangs"), (False, "Ready-made")):
                widgets.heading(ui, rows, title)
                shelf = [listing for listing in self.listings if listing.own == own]
                if not shelf:
                    widgets.note(ui, rows, "None yet. Start a new gang, or copy a ready-made one.")
                for listing in shelf:
                    self._row(ui, rows, listing)

    def _row(self, ui: Ui, rows: Scroll, listing: GangListing) -> None:
        row = rows.row(_ROW - 4, gap=4)
        if not row.colliderect(rows.view):
            return
        id, tip = f"gangs.gang.{Path(listing.source).stem}", listing.source * listing.own
        touch = lists.row(ui, id, row, tooltip=tip, chosen=listing is self.shown, sound="select")
        if listing.gang:
            gang = gang_summary(listing.gang)
            if gang.fighters:
                gang_cards.draw_picture(ui, row.move_to(width=row.height, x=row.x + 2), gang.fighters[0], gang.colour)
            detail = f"{gang.kind} · {len(gang.fighters)} fighter{'s' * (len(gang.fighters) != 1)}"
            widgets.caption(ui, row, gang.name, detail, listing.gang.cost, bool(gang.faults))
        else:
            widgets.caption(ui, row, listing.name, "Cannot be read", None, True)
        if touch.clicked:
            self.shown = listing
            ui.scroll_to("gangs.page")
            if self._double_click(ui, listing.source) and listing.gang:
                self._edit(listing.gang)

    def _page(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect, panels.GLASS)
        inner, gang = rect.inflate(-32, -24), self.shown.gang
        self._tools(ui, Rect(inner.x, inner.y + 66, inner.width, 34), gang)
        body = Rect(inner.x, inner.y + 110, inner.width + 12, inner.height - 106)
        if not gang:
            ui.text(self.shown.name, inner.topleft, "title", width=inner.width, size=34)
            ui.paragraph(self.shown.problem, body.topleft, inner.width, "body", theme.WARNING)
            return
        summary = gang_summary(gang)
        gang_cards.banner(ui, inner.move_to(height=58), summary)
        with ui.scroll("gangs.page", body) as rows:
            _faults(ui, rows, summary)
            if sheet := gang_cards.card_grid(ui, rows, "gangs.fighter", summary.fighters, summary.colour):
                self._edit(gang, summary.fighters.index(sheet))
            if summary.vehicles:
                widgets.heading(ui, rows, "Vehicles")
                if gang_cards.card_grid(ui, rows, "gangs.vehicle", summary.vehicles, summary.colour):
                    self._edit(gang)

    def _tools(self, ui: Ui, row: Rect, gang: Gang | None) -> None:
        unreadable, fixed = "It cannot be read." * (not gang), "Copy it first: it is ready-made." * (not self.shown.own)
        tools = (
            ("edit", "Edit" if self.shown.own else "Edit a copy", "edit", unreadable),
            ("copy", "Copy", "copy", unreadable),
            ("rename", "Rename", "edit", unreadable or fixed),
            ("sheet", "Print sheet", "print", unreadable),
            ("export", "Export", "save", unreadable),
            ("delete", "Delete", "trash", "A ready-made gang stays." * (not self.shown.own)),
        )
        pitch = min(150, (row.width + 6) // len(tools))
        cells = ((row.move_to(x=row.x + n * pitch, width=pitch - 6), *tool) for n, tool in enumerate(tools))
        clicked = [
            id for cell, id, label, icon, why in cells if ui.button(f"gangs.{id}", cell, label, icon=icon, barred=why)
        ]
        if clicked and self.shown.own:
            gang = self._read_again()
        match clicked:
            case ["delete"]:
                self._deleting = True
            case ["edit"] if gang:
                self._edit(gang)
            case ["copy"] if gang:
                self._keep("Gang not copied", lambda: library.add(gang))
            case ["rename"] if gang:
                self._new_name = gang.name
            case ["sheet"] if gang:
                print_sheet(self._window, gang_summary(gang))
            case ["export"] if gang:
                name = new_file(Path.home(), gang.name, ".toml").name
                self._choose_file("Export a gang", partial(self._export, gang), name)

    def _footer(self, ui: Ui, row: Rect) -> None:
        if panels.back(ui, "gangs.back", row.move_to(width=130)):
            self._window.pop()
        if ui.button("gangs.import", row.move_to(width=158, x=row.x + 142), "Import", icon="folder"):
            self._choose_file("Import a gang", self._import)
        if ui.button("gangs.new", row.move_to(width=220, right=row.right), "New gang", icon="plus", primary=True):
            self._kinds = KindChooser()
        gang = self.shown.gang
        barred = "\n".join(gang_summary(gang).faults[:4]) if gang else "It cannot be read."
        button = row.move_to(width=190, right=row.right - 232)
        if ui.button("gangs.take", button, "Take into battle", icon="fight", barred=barred) and gang:
            self._window.later(partial(self._field, gang, self.shown.source))

    def _questions(self, ui: Ui) -> None:
        if self._kinds:
            if kind := self._kinds.frame(ui):
                self._edit(kind.founded(), new=True)
            if kind or self._kinds.closed:
                self._kinds = None
        elif self._new_name is not None:
            self._new_name, answer = ui.prompt("gangs.name", "Rename the gang", self._new_name, LONGEST_GANG_NAME)
            if answer == "OK":
                self._keep("Gang not renamed", partial(library.rename, self.shown, self._new_name))
            if answer:
                self._new_name = None
        elif self._deleting:
            question = f"{self.shown.name} will leave the list. Its file goes to the “deleted” folder beside it."
            if answer := ui.dialog("gangs.deleting", "Delete this gang?", question, ("Delete", "Keep")):
                self._deleting = False
                if answer == "Delete":
                    self._keep("Gang not deleted", partial(discard, Path(self.shown.source)))

    def _edit(self, gang: Gang, fighter: int = 0, *, new: bool = False) -> None:
        source = "" if new or not self.shown.own else self.shown.source
        gang = (self._read_again() or gang) if source else library.named_apart(gang)

        def left(taken: str) -> None:
            self._show(screen.editing.editor.source)
            if taken:
                self._field(gang, taken)

        screen = (
            RecruitingScreen(self._window, left, GangEditor(gang, source), fighter)
            if isinstance(gang, Roster)
            else GarageScreen(self._window, left, RoadGangEditor(gang, source))
        )
        self._window.later(partial(self._window.push, screen))

    def _read_again(self) -> Gang | None:
        """Its file may have been edited since it was listed."""
        path = Path(self.shown.source)
        try:
            now = self.shown._replace(gang=load_gang(path), problem="")
        except BadInput as error:
            now = self.shown._replace(gang=None, problem=str(error))
        self.listings[self.listings.index(self.shown)] = self.shown = now
        return now.gang

    def _field(self, gang: Gang, source: str) -> None:
        setup = SetupScreen(self._window)
        setup.field_gang(source, rules_for(gang))
        self._window.push(setup)

    def _choose_file(self, title: str, use: Callable[[Path], bool], name: str = "") -> None:
        self._window.push_later(partial(FileChooser, self._window, title, ".toml", Path.home(), use, name))

    def _import(self, path: Path) -> bool:
        return self._keep("Gang not imported", lambda: library.add(load_gang(path)))

    def _export(self, gang: Gang, path: Path) -> bool:
        def export() -> Path:
            written = export_gang(gang, path)
            self._window.toast(f"Exported as {written}")
            return written

        return self._keep("Gang not exported", export)

    def _keep(self, failure: str, write: Callable[[], Path]) -> bool:
        """Does something to the files, and shows the list as it then is."""
        return self._window.attempt(failure, lambda: self._show(str(write())))

    def _show(self, source: str) -> None:
        self.listings = library.listings()
        by_source = {listing.source: listing for listing in self.listings}
        self.shown = by_source.get(source) or by_source.get(self.shown.source) or self.listings[0]
        lists.reveal_row(self._window.ui, "gangs.list", _ROW * self.listings.index(self.shown), 400)


def _faults(ui: Ui, rows: Scroll, gang: GangSummary) -> None:
    if text := "\n".join(gang.faults) or gang.caution:
        colour = theme.BAD if gang.faults else theme.WARNING
        ui.icon("warning", (rows.x, rows.y + 1, 18, 18), colour)
        rows.y += ui.paragraph(text, (rows.x + 26, rows.y), rows.width - 26, "body", colour) + theme.GAP
