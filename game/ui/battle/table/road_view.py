"""A road that rolls: the ground that is about to drop off the back, and the stretch ahead that nobody may enter."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace
from pygame import Rect

from game.core.space import Point
from game.core.views import Road, Token
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.kit import Ui, theme

_DUST = (226, 212, 186)
_CHEVRON = 0.7  # inches


def tokens_in_stride(playback: Playback) -> Iterator[Token]:
    """A goal belongs to the table, and all else to the road."""
    lag = playback.road_lag
    for token in playback.atmosphere.tokens:
        x, y, z = token.pos
        yield replace(token, pos=(x + lag, y, z)) if lag and token.kind != "goal" else token


@contextmanager
def kept_to_the_table(ui: Ui, camera: Camera, playback: Playback) -> Iterator[None]:
    """For marks, which a road takes over the edge."""
    clip = ui.surface.get_clip()
    if playback.atmosphere.road:
        ui.surface.set_clip(clip.clip(Rect(camera.origin, [side * camera.zoom for side in playback.state.table.size])))
    yield
    ui.surface.set_clip(clip)


def draw_limits(ui: Ui, camera: Camera, road: Road, size: Point) -> None:
    width, depth = size
    for left, right, colour, opacity in ((0.0, road.pace, theme.BAD, 0.2), (road.line, width, _DUST, 0.26)):
        paint.tint(ui, camera.pixels([(left, 0), (right, 0), (right, depth), (left, depth)]), colour, opacity)
    for x, colour in ((road.pace, theme.BAD), (road.line, theme.BRIGHT)):
        paint.stroke(ui, camera.pixels([(x, 0), (x, depth)]), colour, 2)
    for y in range(4, round(depth) - 1, 4):
        x = road.pace - 1
        chevron = [(x, y - _CHEVRON), (x - _CHEVRON, y), (x, y + _CHEVRON)]
        paint.stroke(ui, camera.pixels(chevron), theme.BAD, 2.5)
    paint.tag(ui, camera.pixel((road.pace / 2, depth / 2)), "Rolls off", theme.BAD)
    paint.tag(ui, camera.pixel(((road.line + width) / 2, depth / 2)), "Coming up")
