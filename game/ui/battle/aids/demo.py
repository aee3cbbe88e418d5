"""Demo mode, for showing a battle to others: an action at a time, with names, reasons, large type and a pointer."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.core.space import Point
from game.teaching.coach.tips import gist
from game.ui.art import paint
from game.ui.battle.aids.new_states import NewStates
from game.ui.battle.aids.roll_pause import RollPause
from game.ui.battle.aids.stepper import Stepper, opens_a_turn
from game.ui.battle.aids.typed_dice import TypedDice
from game.ui.battle.companion import BattleParts, Companion
from game.ui.battle.layout import Layout
from game.ui.battle.panels.bar import empty_bar, skip_button
from game.ui.battle.tool import Tool
from game.ui.kit import Ui, theme

_LASER: theme.Colour = (255, 64, 160)  # the colour of no side and no terrain
_MOST_STROKES = 12
_TYPE_SIZES = ((26, 18), (22, 17), (19, 15), (17, 14))  # of what was done and of why, the largest first


class Demo(Companion):
    def __init__(self) -> None:
        self.steps, self.rolls, self.dice, self.states = Stepper(), RollPause(), TypedDice(), NewStates()
        self.parts = (self.steps, self.rolls, self.dice, self.states)  # no roll is put on a card before its step
        self.pointing = False
        self.names = self._at_each_roll = True
        self._space_is_ours = False  # the press that takes a step must not skip it too
        self._was_held = False  # by a step or a roll, since a person was last asked
        self._strokes: list[list[Point]] = []  # in inches, so that they stay on the table as it pans

    @property
    def on(self) -> bool:
        return self.screen.session.match.demo

    def join(self, screen: BattleParts) -> None:
        super().join(screen)
        self._take_effect()

    def toggle(self) -> None:
        session, was_behind = self.screen.session, self.steps.holds_the_table()
        session.match.demo = not self.on
        self._take_effect()
        if was_behind:
            session.playback.skip()
        if not self.on and session.game.by_hand and not session.match.sandbox:
            self.dice.toggle()

    def _take_effect(self) -> None:
        self.screen.large_type = self.states.on = self.on
        self.pointing, self._strokes = False, []
        self.steps.rewound()
        self.rolls.rewound()
        self._pause_at_rolls()

    def _pause_at_rolls(self) -> None:
        self.rolls.on = self.on and self._at_each_roll and not self.steps.hurrying
        self.rolls.by_itself = self.steps.playing
        if not self.rolls.on or (self.rolls.landed and self.steps.stopped):  # the step tells of its last roll
            self.rolls.rewound()

    def go_on(self) -> None:
        """Past the roll that is on its card, or else to the next step."""
        if self.rolls.holds_the_table():
            self.rolls.go_on()
        else:
            self.steps.go_on()

    def lets_skip(self) -> bool:
        return not self._space_is_ours

    def tools(self) -> Iterator[Tool]:
        if self.on:
            tip = "Point and draw on the table, and give no order. Putting it away wipes the marks."
            yield Tool("Point", "pointer", "l", tip, self._toggle_pointer, self.pointing)
            tip = "Stop before each roll, to say what it needs and why"
            yield Tool("Rolls", "pause", "z", tip, self._toggle_rolls, self._at_each_roll)

    def _toggle_rolls(self) -> None:
        self._at_each_roll = not self._at_each_roll

    def _toggle_pointer(self) -> None:
        self.pointing, self._strokes = not self.pointing, []
        if self.screen.ruler.on:
            self.screen.ruler.toggle()

    def holds_the_table(self) -> bool:
        return self.pointing

    def take_input(self, ui: Ui) -> None:
        if ui.key(pygame.K_m) and not self.screen.session.refuses("demo"):
            self.toggle()
        self._pause_at_rolls()
        self._hand_over(ui)
        self._space_is_ours = self._space_is_ours and ui.key_held(pygame.K_SPACE)
        if self.steps.stopped and not self.pointing and ui.key(pygame.K_SPACE):
            self._space_is_ours = True
            self.steps.go_on()
        if not self.pointing or self.screen.ruler.on:
            return
        here = self.screen.camera.inches(ui.pointer_px)
        if ui.key(pygame.K_ESCAPE):
            self._toggle_pointer()
        elif ui.pressed():
            self._strokes = [*self._strokes[1 - _MOST_STROKES :], [here]]
        elif ui.held() and ui.motion_px and self._strokes:
            self._strokes[-1].append(here)

    def _hand_over(self, ui: Ui) -> None:
        """A person's buttons lie where Next did, so a click that was meant for it must not end his phase."""
        if self._was_held and self.screen.session.question:
            ui.inputs.hand_over()
            self._was_held = False
        self._was_held = self._was_held or self.steps.stopped or self.rolls.holds_the_table()

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        for stroke in map(self.screen.camera.pixels, self._strokes):
            for colour, width in ((theme.INK, 8), (_LASER, 5)):
                if stroke[1:]:
                    paint.stroke(ui, stroke, colour, width)
                else:
                    paint.ring(ui, stroke[0], (26 + width / 2) * ui.scale, colour, width)
        if self.pointing and (model := self.screen.pointer.hovered) and model.pos:
            x, y = self.screen.camera.pixel(model.pos)
            paint.tag(ui, (x, y - 48 * ui.scale), model.name, size=26)

    def draw(self, ui: Ui, layout: Layout) -> None:
        """Over the panels too, so that it can point at a card or a line of the log."""
        if self.pointing:
            for size, opacity in ((54, 0.18), (34, 0.35), (16, 1.0)):
                ui.box(Rect(0, 0, size, size).move_to(center=ui.pointer), theme.faded(_LASER, opacity), radius=size)

    def _yields_the_bar(self) -> bool:
        others = (each for each in self.screen.session.companions if each not in (self, self.steps))
        return any(each.holds_the_table() for each in others) and not self.pointing

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        """What is happening, in type that the back of the room can read."""
        session = self.screen.session
        if not self.on or session.question or session.finished or session.thought or self._yields_the_bar():
            return False
        bar = empty_bar(ui, layout)
        if self.steps.stopped and not self.pointing:
            self._tell_the_step(ui, bar.room)
            tip = "On to the next shot, fight, test or boarding"
            if self.steps.is_behind:
                if ui.button("demo.now", bar.upper, "Return to the present", icon="skip"):
                    self.steps.catch_up()
            elif ui.button("demo.deed", bar.upper, "Skip plain moves", icon="fast", tooltip=tip):
                self.steps.pass_plain_moves()
            if ui.button("demo.next", bar.lower, "Next", icon="right", key_hint="Space", primary=True):
                self.steps.go_on()
            return True
        room = bar.room
        words = "Click to ring something, or drag to draw." if self.pointing else session.playback.latest_words
        size = 28 if ui.paragraph_size(words, room.width, size=28)[1] <= room.height else 20
        height = ui.paragraph_size(words, room.width, size=size)[1]
        with ui.clip(room):
            ui.paragraph(
                words, (room.x, max(room.y, room.centery - height / 2)), room.width, "body", theme.BRIGHT, size=size
            )
        if self.pointing and ui.button("demo.play-on", bar.lower, "Play on", key_hint="Esc", primary=True):
            self._toggle_pointer()
        elif not self.pointing and skip_button(ui, bar):
            session.skip()
        return True

    def _tell_the_step(self, ui: Ui, room: Rect) -> None:
        """What was done and what came of it; then a bot's reason, or else the rule."""
        session, step = self.screen.session, self.steps.step
        what, reason = self.steps.caption or session.match.scenario.title, self.steps.reason
        why = reason or (
            gist(step.headline.rule) if step and not opens_a_turn(step) else session.playback.banner.objective
        )
        indent, ink = 28 * bool(reason), theme.ACCENT if reason else theme.TEXT
        with ui.scroll(f"demo.told:{step and step.start}", room) as rows:
            for large, small in _TYPE_SIZES:
                heights = (
                    ui.paragraph_size(what, rows.width, size=large),
                    ui.paragraph_size(why, rows.width - indent, size=small),
                )
                if sum(height for _, height in heights) + 2 <= room.height:
                    break
            rows.y += ui.paragraph(what, (rows.x, rows.y), rows.width, "body", theme.BRIGHT, size=large) + 2
            if reason:
                ui.icon("bot", (rows.x, rows.y + 1, 20, 20), theme.ACCENT)
            rows.y += ui.paragraph(why, (rows.x + indent, rows.y), rows.width - indent, "body", ink, size=small)
