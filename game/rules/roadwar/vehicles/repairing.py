"""Repair, and Install a Spare."""

from collections.abc import Sequence

from game.core.checks import Check
from game.core.events import Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim, Choice, pick
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar.characteristics import pass_chance, stat_check, take_test
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.vehicles.crews.access import is_beside
from game.rules.roadwar.vehicles.crews.crew import defenders, rigs_present
from game.rules.roadwar.vehicles.damage import target_id
from game.rules.roadwar.vehicles.state import Component, Gear, Rig

MECHANIC = "mechanic"
REACH: float = numbers("road.repair")["reach"]


def to_hand(battle: RoadBattle, fighter: Fighter) -> list[Rig]:
    """The vehicles that a fighter could work on."""
    return [
        rig
        for rig in rigs_present(battle)
        if not rig.wrecked
        and (fighter.aboard == rig.id or is_beside(battle, rig, fighter.pos, REACH))
        and abs(fighter.pos[2] - rig.pos[2]) < 2
        and (rig.side == fighter.side or not defenders(battle, rig, fighter.side))
    ]


def spares(rig: Rig) -> list[Gear]:
    return [gear for gear in rig.build.gear if gear.upgrade.spare and rig.works(gear.id)]


class Repair(Action, Aim):
    action, label, rule, icon = "repair", "Repair", "road.repair", "repair"
    hint = "An Intelligence test restores one Toughness or one Wound to a component, but never to the hull."
    nothing_to_do = f'No component within {REACH}" needs repair. The hull cannot be repaired.'
    wrong_target = "Choose a damaged component on the vehicle's diagram."

    def mends(self, rig: Rig, part: Component) -> bool:
        return part.kind not in ("hull", "line")

    def _jobs(self) -> dict[str, tuple[Rig, Component]]:
        near = ((rig, part) for rig in to_hand(self.battle, self.fighter) for part in rig.components)
        return {target_id(rig, part.id): (rig, part) for rig, part in near if part.damaged and self.mends(rig, part)}

    def why_not(self) -> str:
        return "" if self._jobs() else self.nothing_to_do

    def candidates(self) -> Sequence[str]:
        return list(self._jobs())

    def check(self, rig: Rig) -> Check:
        return stat_check(self.battle, self.fighter, "intelligence", self.rule, self.label, *rig.bonuses("repair"))

    def describe(self, order: Order) -> Preview:
        rig, part = self._jobs()[order.target]
        check = self.check(rig)
        return Preview(
            title=f"{self.label}: {part.label.lower()}",
            facts=(
                f"Toughness {part.toughness} of {part.whole.toughness}",
                f"Wounds {part.wounds} of {part.whole.wounds}",
            ),
            checks=(check,),
            odds=(Odds("pass", "Mended", pass_chance(self.battle, self.fighter, "intelligence", check)),),
        )

    def act(self, order: Order) -> Steps[None]:
        fighter, (rig, part) = self.fighter, self._jobs()[order.target]
        result = yield from take_test(self.battle, fighter, "intelligence", self.check(rig))
        outcome = "sets to work on" if result.passed else "can do nothing with"
        yield result.event(f"{fighter.name} {outcome} {rig.name}'s {part.label.lower()}.", actor=fighter.id)
        if result.passed:
            yield from self.mend(rig, part)

    def mend(self, rig: Rig, part: Component) -> Steps[None]:
        toughness = part.toughness < part.whole.toughness
        if toughness and not part.destroyed and part.wounds < part.whole.wounds:
            ways = {
                Choice("toughness", "Toughness", self.rule, icon="armour"): True,
                Choice("wound", "A Wound", self.rule, icon="wound"): False,
            }
            prompt = f"What does {self.fighter.name} restore?"
            toughness = yield from pick(self.fighter, "repair", prompt, ways, about=rig.id)
        gain = (
            "works again, with Toughness 1" if part.destroyed else f"regains 1 {'Toughness' if toughness else 'Wound'}"
        )
        text = f"The {part.label.lower()} {gain}."
        changes = (rig.with_part(part.id, toughness=part.toughness + toughness, wounds=part.wounds + (not toughness)),)
        yield Event(self.rule, text, self.fighter.id, rig.id, changes, tone="good", flash="Repaired")


class InstallSpare(Repair):
    action, label, rule, icon, cost = "install-spare", "Install a spare", "road.spare", "swap", "double"
    hint = "An Intelligence test replaces a damaged or lost wheel, leg or track with a new one."
    nothing_to_do = "No wheel, leg or track needs replacing."

    def mends(self, rig: Rig, part: Component) -> bool:
        return part.kind == "drive" and bool(spares(rig))

    def check(self, rig: Rig) -> Check:
        return stat_check(self.battle, self.fighter, "intelligence", self.rule, self.label)

    def mend(self, rig: Rig, part: Component) -> Steps[None]:
        spare = spares(rig)[0]
        changes = (
            rig.with_part(part.id, toughness=part.whole.toughness, wounds=part.whole.wounds),
            change(rig, spent=(*rig.spent, spare.id)),
        )
        text = f"{rig.name} has a new {part.label.lower()}."
        yield Event(spare.upgrade.rule, text, self.fighter.id, rig.id, changes, tone="good", flash="Spare fitted")
