"""What events leave on the table: marks on the ground, shots in the air, and words that rise over a unit."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import shapely
from pygame import Vector2

from game.core.space import Point, Pos
from game.core.views import Model
from game.ui.art import effects, paint
from game.ui.art.lean import leaned
from game.ui.art.vehicles.tracks import draw_skid, draw_tracks
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.solids import Solids
from game.ui.battle.playback import Playback
from game.ui.battle.road_marks import slid, slid_cue
from game.ui.battle.table.models_view import WIDEST_WALKER, ring_radius
from game.ui.kit import Ui


def draw_marks_on_the_ground(ui: Ui, camera: Camera, playback: Playback) -> None:
    lag = playback.road_lag
    for seed, cue in enumerate(slid_cue(each, -lag) for each in playback.scorches):
        if _in_view(camera.solids, cue.path[0]):
            effects.draw_scorch(ui.surface, camera.pixel(cue.path[0]), cue.radius * camera.zoom * 0.7, seed % 6)
    widths = {model.id: model.radius * 2 for model in playback.models if model.chassis}
    for event in (slid(each, -lag) for each in playback.tracks):
        for stretch in _stretches_in_view(camera.solids, event.cue.path) if event.cue else ():
            if event.cue and event.cue.style == "skid":
                draw_skid(ui.surface, camera.pixels(stretch), camera.zoom)
            elif widths.get(event.actor, 0) > WIDEST_WALKER:
                draw_tracks(ui.surface, camera.pixels(stretch), widths[event.actor], camera.zoom)


@lru_cache(maxsize=128)
def _in_view(solids: Solids, pos: Pos) -> bool:
    return not solids.hides(pos) and (pos[2] <= solids.ceiling or solids.holds(pos))


@lru_cache(maxsize=128)
def _stretches_in_view(solids: Solids, path: tuple[Pos, ...]) -> list[list[Point]]:
    """As places in the picture."""
    corners = [corner for corner, _ in groupby(leaned(pos, solids.lean) for pos in path)]
    height = max(pos[2] for pos in path)
    if not corners[1:] or height > solids.ceiling:
        return []
    seen = shapely.LineString(corners).difference(solids.over(math.ceil(height)))
    return [list(part.coords) for part in shapely.get_parts(seen) if part.length]


def draw_effects(ui: Ui, camera: Camera, playback: Playback) -> None:
    zoom = camera.zoom
    for effect in playback.effects:
        cue = effect.event.cue
        assert cue
        if cue.kind == "shot":
            start, end = map(Vector2, camera.pixels(cue.path[:2]))
            muzzle = start.move_towards(end, 0.7 * zoom)
            effects.draw_shot(
                ui.surface, cue.style, (muzzle.x, muzzle.y), (end.x, end.y), effect.progress, zoom, effect.seed
            )
        elif cue.kind == "impact":
            centre, radius = camera.pixel(cue.path[0]), (cue.radius or 0.6) * zoom
            effects.draw_impact(ui.surface, cue.style, centre, radius, effect.progress, zoom, effect.seed)


def draw_flashes(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model]) -> None:
    """A newer one pushes the older up, a neighbour's too."""
    by_id, labels = {model.id: model for model in models}, []
    by_id |= {m.id: by_id[m.carrier] for m in playback.models if not m.pos and m.carrier in by_id}
    for flash in reversed(playback.flashes):
        event = flash.event
        model = by_id.get(event.target or event.actor)
        if model and model.pos:
            x, y = camera.pixel(model.pos)
            rise = ring_radius(ui, camera, model) + ui.scale * (12 + 10 * min(1, flash.age * 4))
            labels.append(paint.Label((x, y - rise), event.flash, event.tone))
    paint.stacked_tags(ui, labels, size=17)
