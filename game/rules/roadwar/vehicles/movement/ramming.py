"""Ramming fighters and vehicles."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

import icepool
from msgspec.structs import replace

from game.core.events import Cue, Event
from game.core.orders import Mark, Odds, Order, Preview
from game.core.questions import Aim
from game.core.space import angle_between, bearing, flat_distance, inches
from game.core.steps import Steps, roll
from game.data import numbers
from game.rules.roadwar.attacks import Hit, Target
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.cool_tests import dare, dares, daring_chance
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.movement.driving import STEER, DriverAction, held_back, run_preview, within
from game.rules.roadwar.vehicles.movement.progress import Run, named, straight, survey
from game.rules.roadwar.vehicles.movement.rolling import roll_along
from game.rules.roadwar.vehicles.points import Impacts
from game.rules.roadwar.vehicles.state import Rig
from game.rules.roadwar.wounds.hits import resolve_hit
from game.rules.roadwar.wounds.odds import outcome, strike_of
from game.rules.roadwar.wounds.wounding import save_check, wound_check

RULE = "road.ram"
REACH: float = numbers(RULE)["reach"]  # beyond the end of the drive
_SWERVES = (0, 6, -6, 12, -12, 20, -20, 30, -30)  # degrees off the straight line that a driver tries


def impacts(battle: RoadBattle, rig: Rig, target: Rig | Fighter) -> list[Impacts]:
    strength = rig.hull.toughness
    found = [Impacts("The ram", RULE, 1, 3 if isinstance(target, Rig) else 6, strength)]
    if isinstance(target, Rig):
        found.append(Impacts("The crash", RULE, 1, 3, strength, on_rammer=True))
    found = points.RAM_HITS.amend(found, battle, rig, target)
    ap = sum(edge.value for edge in rig.bonuses("ram_ap"))
    return [each if each.on_rammer else each._replace(ap=each.ap + ap) for each in found]


def _target(battle: RoadBattle, unit: Rig | Fighter) -> Target:
    return PartTarget(battle, unit, unit.hull) if isinstance(unit, Rig) else Person(unit)


def _hit(each: Impacts, by: str) -> Hit:
    return Hit(each.name, each.rule, each.strength, each.ap, by="" if each.on_rammer else by, pins=True)


def _dice(each: Impacts) -> str:
    return f"{each.dice if each.dice > 1 else ''}D{each.sides}"


def ram_odds(battle: RoadBattle, target: Target, volleys: Sequence[Impacts], happens: Fraction) -> tuple[Odds, ...]:
    strikes = [strike_of(battle, target, _hit(each, ""), {0: Fraction(1)}) for each in volleys]
    dice = [each.dice @ icepool.d(each.sides) for each in volleys]
    total: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    for counts in product(*(die.outcomes() for die in dice)):
        chance = happens
        for die, count in zip(dice, counts, strict=True):
            chance *= die.probability(count)
        landed = [strike for strike, count in zip(strikes, counts, strict=True) for _ in range(count)]
        for odds in outcome(target, landed, chance):
            total[odds.key, odds.label] += odds.chance
    return tuple(Odds(key, label, chance) for (key, label), chance in total.items())


class Ram(DriverAction, Aim):
    action, label, rule, icon, cost = "ram", "Ram", RULE, "ram", "double"
    hint = "Drive straight at an enemy in the front arc: D6 hits on a fighter, or D3 on each vehicle."

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self._runs: dict[str, Run | str] = {}
        self._held = ""  # what a line or a plank does to any of those runs

    def why_not(self) -> str:
        if (stuck := super().why_not()) or self.first_legal(map(self.order, self.candidates())):
            return stuck
        return self._held or "No enemy is within a clear drive ahead."

    def candidates(self) -> Sequence[str]:
        rigs = (rig for rig in rigs_present(self.battle) if not rig.wrecked)
        units: list[Rig | Fighter] = [*rigs, *self.battle.on_foot()]
        return [unit.id for unit in units if unit.side != self.rig.side]

    def _unit(self, unit: str) -> Rig | Fighter:
        return self.battle.rigs.get(unit) or self.battle.fighters[unit]

    def run_at(self, unit: str) -> Run | str:
        """The drive, or why there is none."""
        if unit not in self._runs:
            self._runs[unit] = self._find_run(self._unit(unit))
        return self._runs[unit]

    def _find_run(self, target: Rig | Fighter) -> Run | str:
        battle, rig = self.battle, self.rig
        reach, toward = rig.movement + REACH, bearing(rig.pos, target.pos)
        bulk = 0.6 * (rig.build.hull.length + (target.build.hull.length if isinstance(target, Rig) else 1))
        why = f"Too far: it can drive {inches(rig.movement)}."
        if flat_distance(rig.pos, target.pos) > reach + bulk:
            return why
        if angle_between(toward, rig.facing) > STEER:
            why = "Outside the front arc."
        if angle_between(toward, rig.facing) > 2 * STEER:
            return why
        for heading in dict.fromkeys(within(toward + swerve, rig.facing, STEER) for swerve in _SWERVES):
            course = straight(rig, heading, reach)
            attempt = survey(battle, rig, course, reach)
            contact = attempt.contact
            if contact and contact.thing == target.id and not contact.pivoting:
                run = survey(battle, rig, course, rig.movement)
                if abs(run.z - target.pos[2]) < 1:
                    return run
                why = "It is on another level."
            elif contact and why.startswith("Too far"):
                why = f"No clear drive: it would meet {named(battle, contact.thing)}."
            elif attempt.held and why.startswith("Too far"):
                why = self._held = held_back(attempt)
        return why

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose an enemy vehicle, or an enemy on foot."
        run = self.run_at(order.target)
        return run if isinstance(run, str) else ""

    def describe(self, order: Order) -> Preview:
        battle, rig, unit, run = self.battle, self.rig, self._unit(order.target), self.run_at(order.target)
        assert isinstance(run, Run)
        volleys, happens = impacts(battle, rig, unit), daring_chance(battle, self.fighter, unit)
        target, dealt = _target(battle, unit), [each for each in volleys if not each.on_rammer]
        odds = ram_odds(battle, target, dealt, happens)
        if taken := [each for each in volleys if each.on_rammer]:
            own = ram_odds(battle, _target(battle, rig), taken, happens)
            labels = {"wound": "Own hull harmed", "out": "Own hull wrecked"}
            odds += tuple(Odds(f"own_{o.key}", labels[o.key], o.chance) for o in own if o.key in labels)
        hit = _hit(dealt[0], "")
        checks = (*dares(battle, self.fighter, unit), wound_check(battle, target, hit), save_check(battle, target, hit))
        return replace(
            run_preview(battle, rig, run._replace(contact=None), f"Ram {unit.name}"),
            facts=(
                *(f"{e.name}: {_dice(e)} S{e.strength} hits on {(rig if e.on_rammer else unit).name}" for e in volleys),
                *(f"{edge.why}: AP {edge.value}" for edge in rig.bonuses("ram_ap")),
            ),
            checks=tuple(filter(None, checks)),
            odds=odds,
            marks=(Mark(unit.id, "rammed", "bad"),),
        )

    def act(self, order: Order) -> Steps[None]:
        battle, rig, unit, run = self.battle, self.rig, self._unit(order.target), self.run_at(order.target)
        assert isinstance(run, Run)
        if not (yield from dare(battle, self.fighter, unit, "ram")):
            return
        yield from roll_along(battle, rig, run, RULE, f"{rig.name} drives {inches(run.course.length)} at {unit.name}.")
        if rig.wrecked or not unit.on_table or flat_distance(rig.pos, run.end) > 0.1:  # stopped by a mine
            return
        x, y = rig.shape.nearest(rig.pose, unit.pos[:2])
        yield Event(
            RULE,
            "",
            rig.id,
            unit.id,
            cue=Cue("impact", "clash", ((x, y, rig.pos[2]),), 1.5, moment="ram"),
            flash="Rammed",
        )
        for edge in rig.bonuses("ram_ap"):
            yield Event(edge.rule, f"{edge.why}: the ram has AP {edge.value}.", rig.id, unit.id)
        for each in impacts(battle, rig, unit):
            victim = _target(battle, rig if each.on_rammer else unit)
            if victim.gone:
                continue
            faces = yield from roll(each.dice, each.sides)
            text = f"{each.name}: {sum(faces)} Strength {each.strength} hit{'s' * (sum(faces) > 1)} on {victim.name}."
            yield Event(each.rule, text, rig.id, victim.unit, roll=f"Hits, {_dice(each)}", dice=faces)
            for _ in range(sum(faces)):
                yield from resolve_hit(battle, victim, _hit(each, self.fighter.id))
