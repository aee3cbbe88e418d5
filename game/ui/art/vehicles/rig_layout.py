"""Which pictures make up a rig, and where each goes."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.space import Point
from game.core.views import Part
from game.ui.art.vehicles.kinds import FRAMES, RIG_KINDS, RIG_PART_ENLARGEMENT, RigKind

# The order of painting.
BENEATH, BODY, PLATING, DRIVE, DECK, STOWAGE, CAGE, GUNS, ALOFT = range(9)

# Upgrades that have a picture for each hull.
HULL_UPGRADES = {
    "hull-blades": BENEATH,
    "drag-claws": BENEATH,
    "enhanced-drag-claws": BENEATH,
    "trencher-claws": BENEATH,
    "ramming-prow": BENEATH,
    "reinforced-ramming-prow": BENEATH,
    "military-grade-ramming-prow": BENEATH,
    "gang-paint-job": PLATING,
    "extra-armor": PLATING,
    "pimped-out": DECK,
    "boarding-spikes": DECK,
    "head-lights": DECK,
    "flood-lights": CAGE,
    "enclosed-crew": CAGE,
}
ENGINE_UPGRADES = ("war-rig-engine", "upgraded-engine", "turbocharger", "supercharger")  # lowest first
# These point outward from their own place, or else from the tail.
OUTRIGGERS = ("boarding-plank", "grabbing-claw", "wrecking-ball", "mine-dropper")
PERCHES = {"pole-cat-boarding-pikes": ALOFT, "crows-nest": DECK}
STOWED = (
    "gang-totem", "wyrd-totem", "war-trophies", "gruesome-war-trophies", "wyrd-charms", "ammo-cache", "weapons-cache",
    "tool-locker", "spare-parts-chest", "spot-light", "night-vision-periscope", "infrared-periscope", "loud-speakers",
    "comms", "comms-network", "thruster-tank", "nitro-thruster-tank", "witness-me-thruster-tank", "spare-tires",
    "spare-hydraulics", "spare-tracks", "smoke-launcher", "autoloader",
)  # fmt: skip
MOUNTS = ("hull-mount", "pintle-mount", "turret-mount")
# A weapon has the first gun that its id names.
GUNS_BY_WORD = (
    "chain-winch", "cable-winch", "harpoon", "spear", "bow", "lascannon", "las", "plasma", "melta", "flamer", "bolt",
    "launcher", "scatter", "stubber",
)  # fmt: skip
_SCATTERING = ("shotgun", "blunderbuss")
_DRIVES = ("wheel", "leg", "track")
_STRIDE = 16  # degrees
_TWIN_GAP = 0.13
_ELBOW_ROOM = 0.62


class Sticker(NamedTuple):
    layer: int
    name: str
    at: Point = (0.0, 0.0)
    scale: float = 1.0
    turn: float = 0.0
    mirrored: bool = False
    burnt: bool = False


class RigBuild(NamedTuple):
    kind: str
    parts: tuple[Part, ...] = ()
    wrecked: bool = False
    variant: int = 0
    side: int | None = None
    frame: int = 0


def stickers(rig: RigBuild) -> list[Sticker]:
    """Lowest first."""
    fitted = [*_drives(rig), *_engines(rig), *_crew_places(rig), *_upgrades(rig), *_stowage(rig)]
    if rig.wrecked:
        fitted = [sticker._replace(burnt=not sticker.name.endswith("wrecked")) for sticker in fitted]
    body = Sticker(BODY, f"{rig.kind}-{'wrecked' if rig.wrecked else f'body-{rig.variant}'}")
    return sorted([body, *fitted], key=lambda sticker: sticker.layer)


def _shared(layer: int, name: str, at: Point, scale: float, turn: float = 0, mirrored: bool = False) -> Sticker:
    return Sticker(layer, f"rig-{name}", at, scale / RIG_PART_ENLARGEMENT, turn, mirrored)


def _of(rig: RigBuild, *kinds: str) -> list[Part]:
    return [part for part in rig.parts if part.kind in kinds]


def _has_place(part: Part) -> bool:
    return any(part.at)


def _drives(rig: RigBuild) -> Iterator[Sticker]:
    hull = RIG_KINDS[rig.kind]
    scythed = bool(_of(rig, "scythed-tires", "scythed-legs", "scythed-tracks"))
    for number, part in enumerate(_of(rig, *_DRIVES)):
        x, y = part.at
        left, lost = y < 0, part.destroyed or (rig.wrecked and number % 3 == 0)
        state = "wrecked" if lost else rig.frame
        if part.kind == "track":
            yield Sticker(DRIVE, f"{rig.kind}-track-{state}", part.at, mirrored=left)
        elif part.kind == "wheel":
            yield _shared(DRIVE if y else BENEATH, f"wheel-{state}", part.at, hull.scale, mirrored=left)
        else:
            swing = _STRIDE * math.sin(math.tau * (rig.frame / FRAMES + (number + number // 2) / 2))
            turn = (swing - 70 * x / hull.length) * (-1 if left else 1)
            yield _shared(DRIVE, "leg-wrecked" if lost else "leg", part.at, hull.scale, turn, left)
        if scythed and not lost:
            for along in (-0.3, 0, 0.3) if part.kind == "track" else (0,):
                for side in (math.copysign(1, y),) if y else (-1, 1):
                    yield _shared(DRIVE, "scythe", (x + along * hull.length, y), hull.scale, mirrored=side < 0)


def _engines(rig: RigBuild) -> Iterator[Sticker]:
    engines = _of(rig, "engine")
    scale = RIG_KINDS[rig.kind].engine_scale * (0.8 if len(engines) > 1 else 1)
    for number, engine in enumerate(engines):
        if engine.destroyed or rig.wrecked:
            yield _shared(DECK, "engine-wrecked", engine.at, scale)
            continue
        yield _shared(DECK, "engine", engine.at, scale)
        for name in ENGINE_UPGRADES:
            # One with no place of its own goes on the next engine that lacks it.
            fitted = enumerate(_of(rig, name))
            if any(part.at == engine.at if _has_place(part) else nth == number for nth, part in fitted):
                yield _shared(DECK, name, engine.at, scale)


def _gun(weapon: str) -> str:
    usual = "scatter" if any(word in weapon for word in _SCATTERING) else "stubber"
    return next((word for word in GUNS_BY_WORD if word in weapon), usual)


def _crew_places(rig: RigBuild) -> Iterator[Sticker]:
    hull = RIG_KINDS[rig.kind]
    scale = math.sqrt(hull.scale)
    for part in rig.parts:
        is_harpoon = part.kind.startswith("harpoon-cannon")
        if part.kind == "seat":
            yield _shared(DECK, "seat", part.at, min(1, scale), part.facing)
        elif part.kind in PERCHES:
            outward = 180 + math.copysign(55, -part.at[1]) if PERCHES[part.kind] == ALOFT else 0
            yield _shared(PERCHES[part.kind], part.kind, part.at, 1, outward)._replace(burnt=part.destroyed)
        elif part.kind in MOUNTS or is_harpoon:
            base, weapon = ("pintle-mount", part.kind) if is_harpoon else (part.kind, part.weapon)
            if part.destroyed:
                yield _shared(GUNS, f"{base}-wrecked", part.at, scale, part.facing + 25)
                continue
            yield _shared(GUNS, base, part.at, scale, part.facing)
            cos, sin = math.cos(math.radians(part.facing)), math.sin(math.radians(part.facing))
            for aside in () if not weapon else (-_TWIN_GAP * scale, _TWIN_GAP * scale) if part.twin else (0,):
                at = (part.at[0] - aside * sin, part.at[1] + aside * cos)
                yield _shared(GUNS, f"gun-{_gun(weapon)}", at, scale, part.facing)


def _upgrades(rig: RigBuild) -> Iterator[Sticker]:
    hull = RIG_KINDS[rig.kind]
    for name, layer in HULL_UPGRADES.items():
        if fitted := _of(rig, name):
            yield Sticker(layer, f"{rig.kind}-{name}", burnt=all(part.destroyed for part in fitted))
    edges: list[tuple[Point, float]]
    edges = [((-hull.length / 2, 0.0), 180), ((0.0, -hull.width / 2), 270), ((0.0, hull.width / 2), 90)]
    for (edge, outward), _ in zip(edges, _of(rig, "fighting-platform"), strict=False):
        yield _shared(DECK, "fighting-platform", edge, hull.scale, outward)
    sharing = Counter[Point]()
    for part in _of(rig, *OUTRIGGERS):
        (x, y), outward = (part.at, part.facing) if _has_place(part) else edges[0]
        # Those on one side stand in a row.
        along = (0, 1, -1, 2, -2)[sharing[x, y] % 5] * _ELBOW_ROOM * hull.scale
        sharing[x, y] += 1
        at = (x - along * math.sin(math.radians(outward)), y + along * math.cos(math.radians(outward)))
        yield _shared(CAGE, part.kind, at, hull.scale, outward)._replace(burnt=part.destroyed)


def _racks(hull: RigKind) -> list[Point]:
    """Places round the deck's rim, from the tail forward."""
    tail, side = 0.04 - hull.length / 2, hull.width / 2 - 0.16 * hull.scale
    across = [(tail, side * step / 4) for step in (-2, 2, -3, 3, -4, 4)]
    return across + [(tail + hull.length * step / 24, y) for step in range(1, 19) for y in (-side, side)]


def _stowage(rig: RigBuild) -> Iterator[Sticker]:
    hull = RIG_KINDS[rig.kind]
    taken = [part.at for part in _of(rig, "wheel", "leg", *MOUNTS, *OUTRIGGERS)]
    room = _ELBOW_ROOM * hull.scale
    for part in _of(rig, *STOWED):
        if part.kind == "autoloader" and _has_place(part):
            at = (part.at[0] - 0.1, part.at[1] + 0.26)
        elif _has_place(part) and not part.kind.endswith("tank"):
            at = part.at
        else:
            at = max(_racks(hull), key=lambda rack: min([room, *(math.dist(rack, other) for other in taken)]))
        taken.append(at)
        layer = ALOFT if part.kind == "autoloader" else STOWAGE
        yield _shared(layer, part.kind, at, hull.scale, part.facing, at[1] < 0)._replace(burnt=part.destroyed)
