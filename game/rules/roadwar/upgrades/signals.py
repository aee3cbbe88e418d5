"""Loud Speakers, Comms and the Comms Network: vehicles that activate together."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.core.orders import Mark, Order, Preview
from game.core.questions import Aim, Option
from game.core.space import out_of
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn import activation
from game.rules.roadwar.turn.actions import CrewAction
from game.rules.roadwar.vehicles.catalogue import Upgrade
from game.rules.roadwar.vehicles.crews.crew import crew, rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import Rig


class _Signal(CrewAction):
    icon, cost, free, states = "group", "free", True, ("active", "engaged")

    def __init__(self, battle: RoadBattle, fighter: Fighter, upgrade: Upgrade) -> None:
        super().__init__(battle, fighter)
        self.upgrade = upgrade
        self.action, self.label, self.rule = f"signal:{upgrade.id}", upgrade.name, upgrade.rule
        self.hint = f"Free, before anyone acts. {upgrade.effect}"

    def waiting(self) -> dict[str, Rig]:
        """The gang's other vehicles that have yet to activate."""
        others = (rig for rig in rigs_present(self.battle) if rig.side == self.rig.side and rig.id != self.rig.id)
        return {rig.id: rig for rig in others if any(each.ready for each in crew(self.battle, rig))}

    def why_not(self) -> str:
        return "" if self.waiting() else "No other vehicle has a Ready crew."

    def called(self, order: Order) -> list[Rig]:
        raise NotImplementedError

    def describe(self, order: Order) -> Preview:
        marks = tuple(Mark(rig.id, "joins", "good") for rig in self.called(order))
        return Preview(title=self.label, notes=("The crews then act one by one, in any order.",), marks=marks)

    def perform(self, order: Order) -> Steps[None]:
        """Nobody's activation begins yet, so that they may go in any order."""
        called = self.called(order)
        text = f"{self.label}: {self.rig.name} activates together with {', '.join(rig.name for rig in called)}."
        yield Event(self.rule, text, self.rig.id, flash="Together")
        ready = [each for rig in called for each in crew(self.battle, rig) if each.ready]
        yield from activation.enlist(self.battle, [self.fighter, *ready])


class _CallOne(_Signal, Aim):
    def candidates(self) -> Sequence[str]:
        return list(self.waiting())

    def why_not(self) -> str:
        return super().why_not() or ("" if self.targets else self.refusal(self.order(self.candidates()[0])))

    def refusal(self, order: Order) -> str:
        other = self.waiting().get(order.target)
        return self.out_of_touch(other) if other else "Choose a friendly vehicle with a Ready crew."

    def out_of_touch(self, other: Rig) -> str:
        raise NotImplementedError

    def called(self, order: Order) -> list[Rig]:
        return [self.battle.rigs[order.target]]


class LoudSpeakers(_CallOne):
    def out_of_touch(self, other: Rig) -> str:
        apart, reach = self.rig.gap_to(other), self.upgrade.numbers["range"]
        return f"{other.name} is out of earshot: {out_of(apart, reach)}." if apart > reach else ""


class Comms(_CallOne):
    def out_of_touch(self, other: Rig) -> str:
        hull = PartTarget(self.battle, other, other.hull)
        return f"{other.name} is out of sight." if sight.cover(self.battle, self.fighter, hull) == "unseen" else ""


class CommsNetwork(_Signal):
    def called(self, order: Order) -> list[Rig]:
        return list(self.waiting().values())


_SIGNALS: dict[str, type[_Signal]] = {"loud-speakers": LoudSpeakers, "comms": Comms, "comms-network": CommsNetwork}


@points.OPTIONS.attach()
def vehicle_signals(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    if fighter.seat and not battle.group:
        for gear in battle.rigs[fighter.aboard].fitted(*_SIGNALS):
            yield _SIGNALS[gear.upgrade.id](battle, fighter, gear.upgrade)
