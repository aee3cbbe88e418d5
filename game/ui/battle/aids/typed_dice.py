"""Asks for each roll's faces: those of real dice on the desk, or whichever the player wants to try."""

import math
from collections.abc import Iterator

import pygame
from pygame import Rect, Vector2

from game.core.dice import Roll
from game.core.events import Event
from game.core.recording import Recording
from game.ui.art import paint
from game.ui.battle.aids.roll_card import ROLL_CARD_HEIGHT
from game.ui.battle.aids.roll_pause import RollCompanion
from game.ui.battle.dice import Die
from game.ui.battle.layout import Layout
from game.ui.battle.panels.bar import empty_bar
from game.ui.battle.tool import Tool
from game.ui.kit import Ui, theme
from game.ui.menus.dice_picker import pick_face

_DIRECTION = 360  # the sides of the die that stands for an arrow
_PICKER_HEIGHT = 88


class TypedDice(RollCompanion):
    lift = _PICKER_HEIGHT + 14

    def __init__(self) -> None:
        self._purpose: Event | None = None  # of the roll that is being asked for
        self._faces: list[int] = []

    def tools(self) -> Iterator[Tool]:
        session = self.screen.session
        if (session.match.sandbox or self.screen.demo.on) and not isinstance(session.game, Recording):
            tip = "Stop at each roll and give its faces yourself, such as those of real dice"
            yield Tool("Dice", "dice", "k", tip, self.toggle, session.game.by_hand)

    def toggle(self) -> None:
        game = self.screen.session.game
        game.by_hand = not game.by_hand
        if game.wanted:
            self._give(game.wanted)

    def _give(self, wanted: Roll) -> None:
        """The game rolls any dice that have not been given."""
        game = self.screen.session.game
        game.supply((*self._faces, *game.dice.roll(Roll(wanted.number - len(self._faces), wanted.sides))))
        self.rewound()

    def rewound(self) -> None:
        self._purpose, self._faces = None, []

    def take_input(self, ui: Ui) -> None:
        session = self.screen.session
        if not session.game.wanted:
            self.rewound()
        elif not (self._purpose or session.playback.busy or session.paused()):
            self._purpose = session.game.purpose()
            self.look_at(self._purpose, ROLL_CARD_HEIGHT)

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        if self._purpose:
            self.set_the_table(ui, layout, self._purpose)

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        wanted = self.screen.session.game.wanted
        if not (wanted and self._purpose):
            return False
        room, upper, lower = empty_bar(ui, layout)
        given = [
            Die(wanted.die(n).marks[face - 1] if wanted.die(n).marks else face) for n, face in enumerate(self._faces)
        ]
        self.draw_card(ui, layout, self._purpose, typed=given + [Die("?")] * (wanted.number - len(given)))
        barred = "" if self._faces else "No die of this roll has been given yet."
        if ui.button("dice.back", upper, "Take back a die", icon="undo", barred=barred) or ui.key(pygame.K_BACKSPACE):
            del self._faces[-1:]
        label = "Roll the rest" if self._faces else "Roll for me"
        if ui.button("dice.roll", lower, label, icon="dice", hotkey="Enter", primary=True):
            self._give(wanted)
        elif (
            face := _pick_direction(ui, room)
            if wanted.sides == _DIRECTION
            else pick_face(ui, room, wanted, self._faces)
        ):
            self._faces.append(face)
            ui.play("click")
            if len(self._faces) == wanted.number:
                self._give(wanted)
        return True


def _pick_direction(ui: Ui, room: Rect) -> int:
    ui.text("Which way does it point?", (room.x + 4, room.y + 14), "heading", anchor="midleft", size=20)
    ui.text("Click the dial. It lies as the table does.", (room.x + 4, room.y + 38), "small", anchor="midleft")
    dial = Rect(0, 0, room.height, room.height).move_to(center=room.center)
    touch = ui.hotspot("dice.dial", dial.inflate(120, 12))
    ui.box(dial, theme.WELL, theme.ACCENT if touch.hovered else theme.FAINT, radius=dial.width / 2, thickness=2)
    away = ui.pointer - Vector2(dial.center)
    degrees = round(math.degrees(math.atan2(away.y, away.x))) % _DIRECTION if touch.hovered else 270
    tip = Vector2(dial.width / 2 - 8, 0).rotate(degrees)
    barbs = [tip - tip.rotate(turn) * 0.4 for turn in (-30, 30)]
    for line in ((-tip, tip), (barbs[0], tip, barbs[1])):
        paint.stroke(ui, [ui.px((dial.centerx + x, dial.centery + y)) for x, y in line], theme.BRIGHT, 3)
    return (degrees or _DIRECTION) if touch.clicked else 0
