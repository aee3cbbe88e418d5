"""Where a Road War stands: the score, and what is likely to be added to it."""

import math

from game.bots.rookie.road.aims import Aim, aims_in, open_aims, to_the_edge, whole_rounds_left
from game.bots.rookie.road.missions import ground_in
from game.bots.rookie.road.stakes import guards
from game.core.space import Pos
from game.rules.common.battle import Unit
from game.rules.roadwar.loot import still_about
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.theft import keepers
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import objectives, units
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.objectives import score
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar.exits import still_to_go
from game.scenarios.roadwar.reserves import expected

_A_FIGHTER = 1.4  # points that he may yet win or save, with most of the battle to come
_LONG_ENOUGH = 4  # rounds
_PINNED, _DOWN, _BOTTLED = 0.85, 0.25, 0.6
_IN_REACH = 12.0  # inches at which something unguarded is half won
_A_TIE = 0.5  # points: what it is worth to win one
_WIPED_OUT = 0.4  # the chance that a long battle ends with one side left
_IN_RESERVE = 0.7
_A_WALK = 5
_DOUBT, _DOUBT_A_ROUND = 0.8, 2.4  # points of lead that make a win 73% likely


def rounds_left(battle: RoadBattle) -> float:
    """Counting what is left of this one."""
    present = battle.present()
    return whole_rounds_left(battle) + sum(fighter.ready for fighter in present) / max(1, len(present))


def lead(battle: RoadBattle, side: str) -> float:
    """In victory points, over the best of the others."""
    found = {each.id: _prospects(battle, each.id, with_wins=True) for each in battle.sides}
    return found.pop(side) - max(found.values())


def chance(battle: RoadBattle, side: str) -> float:
    """By an objective that wins, or else on points."""
    sides = [
        each.id for each in battle.sides if not battle.turn or battle.present(each.id) or expected(battle, each.id)
    ]
    outright = dict.fromkeys((each.id for each in battle.sides), 0.0)
    for aim in (each for each in open_aims(battle) if each.objective.wins):
        outright[aim.side] = 1 - (1 - outright[aim.side]) * (1 - _chance_of(battle, aim))
    undecided = math.prod(1 - each for each in outright.values())
    share = outright[side] / (sum(outright.values()) or 1.0)
    return (1 - undecided) * share + undecided * _on_points(battle, side, sides)


def _on_points(battle: RoadBattle, side: str, still_in: list[str]) -> float:
    script, left = Plot.of(battle).script, max(0.0, rounds_left(battle))
    sides = [each.id for each in battle.sides if each.id in still_in or score(battle, each.id) or not still_in]
    scored = any(int(each.points) for each in script.objectives)
    fought_out = 1.0
    if script.otherwise and not scored:
        fought_out = _WIPED_OUT * min(1.0, left / _LONG_ENOUGH) * (script.last_side == "wins")
    if not fought_out:
        return float(side == script.otherwise)
    doubt = _DOUBT + _DOUBT_A_ROUND * math.sqrt(left)
    margins = {each: (_prospects(battle, each) + _A_TIE * (each == script.otherwise)) / doubt for each in sides}
    weights = {each: math.exp(margin - max(margins.values())) for each, margin in margins.items()}
    return fought_out * weights.get(side, 0.0) / sum(weights.values()) + (1 - fought_out) * (side == script.otherwise)


def _likely(margin: float) -> float:
    return (1 + math.tanh(margin / 2)) / 2


def _fitness(battle: RoadBattle, fighter: Fighter) -> float:
    if not fighter.on_table:
        return _IN_RESERVE if fighter.away == "waiting" else float(battle.turn == 0 and not fighter.away)
    state = _DOWN if fighter.casualty else 0.5 if fighter.burning else _PINNED if fighter.prone else 1.0
    wear = (fighter.toughness + fighter.wounds) / (fighter.profile.t + fighter.profile.w)
    return state * wear * (_BOTTLED if fighter.side in battle.bottled else 1.0)


def _soundness(rig: Rig) -> float:
    hull = rig.hull
    return (hull.toughness / 2 + hull.wounds) / (hull.whole.toughness / 2 + hull.whole.wounds)


def _strength(battle: RoadBattle, side: str) -> float:
    return sum(_fitness(battle, each) for each in battle.gang(side))


def _prospects(battle: RoadBattle, side: str, *, with_wins: bool = False) -> float:
    time = min(1.0, rounds_left(battle) / _LONG_ENOUGH)
    able = [fighter for fighter in battle.present(side) if not fighter.casualty]

    def nearness(pos: tuple[float, ...]) -> float:
        return _IN_REACH / (_IN_REACH + min((math.dist(f.pos, pos) for f in able), default=math.inf))

    points = aims_in(battle).scale * score(battle, side) + time * _A_FIGHTER * _strength(battle, side)
    for aim in (each for each in open_aims(battle) if each.side == side and (with_wins or not each.objective.wins)):
        if aim.kind == "keep":
            points += math.sqrt(time) * aim.worth * sum(nearness(c.pos) for c in battle.loot if not c.holder)
        elif not aim.plain:
            done, needed, most = objectives.progress(battle, aim.objective)
            to_come = (most - done if most is not None else 1) if aim.objective.each else needed * (done < needed)
            points += aim.worth * to_come * _chance_of(battle, aim)
        for rig in (battle.rigs[unit] for unit in aim.named if unit in battle.rigs and aim.plain):
            if not rig.on_table or rig.side == side or rig.wrecked:
                continue
            if aim.kind == "destroy":
                points += time * aim.worth * (1 - _soundness(rig)) ** 2
            elif not keepers(battle, rig, side):
                points += math.sqrt(time) * aim.worth * nearness(rig.pos) * 0.7
    return points


def _chance_of(battle: RoadBattle, aim: Aim) -> float:
    """From the time that what is left of it would take, and who could stop it meanwhile."""
    done, needed, most = objectives.progress(battle, aim.objective)
    needed = done + 1 if aim.objective.each else needed
    if most is not None and most < needed:
        return 0.0
    named = [unit for unit in map(battle.unit, aim.named) if units.is_in_play(unit)]
    if aim.kind == "exit" and len(named) >= needed - done > 0 and all(isinstance(unit, Rig) for unit in named):
        ways = sorted(_escape(battle, aim, battle.rigs[unit.id]) for unit in named)
        return math.prod(ways[done - needed :])
    ours = _strength(battle, aim.side)
    share = ours / max(0.1, sum(_strength(battle, each.id) for each in battle.sides))
    if done >= needed:  # and must stay so
        return math.pow(max(0.01, share), min(1.0, rounds_left(battle) / _LONG_ENOUGH) / 3)
    rounds = _rounds_needed(battle, aim, named, needed - done)
    return _likely(2 * (rounds_left(battle) - rounds) + 1) * math.pow(share, min(1.5, rounds / _LONG_ENOUGH))


def _rounds_needed(battle: RoadBattle, aim: Aim, named: list[Unit], more: int) -> float:
    able = [each for each in battle.present(aim.side) if not each.casualty]

    def pace(unit: Unit) -> float:
        rig = unit if isinstance(unit, Rig) else battle.rigs.get(unit.aboard) if isinstance(unit, Fighter) else None
        return 0.85 * ACTIONS * max(_A_WALK, rig.movement if rig else 0)

    def reach(pos: Pos) -> float:
        return min((math.dist(each.pos, pos) / pace(each) for each in able), default=_LONG_ENOUGH)

    def fetch(pos: Pos) -> float:
        out = min(from_edge(battle.table, edge, pos) for edge in aim.edges)
        return reach(pos) + 1 + out / max(map(pace, able), default=ACTIONS * _A_WALK)

    def run(unit: Unit) -> float:
        if not unit.on_table:
            return fetch(unit.pos) if aim.kind == "free" else _LONG_ENOUGH
        return to_the_edge(battle, unit, aim) / pace(unit) if unit.side == aim.side else 1 + fetch(unit.pos)

    if aim.kind == "hold":
        area = Plot.of(battle).areas[aim.objective.area]
        inside = {each.side for each in units.standing(battle) if area.holds(each.pos)}
        way = 0.0 if aim.side in inside else reach(ground_in(battle.table, area)[0])
        return way + more - 1 + 1.5 * bool(inside - {aim.side})
    if aim.kind in ("destroy", "capture"):
        times = [reach(unit.pos) + (2 if unit.side else 0.5) if unit.on_table else _LONG_ENOUGH for unit in named]
    elif aim.kind in ("exit", "free"):
        times = list(map(run, named))
    elif aim.kind == "keep":
        times = [reach(battle.unit(c.holder).pos) + 2 if c.holder else reach(c.pos) for c in still_about(battle)]
    else:
        times = [run(battle.unit(c.holder)) if c.holder else fetch(c.pos) for c in still_about(battle)]
    return max(sorted(times)[:more], default=_LONG_ENOUGH) + (more - 1) / 2


def _escape(battle: RoadBattle, aim: Aim, rig: Rig) -> float:
    if not rig.on_table:
        return 0.5
    if rig.side != aim.side or not guards(battle, rig, aim.side):
        if rig.owner == aim.side != rig.side:
            return 0.03
        rounds = _rounds_needed(battle, aim, [rig], 1) + 2 * bool(keepers(battle, rig, aim.side))
        return _likely(2 * (rounds_left(battle) - rounds)) * math.pow(0.5, min(2.0, rounds / _LONG_ENOUGH))
    crew = sum(_fitness(battle, fighter) for fighter in guards(battle, rig, aim.side))
    needed = still_to_go(battle, rig, aim.objective) / max(1.0, 0.85 * ACTIONS * rig.movement * min(1.0, crew + 0.2))
    raiders = sum(_strength(battle, each.id) for each in battle.sides if each.id != aim.side)
    harried = needed * raiders / 8 / (_soundness(rig) * (1 + crew))
    return _likely(2 * (rounds_left(battle) - needed)) * math.exp(-harried / 3)
