"""The light over the table: night, dawn, and the lamps that move."""

from game.core.space import Pos
from game.core.views import Atmosphere
from game.table.motion import carried
from game.ui.battle.camera import Camera
from game.ui.battle.session import Session
from game.ui.kit import Ui
from game.ui.night import Light, Night
from game.ui.scenery import Scenery

_SUNRISE = 0.35  # of darkness, a second


class Weather:
    def __init__(self, session: Session, scenery: Scenery) -> None:
        self._session = session
        self._night = Night(session.game.state.table.size, scenery.lamps)
        self._darkness: float | None = None

    def draw(self, ui: Ui, camera: Camera, atmosphere: Atmosphere) -> None:
        stride = self._session.playback.stride
        shown, step = atmosphere.darkness if self._darkness is None else self._darkness, _SUNRISE * ui.dt
        self._darkness = min(shown + step, max(shown - step, atmosphere.darkness))
        lights = []
        for glow in atmosphere.lights:
            pos: Pos = glow.pos
            facing = glow.facing
            if stride and stride.unit == glow.carrier and stride.poses:
                pos, facing = (*carried(pos[:2], *stride.poses), 0.0), stride.poses[1].facing
            elif stride and not stride.unit and glow.kind == "spot":
                pos = stride.pos
            lights.append(Light(pos, glow.radius, glow.colour, glow.kind, facing))
        self._night.draw(ui.surface, camera.origin, camera.zoom, self._darkness, lights)
