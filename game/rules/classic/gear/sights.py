"""Gunsights. Each is a trait of the weapon that it is fitted to."""

from collections.abc import Iterator

from game.core.checks import Check
from game.core.events import Modifier
from game.rules.classic import personal
from game.rules.classic.roster.armoury import item_rule
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.targeting import COVER_MODIFIERS

RED_DOT, MONO, TELESCOPIC, INFRA_RED = "red-dot-sight", "mono-sight", "telescopic-sight", "infra-red-sight"


def _through(shot: Shot, sight: str) -> bool:
    """Only a red dot is any use after a walk, and none is on the run."""
    steady = shot.shooter.move != "run" if sight == RED_DOT else shot.shooter.stationary
    return steady and sight in shot.attack.weapon.traits


@personal.AIM.attach(RED_DOT)
def red_dot(shot: Shot) -> Iterator[Modifier]:
    if _through(shot, RED_DOT):
        yield Modifier(1, "red-dot sight", item_rule(RED_DOT))


@personal.OWN_HIT_STANDS.attach(RED_DOT)
def the_dot_is_seen(shot: Shot) -> Iterator[Check]:
    if _through(shot, RED_DOT) and shot.target.fighter and not shot.target.fighter.casualty:
        yield Check(item_rule(RED_DOT), "Red dot unnoticed", 5, "The target sees the dot and ducks on a 6", under=True)


@personal.AIM.attach(MONO)
def mono_sight(shot: Shot) -> Iterator[Modifier]:
    if _through(shot, MONO):
        yield Modifier(1, "mono-sight", item_rule(MONO))


@personal.AIM.attach(TELESCOPIC)
def telescopic_sight(shot: Shot) -> Iterator[Modifier]:
    mode = shot.attack.mode
    if _through(shot, TELESCOPIC) and mode.range[0] < shot.distance <= 2 * mode.range[0]:
        yield Modifier(mode.hit[0] - mode.hit[1], "telescopic sight: counts as short range", item_rule(TELESCOPIC))


@personal.AIM.attach(INFRA_RED)
def infra_red_sight(shot: Shot) -> Iterator[Modifier]:
    if _through(shot, INFRA_RED) and shot.cover in COVER_MODIFIERS and "ignores-cover" not in shot.attack.mode.traits:
        yield Modifier(1, "infra-red sight", item_rule(INFRA_RED))
