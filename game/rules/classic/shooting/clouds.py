"""Where clouds of smoke and balls of plasma stand between two fighters."""

import math

from game.core.space import Pos, between
from game.rules.classic.personal import SEES_THROUGH_SMOKE
from game.rules.classic.state import ClassicBattle, Cloud, Fighter

CLOUD_NAMES = {
    "smoke": "smoke",
    "plasma": "plasma ball",
    "choke": "choke gas",
    "scare": "scare gas",
    "hallucinogen": "hallucinogen gas",
}


def clouds_between(clouds: tuple[Cloud, ...], start: Pos, end: Pos) -> list[Cloud]:
    """Those that are opaque, and that the line runs through. Each is a ball about the spot where it lies."""
    return [cloud for cloud in clouds if cloud.kind in ("smoke", "plasma") and _cuts(cloud, start, end)]


def _cuts(cloud: Cloud, start: Pos, end: Pos) -> bool:
    along = sum((c - a) * (b - a) for a, b, c in zip(start, end, cloud.pos, strict=True))
    share = min(1.0, max(0.0, along / (math.dist(start, end) ** 2 or 1.0)))
    return math.dist(between(start, end, share), cloud.pos) < cloud.radius


def opaque_clouds(battle: ClassicBattle, viewer: Fighter | None) -> tuple[Cloud, ...]:
    """Those that he cannot see through."""
    kinds = ("plasma",) if viewer and SEES_THROUGH_SMOKE.amend(False, viewer) else ("smoke", "plasma")
    return tuple(cloud for cloud in battle.clouds if cloud.kind in kinds)


def blinding_cloud(battle: ClassicBattle, viewer: Fighter, start: Pos, end: Pos) -> Cloud | None:
    return next(iter(clouds_between(opaque_clouds(battle, viewer), start, end)), None)
