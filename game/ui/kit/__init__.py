"""A small immediate-mode toolkit. Start at `Ui`."""

from game.ui.kit import theme
from game.ui.kit.inputs import LEFT, MIDDLE, RIGHT
from game.ui.kit.interaction import Touch
from game.ui.kit.scrolling import Scroll
from game.ui.kit.ui import Ui

__all__ = ["LEFT", "MIDDLE", "RIGHT", "Scroll", "Touch", "Ui", "theme"]
