"""Points the camera at what matters: whoever acts, the selected unit, and its targets."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.questions import Aim, Path, Place
from game.core.space import Point, Pos, ahead
from game.core.views import Model
from game.table.motion import Pose
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session

_PLAYING_WIDTH = 1200  # logical units across the table, when the battle proper begins
_AHEAD, _ALL_ROUND = (-30, 30, 0), (180, -90, 90, 0)  # degrees
_SHORT_MOVE = 6  # inches: there is room to show it all round, as a boat may go any way


class Director:
    def __init__(self, session: Session, camera: Camera) -> None:
        self._session, self._camera = session, camera
        self._playing = False
        self._followed: tuple[object, ...] = ()
        session.playback.on_event = self._watch

    def begin_play(self, scale: float) -> None:
        """Set-up shows the whole table. The first turn comes closer."""
        state = self._session.playback.state
        if state.turn and not (self._playing or self._session.game.halted):
            self._playing = True
            self._camera.set_zoom(_PLAYING_WIDTH / state.table.size[0] * scale)

    def places(self, *units: str, models: Sequence[Model] = ()) -> list[Pos]:
        """Someone inside a vehicle is where it is."""
        by_id = {model.id: model for model in models or self._session.game_models()}
        shown = (by_id[u] if by_id[u].pos else by_id.get(by_id[u].carrier) for u in units if u in by_id)
        return [model.pos for model in shown if model and model.pos]

    def show(self, *units: str) -> None:
        self._camera.bring_into_view(self.places(*units))

    def follow(self, selection: Selection) -> None:
        question, tool = selection.question, selection.tool
        aiming = tool if isinstance(tool, Aim) and not tool.barred else None
        mover = selection.mover(self._session.playback.models)
        driving = tool if isinstance(tool, Path) and mover and mover.chassis else None
        following = (selection.unit, aiming or driving, question and question.topic, self._session.game.state.turn)
        if question is None or question.setup or following == self._followed:
            return
        if self._session.playback.busy:  # a move is watched to its end, although the next unit can be ordered
            return
        self._followed = following
        own = self.places(selection.unit)
        around: list[Pos | Point] = [*(question.scene.path if question.scene else ())]
        if aiming:
            around += self.places(*aiming.targets)
        elif driving and mover and own and not driving.barred:
            around += self._road_ahead(driving, own[0], mover.facing)
        elif isinstance(tool, Place) and not own:
            around += tool.spots[:1] or [(self._camera.centre.x, y) for _, y in tool.area]
        outline = mover.chassis.outline if mover and mover.chassis else ()
        hull = [Pose(*own[0][:2], mover.facing).to_table(corner) for corner in outline] if own and mover else []
        self._camera.frame([*around, *own, *hull])
        if question.subject and own and not around and not question.alternates:
            self._camera.look_at(own[0])  # or a parry may be asked for in a corner, under a panel

    def _road_ahead(self, tool: Path, start: Pos, facing: float) -> list[Point]:
        """Where its move could take it, on the table."""
        width, depth = self._session.game.state.table.size
        ends = (
            ahead(start, facing + turn, band.allowance)
            for band in tool.bands()
            for turn in (_ALL_ROUND if band.allowance <= _SHORT_MOVE else _AHEAD)
        )
        return [(min(width, max(0.0, x)), min(depth, max(0.0, y))) for x, y, _ in ends]

    def _watch(self, event: Event) -> None:
        if event.cue and event.cue.path:
            self._camera.bring_into_view(event.cue.path)
        elif event.flash:
            places = (model.pos for model in self._session.playback.models if model.id == (event.target or event.actor))
            self._camera.bring_into_view([pos for pos in places if pos])
