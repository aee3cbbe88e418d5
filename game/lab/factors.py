"""What might explain a game's result, and a player's words for it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.events import Event
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Battle
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import ObjectiveEntry, names

FIRST, ZONE, GROUP, GUARDS, OBJECTIVES = "first", "zone", "group", "guards", "objectives"
NEVER = 10**6  # the turn of an alarm that was not raised

# Tallies that count what wins the game, and so would only restate its result.
_RESULTS = {"stolen", "got away", "place", "score", "captive", "loot", "prize", "bridge_claimed", "arbitrators"}
_RESULTS |= {"crates_held", "enemy_rigs_wrecked", "enemy_rigs_hijacked", "tanks.stolen"}


class Factor(NamedTuple):
    """Games that lack one are among the "otherwise" of its splits."""

    kind: str  # a tally's name, or one of those above
    subject: str  # a side, a group, an objective or a tally's key
    zone: str = ""

    @property
    def comes_before_play(self) -> bool:
        return self.kind in (FIRST, ZONE, GROUP, GUARDS)


def factors_of(battle: Battle, log: Sequence[Event], tallies: Mapping[str, Mapping[str, int]]) -> dict[Factor, int]:
    """Of a game that has been played. A bool answers yes or no."""
    found = dict(_before_play(battle, log))
    deciding = {each.id for each in Plot.of(battle).script.objectives if _decides(battle, each)}
    for name, counts in tallies.items():
        for key, count in counts.items():
            if _RESULTS.isdisjoint((name, f"{name}.{key}")) and not (name == OBJECTIVES and key in deciding):
                found[Factor(name, key)] = count
    if Factor("alarm", "raised") in found:
        found.setdefault(Factor("alarm", "turn"), NEVER)
    return found


def names_in(battle: Battle) -> dict[str, str]:
    """Of the sides, by id; and of objectives and groups, by their kind and id, as in "group.prisoners"."""
    script = Plot.of(battle).script
    aims = [aim_of(battle, each) for each in script.objectives]
    return {
        **{side.id: side.name for side in battle.sides},
        **{
            f"{OBJECTIVES}.{each.id}": aim + f" ({battle.side_name(each.side)})" * (aims.count(aim) > 1)
            for each, aim in zip(script.objectives, aims, strict=True)
        },
        **{f"{GROUP}.{each.id}": each.id.replace("-", " ") for each in script.groups},
    }


def _before_play(battle: Battle, log: Sequence[Event]) -> Iterator[tuple[Factor, int]]:
    plot = Plot.of(battle)
    if isinstance(battle, ClassicBattle):
        yield from ((Factor(FIRST, side), True) for side in battle.order[:1])
        yield from ((Factor(ZONE, side, battle.table.zones[zone].name), True) for side, zone in battle.zones)
    elif first := next(filter(None, (each.fields.get("priority") for event in log for each in event.changes)), None):
        yield Factor(FIRST, str(first)), True
    for group in (each for each in plot.script.groups if count_of(each.count or 0).dice):
        yield Factor(GROUP, group.id), sum(map(units.takes_part, units.members(battle, group.id)))
    if plot.most_guards:
        yield Factor(GUARDS, ""), plot.most_guards


def _decides(battle: Battle, objective: ObjectiveEntry) -> bool:
    """It wins outright, is all that its side scores by, or is the denial of another."""
    scoring = [each for each in Plot.of(battle).objectives(objective.side) if int(each.points)]
    denied = (name for each in Plot.of(battle).script.objectives if each.kind == "deny" for name in names(each.what))
    return objective.wins or scoring == [objective] or objective.kind == "deny" or objective.id in denied


def condition(factor: Factor, least: int | None, upward: bool, called: Mapping[str, str]) -> str:
    """Such as "with the alarm in turn 6 or later": the games with at least `least` if `upward`, or else with less.

    `least` is None for a factor that is yes or no, where `upward` is yes.
    """
    kind, subject = factor.kind, factor.subject
    name = called.get(f"{kind}.{subject}") or called.get(subject) or subject.replace("_", " ")
    measure = kind.replace("_", " ")
    if kind == "alarm" and least in (None, NEVER):
        return "when the alarm was raised" if upward == (least is None) else "when the alarm was never raised"
    if least is None:
        if kind == FIRST:
            return f"when {name} {'went' if upward else 'did not go'} first"
        if kind == ZONE:
            return f"when {name} {'started' if upward else 'did not start'} in the {factor.zone} zone"
        if kind == OBJECTIVES:
            return f"when “{name}” was {'achieved' if upward else 'not achieved'}"
        return f"{'with' if upward else 'without'} “{measure}: {name}”"
    if kind == "alarm":
        return f"with the alarm in turn {least} or later" if upward else f"with the alarm by turn {least - 1}"
    amount = f"{least} or more" if upward else f"{least - 1} or fewer" if least > 1 else "no"
    if kind in (GROUP, GUARDS):
        return f"with {amount} {name or 'on guard'}"
    if kind == "games":
        return f"in games {name}" if upward else f"in games {name.replace('with', 'without', 1)}"
    return f"with {amount} {measure} {f'for {name}' if subject in called else name}"
