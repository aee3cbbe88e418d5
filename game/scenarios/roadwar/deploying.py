"""Before the first round: dice for the groups, prizes, zones, and each side's line-up."""

from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.orders import Preview
from game.core.questions import Choice, ask
from game.core.space import flat_distance
from game.core.steps import Steps
from game.rules.common.battle import Unit
from game.rules.common.placing import SetUpQuestion
from game.rules.roadwar import deployment
from game.rules.roadwar.deployment import RULE
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn import rounds
from game.rules.roadwar.vehicles.deploying import has_room_for
from game.rules.roadwar.vehicles.state import DRIVER_SEAT
from game.scenarios.plot import units
from game.scenarios.plot.areas import needs
from game.scenarios.plot.facing import face_the_enemy
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar import exits, forces, reserves, stashing, triggers
from game.scenarios.roadwar.forces import force_of
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import RANDOM, Force
from game.table.terrain import Zone
from game.table.zones import centre, require_room


def _party(battle: RoadBattle, side: str) -> list[Unit]:
    """Those whose player has a say in where they start, rigs first."""

    def starts(unit: Unit) -> bool:
        if isinstance(unit, Fighter):
            return not unit.away and units.is_in_play(unit)
        force, crew = force_of(battle, unit), forces.riders(battle, battle.rigs[unit.id])
        return units.is_in_play(unit) and not any(f.away for f in crew) and bool(force.on_guard or not force.enters)

    theirs = (unit for unit in (*battle.rigs.values(), *battle.fighters.values()) if unit.side == side)
    return [unit for unit in theirs if starts(unit) and not forces.has_a_place(battle, unit)]


def _has_yet_to_deploy(battle: RoadBattle, side: str) -> bool:
    return any(isinstance(unit, Fighter) and not unit.on_table for unit in _party(battle, side))


def _zone_of(battle: RoadBattle, unit: Unit) -> Zone | None:
    """Its area, or else the zone of the map that its side has."""
    if area := Plot.of(battle).areas.get(force_of(battle, unit).deploy):
        return area.zone
    return next((battle.table.zones[number] for side, number in battle.zones if side == unit.side), None)


def _parties(battle: RoadBattle, side: str) -> dict[Zone, list[str]]:
    found: dict[Zone, list[str]] = {}
    for unit in _party(battle, side):
        if zone := _zone_of(battle, unit):
            found.setdefault(zone, []).append(unit.id)
    return found


def check_the_site(battle: RoadBattle) -> None:
    """Raises BadInput unless everyone has somewhere to start, however the dice fall."""
    plot, table, full = Plot.of(battle), battle.table, battle.copy()
    for fighter in full.fighters.values():
        fighter.absent = False
    for event in forces.man_the_rigs(full):
        assert isinstance(event, Event)
        full.apply(event)
    roaming = [[unit for unit in _party(full, side.id) if not _zone_of(full, unit)] for side in battle.sides]
    rolled = any(plot.force(each).enters == RANDOM for each in battle.fighters.values())
    if len(table.zones) < (wanted := max(sum(map(bool, roaming)), rolled)):
        raise needs(table, plot.script, f"{wanted} deployment zone{'s' * (wanted > 1)}")
    for zone in table.zones if wanted else ():
        require_room(table, zone, max(1, *(sum(unit.id in full.fighters for unit in party) for party in roaming)))
    for name in {plot.force(each).enters for each in battle.fighters.values()} & plot.areas.keys():
        require_room(table, plot.areas[name].zone, 1)
    for objective in plot.script.objectives:
        if objective.kind == "exit" and not units.members(battle, objective.who) and "vehicle" in str(objective.who):
            raise BadInput(f"{battle.side_name(objective.side)} cannot play {plot.script.title} without a vehicle.")
    for zone, party in (each for side in battle.sides for each in _parties(full, side.id).items()):
        require_room(table, zone, sum(unit in full.fighters for unit in party))
        for rig, _ in exits.runs_for_it(full):
            if rig.id in party and not has_room_for(full, rig, party, zone):
                raise needs(table, plot.script, f"room for {rig.name} in {zone.in_words}")


def step(battle: RoadBattle) -> Steps[None]:
    """They deploy backward round the table, ending with the first side or the winner of a roll-off."""
    if battle.phase == "set-up":
        yield from forces.gather(battle)
        yield from stashing.place_the_prizes(battle)
        yield from forces.man_the_rigs(battle)
        rolling = [side.id for side in battle.sides if _has_yet_to_deploy(battle, side.id)] or [battle.sides[0].id]
        what = "Deploying second" if len(rolling) == 2 else "Deploying last"
        last = battle.starts or (yield from rounds.roll_off(battle, what, rolling))
    else:
        parties, last = _parties(battle, battle.active), battle.active
        zones = {unit: zone for zone, party in parties.items() for unit in party if battle.unit(unit).on_table}
        if not (yield from deployment.adjust(battle, zones)):
            return
    backward = (*reversed(battle.sides_after(last)[:-1]), last)
    if side := next((side for side in backward if _has_yet_to_deploy(battle, side)), ""):
        yield from _line_up(battle, side)
    else:
        yield Event(RULE, "", changes=(change(battle, phase="priority"),))
        yield from triggers.fire(battle, "start")


def _line_up(battle: RoadBattle, side: str) -> Steps[None]:
    yield Event(RULE, "", changes=(change(battle, active=side, phase="deployment"),))
    theirs = {(force := force_of(battle, unit)).id: force for unit in _party(battle, side)}
    for force in (each for each in theirs.values() if each.on_guard):
        yield from _post_guards(battle, side, force)
    if roaming := [unit for unit in _party(battle, side) if not _zone_of(battle, unit)]:
        yield from _take_a_zone(battle, side, rolled=any(force_of(battle, unit).deploy == RANDOM for unit in roaming))
    for zone, party in _parties(battle, side).items():
        yield from deployment.line_up(battle, party, zone)
        yield from face_the_enemy(battle, [f for f in battle.fighters.values() if f.id in party], zone, RULE)
        yield Event(RULE, f"{battle.side_name(side)}: deployed in {zone.in_words}.")


def _post_guards(battle: RoadBattle, side: str, force: Force) -> Steps[None]:
    """They stand on foot. Drivers are the last to be asked, so that the rest can still drive on."""
    party = [u for u in _party(battle, side) if isinstance(u, Fighter) and force_of(battle, u).id == force.id]
    party.sort(key=lambda each: (each.seat == DRIVER_SEAT, each.role in ("leader", "champion")))
    count = count_of(force.on_guard)
    total, faces = yield from count.roll()
    guards, rest = party[: max(1, total)], party[max(1, total) :]
    changes = (*(change(each, aboard="", seat="") for each in guards), *(change(each, away="waiting") for each in rest))
    text = f"{battle.side_name(side)}: {len(guards)} on guard.{' The rest come later.' * bool(rest)}"
    yield Event(reserves.RULE, text, changes=changes, roll="Guards" * bool(faces), dice=faces, basis=count.basis)


def _take_a_zone(battle: RoadBattle, side: str, *, rolled: bool) -> Steps[None]:
    free = reserves.free_zones(battle, side)
    number = yield from reserves.roll_for_a_zone(battle, side, free) if rolled else _pick_a_zone(battle, side, free)
    yield Event(RULE, "", changes=(change(battle, zones=(*battle.zones, (side, number))),))


def _pick_a_zone(battle: RoadBattle, side: str, free: list[int]) -> Steps[int]:
    """The one that is furthest from the enemy is suggested."""
    zones, enemies = battle.table.zones, [each.pos for each in battle.present() if each.side != side]
    if len(free) == 1:
        return free[0]
    ways = {
        number: Choice(
            f"zone:{number}",
            zones[number].name.capitalize(),
            RULE,
            icon="place",
            shows=Preview(areas=(zones[number].outline,)),
        )
        for number in free
    }
    best = max(free, key=lambda n: min((flat_distance(centre(zones[n]), pos) for pos in enemies), default=0.0))
    scene, prompt = Preview(areas=tuple(zones[number].outline for number in free)), "Pick a zone to deploy in."
    order = yield from ask(
        SetUpQuestion(side, "zone", prompt, list(ways.values()), default=ways[best].order(), scene=scene)
    )
    return next(number for number, way in ways.items() if way.action == order.action)
