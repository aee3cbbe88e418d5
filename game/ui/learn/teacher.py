"""The companion that takes a player through one scene of a lesson."""

from collections.abc import Callable, Iterator

import pygame
from pygame import Rect

from game.core.events import Event
from game.core.orders import Order
from game.core.space import Pos
from game.teaching.lesson import Step
from game.teaching.tutor import Tutor
from game.ui.battle.companion import Companion, Control
from game.ui.battle.layout import Layout
from game.ui.battle.screen import BattleScreen
from game.ui.kit import Ui
from game.ui.learn.guide import Guide
from game.ui.learn.marker import MARK, Marker, draw_marker, draw_pointed_out
from game.ui.learn.strip import Heading, draw_strip, strip_height

_LOST_SECONDS = 2.0  # out of view, before the camera goes back to the marker


class Teacher(Companion):
    def __init__(self, tutor: Tutor, heading: Heading, again: Callable[[], None]) -> None:
        """`heading` is as of the step before the scene's first."""
        self.tutor, self._heading, self._again = tutor, heading, again
        self.objection = ""
        self._said: Step | None = None  # the last step that was put to the player
        self._framed: Step | None = None
        self._lost = 0.0
        self._strip = Rect()

    def join(self, screen: BattleScreen) -> None:
        super().join(screen)
        self._guide = Guide(screen)

    @property
    def _caught_up(self) -> bool:
        playback = self.screen.session.playback
        stopped = playback.shown == self.tutor.stop < len(self.tutor.game.log) and not playback.stride
        return stopped or not playback.busy

    def pauses(self, coming: Event | None) -> bool:
        return coming is None or self.screen.session.playback.shown >= self.tutor.stop

    def bars(self, control: Control) -> str:
        return "Not in a lesson, where the dice and the enemy follow a script."

    def allows(self, order: Order) -> bool:
        """No order goes in as it is: the tutor gives it, with its dice."""
        self.objection = self.tutor.objection(order)
        if self.objection:
            self.screen.window.sounds.play("refuse")
        else:
            self.tutor.go_on(self.screen.session.answer, self.tutor.fitted(order))
        return False

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        height = strip_height(ui, layout.table.width, self.tutor.scene.steps)
        self._strip = layout.table.move_to(height=height, bottom=layout.table.bottom)
        return layout._replace(table=layout.table.move_to(height=layout.table.height - height))

    def take_input(self, ui: Ui) -> None:
        step = self.tutor.step
        if step and self._caught_up:
            read = step is self._said and not step.do and ui.key(pygame.K_RETURN)
            if read or not step.spoken:
                self._go_on()
            elif step is not self._said:
                self._said, self._heading = step, self._heading._replace(number=self._heading.number + 1)

    def _go_on(self) -> None:
        self.objection = ""
        self.tutor.go_on(self.screen.session.answer)

    def _answer_doubts(self) -> None:
        """The lesson has said whether to end the phase, so the game need not ask if the player is sure."""
        dialogs, question = self.screen.dialogs, self.tutor.game.question
        if dialogs.showing == "confirm" and question:
            dialogs.showing = ""
            self.allows(next(option for option in question.options if option.ends_phase or option.concedes).order())

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._answer_doubts()
        step, said = self.tutor.step, self._said
        if step is None and self._caught_up:
            self.screen.window.pop()
        if said is None:
            return
        clicked = draw_strip(ui, self._strip, self._heading, said, waiting=said is not step, objection=self.objection)
        if said is step:
            self._frame(step)
            self._point(ui, layout, step)
        if clicked == "next":
            self._go_on()
        elif clicked == "rule":
            self.screen.dialogs.read(said.rule)
        elif clicked == "again":
            self._again()

    def _places(self, step: Step) -> list[Pos]:
        """All that the step is about, with what must be in view last."""
        order = self.tutor.wanted or Order("")
        units = (self._guide.place_of(unit) for unit in (*step.units, order.unit, order.target))
        return [*step.spots, *filter(None, (*units, self._guide.goal_of(order)))]

    def _frame(self, step: Step) -> None:
        camera, first = self.screen.camera, self._framed is None
        if step is self._framed and self._lost < _LOST_SECONDS:
            return
        self._framed, self._lost = step, 0.0
        if places := self._places(step):
            xs, ys, _ = zip(*places, strict=True)
            if first:
                camera.look_at(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
            camera.frame(places)
        if first:
            camera.arrive()

    def _point(self, ui: Ui, layout: Layout, step: Step) -> None:
        guide, order, question = self._guide, self.tutor.wanted, self.screen.selection.question
        asked = step.do and order and question is self.tutor.game.question
        marker = guide.next_click(ui, question, order) if asked and order and question else None
        for part in step.parts:
            for real in _part(ui, layout, part):
                draw_pointed_out(ui, Marker(real.inflate(ui.px((-8, -8)))))
        with ui.clip(layout.table):
            goal = guide.goal_of(order) if marker and order and order != (question and question.default) else None
            if goal and marker and not marker.real.collidepoint(self.screen.camera.pixel(goal)):
                draw_pointed_out(ui, guide.ring(goal), MARK)
            for each in (*map(guide.around, step.units), *map(guide.ring, step.spots)):
                if each and not (marker and marker.real.center == each.real.center):
                    draw_pointed_out(ui, each)
            if marker and marker.round:
                draw_marker(ui, marker, layout.table)
        if marker and not marker.round:
            draw_marker(ui, marker, ui.area)
        in_view = not (marker and marker.round) or ui.px(layout.table).contains(marker.real)
        self._lost = 0.0 if in_view or ui.inputs.buttons else self._lost + ui.dt


def _part(ui: Ui, layout: Layout, part: str) -> Iterator[Rect]:
    """Where one of `lesson.PARTS` is, in real pixels."""
    if part == "standing":
        yield from (real.inflate(ui.px((14, 14))) for id, real in ui.widgets.items() if id.startswith("standing."))
        return
    left = ui.px(layout.left)
    split = ui.widgets["roster"].bottom
    yield {
        "roster": left.move_to(height=split - left.y),
        "card": left.move_to(height=left.bottom - split, bottom=left.bottom),
        "phases": ui.px(layout.top.move_to(x=layout.table.x - 8, width=440)),
        "actions": ui.px(layout.bottom),
        "dice": ui.px(layout.tray),
        "log": ui.px(layout.log),
    }[part]
