"""The companion that takes a player through one scene of a lesson."""

from collections.abc import Iterator

from pygame import Rect

from game.core.events import Event
from game.core.orders import Order
from game.core.space import Pos
from game.teaching.lesson import Step
from game.teaching.tutor import READ_FIRST
from game.ui.battle.companion import BattleParts, Companion
from game.ui.battle.hooks import Control
from game.ui.battle.layout import Layout
from game.ui.kit import Ui, theme
from game.ui.learn.guide import Guide
from game.ui.learn.highlight import Highlight, draw_highlight, draw_pointed_out, veil
from game.ui.learn.scene_progress import NOT_IN_A_LESSON, SceneProgress

_ROOM_FOR_ODDS = 0.18  # of the view: how far right of its middle a shot is shown, so that their panel covers nobody
_LOST_SECONDS = 2.0  # out of view, before the camera goes back to the marker


class Teacher(Companion):
    def __init__(self, progress: SceneProgress) -> None:
        self.progress, self._tutor = progress, progress.tutor
        self._framed: Step | None = None
        self._lost = 0.0
        self._strip = Rect()

    def join(self, screen: BattleParts) -> None:
        super().join(screen)
        self._guide = Guide(screen)

    def pauses(self, coming: Event | None) -> bool:
        return coming is None or self.screen.session.playback.shown >= self._tutor.stop

    def bars(self, control: Control) -> str:
        return NOT_IN_A_LESSON

    def allows(self, order: Order) -> bool:
        """No order goes in as it is: the tutor gives it, with its dice."""
        self.screen.selection.waypoints = []  # or they would bend every later try
        self.progress.judge(order, self.screen.session.answer)
        return False

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        self._strip = self.progress.place(ui, layout.table)
        return layout._replace(table=layout.table.move_to(height=layout.table.height - self._strip.height))

    def take_input(self, ui: Ui) -> None:
        playback = self.screen.session.playback
        if self.progress.step and "dice" in self.progress.step.parts:
            playback.dice_age = 0.0  # they stay for as long as the step speaks of them
        stopped = playback.shown == self._tutor.stop < len(self._tutor.game.log) and not playback.stride
        if stopped or not playback.busy:
            self.progress.move_on(ui, self.screen.session.answer)

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._answer_doubts()
        veil(ui, ["delegate"], NOT_IN_A_LESSON)
        self.progress.draw(ui, self._strip, self.screen.session.answer)
        if step := self.progress.step:
            self._frame(step)
            self._point(ui, layout, step)

    def _answer_doubts(self) -> None:
        """The lesson has said what to do, so the game need not ask if the player is sure."""
        dialogs = self.screen.dialogs
        if dialogs.showing == "confirm" and dialogs.doubted and self._tutor.game.question:
            dialogs.showing = ""
            self.allows(dialogs.doubted[0])

    def _places(self, step: Step) -> list[Pos]:
        """All that the step is about, with what must be in view last."""
        order = self._tutor.wanted or Order("")
        units = (self._guide.place_of(unit) for unit in (*step.units, order.unit, order.target))
        return [*step.spots, *filter(None, (*units, self._guide.goal_of(order)))]

    def _frame(self, step: Step) -> None:
        camera, first = self.screen.camera, self._framed is None
        if step is self._framed and self._lost < _LOST_SECONDS:
            return
        self._framed, self._lost = step, 0.0
        if places := self._places(step):
            xs, ys = zip(*map(camera.drawn, places), strict=True)
            order, question = self._tutor.wanted, self._tutor.game.question
            aimed = step.do and order and question and (order.target or (order.path and order == question.default))
            aside = camera.view.width * _ROOM_FOR_ODDS / camera.zoom if aimed else 0
            camera.look_at(((min(xs) + max(xs)) / 2 - aside, (min(ys) + max(ys)) / 2))
            camera.frame(places)
        if first:
            camera.arrive()

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        step, guide, question = self.progress.step, self._guide, self._tutor.game.question
        if step is None:
            return
        order, previewed = self._tutor.wanted, self.screen.pointer.preview
        if step.do and order and order != (question and question.default) and (goal := guide.goal_of(order)):
            draw_pointed_out(ui, guide.ring(goal), theme.TEACHING)
        for each in filter(None, (*map(guide.around, step.units), *map(guide.ring, step.spots))):
            draw_pointed_out(ui, each._replace(words="") if previewed and previewed.marks else each)

    def _point(self, ui: Ui, layout: Layout, step: Step) -> None:
        order, question = self._tutor.wanted, self.screen.selection.question
        asked = step.do and question is self._tutor.game.question
        highlight = self._guide.next_click(ui, question, order) if asked and order and question else None
        if not step.do:
            veil(ui, ("forward", "skip"), READ_FIRST)
        for part in step.parts:
            for real in _part(ui, layout, part):
                draw_pointed_out(ui, Highlight(real.inflate(ui.px((-8, -8)))))
        if highlight:
            room = layout.table if highlight.round else ui.area
            with ui.clip(room):
                draw_highlight(ui, highlight, room)
        in_view = not (highlight and highlight.round) or ui.px(layout.table).contains(highlight.real)
        self._lost = 0.0 if in_view or ui.inputs.buttons else self._lost + ui.dt


def _part(ui: Ui, layout: Layout, part: str) -> Iterator[Rect]:
    """Where one of `lesson.PARTS` is, in real pixels."""
    if part == "standing":
        yield from (real.inflate(ui.px((14, 14))) for id, real in ui.widgets.items() if id.startswith("standing."))
        return
    if part == "dice":
        yield from (ui.widgets[id].inflate(ui.px((14, 14))) for id in ("dice", "melee") if id in ui.widgets)
        return
    left = ui.px(layout.left)
    split = ui.widgets["roster"].bottom
    yield {
        "roster": left.move_to(height=split - left.y),
        "card": left.move_to(height=left.bottom - split, bottom=left.bottom),
        "phases": ui.px(layout.top.move_to(x=layout.table.x - 8, width=440)),
        "actions": ui.px(layout.bottom),
        "log": ui.px(layout.log),
    }[part]
