"""What a battle holds of its scenario, and how far the scenario has got."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from game.rules.common.battle import Battle, Feature, Unit
from game.scenarios.plot.areas import Area, lay_out
from game.scenarios.script.format import EDGES, Edge, Force, GroupEntry, ObjectiveEntry, Script, Value
from game.scenarios.script.settings import applies, settled
from game.table.terrain import Table


class Exit(Struct, frozen=True):
    unit: str
    side: str  # that had it in hand as it left
    edge: Edge


class Plot(Feature, kw_only=True):
    """Every battle has one. Its dictionaries are replaced, never changed."""

    id = "plot"

    script: Script  # with a value for each setting
    areas: dict[str, Area] = field(default_factory=dict)
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the ids of each one's fighters
    most_guards: int = 0  # of the side that is posting them
    fired: tuple[int, ...] = ()  # triggers, by their places in the script
    spent: tuple[int, ...] = ()  # those of them whose one arrival has come
    achieved: tuple[str, ...] = ()
    held: dict[str, int] = field(default_factory=dict)  # by objective: the turns that have counted
    counted_to: int = 0  # the last turn whose end has been scored
    exits: tuple[Exit, ...] = ()
    empty_turns: dict[str, int] = field(
        default_factory=dict
    )  # by side: its latest turns in a row with nobody on the table

    @classmethod
    def on(cls, table: Table, script: Script) -> "Plot":
        """Of a settled script. Raises BadInput if the map lacks what an area needs."""
        return cls(script=script, areas=lay_out(table, script))

    @staticmethod
    def settle(script: Script, options: Mapping[str, Value]) -> Script:
        """With only what takes part, and each group given its side's keys."""
        closed = {id for id, area in script.areas.items() if not applies(area, options)}
        script = settled(script, options)
        groups = tuple(_inheriting(script, group) for group in script.groups if _plays(script, group.side))
        wanted = (each for each in script.objectives if _plays(script, each.side))
        objectives = tuple(replace(each, edges=tuple(e for e in each.edges if e not in closed)) for each in wanted)
        return replace(script, groups=groups, objectives=objectives)

    def force(self, unit: Unit) -> Force:
        """A fighter's group, or else his side."""
        groups = (group for group in self.script.groups if unit.id in self.groups.get(group.id, ()))
        sides = (side for side in self.script.sides if side.id == unit.side)
        return next(groups, None) or next(sides, None) or Force(id=unit.side)

    def objectives(self, side: str, *kinds: str) -> Iterator[ObjectiveEntry]:
        return (each for each in self.script.objectives if each.side == side and (not kinds or each.kind in kinds))

    def edges(self, objective: ObjectiveEntry) -> tuple[Edge, ...]:
        named = {area.edge if (area := self.areas.get(name)) else name for name in objective.edges}
        return tuple(edge for edge in EDGES if edge in named)

    def entry_edge(self, unit: Unit) -> Edge | None:
        """The one that he moves on from, if that is how he comes."""
        return area.edge if (area := self.areas.get(self.force(unit).enters)) else None


def last_turn(battle: Battle) -> int:
    """0 if there is none."""
    return battle.turn_limit or int(Plot.of(battle).script.turn_limit)


def _plays(script: Script, side: str) -> bool:
    return any(each.id == side for each in script.sides)


def _inheriting(script: Script, group: GroupEntry) -> GroupEntry:
    side = script.side(group.side)
    if not (group.deploy or group.enters or group.at):
        group = replace(group, deploy=side.deploy, enters=side.enters, on_guard=side.on_guard)
    return replace(
        group,
        sentries=group.sentries or side.sentries,
        untrained=group.untrained or side.untrained,
        experience=group.experience and side.experience,
    )
