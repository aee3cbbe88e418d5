"""An objective in a player's words."""

from collections.abc import Sequence

from game.rules.common.battle import Battle
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import EDGES, Names, ObjectiveEntry, Script, names


def aim_of(battle: Battle, objective: ObjectiveEntry) -> str:
    """Such as "Hold the depot for 2 turns"."""
    if objective.label:
        return objective.label
    plot = Plot.of(battle)
    match objective.kind:
        case "hold":
            is_long = not objective.each and int(objective.turns) > 1
            turns = f" for {objective.turns} {turn_word(plot.script)}s" * is_long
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
            return f"Carry off {_loot(battle, objective)}"
        case "keep":
            return f"End with {_loot(battle, objective)}"
    denied = (aim_of(battle, each) for each in plot.script.objectives if each.id in names(objective.what))
    return f"Prevent: {'; '.join(denied)}"


def _loot(battle: Battle, objective: ObjectiveEntry) -> str:
    thing = "crate" if Plot.of(battle).script.rules == "roadwar" else "loot counter"
    return f"{thing}s" if objective.each else counted(int(objective.count), thing)


def turn_word(script: Script) -> str:
    return "round" if script.rules == "roadwar" else "turn"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalised(text: str) -> str:
    """The rest stays as its author wrote it."""
    return text[:1].upper() + text[1:]


def edges_named(edges: Sequence[str]) -> str:
    if len(edges) == len(EDGES):
        return "any edge"
    return f"the {listed(edges, 'or')} edge"


def _some_of(battle: Battle, objective: ObjectiveEntry, who: Names) -> str:
    found = units.members(battle, who)
    if len(found) == 1 and not objective.each:
        return found[0].name
    whole = listed([_called(battle, objective, name) for name in names(who) if units.members(battle, name)])
    if not whole:  # such as a group that the settings leave out
        return listed([name.replace(".", "'s ").replace("-", " ") for name in names(who)])
    return whole if objective.each or int(objective.count) >= len(found) else f"{objective.count} of {whole}"


def _called(battle: Battle, objective: ObjectiveEntry, name: str) -> str:
    side, _, part = name.partition(".")
    if part == "vehicles":
        the_only_enemy = side != objective.side and len(battle.sides) == 2
        return f"the {'enemy vehicles' if the_only_enemy else f'vehicles of {battle.side_name(side)}'}"
    if any(each.id == name for each in battle.sides):
        return battle.side_name(name)
    return f"the {name.replace('-', ' ')}" if name in Plot.of(battle).groups else units.members(battle, name)[0].name
