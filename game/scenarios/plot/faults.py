"""What is impossible in a plot that was read from a save."""

from collections.abc import Iterator

from game.rules.common.battle import Battle
from game.scenarios.plot.prizes import Prizes
from game.scenarios.plot.state import Plot


def plot_faults(battle: Battle) -> Iterator[str]:
    plot, units = Plot.of(battle), {unit.id for unit in battle.units()}
    named = {*(unit for group in plot.groups.values() for unit in group), *(each.unit for each in plot.exits)}
    if not named <= units:
        yield "its scenario names a unit that is not there"
    if plot.areas.keys() != plot.script.areas.keys():
        yield "its scenario's areas are not laid out"
    if not (found := Prizes.find(battle)):
        return
    if not found.prizes or any(prize.number != number for number, prize in enumerate(found.prizes)):
        yield "its prizes are out of order"
    for prize in found.prizes:
        known = {prize.unit, prize.holder} <= {"", *units} and 0 <= prize.objective < len(plot.script.objectives)
        if not known or (prize.fate == "held" and not prize.holder) or (prize.fate == "loose" and not prize.unit):
            yield f"prize {prize.number + 1} names no unit"
