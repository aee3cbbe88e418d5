"""Musters a script's gangs, groups and rigs, and puts those that have a place in it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.common.battle import Unit
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.deployment import RULE
from game.rules.roadwar.movement.room import free_spot_near, standing_refusal
from game.rules.roadwar.roster.gang import Roster, muster
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import seated
from game.rules.roadwar.vehicles.lines import drop_lines
from game.rules.roadwar.vehicles.movement.progress import in_the_way, named
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig, Station, new_rig
from game.scenarios.plot import units
from game.scenarios.plot.areas import located, needs
from game.scenarios.plot.groups import gangs_brought, is_rolled, roll_call
from game.scenarios.plot.state import Plot
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import Force, GroupEntry, Names, Spot, VehicleEntry
from game.table.ground import ground
from game.table.motion import overlapping

_ROOM_WITHIN = 1.0  # inches of where someone is to stand


def design_key(design: str) -> str:
    """Of the roster that brings a script's design to the battle. No side or group can have such an id."""
    return f"design {design}"


def muster_forces(battle: RoadBattle, gangs: Mapping[str, Roster]) -> None:
    """A group has as many as its dice could bring; `gather` rolls them. Raises BadInput if a place will not do."""
    plot = Plot.of(battle)
    brought, replaced = gangs_brought(plot.script, gangs)
    battle.fighters, battle.rigs = muster(brought)
    for group in plot.script.groups:
        _muster_group(battle, group, Roster("") if group.id in replaced else gangs[group.id])
    for entry in plot.script.vehicles:
        _park(battle, entry, gangs[design_key(entry.design)])
    for fighter in battle.fighters.values():
        if (force := plot.force(fighter)).enters and not force.on_guard:
            fighter.away = "waiting"
    for group in plot.script.groups:
        members = fighters_in(battle, group.id)
        for fighter, spot in zip(members, cycle(group.at)):
            _post(battle, fighter, spot)
        for fighter in members if is_rolled(group) else ():
            fighter.absent, fighter.on_table = True, False


def _muster_group(battle: RoadBattle, group: GroupEntry, roster: Roster) -> None:
    """One that is a whole gang brings each rig that any of it sits in, unless it is posted on foot."""
    plot, called = Plot.of(battle), roll_call(group, [each.name for each in roster.fighters])
    recruits = tuple(islice(cycle(roster.fighters), len(called)))
    roster = replace(roster, fighters=recruits, rigs=() if group.at else roster.rigs, house=group.house or roster.house)
    fighters, rigs = muster({group.side: roster}, f"{group.id}-")
    for fighter, name in zip(fighters.values(), called, strict=True):
        fighter.name = name
    battle.fighters |= fighters
    battle.rigs |= {id: rig for id, rig in rigs.items() if any(each.aboard == id for each in fighters.values())}
    plot.groups = plot.groups | {group.id: tuple(fighters)}


def _park(battle: RoadBattle, entry: VehicleEntry, roster: Roster) -> None:
    script, design = Plot.of(battle).script, roster.rigs[0]
    sides = {side.id: side.id for side in script.sides} | {group.id: group.side for group in script.groups}
    design = replace(design, name=entry.name or design.name)
    rig = new_rig(entry.id, sides.get(entry.side or entry.crew, ""), design)
    if not entry.name and (alike := sum(each.build.design.name == rig.name for each in battle.rigs.values())):
        rig.name = f"{rig.name} {alike + 1}"
    if speed := int(entry.speed):
        rig.build = replace(rig.build, moves=(speed,) * len(rig.build.moves))
    battle.rigs[rig.id] = rig
    if entry.at:
        bay = located(battle.table, script, entry.at)
        rig.pos, rig.facing = (*bay.pos[:2], 0.0), bay.facing if entry.facing is None else entry.facing % 360
        if blocked := overlapping(rig.shape, rig.pose, in_the_way(battle, rig)):
            where = f"{bay.name}, where it is on top of {named(battle, blocked[0])}"
            raise needs(battle.table, script, f"room for {rig.name} at {where}")
        rig.on_table = True


def _post(battle: RoadBattle, fighter: Fighter, spot: Spot) -> None:
    script = Plot.of(battle).script
    post = located(battle.table, script, spot)
    if (pos := ground(battle.terrain).nearest_room(post.pos, _ROOM_WITHIN)) is None:
        where = f'the marker "{spot}"' if isinstance(spot, str) else post.name
        raise needs(battle.table, script, f"room to stand at {where}; check its place and its base")
    fighter.pos = free_spot_near(battle, fighter, pos) if standing_refusal(battle, fighter, pos) else pos
    fighter.on_table, fighter.away, fighter.facing = True, "", post.facing


def fighters_in(battle: RoadBattle, who: Names) -> list[Fighter]:
    return [each for each in units.members(battle, who) if isinstance(each, Fighter)]


def force_of(battle: RoadBattle, unit: Unit) -> Force:
    """A rig comes to the battle as its crew do."""
    plot = Plot.of(battle)
    if not isinstance(unit, Rig):
        return plot.force(unit)
    crew = next((entry.crew for entry in plot.script.vehicles if entry.id == unit.id), unit.id.rpartition("-v")[0])
    return next((group for group in plot.script.groups if group.id == crew), None) or plot.force(unit)


def has_a_place(battle: RoadBattle, unit: Unit) -> bool:
    """The script says where it starts, so its player has no say."""
    plot = Plot.of(battle)
    if isinstance(unit, Fighter) and not unit.aboard:
        return isinstance(force := plot.force(unit), GroupEntry) and bool(force.at)
    rig = unit.aboard if isinstance(unit, Fighter) else unit.id
    return any(entry.id == rig and entry.at for entry in plot.script.vehicles)


def riders(battle: RoadBattle, rig: Rig) -> list[Fighter]:
    """Whether or not it has come on."""
    return [each for each in battle.fighters.values() if each.aboard == rig.id]


def gather(battle: RoadBattle) -> Steps[None]:
    """Rolls for how many there are in each group that has dice."""
    for group in filter(is_rolled, Plot.of(battle).script.groups):
        count, members = count_of(group.count or 0), fighters_in(battle, group.id)
        total, faces = yield from count.roll()
        changes = (
            *(change(each, absent=False, on_table=bool(group.at) and not each.away) for each in members[:total]),
            *(change(each, aboard="", seat="", away="") for each in members[total:]),
        )
        called = group.id.replace("-", " ")
        text = f"{battle.side_name(group.side)} gathers {len(members[:total])} of the {called}."
        yield Event(RULE, text, changes=changes, roll=called.capitalize(), dice=faces, basis=count.basis)


def man_the_rigs(battle: RoadBattle) -> Steps[None]:
    """Each crew is shared among its rigs. One that would have to be driven on, and has nobody, stays at home."""
    plot = Plot.of(battle)
    sent_for = {each.arrive.group for each in plot.script.triggers if each.arrive}
    for crew in dict.fromkeys(entry.crew for entry in plot.script.vehicles if entry.crew):
        rigs = [battle.rigs[entry.id] for entry in plot.script.vehicles if entry.crew == crew]
        members = [each for each in fighters_in(battle, crew) if not each.absent and each.away != "bound"]
        if any(each.away and {crew, each.side} & sent_for for each in members):
            rigs = [rig for rig in rigs if not rig.on_table]
        spare = [each for each in members if each.seat != DRIVER_SEAT] or members[:1]  # a gang's own keep their drivers
        yield from _share_out(battle, sorted(spare, key=lambda each: bool(each.aboard)), rigs)
    for rig in battle.rigs.values():
        force = force_of(battle, rig)
        if not (rig.on_table or riders(battle, rig)) and (not rig.side or force.enters or rig.id.count("-v")):
            yield Event(RULE, "", changes=(change(rig, absent=True),))


def seat(battle: RoadBattle, who: Names, where: Names) -> Steps[None]:
    """Those on foot or in reserve, in any of these that no enemy is aboard."""
    about = (each for each in fighters_in(battle, who) if each.on_table or each.away == "waiting")
    able = (each for each in about if not (each.absent or each.aboard or each.held or each.casualty))
    crew = [each for each in able if not (each.on_table and foes(battle, each))]
    rigs = [each for each in units.members(battle, where) if isinstance(each, Rig) and each.on_table]
    for side in dict.fromkeys(each.side for each in crew):
        free = [rig for rig in rigs if not rig.wrecked and all(each.side == side for each in riders(battle, rig))]
        party = [each for each in crew if each.side == side]
        yield from _share_out(battle, party, free)
        for rig in free:
            if boarding := ", ".join(each.name for each in party if each.aboard == rig.id):
                yield Event(RULE, f"Aboard {rig.name}: {boarding}.", rig.id, changes=(change(rig, side=side),))
    yield from drop_lines(battle)


def _share_out(battle: RoadBattle, crew: Iterable[Fighter], rigs: Sequence[Rig]) -> Steps[None]:
    """Every wheel is taken first, then every gun, and the rest are spread evenly."""

    def order(place: tuple[Rig, Station]) -> tuple[bool, bool, int]:
        rig, station = place
        return station.id != DRIVER_SEAT, station.label == "Passenger", rig.build.seats.index(station)

    taken = {(each.aboard, each.seat) for each in battle.fighters.values()}
    lost = {(rig.id, g.on) for rig in rigs for g in rig.build.gear if g.upgrade.perch and not rig.works(g.id)}
    places = [(rig, station) for rig in rigs for station in rig.build.seats if (rig.id, station.id) not in taken | lost]
    for fighter, (rig, station) in zip(crew, sorted(places, key=order), strict=False):
        if rig.on_table:
            yield Event(RULE, "", changes=(seated(rig, fighter, station.id), change(fighter, away="")))
        else:
            yield Event(RULE, "", changes=(change(fighter, aboard=rig.id, seat=station.id),))
