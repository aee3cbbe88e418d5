"""A side's score on its badge, and objectives as a study counts them."""

from game.core.views import Badge
from game.rules.common.battle import Battle
from game.scenarios.plot import objectives
from game.scenarios.plot.objectives import RULE
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of


def is_scored(battle: Battle, side: str) -> bool:
    return any(each.points for each in Plot.of(battle).objectives(side))


def score_badge(battle: Battle, side: str) -> Badge:
    lines = (
        f"{aim_of(battle, each)}: {objectives.points_from(battle, each)}." for each in Plot.of(battle).objectives(side)
    )
    return Badge(str(objectives.score(battle, side)), " ".join(lines), RULE, "trophy")


def tallies(battle: Battle) -> dict[str, dict[str, int]]:
    achieved: dict[str, int] = {
        each.id: objectives.is_achieved(battle, each) for each in Plot.of(battle).script.objectives
    }
    return {"objectives": achieved} if achieved else {}
