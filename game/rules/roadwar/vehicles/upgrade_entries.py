"""The rulebook's entries for vehicle upgrades, written from the catalogue."""

from collections.abc import Iterator

from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.roster.kit_entries import Fields, profile_table
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.catalogue import Upgrade

_CHAPTERS = {
    "hull": "Road War: hull upgrades",
    "engine": "Road War: engine upgrades",
    "drive": "Road War: drive upgrades",
    "weapon": "Road War: vehicle weapons",
}


def upgrade_entries() -> Iterator[Fields]:
    for component, chapter in _CHAPTERS.items():
        for upgrade in catalogue.upgrades().values():
            if upgrade.component == component:
                text = f"{upgrade.effect}\n\n{' '.join(_fitting(upgrade))}"
                mount = catalogue.mounts().get(upgrade.id)
                weapon = mount.weapon if mount else ""
                text += f"\n\n{profile_table(armoury().weapons[weapon])}" if weapon else ""
                yield upgrade.rule, upgrade.name, text, chapter, upgrade.ruling, upgrade.cost, weapon


def _fitting(upgrade: Upgrade) -> Iterator[str]:
    yield f"Component: {upgrade.component}."
    if upgrade.hulls:
        yield f"It needs a {catalogue.hulls()[upgrade.hulls[0]].name} hull or a bigger one."
    if upgrade.drive:
        yield f"It needs {upgrade.drive}."
    if upgrade.needs:
        yield f"It needs {catalogue.NEEDS[upgrade.needs]}."
    if upgrade.outdone_by:
        yield f"It cannot be combined with {catalogue.upgrades()[upgrade.outdone_by].name}."
    most = {0: "any number", 1: "one"}.get(upgrade.limit, f"up to {upgrade.limit}")
    yield f"Each {upgrade.per or 'vehicle'} may have {most}."
    if upgrade.sides:
        yield f"It goes on the {_either(list(upgrade.sides))}."
    kin = (other for other in catalogue.upgrades().values() if other.family == upgrade.family and other != upgrade)
    if upgrade.family:
        yield f"It cannot be combined with {_either([other.name for other in kin])}."
    if mount := catalogue.mounts().get(upgrade.id):
        yield f"The mount is {mount.profile}."
    elif upgrade.destructible:
        yield f"It can be attacked, and is {catalogue.mounts()['hull-mounted'].profile}."


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))
