"""The light over the table: night, dawn, and the lamps that move."""

from pygame import Rect

from game.core.space import Pos
from game.table.motion import carried
from game.ui.art.night import Light, NightArt
from game.ui.art.scenery import Scenery
from game.ui.battle.controls.camera import Camera
from game.ui.battle.session import Session
from game.ui.kit import Ui

_SUNRISE = 0.35  # of darkness, a second
_SPILL = 1.05  # of a light's radius, since its picture is sized in steps


class Weather:
    def __init__(self, session: Session, scenery: Scenery) -> None:
        self._session = session
        self._night = NightArt(session.game.state.table.size, scenery.lamps, scenery.overhang)
        self._darkness: float | None = None
        self._lights: list[Light] = []
        self._changed: set[Light] = set()  # since the frame before, both as they were and as they are

    @property
    def sky(self) -> object:
        """What lights the whole table: the darkness, and searchlights with their long beams."""
        return self._darkness, [light for light in self._lights if light.kind == "spot"]

    def relit(self, camera: Camera) -> list[Rect]:
        """Where lights have just moved, come on or gone out."""
        boxes = []
        for light in self._changed:
            side = 2 * _SPILL * light.radius * camera.zoom + 4
            boxes.append(Rect(0, 0, side, side).move_to(center=camera.pixel(light.pos)))
        return [boxes[0].unionall(boxes)] if boxes else []

    def update(self, seconds: float) -> None:
        atmosphere, stride = self._session.playback.atmosphere, self._session.playback.stride
        shown, step = atmosphere.darkness if self._darkness is None else self._darkness, _SUNRISE * seconds
        self._darkness = min(shown + step, max(shown - step, atmosphere.darkness))
        lights = []
        for glow in atmosphere.lights:
            pos: Pos = glow.pos
            facing = glow.facing
            if stride and stride.unit == glow.carrier and stride.poses:
                pos, facing = (*carried(pos[:2], *stride.poses), pos[2]), stride.poses[1].facing
            elif stride and not stride.unit and glow.kind == "spot":
                pos = stride.pos
            elif lag := self._session.playback.road_lag:
                pos = (pos[0] + lag, pos[1], pos[2])
            lights.append(Light(pos, glow.radius, glow.colour, glow.kind, facing))
        self._lights, self._changed = lights, {*lights} ^ {*self._lights}

    def draw(self, ui: Ui, camera: Camera) -> None:
        self._night.draw(ui.surface, camera.origin, camera.zoom, self._darkness or 0.0, self._lights, camera.lean)
