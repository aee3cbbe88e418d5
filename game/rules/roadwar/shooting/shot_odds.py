"""The odds of a shot: for its target, and for whoever else a scatter, a stray shot or Impale may find."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import pairwise

from game.core.orders import Odds
from game.core.space import Pos, ahead, flat_distance
from game.rules.common.odds import CERTAIN, NEVER, summed
from game.rules.roadwar.attacks import Hit, Shot, Target
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.shooting.aiming import hit_checks, hit_of, hit_rolls
from game.rules.roadwar.shooting.ammo import OVERLOADS
from game.rules.roadwar.shooting.areas import TEMPLATE, blast_area, cover_under
from game.rules.roadwar.shooting.firing import IMPALE_CHECK, STRAY_CHECK, area_of, at_risk, behind, in_the_line
from game.rules.roadwar.shooting.scattering import FARTHEST, ON_THE_FIRER, scatters_onto
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.odds import (
    by_roll,
    condition_of,
    in_turn,
    outcome_of_any,
    strike_from,
    strike_of,
    wound_of,
)
from game.rules.roadwar.wounds.wound_odds import GONE, Strike, after, hit_counts, unsaved_chance

Volleys = Sequence[tuple[Sequence[Shot], Fraction]]  # the shots that may be fired together, with the chance of each
Rolls = dict[int, Fraction]
_STRAYS = 1 - STRAY_CHECK.chance
_WORTH_SHOWING = Fraction(1, 200)


def _rolls(battle: RoadBattle, shot: Shot) -> Rolls:
    return hit_rolls(hit_checks(battle, shot))


def _fired(shots: Sequence[Shot]) -> list[Fraction]:
    """A twin is not fired if the first has blown up its firer."""
    return [(1 - OVERLOADS) ** n if "unstable" in shots[0].mode.traits else CERTAIN for n in range(len(shots))]


def landed_hit(battle: RoadBattle, shot: Shot) -> Hit:
    """As it would reach the shot's target."""
    hit = hit_of(shot)
    if not shot.mode.covers_area or shot.target is None:
        return hit
    area = area_of(shot)
    return hit._replace(cover=cover_under(battle, area, shot.target), origin=area.origin)


def _within(shot: Shot, victim: Target, distance: float, of: Pos) -> bool:
    """A quick test, which errs toward yes, that a marker this far from a spot could touch them."""
    reach = victim.reach_of_blasts()
    return flat_distance(of, reach.pos) < distance + shot.mode.blast / 2 + reach.margin + sum(reach.size) / 2


def _by_area(
    battle: RoadBattle, shot: Shot, lands: Fraction, victim: Target, by_side: bool
) -> Iterator[tuple[Hit, Fraction]]:
    width = shot.mode.blast
    if not (
        _within(shot, victim, FARTHEST, shot.at) or _within(shot, victim, 0 if width else TEMPLATE[0] + 1, shot.origin)
    ):
        return
    hit = hit_of(shot)
    areas = [(area_of(shot), lands)] if not width or _within(shot, victim, 0, shot.at) else []
    if width and _within(shot, victim, 0, shot.origin):
        areas.append((blast_area(shot.origin, width), (1 - lands) * ON_THE_FIRER))
    for area, chance in areas:
        if (cover := cover_under(battle, area, victim)) != "unseen":
            yield hit._replace(cover=cover, origin=area.origin), chance
    if width and _within(shot, victim, FARTHEST, shot.at):
        for (cover, side), share in scatters_onto(battle, shot.at, width, victim, by_side=by_side).items():
            cover = sight.adjusted(battle, None, victim, cover)
            yield hit._replace(cover=cover, origin=ahead(victim.pos, side, 1.0)), (1 - lands) * share


def _by_impaling(battle: RoadBattle, shot: Shot, lands: Fraction, victim: Target) -> Iterator[tuple[Hit, Fraction]]:
    hit, pierced, chance = hit_of(shot), shot.target, lands
    for fighter in behind(battle, shot) if "impale" in shot.mode.traits else ():
        assert pierced
        chance *= unsaved_chance(wound_of(battle, pierced, hit), pierced.toughness)
        hit, pierced = hit._replace(strength=hit.strength - 1), Person(fighter)
        if fighter.id == victim.id:
            yield from ((each, chance * share) for each, share in by_roll(victim, hit, hit_rolls((IMPALE_CHECK,))))
        chance *= IMPALE_CHECK.chance


def _stray_share(battle: RoadBattle, shot: Shot, victim: Target) -> Fraction:
    """Of the shots that miss."""
    queue = [fighter.id for fighter in at_risk(battle, shot)] if victim.fighter else []
    return _STRAYS * (1 - _STRAYS) ** queue.index(victim.id) if victim.id in queue else NEVER


def _strike(shot: Shot, rolls: Rolls, fired: Fraction, battle: RoadBattle, victim: Target, followed: bool) -> Strike:
    mode, lands, share = shot.mode, sum(rolls.values(), NEVER), CERTAIN
    if mode.covers_area:
        slides = victim.fighter is not None and not victim.fighter.aboard
        hits = list(_by_area(battle, shot, lands, victim, slides and "knockback" in mode.traits))
    elif shot.target and shot.target.id == victim.id:
        hits = by_roll(victim, hit_of(shot), rolls)
    else:
        hits, strays = list(_by_impaling(battle, shot, lands, victim)), _stray_share(battle, shot, victim)
        if strays:
            hits.append((hit_of(shot), (1 - lands) * (CERTAIN if mode.rapid else strays)))
            share = strays if mode.rapid else CERTAIN
    ways = strike_from(battle, victim, hits if fired == 1 else [(h, p * fired) for h, p in hits], followed).ways
    aimed_at = shot.target is not None and shot.target.id == victim.id
    return Strike(ways, 0 if mode.covers_area else mode.rapid, mode.hit_die * aimed_at, share)


def _strikes(battle: RoadBattle, shots: Sequence[Shot], victim: Target) -> tuple[Strike, ...]:
    first = shots[0]
    aside = first.target and first.target.id != victim.id and not first.mode.covers_area
    if aside and "impale" not in first.mode.traits and not _stray_share(battle, first, victim):
        return ()
    attacks = [partial(_strike, s, _rolls(battle, s), fired) for s, fired in zip(shots, _fired(shots), strict=True)]
    return in_turn(battle, victim, attacks)


def shot_odds(battle: RoadBattle, volleys: Volleys) -> tuple[Odds, ...]:
    """For the target of the first volley, who keeps every hit of Rapid Fire. The others are at someone else."""
    first = volleys[0][0][0]
    if (target := first.target) is None:
        return (Odds("hit", "On target", sum(_rolls(battle, first).values(), NEVER)),)
    return outcome_of_any(target, tuple((_strikes(battle, shots, target), chance) for shots, chance in volleys))


def bystander_odds(battle: RoadBattle, volleys: Volleys) -> tuple[Odds, ...]:
    """The chance that each friend is hit, the likeliest first. A shot at a spot has each enemy's too."""
    first = volleys[0][0][0]
    if "smoke" in first.mode.traits:
        return ()
    others = battle.present(first.shooter.side if first.target else "")
    chances = summed(
        (unit, happens * p) for shots, happens in volleys for unit, p in _chances_of_a_hit(battle, shots, others)
    )
    ranked = sorted(((battle.fighters[unit], p) for unit, p in chances.items()), key=lambda entry: -entry[1])
    return tuple(
        Odds(f"{'friend' if each.side == first.shooter.side else 'enemy'}:{each.id}", f"Hits {each.name}", chance)
        for each, chance in ranked
        if chance >= _WORTH_SHOWING
    )


def _chances_of_a_hit(
    battle: RoadBattle, shots: Sequence[Shot], fighters: Sequence[Fighter]
) -> Iterator[tuple[str, Fraction]]:
    shot, lands = shots[0], sum(_rolls(battle, shots[0]).values(), NEVER)
    if not shot.mode.covers_area and "impale" not in shot.mode.traits:
        queue, wanted = at_risk(battle, shot), {fighter.id for fighter in fighters}
        yield from ((f.id, _strayed_into(battle, shots, f, queue[:n])) for n, f in enumerate(queue) if f.id in wanted)
        return
    for victim in map(Person, fighters):
        if shot.mode.covers_area:
            each = sum((chance for _, chance in _by_area(battle, shot, lands, victim, False)), NEVER)
        else:
            each = sum((chance for _, chance in _by_impaling(battle, shot, lands, victim)), NEVER)
            each += (1 - lands) * _stray_share(battle, shot, victim)
        yield victim.id, 1 - (1 - each) ** len(shots)


def _still_in_the_way(victim: Target, strikes: Sequence[Strike], engaged: bool) -> Fraction:
    """Someone who is at risk only for being Engaged is safe once either of them is down."""
    ends = after(condition_of(victim), tuple(strikes))
    return sum((chance for end, chance in ends.items() if end != GONE and not (engaged and end.down)), NEVER)


def _strayed_into(battle: RoadBattle, shots: Sequence[Shot], fighter: Fighter, nearer: Sequence[Fighter]) -> Fraction:
    first, counts = shots[0], {0: CERTAIN}
    lined_up = {each.id for each in in_the_line(battle, first)}
    for number, (shot, fired) in enumerate(zip(shots, _fired(shots), strict=True)):
        misses, later = fired * (1 - sum(_rolls(battle, shot).values(), NEVER)), defaultdict[int, Fraction](Fraction)
        for so_far, chance in counts.items():
            strays = misses
            if number and not so_far and first.target and fighter.id not in lined_up:  # the first one hit
                strike = _strike(first, {6: CERTAIN}, CERTAIN, battle, first.target, False)
                strays *= _still_in_the_way(first.target, [strike], True)
            later[so_far] += chance * (1 - strays)
            for more, share in hit_counts(shot.mode.rapid).items():
                later[so_far + more] += chance * strays * share
        counts = later
    lasts = []
    for place, each in enumerate(map(Person, nearer)):
        # The nearest few take most of the strays, and so are followed through more hits.
        depth = min(max(counts) - 1, 3 if place < 3 else 1)
        strikes = [strike_of(battle, each, hit_of(first), {0: CERTAIN})] if depth else []
        left = [_still_in_the_way(each, strikes * n, each.id not in lined_up) for n in range(depth + 1)]
        lasts.append(tuple(float(b / a) if a else 0.0 for a, b in pairwise(left)) or (1.0,))
    reached = sum(float(chance) * _gets_through(tuple(lasts), strays) for strays, chance in counts.items())
    return Fraction(reached).limit_denominator(1_000_000)


@lru_cache(maxsize=20_000)
def _gets_through(nearer: tuple[tuple[float, ...], ...], strays: int) -> float:
    """That any of the strays hits someone. Each one nearer has the chances of still being there after each hit."""
    if not strays:
        return 0.0
    total, flying, stops = 0.0, 1.0, float(_STRAYS)
    for n, (lasts, *then) in enumerate(nearer):
        stays = _gets_through((*nearer[:n], tuple(then) or (lasts,), *nearer[n + 1 :]), strays - 1)
        goes = _gets_through((*nearer[:n], *nearer[n + 1 :]), strays - 1)
        total, flying = total + flying * stops * (lasts * stays + (1 - lasts) * goes), flying * (1 - stops)
    return total + flying * (stops + (1 - stops) * _gets_through(nearer, strays - 1))
