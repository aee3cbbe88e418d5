"""Who is aboard a vehicle, and how fast it counts as going."""

from collections.abc import Iterator, Sequence

from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig, Station

RULE = "road.crew"


def aboard(battle: RoadBattle, rig: Rig) -> list[Fighter]:
    """Its crew and any boarders, who have no seat."""
    return [fighter for fighter in battle.fighters.values() if fighter.aboard == rig.id and fighter.on_table]


def crew(battle: RoadBattle, rig: Rig) -> list[Fighter]:
    return [fighter for fighter in aboard(battle, rig) if fighter.seat]


def in_seat(battle: RoadBattle, rig: Rig, seat: str) -> Fighter | None:
    return next((fighter for fighter in aboard(battle, rig) if fighter.seat == seat), None)


def driver(battle: RoadBattle, rig: Rig) -> Fighter | None:
    return in_seat(battle, rig, DRIVER_SEAT)


def empty_seats(battle: RoadBattle, rig: Rig) -> list[Station]:
    """A seat on a pole goes when the pole does."""
    gone = {gear.on for gear in rig.build.gear if gear.upgrade.perch and not rig.works(gear.id)}
    gone.update(fighter.seat for fighter in aboard(battle, rig))
    return [station for station in rig.build.seats if station.id not in gone]


def defenders(battle: RoadBattle, rig: Rig, against: str) -> list[Fighter]:
    """Those aboard who can still keep it from that side."""
    return [fighter for fighter in aboard(battle, rig) if fighter.side != against and not fighter.casualty]


def rigs_present(battle: RoadBattle) -> list[Rig]:
    """Wrecks too."""
    return [rig for rig in battle.rigs.values() if rig.on_table]


def seated(rig: Rig, fighter: Fighter, seat: str) -> Change:
    pos = rig.spot(rig.station(seat).at)
    return change(fighter, aboard=rig.id, seat=seat, pos=pos, facing=rig.facing, on_table=True)


def moved_this_round(battle: RoadBattle, rig: Rig) -> float:
    return rig.moved if rig.moved_turn == battle.turn else 0.0


def speed_under(battle: RoadBattle, fighter: Fighter) -> float:
    """A crew's activation begins with the vehicle at rest, but a boarder rides it as it last went."""
    rig = battle.rigs[fighter.aboard]
    return moved_this_round(battle, rig) if fighter.seat else rig.moved


@points.ACTIVATES_WITH.attach()
def whole_crew(battle: RoadBattle, fighter: Fighter) -> Iterator[str]:
    if fighter.seat:
        yield from (mate.id for mate in crew(battle, battle.rigs[fighter.aboard]) if mate.ready)


def activation_begins(battle: RoadBattle, rig: Rig) -> Steps[None]:
    """Once a round, for whoever is first: its crew, or someone who takes the wheel."""
    if rig.moved_turn != battle.turn:
        yield Event(RULE, "", changes=(change(rig, moved=0.0, moved_turn=battle.turn, evading=False),))


@points.START_OF_GROUP.attach()
def vehicles_activate(battle: RoadBattle, group: Sequence[str]) -> Steps[None]:
    for fighter in (battle.fighters[each] for each in group):
        if fighter.seat:
            yield from activation_begins(battle, battle.rigs[fighter.aboard])


@points.END_OF_GROUP.attach()
def thrust_ends(battle: RoadBattle, group: Sequence[str]) -> Steps[None]:
    if changes := tuple(change(rig, boost=0) for rig in battle.rigs.values() if rig.boost):
        yield Event(RULE, "", changes=changes)


@points.END_OF_ROUND.attach()
def idle_vehicles_stop(battle: RoadBattle) -> Steps[None]:
    for rig in rigs_present(battle):
        yield from activation_begins(battle, rig)
