"""Kit as a fighter handles it: a gun and the add-ons on it are one piece, such as "lasgun+mono-sight".

A kit is a flat list, in which an add-on goes on the gun before it. Changing it a piece at a time keeps each on its gun.
"""

from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.outfitting import bearers

_WITH = "+"
Kit = tuple[str, ...]


def pieces(kit: Kit) -> Kit:
    """An add-on that has no gun is a piece by itself."""
    fitted = {place: gun for place, gun in bearers(kit).items() if gun is not None}
    return tuple(
        _WITH.join((item, *(kit[add_on] for add_on, gun in fitted.items() if gun == place)))
        for place, item in enumerate(kit)
        if place not in fitted
    )


def parts(*pieces: str) -> Kit:
    return tuple(item for piece in pieces for item in piece.split(_WITH))


def piece_name(piece: str) -> str:
    name, *add_ons = (armoury().items[item].name for item in parts(piece))
    return f"{name} with {' and '.join(add_ons).lower()}" if add_ons else name


def on_which(kit: Kit, item: str, gun: str) -> str:
    """Such as "on lasgun", to follow an add-on's name. Empty if it is on no gun, or its own name says enough.

    Of two guns of a kind, the other add-ons tell which.
    """
    if not gun:
        return ""
    weapon, *add_ons = parts(gun)
    if len({piece for piece in pieces(kit) if parts(piece)[0] == weapon}) > 1:
        return f"on {piece_name(_WITH.join((weapon, *(each for each in add_ons if each != item)))).lower()}"
    return f"on {piece_name(weapon).lower()}" if armoury().gear[item].kind == item else ""


def piece_cost(piece: str) -> int:
    return sum(armoury().items[item].cost for item in parts(piece))


def is_add_on(item: str) -> bool:
    return item in armoury().gear and bool(armoury().gear[item].fits)


def guns_for(kit: Kit, item: str) -> list[str]:
    """The different pieces that this add-on is made for, the dearest first. They may have no room for it."""
    gear = armoury().gear[item]
    guns = (piece for piece in dict.fromkeys(pieces(kit)) if gear.goes_on(parts(piece)[0]))
    return sorted(guns, key=lambda piece: -armoury().items[parts(piece)[0]].cost)


def with_piece(kit: Kit, piece: str, gun: str = "") -> Kit:
    """An add-on goes on `gun`, which is a piece of this kit."""
    return _exchanged(kit, gun, f"{gun}{_WITH}{piece}") if gun else parts(*pieces(kit), piece)


def without_piece(kit: Kit, piece: str, gun: str = "") -> Kit:
    """A gun goes with its add-ons. An add-on alone comes off `gun`."""
    if not gun:
        return _exchanged(kit, piece)
    left = list(parts(gun))
    left.remove(piece)
    return _exchanged(kit, gun, *left)


def on_guns(kit: Kit) -> list[tuple[str, str]]:
    """Each item in the kit's order, with the piece that it is an add-on of, if any."""
    guns = bearers(kit)
    own = [place for place in range(len(kit)) if guns.get(place) is None]
    piece_at: dict[int | None, str] = dict(zip(own, pieces(kit), strict=True))
    return [(item, piece_at.get(guns.get(place), "")) for place, item in enumerate(kit)]


def _exchanged(kit: Kit, piece: str, *others: str) -> Kit:
    held = pieces(kit)
    place = held.index(piece)
    return parts(*held[:place], *others, *held[place + 1 :])
