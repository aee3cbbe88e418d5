"""A performance on the table: where it has got to, and the camera that frames it."""

from pygame import Rect

from game.core.cutaway import Cutaway
from game.core.events import Event
from game.core.orders import Preview
from game.core.space import flat_distance
from game.teaching.show_me.guides import Guides
from game.teaching.show_me.performance import Beat, Performance, StoppingPoint
from game.ui.art import paint
from game.ui.art.scenery import Scenery
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.selection import Selection
from game.ui.battle.outcome.view import OutcomeView
from game.ui.battle.panels.banners import draw_banner
from game.ui.battle.panels.card_panel import CardPanel
from game.ui.battle.panels.cutaway_view import cutaway_height, draw_cutaway
from game.ui.battle.session import Session
from game.ui.battle.table.table_view import TableView
from game.ui.kit import Ui, theme
from game.ui.rulebook.show_me.guide_view import GuideView
from game.ui.window import Window

_NEAREST = 46  # logical units to an inch
_READING_SECONDS = {"step": 1.5, "roll": 2.2, "landed": 1.8}
_LETTERS_A_SECOND = 22
_CUTAWAY = 280  # its width


class PerformanceView:
    def __init__(self, window: Window, performance: Performance, scenery: Scenery) -> None:
        self.performance, self._window = performance, window
        match, self._recording = performance.recorded()
        self.session = Session(window, match)
        self.camera = Camera(performance.opening.table.size)
        self._selection = Selection(scenery.storeys)
        self._table = TableView(
            self.session,
            scenery,
            self.camera,
            self._selection,
            Pointer(self.session, self._selection, self.camera, self.session.give),
        )
        self._guides = GuideView(self._table, self.camera)
        self._outcome = OutcomeView(self.session.playback, self.camera)
        self.marked: list[str] = []  # the units of the log's line that is pointed at
        self._card = CardPanel(self.session, self._selection, self._table.aiming)
        self._carded = next((m.id for m in self.session.playback.models if m.name == performance.show.card), "")
        self._places, self._table.featured = list(performance.places()), performance.cast()
        self._stops = list(performance.stops())
        self._place = 0
        self._waited = 0.0  # seconds at this stop

    @property
    def stop(self) -> StoppingPoint:
        """The one that it is at, or on its way to."""
        return self._stops[self._place]

    @property
    def moving(self) -> bool:
        return self.session.playback.shown < self.stop.shown or (
            self.stop.kind != "landed" and self.session.playback.busy
        )

    @property
    def at_the_start(self) -> bool:
        return not self._place

    @property
    def ended(self) -> bool:
        return self.stop.kind == "end" and not self.moving

    @property
    def beat(self) -> Beat:
        return self.performance.beats[self._stops[self._place - self.moving].beat]

    @property
    def preview(self) -> Preview | None:
        return self.beat.preview if self.stop.kind == "step" and not self.moving else None

    @property
    def roll(self) -> Event | None:
        """The one that is about to be made, or has just been."""
        kind, shown, _ = self.stop
        if kind == "landed":
            return self.performance.events[shown - 1]
        return self.performance.events[shown] if kind == "roll" and not self.moving else None

    def go_on(self) -> None:
        if self.moving:
            self.session.playback.skip()
        elif not self.ended:
            self._place, self._waited = self._place + 1, 0.0
            self._recording.wind_to(self.stop.shown)

    def go_back(self) -> None:
        earlier = [place for place in range(self._place) if self._stops[place].kind != "landed"]
        self._jump_to(earlier[-1] if earlier else 0)

    def begin_again(self) -> None:
        self._jump_to(0)

    def _jump_to(self, place: int) -> None:
        self._place, self._waited = place, 0.0
        self._recording.wind_to(self.stop.shown)
        self.session.playback.reset()

    def update(self, seconds: float, *, by_itself: bool) -> None:
        """It leaves dice that have landed without being told to."""
        self.session.playback.update(seconds * self._window.settings.animation_speed)
        kind = self.stop.kind
        if not self.moving and kind != "end" and (by_itself or kind == "landed"):
            self._waited += seconds
            if self._waited > _READING_SECONDS[kind] + (kind == "step") * len(self.beat.say) / _LETTERS_A_SECOND:
                self.go_on()

    def draw(self, ui: Ui, area: Rect) -> None:
        self.session.spare_time.begin()
        if self.camera.view != ui.px(area):
            self._frame(ui, area)
        self.camera.update(ui)
        if ui.pressed():
            self._carded = self._unit_at(ui.pointer_px)
        self._selection.unit = self.beat.unit if self.preview else ""
        self._guides.show(self.beat.guides if self.preview else Guides())
        with ui.clip(area):
            self._table.draw(ui, self.preview, "")
            if self.preview and self.beat.cutaway:
                self._draw_cutaway(ui, area, self.beat.cutaway)
            self._outcome.draw(ui, area, self.marked)
            hint = "Click the ground to put the card away" if self._carded else "Click a unit for its card"
            paint.tag(ui, ui.px((area.centerx, area.bottom - 14)), hint)
            for effect in self.session.playback.effects:
                if effect.event.cue and effect.event.cue.kind == "heading":
                    draw_banner(ui, area, effect.event.text, "", theme.ACCENT, effect.progress)
        self.session.spare_time.spend(bool(ui.motion_px), animated=self.session.playback.busy)

    def _draw_cutaway(self, ui: Ui, area: Rect, cutaway: Cutaway) -> None:
        size = (_CUTAWAY + 2 * theme.GAP, cutaway_height(ui, cutaway, _CUTAWAY) + 2 * theme.GAP)
        places = [(x / ui.scale, y / ui.scale) for x, y in self.camera.pixels(self._places)]
        frame = ui.placer.panel("cutaway", size, area.inflate(-16, -16), places)
        ui.box(frame, theme.faded(theme.PANEL, 0.95), theme.LINE, radius=8)
        draw_cutaway(ui, cutaway, _CUTAWAY, frame.x + theme.GAP, frame.y + theme.GAP)

    def draw_card(self, ui: Ui, panel: Rect) -> tuple[Rect, str]:
        """At the panel's foot, if a unit is picked. Returns the room that is left, and a rule that was clicked."""
        if not self._carded:
            return panel, ""
        return self._card.draw(ui, panel, self._carded, ""), self._card.rule

    def _unit_at(self, pixel: tuple[int, int]) -> str:
        point, drawn = self.camera.inches(pixel), self.camera.drawn
        under = (m for m in self.session.playback.models if m.pos and flat_distance(drawn(m.pos), point) <= m.radius)
        return next((model.id for model in sorted(under, key=lambda model: model.radius)), "")

    def _frame(self, ui: Ui, area: Rect) -> None:
        camera = self.camera
        camera.view = ui.px(area)
        if self._places:
            xs, ys = zip(*map(camera.drawn, self._places), strict=True)
            camera.set_zoom(_NEAREST * ui.scale)
            camera.frame(self._places)
            camera.look_at(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
            camera.arrive()
