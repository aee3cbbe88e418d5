"""Keeps what a step is about in view, and floating panels off it."""

import re

from pygame import Rect

from game.core.orders import Order
from game.core.space import Point
from game.teaching.lesson import Step
from game.ui.battle.companion import BattleParts
from game.ui.battle.panels.preview_panel import PREVIEW_WIDTH
from game.ui.kit import Ui
from game.ui.learn.guide import Guide
from game.ui.learn.highlight import Highlight

SUBJECT = "lesson.subject."  # among `ui.widgets`, with a number
_WORTH = 30  # of other things that a panel might cover
_LOST_SECONDS = 2.0  # out of view, before the camera goes back to the marker


class Focus:
    def __init__(self, screen: BattleParts, guide: Guide) -> None:
        self._screen, self._guide = screen, guide
        self._framed: Step | None = None
        self._lost = 0.0

    def subjects(self, step: Step, order: Order | None) -> list[Highlight]:
        """Whatever it shows, names or orders about."""
        guide, words = self._guide, f"{step.say} {step.do}"
        named = [m.id for m in self._screen.session.playback.models if re.search(rf"\b{re.escape(m.name)}\b", words)]
        order = order or Order("")
        units = (*named, *step.units, *step.group, step.point_at, step.in_hand.unit, order.unit, order.target)
        spots = filter(None, (*step.spots, step.point_to, guide.goal_of(order) if step.do else None))
        rings = (guide.around(guide.shown_as(unit.partition("/")[0])) for unit in dict.fromkeys(units))
        return [*filter(None, rings), *map(guide.ring, spots)]

    def keep_clear(self, ui: Ui, step: Step, order: Order | None) -> None:
        for number, subject in enumerate(self.subjects(step, order)):
            ui.widgets[f"{SUBJECT}{number}"] = subject.real
            ui.placer.keep_clear([Rect([edge / ui.scale for edge in subject.real])] * _WORTH)

    def frame(self, ui: Ui, step: Step, order: Order | None, *, marker_in_view: bool) -> None:
        """Once for each step, and again if the player has wandered off."""
        camera, first = self._screen.camera, self._framed is None
        self._lost = 0.0 if marker_in_view or ui.inputs.buttons else self._lost + ui.dt
        if step is self._framed and self._lost < _LOST_SECONDS:
            return
        self._framed, self._lost = step, 0.0
        rings = [each.real for each in self.subjects(step, order)]
        if corners := [camera.inches(corner) for real in rings for corner in (real.topleft, real.bottomright)]:
            camera.frame(corners)
            for _ in range(2):  # the first may zoom out, and then the panel is more inches wide
                places = [*self._room_for_a_preview(ui, step, order, corners), *corners]
                camera.frame(places)
            xs, ys = zip(*places, strict=True)
            camera.look_at(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
        if first:
            camera.arrive()

    def _room_for_a_preview(self, ui: Ui, step: Step, order: Order | None, corners: list[Point]) -> list[Point]:
        """A point far enough to one side for its panel: toward the table's middle, where the camera can go."""
        points = (
            step.point_to or step.in_hand.action or (step.do and order and (order.unit or order.target or order.path))
        )
        if not points:
            return []
        xs, (_, y) = [x for x, _ in corners], corners[0]
        width = ui.px(PREVIEW_WIDTH) / self._screen.camera.zoom
        rightward = min(xs) + max(xs) < self._screen.session.game.state.table.size[0]
        return [(max(xs) + width if rightward else min(xs) - width, y)]
