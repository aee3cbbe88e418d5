"""What it achieves to leave the table, and leaving it on foot."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option, Rank
from game.core.steps import Steps
from game.rules.common.battle import Unit
from game.rules.roadwar import loot, points
from game.rules.roadwar.movement.moving import Move
from game.rules.roadwar.movement.room import floor
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.vehicles.crews.crew import aboard
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import objectives, units
from game.scenarios.plot.areas import by_edge, far_along, from_edge, nearest_edge
from game.scenarios.plot.prizes import Prizes, prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of, edges_named
from game.scenarios.script.format import EDGES, Edge, ObjectiveEntry
from game.table.terrain import BASE_RADIUS

RULE = "road.getting-away"
BY_AN_EDGE = ("exit", "carry-off", "free")
_AT_THE_EDGE = BASE_RADIUS + 0.05


def party_of(battle: RoadBattle, unit: Unit) -> list[Unit]:
    """All that would leave with it."""
    return (
        [unit, *(each for each in aboard(battle, unit) if each.side == unit.side)] if isinstance(unit, Rig) else [unit]
    )


def served_by(battle: RoadBattle, unit: Unit) -> list[tuple[ObjectiveEntry, int]]:
    """The objectives that its leaving would count toward, and by how much."""
    found = []
    for objective in Plot.of(battle).objectives(unit.side, *BY_AN_EDGE):
        party = {each.id for each in party_of(battle, unit)}
        if objective.kind == "carry-off":
            count = sum(crate.holder in party for crate in battle.loot)
        else:
            count = sum(each.id in party for each in units.members(battle, objective.who))
        found += [(objective, count)] * bool(count)
    return found


def ways_out(battle: RoadBattle, wanted: Sequence[ObjectiveEntry]) -> tuple[Edge, ...]:
    edges = {edge for objective in wanted for edge in Plot.of(battle).edges(objective)}
    return tuple(edge for edge in EDGES if edge in edges)


def what_it_achieves(battle: RoadBattle, unit: Unit, edge: Edge) -> tuple[str, ...]:
    told = []
    for objective, count in served_by(battle, unit):
        if edge in Plot.of(battle).edges(objective):
            done, needed, _ = objectives.progress(battle, objective)
            if objective.wins and done + count >= needed:
                return ("Leaves the table, which wins the battle",)
            tally = f"+{count * int(objective.points)} points" if objective.each else f"{done + count} of {needed}"
            told.append(f"{aim_of(battle, objective)}: {tally}")
    return ("Leaves the table for good", *told)


def get_away(battle: RoadBattle, unit: Unit, edge: Edge) -> Steps[None]:
    """The caller logs it. A crate that is no use by that edge is left there."""
    plot, party, side = Plot.of(battle), party_of(battle, unit), unit.side
    for each in party:
        yield objectives.note_exit(battle, each, side, (edge,))
        if isinstance(each, Fighter):
            gone = change(each, away="left", on_table=False, ready=False, actions=0, aboard="", seat="")
            yield Event(RULE, "", changes=(gone, change(each, burning=False, power="", peril="")))
        else:
            yield Event(RULE, "", changes=(change(each, on_table=False),))
    ids = {each.id for each in party}
    for prize in prizes_in(battle):
        if prize.unit in ids and edge in plot.edges(prize.entry(battle)):
            saved = (Prizes.of(battle).becomes(prize, "taken", taker=side),)
            yield Event(RULE, f"{prize.name(battle)} is rescued.", changes=saved, tone="good")
    crates = [crate for crate in battle.loot if crate.holder in ids]
    if crates and edge in ways_out(battle, list(plot.objectives(side, "carry-off"))):
        text = f"{unit.name} gets away with {'a crate' if len(crates) == 1 else f'{len(crates)} crates'}."
        yield Event(loot.RULE, text, changes=(loot.carried_off(battle, crates, unit.id, side),), tone="good")
    elif not any(plot.objectives(side, "keep")):
        for crate in crates:
            spot = next(floor(battle).spots_around(unit.pos, max(battle.table.size)), unit.pos)
            yield Event(loot.RULE, f"{unit.name} drops a crate.", changes=(loot.handed(battle, crate, "", spot),))


class Leave(Action):
    action, label, rule, icon, rank = "leave", "Slip away", RULE, "leave", Rank.LEAVE
    RARELY = 0.1  # or a side that plays at random would walk off as soon as it had walked on

    def __init__(self, battle: RoadBattle, fighter: Fighter, edges: Sequence[Edge]) -> None:
        super().__init__(battle, fighter)
        self._edges, self._move = edges, Move(battle, fighter)
        self.label = "Escape" if served_by(battle, fighter) else self.label
        self.hint = f"Simple action. Move off the table for good, by {edges_named(edges)}."

    @cached_property
    def _way(self) -> tuple[Edge, Order] | None:
        table, pos = self.battle.table, self.fighter.pos
        if from_edge(table, edge := nearest_edge(table, pos, self._edges), pos) <= _AT_THE_EDGE:
            return edge, self._move.order()
        for edge, aside in ((edge, aside) for aside in (0, -1, 1, -2, 2) for edge in self._edges):
            path = self._move.reach().path_to(by_edge(table, edge, far_along(edge, pos) + aside, BASE_RADIUS + 0.01))
            if path and not self._move.refusal(order := self._move.order(path=path)):
                return edge, order
        return None

    def why_not(self) -> str:
        return "" if self._way else "No way to the edge is within a move."

    def describe(self, order: Order) -> Preview:
        assert self._way
        edge, way = self._way
        shown = self._move.describe(way) if way.path else Preview()
        loss = f"{self.fighter.name} cannot come back, and this meets no objective." * (self.label == Leave.label)
        return replace(shown, title=self.label, facts=what_it_achieves(self.battle, self.fighter, edge), loss=loss)

    def sample(self, rng: Random) -> Order | None:
        return self.order() if rng.random() < self.RARELY else None

    def act(self, order: Order) -> Steps[None]:
        assert self._way
        (edge, way), fighter = self._way, self.fighter
        if (not way.path or (yield from self._move.go(way))) and fighter.on_table and fighter.status == "standing":
            yield Event(RULE, f"{fighter.name} gets away by the {edge} edge.", fighter.id, tone="good")
            yield from get_away(self.battle, fighter, edge)


@points.OPTIONS.attach(Plot.id)
def may_leave(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    """By the edges of the objectives that he serves; or else by any that his side has."""
    if fighter.aboard or not (theirs := list(Plot.of(battle).objectives(fighter.side, *BY_AN_EDGE))):
        return
    edges = ways_out(battle, [objective for objective, _ in served_by(battle, fighter)] or theirs)
    if near := [e for e in edges if from_edge(battle.table, e, fighter.pos) <= fighter.movement + _AT_THE_EDGE]:
        yield Leave(battle, fighter, near)
