"""The Shooting skills."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.events import Modifier
from game.rules.classic import personal
from game.rules.classic.combat.grip import has_both_hands_free
from game.rules.classic.shooting.shots import Attack, Hit, Shot
from game.rules.classic.state import Fighter

_QUICK = ("pistol", "basic")


@personal.SHOT_HIT.attach("crack-shot")
def crack_shot(hit: Hit, fighter: Fighter) -> Hit:
    return replace(hit, traits=(*hit.traits, "crack-shot"))


def _at_least(slots: tuple[int, ...], slot: int, shots: int) -> tuple[int, ...]:
    """Fast Shot and Rapid Fire do not add up."""
    return (*slots, *[slot] * (shots - slots.count(slot)))


@personal.MORE_SHOTS.attach("fast-shot")
def fast_shot(slots: tuple[int, ...], fighter: Fighter, attack: Attack) -> tuple[int, ...]:
    able = attack.weapon.kind in _QUICK and fighter.move != "run"
    return _at_least(slots, attack.slot, fighter.profile.a - 1) if able else slots


@personal.MORE_SHOTS.attach("rapid-fire")
def rapid_fire(slots: tuple[int, ...], fighter: Fighter, attack: Attack) -> tuple[int, ...]:
    favourite = next((weapon.id for weapon in fighter.weapons if weapon.kind in _QUICK), "")
    return _at_least(slots, attack.slot, 1) if attack.weapon.id == favourite and fighter.stationary else slots


@personal.MORE_SHOTS.attach("gunfighter")
def gunfighter(slots: tuple[int, ...], fighter: Fighter, attack: Attack) -> tuple[int, ...]:
    if attack.weapon.kind != "pistol" or not has_both_hands_free(fighter):
        return slots
    pistols = (n for n, weapon in enumerate(fighter.weapons) if weapon.kind == "pistol" and n != attack.slot)
    return (*slots, *[n for n in pistols if n not in fighter.spent][:1])


@personal.FIRES_AFTER.attach("hip-shooting")
def hip_shooting(moves: tuple[str, ...], fighter: Fighter) -> tuple[str, ...]:
    return (*moves, "run")


@personal.AIM.attach("hip-shooting")
def from_the_hip(shot: Shot) -> Iterator[Modifier]:
    if shot.shooter.move == "run":
        yield Modifier(-1, "firing on the run", "classic.skill.hip-shooting")


@personal.PICKS_HIS_TARGET.attach("marksman")
def marksman(free: bool, fighter: Fighter, attack: Attack) -> bool:
    return free or attack.weapon.kind == "basic"


@personal.RANGE.attach("marksman")
def extreme_range(longest: float, fighter: Fighter, attack: Attack) -> float:
    return longest * 1.5 if attack.weapon.kind == "basic" else longest
