"""Tuned engines, and the Secondary Engine. The Movement that they give is part of the vehicle's profile."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.steps import Steps, roll
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Shot
from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import Upgrade
from game.rules.roadwar.vehicles.damage import PartTarget, wound
from game.rules.roadwar.vehicles.state import HULL, Component, Rig

TUNINGS = ("upgraded-engine", "supercharger", "turbocharger", "war-rig-engine")


def _tuning(rig: Rig, engine: Component | None) -> Upgrade | None:
    return next((gear.upgrade for gear in rig.fitted(*TUNINGS) if engine and gear.on == engine.id), None)


def _burst(tuning: Upgrade) -> str:
    """The wounds that it costs the hull: "1", "D3" or "D6+1"."""
    numbers = tuning.numbers
    terms = (f"D{numbers['sides']}" * numbers["dice"], str(numbers["plus"] or ""))
    return "+".join(filter(None, terms))


@points.PACE_NOTES.attach()
def engine_in_use(rig: Rig, climbed: float) -> Iterator[Reason]:
    for gear in rig.fitted("secondary-engine") if rig.parts("engine")[0].destroyed else ():
        yield (f"{gear.upgrade.name}: it runs in place of the first.", gear.upgrade.rule)
    if tuning := _tuning(rig, rig.engine):
        yield (f'{tuning.name}: {tuning.move:+}" Movement.', tuning.rule)


@base.SHOT_NOTES.attach()
def engine_would_burst(battle: RoadBattle, shot: Shot) -> Iterator[str]:
    if isinstance(shot.target, PartTarget) and (tuning := _tuning(shot.target.rig, shot.target.part)):
        yield f"{tuning.name}: if this engine is destroyed, the hull takes {_burst(tuning)} Damage."


@points.COMPONENT_DESTROYED.attach()
def engine_bursts(battle: RoadBattle, rig: Rig, part: Component) -> Steps[None]:
    if (tuning := _tuning(rig, part)) is None:
        return
    damage = tuning.numbers["plus"]
    if tuning.numbers["dice"]:
        faces = yield from roll(tuning.numbers["dice"], tuning.numbers["sides"])
        damage += sum(faces)
        text = f"{rig.name}'s {tuning.name} blows up."
        yield Event(tuning.rule, text, target=rig.id, roll=f"Damage, {_burst(tuning)}", dice=faces, tone="bad")
    yield from wound(battle, rig, HULL, damage, tuning.rule, f"The bursting {tuning.name}")
