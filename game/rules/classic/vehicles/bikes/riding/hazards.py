"""What a rider steers round on the floor that he is on."""

import shapely

from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.riding.ground import breaks, can_cross, decks
from game.rules.classic.vehicles.bikes.state import Bike
from game.table.motion import Thing
from game.table.motion.clearance import Hazard
from game.table.surfaces import Shape
from game.table.terrain import BASE_RADIUS, HEADROOM

_A_FIGHTER, _A_SMASH = 45.0, 60.0  # inches of detour


def hazards(battle: ClassicBattle, bike: Bike, band: int) -> list[Hazard]:
    """A brink counts as a wall: a jump or a drop is found by riding it."""
    floors, z = decks(battle.terrain), bike.pos[2]
    deck = floors.at(bike.pos)
    solid = [thing for thing in deck.things if not breaks(deck.pieces[thing.id])]
    breakable = [thing for thing in deck.things if breaks(deck.pieces[thing.id])]
    others = (other for other in battle.bikes.values() if other.on_table and other.id != bike.id)
    solid += [Thing(other.id, other.outline) for other in others if abs(other.pos[2] - z) < HEADROOM]
    afoot = (each for each in battle.fighters.values() if each.on_table and not (each.aboard or each.casualty))
    level = (each for each in afoot if abs(each.pos[2] - z) < HEADROOM and not each.wild)
    people = [Thing(each.id, centre=each.pos[:2], radius=BASE_RADIUS) for each in level]
    bad = [area for going, area in deck.patches.items() if not can_cross(bike, band, going)]
    if deck is not floors[0]:
        bad.append(deck.surface.support)
    brinks = Hazard([thing for area in bad for thing in _rims(area)], underfoot=True)
    return [Hazard(solid), brinks, Hazard(people, _A_FIGHTER), Hazard(breakable, _A_SMASH)]


def _rims(area: Shape) -> list[Thing]:
    return [Thing("", tuple(ring.coords[:-1])) for ring in shapely.get_rings(shapely.get_parts(area))]
