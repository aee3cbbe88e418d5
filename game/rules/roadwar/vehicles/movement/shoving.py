"""Barrels and other debris, which a moving hull shoves aside."""

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.movement.progress import EDGE, in_the_way, loose
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Course, Thing, shove, sweep
from game.table.terrain import BASE_RADIUS, Piece

RULE = "road.drive"


def debris_met(battle: RoadBattle, rig: Rig, course: Course) -> list[Piece]:
    pieces = {str(piece.id): piece for piece in loose(battle.terrain)}
    things = [Thing(key, piece.outline) for key, piece in pieces.items()]
    contacts = sweep(rig.shape, course, things) if things and course.legs else []
    return [pieces[key] for key in dict.fromkeys(contact.thing for contact in contacts)]


def shove_aside(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    """Whatever has nowhere to go is crushed."""
    for piece in debris_met(battle, rig, course):
        fixed = [thing for thing in in_the_way(battle, rig) if thing.id != EDGE and thing.outline != piece.outline]
        fixed += (Thing(crate.id, centre=crate.pos[:2], radius=BASE_RADIUS) for crate in carried_by(battle, ""))
        offset = shove(rig.shape, course, Thing("loose", piece.outline), fixed, battle.table.size)
        if offset is None:
            text, after = f"crushes the {piece.name.lower()}", battle.rearrangement.without(piece.id)
        else:
            outline = tuple((round(x + offset[0], 3), round(y + offset[1], 3)) for x, y in piece.outline)
            text = f"shoves the {piece.name.lower()} aside"
            after = battle.rearrangement.with_piece(replace(piece, outline=outline))
        yield Event(RULE, f"{rig.name} {text}.", rig.id, changes=(change(battle, rearrangement=after),))
