"""A study's report, in the window."""

from pathlib import Path

from pygame import Rect

from game.lab.study import wording
from game.storage.battles.frozen import thaw
from game.storage.reports import Findings, Notable, Report, load_report
from game.ui.kit import Ui, theme
from game.ui.lab import charts
from game.ui.lab.heat_view import HeatView
from game.ui.menus import backdrops, lists, panels
from game.ui.menus.web_pages import browse
from game.ui.menus.widgets import note
from game.ui.window import Screen, Window

_TABS = {"results": "Results", "maps": "Heat maps", "games": "Games to watch"}


def open_report(window: Window, path: Path) -> bool:
    """Shows it, or says why not. Returns whether it could."""
    return window.attempt("Report not opened", lambda: window.push(ReportScreen(window, load_report(path), path)))


class ReportScreen(Screen):
    def __init__(self, window: Window, report: Report, path: Path) -> None:
        self._window, self._report, self._path = window, report, path
        self._saved = path.is_file()
        self._heat = HeatView(report)
        self._tab, self._variant = "results", 0
        window.ui.scroll_to("report.results")
        window.ui.scroll_to("report.games")

    def frame(self, ui: Ui) -> None:
        report = self._report
        backdrops.draw(ui, backdrops.TITLE_MAP)
        room = panels.card(ui, panels.page(ui, 1480, 900), report.title, wording.subtitle(report))
        room, footer = panels.above_footer(room.move_to(y=room.y - 10, height=room.height + 16))
        self._tab = ui.segmented("report.tab", room.move_to(width=440, height=36), _TABS, self._tab)
        body = Rect(room.x, room.y + 44, room.width, room.height - 44)
        watched = None
        if self._tab == "results":
            with ui.scroll("report.results", body.move_to(width=body.width + 12)) as rows:
                note(ui, rows, report.about)
                for chart in (charts.who_wins, charts.why, charts.what_happens, charts.how_long):
                    chart(ui, rows, report)
        elif self._tab == "maps":
            self._heat.draw(ui, body, self._chosen_variant(ui, room))
        else:
            watched = _games(ui, body, self._chosen_variant(ui, room))
        self._footer(ui, footer)
        if watched:
            self._watch(watched)

    def _chosen_variant(self, ui: Ui, room: Rect) -> Findings:
        labels = {place: variant.label for place, variant in enumerate(self._report.variants)}
        bar = Rect(room.x + 452, room.y, room.width - 452, 36)
        widest = max(ui.text_size(label)[0] for label in labels.values()) + 24
        if len(labels) > 1 and widest * len(labels) <= bar.width:
            fitted = bar.move_to(width=widest * len(labels), right=bar.right)
            self._variant = ui.segmented("report.variant", fitted, labels, self._variant)
        elif len(labels) > 1:
            self._variant = ui.dropdown("report.variant", bar, labels, self._variant)
        return self._report.variants[self._variant]

    def _footer(self, ui: Ui, row: Rect) -> None:
        button, barred = row.move_to(width=200, right=row.right), "" if self._saved else "The report was not saved."
        if ui.button("report.browser", button, "Open in a browser", icon="print", barred=barred):
            browse(self._path)
        if self._saved:
            place = Rect(row.x + 146, row.y, row.width - 362, row.height)
            ui.hotspot("report.path", place, tooltip=str(self._path))
            ui.text(f"Saved as {self._path}", place.midright, "small", anchor="midright", width=place.width)
        if panels.back(ui, "report.back", row.move_to(width=130)):
            self._window.pop()

    def _watch(self, game: Notable) -> None:
        window, first = self._window, self._report.first_event
        window.attempt("Replay not opened", lambda: window.open_replay(thaw(game.replay), first))


def _games(ui: Ui, body: Rect, variant: Findings) -> Notable | None:
    """Returns the one that was clicked."""
    clicked = None
    with ui.scroll("report.games", body.move_to(width=body.width + 12)) as rows:
        for place, game in enumerate(variant.notables):
            row = rows.row(56, gap=4)
            barred = "" if game.replay else f"This game failed. It is repeated by: {game.command}"
            touch = lists.row(ui, f"report.games.{place}", row, barred=barred, sound="click")
            lists.draw_icon(ui, row, "play", faulty=not game.replay)
            x = charts.dot(ui, row.x + 58, row.y + 18, game.side)
            ui.text(game.why, (x, row.y + 18), "body", theme.BRIGHT, anchor="midleft", width=row.width - 270, size=17)
            ui.text(game.summary, (row.x + 58, row.y + 40), "small", anchor="midleft", width=row.width - 270)
            ui.text(f"Seed {game.seed}", (row.right - 16, row.centery), "small", anchor="midright")
            if touch.clicked:
                clicked = game
    return clicked
