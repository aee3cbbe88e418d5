"""Mounted weapons. Whoever is in the gunner's seat has the weapon after his own, so every rule for shots applies."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER, SIDE_CAR
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.classic.vehicles.bikes.state import RULES, Bike, MountedWeapon


def gunner_of(battle: ClassicBattle, bike: Bike, mount: MountedWeapon) -> Fighter | None:
    """A side car's basic weapon is its passenger's, and its heavy one a Wrench's in the saddle. No Spud fires."""
    heavy = mount.weapon.kind == "heavy"
    seat = SIDE_CAR if mount.in_side_car and not heavy else RIDER
    sitter = next((fighter for fighter in crew(battle, bike) if fighter.seat == seat), None)
    able = sitter and (sitter.role == "heavy" if heavy else sitter.role != "juve")
    return sitter if able and bike.condition in ("running", "down") else None


def handed_over(battle: ClassicBattle) -> Iterator[Change]:
    """Each mounted weapon to whoever now sits behind it. One that ran dry stays so."""
    manned: dict[str, list[MountedWeapon]] = defaultdict(list)
    for bike in battle.bikes.values():
        mounts = []
        for mount in bike.mounts:
            spent = mount.spent or (bool(mount.gunner) and mount.slot in battle.fighters[mount.gunner].spent)
            gunner = gunner_of(battle, bike, mount)
            slot = len(gunner.carried) + len(manned[gunner.id]) if gunner else 0
            mounts.append(replace(mount, spent=spent, gunner=gunner.id if gunner else "", slot=slot))
            manned[mounts[-1].gunner].append(mounts[-1])
        if tuple(mounts) != bike.mounts:
            yield change(bike, mounts=tuple(mounts))
    former = (mount.gunner for bike in battle.bikes.values() for mount in bike.mounts)
    for fighter in (battle.fighters[unit] for unit in dict.fromkeys((*former, *manned)) if unit):
        own, mounts = len(fighter.carried), manned[fighter.id]
        if (weapons := (*fighter.carried, *(mount.weapon for mount in mounts))) != fighter.weapons:
            dry = (*(slot for slot in fighter.spent if slot < own), *(mount.slot for mount in mounts if mount.spent))
            recharging = tuple(each for each in fighter.recharging if each[0] < own)
            yield change(fighter, weapons=weapons, spent=dry, recharging=recharging)


@points.AFTER_ACTION.attach(RULES)
def take_over_mounts(battle: ClassicBattle) -> Steps[None]:
    if changes := tuple(handed_over(battle)):
        yield Event(RULES, "", changes=changes)
