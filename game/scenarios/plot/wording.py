"""An objective in a player's words."""

from collections.abc import Sequence

from game.rules.common.battle import Battle
from game.scenarios.plot import units
from game.scenarios.plot.prizes import prizes_for
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import EDGES, Names, ObjectiveEntry, names


def aim_of(battle: Battle, objective: ObjectiveEntry) -> str:
    """Such as "Hold the depot for 2 turns"."""
    if objective.label:
        return objective.label
    plot, count = Plot.of(battle), int(objective.count)
    match objective.kind:
        case "hold":
            turns = "" if objective.each or int(objective.turns) == 1 else f" for {objective.turns} turns"
            return f"Hold {plot.areas[objective.area].zone.name}{turns}"
        case "exit":
            return f"Get {_some_of(battle, objective, objective.who)} off {edges_named(plot.edges(objective))}"
        case "destroy":
            people = all(isinstance(unit, units.Person) for unit in units.members(battle, objective.what))
            return f"{'Take out' if people else 'Wreck'} {_some_of(battle, objective, objective.what)}"
        case "capture":
            return f"Capture {_some_of(battle, objective, objective.what)}"
        case "free":
            return f"Free {_some_of(battle, objective, objective.who)}"
        case "carry-off":
            return f"Carry off {'the' if objective.each else f'{count} of {len(prizes_for(battle, objective))}'} loot"
        case "keep":
            return f"End with {'the' if objective.each else count} loot"
    denied = (aim_of(battle, each) for each in plot.script.objectives if each.id in names(objective.what))
    return f"Prevent: {'; '.join(denied)}"


def edges_named(edges: Sequence[str]) -> str:
    if len(edges) == len(EDGES):
        return "any edge"
    return f"the {', '.join(edges[:-1])}{' or ' * (len(edges) > 1)}{edges[-1]} edge"


def _some_of(battle: Battle, objective: ObjectiveEntry, who: Names) -> str:
    found = units.members(battle, who)
    if len(found) == 1:
        return found[0].name
    whole = " and ".join(_called(battle, name) for name in names(who) if units.members(battle, name))
    return whole if objective.each or int(objective.count) >= len(found) else f"{objective.count} of {whole}"


def _called(battle: Battle, name: str) -> str:
    side, _, part = name.partition(".")
    if part == "vehicles":
        return f"the vehicles of {battle.side_name(side)}"
    if any(each.id == name for each in battle.sides):
        return battle.side_name(name)
    return f"the {name.replace('-', ' ')}" if name in Plot.of(battle).groups else units.members(battle, name)[0].name
