"""Every named feature."""

from typing import Any

from game.scenarios.features.captive import Captive
from game.scenarios.features.even_zones import EvenZones
from game.scenarios.features.many_sides.feature import Arbitrators, ManySides
from game.scenarios.features.river import RiverCrossing
from game.scenarios.features.rolling_road.feature import OpenRoad
from game.scenarios.features.special_reinforcements import SpecialReinforcements
from game.scenarios.features.spotlight import Searchlight
from game.scenarios.features.stashed_bike import StashedBike
from game.scenarios.features.swing_bridge.feature import SwingBridge
from game.scenarios.features.tank_theft import TankTheft
from game.scenarios.named_feature import NamedFeature
from game.scenarios.script.format import Script

FEATURES: dict[str, NamedFeature[Any]] = {
    feature.name: feature
    for feature in (
        EvenZones(),
        Arbitrators(),
        RiverCrossing(),
        SwingBridge(),
        Captive(),
        StashedBike(),
        Searchlight(),
        SpecialReinforcements(),
        TankTheft(),
        OpenRoad(),
    )
}
MANY_SIDES = ManySides()


def features_of(script: Script) -> list[NamedFeature[Any]]:
    """In the order above, whatever the file's."""
    crowded = script.rules == "classic" and len(script.sides) > 2
    return [*[MANY_SIDES] * crowded, *(feature for name, feature in FEATURES.items() if name in script.features)]
