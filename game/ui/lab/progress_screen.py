"""A study under way."""

import time
from concurrent.futures import wait

from pygame import Rect

from game.lab.form import Form
from game.lab.sim import Totals
from game.lab.study.estimates import share_of
from game.ui.kit import Scroll, Ui, theme
from game.ui.lab.charts import share_bar
from game.ui.lab.job import Job
from game.ui.lab.report_screen import ReportScreen
from game.ui.menus import backdrops, panels
from game.ui.window import Screen, Window

_ENOUGH_TO_FORETELL = 4  # games


class ProgressScreen(Screen):
    def __init__(self, window: Window, form: Form) -> None:
        self._window, self._form = window, form
        self._names, self._started = form.sides(), time.monotonic()
        self.job = Job(form.title, form.design())

    def frame(self, ui: Ui) -> None:
        job, total = self.job, self._form.total
        backdrops.draw(ui, self._form.map)
        height = 250 + self._form.variants * (30 * len(self._names) + 36)
        room = panels.card(ui, panels.page(ui, 840, height), self._form.title, "Wins so far, with 95% intervals")
        body, footer = panels.above_footer(room)
        ui.text(f"{job.played:,} of {total:,} games", (body.x, body.y + 12), "number", anchor="midleft")
        ui.text(self._status(job.played, total), (body.right, body.y + 14), anchor="midright")
        ui.bar((body.x, body.y + 34, body.width, 10), job.played / total)
        with ui.scroll("progress.wins", (body.x, body.y + 60, body.width + 12, body.height - 60)) as rows:
            for label, totals in job.totals:
                self._wins(ui, rows, label, totals)
        label, barred = "Stop, and report on these" if job.played else "Stop", "Stopping." * job.cancel.thrown()
        button = footer.move_to(width=290, right=footer.right)
        if ui.button("progress.stop", button, label, icon="stop", hotkey="Esc", barred=barred):
            job.cancel.throw()
        if job.report.done():
            self._finish()

    def closing(self) -> None:
        """The finished games get their report."""
        self.job.cancel.throw()
        wait([self.job.report])
        self._tell_troubles()

    def _status(self, played: int, total: int) -> str:
        if played == total or self.job.cancel.thrown():
            return "Writing the report" if played else "Stopping"
        if played < _ENOUGH_TO_FORETELL:
            return "Playing" if played else "Starting the players"
        left = (time.monotonic() - self._started) * (total - played) / played
        return f"About {left / 60:.0f} minutes left" if left > 100 else f"About {left // 5 * 5 + 5:.0f} seconds left"

    def _wins(self, ui: Ui, rows: Scroll, label: str, totals: Totals) -> None:
        if label:
            ui.text(label, rows.row(30).midleft, "heading", anchor="midleft", width=rows.width)
        for place, (side, wins) in enumerate(totals.wins.items()):
            row = rows.row(30)
            ui.text(self._names[side], row.midleft, anchor="midleft", width=170)
            bar = Rect(row.x + 180, row.centery - 7, row.width - 240, 14)
            if games := totals.endings["games"]:
                share_bar(ui, bar, share_of(wins, games), panels.side_colour(place))
                ui.text(f"{wins / games:.0%}", row.midright, "number", anchor="midright", size=20)
            else:
                ui.bar(bar, 0, track=theme.RAISED)
        rows.y += 6

    def _finish(self) -> None:
        self._window.pop()
        self._tell_troubles()
        if report := self.job.report.result():
            self._window.push(ReportScreen(self._window, report, self.job.path))

    def _tell_troubles(self) -> None:
        for trouble in self.job.troubles:
            self._window.tell(*trouble)
