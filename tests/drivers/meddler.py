"""Edits a sandbox at random, as a curious player might."""

from contextlib import suppress

from game.core.errors import IllegalOrder
from game.gangs.finding import ready_made
from game.play.sandbox import editing
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.scenarios.classic.spare_vehicles import spares
from game.table.ground import ground

STOLEN = (
    TankRecord("Old Faithful", "leman-russ", 2, {"turret/battle-cannon": 3}),
    TankRecord("Hellhammer", "hellhammer", 5, {}),
)


def some_spot(match, rng):
    """Anywhere, a little off the table too, or right by another unit."""
    battle = match.game.rest
    x, y = (rng.uniform(-1, length + 1) for length in battle.table.size)
    if (others := [unit for unit in battle.units() if unit.on_table]) and rng.random() < 0.6:
        x, y = (value + rng.uniform(-2, 2) for value in rng.choice(others).pos[:2])
    return ground(battle.table).pointed_at(x, y, rng.choice((0, 0, 3, 12)))


def some_edit(match, rng):
    battle = match.game.rest
    models = match.scenario.models(battle)
    vehicles = [model.id for model in models if model.chassis]
    units = [model.id for model in models] + vehicles * 3
    unit = rng.choice(units if units and rng.random() < 0.9 else [unit.id for unit in battle.units()])
    match rng.choices(
        ("place", "turn", "board", "remove", "copy", "dial", "battle", "bring"), (8, 1, 5, 2, 1, 10, 1, 0.5)
    )[0]:
        case "place":
            return editing.placed(match, unit, some_spot(match, rng), rng.choice((None, rng.uniform(-400, 400))))
        case "turn":
            return editing.turned(match, unit, rng.choice((-45, 45)))
        case "board":
            return editing.boarded(match, unit, rng.choice(vehicles or [unit]))
        case "remove":
            return editing.removed(match, unit)
        case "copy":
            return editing.copied(match, unit)
        case "bring":
            gang, spare = (rng.choice(list(each.values())) for each in (ready_made(match.scenario.rules), spares()))
            who = rng.choice([STOLEN, gang, spare])
            side = rng.choice(battle.sides).id
            return editing.brought_in(match, side, who, some_spot(match, rng), instead=rng.random() < 0.5)
        case kind:
            unit = unit if kind == "dial" else ""
            if not (dials := editing.dials(match, unit)):
                raise IllegalOrder("There is nothing to set.")
            dial = rng.choice(dials)
            return editing.dialled(match, unit, dial.key, rng.choice(list(dial.choices)[:8]))


def meddle(match, rng, tries):
    """Returns how many edits were allowed."""
    match.game.halt()
    before = len(match.game.log)
    for _ in range(tries):
        with suppress(IllegalOrder):
            match.game.edit(some_edit(match, rng))
    return len(match.game.log) - before
