"""The companion that takes a player through one scene of a lesson."""

from collections.abc import Iterator

from pygame import Rect

from game.core.events import Event
from game.core.orders import Order
from game.teaching.lesson import Step
from game.teaching.tutor import READ_FIRST
from game.ui.battle.companion import BattleParts, Companion
from game.ui.battle.hooks import Control
from game.ui.battle.layout import Layout
from game.ui.kit import Ui, theme
from game.ui.learn.focus import Focus
from game.ui.learn.guide import Guide
from game.ui.learn.highlight import Highlight, draw_highlight, draw_pointed_out, veil
from game.ui.learn.scene_progress import NOT_IN_A_LESSON, SceneProgress

_LOOKING_SECONDS = 0.7  # long enough for whatever a resting pointer shows


class Teacher(Companion):
    def __init__(self, progress: SceneProgress) -> None:
        self.progress, self._tutor = progress, progress.tutor
        self._looked = 0.0  # seconds
        self._strip = Rect()

    def join(self, screen: BattleParts) -> None:
        super().join(screen)
        self._guide = Guide(screen)
        self._focus = Focus(screen, self._guide)
        if self._tutor.place:  # the player has come back to it
            screen.session.playback.reset(self._tutor.stop)

    def pauses(self, coming: Event | None) -> bool:
        return coming is None or self.screen.session.playback.shown >= self._tutor.stop

    def bars(self, control: Control) -> str:
        return NOT_IN_A_LESSON

    def allows(self, order: Order) -> bool:
        """No order goes in as it is: the tutor gives it, with its dice."""
        self.screen.selection.waypoints = []  # or they would bend every later try
        plan = self.screen.pointer.group.plan
        followers = [each.order for each in (plan.members if plan else ()) if each.order and each.unit != order.unit]
        self.progress.judge(order, self.screen.session.answer, followers)
        return False

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        self._strip = self.progress.place(ui, layout.table)
        return layout._replace(table=layout.table.move_to(height=layout.table.height - self._strip.height))

    def take_input(self, ui: Ui) -> None:
        playback = self.screen.session.playback
        stopped = playback.shown == self._tutor.stop < len(self._tutor.game.log) and not playback.stride
        if stopped or not playback.busy:
            self.progress.move_on(ui, self.screen.session.answer)
        step = self.progress.step
        self.screen.director.gives_way = step is not None
        if step is None:
            return
        self._focus.keep_clear(ui, step, self._tutor.wanted)
        if "dice" in step.parts:  # they stay for as long as the step speaks of them
            rolled = (action for action in reversed(playback.story.actions) if any(e.dice for e in action.events))
            playback.rolled, playback.dice_age = next(rolled, None), 0.0
        if step.only_looks and not self.progress.tried:
            self._put_in_hand(step)
            looking = self._guide.is_looking(step)
            self._looked = self._looked + ui.dt if looking else 0.0
            if looking and (step.press or self._looked >= _LOOKING_SECONDS):
                self.progress.tried, self._looked = True, 0.0

    def _put_in_hand(self, step: Step) -> None:
        selection = self.screen.selection
        option = step.in_hand.option(selection.question) if selection.question and step.in_hand.action else None
        if option and (selection.tool is not option or selection.group):
            selection.pick(option.unit, self.screen.session.playback.models)
            selection.use(option)

    def _show_again(self) -> None:
        """After a step back."""
        self.screen.session.rewind(self._tutor.stop)
        if self._tutor.step and self._tutor.step.press:
            self.screen.table.overlays.enemy_sight = False

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._answer_doubts()
        veil(ui, ["delegate"], NOT_IN_A_LESSON)
        self.progress.draw(ui, self._strip, self.screen.session.answer, self._show_again)
        if step := self.progress.step:
            self._point(ui, layout, step)

    def _answer_doubts(self) -> None:
        """The lesson has said what to do, so the game need not ask if the player is sure."""
        dialogs = self.screen.dialogs
        if dialogs.showing == "confirm" and dialogs.doubted and self._tutor.game.question:
            dialogs.showing = ""
            self.allows(dialogs.doubted[0])

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        step, guide, question = self.progress.step, self._guide, self._tutor.game.question
        if step is None:
            return
        order, previewed = self._tutor.wanted, self.screen.pointer.preview
        if step.do and order and order != (question and question.default) and (goal := guide.goal_of(order)):
            draw_pointed_out(ui, guide.ring(goal), theme.TEACHING)
        if step.point_to:
            draw_pointed_out(ui, guide.ring(step.point_to), theme.TEACHING)
        for each in filter(None, (*map(guide.around, step.units), *map(guide.ring, step.spots))):
            draw_pointed_out(ui, each._replace(words="") if previewed and previewed.marks else each)

    def _point(self, ui: Ui, layout: Layout, step: Step) -> None:
        order, question = self._tutor.wanted, self.screen.selection.question
        asked = step.do and question is self._tutor.game.question
        highlight = self._guide.next_click(ui, question, order, step.group) if asked and order and question else None
        if asked and step.only_looks and not self.progress.tried:
            highlight = self._guide.next_look(ui, step)
        if not step.do or step.only_looks:
            veil(ui, ("forward", "skip"), READ_FIRST)
        for part in step.parts:
            for real in _part(ui, layout, part):
                draw_pointed_out(ui, Highlight(real.inflate(ui.px((-8, -8)))))
        if highlight:
            room = layout.table if highlight.round else ui.area
            with ui.clip(room):
                draw_highlight(ui, highlight, room)
        in_view = not (highlight and highlight.round) or ui.px(layout.table).contains(highlight.real)
        self._focus.frame(ui, step, order, marker_in_view=in_view)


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
