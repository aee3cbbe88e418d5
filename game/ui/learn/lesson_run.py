"""One lesson from start to finish: its scenes in turn, and then what it taught."""

import pygame
from pygame import Rect

from game.core.errors import BadInput
from game.rules.common.battle import Battle
from game.teaching.first_battle import first_battle, leads_to_a_battle
from game.teaching.lesson import Lesson, read_lesson
from game.teaching.library import LessonListing, listings
from game.teaching.tutor import Tutor
from game.ui.battle.companion import BattleExtras
from game.ui.battle.loading import LoadingScreen
from game.ui.kit import Ui, theme
from game.ui.learn.after_battle import AfterBattleScreen
from game.ui.learn.scene_progress import SceneProgress, WaysOut
from game.ui.learn.strip import Heading
from game.ui.learn.teacher import Teacher
from game.ui.menus import backdrops, panels
from game.ui.saved_progress import SavedProgress
from game.ui.window import Screen, Window

_WIDTH = 820


class LessonRun(Screen):
    """It waits under each scene's screen, and takes over again when that closes."""

    def __init__(self, window: Window, listing: LessonListing) -> None:
        self._window, self._listing = window, listing
        self._lesson: Lesson | None = None
        self._tutors: list[Tutor] = []
        self._scenes_opened = 0
        self.progress: SceneProgress | None = None  # of the latest
        self._announced = self.finished = False
        self._next: LessonListing | None = None

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, backdrops.TITLE_MAP)
        if self._lesson and self.finished:
            self._draw_recap(ui, self._lesson)
        elif self._lesson:
            self._go_on(self._lesson)
        else:
            self._announce(ui)

    def _announce(self, ui: Ui) -> None:
        """The title is drawn a frame before the lesson is read, as that takes a moment."""
        cover, (x, y) = self._listing.cover, ui.area.center
        ui.text(cover.title, (x, y - 30), "title", anchor="center", size=44)
        ui.text(cover.goal, (x, y + 14), anchor="center")
        if not self._announced:
            self._announced = True
            return
        try:
            self._lesson = read_lesson(cover.path)
            self._tutors = [Tutor(scene) for scene in self._lesson.scenes]
        except BadInput as error:
            self._window.tell("This lesson has a mistake", str(error))
            self._window.pop()
        else:
            SavedProgress(self._window).note(offered=True)

    def _go_on(self, lesson: Lesson) -> None:
        done = self._tutors[: self._scenes_opened]
        if done and done[-1].step:
            self._window.pop()  # the player left it
        elif len(done) == len(self._tutors):
            self._finish(lesson)
        else:
            self._open(len(done))

    def _open(self, scene: int) -> None:
        counts = [sum(step.spoken for step in tutor.scene.steps) for tutor in self._tutors]
        heading = Heading(self._listing.cover.title, sum(counts[:scene]), sum(counts))
        self._scenes_opened = scene + 1
        ways_out = WaysOut(self._start_again, self._scene_before)
        self.progress = SceneProgress(self._window, self._tutors[scene], heading, ways_out)
        self._window.push(self._screen_for(self.progress))

    def _scene_before(self) -> None:
        self._window.pop()
        self._tutors[self._scenes_opened - 1].go_back(0)
        self._reopen(self._scenes_opened - 2)

    def _reopen(self, scene: int) -> None:
        """At its last step."""
        self._tutors[scene].go_back(self._tutors[scene].spoken_before[-1])
        self.finished = False
        self._open(scene)

    def _screen_for(self, progress: SceneProgress) -> Screen:
        if not isinstance(progress.tutor.scene.opening, Battle):
            return AfterBattleScreen(self._window, progress)
        extras = BattleExtras([Teacher(progress)], way_out="Leave the lesson")
        return LoadingScreen(self._window, progress.tutor.match(), extras)

    def _start_again(self) -> None:
        self._window.pop()
        self._window.replace(LessonRun(self._window, self._listing))

    def _finish(self, lesson: Lesson) -> None:
        rules = (step.rule for scene in lesson.scenes for step in scene.steps if step.rule)
        SavedProgress(self._window).note(lesson=self._listing.key, explained=rules)
        every = listings()
        later = every[every.index(self._listing) + 1 :] if self._listing in every else []
        self._next = next((each for each in later if not each.problem), None)
        self.finished = True
        self._window.sounds.play("victory")

    def _draw_recap(self, ui: Ui, lesson: Lesson) -> None:
        width = _WIDTH - 2 * panels.MARGIN - 32
        height = sum(ui.paragraph_size(line, width)[1] + 12 for line in lesson.recap)
        room = panels.card(ui, panels.page(ui, _WIDTH, height + 190), lesson.cover.title, "Lesson complete")
        body, footer = panels.above_footer(room)
        y = body.y + 4
        for line in lesson.recap:
            ui.icon("check", (body.x, y + 1, 18, 18), theme.GOOD)
            y += ui.paragraph(line, (body.x + 32, y), width, "body", theme.BRIGHT) + 12
        self._draw_ways_on(ui, footer)

    def _draw_ways_on(self, ui: Ui, footer: Rect) -> None:
        window, to_battle = self._window, leads_to_a_battle(self._listing, self._next)
        button = footer.move_to(width=290 if to_battle else 400, right=footer.right)
        if panels.back(ui, "recap.back", footer.move_to(width=160), "All lessons"):
            window.pop()
        elif ui.button("lesson.back", footer.move_to(width=110, x=footer.x + 168), "Back", tooltip="The last step"):
            self._reopen(len(self._tutors) - 1)
        elif to_battle and (
            ui.button("recap.battle", button, "Play a real battle", icon="fight", hotkey="Enter", primary=True)
        ):
            self._window.open_battle(first_battle())
        elif self._next:
            button = button.move_to(width=160, right=button.x - 8) if to_battle else button
            hint, label = ("", "Next lesson") if to_battle else ("Enter", f"Next: {self._next.cover.title}")
            clicked = ui.button("recap.next", button, label, key_hint=hint, primary=not to_battle)
            if clicked or ui.key(pygame.K_RETURN):
                window.replace(LessonRun(window, self._next))
