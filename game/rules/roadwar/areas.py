"""Blast markers and templates: where they lie, and what is under them."""

import shapely

from game.core.events import Cue, Event, battle_change
from game.core.space import Pos, ahead, bearing, flat_distance, rounded
from game.core.steps import Steps
from game.rules.roadwar import points, sight
from game.rules.roadwar.armoury import trait_rule
from game.rules.roadwar.attacks import Area, Cover, Hit, Target
from game.rules.roadwar.hits import resolve_hit
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.targets import Person
from game.table.ground import ground
from game.table.sight import Body
from game.table.templates import blast_outline, teardrop
from game.table.terrain import BASE_RADIUS

RULE = "modern.blast"
TEMPLATE = (8.0, 2.5)  # long and wide
DEPTH = 2.5  # nobody further than this above or below is touched
_STEP = 0.25


def blast_area(centre: Pos, width: float) -> Area:
    return Area(blast_outline(centre, width / 2), centre)


def template_area(source: Pos, toward: Pos, firer: str) -> Area:
    facing = bearing(source, toward)
    tip = ahead(source, facing, BASE_RADIUS)
    corners = teardrop(*TEMPLATE).exterior.coords
    return Area(tuple(ahead(ahead(tip, facing, x), facing + 90, y)[:2] for x, y in corners), tip, firer)


def under(battle: RoadBattle, area: Area) -> list[tuple[Target, Cover]]:
    """Each with its cover from the area's origin. A wall that hides someone altogether shields them."""
    shape, eye = shapely.Polygon(area.outline), sight.eye_at(area.origin)
    firer = battle.fighters.get(area.firer)
    found: list[tuple[Target, Cover]] = []
    for fighter in battle.present():
        if fighter is firer or (firer and firer.aboard and firer.aboard == fighter.aboard):
            continue
        near = abs(fighter.pos[2] - area.origin[2]) <= DEPTH
        if near and shape.distance(shapely.Point(fighter.pos[:2])) < BASE_RADIUS:
            on_top = flat_distance(fighter.pos, area.origin) < BASE_RADIUS
            cover = "open" if on_top else sight.terrain_cover(battle, eye, sight.body(fighter))
            if area.direct and area.direct[0] == fighter.id:
                found.append((Person(fighter), area.direct[1]))
            elif cover != "unseen":
                found.append((Person(fighter), sight.adjusted(battle, None, Person(fighter), cover)))
    return [*found, *((target, "open") for source in points.UNDER_AREA.of(battle) for target in source(battle, area))]


def strike(battle: RoadBattle, area: Area, hit: Hit) -> Steps[None]:
    """Hit everything that is under it, in turn."""
    caught = under(battle, area)
    yield Event(RULE, f"{hit.name} catches {', '.join(target.name for target, _ in caught) or 'nobody'}.")
    for target, cover in caught:
        yield from resolve_hit(battle, target, hit._replace(area=True, cover=cover, origin=area.origin))


def burst(
    battle: RoadBattle, centre: Pos, width: float, hit: Hit, direct: tuple[str, Cover] | None = None
) -> Steps[None]:
    if "smoke" in hit.traits:
        cloud, cue = battle_change(smoke=(*battle.smoke, centre)), Cue("impact", "dust", (centre,), width / 2)
        yield Event(trait_rule("smoke"), "A cloud of smoke billows out.", changes=(cloud,), cue=cue)
        return
    yield Event(RULE, "", cue=Cue("impact", "dust" if "gas" in hit.traits else "explosion", (centre,), width / 2))
    yield from strike(battle, blast_area(centre, width)._replace(direct=direct), hit)


def scattered(battle: RoadBattle, start: Pos, facing: float, distance: float) -> Pos | None:
    """Where a marker comes to rest. A wall stops it, and off the table it is lost."""
    end, eye = start, sight.eye_at(start)
    for step in range(1, int(distance / _STEP) + 1):
        spot = ahead(start, facing, step * _STEP)
        if not all(0 <= value <= limit for value, limit in zip(spot, battle.table.size, strict=False)):
            return None
        if sight.terrain_cover(battle, eye, Body("", sight.eye_at(spot).eye, 0.0, 0.1)) == "unseen":
            break
        end = spot
    return rounded(end[0], end[1], ground(battle.table).floor_below(*end))
