"""Musters a script's gangs, groups and vehicles, and puts those that have a place in it."""

from collections.abc import Mapping
from itertools import cycle, islice

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.movement.room import free_spot_near, occupant
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.muster import muster
from game.scenarios.plot import units
from game.scenarios.plot.areas import located, needs
from game.scenarios.plot.groups import gangs_brought, is_rolled, roll_call
from game.scenarios.plot.state import Plot
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import GroupEntry
from game.table.ground import ground

RULE = "tank.forces"
_ROOM_WITHIN = 1.0  # inches of where someone is to stand


def muster_forces(battle: ClassicBattle, gangs: Mapping[str, Roster]) -> None:
    """A group has as many as its dice could bring; `gather` rolls them."""
    plot = Plot.of(battle)
    brought, replaced = gangs_brought(plot.script, gangs)
    battle.fighters, bikes = muster(brought)
    for group in plot.script.groups:
        roster = gangs[group.id]
        recruits = () if group.id in replaced else _recruits(group, roster.fighters)
        fighters, more_bikes = muster({group.side: replace(roster, fighters=recruits)}, f"{group.id}-")
        battle.fighters |= fighters
        bikes |= more_bikes
        plot.groups = plot.groups | {group.id: tuple(fighters)}
    battle.vehicles = {**bikes}


def _recruits(group: GroupEntry, kinds: tuple[Recruit, ...]) -> tuple[Recruit, ...]:
    called = roll_call(group, [kind.name for kind in kinds])
    count = len(called)

    def recruit(number: int, kind: Recruit) -> Recruit:
        first = number - number % len(kinds)  # those who ride or keep together do so within each round of the list
        partner, owner = (
            None if n is None or first + n >= count else first + n for n in (kind.partner, kind.rides_with)
        )
        return replace(kind, name=called[number], partner=partner, rides_with=owner)

    return tuple(recruit(number, kind) for number, kind in enumerate(islice(cycle(kinds), count)))


def give_orders(battle: ClassicBattle, called_later: set[str]) -> None:
    """Says who is trained, who waits off the table, and who has a post."""
    plot = Plot.of(battle)
    forces = {fighter.id: plot.force(fighter) for fighter in battle.fighters.values()}
    sent_for = {*called_later, *(each.arrive.group for each in plot.script.triggers if each.arrive)}
    for fighter in battle.fighters.values():
        force = forces[fighter.id]
        fighter.earns_experience &= force.experience
        if force.on_guard or force.enters:
            waits = force.id != fighter.side and not force.on_guard and {force.id, fighter.side} & sent_for
            fighter.away = "waiting" if waits or (plot.entry_edge(fighter) and force.id in sent_for) else "ready"
            if not plot.entry_edge(fighter) and fighter.aboard in battle.bikes:
                fighter.aboard = fighter.seat = ""
    # Where a scenario has no vehicle, a tank can only be a sandbox's or a lesson's, and is new to everyone.
    trained = (battle.fighters[id].side for id in forces if plot.script.vehicles and not forces[id].untrained)
    battle.trained = tuple(dict.fromkeys(trained))
    battle.untrained = tuple(id for id in forces if forces[id].untrained and battle.fighters[id].side in battle.trained)
    for group in plot.script.groups:
        members = [battle.fighters[unit] for unit in plot.groups[group.id]]
        for fighter, spot in zip(members, cycle(group.at)):
            _post(battle, fighter, spot)
        for fighter in members if is_rolled(group) else ():
            fighter.away, fighter.on_table = "absent", False


def _post(battle: ClassicBattle, fighter: Fighter, spot: str | tuple[float, ...]) -> None:
    script = Plot.of(battle).script
    post = located(battle.table, script, spot)
    if (pos := ground(battle.terrain).nearest_room(post.pos, _ROOM_WITHIN)) is None:
        where = f'the marker "{spot}"' if isinstance(spot, str) else post.name
        raise needs(battle.table, script, f"room to stand at {where}; check its place and its base")
    fighter.pos = free_spot_near(battle, fighter, pos) if occupant(battle, pos, but=fighter) else pos
    fighter.on_table, fighter.facing, fighter.aboard, fighter.seat = True, post.facing, "", ""


def gather(battle: ClassicBattle) -> Steps[None]:
    """Rolls for how many there are in each group that has dice."""
    plot = Plot.of(battle)
    sent_for = {each.arrive.group for each in plot.script.triggers if each.arrive}
    for group in filter(is_rolled, plot.script.groups):
        count = count_of(group.count or 0)
        total, faces = yield from count.roll()
        joining = [each for each in units.members(battle, group.id) if isinstance(each, Fighter)][:total]
        off = group.enters or group.on_guard
        waits = not group.on_guard and {group.id, group.side} & sent_for
        changes = tuple(
            change(f, away=("waiting" if waits else "ready") if off else "", on_table=bool(group.at)) for f in joining
        )
        called = group.id.replace("-", " ")
        text = f"{battle.side_name(group.side)} gathers {len(joining)} of the {called}."
        yield Event(RULE, text, changes=changes, roll=called.capitalize(), dice=faces, basis=count.basis)
