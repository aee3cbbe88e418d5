"""The rulebook's entries for weapons, armour and gear, written from the armoury's data."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from game.folders import ASSETS
from game.rules.classic.roster.armoury import Armour, Gear, Mode, Weapon, armoury, item_rule
from game.rules.classic.roster.gang import FREE_WEAPON, gang_list

_CHAPTERS = {
    "melee": "Hand-to-hand weapons",
    "pistol": "Pistols",
    "basic": "Basic weapons",
    "special": "Special weapons",
    "heavy": "Heavy weapons",
    "grenade": "Grenades",
}
_KINDS = {
    "melee": "A hand-to-hand weapon.",
    "pistol": "A pistol: it shoots, and also strikes in hand-to-hand, where it makes no ammo rolls.",
    "basic": "A basic weapon. Its bearer never gets the extra attack die for two weapons.",
    "special": "A special weapon. Its bearer never gets the extra attack die for two weapons.",
    "heavy": "A heavy weapon. Its bearer scores -1 in hand-to-hand and never gets the extra die for two weapons.",
    "grenade": "Thrown in place of a shot, as far as the thrower's Strength allows.",
}


class KitEntry(NamedTuple):
    id: str
    title: str
    text: str
    chapter: str
    ruling: str
    cost: int | None
    weapon: str


@cache
def _prose() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "rulebook/kit/classic.toml").read_text("utf-8"))


def _words(item: str, key: str) -> str:
    return str(_prose()["items"].get(item, {}).get(key, ""))


@cache
def gear_icons() -> dict[str, str]:
    return {gear: icon for icon, listed in _prose()["icons"].items() for gear in listed}


def kit_entries() -> Iterator[KitEntry]:
    """What each gun has its own of, such as a reload, has one entry for them all."""
    for item in {item_rule(each.id): each for each in armoury().items.values()}.values():
        if isinstance(item, Weapon):
            chapter, text = _CHAPTERS[item.kind], _weapon_text(item)
        else:
            chapter, text = "Armour and gear", _armour_text(item) if isinstance(item, Armour) else _gear_text(item)
        kind = item.kind if isinstance(item, Gear) else item.id
        title, cost = (item.name, item.cost or None) if kind == item.id else (item.name.partition(" (")[0], None)
        text = "\n\n".join(filter(None, (_words(kind, "text"), text, _price(item))))
        weapon = item.id if isinstance(item, Weapon) else ""
        yield KitEntry(item_rule(item.id), title, text, chapter, _words(kind, "ruling"), cost, weapon)


def _price(item: Weapon | Armour | Gear) -> str:
    if not item.rare:
        return "It is issued, and never for sale." if item.issued else ""
    dice = item.dice + f" × {item.times}" * (item.times > 1)
    price = " + ".join(filter(None, (str(item.cost or ""), dice)))
    return f"It is a rare item, which traders sell for {price} credits." if dice else "It is a rare item."


def _weapon_text(weapon: Weapon) -> str:
    roles = [name for name, role in gang_list().roles.items() if weapon.kind in role.weapons]
    carriers = "Anyone" if len(roles) == len(gang_list().roles) else f"A {_either(roles)}"
    notes = [_prose()["traits"][trait] for trait in weapon.traits]
    if weapon.id == FREE_WEAPON:
        notes.append("Every fighter has one free.")
    for mode in weapon.modes:
        if remarks := " ".join(_remarks(mode)):
            notes.append(f"{mode.name.capitalize()}: {remarks}" if mode.name else remarks)
    blocks = (
        f"{_KINDS[weapon.kind]} {carriers} may carry it.",
        _profile_table(weapon, weapon.modes),
        "\n".join(f"- {note}" for note in notes),
    )
    return "\n\n".join(filter(None, blocks))


def _either(names: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _remarks(mode: Mode) -> Iterator[str]:
    if mode.needs:
        needed = armoury().items[mode.needs]
        yield f"Needs {needed.name.lower()} ({needed.cost} credits)."
    if mode.sustained:
        yield f"Sustained fire, with {'one die' if mode.sustained == 1 else f'up to {mode.sustained} dice'}."
    if mode.blast:
        yield f'A blast of radius {mode.blast:g}".'
    if mode.flame:
        yield f'A teardrop of flame {mode.flame[0]:g}" by {mode.flame[1]:g}", with an ammo roll for every shot.'
    yield from (_prose()["traits"][trait] for trait in mode.traits)


def _profile_table(weapon: Weapon, modes: tuple[Mode, ...]) -> str:
    rows = [_profile(weapon, mode) for mode in modes]
    return "\n".join(" | ".join(cells) for cells in (list(rows[0]), *(list(row.values()) for row in rows)))


def _profile(weapon: Weapon, mode: Mode) -> dict[str, str]:
    cells = {"Shot": mode.name.capitalize()} if len(weapon.modes) > 1 else {}
    if mode.flame:
        cells |= {"Range": "template", "To hit": "no roll"}
    elif weapon.kind == "grenade":
        cells |= {"Range": "thrown", "To hit": _signed(mode.hit[0])}
    elif weapon.kind != "melee":
        cells |= {"Range": '{:g}" / {:g}"'.format(*mode.range), "To hit": " / ".join(map(_signed, mode.hit))}
    if mode.effect:
        cells |= {"Strength": "-", "Damage": "-", "Save": "-"}
    elif mode.strength is None:
        cells |= {"Strength": f"own {mode.bonus:+}" if mode.bonus else "own", "Damage": mode.damage, "Save": "by S"}
    else:
        cells |= {"Strength": str(mode.strength), "Damage": mode.damage, "Save": _signed(mode.save)}
    if weapon.kind != "melee":
        cells["Ammo"] = f"{mode.ammo}+" if mode.ammo else "auto"
    return cells


def _signed(modifier: int) -> str:
    return f"{modifier:+}" if modifier else "0"


def _armour_text(armour: Armour) -> str:
    weight = " It halves its wearer's Initiative, rounded up." if armour.halves_initiative else ""
    return (
        f"Armour: a D6 roll, with the weapon's save modifier, stops a wounding hit.{weight}\n\n"
        f"Save | Against blasts and flames\n{armour.save}+ | {armour.template_save}+"
    )


def _gear_text(gear: Gear) -> str:
    if gear.fits and gear.kind == gear.id:
        hosts = [armoury().weapons[each].name.lower() if each in armoury().weapons else each for each in gear.fits]
        return f"It is an add-on for one weapon: {_either(hosts)}."
    if not gear.feeds:
        return ""
    weapon = armoury().weapons[gear.feeds]
    modes = tuple(mode for mode in weapon.modes if mode.needs == gear.id)
    return f"Ammunition that gives the {weapon.name.lower()} another kind of shot.\n\n{_profile_table(weapon, modes)}"
