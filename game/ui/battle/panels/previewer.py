"""Decides which order is previewed, with its prospect, and where its panel goes."""

from msgspec.structs import replace
from pygame import Rect

from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.questions import Question
from game.core.space import between
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.selection import Selection, needs_pointer
from game.ui.battle.panels.preview_panel import PREVIEW_INNER, PreviewPanel
from game.ui.battle.prospects.chips import draw_prospect
from game.ui.battle.prospects.foreseer import Foreseer
from game.ui.battle.prospects.rows import Row, prospect_rows
from game.ui.battle.session import Session
from game.ui.battle.table.reach_outline import ReachOutline
from game.ui.kit import Ui

_WORTH_OF_THE_GHOST = 20  # of other things that a panel might cover


class Previewer:
    def __init__(self, session: Session, selection: Selection, pointer: Pointer, camera: Camera) -> None:
        self._session, self._selection, self._pointer, self._camera = session, selection, pointer, camera
        self._panel = PreviewPanel()
        self.foreseer = Foreseer(session)
        self._rows: tuple[tuple[Prospect, bool, float], list[Row]] | None = None
        self._cut: Preview | None = None  # the preview whose cutaway the panel has
        self._noted: tuple[Preview, Preview] | None = None  # one, and itself with what it means for the objectives
        self._previewed: tuple[Question, Order, Preview] | None = None

    def current(self, considered: Order | None) -> Preview | None:
        """Of what the pointer is on: the table, the `considered` order of a button, or else the preselected answer."""
        question = self._selection.question
        if self._panel.pinned:
            return self._panel.pinned
        if question is None:
            return next(filter(None, (companion.preview() for companion in self._session.companions)), None)
        order = considered or (None if self._pointer.preview else self._selection.preselected or self._first_button())
        if order is None:
            return self._pointer.preview
        if not self._previewed or self._previewed[:2] != (question, order):
            self._previewed = (question, order, question.preview(order))
        preview = self._previewed[2]
        return preview if considered or preview.odds or preview.areas else None

    def draw_prospect(self, ui: Ui, considered: Order | None, preview: Preview | None) -> None:
        """On the table, of a move that is pointed at. A group has none, as its members would be in each other's way."""
        pointed_at = self._pointer.order if preview is self._pointer.preview else considered
        self.foreseer.update(None if self._selection.group or self._panel.pinned else pointed_at, preview)
        if preview and self.foreseer.prospect:
            draw_prospect(ui, self._camera, self.foreseer.prospect, preview, self._session.playback.models)

    def _first_button(self) -> Order | None:
        """A vehicle that only buttons move, such as a boat, shows its odds before any is pointed at."""
        selection = self._selection
        model = self._pointer.model(selection.unit)
        if selection.tool or not (model and model.chassis):
            return None
        return next((o.order() for o in selection.options if o.unit and not o.barred and not needs_pointer(o)), None)

    def draw_panel(self, ui: Ui, area: Rect, preview: Preview, reach: ReachOutline | None) -> str:
        """Clear of what it is about. Returns a rule that the player asked to read."""
        told = preview.refusal or preview.loss or preview.facts or preview.odds or preview.notes or preview.warning
        prospect, models = self.foreseer.last_whole, self._session.playback.models
        if not (told or prospect):
            return ""
        points = [*preview.path, *(end for ray in preview.rays for end in (ray.start, ray.end))]
        points += [between(ray.start, ray.end, step / 10) for ray in preview.rays[:1] for step in range(1, 10)]
        about = (self._selection.unit, *(mark.unit for mark in preview.marks))
        if prospect:
            about += (*prospect.best_by_target, *(each.enemy for each in prospect.threats))
        points += [model.pos for model in models if model.pos and model.id in about]
        if reach and reach.limits:
            for x0, y0, x1, y1 in (patch.shape.bounds for patch in reach.patches):
                points += [(x0, y0, 0.0), (x1, y1, 0.0), ((x0 + x1) / 2, (y0 + y1) / 2, 0.0)]
        ends = [
            *preview.path[:1],
            *preview.path[-1:],
            *(end for ray in preview.rays[:1] for end in (ray.start, ray.end)),
        ]
        never = [ui.pointer_px, *self._camera.pixels(ends)] * _WORTH_OF_THE_GHOST
        avoid = [(x / ui.scale, y / ui.scale) for x, y in (*self._camera.pixels(points), *never)]
        self._cut_away(preview)
        rows = self._rows_of(ui, prospect) if prospect else ()
        return self._panel.draw(ui, area, self._with_ground(preview), avoid, rows)

    def _with_ground(self, preview: Preview) -> Preview:
        if preview is self._panel.pinned:
            return preview
        if not self._noted or self._noted[0] is not preview:
            session = self._session
            notes = session.match.scenario.ground_notes(session.playback.state, session.deciding, preview)
            self._noted = preview, replace(preview, facts=(*preview.facts, *notes)) if notes else preview
        return self._noted[1]

    def _cut_away(self, preview: Preview) -> None:
        if preview is self._cut:
            return
        question, order = self._selection.question, self._pointer.order if preview is self._pointer.preview else None
        if self._previewed and preview is self._previewed[2]:
            order = self._previewed[1]
        option = question.option(order.action, order.unit) if question and order else None
        self._cut, self._panel.cutaway = preview, option.cutaway(order) if option and order else None

    def _rows_of(self, ui: Ui, prospect: Prospect) -> list[Row]:
        stale = self.foreseer.is_stale
        if not self._rows or self._rows[0] != (prospect, stale, ui.scale):
            names = {model.id: model.name for model in self._session.playback.models}
            self._rows = (prospect, stale, ui.scale), list(prospect_rows(ui, prospect, names, stale, PREVIEW_INNER))
        return self._rows[1]
