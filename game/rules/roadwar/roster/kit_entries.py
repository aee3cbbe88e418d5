"""The rulebook's entries for Road War's weapons, armour and gear, written from the armoury's data."""

from collections.abc import Iterator

from game.rules.roadwar.roster.armoury import Mode, Weapon, armoury, gear_rule

UNDERHIVE, WASTES, GEAR = "Road War: underhive weapons", "Road War: Ash Waste weapons", "Road War: armour and gear"
_KINDS = {
    "melee": "A close combat weapon.",
    "pistol": "A pistol.",
    "basic": "A basic weapon, which a vehicle can mount.",
    "special": "A special weapon, which a vehicle can mount.",
    "heavy": "A heavy weapon, which a vehicle can mount. It counts as two of a fighter's three.",
    "grenade": "Thrown as a Shoot action.",
    "mine": "A mine, laid by hand or from a Mine Dropper, and used once.",
    "ammo": "Special ammunition: it gives its weapon another way to fire.",
}
_RULINGS = {
    "rad-grenade": "This weapon is our own, so that something has the Rad-phage trait.",
    "scatter-cannon": "The source swaps its AP and Damage. We read them as AP -1 and Damage 1. It is a special weapon.",
    "spear-gun": "It is a special weapon.",
}
_ENDLESS = "With no ammo value to check, the supply lasts all battle."
Fields = tuple[str, str, str, str, str, int, str]  # id, title, text, chapter, ruling, cost and the weapon to picture


def kit_entries() -> Iterator[Fields]:
    """The harpoons are among the vehicle upgrades."""
    for weapon in sorted(armoury().weapons.values(), key=lambda each: each.wasteland):
        if weapon.kind != "vehicle":
            ruling = _RULINGS.get(weapon.id, _ENDLESS if weapon.kind == "grenade" and weapon.wasteland else "")
            chapter = WASTES if weapon.wasteland else UNDERHIVE
            yield weapon.rule, weapon.name, _text(weapon), chapter, ruling, weapon.cost, weapon.feeds or weapon.id
    for suit in armoury().armour.values():
        better = f", or {suit.blast_save}+ against blasts and templates" if suit.blast_save < suit.save else ""
        yield gear_rule(suit.id), suit.name, f"Its wearer saves on {suit.save}+{better}.", GEAR, "", suit.cost, ""
    for gear in armoury().gear.values():
        yield gear_rule(gear.id), gear.name, gear.effect, GEAR, "", gear.cost, ""


def _text(weapon: Weapon) -> str:
    worse = not weapon.wasteland and weapon.modes[0].ammo not in (None, 6)
    note = " In the Ash Wastes its ammo checks need 6+." * worse
    return f"{_KINDS[weapon.kind]}{note}\n\n{profile_table(weapon)}"


def profile_table(weapon: Weapon) -> str:
    """A table of its modes, and then a list of their traits."""
    rows = [("Mode", "Range", "To hit", "S", "AP", "D", "Ammo"), *map(_row, weapon.modes)]
    table = "\n".join(" | ".join(row[len(weapon.modes) == 1 :]) for row in rows)
    labels = [f"{mode.name.capitalize()}: " * (len(weapon.modes) > 1) for mode in weapon.modes]
    traits = [f"- {label}{_traits(mode)}" for label, mode in zip(labels, weapon.modes, strict=True) if _traits(mode)]
    return "\n\n".join(filter(None, (table, "\n".join(traits))))


def _row(mode: Mode) -> tuple[str, ...]:
    short, long = mode.range
    reach = f'{short:g}" / {long:g}"' if short else f'contact / {long:g}"' if long else "-"
    strength = f"own +{mode.bonus}" if mode.bonus else "own" if mode.strength is None else str(mode.strength or "-")
    return (
        mode.name.capitalize(),
        "template" if mode.template else f"Strength x {mode.thrown}" if mode.thrown else reach,
        " / ".join(f"{each:+}" if each else "0" for each in mode.accuracy),
        strength,
        str(mode.ap or "-"),
        mode.damage,
        f"{mode.ammo}+" if mode.ammo else "-",
    )


def _traits(mode: Mode) -> str:
    names = [f"Rapid Fire ({mode.rapid})" if each == "rapid-fire" else _title(each) for each in mode.traits]
    return ", ".join([*[f'Blast {mode.blast:g}"'] * bool(mode.blast and "smoke" not in mode.traits), *names])


def _title(trait: str) -> str:
    return "Rad-phage" if trait == "rad-phage" else trait.replace("-", " ").title()
