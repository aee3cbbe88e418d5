"""Points the camera at what matters, but never while the pointer is choosing something on the table."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.questions import Aim, Path, Place
from game.core.space import Point, Pos, ahead, between
from game.core.views import Model
from game.table.motion import Pose
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.selection import Selection
from game.ui.battle.moments import Moment
from game.ui.battle.session import Session
from game.ui.kit import Ui

_PLAYING_WIDTH = 1200  # logical units across the table, when the battle proper begins
_AHEAD, _ALL_ROUND = (-30, 30, 0), (180, -90, 90, 0)  # degrees
_SHORT_MOVE = 6  # inches: there is room to show it all round, as a boat may go any way
_GLIDE_SECONDS = 0.45  # no pointer is choosing this soon after something new is asked
_STIR = 6  # logical units that a resting pointer may wander
_MIDDLE = 0.5  # of the view: a moment that is within it needs no travel


class Director:
    def __init__(self, session: Session, camera: Camera) -> None:
        self._session, self._camera = session, camera
        self.gives_way = False  # something else has the camera
        self._playing = False
        self._followed: tuple[object, ...] = ()
        self._asked: tuple[object, ...] = ()
        self._asked_for = 0.0  # seconds
        self._stirred = 0.0  # how far the pointer has moved over the table since then
        self._choosing = False
        self._home: tuple[Point, int] | None = None  # the player's view, while a moment has it, and `camera.steered`
        session.playback.on_event, session.playback.moments.travel = self._watch, self._travel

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

    def heed(self, ui: Ui, selection: Selection) -> None:
        """Once a frame. Having begun to choose, the pointer goes on until it leaves the table or is asked anew."""
        self._asked_for += ui.dt
        if selection.question is None or not (ui.pointer_free or ui.held()):
            self._stirred, self._choosing = 0.0, False
            return
        self._stirred += ui.motion_px.length() / ui.scale
        if not self._choosing and (ui.held() or (self._stirred > _STIR and self._asked_for > _GLIDE_SECONDS)):
            self._choosing = True
            if not self.gives_way:
                self._camera.halt()

    def follow(self, selection: Selection, *, opens_a_phase: bool = False) -> None:
        question = selection.question
        if (asked := (question, selection.unit, selection.tool)) != self._asked:
            self._asked, self._asked_for, self._stirred, self._choosing = asked, 0.0, 0.0, False
        if self.gives_way:
            self._home = None
            return
        if question or not self._session.playback.busy:
            self._give_the_view_back()
        if opens_a_phase and question and not question.setup:
            self.show(*question.actors)
        self._frame_the_choice(selection)

    def _give_the_view_back(self) -> None:
        """Unless he has taken it himself."""
        if self._home and self._home[1] == self._camera.steered:
            self._camera.look_at(self._home[0])
        self._home = None

    def _travel(self, moment: Moment) -> float:
        camera = self._camera
        middle = camera.view.scale_by(_MIDDLE)
        if self._session.question or all(map(middle.collidepoint, camera.pixels(moment.places))):
            return 0.0
        if moment.cue.moment == "board" and self._session.playback.hurried:
            return 0.0
        self._home = self._home or (camera.resting_place, camera.steered)
        camera.look_at(between(moment.places[0], moment.places[-1], 0.5))
        return _GLIDE_SECONDS if camera.centre.distance_to(camera.resting_place) > 1 else 0.0

    def _frame_the_choice(self, selection: Selection) -> None:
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
        if self._choosing and all(map(self._camera.view.collidepoint, self._camera.pixels(own))):
            return  # nothing is being chosen for a unit that he has yet to see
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
        if self._choosing:
            return
        if event.cue and event.cue.path:
            self._camera.bring_into_view(event.cue.path)
        elif event.flash:
            places = (model.pos for model in self._session.playback.models if model.id == (event.target or event.actor))
            self._camera.bring_into_view([pos for pos in places if pos])
