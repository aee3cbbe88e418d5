"""Choosing a new table by its picture."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect, Surface

from game.folders import saves_folder
from game.play.new_tables import NewTable
from game.play.setup import new_seed
from game.storage.housekeeping import new_file
from game.storage.maps import MAP, map_beside_its_pictures
from game.storage.outputs import Outputs
from game.table.new import THEMES
from game.table.plan import plan_of
from game.table.terrain import Table
from game.table.tiled.reader import read_drawing
from game.ui.art.scenery.bake import sketch
from game.ui.background import in_background
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, panels
from game.ui.menus.file_chooser import FileChooser
from game.ui.window import Screen, Window

_COLUMN = 280
_PIXELS = 860  # along the picture's longer side
_STEP = 6  # inches between the sizes that are offered
_EARLIER = 30  # tables that can be gone back to


class _Made(NamedTuple):
    wanted: NewTable
    table: Table
    picture: Surface


def _make(wanted: NewTable) -> _Made:
    table = wanted.table(0)
    return _Made(wanted, table, sketch(table, read_drawing(table), _PIXELS))


class NewTableScreen(Screen):
    """`first` has a theme and a size. `use` gets the choice and returns whether it could use it."""

    def __init__(self, window: Window, first: NewTable, use: Callable[[NewTable], bool]) -> None:
        self._window, self._use = window, use
        self._backdrop = backdrops.blurred(window.surface)
        self.wanted = first if first.seed is not None else replace(first, seed=new_seed())
        self._earlier: list[NewTable] = []
        self._made: _Made | None = None
        self._making: Future[_Made] | None = None

    @property
    def is_ready(self) -> bool:
        return bool(self._made and self._made.wanted == self.wanted)

    def frame(self, ui: Ui) -> None:
        self._work()
        ui.picture(self._backdrop, ui.area, cover=True)
        room = panels.card(ui, panels.page(ui, 1400, 960), "New table", "Opposite zones have equal terrain")
        body, footer = panels.above_footer(room)
        self._choices(ui, body.move_to(width=_COLUMN))
        self._preview(ui, Rect(body.x + _COLUMN + 24, body.y, body.width - _COLUMN - 24, body.height))
        self._footer(ui, footer)

    def _work(self) -> None:
        """One table at a time, on another thread, so that those which are clicked past are never made."""
        if self._making and self._making.done():
            making, self._making = self._making, None
            self._made = making.result()
        if not self._making and not self.is_ready:
            self._making = in_background(partial(_make, self.wanted))

    def _want(self, wanted: NewTable) -> None:
        if wanted != self.wanted:
            self._earlier, self.wanted = [*self._earlier, self.wanted][-_EARLIER:], wanted

    def _choices(self, ui: Ui, rect: Rect) -> None:
        wanted, row = self.wanted, rect.move_to(height=38)
        ui.text("Theme", (row.x, row.y + 12), "heading", anchor="midleft")
        titles = {key: each.title for key, each in THEMES.items()}
        if (picked := ui.segmented("new-table.theme", row.move(0, 30), titles, wanted.theme)) != wanted.theme:
            self._want(NewTable(picked, THEMES[picked].usual, wanted.seed))
        limits, size = THEMES[wanted.theme], list(wanted.inches)
        for axis, label in enumerate(("Width", "Depth")):
            line = row.move(0, 88 + 46 * axis)
            ui.text(label, line.midleft, "heading", anchor="midleft")
            sides = {side: f'{side}"' for side in sorted({*range(limits.least, limits.most + 1, _STEP), size[axis]})}
            field = line.move_to(width=140, right=line.right)
            size[axis] = ui.dropdown(f"new-table.{label.lower()}", field, sides, size[axis])
        if tuple(size) != wanted.inches:
            self._want(replace(wanted, size=(size[0], size[1])))
        another = Rect(row.x + 52, row.y + 196, row.width - 52, 44)
        if ui.button("new-table.another", another, "Another", icon="dice", hotkey="A"):
            self._want(replace(wanted, seed=new_seed()))
        barred = "" if self._earlier else "This is the first."
        back = another.move_to(x=row.x, width=44)
        if ui.button("new-table.earlier", back, icon="undo", tooltip="The one before", barred=barred):
            self.wanted = self._earlier.pop()
        if self._made and self.is_ready:
            ui.text(self._made.table.title, (row.x, row.y + 284), "title", anchor="midleft", size=28, width=row.width)
            ui.paragraph(f"{_contents(self._made.table)}\nSeed {self.wanted.seed}", (row.x, row.y + 308), row.width)

    def _preview(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, theme.WELL, theme.LINE)
        if self._made:
            ui.picture(self._made.picture, rect.inflate(-16, -16))
        if not self.is_ready:
            ui.box(rect, theme.faded(theme.WELL, 0.7))
            ui.text("Laying it out", rect.center, "heading", anchor="center", size=22)
            ui.bar(Rect(0, 0, 160, 4).move_to(center=(rect.centerx, rect.centery + 26)), ui.seconds % 1)

    def _footer(self, ui: Ui, row: Rect) -> None:
        barred = "" if self.is_ready else "It is still being laid out."
        if panels.back(ui, "new-table.back", row.move_to(width=130)):
            self._window.pop()
        use, save = row.move_to(width=240, right=row.right), row.move_to(width=220, right=row.right - 252)
        if ui.button("new-table.save", save, "Save as a Tiled map", icon="save", barred=barred) and self._made:
            table = self._made.table
            path = new_file(saves_folder() / "maps", table.title, ".tmx")
            choose = partial(FileChooser, self._window, "Save the map", ".tmx", path.parent)
            self._window.push_later(partial(choose, partial(self._save, table), path.name))
        used = ui.button(
            "new-table.use", use, "Use this table", icon="check", hotkey="Enter", primary=True, barred=barred
        )
        if used and self._use(self.wanted):
            self._window.pop()

    def _save(self, table: Table, path: Path) -> bool:
        def write() -> None:
            file = path if path.suffix else path.with_suffix(".tmx")
            Outputs().file("Map", file, MAP).write(map_beside_its_pictures(plan_of(table), file))
            self._window.toast(f"Saved {file.name}")

        return self._window.attempt("Map not saved", write)


def _contents(table: Table) -> str:
    kinds = [piece.kind for piece in table.pieces]
    counts = {"Floors and roofs": kinds.count("floor") + kinds.count("building")}
    counts |= {"Ladders": kinds.count("ladder"), "Ramps": kinds.count("ramp")}
    return "\n".join(f"{name}: {count}" for name, count in counts.items())
