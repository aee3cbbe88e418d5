"""Spiders: how they wander, charge a boat, and pursue it."""

import math

from game.core.events import Cue, Event, change
from game.core.space import Pos, ahead, bearing, flat_distance, inches, rounded
from game.core.steps import Steps, die
from game.rules.classic.combat.engagement import engage
from game.rules.classic.dice import artillery_die, scatter_die
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.data import boat_hull
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.boats.water import SPIDER_HULL, live_spiders, obstacles, slide, spider_fits
from game.table.bases import gap
from game.table.motion import Course, Pose, Thing, sweep
from game.table.terrain import BASE_RADIUS

MOVE = "bridge.spider-move"
CHARGE = "bridge.spider-charge"
_STEP = 0.05  # inches between the points of a move at which a spider may notice a boat
_MARGINS = (BASE_RADIUS + 0.02, 1.0, 1.6, 2.5)  # from a boat's side; the wider ones are for when it is hemmed in


def free_spiders(battle: ClassicBattle) -> list[Fighter]:
    return [spider for spider in live_spiders(battle) if not spider.foes]


def _occupied(battle: ClassicBattle) -> list[Boat]:
    return [boat for boat in battle.afloat() if battle.crew(boat)]


def spiders_move(battle: ClassicBattle) -> Steps[None]:
    """At the start of each player's turn."""
    for spider in free_spiders(battle):
        near = [boat for boat in _occupied(battle) if boat.gap_to(spider.pos) <= spider.initiative]
        if near:
            yield from charge(battle, spider, min(near, key=lambda boat: boat.gap_to(spider.pos)))
        else:
            yield from _wander(battle, spider)


def _wander(battle: ClassicBattle, spider: Fighter) -> Steps[None]:
    face = yield from artillery_die()
    scatter = yield from scatter_die()
    rolled = Event(MOVE, "", actor=spider.id, roll="Spider", dice=(face, scatter.face), heading=scatter.direction)
    if not isinstance(face, int):
        rolled.text = f"A misfire: {spider.name} lies still."
        yield rolled
    elif scatter.hit and _occupied(battle):
        rolled.rule, rolled.text, rolled.tone = CHARGE, f"A hit: {spider.name} scents an occupied boat.", "warning"
        yield rolled
        boat = yield from _prey(battle, spider, face)
        nearest = boat_hull().nearest(boat.pose, spider.pos[:2])
        yield from _swim(battle, spider, bearing(spider.pos, nearest), face, Event(CHARGE, "", spider.id, boat.id))
    else:
        yield from _swim(battle, spider, scatter.direction, face, rolled)


def _prey(battle: ClassicBattle, spider: Fighter, distance: int) -> Steps[Boat]:
    boats = [boat for boat in _occupied(battle) if boat.gap_to(spider.pos) <= distance] or _occupied(battle)
    if len(boats) == 1:
        return boats[0]
    face = yield from die(len(boats))
    basis = ", ".join(f"{number} {boat.name}" for number, boat in enumerate(boats, 1))
    text = f"{spider.name} makes for {boats[face - 1].name}."
    yield Event(CHARGE, text, spider.id, roll="Which boat", dice=(face,), basis=basis)
    return boats[face - 1]


def _swim(battle: ClassicBattle, spider: Fighter, heading: float, distance: int, event: Event) -> Steps[None]:
    course = slide(Pose(spider.pos[0], spider.pos[1], 0.0), ahead(spider.pos, heading, distance))
    edges = (Thing("the table's edge", outline) for outline in battle.table.surrounds(1))
    contacts = sweep(SPIDER_HULL, course, [*obstacles(battle, {spider.id}), *edges])
    course = course.until(contacts[0].progress) if contacts else course
    boats = _occupied(battle)
    passing = ((rounded(pose.x, pose.y, 0), boat) for _, pose in stations(course) for boat in boats)
    noticed = next(((pos, boat) for pos, boat in passing if boat.gap_to(pos) <= spider.initiative), None)
    end = noticed[0] if noticed else rounded(course.end.x, course.end.y, 0)
    stopped = f", and stops at {contacts[0].thing}" if contacts and not noticed else ""
    swum = round(flat_distance(spider.pos, end), 2)
    event.text = f"{spider.name} swims {inches(swum)}{stopped}."
    if stopped and swum < _STEP:
        event.text = f"{spider.name} is held back by {contacts[0].thing}."
    event.changes = (change(spider, pos=end, facing=heading, moved=swum),)
    event.cue = Cue("move", "swims", (spider.pos, end)) if end != spider.pos else None
    yield event
    if noticed:
        yield from charge(battle, spider, noticed[1])


def stations(course: Course) -> list[tuple[float, Pose]]:
    """Close poses from its start to its end, each with its progress."""
    steps = (min(course.extent, n * _STEP) for n in range(math.ceil(course.extent / _STEP) + 1))
    return [(progress, course.pose_at(progress)) for progress in steps]


def charge(battle: ClassicBattle, spider: Fighter, boat: Boat) -> Steps[None]:
    victim = min(battle.crew(boat), key=lambda fighter: gap(fighter.pos, spider.pos))
    spot = _alongside(battle, spider, boat, victim)
    arrives = change(spider, pos=spot, facing=bearing(spot, victim.pos), charged="direct")
    yield Event(
        CHARGE,
        f"{spider.name} is within {inches(spider.initiative)} of {boat.name}, and charges {victim.name}.",
        spider.id,
        victim.id,
        (arrives, *engage(battle, spider, victim), change(victim, facing=bearing(victim.pos, spot))),
        Cue("move", "charges", (spider.pos, spot)),
        tone="bad",
        flash="Spider!",
    )


def pursue(battle: ClassicBattle, spider: Fighter, boat: Boat) -> Steps[None]:
    """After the boat has moved."""
    victim = next(foe for foe in battle.foes(spider) if foe.aboard == boat.id)
    spot = _alongside(battle, spider, boat, victim)
    if spot != spider.pos:
        follows = (change(spider, pos=spot, facing=bearing(spot, victim.pos)),)
        cue = Cue("move", "swims", (spider.pos, spot))
        yield Event(CHARGE, f"{spider.name} pursues {victim.name}.", spider.id, victim.id, follows, cue)


def _alongside(battle: ClassicBattle, spider: Fighter, boat: Boat, victim: Fighter) -> Pos:
    """The free water by the boat that is nearest to the victim."""
    for margin in _MARGINS:
        around = (rounded(x, y, 0) for x, y in boat_hull().around(boat.pose, margin, 0.2))
        for spot in sorted(around, key=lambda spot: round(flat_distance(spot, victim.pos), 3)):
            if spider_fits(battle, spot, {spider.id}):
                return spot
    return spider.pos
