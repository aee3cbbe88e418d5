"""Dragging a harpooned vehicle, and cutting the line."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Event, Modifier, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim
from game.core.space import angle_between, bearing, inches
from game.core.steps import Steps
from game.rules.roadwar.characteristics import pass_chance, stat_check, take_test
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.vehicles.lines import RULE, let_go
from game.rules.roadwar.vehicles.movement.driving import STEER, DriverAction, held_back, run_preview
from game.rules.roadwar.vehicles.movement.progress import Run, named, slide, survey
from game.rules.roadwar.vehicles.movement.rolling import roll_along
from game.rules.roadwar.vehicles.state import Line, Rig


def pull(battle: RoadBattle, rig: Rig, target: Rig) -> tuple[Modifier, ...]:
    """The terms of a drag's distance."""
    return (
        Modifier(rig.movement, f"{rig.name}'s Movement", RULE),
        Modifier(-target.movement, f"{target.name}'s Movement", RULE),
        *rig.bonuses("drag"),
    )


def hauled(battle: RoadBattle, rig: Rig, toward: Rig, distance: int) -> Run:
    """Straight back, in reverse. A line from outside its rear arc can only pull it along the line."""
    line, astern = bearing(rig.pos, toward.pos), rig.facing + 180
    return survey(battle, rig, slide(rig, astern if angle_between(line, astern) <= STEER else line, distance))


class Drag(DriverAction, Aim):
    action, label, rule, icon, cost = "drag", "Drag", RULE, "harpoon", "double"
    hint = "Haul a harpooned vehicle back, by the difference in Movement. After the first time it takes Willpower."

    def why_not(self) -> str:
        if not self.rig.lines:
            return "It has no line on a vehicle."
        return super().why_not() or ("" if self.targets else self.refusal(self.order(self.rig.lines[0].target)))

    def candidates(self) -> Sequence[str]:
        return list(dict.fromkeys(line.target for line in self.rig.lines))

    def _distance(self, target: Rig) -> int:
        """Claws lengthen a drag, but do not let the slower vehicle make one."""
        if self.rig.movement < target.movement:
            return 0
        return sum(term.value for term in pull(self.battle, self.rig, target))

    def _check(self, target: Rig) -> Check | None:
        if not any(line.drags for line in self.rig.lines if line.target == target.id):
            return None
        return stat_check(self.battle, self.fighter, "wil", RULE, "Keep dragging")

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "It has no line on that."
        target = self.battle.rigs[order.target]
        if (distance := self._distance(target)) <= 0:
            return f'No drag: Movement {self.rig.movement}" against {target.name}\'s {target.movement}".'
        if (run := hauled(self.battle, target, self.rig, distance)).course.length < 0.05:
            return f"{target.name} can come no closer. {held_back(run)}".strip()
        return ""

    def describe(self, order: Order) -> Preview:
        battle, target = self.battle, self.battle.rigs[order.target]
        run, check = hauled(battle, target, self.rig, self._distance(target)), self._check(target)
        chance = pass_chance(battle, self.fighter, "wil", check) if check else Fraction(1)
        return replace(
            run_preview(battle, target, run, f"Drag {target.name}"),
            facts=tuple(f'{term.value:+}" {term.why}' for term in pull(battle, self.rig, target)),
            checks=(check,) if check else (),
            odds=(Odds("pass", f"Dragged {inches(run.course.length)}", chance),),
            notes=(f"If the test fails, {self.rig.name} is dragged instead.",) if check else (),
        )

    def act(self, order: Order) -> Steps[None]:
        battle, rig, target = self.battle, self.rig, self.battle.rigs[order.target]
        distance, check = self._distance(target), self._check(target)
        bonuses = pull(battle, rig, target)[2:]
        lines = tuple(replace(line, drags=line.drags + 1) if line.target == target.id else line for line in rig.lines)
        text = "".join(f'{term.why}: {term.value:+}" to the drag. ' for term in bonuses).strip()
        yield Event(RULE, text, rig.id, changes=(change(rig, lines=lines),), modifiers=bonuses)
        winner, loser = rig, target
        if check:
            result = yield from take_test(battle, self.fighter, "wil", check)
            outcome = "keeps the strain on" if result.passed else "loses the tug of war"
            yield result.event(f"{self.fighter.name} {outcome}.", actor=self.fighter.id)
            if not result.passed:
                winner, loser, distance = target, rig, rig.movement - target.movement
        run = hauled(battle, loser, winner, distance)
        stop = f", up against {named(battle, run.contact.thing)}" if run.contact else ""
        text = f"{winner.name} drags {loser.name} {inches(run.course.length)}{stop}."
        yield from roll_along(battle, loser, run, RULE, text, driven=False)


class CutLine(Action):
    action, label, rule, icon, cost, free = "cut-line", "Cut line", RULE, "close", "free", True
    hint = "Let the harpooned vehicle go. The harpoon can then fire again."
    states = ("active", "engaged")

    def _lines(self) -> tuple[Line, ...]:
        return self.battle.rigs[self.fighter.aboard].lines

    def act(self, order: Order) -> Steps[None]:
        rig = self.battle.rigs[self.fighter.aboard]
        for line in self._lines():
            text = f"{self.fighter.name} cuts the line to {self.battle.rigs[line.target].name}."
            yield Event(RULE, text, self.fighter.id, changes=(let_go(rig, line),))
