"""Which parts make up a fighter, and where each goes."""

import math

from game.core.space import Point
from game.core.views import Look, Pose
from game.rules.common.colours import rgb
from game.ui.art.figures.parts import FigurePiece
from game.ui.art.surfaces import WHITE

HOUSES = (
    "cawdor",
    "delaque",
    "escher",
    "goliath",
    "orlock",
    "van-saar",
    "cultist",
    "prisoner",
    "pdf",
    "biker",
    "nomad",
    "warboy",
    "scav",
    "squat",
    "kommando",
    "arbitrator",
)
WEAPON_CLASSES = {
    weapon: weapon_class
    for weapon_class, weapons in {
        "blade": (
            "knife",
            "club",
            "chain",
            "massive-weapon",
            "sword",
            "chainsword",
            "power-sword",
            "power-axe",
            "power-fist",
            "power-maul",
            "axe",
            "grab-hook",
            "man-catcher",
            "buzzard-bull",
            "double-bladed-knife",
            "boom-sticks",
            "thunder-sticks",
            "burner-sticks",
        ),
        "pistol": (
            "stub-gun",
            "autopistol",
            "laspistol",
            "bolt-pistol",
            "plasma-pistol",
            "hand-flamer",
            "needle-pistol",
            "web-pistol",
            "sawn-off",
            "crossbow-pistol",
        ),
        "rifle": ("autogun", "lasgun", "boltgun", "shotgun", "blunderbuss", "crossbow", "bow", "spear-gun"),
        "special": ("flamer", "plasma-gun", "meltagun", "grenade-launcher", "needle-rifle"),
        "heavy": (
            "heavy-stubber",
            "heavy-bolter",
            "missile-launcher",
            "heavy-plasma-gun",
            "autocannon",
            "lascannon",
            "scatter-cannon",
            "harpoon-cannon",
        ),
        "grenade": (
            "frag-grenades",
            "krak-grenades",
            "smoke-grenade",
            "tox-bomb",
            "discus",
            "mines",
            *(f"{kind}-grenades" for kind in ("plasma", "smoke", "choke", "scare", "hallucinogen", "flash")),
        ),
    }.items()
    for weapon in weapons
}
# A weapon whose id starts with one of these shares a relative's shape. The first that fits counts.
_RELATIVES = {
    "fighting-knife": "knife",
    "frag-grenade": "frag-grenades",
    "krak-grenade": "krak-grenades",
    "rad-grenade": "tox-bomb",
    "rockatansky": "sawn-off",
    "wasteland-crossbow-pistol": "crossbow-pistol",
    "wasteland-crossbow": "crossbow",
    "wasteland-bow": "bow",
    "wasteland-long-bow": "bow",
    "harpoon-cannon": "harpoon-cannon",
    "discus": "discus",
    "frag-mines": "mines",
    "krak-mines": "mines",
    "melta-mines": "mines",
}
# These have a picture, but no fighter holds one.
MOUNTED_WEAPONS = (
    "hellhammer-cannon",
    "demolisher-cannon",
    "battle-cannon",
    "inferno-cannon",
    "multi-laser",
    "heavy-flamer",
    "grabbing-claw",
    "wrecking-ball",
)
# Where each way of holding an arm puts the hand.
HANDS: dict[str, Point] = {
    "aim": (0.31, 0.25),
    "rest": (0.19, 0.27),
    "trigger": (0.22, 0.21),
    "hip": (0.17, 0.29),
    "brace": (0.42, 0.08),
}
SPIDER_SWINGS = 2  # pictures of its legs to either side of rest

_STYLES = 3
_SEATED = 0.88
_CROUCH = 0.07  # how far a rider's head is thrust forward
_BUILDS = {"leader": 1.04, "heavy": 1.08, "juve": 0.86, "mamma": 0.95}
_STATURES = {"squat": 0.86, "kommando": 1.08}
_EMPHASES = {"head": (1.1, 1.25), "face": (1.05, 1.15), "weapon": (1.12, 1.28)}
_SKIRTED = ("cawdor", "delaque", "cultist", "nomad")
_IN_SHADOW = (158, 164, 186)
_LIFELESS = (205, 198, 198)


def weapon_name(weapon: str) -> str:
    if weapon in WEAPON_CLASSES:
        return weapon
    return next((shape for start, shape in _RELATIVES.items() if weapon.startswith(start)), "unknown")


def _house(look: Look) -> str:
    return look.house if look.house in HOUSES else "plain"


def _cut(look: Look) -> str:
    """Whose head and torso he has."""
    return "mamma" if look.role == "mamma" else _house(look)


def _is_officer(look: Look) -> bool:
    return (look.house, look.role) == ("pdf", "leader")


def _head(look: Look) -> str:
    if _is_officer(look):
        return "head-officer"
    return f"head-{_cut(look)}-{look.variant % _STYLES}"


def _held(weapon: str, hold: str, left: bool = False) -> list[FigurePiece]:
    if not weapon:
        return []
    x, y = HANDS[hold]
    hand = (x, -y if left else y)
    raised = WEAPON_CLASSES.get(weapon_name(weapon)) == "blade"
    turn = (-20 if left else 20) if raised else 0
    return [
        FigurePiece(
            f"weapon-{weapon_name(weapon)}",
            hand,
            0.9 if WEAPON_CLASSES.get(weapon_name(weapon)) == "heavy" else 1.0,
            turn,
            left,
        ),
        FigurePiece("fist", hand, mirrored=left),
    ]


def _arms_and_weapons(look: Look) -> tuple[list[FigurePiece], list[FigurePiece]]:
    arm = f"arm-{_house(look)}"
    weapon_class = WEAPON_CLASSES.get(weapon_name(look.weapon))
    if weapon_class in ("rifle", "special", "heavy"):
        hold = "hip" if weapon_class == "heavy" else "trigger"
        reach = (0.0, 0.05 if weapon_class == "heavy" else 0.0)
        return [FigurePiece(f"{arm}-brace", reach), FigurePiece(f"{arm}-{hold}")], _held(look.weapon, hold)
    right, left = ("aim" if weapon else "rest" for weapon in (look.weapon, look.offhand))
    arms = [FigurePiece(f"{arm}-{left}", mirrored=True), FigurePiece(f"{arm}-{right}")]
    return arms, _held(look.offhand, left, left=True) + _held(look.weapon, right)


def _upright(look: Look, stride: float, seated: bool) -> list[FigurePiece]:
    house = _house(look)
    swing = 0.0 if seated else math.sin(stride * math.tau)
    boots = [FigurePiece("boot", (0.07 + 0.2 * swing, -0.13)), FigurePiece("boot", (-0.02 - 0.2 * swing, 0.13))]
    arms, weapons = _arms_and_weapons(look)
    below, above = [], []
    if look.role == "leader":
        below, above = (
            [FigurePiece("cloak", turn=5 * swing)],
            [FigurePiece("epaulettes" if _is_officer(look) else "mantle")],
        )
    elif house in _SKIRTED:
        below = [FigurePiece(f"skirt-{house}", turn=7 * swing)]
    if look.role == "heavy":
        above = [FigurePiece("ammo-pack")]
    elif look.role == "ganger" and house in ("plain", "orlock", "cawdor", "pdf", "scav"):
        below.append(FigurePiece(f"kit-{look.variant // 2 % _STYLES}", (-0.04, 0.0)))
    torso = FigurePiece(f"torso-{_cut(look)}", turn=5 * swing)
    if seated:
        # Cloaks and packs would hide the machine.
        return [FigurePiece("astride"), *arms, torso, *weapons, *above, FigurePiece(_head(look), (0.02 + _CROUCH, 0.0))]
    return [*boots, *below, *arms, torso, *weapons, *above, FigurePiece(_head(look), (0.02, 0.0))]


def _lying(look: Look, pose: Pose) -> list[FigurePiece]:
    body = FigurePiece(f"{pose}-{_house(look)}")
    weapon = f"weapon-{weapon_name(look.weapon)}"
    if pose == "pinned":
        gun = [FigurePiece(weapon, (0.05, 0.29), 0.75, 25)] if look.weapon else []
        return [FigurePiece(_head(look), (-0.36, 0.0), 0.85), body, FigurePiece("face", (-0.33, 0.0)), *gun]
    dropped = [FigurePiece(weapon, (-0.2, 0.42), 0.75, 15)] if look.weapon else []
    return [FigurePiece("blood", (0.14, 0.05), 1.1), *dropped, body, FigurePiece(_head(look), (0.35, 0.02), 0.85)]


def _spider(pose: Pose, stride: float) -> FigurePiece:
    if pose in ("down", "out"):
        return FigurePiece("spider-dead")
    frame = SPIDER_SWINGS + round(SPIDER_SWINGS * math.sin(stride * math.tau))
    return FigurePiece(
        f"spider-{frame}", scale=1.0 if pose == "standing" else 0.85, shade=_IN_SHADOW if pose == "hidden" else WHITE
    )


def _emphasis(piece: FigurePiece, distant: bool) -> float:
    """Heads and weapons are oversized, as on any miniature, and more so from afar, where they are all that shows."""
    near, far = _EMPHASES.get(piece.part.partition("-")[0], (1.0, 1.0))
    return far if distant else near


def body_pieces(look: Look, pose: Pose, stride: float, distant: bool, seated: bool) -> list[FigurePiece]:
    if look.role == "spider":
        return [_spider(pose, stride)]
    if pose == "out":
        return [FigurePiece("blood", shade=(170, 170, 170))]
    pieces = _lying(look, pose) if pose in ("pinned", "down") else _upright(look, stride, seated)
    build = _BUILDS.get(look.role, 1.0) * (1.0 if pose == "standing" else 0.88) * (_SEATED if seated else 1.0)
    build *= _STATURES.get(look.house, 1.0)
    paint = rgb(look.colour) if look.colour else None
    shade = {"hidden": _IN_SHADOW, "down": _LIFELESS}.get(pose, WHITE)
    return [
        piece._replace(
            at=(piece.at[0] * build, piece.at[1] * build),
            scale=piece.scale * build * _emphasis(piece, distant),
            shade=shade,
            paint=paint,
        )
        for piece in pieces
    ]


def base_pieces(look: Look, side: int, pose: Pose) -> list[FigurePiece]:
    if pose == "out" or look.role == "spider":
        return []
    ring = f"base-{side}-dashed" if pose == "hidden" else f"base-{side}"
    pieces = [FigurePiece(ring, shade=(150, 150, 150) if pose == "down" else WHITE)]
    if pose != "down":
        pieces.append(FigurePiece("point"))
    if look.role == "leader":
        pieces.append(FigurePiece("rank"))
    return pieces


def token_pieces(side: int, pose: Pose) -> list[FigurePiece]:
    """A fighter on his feet is a solid token; any other is hollow."""
    if pose == "standing":
        return [FigurePiece("token-point"), FigurePiece(f"token-{side}")]
    if pose == "down":
        return [FigurePiece(f"base-{side}", shade=(170, 170, 170))]
    return [FigurePiece("token-point"), FigurePiece(f"base-{side}-dashed" if pose == "hidden" else f"base-{side}")]


def token_glyph(look: Look, pose: Pose) -> str:
    if pose in ("pinned", "down"):
        return f"glyph-{pose}"
    return (
        "glyph-leader" if look.role == "leader" else f"glyph-{WEAPON_CLASSES.get(weapon_name(look.weapon), 'pistol')}"
    )
