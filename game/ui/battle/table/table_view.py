"""Draws the table and everything on it, back to front."""

import math
from collections.abc import Collection

from msgspec.structs import replace

from game.core.orders import Preview
from game.core.questions import Aim, Option, Place
from game.core.views import Goal, Model
from game.ui.art import paint
from game.ui.art.scenery import Scenery
from game.ui.battle.controls.aiming import Aiming
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.battle.sight.legend import draw_captions
from game.ui.battle.sight.overlays import Overlays
from game.ui.battle.table import areas, effects_view, models_view, objectives_view, preview_view, road_view
from game.ui.battle.table.backdrop import Backdrop
from game.ui.battle.table.crews_view import draw_crew_names, draw_crews
from game.ui.battle.table.fading import Fading
from game.ui.battle.table.group_view import GroupView
from game.ui.battle.table.heights import draw_heights
from game.ui.battle.table.layers import Layer, Shown
from game.ui.battle.table.moments_view import draw_moments
from game.ui.battle.table.names import draw_names
from game.ui.battle.table.reach_outline import ReachOutline
from game.ui.battle.table.tool_view import ToolView
from game.ui.battle.table.weather import Weather
from game.ui.kit import Ui, theme

_TRAVERSE = 420.0  # degrees a second


class TableView:
    def __init__(
        self, session: Session, scenery: Scenery, camera: Camera, selection: Selection, pointer: Pointer
    ) -> None:
        self._session, self._scenery, self._camera = session, scenery, camera
        self._selection, self._pointer = selection, pointer
        self.aiming = Aiming(session, selection)
        self._weather = Weather(session, scenery)
        self._backdrop = Backdrop()
        self._river_clock = 0.0
        self._turrets: dict[str, float] = {}  # as shown, in degrees from straight ahead
        self.overlays = Overlays(session, camera, selection, pointer)
        self._tool = ToolView(session, camera, selection)
        self.named = False  # every unit has its name beside it
        self.featured: Collection[str] = ()  # units that are named, and that nothing may hide
        self.lit: Goal | None = None  # an objective that is pointed at
        # Other parts of the screen add their own to these.
        self.under_units: list[Layer] = [self._tool.draw, self._draw_areas]
        self.over_units: list[Layer] = [GroupView(session, camera, pointer).draw]

    @property
    def reach(self) -> ReachOutline | None:
        return self._tool.reach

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
        if playback.animating or self._session.spare_time.in_use:
            ui.stir()
        models = [self._traversing(model, ui.dt) for model in models_view.placed_models(playback)]
        by_id = {model.id: model for model in (*playback.models, *models)}
        scene = selection.question.scene if selection.question else None
        shown = Shown(models, by_id, selection.mover(list(by_id.values())), preview, scene, pointed_at, button)
        self._pointer.picker.look()
        self.overlays.update(ui, pointed_at, preview)
        self._tool.gives_way = self.overlays.surveying
        stride, swing, storey = playback.stride, playback.atmosphere.swing, selection.storey
        if stride and stride.poses and not stride.unit:  # the bridge, which would be faded from below
            swing, storey = stride.poses[1].facing, selection.storeys[-1]
        revealed = self._draw_ground(ui, shown, storey, swing)
        models_view.draw_arcs_and_fights(ui, camera, playback, models)
        for layer in self.under_units:
            layer(ui, shown)
        models_view.draw_tokens(ui, camera, tokens := list(road_view.tokens_in_stride(playback)))
        models_view.draw_tethers(ui, camera, models)
        models_view.draw_models(ui, camera, playback, models, revealed)
        models_view.draw_loot(ui, camera, tokens, models)
        self._draw_rings(ui, by_id, pointed_at)
        models_view.draw_badges(ui, camera, playback, models)
        objectives_view.draw_marks(ui, camera, playback, models)
        if self.lit:
            objectives_view.draw_lit(ui, camera, playback, self.lit, models)
        draw_crews(ui, camera, playback, models, selection.unit)
        draw_heights(ui, camera, models, revealed)
        boarded = self._pointer.group.vehicle
        if not (boarded or (preview and (preview.odds or preview.path))):
            draw_crew_names(ui, camera, playback, by_id, pointed_at)
        for layer in self.over_units:
            layer(ui, shown)
        for each in filter(None, (scene, preview)):
            preview_view.draw_preview(ui, camera, playback, each, by_id)
        draw_moments(ui, camera, playback, models)
        effects_view.draw_effects(ui, camera, playback)
        effects_view.draw_flashes(ui, camera, playback, models)
        measured = boarded or (preview and preview.allowance and self._pointer.hovered)  # the panel names it
        if (model := by_id.get(pointed_at)) and model.pos and not measured:
            x, y = camera.pixel(model.pos)
            below = (x, y + models_view.foot_of(ui, camera, model) + 12 * ui.scale)
            paint.stacked_tags(ui, [paint.Label(below, model.name, "plain")])
        if self.named or self.featured:
            named = (m for m in models if m.id != pointed_at and (self.named or m.id in self.featured))
            draw_names(ui, camera, playback, models, named)
        if self.overlays.glaze:
            draw_captions(ui, camera, self.overlays, playback.models)

    def _fading(self, shown: Shown) -> tuple[Fading, set[str]]:
        """Round the selected unit, its path, its targets and the pointer. Also gives the units that this shows."""
        pointer, preview, stride = self._pointer, shown.preview, self._session.playback.stride
        aimed = None if pointer.hovered else pointer.picker.aimed
        fading = Fading(self._camera, aimed)
        units = {shown.mover.id if shown.mover else "", shown.pointed_at, *self.featured}
        if preview:
            units |= {mark.unit for mark in preview.marks}
            fading.path(preview.path)
            for end in (*preview.path[-1:], *(ray.end for ray in preview.rays[:1])):
                fading.place(end)
                units |= {model.id for model in shown.models if model.pos == end}
        if aimed and pointer.picker.beneath:
            fading.place(aimed)
        units.discard(stride.unit if stride else "")  # he shows as an outline until he stops
        for moment in self._session.playback.moments.showing:
            units |= {moment.event.actor, moment.event.target}
        return fading, fading.units(model for model in shown.models if model.id in units)

    def _draw_ground(self, ui: Ui, shown: Shown, storey: float, swing: float) -> set[str]:
        """Returns the units that show through it."""
        camera, playback, weather = self._camera, self._session.playback, self._weather
        if self._scenery.is_animated and not self.overlays.glaze:  # or the shades would be painted in every frame
            self._river_clock += ui.show_dt
        changes, seconds = playback.state.rearrangement, self._river_clock
        road, lag = playback.atmosphere.road, playback.road_lag
        self._scenery.roll(road.rolled if road else 0.0, lag)

        def finish() -> None:
            with road_view.kept_to_the_table(ui, camera, playback):
                effects_view.draw_marks_on_the_ground(ui, camera, playback)
            weather.draw(ui, camera)
            if road:
                road_view.draw_limits(ui, camera, road, playback.state.table.size)

        def paint_ground() -> None:
            self._scenery.draw(ui.surface, camera.origin, camera.zoom, storey, changes, swing, seconds, camera.flat)
            finish()
            self.overlays.paint(ui.surface)
            objectives_view.paint_sites(ui, camera, playback)

        weather.update(ui.dt)
        marks = (playback.scorches, playback.tracks, [model.id for model in playback.models if model.chassis])
        look = (camera.zoom, camera.flat, storey, changes, swing, seconds, marks, weather.sky, self.overlays.glaze)
        relit = weather.relit(camera)
        sites = (playback.briefing.sites, tuple(playback.paints.items()), ui.scale)
        self._backdrop.draw(ui.surface, camera.origin, (look, road, lag, sites), relit, paint_ground)
        fading, revealed = self._fading(shown)
        lit = (marks, weather.sky, relit)
        self._scenery.reveal(ui.surface, camera.origin, camera.zoom, fading.peepholes, finish, lit)
        return revealed

    def _draw_areas(self, ui: Ui, shown: Shown) -> None:
        camera, preview, scene, button = self._camera, shown.preview, shown.scene, shown.button
        for danger in preview.dangers if preview else ():
            areas.lay(ui, camera, danger, theme.BAD, 0.18)
        fielded = button if isinstance(button, (Aim, Place)) and button.area else self._selection.tool
        promised = self.reach.option if self.reach else None  # whose area shows only the part that will do
        if isinstance(fielded, (Aim, Place)) and fielded.area and not scene and fielded is not promised:
            areas.lay(ui, camera, fielded.area, theme.BRIGHT if fielded.barred else preview_view.BAND_COLOURS[0], 0.12)
        for each in filter(None, (scene, preview)):
            for area in each.areas:
                colour = theme.ACCENT if each.marks else side_colour(self._session.playback, self._session.deciding)
                bounds = each is scene and isinstance(promised, Place) and area == promised.area
                afloat = isinstance(fielded, Place) and fielded.afloat and area == fielded.area
                lay = areas.lay_on_the_ground if afloat else areas.lay
                lay(ui, camera, area, colour, 0.0 if bounds else 0.14 if each is scene else 0.25)

    def _draw_rings(self, ui: Ui, models: dict[str, Model], pointed_at: str) -> None:
        selection, question, tool = self._selection, self._selection.question, self._selection.tool
        pulse = 0.5 + 0.5 * math.sin(ui.seconds * 4)
        actors = question.actors if question else ()
        ringed = (unit for unit in actors if unit not in models or models[unit].carrier not in actors)
        rings = dict.fromkeys(ringed, (theme.mix(theme.MUTED, theme.BRIGHT, pulse), 1.0))
        if isinstance(tool, Aim) and not tool.barred:
            rings |= dict.fromkeys(self.aiming.units, (theme.mix(theme.BAD, theme.WARNING, pulse), 2.5))
        rings |= dict.fromkeys((pointed_at, *selection.group), (theme.BRIGHT, 2.0))
        for member in plan.members if (plan := self._pointer.group.plan) else ():
            rings.pop(member.unit, None)  # his path shows that he is one of them
        rings[
            (chosen.carrier if (chosen := models.get(selection.unit)) and not chosen.pos else "") or selection.unit
        ] = (theme.BRIGHT, 3.0)
        for unit, (colour, width) in rings.items():
            if (model := models.get(unit)) and model.pos and model.pose != "out":
                models_view.draw_ring(ui, self._camera, model, colour, width)
