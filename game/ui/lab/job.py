"""A study that runs behind the window: its games in other processes, and all else in a thread."""

from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path

from game.core.errors import BadInput
from game.lab.form import Design
from game.lab.position import StudyPosition
from game.lab.sim import Totals
from game.lab.study.design import Study
from game.lab.study.gathering import Gathering
from game.lab.study.spreadsheet import Spreadsheet
from game.lab.study.workers import KILLED, Switch, jobs_for, play_apart
from game.storage.battles import saves
from game.storage.battles.frozen import thaw
from game.storage.files import WriteFailed, write_atomically
from game.storage.housekeeping import unused
from game.storage.reports import Report, new_report_path
from game.ui.background import in_background
from game.ui.lab.page import report_page
from game.ui.lab.pictures import map_pictures


class Job:
    """The window only reads it, and throws `cancel`."""

    def __init__(self, title: str, design: Design) -> None:
        self.cancel = Switch()
        self.path = new_report_path(title)
        self.totals: list[tuple[str, Totals]] = []  # with each variant's label, once the games have begun
        self.troubles: list[tuple[str, str]] = []  # the title and text of each
        self.report = in_background(partial(self._run, design), lengthy=True)

    @property
    def played(self) -> int:
        return sum(totals.endings["games"] for _, totals in self.totals)

    def _run(self, design: Design) -> Report | None:
        try:
            return self._play(design(self.path.with_suffix(".json")).keeping(keeps_trace=True))
        except BadInput as error:
            self.troubles.append(("Study not run", str(error)))
            return None

    def _play(self, study: Study) -> Report | None:
        position = self._keep_position(study)
        picture = in_background(partial(map_pictures, study))
        gathering, sheet = Gathering(study), Spreadsheet(study)
        totals = [Totals(variant.sides) for variant in study.variants]
        self.totals = [(variant.label, each) for variant, each in zip(study.variants, totals, strict=True)]
        try:
            for game in play_apart(study, self.cancel, jobs_for(study)):
                gathering.add(game)
                sheet.add(game)
                totals[game.variant].add(game)
        except (BadInput, BrokenProcessPool) as error:
            self.troubles.append(("Study stopped", str(error) if isinstance(error, BadInput) else KILLED))
        painted = picture.result()
        if not self.played:
            if position:
                position.unlink(missing_ok=True)
            return None
        report = gathering.report(painted)
        self._keep(study, report, sheet)
        return report

    def _keep_position(self, study: Study) -> Path | None:
        """The report's commands name this save, so it is written before another window can take the name."""
        start = study.variants[0].plan.start
        if not (isinstance(start, StudyPosition) and start.file):
            return None
        try:
            saves.save(thaw(start.frozen), start.file)
        except WriteFailed as error:
            self.troubles.append(("Position not saved", str(error)))
            return None
        return start.file

    def _keep(self, study: Study, report: Report, sheet: Spreadsheet) -> None:
        try:
            self.path = unused(self.path)  # another window may have taken the name meanwhile
            write_atomically(self.path, report_page(report))
            write_atomically(self.path.with_suffix(".csv"), sheet.as_csv())
        except WriteFailed as error:
            self.troubles.append(("Report not saved", str(error)))
