"""The card on the title screen that offers a new player the first lesson."""

from pygame import Rect

from game.ui.kit import Ui, theme
from game.ui.learn.screen import LearnScreen
from game.ui.menus import panels
from game.ui.saved_progress import SavedProgress
from game.ui.window import Window

_PITCH = "Six short lessons teach a whole Gang Fight, one click at a time. You need never have seen a wargame."


class FirstLessonCard:
    """It stays until a lesson is begun or it is turned down, and keeps nothing else from being clicked."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._saved = SavedProgress(window)
        self._drawn_at = 0.0

    def draw(self, ui: Ui) -> None:
        if ui.seconds - ui.dt > self._drawn_at + 1e-6:  # another screen has been up, which may have been a lesson
            self._saved.refresh()
        self._drawn_at = ui.seconds
        if self._saved.progress.offered or self._saved.problem:
            return
        frame = Rect(0, 0, 440, 220).move_to(bottomright=ui.area.inflate(-96, -96).bottomright)
        body, footer = panels.above_footer(panels.card(ui, frame, "New here?"))
        ui.paragraph(_PITCH, (body.x, body.y - 8), body.width, "body", theme.BRIGHT)
        if ui.button("offer.no", footer.move_to(width=116), "No thanks"):
            self._saved.note(offered=True)
            ui.toast("The lessons are under Learn, whenever you want them.")
        start = footer.move_to(width=footer.width - 124, right=footer.right)
        if ui.button("offer.yes", start, "Start the first lesson", icon="play", primary=True):
            learn = LearnScreen(self._window)
            self._window.push(learn)
            learn.begin()
