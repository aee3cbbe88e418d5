"""The odds of a shot: whom it hits, and the state that it leaves its target in."""

from fractions import Fraction
from math import prod

from game.core.checks import Check
from game.core.orders import Odds
from game.core.space import flat_distance
from game.rules.classic.combat.engagement import participants
from game.rules.classic.dice import ARTILLERY_FACES
from game.rules.classic.movement.fall_odds import after_a_hit
from game.rules.classic.points import SHOT_ODDS
from game.rules.classic.shooting.effects import EFFECTS
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.stray import STRAY_CHECK, in_line_of_fire
from game.rules.classic.shooting.targeting import IMPOSSIBLE, confirmations, drift_of, hit_of, hit_rolls, to_hit
from game.rules.classic.shooting.template_odds import template_hits
from game.rules.classic.shooting.templates import flame_coverage, partial_check
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.burning import CATCHES_FIRE, can_catch_fire
from game.rules.classic.wounds.wound_odds import CERTAIN, NEVER, any_of_the_hits, harm
from game.table.terrain import BASE_RADIUS

_WORTH_SHOWING = Fraction(1, 200)
_LONGEST_SCATTER = max(face for face in ARTILLERY_FACES if isinstance(face, int))


def shot_checks(battle: ClassicBattle, shot: Shot) -> tuple[Check, ...] | None:
    """The rolls that must pass for the shot to be on target; None if it cannot be."""
    if flame := shot.attack.mode.flame:
        wholly = flame_coverage(flame, shot.distance + BASE_RADIUS, 0.0)
        return None if wholly is None else () if wholly else (partial_check("classic.flamer"),)
    check = to_hit(battle, shot)
    return (*hit_rolls(check), *confirmations(shot)) if check.needs < IMPOSSIBLE else None


def on_target(battle: ClassicBattle, shot: Shot) -> Fraction:
    """The chance that the roll to hit succeeds. A flame needs none."""
    checks = () if shot.attack.mode.flame else shot_checks(battle, shot)
    return NEVER if checks is None else prod((check.chance for check in checks), start=CERTAIN)


def hit_odds(target: Fighter, chance: Fraction, *, among_others: bool) -> Odds:
    return Odds("hit", f"Hits {target.name}" if among_others else "Hit", chance)


def friend_odds(friend: Fighter, chance: Fraction) -> Odds:
    return Odds(f"friend:{friend.id}", f"Hits {friend.name}", chance)


def fire_odds(shot: Shot, hit_and_not_out: Fraction) -> tuple[Odds, ...]:
    burns = shot.attack.mode.flame and can_catch_fire(shot.target)
    return (Odds("on_fire", "On fire", hit_and_not_out * CATCHES_FIRE.chance),) if burns else ()


def shot_odds(battle: ClassicBattle, shot: Shot) -> tuple[Odds, ...]:
    """For the target, if no hit of sustained fire is given to another."""
    target, hit, bursts = shot.target, hit_of(shot), shot.attack.bursts
    lands = hits = on_target(battle, shot)
    share = CERTAIN
    if hit.template:
        lands = hits = template_hits(battle, shot, lands, target)
    elif target.foes:
        share = Fraction(1, len(participants(battle, target)))
        hits = lands * any_of_the_hits(share, bursts)
    hurt = harm(target, hit, bursts=bursts, share=share, then=after_a_hit(battle, target, hit, shot.at)).scaled(lands)
    odds = (hit_odds(target, hits, among_others=bool(target.foes)), *hurt.odds())
    if shot.attack.mode.flame:
        odds += fire_odds(shot, hits - hurt.out)
    if effect := EFFECTS.get(hit.effect):
        odds += (Odds("effect", effect.label, hits * effect.chance(battle, target)),)
    for rule in SHOT_ODDS.of(battle):
        odds = rule(battle, shot, odds)
    return odds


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
        fighting = participants(battle, shot.target)
        each = lands * any_of_the_hits(Fraction(1, len(fighting)), shot.attack.bursts)
        chances = {fighter.id: each for fighter in fighting if fighter.side == side}
        if friend := in_line_of_fire(battle, shot):
            chances[friend.id] = chances.get(friend.id, NEVER) + (1 - STRAY_CHECK.chance) / 6  # after a 1 to hit
    ranked = sorted(chances.items(), key=lambda entry: -entry[1])
    return tuple(friend_odds(battle.fighters[unit], chance) for unit, chance in ranked if chance >= _WORTH_SHOWING)


def shot_worth(battle: ClassicBattle, shot: Shot) -> float:
    """One number to rank shots by: the chance to put the target down or out, and a little for a pin."""
    hit, flesh_wound, down, out, *other_harm = (float(odds.chance) for odds in shot_odds(battle, shot))
    if shot.attack.mode.effect:
        return sum(other_harm) / 2
    return out + down + flesh_wound / 4 + hit / 10 + sum(other_harm) / 2
