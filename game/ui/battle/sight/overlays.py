"""Decides which surveys are shaded on the table, and keeps their picture."""

from collections.abc import Callable, Iterable

from pygame import Surface

from game.core.orders import Order, Preview
from game.rules.common.surveying.survey import NOT, Band, Shade, ShadeKind, Survey
from game.scenarios.match import HUMAN
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.battle.sight.glaze import Glaze
from game.ui.battle.sight.grid import Grid, grid_of
from game.ui.battle.sight.inks import Ink, ink_of
from game.ui.battle.sight.shading import Shading, Washes, Worked, in_slices
from game.ui.battle.spare_time import Job, Urgency
from game.ui.kit import Ui, theme

_REST = 0.2  # seconds that the pointer stays on a unit before it is surveyed
_LINGER = 0.15  # and that the survey stays after it leaves
_MOST_SURVEYS = 12
_NOTHING = Survey()
_UNTIL_SET: dict[ShadeKind, ShadeKind] = {"watch": "ahead", "prowl": "around"}  # a watch looks like sight


class Overlays:
    def __init__(self, session: Session, camera: Camera, selection: Selection, pointer: Pointer) -> None:
        self._session, self._camera, self._selection, self._pointer = session, camera, selection, pointer
        self.enemy_sight = False
        self.unit = ""  # the one that is surveyed
        self.pinned = _NOTHING  # shown while no unit is surveyed
        self.glaze: Glaze | None = None
        self.shown: tuple[Worked, ...] = ()
        self._under_pointer, self._since, self._clicked = "", 0.0, False
        self._enemy, self._watch = Shading(Urgency.BACKGROUND), Shading(Urgency.BACKGROUND)
        self._facing, self._pointed = Shading(Urgency.POINTED_AT), Shading(Urgency.POINTED_AT)
        self._state: object = None
        self._surveys: dict[tuple[object, ...], Survey] = {}
        self._held: dict[Shading, Survey] = {}
        self._solids: object = None
        self._grid: Job[Grid] | None = None
        self._washes: Washes | None = None
        self._next: tuple[tuple[Worked, ...], Glaze, Job[None]] | None = None

    @property
    def surveying(self) -> bool:
        """Whether a unit's survey is on show, so that a move's area should give way."""
        return any(each is self._pointed.worked for each in self.shown)

    @property
    def bands(self) -> tuple[Band, ...]:
        """The surveyed unit's."""
        return self._pointed.worked.survey.bands if self._pointed.worked and self.surveying else ()

    def toggle_enemy_sight(self) -> None:
        self.enemy_sight = not self.enemy_sight

    def ink(self, shade: Shade) -> Ink:
        """Over the enemy's sight a watch is only outlined, or the two would make mud."""
        if not shade.side:
            return ink_of(_UNTIL_SET.get(shade.kind, shade.kind), theme.BRIGHT)
        ink = ink_of(shade.kind, side_colour(self._session.playback, shade.side))
        return ink.outlined() if self._enemy.worked and not self._pointed.worked else ink

    def update(self, ui: Ui, pointed_at: str, preview: Preview | None) -> None:
        self._follow_the_pointer(ui, pointed_at, preview)
        wanted = self._wanted()
        if not any(survey.shades or survey.bands for survey in wanted.values()):
            for shading in wanted:
                shading.clear()
            self.glaze, self.shown, self._next = None, (), None
        elif washes := self._washes_for_the_view():
            for shading, survey in wanted.items():
                shading.follow(survey, washes, self._session.spare_time)
            self._glaze_over(ui, washes.grid, self._on_show(wanted))
        if self.glaze:
            self.glaze = self.glaze.at(self._camera.zoom, ui.scale)
            self.glaze.look_ahead(self._camera.view, self._camera.origin)

    def paint(self, target: Surface) -> None:
        if self.glaze:
            self.glaze.paint(target, self._camera.origin)

    def _follow_the_pointer(self, ui: Ui, pointed_at: str, preview: Preview | None) -> None:
        """Not a unit that has just been clicked, for it is about to be given an order; nor an order's target."""
        if pointed_at != self._under_pointer:
            self._under_pointer, self._since, self._clicked = pointed_at, ui.seconds, False
        self._clicked |= bool(ui.inputs.press)
        rested, busy = ui.seconds - self._since, self._session.playback.stride or (self._pointer.order and self._aiming)
        unit = self.unit
        boarding = self._pointer.group.vehicle or self._session.boards(self._pointer.order)
        goes_at_it = preview and preview.path and preview.allowance and self._pointer.hovered
        if self._clicked or busy or boarding or goes_at_it or (preview and preview.rays):
            unit = ""
        elif rested >= (_REST if pointed_at else _LINGER):
            unit = pointed_at
        if unit != self.unit:
            self.unit = unit
            self._pointed.clear()

    @property
    def _aiming(self) -> bool:
        tool = self._selection.tool
        return bool(tool and tool.weapon)

    def _wanted(self) -> dict[Shading, Survey]:
        """From the bottom up."""
        session, playback, selection = self._session, self._session.playback, self._selection
        if playback.models is not self._state:
            self._state, self._surveys = playback.models, {}
        scenario, order = session.match.scenario, self._pointer.order
        mover = selection.unit if selection.question and selection.unit in selection.question.actors else ""
        there = any(model.id == self.unit for model in playback.models) if self.unit else False
        enemy = self._ask(scenario.enemy_sight, self._own_side(), mover) if self.enemy_sight else _NOTHING
        facing = _NOTHING
        if order and order.facing is not None and not order.path and not playback.busy:
            facing = self._ask(scenario.would_watch, Order(order.action, order.unit, facing=round(order.facing)))
        return {
            self._enemy: self._steady(self._enemy, enemy),
            self._watch: self._steady(self._watch, self._ask(scenario.watched_ground, mover)),
            self._facing: facing,
            self._pointed: self._ask(scenario.survey, self.unit) if there and not facing.shades else self.pinned,
        }

    def _on_show(self, shadings: Iterable[Shading]) -> tuple[Worked, ...]:
        """A facing or a unit's survey has the table to itself, but for the watch that sentries of its own side keep."""
        if self._facing.worked:
            return (self._facing.worked,)
        if not (pointed := self._pointed.worked):
            return tuple(each.worked for each in shadings if each.worked)
        watch, model = self._watch.worked, self._pointer.model(self.unit)
        if watch and model and any((each.kind, each.side) == ("prowl", model.side) for each in watch.survey.shades):
            return watch, pointed
        return (pointed,)

    def _own_side(self) -> str:
        """A person's against a bot, whoever's turn it is; otherwise the side that is deciding."""
        people = [side for side, player in self._session.match.players.items() if player == HUMAN]
        return people[0] if len(people) == 1 else self._session.deciding

    def _ask(self, survey: Callable[..., Survey], *about: object) -> Survey:
        key = (survey.__name__, *about)
        found = self._surveys.pop(key, None) or survey(self._session.playback.state, *about)
        self._surveys[key] = found
        if len(self._surveys) > _MOST_SURVEYS:
            del self._surveys[next(iter(self._surveys))]
        return found

    def _steady(self, shading: Shading, survey: Survey) -> Survey:
        """While moves play out, the shadows that others cast are not worked out again at each step."""
        held = self._held.get(shading)
        if held is None or not self._session.playback.busy or (held is not survey and _eyes(held) != _eyes(survey)):
            held = self._held[shading] = survey
        return held

    def _washes_for_the_view(self) -> Washes | None:
        solids = self._camera.solids
        if solids is not self._solids or not self._grid:
            self._solids, self._grid, self._washes = solids, in_slices(grid_of(solids)), None
            for shading in (self._enemy, self._watch, self._facing, self._pointed):
                shading.clear()
            self.glaze, self.shown, self._next = None, (), None
        if not self._washes and (grid := self._session.spare_time.want(self._grid, Urgency.POINTED_AT)):
            self._washes = Washes(grid)
        return self._washes

    def _glaze_over(self, ui: Ui, grid: Grid, worked: tuple[Worked, ...]) -> None:
        """The new picture is made whole before it takes the old one's place."""
        camera = self._camera
        if self._next and self._next[2].done:
            (self.shown, self.glaze, _), self._next = self._next, None
        if not worked:
            self.glaze, self.shown, self._next = None, (), None
        elif not self._next and [*map(id, worked)] != [*map(id, self.shown)]:
            washes = [wash for each in worked for wash in each.washes]
            inked = [(wash, self.ink(wash.shade)) for wash in washes]
            inked.sort(key=lambda pair: not pair[1].fills[NOT][-1])  # darkness goes under the rest
            glaze = Glaze(grid, inked, [line for each in worked for line in each.lines], camera.zoom, ui.scale)
            self._next = (worked, glaze, in_slices(glaze.prepare(camera.view.copy(), camera.origin)))
        if self._next:
            self._session.spare_time.want(self._next[2], Urgency.POINTED_AT)


def _eyes(survey: Survey) -> object:
    return [field.outlook for shade in survey.shades for field in shade.fields], survey.bands
