"""A map that can be edited, and the one writer of Tiled maps.

    plan = load_plan(path)                      # or Plan.blank(...), or plan_of(table)
    plan, shed = add_structure(plan, prop("underhive/pump-house"), (12, 20))
    ids = structure(plan, shed)                 # the shed, its ladders, and whatever stands on it
    plan = plan.moved(ids, (3, 0)).turned(ids, 90, plan.placed(shed).centre)
    table = plan.table()                        # it carries its art, so `Scenery(table)` draws it
    write_plan(plan, Path("yard.tmx"))

A `Plan` never changes: every edit gives a new one, so undo is a list of them. Places are inches from the top left, and
turns are degrees clockwise. An object's id is also the id of its `Piece`.
"""

from game.table.plan.files import load_plan, map_files, plan_of, write_plan
from game.table.plan.fittings import add_ladder, add_legs, add_structure
from game.table.plan.parts import Item, Layer
from game.table.plan.plan import Plan
from game.table.plan.props import Prop, Tileset, catalogue, prop, tileset
from game.table.plan.structures import structure

__all__ = [
    "Item",
    "Layer",
    "Plan",
    "Prop",
    "Tileset",
    "add_ladder",
    "add_legs",
    "add_structure",
    "catalogue",
    "load_plan",
    "map_files",
    "plan_of",
    "prop",
    "structure",
    "tileset",
    "write_plan",
]
