"""Ambush, Dive and Evade. Infiltration and Sneak Up belong to deployment and to sentries."""

from collections.abc import Iterator

from game.core.events import Modifier
from game.rules.classic import personal
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.skills.agility import can_twist_aside
from game.rules.classic.state import Fighter


@personal.HIDES_AFTER.attach("ambush")
def ambush(moves: tuple[str, ...], fighter: Fighter) -> tuple[str, ...]:
    return (*moves, "overwatch")


@personal.HIDES_AFTER.attach("dive")
def dive(moves: tuple[str, ...], fighter: Fighter) -> tuple[str, ...]:
    return (*moves, "run")


@personal.AS_A_TARGET.attach("evade")
def evade(shot: Shot) -> Iterator[Modifier]:
    fighter = shot.target.fighter
    if shot.cover == "open" and fighter and not fighter.aboard and can_twist_aside(fighter):
        yield Modifier(-2 if shot.at_short_range else -1, f"{shot.target.name} evades", "classic.skill.evade")
