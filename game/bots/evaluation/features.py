"""The figures that a position is judged by. More of each is better for its side, but for the `_start` ones."""

import math
from collections import defaultdict
from collections.abc import Sequence

from game.bots.evaluation import forces
from game.bots.evaluation.progress import Work
from game.rules.common.battle import Battle
from game.scenarios.plot import objectives, units
from game.scenarios.plot.state import Plot, last_turn

Features = dict[str, float]

_LONG_BATTLE = 8  # turns: more time than this changes nothing


def usual_weight(name: str) -> float:
    """Before any game is seen. It stands for a figure that no built-in scenario has."""
    return float(not name.endswith("_start"))


def features(battle: Battle) -> dict[str, Features]:
    """For each side that could still win."""
    plot, people, standing = Plot.of(battle), units.people(battle), units.standing(battle)
    left = min(_LONG_BATTLE, last_turn(battle) - battle.turn + 1 if last_turn(battle) else _LONG_BATTLE)
    # A plain fight is decided by losses alone. In any other, they matter less as time runs out.
    kind, scale = ("mission", math.sqrt(max(0, left) / _LONG_BATTLE)) if plot.script.objectives else ("fight", 1.0)
    found = {}
    for side in _contenders(battle):
        gang = [each for each in standing if each.side == side]
        strength = sum(forces.fitness(battle, each) for each in people if each.side == side)
        force = {
            "material": 2 * math.log(0.5 + strength),  # in a firefight, numbers count twice over
            "armour": math.log1p(forces.armour(battle, side)),
            "threat": forces.threat(gang, [each for each in standing if each.side != side]) / max(1, len(gang)),
            **forces.nerve(battle, side),
        }
        found[side] = {f"{kind}_{name}": value * scale for name, value in force.items()}
        found[side] |= _objectives(battle, side, standing, max(1, left))
    return found


def _contenders(battle: Battle) -> list[str]:
    """A classic gang that has bottled out has left, but its points may still win."""
    sides = [each.id for each in battle.sides]
    gone = getattr(battle, "bottled", ()) if Plot.of(battle).script.rules == "classic" else ()
    stays = Plot.of(battle).script.last_side != "wins"
    return [side for side in sides if stays or side not in gone or objectives.score(battle, side)] or sides


def _objectives(battle: Battle, side: str, standing: Sequence[units.Person], left: int) -> Features:
    """Points that come one at a time count as a lead. A goal that is met or not counts by how far on it is."""
    script = Plot.of(battle).script
    counted = [int(each.points) for each in script.objectives if each.each and each.points]
    a_point = len(counted) / sum(counted) / math.sqrt(left) if counted else 0.0
    own = [each for each in script.objectives if each.side == side and each.kind != "deny"]
    all_points = sum(int(each.points) for each in own)
    sums: Features = defaultdict(float)
    for objective in (each for each in own if each.points or each.wins):
        kind, parts = objective.kind.replace("-", "_"), Work(battle, objective, standing).parts()
        done, needed, most = objectives.progress(battle, objective)
        if objective.each:
            worth = int(objective.points) * a_point
            sums["points"] += worth * done
            sums[f"points_to_{kind}"] += worth * sum(parts) * (math.sqrt(left) if kind == "hold" else 1)
            continue
        share = 1.0 if objective.wins else int(objective.points) / all_points
        if objective.kind not in objectives.AS_IT_STANDS and objectives.is_achieved(battle, objective):
            sums["goal_met"] += share
        elif most is not None and most < needed:
            sums["goal_open"] -= share
        else:
            work = min(1.0, (done + sum(parts[: max(0, needed - done)])) / max(1, needed))
            sums[f"{kind}_start"] += share
            sums["goal_work"] += share * work
            sums["goal_near"] += share * work**4
            sums["goal_time"] -= share * (1 - work) * (1 / left - 1 / _LONG_BATTLE)
    return sums
