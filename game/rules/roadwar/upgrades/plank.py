"""The Boarding Plank: dropping it, crossing it, being held by it, and lifting it or shaking it off."""

from collections.abc import Iterator, Sequence

from game.core.checks import Check, Verdict
from game.core.events import Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim, Option
from game.core.space import inches
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.roadwar.characteristics import pass_chance, stat_check, take_test
from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn import activation
from game.rules.roadwar.turn.actions import Action, CrewAction
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import GEAR
from game.rules.roadwar.vehicles.crews.access import leap_refusal
from game.rules.roadwar.vehicles.crews.crew import crew, rigs_present
from game.rules.roadwar.vehicles.damage import wound
from game.rules.roadwar.vehicles.points import Hold
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Component, Rig

PLANK = "boarding-plank"
RULE = GEAR + PLANK


def _reach(rig: Rig) -> int:
    return next(gear.upgrade.numbers["range"] for gear in rig.build.gear if gear.upgrade.id == PLANK)


def _planks_on(battle: RoadBattle, rig: Rig) -> list[Rig]:
    """The vehicles whose planks lie on it."""
    return [other for other in rigs_present(battle) if other.plank == rig.id]


class DropPlank(CrewAction, Aim):
    action, label, rule, icon, cost, free = "drop-plank", "Drop the plank", RULE, "bridge", "free", True
    hint = 'Free, before any of the crew acts. Boarders cross to a vehicle within 2" without a test.'

    def candidates(self) -> Sequence[str]:
        enemies = (rig for rig in rigs_present(self.battle) if rig.side != self.rig.side and not rig.wrecked)
        return [rig.id for rig in enemies if rig.id != self.rig.plank]

    def why_not(self) -> str:
        if any(each.done for each in crew(self.battle, self.rig)):
            return "Only at the start, before any of the crew has acted."
        if self.targets:
            return ""
        if self.rig.plank:
            return "It is down already."
        near = (key for key in self.candidates() if self.rig.gap_to(self.battle.rigs[key]) <= _reach(self.rig))
        refusals = (self.refusal(self.order(key)) for key in near)
        return next(refusals, f"No enemy vehicle is within {inches(_reach(self.rig))}.")

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose an enemy vehicle."
        return leap_refusal(self.battle, self.rig, self.battle.rigs[order.target], _reach(self.rig))

    def preview(self, order: Order) -> Preview:
        holds = f"It holds both within {inches(_reach(self.rig))}, until it is lifted or shaken off."
        return Preview(title=self.label, refusal=self.refusal(order), notes=(holds, "The enemy can cross it too."))

    def perform(self, order: Order) -> Steps[None]:
        """It commits the crew to activating, but they may still go in any order."""
        rig, target = self.rig, self.battle.rigs[order.target]
        yield from activation.enlist(self.battle, [self.fighter])
        text = f"{self.fighter.name} drops {rig.name}'s plank on {target.name}."
        yield Event(RULE, text, self.fighter.id, target.id, (change(rig, plank=target.id),), flash="Plank down")


class LiftPlank(Action):
    action, label, rule, icon, cost, free = "lift-plank", "Lift the plank", RULE, "bridge", "free", True
    hint = "Free. It lets both vehicles go, and cannot be dropped again this round."
    states = ("active", "engaged")

    def perform(self, order: Order) -> Steps[None]:
        """Like dropping it, this ends nobody's activation."""
        fighter, rig = self.fighter, self.battle.rigs[self.fighter.aboard]
        yield from activation.enlist(self.battle, [fighter])
        changes = (change(rig, plank=""), change(fighter, done=(*fighter.done, self.action)))
        yield Event(RULE, f"{fighter.name} lifts {rig.name}'s plank.", fighter.id, changes=changes)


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
        raised = (change(other, plank="") for other in _planks_on(battle, rig))
        thrown = Verdict(f"{fighter.name} shakes off the plank.", *raised)
        yield result.told(thrown, f"{fighter.name} fails to shake off the plank.", actor=fighter.id)
        if result.passed:
            yield from wound(battle, rig, rig.hull.id, 1, RULE, "Tearing free")


@points.CREW_OPTIONS.attach()
def plank_actions(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Iterator[Option]:
    if rig.fitted(PLANK):
        yield DropPlank(battle, fighter)
    if rig.plank:
        yield LiftPlank(battle, fighter)
    if fighter.seat == DRIVER_SEAT and _planks_on(battle, rig):
        yield ShakeOff(battle, fighter)


@points.BOARDS_FREELY.attach()
def across_the_plank(battle: RoadBattle, boarder: Fighter, rig: Rig) -> Reason | None:
    bridged = rig.plank == boarder.aboard or battle.rigs[boarder.aboard].plank == rig.id
    return ("Boarding Plank", RULE) if bridged else None


@points.HOLDS.attach()
def planks_hold(battle: RoadBattle, rig: Rig) -> Iterator[Hold]:
    if rig.plank:
        yield Hold(battle.rigs[rig.plank], _reach(rig), "the plank", "Lift it to go on.")
    for other in _planks_on(battle, rig):
        yield Hold(other, _reach(other), "the plank", "Shake it off to go on.")


@points.COMPONENT_DESTROYED.attach()
def planks_on_wrecks(battle: RoadBattle, wreck: Rig, part: Component) -> Steps[None]:
    for rig in battle.rigs.values():
        target = battle.rigs.get(rig.plank)
        if target and (rig.wrecked or target.wrecked):
            yield Event(RULE, f"{rig.name}'s plank slips off {target.name}.", rig.id, changes=(change(rig, plank=""),))


@points.TETHERS.attach()
def plank_shown(battle: RoadBattle, rig: Rig) -> list[str]:
    return [rig.plank] if rig.plank and battle.rigs[rig.plank].on_table else []


@points.BADGES.attach()
def plank_badges(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    for other in (*(battle.rigs[each] for each in plank_shown(battle, rig)), *_planks_on(battle, rig)):
        yield Badge("Plank down", f"A plank holds it beside {other.name}.", RULE, "bridge", "warning")
