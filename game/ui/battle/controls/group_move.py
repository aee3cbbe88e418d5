"""Keeps the plan for whatever the selected group is pointed at, and carries it out."""

from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.questions import Aim, Going
from game.core.views import Model
from game.ui.battle.controls.selection import Selection
from game.ui.battle.groups.plan import GroupPlan
from game.ui.battle.groups.summary import summary
from game.ui.battle.session import Session
from game.ui.battle.spare_time import Job, Urgency, while_asked


class GroupMove:
    def __init__(self, session: Session, selection: Selection) -> None:
        self._session, self._selection = session, selection
        self.plan: GroupPlan | None = None
        self.vehicle = ""  # that it would board
        self.facing: float | None = None
        self._job: Job[None] = Job(iter(()))
        self._asked: tuple[object, ...] = ()
        self._summed: tuple[tuple[object, ...], Preview] | None = None

    def rest(self) -> None:
        self.plan, self.vehicle, self._asked, self._summed, self._job = None, "", (), None, Job(iter(()))

    def would_board(self, model: Model | None) -> bool:
        """Whether pointing at it means getting in: it has a free seat, and no enemy in another."""
        selection, playback = self._selection, self._session.playback
        tool, leader = selection.tool, selection.mover(playback.models)
        if not (selection.group and model and model.chassis and leader) or model.chassis.wrecked:
            return False
        if leader.chassis or leader.carrier or not (isinstance(tool, Going) or (isinstance(tool, Aim) and tool.boards)):
            return False
        seats, friends = (
            playback.card(model.id).berths,
            {each.id for each in playback.models if each.side == leader.side},
        )
        return not all(seat.occupant for seat in seats) and all(s.occupant in friends for s in seats if s.occupant)

    def point(self, order: Order | None, shown: Preview | None, vehicle: str) -> None:
        """At a vehicle, or else with the leader's order."""
        selection, question = self._selection, self._selection.question
        leads = order and order.path and shown and shown.path and not (shown.refusal or shown.loss)
        if not (question and selection.group and (vehicle or (leads and selection.can_lead_a_group))):
            self.rest()
            return
        leader, self.facing = selection.mover(self._session.playback.models), None
        if order and leader and not leader.chassis:  # on foot, facing changes nobody's way
            order, self.facing = replace(order, facing=None), order.facing
        units, waypoints = self._units(), tuple(selection.waypoints)
        if (asked := (question, units, vehicle or order, waypoints)) != self._asked:
            self._asked, self.vehicle, self._summed = asked, vehicle, None
            self.plan = plan = GroupPlan(self._session.match, units)
            slices = plan.move(order, shown, waypoints) if order and shown else plan.board(vehicle)
            self._job = Job(while_asked(slices, lambda: self._session.game.question is question))
        else:  # not while the pointer is moving, as the next frame would throw the work away
            self._session.spare_time.want(self._job, Urgency.MOVE_AREA)

    def _units(self) -> tuple[str, ...]:
        """A vehicle goes once, however many of its crew are in the group."""
        selection, models = self._selection, self._session.playback.models
        mover = selection.mover(models)
        carriers = {model.id: model.carrier for model in models} if mover and mover.chassis else {}
        goers: dict[str, str] = {}
        for unit in (selection.unit, *selection.group):
            goers.setdefault(carriers.get(unit) or unit, unit)
        return tuple(goers.values())

    def preview(self, leading: Preview | None) -> Preview | None:
        if self.plan is None:
            return leading
        if self._summed is None or self._summed[0] != (leading, len(self.plan.members)):
            models = {model.id: model for model in self._session.playback.models}
            self._summed = ((leading, len(self.plan.members)), summary(self.plan, models, leading, self.vehicle))
        return self._summed[1]

    def go(self) -> bool:
        """Returns whether anyone can."""
        while not self._job.done:
            self._job.step()
        going = [
            member if self.facing is None else member._replace(order=replace(member.order, facing=self.facing))
            for member in (self.plan.members if self.plan else ())
            if member.order
        ]
        if going:
            self._selection.keep_group()
            self._session.march(going)
            self.rest()
        return bool(going)
