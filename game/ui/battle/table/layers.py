"""What a layer of the table's picture is, and what it is given to draw from."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.orders import Preview
from game.core.questions import Option
from game.core.views import Model
from game.ui.kit import Ui


class Shown(NamedTuple):
    """What is on the table in one frame."""

    models: list[Model]  # those on it, where they are this instant, lowest first
    by_id: dict[str, Model]  # those off it too
    mover: Model | None  # the selected unit, or the vehicle that it drives
    preview: Preview | None
    scene: Preview | None  # the question's own
    pointed_at: str  # a unit that the pointer is on, here or in a panel
    button: Option | None  # an action that the pointer is on


Layer = Callable[[Ui, Shown], None]
