"""The measurements that the art and the drawing agree on, in inches from the centre of a vehicle that faces +x."""

from typing import NamedTuple

from game.core.space import Point

FRAMES = 4  # pictures in one cycle of the tracks or legs


class TankKind(NamedTuple):
    length: float
    width: float  # across the sponsons
    pivot: float  # how far forward the turret turns
    gun: Point  # the main gun's tip, from the pivot
    badge: Point  # where the crew's emblem goes, from the pivot
    badge_size: float
    cycle: float = 0.28  # travel in one cycle: a track link, or two paces
    variants: int = 1
    walker: bool = False  # its cab is drawn as a turret, but stays in line with its legs


KINDS = {
    "hellhammer": TankKind(9, 7, 0, (5.1, 0), (-0.62, -0.5), 0.95),
    "leman-russ": TankKind(4.75, 4.3, 0, (2.85, 0), (-0.68, 0), 0.62),
    "chimera": TankKind(4.75, 3.5, 0.85, (1.75, 0), (-0.2, 0), 0.6, variants=2),
    "hellhound": TankKind(4.75, 3.5, 0.55, (2.0, 0), (-0.25, 0), 0.66),
    "sentinel": TankKind(2.4, 2.4, 0, (1.45, 0.58), (0.42, 0), 0.4, cycle=2.0, walker=True),
}


class SmallKind(NamedTuple):
    """A bike or a boat, which has no turret and carries its riders in the open."""

    length: float
    width: float
    cycle: float = 0.2  # travel in one cycle: a lug of the tyres, or a stroke of the oars
    variants: int = 3


SMALL_KINDS = {
    "motorcycle": SmallKind(2.4, 0.9),
    "trike": SmallKind(2.6, 1.9),
    "atv": SmallKind(2.6, 2.0),
    "boat": SmallKind(3, 2, cycle=2.0, variants=2),
}
BIKES = ("motorcycle", "trike", "atv")
SIDE_CAR_REACH = 1.5
# A bike's customisations, lowest first.
FITTINGS = (
    "spikes",
    "side-car",
    "heavy-armour",
    "enhanced-suspension",
    "overcharged-engine",
    "dropper",
    "halogen-headlight",
    "weapon-mount",
    "swivel-mount",
)


class RigKind(NamedTuple):
    """A hull that is built up from parts."""

    length: float
    width: float
    scale: float  # of its wheels, legs and stowage
    engine_scale: float
    cycle: float = 1.2  # travel in one cycle: two paces
    variants: int = 3


RIG_KINDS = {
    "rig-small": RigKind(2.5, 1.5, 0.72, 0.6),
    "rig-medium": RigKind(4, 2.5, 1.0, 0.95),
    "rig-large": RigKind(7, 3, 1.15, 1.35),
    "rig-superheavy": RigKind(10, 5, 1.6, 1.95),
}
RIG_PART_ENLARGEMENT = 1.5  # of the files of parts that every hull shares, so that they are crisp on the largest


def known(kind: str) -> str:
    return kind if kind in KINDS else "chimera"


def model_name(kind: str, variant: int) -> str:
    return f"{kind}-{variant % KINDS[kind].variants}"
