"""Scenery and short cuts for the tests of moves and turns."""

from tests.drivers.arena import HOUSE_RULES, Arena, blue, box, ladder, red

# A platform one storey up, with a ladder half an inch off its west edge.
PLATFORM = box("floor", 20, 10, 30, 20, base=3)
LADDER = ladder(19.5, 15)
UP_THE_LADDER = [(19.5, 15, 0), (19.5, 15, 3), (20.5, 15, 3)]

# Dice for a ganger's overwatch shot at short range in the open, and for a Strength 3 hit on a ganger.
MISS, HIT, NO_WOUND, WOUND = 2, 5, 1, 4
FLESH, DOWN, OUT = 1, 3, 6


def yard(*fighters, **setting):
    """An arena with a spare blue in a corner, to keep blue's movement phase open, and a red if there is none."""
    spares = [blue("Spare", (1, 47))]
    if not any(fighter.side == "red" for fighter in fighters):
        spares.append(red("Far", (47, 47)))
    return Arena(*fighters, *spares, **setting)


def without(rule):
    return tuple(each for each in HOUSE_RULES if each != rule)


def order(arena, action, unit, *path):
    return arena.option(action, unit).order(path=tuple((*map(float, point), 0.0)[:3] for point in path))


def refusal(arena, action, unit, *path):
    return arena.question.refusal(order(arena, action, unit, *path))


def charge_preview(arena, unit, target):
    return arena.game.preview(arena.option("charge", unit).order(target))


def fire_at(arena, spot, dice):
    """Take the overwatch shot on offer, at the point of the path nearest to a spot."""
    best = arena.question.default
    option = arena.option(best.action, best.unit)
    x, y, z = (*spot, 0.0)[:3]
    nearest = min(option.spots, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2 + (at[2] - z) ** 2)
    return arena.give(option.order(path=(nearest,)), dice)


def modifiers(events):
    return [(modifier.rule, modifier.value) for event in events for modifier in event.modifiers]
