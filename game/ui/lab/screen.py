"""The Lab: studies of any scenario or save, and the ways to their reports, the sandbox and the replays."""

import time
from functools import partial
from pathlib import Path

from pygame import Rect

from game.core.errors import BadInput
from game.folders import MAPS, saves_folder
from game.lab.form import Form, PositionForm, ScenarioForm
from game.play import scenario_files
from game.play.sandbox import sandbox_of
from game.play.setup import Setup, new_seed
from game.scenarios import SCENARIOS
from game.storage import reports
from game.storage.battles import saves
from game.ui.kit import Ui, theme
from game.ui.lab.fair_screen import FairScreen
from game.ui.lab.form_panels import running_panel, subject_panel
from game.ui.lab.report_screen import open_report
from game.ui.lab.study_screen import SIDE_COLUMN, start_or_leave
from game.ui.menus import backdrops, lists, panels
from game.ui.menus.file_cards import FileCard, file_cards
from game.ui.menus.file_chooser import FileChooser
from game.ui.saves.load import LoadScreen
from game.ui.window import Screen, Window

_LIST_COLUMN = 264
_REPORTS_HEIGHT = 190
_ROW_PITCH = 38
_MAP, _SAVE = ".tmx", ".json"


class LabScreen(Screen):
    def __init__(self, window: Window, subject: Path | None = None) -> None:
        self._window = window
        self._cards: dict[str | Path, FileCard] = {card.path: card for card in file_cards()}
        self._subjects: list[str | Path] = [*SCENARIOS, *self._cards]
        self._subject = self._subjects[0]
        self._forms: dict[str | Path, Form] = {self._subject: _form_for(self._subject)}
        self._reports = reports.list_reports()
        if subject:
            self._pick(subject)

    @property
    def form(self) -> Form:
        return self._forms[self._subject]

    def uncovered(self) -> None:
        self._reports = reports.list_reports()

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, self.form.map)
        page = panels.page(ui, 1400, 860)
        title = ui.text("The Lab", (page.x, page.y + 18), "title", anchor="midleft", size=36)
        purpose = "Let the programs play a scenario many times, and see what happens."
        ui.text(purpose, (title.right + theme.PAD, page.y + 22), anchor="midleft")
        body, footer = panels.above_footer(Rect(page.x, page.y + 48, page.width, page.height - 48))
        right = body.move_to(width=SIDE_COLUMN, right=body.right)
        left = body.x + _LIST_COLUMN + theme.PAD
        self._subject_list(ui, body.move_to(width=_LIST_COLUMN))
        subject_panel(ui, Rect(left, body.y, right.x - theme.PAD - left, body.height), self.form)
        running_panel(ui, right.move_to(height=right.height - _REPORTS_HEIGHT - theme.PAD), self.form)
        self._report_list(ui, right.move_to(height=_REPORTS_HEIGHT, bottom=right.bottom))
        self._sandbox_and_replays(ui, footer.move_to(width=150, right=right.x - theme.PAD - 212))
        self._fair_fight(ui, footer.move_to(width=200, right=right.x - theme.PAD))
        start_or_leave(ui, footer, self._window, self.form)
        if step := lists.arrow_step(ui):
            self._pick(self._subjects[(self._subjects.index(self._subject) + step) % len(self._subjects)])
            lists.reveal_row(ui, "lab.subjects", self._subjects.index(self._subject) * _ROW_PITCH, body.height // 2)
        if dropped := ui.dropped():
            self._window.later(partial(self._open, dropped))

    def _subject_list(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect, panels.GLASS)
        inner = rect.inflate(-20, -20)
        with ui.scroll("lab.subjects", (inner.x, inner.y, inner.width + 10, inner.height - 3 * _ROW_PITCH - 2)) as rows:
            for subject in self._subjects:
                row = rows.row(_ROW_PITCH - 4, gap=4)
                name, card = Path(subject).name, self._cards.get(subject)
                chosen, tip = subject == self._subject, name if card else ""
                touch = lists.row(ui, f"lab.subject.{name}", row, chosen=chosen, sound="select", tooltip=tip)
                _subject_row(ui, row, subject, card)
                if touch.clicked:
                    self._pick(subject)
        own_map = "" if isinstance(self.form, ScenarioForm) else "A saved battle has its own map."
        kinds = (
            ("Scenario file", scenario_files.SUFFIX, scenario_files.scenario_folder(), ""),
            ("Saved battle", _SAVE, saves_folder(), ""),
            ("Another map", _MAP, MAPS, own_map),
        )
        for place, (label, suffix, folder, barred) in enumerate(kinds):
            button = inner.move_to(height=34, bottom=inner.bottom - (len(kinds) - 1 - place) * _ROW_PITCH)
            if ui.button(f"lab.browse{suffix}", button, label, icon="folder", barred=barred):
                self._browse(label, suffix, folder)

    def _report_list(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect, panels.GLASS)
        ui.text("Reports", (rect.x + theme.PAD, rect.y + 24), "heading", anchor="midleft")
        if ui.button("lab.browse.html", (rect.right - 48, rect.y + 9, 32, 30), icon="folder", tooltip="Open a report"):
            self._browse("Report", reports.SUFFIX, reports.reports_folder())
        with ui.scroll("lab.reports", (rect.x + theme.PAD, rect.y + 46, rect.width - 20, rect.height - 56)) as rows:
            if not self._reports:
                ui.paragraph("Each study leaves a web page and a spreadsheet.", (rows.x, rows.y), rows.width, "small")
            for place, (path, written), row in rows.in_view(self._reports.items(), 30, gap=4):
                touch = lists.row(ui, f"lab.reports.{place}", row, tooltip=path.name)
                when = time.strftime("%d %b, %H:%M", time.localtime(written))
                date = ui.text(when, (row.right - 8, row.centery), "small", anchor="midright")
                ui.text(path.stem, (row.x + 8, row.centery), anchor="midleft", width=date.x - row.x - 16)
                if touch.clicked:
                    self._window.later(partial(self._open, path))

    def _sandbox_and_replays(self, ui: Ui, button: Rect) -> None:
        window = self._window
        if ui.button("lab.replays", button.move(-button.width - 12, 0), "Replays", icon="restart"):
            self._window.push_later(partial(LoadScreen, window, replays=True))
        if ui.button("lab.sandbox", button, "Sandbox", icon="edit", tooltip="Set out any position; choose the dice"):
            self._window.later(lambda: window.attempt("Sandbox not opened", self._enter_sandbox))

    def _fair_fight(self, ui: Ui, button: Rect) -> None:
        form, tip = self.form, "Search one setting for even odds"
        barred = form.seed_fault() if isinstance(form, ScenarioForm) else "A saved battle has no settings to search."
        asked = ui.button("lab.fair", button, "Find a fair fight", icon="dice", tooltip=tip, barred=barred)
        if asked and isinstance(form, ScenarioForm):
            self._window.push_later(partial(FairScreen, self._window, form))

    def _enter_sandbox(self) -> None:
        self._window.open_battle(sandbox_of(self.form.match(), new_seed()))

    def _browse(self, title: str, suffix: str, folder: Path) -> None:
        def use(path: Path) -> bool:
            if suffix == reports.SUFFIX:  # the chooser must close before the report opens over this screen
                self._window.later(partial(self._open, path))
                return True
            return self._open(path)

        self._window.push_later(partial(FileChooser, self._window, title, suffix, folder, use))

    def _open(self, path: Path) -> bool:
        """Returns whether it could."""
        suffix = path.suffix.lower()
        if suffix in reports.SUFFIXES:
            return open_report(self._window, path)
        if suffix == _MAP:
            return self._window.attempt("Map not loaded", partial(self._set_map, path))
        if suffix in (scenario_files.SUFFIX, _SAVE):
            return self._pick(path)
        self._window.tell("File not used", f"{path.name} is not a scenario file, a save, a map or a report.")
        return False

    def _set_map(self, path: Path) -> None:
        if not isinstance(self.form, ScenarioForm):
            raise BadInput("A saved battle has its own map.")
        self.form.set_map(path)

    def _pick(self, subject: str | Path) -> bool:
        def pick() -> None:
            """A file is read again, for it may have been edited."""
            if isinstance(subject, Path) or subject not in self._forms:
                self._forms[subject] = _form_for(subject)
            self._subject = subject
            self._subjects += [subject] * (subject not in self._subjects)
            self._window.ui.scroll_to("lab.options")

        return self._window.attempt("Not loaded", pick)


def _form_for(subject: str | Path) -> Form:
    if isinstance(subject, str):
        return ScenarioForm(Setup(subject))
    if subject.suffix.lower() == _SAVE:
        return PositionForm(saves.load(subject))
    return ScenarioForm(scenario_files.load_scenario_file(subject))


def _subject_row(ui: Ui, row: Rect, subject: str | Path, card: FileCard | None) -> None:
    mark = Rect(row.x + 4, row.y + 4, 42, row.height - 8)
    if isinstance(subject, str):
        ui.picture(backdrops.poster(SCENARIOS[subject].map), mark, cover=True, radius=3)
    else:
        ui.icon("save" if subject.suffix.lower() == _SAVE else "plan", mark.inflate(0, -6), theme.ACCENT)
    name = SCENARIOS[subject].title if isinstance(subject, str) else card.title if card else subject.name
    ui.text(name, (mark.right + 10, row.centery), "body", theme.BRIGHT, anchor="midleft", width=row.width - 64)
