"""Setting up a study of one position."""

from pygame import Rect

from game.lab.form import Form, PositionForm
from game.scenarios.match import Match
from game.ui.kit import Ui, theme
from game.ui.lab.form_panels import running_panel, subject_panel
from game.ui.lab.progress_screen import ProgressScreen
from game.ui.menus import backdrops, panels
from game.ui.window import Screen, Window

SIDE_COLUMN = 310


class StudyScreen(Screen):
    """It copies the match at once, and leaves it as it is."""

    def __init__(self, window: Window, match: Match) -> None:
        self._window, self._form = window, PositionForm(match)

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, self._form.map)
        page = panels.page(ui, 900, 560)
        ui.text("Study this position", (page.x, page.y + 18), "title", anchor="midleft", size=36)
        body, footer = panels.above_footer(Rect(page.x, page.y + 48, page.width, page.height - 48))
        subject_panel(ui, body.move_to(width=body.width - SIDE_COLUMN - theme.PAD), self._form)
        running_panel(ui, body.move_to(width=SIDE_COLUMN, right=body.right), self._form)
        start_or_leave(ui, footer, self._window, self._form)


def start_or_leave(ui: Ui, footer: Rect, window: Window, form: Form) -> None:
    button, fault = footer.move_to(width=SIDE_COLUMN, right=footer.right), form.fault()
    start = ui.button("lab.run", button, "Run the study", icon="play", hotkey="Enter", primary=True, barred=fault)
    if panels.back(ui, "lab.back", footer.move_to(width=130)):
        window.pop()
    elif start:
        window.push(ProgressScreen(window, form))
