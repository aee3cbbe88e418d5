"""Draws the table and everything on it, back to front."""

import math

from msgspec.structs import replace

from game.core.orders import Preview
from game.core.questions import Aim, Face, Option, Path, Place
from game.core.views import Model
from game.table.ground import ground
from game.ui.art import paint
from game.ui.art.scenery import Scenery
from game.ui.battle.controls import group_move
from game.ui.battle.controls.aiming import Aiming
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.battle.table import effects_view, models_view, preview_view
from game.ui.battle.table.backdrop import Backdrop
from game.ui.battle.table.reach_outline import ReachOutline
from game.ui.battle.table.weather import Weather
from game.ui.kit import Ui, theme

_ARC_DRAWN = 7.0  # inches
_TRAVERSE = 420.0  # degrees a second
_SLICES_AT_LEISURE = 3  # of the reach's outline, in a frame in which nothing moves


class TableView:
    def __init__(
        self, session: Session, scenery: Scenery, camera: Camera, selection: Selection, pointer: Pointer
    ) -> None:
        self._session, self._scenery, self._camera = session, scenery, camera
        self._selection, self._pointer = selection, pointer
        self.aiming = Aiming(session, selection)
        self._weather = Weather(session, scenery)
        self._backdrop = Backdrop()
        self._turrets: dict[str, float] = {}  # as shown, in degrees from straight ahead
        self.reach: ReachOutline | None = None

    def _traversing(self, model: Model, seconds: float) -> Model:
        """With its turret on the way round to where it now points."""
        if model.chassis is None:
            return model
        wanted, step = model.chassis.turret - model.facing, _TRAVERSE * seconds
        shown = self._turrets.get(model.id, wanted)
        self._turrets[model.id] = shown + min(step, max(-step, (wanted - shown + 180) % 360 - 180))
        return replace(model, chassis=replace(model.chassis, turret=model.facing + self._turrets[model.id]))

    def draw(self, ui: Ui, preview: Preview | None, pointed_at: str, button: Option | None = None) -> None:
        """`pointed_at` is a unit that the player's pointer is on, here or in a panel, and `button` an action."""
        camera, playback, selection = self._camera, self._session.playback, self._selection
        models = [self._traversing(model, ui.dt) for model in models_view.placed_models(playback)]
        by_id = {model.id: model for model in (*playback.models, *models)}
        scene = selection.question.scene if selection.question else None
        stride, swing, storey = playback.stride, playback.atmosphere.swing, selection.storey
        if stride and stride.poses and not stride.unit:  # the bridge, which would be faded from below
            swing, storey = stride.poses[1].facing, selection.storeys[-1]
        self._draw_ground(ui, storey, swing)
        models_view.draw_arcs_and_fights(ui, camera, playback, models)
        for danger in preview.dangers if preview else ():
            preview_view.draw_area(ui, camera, danger, theme.BAD, 0.18)
        self._draw_tool(ui, selection.mover(list(by_id.values())), preview)
        fielded = button if isinstance(button, (Aim, Place)) and button.area else selection.tool
        if isinstance(fielded, (Aim, Place)) and fielded.area and not scene:
            colour = theme.BRIGHT if fielded.barred else preview_view.BAND_COLOURS[0]
            preview_view.draw_area(ui, camera, fielded.area, colour, 0.12)
        for shown in filter(None, (scene, preview)):
            for area in shown.areas:
                colour = side_colour(playback, self._session.deciding) if not shown.marks else theme.ACCENT
                preview_view.draw_area(ui, camera, area, colour, 0.14 if shown is scene else 0.25)
        models_view.draw_tokens(ui, camera, playback.atmosphere.tokens)
        models_view.draw_tethers(ui, camera, models)
        models_view.draw_models(ui, camera, playback, models, storey)
        self._draw_rings(ui, by_id, pointed_at)
        models_view.draw_badges(ui, camera, models)
        self._draw_group(ui, by_id)
        for shown in filter(None, (scene, preview)):
            preview_view.draw_preview(ui, camera, playback, shown, by_id)
        effects_view.draw_effects(ui, camera, playback)
        effects_view.draw_flashes(ui, camera, playback, models)
        measured = preview and preview.allowance and preview.odds  # a charge has its length written there
        if (model := by_id.get(pointed_at)) and model.pos and not measured:
            x, y = camera.pixel(model.pos)
            paint.tag(ui, (x, y + models_view.foot_of(ui, camera, model) + 12 * ui.scale), model.name)

    def _draw_ground(self, ui: Ui, storey: float, swing: float) -> None:
        camera, playback, weather = self._camera, self._session.playback, self._weather
        changes, seconds = playback.state.rearrangement, ui.seconds if self._scenery.is_animated else 0.0

        def paint_ground() -> None:
            self._scenery.draw(ui.surface, camera.origin, camera.zoom, storey, changes, swing, seconds)
            effects_view.draw_marks_on_the_ground(ui, camera, playback)
            weather.draw(ui, camera)

        weather.update(ui.dt)
        marks = (playback.scorches, playback.tracks, [model.id for model in playback.models if model.chassis])
        look = (camera.zoom, storey, changes, swing, seconds, marks, weather.sky)
        self._backdrop.draw(ui.surface, camera.origin, look, weather.relit(camera), paint_ground)

    def _draw_tool(self, ui: Ui, model: Model | None, preview: Preview | None) -> None:
        camera, selection, tool = self._camera, self._selection, self._selection.tool
        if not isinstance(tool, Path) or not model or not model.pos:
            self.reach = None
        elif not self.reach or (self.reach.option, self.reach.storey) != (tool, selection.storey):
            start = (selection.mover(self._session.game_models()) or model).pos or model.pos
            self.reach = ReachOutline(tool, start, ground(self._session.game.state.table), selection.storey)
        if self.reach:
            busy = self._session.playback.busy or ui.motion_px
            for _ in range(1 if busy else _SLICES_AT_LEISURE):
                self.reach.work()
            preview_view.draw_reach(ui, camera, self.reach)
            if model and self.reach.limits:
                preview_view.draw_limits(ui, camera, model, *self.reach.limits)
        for waypoint in selection.waypoints:
            paint.ring(ui, camera.pixel(waypoint), 5 * ui.scale, theme.BRIGHT)
        if isinstance(tool, Place):
            for spot in tool.spots:
                paint.ring(ui, camera.pixel(spot), 3.5 * ui.scale, theme.WARNING, 3.5)
        if model and model.pos and selection.question and model.pose in ("standing", "hidden"):
            turned = preview if preview and preview.facing is not None else None
            pos = turned.path[-1] if turned and turned.path else model.pos
            facing = turned.facing if turned and turned.facing is not None else model.facing
            degrees = self._session.playback.card(model.id).arc
            aiming = isinstance(tool, (Aim, Face))
            if degrees and (aiming or turned):
                length = (_ARC_DRAWN if aiming else _ARC_DRAWN / 2.5) * camera.zoom
                paint.arc(ui, camera.pixel(pos), length, facing, degrees, theme.BRIGHT, 0.13)

    def _draw_rings(self, ui: Ui, models: dict[str, Model], pointed_at: str) -> None:
        selection, question, tool = self._selection, self._selection.question, self._selection.tool
        pulse = 0.5 + 0.5 * math.sin(ui.seconds * 4)
        actors = question.actors if question else ()
        ringed = (unit for unit in actors if unit not in models or models[unit].carrier not in actors)
        rings = dict.fromkeys(ringed, (theme.mix(theme.MUTED, theme.BRIGHT, pulse), 1.0))
        if isinstance(tool, Aim) and not tool.barred:
            rings |= dict.fromkeys(self.aiming.units, (theme.mix(theme.BAD, theme.WARNING, pulse), 2.5))
        rings |= dict.fromkeys((pointed_at, *selection.group), (theme.BRIGHT, 2.0))
        rings[
            (chosen.carrier if (chosen := models.get(selection.unit)) and not chosen.pos else "") or selection.unit
        ] = (theme.BRIGHT, 3.0)
        for unit, (colour, width) in rings.items():
            if (model := models.get(unit)) and model.pos and model.pose != "out":
                models_view.draw_ring(ui, self._camera, model, colour, width)

    def _draw_group(self, ui: Ui, models: dict[str, Model]) -> None:
        order, preview = self._pointer.order, self._pointer.preview
        if order and preview and self._selection.group:
            for unit, goal in group_move.goals(self._session, order, self._selection.group):
                model = models[unit]
                if unit != order.unit:
                    paint.dashes(ui, self._camera.pixels([model.pos or goal, goal]), theme.MUTED, 1)
                    preview_view.draw_ghost(ui, self._camera, self._session.playback, model, goal, preview.facing)
