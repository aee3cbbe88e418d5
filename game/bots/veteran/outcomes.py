"""Who is likely to win a classic battle: by each objective's chance, and by who will outlast whom."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from game.bots import aims
from game.bots.veteran.gang.chances import Standing, standings, strength
from game.bots.veteran.gang.chances import chance as outlasts
from game.bots.veteran.tanks.chances import theft_chance
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Unit
from game.scenarios.plot import objectives, units
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.prizes import Prize, prizes_for
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import ObjectiveEntry, names
from game.table.zones import centre

_IN_HAND, _STILL_TO_FETCH = 0.95, 0.45  # how much of the job is done, before the way to go is counted
_AN_INCH = 0.008
_A_RESERVE = 0.6
_TURNS_TO_FINISH = 5  # from nothing done
_A_RUN = 8.0
_A_ROUT = 0.4  # the chance that a long battle ends with one side gone, before any objective decides it
_A_LONG_BATTLE = 10
_MOST_IN_DOUBT = 6  # objectives that are tried both ways; the rest go the likelier way


def chance(battle: ClassicBattle, side: str) -> float:
    plot, sides = Plot.find(battle), standings(battle)
    if plot is None or not plot.script.objectives or len(sides) < 2:
        return outlasts(battle, side)
    aimed = [each for each in plot.script.objectives if each.kind != "deny"]
    chances = {each.id: _chance_of(battle, each, sides) for each in aimed}
    in_doubt = sorted(chances, key=lambda id: abs(chances[id] - 0.5))[:_MOST_IN_DOUBT]
    wins: dict[str, float] = defaultdict(float)
    for results in product((True, False), repeat=len(in_doubt)):
        met = {id: odds > 0.5 for id, odds in chances.items()} | dict(zip(in_doubt, results, strict=True))
        leaders = _leaders(battle, met, list(sides))
        for leader in leaders:
            wins[leader] += math.prod(chances[id] if met[id] else 1 - chances[id] for id in in_doubt) / len(leaders)
    if plot.script.last_side != "wins":
        return wins[side]
    rout = _A_ROUT * min(1.0, (aims.turns_left(battle) + 0.5) / _A_LONG_BATTLE)
    return wins[side] * (1 - rout) + outlasts(battle, side) * rout


def _leaders(battle: ClassicBattle, met: Mapping[str, bool], sides: Sequence[str]) -> list[str]:
    """Who would win or draw, if the objectives went this way."""
    script, scores = Plot.of(battle).script, dict.fromkeys(sides, 0.0)
    for each in (each for each in script.objectives if each.side in scores):
        done = not any(met.get(id) for id in names(each.what)) if each.kind == "deny" else met[each.id]
        if each.each:  # then it is the chance of one more
            scores[each.side] += objectives.points_from(battle, each) + done * int(each.points)
        elif done:
            scores[each.side] += math.inf if each.wins else int(each.points)
    best = [side for side in sides if scores[side] == max(scores.values())]
    return [script.otherwise] if script.otherwise in best else best


def _chance_of(battle: ClassicBattle, objective: ObjectiveEntry, sides: Mapping[str, Standing]) -> float:
    done, needed, most = objectives.progress(battle, objective)
    wanted = 1 if objective.each else needed - done
    if not objective.each and objective.id in Plot.of(battle).achieved:
        return 1.0
    if objective.side not in sides or (most is not None and done + wanted > most):
        return 0.0
    named = [each for each in units.members(battle, objective.who or objective.what) if units.is_in_play(each)]
    if objective.kind == "exit" and named and all(isinstance(each, Tank) for each in named):
        # The tanks' fates go together, so the likeliest counts for most.
        thefts = sorted((theft_chance(battle, objective, t) for t in named if isinstance(t, Tank)), reverse=True)
        return 1 - math.prod(1 - each / (1 + rank / 2) for rank, each in enumerate(thefts[max(0, wanted - 1) :]))
    share = _share_done(battle, objective, named)
    own = sides[objective.side]
    others = (f for f in battle.fighters.values() if f.side not in ("", objective.side))
    against = sum(strength(f) * (_A_RESERVE if f.away else 1.0) for f in others)
    upper_hand = own.strength / max(own.strength + against, 0.01)
    turns = (1 - share) * _TURNS_TO_FINISH
    in_time = min(1.0, (aims.turns_left(battle) + 1) / max(turns, wanted if objective.kind == "hold" else 0, 1)) ** 3
    tests = max(0.0, turns - 1.5 * max(0, own.to_spare)) * (Plot.of(battle).script.side(objective.side).bottles is True)
    return float((share + (1 - share) * upper_hand**2) * own.nerve**tests * in_time)


def _share_done(battle: ClassicBattle, objective: ObjectiveEntry, named: Sequence[Unit]) -> float:
    """Of the work, from 0 to 1."""
    done, needed, _ = objectives.progress(battle, objective)
    done, needed = (0, 1) if objective.each else (done, needed)
    if objective.kind == "hold":
        holder, (x, y) = objectives.holder(battle, objective.area), centre(Plot.of(battle).areas[objective.area].zone)
        turn = (
            0.7 if holder == objective.side else 0.0 if holder else _approach(battle, objective.side, (x, y, 0.0)) / 2
        )
        parts = [turn * 0.8**later for later in range(needed)]
    elif objective.kind in aims.FOR_PRIZES:
        parts = [_prize_done(battle, objective, p) for p in prizes_for(battle, objective) if p.fate != "taken"]
    elif objective.kind == "exit":
        parts = [_way_out(battle, objective, each.pos) * (not _is_down(each)) * each.on_table for each in named]
    else:
        parts = [_damage(each) for each in named]
    best = sorted(parts, reverse=True)[: max(0, needed - done)]
    return min(_IN_HAND, (done + sum(best)) / max(1, needed))


def _is_down(unit: Unit) -> bool:
    return isinstance(unit, Fighter) and unit.casualty


def _damage(unit: Unit) -> float:
    return unit.hull_lost / unit.design.hull_points if isinstance(unit, Tank) else 0.6 * _is_down(unit)


def _way_out(battle: ClassicBattle, objective: ObjectiveEntry, pos: Pos) -> float:
    to_go = min((from_edge(battle.table, edge, pos) for edge in Plot.of(battle).edges(objective)), default=0.0)
    return max(0.0, _IN_HAND - to_go * _AN_INCH * 2) * (to_go <= _A_RUN * (aims.turns_left(battle) + 1))


def _approach(battle: ClassicBattle, side: str, pos: Pos) -> float:
    apart = min((math.dist(f.pos, pos) for f in battle.fielded(side) if f.steady), default=3 * _A_RUN)
    return max(0.0, _STILL_TO_FETCH - apart * _AN_INCH)


def _prize_done(battle: ClassicBattle, objective: ObjectiveEntry, prize: Prize) -> float:
    pos = prize.where(battle)
    if prize.fate == "loose" or (prize.fate == "held" and battle.unit(prize.holder).side == objective.side):
        return (_IN_HAND + _way_out(battle, objective, pos)) / 2
    return _approach(battle, objective.side, pos)
