"""The way into the editor: a new scenario, unsaved work, one's own file, or a copy of one of the game's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.play.editor import saving, starting, stock
from game.play.editor.position import work_from
from game.play.editor.work import Work
from game.play.new_tables import NewTable
from game.play.scenario_files import SUFFIX, scenario_folder
from game.play.setup import Setup
from game.scenarios import SCENARIOS
from game.scenarios.match import Match
from game.table.plan import Plan
from game.ui.editor.screen import EditorScreen
from game.ui.editor.tables import TableCards
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops, lists, panels, widgets
from game.ui.menus.file_cards import file_cards
from game.ui.menus.file_chooser import FileChooser
from game.ui.window import Screen, Window

_COLUMN = 330


def editor_for(window: Window, subject: Setup | Match) -> Screen:
    """On a copy of a scenario, or on a position. Raises BadInput."""
    return EditorScreen(
        window, starting.copy_of(subject) if isinstance(subject, Setup) else work_from(subject.game.rest)
    )


class EditorStartScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window, self._rules = window, stock.CLASSIC
        self._cards = TableCards(window, self._begin)
        self.uncovered()

    def uncovered(self) -> None:
        self._drafts = {path: saving.draft_title(path) for path in saving.drafts()}
        self._own = [card for card in file_cards() if card.path.parent == scenario_folder()]

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, backdrops.TITLE_MAP)
        page = panels.page(ui, 1400, 860)
        title = ui.text("Scenario editor", (page.x, page.y + 18), "title", anchor="midleft", size=36)
        purpose = "Lay out a table, say who is on it and what they are after, and try it."
        ui.text(purpose, (title.right + theme.PAD, page.y + 22), anchor="midleft")
        body, footer = panels.above_footer(Rect(page.x, page.y + 48, page.width, page.height - 48))
        new = body.move_to(width=body.width - _COLUMN - theme.PAD)
        ui.panel(new, panels.GLASS)
        ui.text("A new scenario: choose its table", (new.x + 16, new.y + 30), "heading", anchor="midleft", size=20)
        self._rules = ui.segmented("editor.rules", (new.right - 276, new.y + 12, 260, 36), stock.RULES, self._rules)
        self._cards.draw(ui, Rect(new.x + 16, new.y + 60, new.width - 32, new.height - 76), self._rules)
        self._lists(ui, body.move_to(width=_COLUMN, right=body.right))
        if panels.back(ui, "editor.start.back", footer.move_to(width=130)):
            self._window.pop()
        if ui.button("editor.browse", footer.move_to(width=_COLUMN, right=footer.right), "Open a file", icon="folder"):
            choose = partial(
                FileChooser, self._window, "Choose a scenario file", SUFFIX, scenario_folder(), self._open_file
            )
            self._window.push_later(choose)
        if dropped := ui.dropped():
            self._open_file(dropped)

    def _lists(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect, panels.GLASS)
        with ui.scroll("editor.files", (rect.x + 16, rect.y + 14, rect.width - 20, rect.height - 28)) as rows:
            if self._drafts:
                widgets.heading(ui, rows, "Unsaved work")
            for place, (path, title) in enumerate(self._drafts.items()):
                if _row(ui, rows, f"draft.{place}", title, "warning"):
                    self._open(partial(saving.read_draft, path), draft=path)
            if self._own:
                widgets.heading(ui, rows, "Your scenarios")
            for card in self._own:
                if _row(ui, rows, f"file.{card.path.stem}", card.title, "edit", card.path.name):
                    self._open_file(card.path)
            widgets.heading(ui, rows, "Start from a copy of")
            for scenario in SCENARIOS.values():
                if _row(ui, rows, f"copy.{scenario.id}", scenario.title, "copy"):
                    self._open(partial(starting.copy_of, Setup(scenario.id)))

    def _begin(self, plan: Plan, source: Path | NewTable | None) -> None:
        self._window.push(EditorScreen(self._window, starting.new_work(self._rules, plan, source)))

    def _open_file(self, path: Path) -> bool:
        return self._open(partial(starting.opened, path), path if path.parent == scenario_folder() else None)

    def _open(self, read: Callable[[], Work], path: Path | None = None, draft: Path | None = None) -> bool:
        window = self._window
        return window.attempt(
            "Scenario not opened", lambda: window.push_later(partial(EditorScreen, window, read(), path, draft))
        )


def _row(ui: Ui, rows: Scroll, id: str, name: str, icon: str, tip: str = "") -> bool:
    row = rows.row(32, gap=4)
    touch = lists.row(ui, f"editor.{id}", row, sound="click", tooltip=tip)
    ui.icon(icon, (row.x + 9, row.centery - 9, 18, 18), theme.ACCENT)
    ui.text(name, (row.x + 36, row.centery), "body", theme.BRIGHT, anchor="midleft", width=row.width - 44)
    return touch.clicked
