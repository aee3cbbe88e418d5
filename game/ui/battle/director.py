"""Points the camera at what matters: whoever acts, the selected unit, and its targets."""

from game.core.events import Event
from game.core.questions import Aim, Path, Place
from game.core.space import Point, Pos, ahead
from game.ui.battle.camera import Camera
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session

_PLAYING_WIDTH = 1200  # logical units across the table, when the battle proper begins


class Director:
    def __init__(self, session: Session, camera: Camera) -> None:
        self._session, self._camera = session, camera
        self._playing = False
        self._followed: tuple[object, ...] = ()
        session.playback.on_event = self._watch

    def begin_play(self, scale: float) -> None:
        """Set-up shows the whole table. The first turn comes closer."""
        state = self._session.playback.state
        if state.turn and not self._playing:
            self._playing = True
            self._camera.set_zoom(_PLAYING_WIDTH / state.table.size[0] * scale)

    def _places(self, *units: str) -> list[Pos]:
        """Someone inside a vehicle is where it is."""
        models = {model.id: model for model in self._session.game_models()}
        shown = (models[u] if models[u].pos else models.get(models[u].carrier) for u in units if u in models)
        return [model.pos for model in shown if model and model.pos]

    def show(self, *units: str) -> None:
        self._camera.bring_into_view(self._places(*units))

    def follow(self, selection: Selection) -> None:
        question, tool = selection.question, selection.tool
        aiming = tool if isinstance(tool, Aim) and not tool.barred else None
        following = (selection.unit, aiming, question and question.topic, self._session.game.state.turn)
        if question is None or question.setup or following == self._followed:
            return
        self._followed = following
        own = self._places(selection.unit)
        around: list[Pos | Point] = [*(question.scene.path if question.scene else ())]
        if aiming:
            around += self._places(*aiming.targets)
        elif isinstance(tool, Place) and not own:
            around += tool.spots[:1] or [(self._camera.centre.x, y) for _, y in tool.area]
        elif isinstance(tool, Path) and question.alternates and not tool.barred:
            around += self._road_ahead(tool)
        self._camera.frame([*around, *own])
        if question.subject and own and not around and not question.alternates:
            self._camera.look_at(own[0])  # or a parry may be asked for in a corner, under a panel

    def _road_ahead(self, tool: Path) -> list[Pos]:
        """The ends of a vehicle and of its drive. Nothing, for someone on foot."""
        models = {model.id: model for model in self._session.game_models()}
        mover = models[models[tool.unit].carrier or tool.unit]
        if not (mover.chassis and mover.pos):
            return []
        stern, reach = min(x for x, _ in mover.chassis.outline), max(band.allowance for band in tool.bands())
        flanks = (ahead(mover.pos, mover.facing + side, reach / 2) for side in (-90, 90))
        return [*flanks, *(ahead(mover.pos, mover.facing, distance) for distance in (stern, reach))]

    def _watch(self, event: Event) -> None:
        if event.cue and event.cue.path:
            self._camera.bring_into_view(event.cue.path)
        elif event.flash:
            places = (model.pos for model in self._session.playback.models if model.id == (event.target or event.actor))
            self._camera.bring_into_view([pos for pos in places if pos])
