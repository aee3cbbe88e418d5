"""Which of an aimed action's targets lie on a vehicle's diagram, and whose diagram the player is aiming on."""

from game.core.orders import Preview
from game.core.questions import Aim
from game.core.space import inches
from game.ui.battle.arithmetic import percent
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.kit import Ui

_REST = 0.08  # seconds, so that crossing another vehicle on the way to the diagram does not swap it


class Aiming:
    def __init__(self, session: Session, selection: Selection) -> None:
        self._session, self._selection = session, selection
        self.tool: Aim | None = None
        self.vehicle = ""  # whose diagram stays in view
        self.units: tuple[str, ...] = ()  # the targets, with a vehicle standing for all that is on it
        self._holders: dict[str, str] = {}  # the vehicle of each component and each of a crew
        self._chances: dict[str, tuple[str, str]] = {}
        self._only = ""  # the vehicle that holds every target, and so needs no pointing at
        self._still = 0.0
        self._may_work = True

    def update(self, ui: Ui, pointed_at: str) -> None:
        tool = self._selection.tool
        tool = tool if isinstance(tool, Aim) and not tool.barred else None
        if tool is not self.tool:
            self._take_up(tool)
        self._may_work = True
        self._still = 0.0 if ui.motion_px else self._still + ui.dt
        vehicle = self._holders.get(pointed_at, "")
        if self._has_targets_on(vehicle) and (self._still >= _REST or not self.vehicle):
            self.vehicle = vehicle
        elif vehicle and self._still >= _REST:
            self.vehicle = self._only  # pointing at one's own vehicle brings its seats back

    def _take_up(self, tool: Aim | None) -> None:
        self.tool, self._chances, self._holders = tool, {}, {}
        targets, models = tool.targets if tool else (), self._session.game_models()
        for model in (model for model in models if targets and model.chassis):
            if components := self._session.match.scenario.card(self._session.game.state, model.id).components:
                riders = (rider for rider in models if rider.carrier == model.id)
                self._holders |= dict.fromkeys((*(c.id for c in components), *(r.id for r in riders)), model.id)
        people = {model.id for model in models if not model.chassis}
        self.units = tuple(
            dict.fromkeys(
                each if each in people and self._holders.get(each) not in targets else self._holders.get(each, each)
                for each in targets
            )
        )
        places = {self._holders.get(each, "") for each in targets}
        self._only = places.pop() if len(places) == 1 and not places & set(targets) else ""
        if not self._has_targets_on(self.vehicle):
            self.vehicle = self._only

    def _has_targets_on(self, vehicle: str) -> bool:
        targets = self.tool.targets if self.tool else ()
        return any(each != vehicle and self._holders.get(each) == vehicle for each in targets)

    def chance(self, target: str) -> tuple[str, str]:
        """Its first odds and what they are of. One is worked out a frame, and the rest are blank until then."""
        if self.tool and self._may_work and target not in self._chances and target in self.tool.targets:
            self._chances[target], self._may_work = _gist(self.tool.preview(self.tool.order(target))), False
        return self._chances.get(target, ("", ""))


def _gist(shown: Preview) -> tuple[str, str]:
    """A way that ends badly, as a charge that falls short does, matters more than its odds."""
    if mishap := next((pin for pin in shown.pins if pin.tone == "bad" and pin.pos in shown.path[-1:]), None):
        return mishap.label, ""
    if shown.odds:
        return percent(shown.odds[0].chance), shown.odds[0].key
    return inches(shown.cost) if shown.cost else "", ""
