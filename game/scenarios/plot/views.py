"""How objectives are described to the window, and counted for a study."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.views import Badge, Token
from game.rules.common.battle import Battle
from game.scenarios.plot import objectives
from game.scenarios.plot.areas import along, by_edge, edge_length
from game.scenarios.plot.objectives import RULE
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of
from game.table.zones import centre

_EXIT_STRIP = 1.0


def is_scored(battle: Battle, side: str) -> bool:
    return any(each.points for each in Plot.of(battle).objectives(side))


def score_badge(battle: Battle, side: str) -> Badge:
    lines = (
        f"{aim_of(battle, each)}: {objectives.points_from(battle, each)}." for each in Plot.of(battle).objectives(side)
    )
    return Badge(str(objectives.score(battle, side)), " ".join(lines), RULE, "trophy")


def _summary(battle: Battle) -> Badge | None:
    """The score, or else how far each objective has got."""
    listed = [each for each in Plot.of(battle).script.objectives if each.kind != "deny"]
    if not listed:
        return None
    lines = []
    for objective in listed:
        done, needed, _ = objectives.progress(battle, objective)
        lines.append(f"{aim_of(battle, objective)}: {done if objective.each else f'{done}/{needed}'}")
    scores = (f"{side.name} {objectives.score(battle, side.id)}" for side in battle.sides)
    return Badge(" · ".join(lines if len(listed) == 1 else scores), "\n".join(lines), RULE, "trophy")


def with_summary(battle: Battle, situation: Badge | None) -> Badge | None:
    if not (summary := _summary(battle)) or not situation:
        return summary or situation
    return replace(
        situation, label=f"{situation.label} · {summary.label}", detail=f"{situation.detail}\n{summary.detail}"
    )


def tokens(battle: Battle) -> Iterator[Token]:
    """Ground to hold, and a side's only way off."""
    plot, table = Plot.of(battle), battle.table
    for name in dict.fromkeys(each.area for each in plot.script.objectives if each.kind == "hold"):
        zone = plot.areas[name].zone
        yield Token("goal", (*centre(zone), 0.0), label=zone.name.capitalize(), outline=zone.outline)
    exits = (plot.edges(each) for each in plot.script.objectives if each.kind in ("exit", "carry-off", "free"))
    for edge in dict.fromkeys(edges[0] for edges in exits if len(edges) == 1):
        middle = by_edge(table, edge, edge_length(table, edge) / 2, _EXIT_STRIP / 2)
        yield Token("goal", middle, label="Escape", outline=along(table, edge, _EXIT_STRIP))


def tallies(battle: Battle) -> dict[str, dict[str, int]]:
    achieved: dict[str, int] = {
        each.id: objectives.is_achieved(battle, each) for each in Plot.of(battle).script.objectives
    }
    return {"objectives": achieved} if achieved else {}
