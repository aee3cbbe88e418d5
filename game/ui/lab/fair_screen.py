"""Finding a fair fight: choosing the setting, the search under way, and its answer."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from pygame import Rect

from game.core.errors import BadInput
from game.lab.fair import wording
from game.lab.fair.hunt import Hunt
from game.lab.fair.search import FAIR, SURE, Trial
from game.lab.form import ScenarioForm
from game.lab.study.estimates import share_of
from game.lab.study.workers import KILLED, Switch, cores
from game.ui.background import in_background
from game.ui.kit import Scroll, Ui, theme
from game.ui.lab.charts import share_bar
from game.ui.menus import backdrops, panels
from game.ui.menus.widgets import note
from game.ui.window import Screen, Window

_PURPOSE = (
    "The programs play with different values of one setting, and stop as soon as they are "
    f"{SURE:.0%} sure of one that gives even odds, or that none does. That usually takes a few hundred games. "
    "Everything else stays as you set it in the Lab. To search only some values, light them with Compare there."
)
_VALUE, _RECORD, _VERDICT = 170, 130, 170  # the widths of columns


class FairScreen(Screen):
    def __init__(self, window: Window, form: ScenarioForm) -> None:
        self._window, self._form = window, form
        self._settings = {each.key: each for each in form.searchable()}
        self._key = next((key for key in form.compared if key in self._settings), next(iter(self._settings)))
        self._cancel = Switch()
        self.hunt: Hunt | None = None
        self.job: Future[None] | None = None

    def frame(self, ui: Ui) -> None:
        if self.job and self.job.done():
            job, self.job = self.job, None
            self._window.attempt("Search stopped", job.result)
        running = self.job is not None
        backdrops.draw(ui, self._form.map)
        room = panels.card(ui, panels.page(ui, 900, 600), "Find a fair fight", self._form.title)
        body, footer = panels.above_footer(room)
        self._choice(ui, body.move_to(height=36), running)
        with ui.scroll("fair.trials", (body.x, body.y + 48, body.width + 12, body.height - 48)) as rows:
            if self.hunt:
                self._findings(ui, rows, self.hunt, running)
            else:
                self._plan(ui, rows, running)
        self._footer(ui, footer, running)

    def closing(self) -> None:
        self._cancel.throw()
        wait([self.job] if self.job else [])

    def _choice(self, ui: Ui, row: Rect, running: bool) -> None:
        ui.text("Setting to search", row.midleft, anchor="midleft")
        control, labels = (
            Rect(row.x + _VALUE, row.y, 320, row.height),
            {k: self._form.label(s) for k, s in self._settings.items()},
        )
        if running:
            ui.text(labels[self._key], control.midleft, "body", theme.BRIGHT, anchor="midleft", width=control.width)
        elif (key := ui.dropdown("fair.setting", control, labels, self._key)) != self._key:
            self._key, self.hunt = key, None
        if self.hunt:
            ui.text(f"{self.hunt.search.games:,} games", row.midright, "number", anchor="midright")

    def _plan(self, ui: Ui, rows: Scroll, running: bool) -> None:
        setting = self._settings[self._key]
        labels = self._form.choices(setting)
        values = ", ".join(labels.get(value, str(value)) for value in self._form.to_search(setting))
        players = " v ".join(f"{name} ({self._form.player(side)})" for side, name in self._form.sides().items())
        for title, text in (("Values", values), ("Players", players)):
            ui.text(title, (rows.x, rows.y))
            rows.y += ui.paragraph(text, (rows.x + _VALUE, rows.y), rows.width - _VALUE, "body", theme.BRIGHT) + 14
        rows.y += ui.paragraph("Setting the tables." if running else _PURPOSE, (rows.x, rows.y + 10), rows.width) + 10

    def _findings(self, ui: Ui, rows: Scroll, hunt: Hunt, running: bool) -> None:
        title = "Searching" if running else wording.headline(hunt)
        colour = theme.GOOD if hunt.search.fair and not running else None
        ui.text(title, rows.row(40).midleft, "heading", colour, anchor="midleft", width=rows.width, size=24)
        limit = f"It stops when it is {SURE:.0%} sure, or after {hunt.most_games:,} games."
        rows.y += ui.paragraph(limit if running else wording.explanation(hunt), (rows.x, rows.y), rows.width) + 14
        labels = self._form.choices(hunt.setting)
        for trial in hunt.search.tried:
            row = rows.row(36)
            panels.rule_line(ui, row.x, row.y, row.width)
            label = labels.get(trial.value, str(trial.value))
            ui.text(label, row.midleft, "number", anchor="midleft", width=_VALUE - 10, size=20)
            _trial(ui, row, hunt, trial, running)
        if hunt.search.tried:
            note(
                ui,
                rows,
                f"Bars show the share won by {hunt.names[0]}. Between the green marks is fair. Seed {hunt.seed}.",
            )

    def _footer(self, ui: Ui, footer: Rect, running: bool) -> None:
        button = footer.move_to(width=200, right=footer.right)
        if running:
            if ui.button(
                "fair.stop", button, "Stop", icon="stop", hotkey="Esc", barred="Stopping." * self._cancel.thrown()
            ):
                self._cancel.throw()
            return
        found = self.hunt.search.fair if self.hunt else None
        if found and ui.button("fair.use", button, "Use this value", icon="check", hotkey="Enter", primary=True):
            self._form.use(self._settings[self._key], found.value)
            self._window.pop()
        elif ui.button(
            "fair.start",
            button.move(-button.width - 12, 0) if found else button,
            "Search again" if self.hunt else "Search",
            icon="play",
            hotkey="" if found else "Enter",
            primary=not found,
        ):
            self._start()
        elif panels.back(ui, "fair.back", footer.move_to(width=130)):
            self._window.pop()

    def _start(self) -> None:
        self.hunt, self._cancel = None, Switch()
        self.job = in_background(partial(self._run, self._form.hunt(self._settings[self._key])), lengthy=True)

    def _run(self, prepare: Callable[[], Hunt]) -> None:
        self.hunt = hunt = prepare()
        try:
            for _ in hunt.play(self._cancel, cores()):
                pass
        except BrokenProcessPool as error:
            raise BadInput(KILLED) from error


def _trial(ui: Ui, row: Rect, hunt: Hunt, trial: Trial, running: bool) -> None:
    bar = Rect(row.x + _VALUE, row.centery - 7, row.width - _VALUE - _RECORD - _VERDICT - 14, 14)
    if decided := trial.decided:
        share_bar(ui, bar, share_of(min(trial.wins, decided), decided), panels.side_colour(0))
    else:
        ui.bar(bar, 0, track=theme.RAISED)
    for share in FAIR:
        ui.box((bar.x + bar.width * trial.scaled(share) - 1, bar.y - 5, 2, bar.height + 10), theme.GOOD, radius=0)
    ui.text(wording.record(trial), (bar.right + 14, row.centery), anchor="midleft", width=_RECORD)
    verdict = "Playing" if running and trial.verdict == "open" else wording.verdict(hunt, trial)
    colour = theme.GOOD if trial.verdict == "fair" else theme.MUTED
    ui.text(verdict, row.midright, "body", colour, anchor="midright", width=_VERDICT - 8)
