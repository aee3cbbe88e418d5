"""The sheets of a Road War roster's fighters and rigs."""

from game.campaign.sheets import Sheet
from game.core.views import Badge
from game.lab.garage import RigDesign, Roster, wares
from game.lab.ware import gist


def sheets(gang: Roster) -> tuple[tuple[Sheet, ...], tuple[Sheet, ...]]:
    fighters = tuple(_fighter(gang, place) for place in range(len(gang.fighters)))
    return fighters, tuple(_rig(gang, place, rig) for place, rig in enumerate(gang.rigs))


def _fighter(gang: Roster, place: int) -> Sheet:
    recruit = gang.fighters[place]
    aboard = (rig.name for rig in gang.rigs if any(seat.occupant == recruit.name for seat in rig.seats))
    return Sheet(
        id=f"f{place}",
        name=recruit.name,
        gang=gang.name,
        title=recruit.rank.name,
        value=recruit.cost,
        look=wares.look(recruit, gang.house, place),
        stats=tuple(Badge(*stat) for stat in wares.fighter_stats(recruit).items()),
        kit=tuple(ware.badge for ware in (*map(wares.kit_ware, recruit.kit), *wares.free_kit(recruit))),
        traits=tuple(
            Badge(each.title(), gist("road.repair"), "road.repair", "repair", "good") for each in recruit.skills
        ),
        states=tuple(Badge(f"Aboard {name}", "", "", "seat") for name in aboard),
    )


def _rig(gang: Roster, place: int, rig: RigDesign) -> Sheet:
    profile = rig.profile
    stats = {
        "M": "/".join(f'{move}"' for move in profile.moves),
        "Hull": profile.hull,
        "Engine": profile.engine,
        f"{profile.drives} {rig.drive}": profile.drive,
    }
    guns = (wares.kit_ware(wares.weapon_of(mount)) for mount in rig.mounts if wares.weapon_of(mount))
    upgrades = (wares.upgrade_ware(fitting.id) for fitting in rig.upgrades)
    return Sheet(
        id=f"v{place}",
        name=rig.name,
        gang=gang.name,
        title=f"{rig.hull_type.name}, {rig.drive}",
        value=rig.cost,
        chassis=wares.chassis(rig),
        stats=tuple(Badge(stat, str(value)) for stat, value in stats.items()),
        kit=tuple(ware.badge for ware in (*guns, *upgrades)),
    )
