"""An event's dice, drawn the same wherever they are shown."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.core.events import Event
from game.core.views import Tone
from game.ui.battle.arithmetic import roll_tone
from game.ui.kit import Ui

_GAP = 3


class Die(NamedTuple):
    face: int | str | None  # None while it tumbles
    tone: Tone = "plain"
    heading: float | None = None


def dice_of(event: Event) -> list[Die]:
    """A random direction is a die too, where no scatter die shows it."""
    faces = list(event.dice)
    if event.heading is not None and not {"arrow", "hit"} & set(faces):
        faces.append("arrow")
    return [Die(face, roll_tone(event), event.heading) for face in faces]


def total_of(event: Event) -> int | None:
    """For dice that are added up, as a test's are, and those whose sum the event goes on to tell."""
    numbers = [face for face in event.dice if isinstance(face, int)]
    if len(numbers) > 1 and (event.needs is not None or re.search(rf'\b{sum(numbers)}"', event.text)):
        return sum(numbers)
    return None


def dice_height(count: int, width: int, side: int) -> int:
    return -(-count // _across(width, side)) * (side + _GAP)


def dice_width(count: int, side: int) -> int:
    return count * (side + _GAP) - _GAP


def draw_dice(ui: Ui, dice: Sequence[Die], x: int, y: int, width: int, side: int) -> None:
    """In as many rows as they need, so that they never shrink."""
    across = _across(width, side)
    for number, die in enumerate(dice):
        rect = Rect(x + number % across * (side + _GAP), y + number // across * (side + _GAP), side, side)
        if die.face is None:
            ui.tumbling_die(rect, number)
        else:
            ui.die(rect, die.face, die.tone, die.heading)


def _across(width: int, side: int) -> int:
    return max(1, (width + _GAP) // (side + _GAP))
