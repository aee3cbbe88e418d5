"""Before the first turn: dice for the groups, prizes, zones, and each side's line-up."""

from collections.abc import Sequence

from game.core.events import Event, change
from game.core.steps import Steps, die
from game.rules.classic import deployment, turn
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.classic import forces, triggers, vehicles
from game.scenarios.classic.arrival import guards
from game.scenarios.classic.arrival.arriving import RAID, home_zone, zone_chart
from game.scenarios.classic.arrival.moving_on import check_the_edge
from game.scenarios.classic.prizes import stashing
from game.scenarios.plot.areas import needs
from game.scenarios.plot.facing import face_the_enemy
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import RANDOM, GroupEntry
from game.table.ground import ground
from game.table.terrain import Zone
from game.table.zones import require_room


def _deploys(battle: ClassicBattle, fighter: Fighter) -> bool:
    """Whether his player has a say in where he starts."""
    force = Plot.of(battle).force(fighter)
    posted = isinstance(force, GroupEntry) and force.at
    carried = fighter.aboard in battle.vehicles and fighter.aboard not in battle.bikes
    return not (posted or carried or fighter.away == "absent") and bool(force.on_guard or not force.enters)


def _party(battle: ClassicBattle, side: str) -> list[Fighter]:
    return [fighter for fighter in battle.gang(side) if _deploys(battle, fighter)]


def _sides_that(battle: ClassicBattle, deploy: str) -> list[str]:
    plot = Plot.of(battle)
    return [s.id for s in battle.sides if any(plot.force(f).deploy == deploy for f in _party(battle, s.id))]


def check_the_site(battle: ClassicBattle) -> None:
    """Raises BadInput unless everyone has somewhere to start."""
    plot, table = Plot.of(battle), battle.table
    rolled = any(RANDOM in (plot.force(each).deploy, plot.force(each).enters) for each in battle.fighters.values())
    in_zones = [*_sides_that(battle, ""), *_sides_that(battle, RANDOM)]
    if len(table.zones) < (wanted := len(in_zones) + any(each.enters == RANDOM for each in plot.script.sides)):
        raise needs(table, plot.script, f"{wanted} deployment zones")
    for zone in table.zones if in_zones or rolled else ():
        require_room(table, zone, max(len(_party(battle, side.id)) for side in battle.sides))
    for name, area in sorted(plot.areas.items(), key=lambda each: not each[1].door):
        starting = [each for each in battle.fighters.values() if plot.force(each).deploy == name]
        if there := [each for each in starting if _deploys(battle, each) and not plot.force(each).on_guard]:
            require_room(table, area.zone, len(there))
        if any(force.enters == name for force in (*plot.script.sides, *plot.script.groups)):
            entry = plot.script.areas[name]
            if area.door and ground(table).nearest_room(area.door, entry.depth) is None:
                raise needs(
                    table, plot.script, f'room to stand at the marker "{entry.marker}"; check its place and its base'
                )
            if area.edge:
                check_the_edge(battle, area.edge)


def lacks_a_zone(battle: ClassicBattle) -> bool:
    """Of a state that was read from a file: whether some side could not go on deploying."""
    pickers, rolling = _sides_that(battle, ""), _sides_that(battle, RANDOM)
    if battle.phase == "edges":
        return len(battle.table.zones) < len(pickers) + len(rolling)
    needed = (*pickers, *(side for side in rolling if side == battle.active))
    return battle.phase == "deployment" and not set(needed) <= dict(battle.zones).keys()


def _queue(battle: ClassicBattle) -> list[str]:
    """Whoever plays last deploys first, but those who pick zones come after, in the order that they picked."""
    pickers = _sides_that(battle, "")
    others = (side.id for side in reversed(Plot.of(battle).script.sides) if side.id not in pickers)
    return [*others, *(side for side, _ in battle.zones if side in pickers)]


def step(battle: ClassicBattle) -> Steps[None]:
    if (yield from stashing.place_the_next(battle)):
        return
    if battle.phase == "edges":
        yield from forces.gather(battle)
        yield from vehicles.man_the_vehicles(battle)
        if pickers := _sides_that(battle, ""):
            yield from deployment.pick_zones(battle, pickers)
        yield from _begin(battle, _queue(battle))
    elif (yield from _adjust(battle)):
        queue = _queue(battle)
        yield from _begin(battle, queue[queue.index(battle.active) + 1 :] if battle.active in queue else [])


def _begin(battle: ClassicBattle, sides: Sequence[str]) -> Steps[None]:
    """With the first of these that has anyone to place; or else the first turn."""
    for side in sides:
        if _party(battle, side):
            yield from _line_up(battle, side)
        if _party(battle, side):
            return
    script = Plot.of(battle).script
    yield from deployment.ONCE_DEPLOYED.run(battle)
    yield from triggers.fire(battle, "start")
    order = [side.id for side in script.sides if any(each.id == side.id for each in battle.sides)]
    if script.first == "roll-off":
        rolling = list(dict.fromkeys((*dict(battle.zones), *order)))
        order = yield from deployment.roll_off(battle, rolling, "the first turn")
    yield from deployment.begin_play(battle, order)


def _line_up(battle: ClassicBattle, side: str) -> Steps[None]:
    if side in _sides_that(battle, RANDOM):
        yield from _roll_for_a_zone(battle, side)
    yield Event(turn.RULE, "", changes=(change(battle, active=side, phase="deployment"),))
    parties: dict[Zone, list[Fighter]] = {}
    for fighter in _party(battle, side):
        if not Plot.of(battle).force(fighter).on_guard:
            parties.setdefault(home_zone(battle, fighter), []).append(fighter)
    for zone, party in parties.items():
        yield from vehicles.bring_their_tanks(battle, party, zone)
        told = f"{battle.side_name(side)}: deployed in {zone.in_words}."
        yield from deployment.line_up(battle, [each for each in party if _deploys(battle, each)], zone, told)
        lined_up = [battle.fighters[each.id] for each in party if _deploys(battle, each)]
        yield from face_the_enemy(battle, lined_up, zone, turn.RULE)
    yield from guards.post(battle, side)


def _roll_for_a_zone(battle: ClassicBattle, side: str) -> Steps[None]:
    free = [number for number in range(len(battle.table.zones)) if number not in dict(battle.zones).values()]
    zones = [battle.table.zones[number] for number in free]
    face = yield from die(len(free))
    text = f"{battle.side_name(side)}: coming from the {zones[face - 1].name}."
    known = (change(battle, zones=(*battle.zones, (side, free[face - 1]))),)
    yield Event(RAID, text, changes=known, roll="Table edge", dice=(face,), basis=zone_chart(zones))


def _adjust(battle: ClassicBattle) -> Steps[bool]:
    """One adjustment by the active side. Returns whether it has finished."""
    zones = {fighter.id: home_zone(battle, fighter) for fighter in _party(battle, battle.active)}
    if guards.candidates(battle, battle.active):
        return (yield from guards.adjust(battle))
    return not zones or (yield from deployment.adjust(battle, zones))
