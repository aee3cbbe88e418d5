"""Better tyres, legs and tracks. What they do to Movement and climbing is part of the vehicle's profile."""

from collections.abc import Iterator

from game.core.events import Modifier
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Hit, Target
from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.points import Impacts
from game.rules.roadwar.vehicles.state import Rig

SCYTHES = ("scythed-tires", "scythed-legs", "scythed-tracks")


@base.SAVE_MODIFIERS.attach()
def tougher_drive(battle: RoadBattle, target: Target, hit: Hit) -> Iterator[Modifier]:
    if not isinstance(target, PartTarget) or target.kind != "drive":
        return
    build = target.rig.build
    for upgrade in (gear.upgrade for gear in build.gear):
        if upgrade.drive_save:
            yield Modifier(build.drive.profile.save - upgrade.drive_save, upgrade.name, upgrade.rule)
        if upgrade.drive_save_bonus:
            yield Modifier(upgrade.drive_save_bonus, upgrade.name, upgrade.rule)


@points.PACE_NOTES.attach()
def limping_and_climbing(rig: Rig, climbed: float) -> Iterator[Reason]:
    for upgrade in (gear.upgrade for gear in rig.build.gear):
        if upgrade.limp and rig.movement_lost:
            yield (f'{upgrade.name}: {upgrade.limp}" of the lost Movement is given back.', upgrade.rule)
        if upgrade.climb and climbed:
            yield (f"{upgrade.name}: it climbs at full Movement.", upgrade.rule)


@points.RAM_HITS.attach()
def scythes(battle: RoadBattle, rig: Rig, target: Rig | Fighter, hits: list[Impacts]) -> list[Impacts]:
    """They start from the ram's own hits, to keep its Strength and any AP."""
    ram, *others = hits
    for blades in (gear.upgrade for gear in rig.fitted(*SCYTHES)):
        dice, sides = blades.numbers["dice"], blades.numbers["sides"]
        others.insert(0, ram._replace(name=blades.name, rule=blades.rule, dice=dice, sides=sides))
    return [ram, *others]
