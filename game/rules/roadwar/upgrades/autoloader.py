"""The Autoloader."""

from collections.abc import Iterator

from game.core.events import Modifier
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Gun
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.gunnery import mounted


@base.AMMO_MODIFIERS.attach()
def autoloader(battle: RoadBattle, fighter: Fighter, gun: Gun) -> Iterator[Modifier]:
    if found := mounted(battle, gun.key):
        rig, mount = found
        for upgrade in (gear.upgrade for gear in rig.fitted("autoloader") if gear.on == mount.id):
            yield Modifier(upgrade.numbers["ammo"], upgrade.name, upgrade.rule)
