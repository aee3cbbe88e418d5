"""What the editor's panels share: the work, what is selected, and what the next click puts down."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.views import Chassis
from game.play.editor import adding, posts
from game.play.editor.faults import Fault, judged
from game.play.editor.parts import WHOLE, Part, exists
from game.play.editor.terrain import Held
from game.play.editor.work import History, Work
from game.scenarios.plot.areas import Area
from game.table.plan import Prop
from game.ui.battle.controls.camera import Camera
from game.ui.editor.latest import Latest
from game.ui.window import Window


class Placing(NamedTuple):
    what: str  # group, vehicle, prop, or an area's shape
    prop: Prop | None = None
    turn: float = 0


class Laid:
    """Where a work's parts lie."""

    def __init__(self, work: Work) -> None:
        self.work = work

    @cached_property
    def posts(self) -> list[posts.Post]:
        return list(posts.posts(self.work))

    @cached_property
    def areas(self) -> dict[str, Area]:
        return posts.areas(self.work)


class Desk:
    def __init__(self, window: Window, work: Work) -> None:
        self.window, self.history = window, History(work)
        self.camera = Camera(work.plan.size)
        self.on_terrain = False  # or on the scenario's parts
        self.part = WHOLE
        self.member: int | None = None  # of the selected group
        self.thing: int | None = None  # the selected piece of terrain
        self.placing: Placing | None = None
        self.checking = Latest(judged)
        self.chassis: dict[str, Chassis] = {}
        self._laid = Laid(work)
        self._size = work.plan.size

    @property
    def work(self) -> Work:
        return self.history.work

    @property
    def laid(self) -> Laid:
        if self._laid.work is not self.work:
            self._laid = Laid(self.work)
        return self._laid

    @property
    def faults(self) -> list[Fault]:
        """As last found."""
        found = self.checking.made.faults if self.checking.made else []
        return [each for each in found if exists(self.work.script, each.part)]

    def check(self, *, resting: bool) -> None:
        self.checking.want(self.work, start=resting)
        self.chassis |= self.checking.made.chassis if self.checking.made else {}

    def edit(self, make: Callable[[], Work], gesture: object = None) -> bool:
        try:
            self.history.do(make(), gesture)
        except BadInput as refusal:
            self.window.toast(str(refusal))
            self.window.ui.play("refuse")
            return False
        self._keep_up()
        return True

    def add(self, make: Callable[[], adding.Added], gesture: object = None) -> None:
        """And selects it."""

        def made() -> Work:
            work, part = make()
            self.select(part)
            return work

        self.edit(made, gesture)

    def build(self, make: Callable[[], tuple[Work, int]], gesture: object = None) -> None:
        """Likewise for terrain."""

        def made() -> Work:
            work, self.thing = make()
            return work

        self.edit(made, gesture)

    def select(self, part: Part, member: int | None = None) -> None:
        self.part, self.member, self.on_terrain, self.placing = part, member, False, None

    def show(self, fault: Fault) -> None:
        self.select(fault.part)
        if fault.thing in self.work.plan.objects:
            self.on_terrain, self.thing = True, fault.thing

    def undo(self) -> None:
        self.history.undo()
        self._keep_up()

    def redo(self) -> None:
        self.history.redo()
        self._keep_up()

    @property
    def can_turn(self) -> bool:
        if self.on_terrain:
            return self.thing is not None or self.placing is not None
        return any(post.part == self.part for post in self.laid.posts)

    @property
    def has_selection(self) -> bool:
        return self.thing is not None if self.on_terrain else self.part != WHOLE

    def turn(self, degrees: float) -> None:
        if self.placing:
            self.placing = self.placing._replace(turn=(self.placing.turn + degrees) % 360)
        elif not self.on_terrain:
            self.edit(lambda: posts.turned(self.work, self.part, degrees, self.member))
        elif (thing := self.thing) is not None:
            self.edit(lambda: Held.of(self.work, thing).turned(degrees))

    def copy(self) -> None:
        if not self.on_terrain:
            self.add(lambda: adding.copied(self.work, self.part))
        elif self.thing is not None:
            self.build(Held.of(self.work, self.thing).copied)

    def remove(self) -> None:
        if not self.on_terrain:
            if self.edit(lambda: adding.removed(self.work, self.part)):
                self.select(WHOLE)
        elif self.thing is not None:
            self.edit(Held.of(self.work, self.thing).removed)

    def _keep_up(self) -> None:
        if not exists(self.work.script, self.part):
            self.part = WHOLE
        if self.thing not in self.work.plan.objects:
            self.thing = None
        if self._size != self.work.plan.size:
            view, self._size = self.camera.view, self.work.plan.size
            self.camera = Camera(self._size)
            self.camera.view = view
