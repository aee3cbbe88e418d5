"""The Boarding Plank: dropping it, crossing it and shaking it off."""

from collections.abc import Iterator, Sequence

from game.core.checks import Check
from game.core.events import Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim, Option
from game.core.space import inches, out_of
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.roadwar import activation
from game.rules.roadwar import points as base
from game.rules.roadwar.actions import Action
from game.rules.roadwar.characteristics import pass_chance, stat_check, take_test
from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import GEAR
from game.rules.roadwar.vehicles.crew import crew, rigs_present
from game.rules.roadwar.vehicles.damage import wound
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Component, Rig
from game.table.motion import Course

PLANK = "boarding-plank"
RULE = GEAR + PLANK


def _reach(rig: Rig) -> int:
    return rig.fitted(PLANK)[0].upgrade.numbers["range"]


def _planks_on(battle: RoadBattle, rig: Rig) -> list[Rig]:
    """The vehicles whose planks lie on it."""
    return [other for other in rigs_present(battle) if other.plank == rig.id]


class DropPlank(Action, Aim):
    action, label, rule, icon, cost, free = "drop-plank", "Drop the plank", RULE, "bridge", "free", True
    hint = 'Free, before any of the crew acts. Boarders cross to a vehicle within 2" without a test.'

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.rig = battle.rigs[fighter.aboard]

    def candidates(self) -> Sequence[str]:
        enemies = (rig for rig in rigs_present(self.battle) if rig.side != self.rig.side and not rig.wrecked)
        return [rig.id for rig in enemies if rig.id != self.rig.plank]

    def why_not(self) -> str:
        if any(each.done for each in crew(self.battle, self.rig)):
            return "Only at the start, before any of the crew has acted."
        if self.targets:
            return ""
        return "It is down already." if self.rig.plank else f"No enemy vehicle is within {inches(_reach(self.rig))}."

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose an enemy vehicle."
        apart, reach = self.rig.gap_to(self.battle.rigs[order.target]), _reach(self.rig)
        return f"Too far: {out_of(apart, reach)}." if apart > reach else ""

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, refusal=self.refusal(order), notes=("The enemy can cross it too.",))

    def perform(self, order: Order) -> Steps[None]:
        """It commits the crew to activating, but they may still go in any order."""
        rig, target = self.rig, self.battle.rigs[order.target]
        yield from activation.enlist(self.battle, [self.fighter])
        text = f"{self.fighter.name} drops {rig.name}'s plank on {target.name}."
        yield Event(RULE, text, self.fighter.id, target.id, (change(rig, plank=target.id),), flash="Plank down")


class ShakeOff(Action):
    action, label, rule, icon = "shake-plank", "Shake off the plank", RULE, "skid"
    hint = "Simple action. A Cool test throws the plank off, and the hull takes 1 Damage."

    def _check(self) -> Check:
        return stat_check(self.battle, self.fighter, "cl", RULE, self.label)

    def preview(self, order: Order) -> Preview:
        odds = Odds("pass", "Shaken off", pass_chance(self.battle, self.fighter, "cl", self._check()))
        notes = ("If it works, the hull takes 1 Damage.",)
        return Preview(title=self.label, checks=(self._check(),), odds=(odds,), notes=notes)

    def act(self, order: Order) -> Steps[None]:
        battle, fighter, rig = self.battle, self.fighter, self.battle.rigs[self.fighter.aboard]
        result = yield from take_test(battle, fighter, "cl", self._check())
        if not result.passed:
            yield result.event(f"{fighter.name} fails to shake off the plank.", actor=fighter.id)
            return
        raised = tuple(change(other, plank="") for other in _planks_on(battle, rig))
        yield result.event(f"{fighter.name} shakes off the plank.", actor=fighter.id, changes=raised)
        yield from wound(battle, rig, rig.hull.id, 1, RULE, "Tearing free")


@base.OPTIONS.attach()
def vehicle_plank_actions(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    if not fighter.seat:
        return
    rig = battle.rigs[fighter.aboard]
    if rig.fitted(PLANK):
        yield DropPlank(battle, fighter)
    if fighter.seat == DRIVER_SEAT and _planks_on(battle, rig):
        yield ShakeOff(battle, fighter)


@points.BOARDS_FREELY.attach()
def across_the_plank(battle: RoadBattle, boarder: Fighter, rig: Rig) -> Reason | None:
    bridged = rig.plank == boarder.aboard or battle.rigs[boarder.aboard].plank == rig.id
    return ("Boarding Plank", RULE) if bridged else None


def _planks_slip(battle: RoadBattle) -> Steps[None]:
    for rig in battle.rigs.values():
        target = battle.rigs.get(rig.plank)
        if target and (rig.wrecked or target.wrecked or rig.gap_to(target) > _reach(rig)):
            yield Event(RULE, f"{rig.name}'s plank slips off {target.name}.", rig.id, changes=(change(rig, plank=""),))


@points.AFTER_DRIVE.attach()
def planks_left_behind(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    yield from _planks_slip(battle)


@points.COMPONENT_DESTROYED.attach()
def planks_on_wrecks(battle: RoadBattle, rig: Rig, part: Component) -> Steps[None]:
    yield from _planks_slip(battle)


@points.TETHERS.attach()
def plank_shown(battle: RoadBattle, rig: Rig) -> list[str]:
    return [rig.plank] if rig.plank and battle.rigs[rig.plank].on_table else []


@points.BADGES.attach()
def plank_badges(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    for other in (*(battle.rigs[each] for each in plank_shown(battle, rig)), *_planks_on(battle, rig)):
        yield Badge("Plank down", f"A plank joins it to {other.name}.", RULE, "bridge", "warning")
