"""A row of faces, for giving a die that was thrown by hand."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.core.dice import Roll
from game.ui.kit import Ui

_WORDS = 310  # the width of what is asked, beside the faces
_DIGITS = "1234567890"
_KEYPAD = tuple(getattr(pygame, f"K_KP{digit}") for digit in _DIGITS)


def pick_face(ui: Ui, room: Rect, wanted: Roll, faces: Sequence[int]) -> int:
    """Of the die that follows these `faces`. Returns 0 until one is clicked or typed."""
    name, special = wanted.die(len(faces))
    marks = special or range(1, wanted.sides + 1)
    which = f"Die {len(faces) + 1} of {wanted.number}" if wanted.number > 1 else ""
    heading = name or which or "What does it show?"
    ui.text(heading, (room.x + 4, room.y + 14), "heading", anchor="midleft", width=_WORDS - 12, size=20)
    how = f"Click or type the {'special die' if special else f'D{wanted.sides}'}'s face"
    ui.text(f"{which}. {how}" if name and which else how, (room.x + 4, room.y + 38), "small", anchor="midleft")
    for place, (number, face) in enumerate(list(enumerate(faces))[-7:]):
        shown = wanted.die(number).marks
        ui.die((room.x + 4 + 29 * place, room.y + 54, 26, 26), shown[face - 1] if shown else face)
    side = min(62, (room.width - _WORDS) // len(marks) - 6)
    picked = 0
    for number, mark in enumerate(marks):
        rect = Rect(room.x + _WORDS + number * (side + 6), room.centery - side // 2 - 8, side, side)
        touch = ui.hotspot(f"dice.{number + 1}", rect)
        ui.die(rect, mark, "warning" if touch.hovered else "plain")
        typed = False
        if number < len(_DIGITS):
            ui.text(_DIGITS[number], (rect.centerx, rect.bottom + 2), "label", anchor="midtop")
            typed = ui.key(ord(_DIGITS[number])) or ui.key(_KEYPAD[number])
        picked = number + 1 if touch.clicked or typed else picked
    return picked
