"""The three ramming prows. Their weight is part of the vehicle's profile."""

from collections.abc import Iterator

from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import Upgrade
from game.rules.roadwar.vehicles.points import Impacts
from game.rules.roadwar.vehicles.state import Rig


def _prow(rig: Rig) -> Upgrade | None:
    return next((gear.upgrade for gear in rig.build.gear if gear.upgrade.family == "prow"), None)


@points.RAM_HITS.attach()
def prow_takes_the_crash(battle: RoadBattle, rig: Rig, target: Rig | Fighter, hits: list[Impacts]) -> list[Impacts]:
    if (prow := _prow(rig)) is None or isinstance(target, Fighter):
        return hits
    ram, *others = (each for each in hits if not each.on_rammer)
    dice, sides = prow.numbers.get("dice", ram.dice), prow.numbers.get("sides", ram.sides)
    return [ram._replace(name=prow.name, rule=prow.rule, dice=dice, sides=sides), *others]


@points.PACE_NOTES.attach()
def prow_weighs(rig: Rig, climbed: float) -> Iterator[Reason]:
    if (prow := _prow(rig)) and prow.move:
        yield (f'{prow.name}: {prow.move:+}" Movement.', prow.rule)
