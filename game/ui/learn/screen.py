"""The Learn screen: the lessons by course, with those that are done ticked."""

from itertools import groupby

from pygame import Rect

from game.storage.learning import lessons_folder
from game.teaching.first_battle import first_battle
from game.teaching.library import LessonListing, listings
from game.ui.kit import Scroll, Ui, theme
from game.ui.learn.lesson_run import LessonRun
from game.ui.menus import backdrops, lists, panels
from game.ui.saved_progress import SavedProgress
from game.ui.window import Screen, Window

_COLUMNS = 3
_GUTTER = 20
_HEADING = 30
_ROW = 72
_COLUMN_HEIGHT = 490  # a course that would pass this starts the next column


class LearnScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window = window
        self._listings = listings()
        self._saved = SavedProgress(window)
        if self._saved.problem:
            kept = "When you next finish a lesson, the old file is kept beside the new one."
            window.tell("Your progress was not loaded", f"{self._saved.problem}\n\n{kept}")

    @property
    def _next(self) -> LessonListing | None:
        done = self._saved.progress.lessons
        return next((each for each in self._listings if each.key not in done and not each.problem), None)

    def begin(self, listing: LessonListing | None = None) -> None:
        """By default, the first that is not done."""
        if listing := listing or self._next:
            self._window.push(LessonRun(self._window, listing))

    def uncovered(self) -> None:
        self._listings = listings()
        self._saved.refresh()

    def frame(self, ui: Ui) -> None:
        done = sum(each.key in self._saved.progress.lessons for each in self._listings)
        backdrops.draw(ui, backdrops.TITLE_MAP)
        note = f"The first six teach a whole Gang Fight. You have done {done} of {len(self._listings)}."
        body, footer = panels.above_footer(panels.card(ui, panels.page(ui, 1216, 680), "Learn", note))
        with ui.scroll("learn", body.move_to(width=body.width + 12)) as rows:
            self._draw_courses(ui, rows)
        self._draw_footer(ui, footer)

    def _draw_courses(self, ui: Ui, rows: Scroll) -> None:
        width, column, y = (rows.width + _GUTTER) // _COLUMNS - _GUTTER, 0, rows.top
        for course, group in groupby(enumerate(self._listings, 1), lambda each: each[1].cover.course):
            lessons = list(group)
            if column < _COLUMNS - 1 and y - rows.top + _HEADING + len(lessons) * (_ROW + 4) > _COLUMN_HEIGHT:
                column, y = column + (y > rows.top), rows.top
            x = rows.x + column * (width + _GUTTER)
            ui.text(course, (x, y + 11), "heading", anchor="midleft", width=width)
            y += _HEADING
            for number, listing in lessons:
                self._draw_lesson(ui, Rect(x, y, width, _ROW), number, listing)
                y += _ROW + 4
            rows.y, y = max(rows.y, y), y + 8

    def _draw_lesson(self, ui: Ui, row: Rect, number: int, listing: LessonListing) -> None:
        cover, done = listing.cover, listing.key in self._saved.progress.lessons
        touch = lists.row(ui, f"learn.{listing.key}", row, chosen=listing == self._next, sound="click")
        icon, ink = ("warning", theme.BAD) if listing.problem else (cover.icon, theme.GOOD if done else theme.ACCENT)
        ui.icon(icon, (row.x + 14, row.centery - 16, 32, 32), ink)
        ui.text(f"{number}. {cover.title}", (row.x + 60, row.y + 7), "heading", theme.BRIGHT, width=row.width - 94)
        with ui.clip(row.inflate(0, -8)):
            ui.paragraph(cover.goal, (row.x + 60, row.y + 30), row.width - 70, "small")
        if done:
            ui.icon("check", (row.right - 28, row.y + 9, 18, 18), theme.GOOD)
        if touch.clicked:
            self.begin(listing)

    def _draw_footer(self, ui: Ui, footer: Rect) -> None:
        start = footer.move_to(width=360, right=footer.right)
        battle = footer.move_to(width=210, right=start.x - 8 if self._next else footer.right)
        own = Rect(footer.x + 146, footer.y, 190, footer.height)
        ui.hotspot("learn.own", own, tooltip=f"Lesson files in this folder are listed here:\n{lessons_folder()}")
        ui.text("Write your own lessons", own.midleft, "small", anchor="midleft")
        tip = "A Gang Fight, four a side, against the computer."
        if panels.back(ui, "learn.back", footer.move_to(width=130)):
            self._window.pop()
        elif ui.button("learn.battle", battle, "Play a real battle", icon="fight", tooltip=tip):
            self._window.open_battle(first_battle())
        elif self._next and (
            ui.button("learn.start", start, f"Start: {self._next.cover.title}", hotkey="Enter", primary=True)
        ):
            self.begin()
