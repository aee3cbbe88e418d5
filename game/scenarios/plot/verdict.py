"""Whether a battle is over, and who has won it."""

from collections.abc import Callable, Sequence

from game.core.events import Event
from game.core.steps import Steps
from game.rules.common.battle import Battle, Outcome, Unit
from game.rules.roadwar import loot
from game.rules.roadwar.state import RoadBattle
from game.scenarios.plot import objectives, units
from game.scenarios.plot.objectives import is_achieved, is_settled, score
from game.scenarios.plot.prizes import FOR_TOKENS, Prizes, prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of

_MOST_TOLD = 2  # objectives that an outcome names


def winner_as_it_stands(battle: Battle, left: Sequence[str]) -> str:
    """If it ended now, with only these sides still in it. Empty for a draw."""
    plot, sides = Plot.of(battle), [side.id for side in battle.sides]
    script = plot.script
    if won := next((each for each in script.objectives if each.wins and is_achieved(battle, each)), None):
        return won.side
    if script.last_side == "wins":
        sides = [side for side in sides if side in left or _left_by_design(battle, side)] or sides
    scores = {side: score(battle, side) for side in sides}
    best = [side for side in sides if scores[side] == max(scores.values())]
    return best[0] if len(best) == 1 else script.otherwise if script.otherwise in best else ""


def _left_by_design(battle: Battle, side: str) -> bool:
    """A side that has got away with what it came for is not beaten, so its points still count."""
    return any(
        objectives.points_from(battle, each) for each in Plot.of(battle).objectives(side, "exit", "carry-off", "free")
    )


def outcome_as_it_stands(battle: Battle, left: Sequence[str], why: str) -> Outcome:
    """`why` is a sentence that says what ended it."""
    scored = any(int(each.points) > 1 or each.each for each in Plot.of(battle).script.objectives)
    winner = winner_as_it_stands(battle, left)
    return Outcome(winner, " ".join((why, *([_the_score(battle, winner)] if scored else _how_far(battle)))))


def _the_score(battle: Battle, winner: str) -> str:
    """The winner's comes first, even if he won by being the last one left."""
    ranked = sorted(battle.sides, key=lambda side: (side.id != winner, -score(battle, side.id)))
    scores = [score(battle, side.id) for side in ranked]
    if scores[0] < max(scores):
        return f"{ranked[0].name} won, though behind on points."
    return f"The score was {' to '.join(map(str, scores))}."


def _how_far(battle: Battle) -> list[str]:
    aimed = [each for each in Plot.of(battle).script.objectives if each.kind != "deny"]
    aimed = [each for each in aimed if each.points or each.wins] or aimed
    if len(aimed) > _MOST_TOLD:
        return [f"Objectives achieved: {sum(is_achieved(battle, each) for each in aimed)} of {len(aimed)}."]
    told = []
    for objective in aimed:
        done, needed, _ = objectives.progress(battle, objective)
        if is_achieved(battle, objective):
            result = f"achieved{f', with {done}' * (done > needed)}"
        else:
            result = f"not achieved{f': {done} of {needed}' * (done > 0)}"
        told.append(f'"{aim_of(battle, objective)}" was {result}.')
    return told


def won_outright(battle: Battle, when: str) -> Outcome | None:
    plot = Plot.of(battle)
    won = next((each for each in plot.script.objectives if each.wins and each.id in plot.achieved), None)
    return Outcome(won.side, f'{battle.side_name(won.side)} achieved "{aim_of(battle, won)}" {when}.') if won else None


def all_settled(battle: Battle) -> bool:
    script = Plot.of(battle).script
    open_ended = [each for each in script.objectives if each.kind != "deny"]
    return script.ends_when_settled and bool(open_ended) and all(is_settled(battle, each) for each in open_ended)


def plays_on_alone(battle: Battle, side: str) -> bool:
    plot = Plot.of(battle)
    still_open = (each for each in plot.objectives(side) if each.kind != "deny" and not is_settled(battle, each))
    return plot.script.last_side == "plays-on" and any(still_open)


def take_the_rest(battle: Battle, side: str, could_get_away: Callable[[Unit], bool]) -> Steps[None]:
    """The last side does whatever it still could, with nobody to stop it."""
    plot = Plot.of(battle)
    for objective in plot.objectives(side):
        for prize in objectives.still_to_take(battle, objective) if prizes_in(battle) else ():
            text = f"Nobody is left to keep {prize.name(battle)} from {battle.side_name(side)}."
            taken = Prizes.of(battle).becomes(prize, "taken", taker=side)
            yield Event(prize.rule(battle), text, changes=(taken, *units.set_free(battle, prize.unit)))
        if isinstance(battle, RoadBattle) and objective.kind in FOR_TOKENS and (crates := loot.still_about(battle)):
            text = f"Nobody is left to keep the crates from {battle.side_name(side)}."
            yield Event(loot.RULE, text, changes=(loot.carried_off(battle, crates, battle.gang(side)[0].id, side),))
        done, needed, most = objectives.progress(battle, objective)
        if objective.kind == "exit":
            most = done + sum(
                units.could_leave(battle, u) and could_get_away(u) for u in units.members(battle, objective.who)
            )
        if objective.kind != "deny" and objective.id not in plot.achieved and (most is None or most >= needed):
            yield objectives.achieve(battle, objective)
