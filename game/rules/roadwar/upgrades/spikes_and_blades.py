"""Blades, spikes and claws on the hull."""

from collections.abc import Iterator

from game.core.events import Modifier
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.state import Rig


@points.RAM_AP.attach()
def hull_blades(battle: RoadBattle, rig: Rig) -> Iterator[Modifier]:
    return rig.bonuses("ap", "hull-blades")


@points.BOARDING_MODIFIERS.attach()
def boarding_spikes(battle: RoadBattle, boarder: Fighter, rig: Rig) -> Iterator[Modifier]:
    return rig.bonuses("initiative", "boarding-spikes")


@points.BOARDING_TEST_FORCED.attach()
def spikes_spoil_planks_and_poles(battle: RoadBattle, boarder: Fighter, rig: Rig) -> bool:
    return bool(rig.fitted("boarding-spikes"))


@points.DRAG_MODIFIERS.attach()
def drag_claws(battle: RoadBattle, rig: Rig) -> Iterator[Modifier]:
    return rig.bonuses("drag", "drag-claws", "enhanced-drag-claws", "trencher-claws")
