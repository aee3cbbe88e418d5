"""Blast markers and templates: where they lie, and what is under them."""

from functools import lru_cache

import shapely

from game.core.events import Cue, Event, change
from game.core.space import Outline, Pos, ahead, bearing, flat_distance
from game.core.steps import Steps
from game.data import numbers
from game.rules.common.cover import Cover, cover_of
from game.rules.roadwar import points
from game.rules.roadwar.attacks import BASE_TOUCHED, Area, Hit, Target
from game.rules.roadwar.roster.armoury import trait_rule
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.hits import resolve_hit
from game.table.sight import Body, sightlines
from game.table.templates import blast_outline, teardrop
from game.table.terrain import BASE_RADIUS, Table

RULE = "modern.blast"
TEMPLATE: list[float] = numbers(RULE)["template"]
WIDEST = TEMPLATE[0] + 0.1  # no area reaches further from its origin
DEPTH = 2.5  # nobody further than this above or below is touched


def blast_area(centre: Pos, width: float) -> Area:
    return Area(blast_outline(centre, width / 2), centre)


def template_area(source: Pos, toward: Pos, firer: str) -> Area:
    facing = bearing(source, toward)
    tip = ahead(source, facing, BASE_RADIUS)
    corners = teardrop(*TEMPLATE).exterior.coords
    return Area(tuple(ahead(ahead(tip, facing, x), facing + 90, y)[:2] for x, y in corners), tip, firer)


@lru_cache(maxsize=64)
def shape_of(outline: Outline) -> shapely.Polygon:
    return shapely.Polygon(outline)


def cover_from_area(terrain: Table, origin: Pos, body: Body) -> Cover:
    if flat_distance(body.pos, origin) < BASE_RADIUS:
        return "open"
    return cover_of(sightlines(terrain).hidden_points(sight.eye_at(origin), body))


def _cover_of_a_fighter(battle: RoadBattle, area: Area, shape: shapely.Polygon, fighter: Fighter) -> Cover:
    if flat_distance(fighter.pos, area.origin) > WIDEST + BASE_RADIUS:
        return "unseen"
    firer = battle.fighters.get(area.firer)
    if firer and (firer.id == fighter.id or (firer.aboard and firer.aboard == fighter.aboard)):
        return "unseen"
    if abs(fighter.pos[2] - area.origin[2]) > DEPTH or shape.distance(shapely.Point(fighter.pos[:2])) >= BASE_TOUCHED:
        return "unseen"
    if area.direct and area.direct[0] == fighter.id:
        return area.direct[1]
    cover = cover_from_area(battle.terrain, area.origin, sight.body(fighter))
    return cover if cover == "unseen" else sight.adjusted(battle, None, Person(fighter), cover)


def cover_under(battle: RoadBattle, area: Area, target: Target) -> Cover:
    """It is "unseen" for one that is not caught."""
    if target.fighter:
        return _cover_of_a_fighter(battle, area, shape_of(area.outline), target.fighter)
    return "open" if any(each.id == target.id for each in points.UNDER_AREA.gather(battle, area)) else "unseen"


def under(battle: RoadBattle, area: Area) -> list[tuple[Target, Cover]]:
    """Each with its cover from the area's origin. A wall that hides someone altogether shields them."""
    shape = shape_of(area.outline)
    covers = ((fighter, _cover_of_a_fighter(battle, area, shape, fighter)) for fighter in battle.present())
    found: list[tuple[Target, Cover]] = [(Person(fighter), cover) for fighter, cover in covers if cover != "unseen"]
    return [*found, *((target, "open") for target in points.UNDER_AREA.gather(battle, area))]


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
        cloud, cue = change(battle, smoke=(*battle.smoke, centre)), Cue("impact", "dust", (centre,), width / 2)
        yield Event(trait_rule("smoke"), "A cloud of smoke billows out.", changes=(cloud,), cue=cue)
        return
    yield Event(RULE, "", cue=Cue("impact", "dust" if "gas" in hit.traits else "explosion", (centre,), width / 2))
    yield from strike(battle, blast_area(centre, width)._replace(direct=direct), hit)
