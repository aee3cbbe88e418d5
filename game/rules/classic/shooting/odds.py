"""The odds of a shot: whom it hits, and the state that it leaves its target in."""

from fractions import Fraction
from math import prod

from game.core.checks import Check
from game.core.orders import Odds
from game.core.space import flat_distance
from game.rules.classic.combat.engagement import participants
from game.rules.classic.dice import ARTILLERY_FACES
from game.rules.classic.shooting.shots import Shot, Target, Volley
from game.rules.classic.shooting.stray import STRAY_CHECK, in_line_of_fire
from game.rules.classic.shooting.targeting import (
    IMPOSSIBLE,
    confirmations,
    drift_of,
    hit_of,
    hit_rolls,
    impact_of,
    to_hit,
)
from game.rules.classic.shooting.targets import at_least_once
from game.rules.classic.shooting.template_odds import template_hits, template_volley
from game.rules.classic.shooting.templates import flame_coverage, partial_check
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.odds import CERTAIN, NEVER
from game.table.terrain import BASE_RADIUS

_WORTH_SHOWING = Fraction(1, 200)
_LONGEST_SCATTER = max(face for face in ARTILLERY_FACES if isinstance(face, int))


def shot_checks(battle: ClassicBattle, shot: Shot) -> tuple[Check, ...] | None:
    """The rolls that must pass for the shot to be on target; None if it cannot be."""
    if flame := shot.attack.mode.flame:
        wholly = flame_coverage(flame, shot.distance + BASE_RADIUS, 0.0) if shot.target.fighter else True
        return None if wholly is None else () if wholly else (partial_check("classic.flamer"),)
    check = to_hit(battle, shot)
    return (*hit_rolls(check), *confirmations(shot)) if check.needs < IMPOSSIBLE else None


def on_target(battle: ClassicBattle, shot: Shot) -> Fraction:
    """The chance that the roll to hit succeeds. A flame needs none."""
    checks = () if shot.attack.mode.flame else shot_checks(battle, shot)
    return NEVER if checks is None else prod((check.chance for check in checks), start=CERTAIN)


def friend_odds(friend: Fighter, chance: Fraction) -> Odds:
    return Odds(f"friend:{friend.id}", f"Hits {friend.name}", chance)


def shot_odds(battle: ClassicBattle, shot: Shot) -> tuple[Odds, ...]:
    """For the target, if no hit of sustained fire is given to another."""
    impact, lands = impact_of(shot), on_target(battle, shot)
    volley = template_volley(battle, shot, lands) if impact.hit.template else Volley(shot.at, lands, shot.attack.bursts)
    return shot.target.odds(impact, volley)


def friends_in_the_fight(target: Target, side: str, volley: Volley) -> dict[str, Fraction]:
    """By id, the chance that a hit meant for the target falls on each."""
    fighting = participants(target.battle, target.fighter) if target.fighter else []
    return {each.id: at_least_once(volley, Fraction(1, len(fighting))) for each in fighting if each.side == side}


def odds_for_friends(battle: ClassicBattle, shot: Shot) -> tuple[Odds, ...]:
    """The chance that it hits each of the shooter's own side who is at risk, the likeliest first."""
    lands, side = on_target(battle, shot), shot.shooter.side
    chances: dict[str, Fraction] = {}
    if hit_of(shot).template:
        mode = shot.attack.mode
        reach = (mode.flame[0] if mode.flame else drift_of(shot, _LONGEST_SCATTER) + mode.blast) + BASE_RADIUS
        near = (friend for friend in battle.present(side) if flat_distance(friend.pos, shot.at) < reach)
        chances = {friend.id: template_hits(battle, shot, lands, friend) for friend in near}
    else:
        chances = friends_in_the_fight(shot.target, side, Volley(shot.at, lands, shot.attack.bursts))
        if friend := in_line_of_fire(battle, shot):
            chances[friend.id] = chances.get(friend.id, NEVER) + (1 - STRAY_CHECK.chance) / 6  # after a 1 to hit
    ranked = sorted(chances.items(), key=lambda entry: -entry[1])
    return tuple(friend_odds(battle.fighters[unit], chance) for unit, chance in ranked if chance >= _WORTH_SHOWING)


def shot_worth(battle: ClassicBattle, shot: Shot) -> float:
    return shot.target.worth(shot_odds(battle, shot))
