"""What becomes of the prizes: cut free, picked up, dropped and carried off."""

from msgspec.structs import replace

from game.core.events import Change, Event, change
from game.core.orders import Preview
from game.core.space import Pos, flat_distance, rounded
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.deployment import ONCE_DEPLOYED
from game.rules.classic.experience import earn
from game.rules.classic.gear.drugs import KALMA, may_sedate
from game.rules.classic.movement.room import free_spot_near
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.points import RIDDEN_OFF
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.classic.vehicles.bikes.state import Bike
from game.scenarios.plot.areas import nearest_edge
from game.scenarios.plot.prizes import LOOT, RESCUE, Prize, Prizes
from game.scenarios.plot.state import Plot
from game.table.bases import BASE_WIDTH, TOUCHING
from game.table.ground import ground
from game.table.terrain import BASE_RADIUS, HEADROOM

WHEELING = "campaign.wheeling"
FOR_FREEING, FOR_LOOT = 5, 1


def gap_to(battle: ClassicBattle, prize: Prize, pos: Pos) -> float:
    """From the base of someone at `pos`. A counter is as wide as a base."""
    at, bike = prize.where(battle), battle.bikes.get(prize.unit)
    if abs(at[2] - pos[2]) >= HEADROOM:
        return float("inf")
    return bike.distance_to(pos) - BASE_RADIUS if bike else flat_distance(at, pos) - BASE_WIDTH


def in_contact(battle: ClassicBattle, prize: Prize, pos: Pos) -> bool:
    return gap_to(battle, prize, pos) <= TOUCHING


def has_free_hands(battle: ClassicBattle, fighter: Fighter) -> bool:
    """Counters are no hindrance, however many."""
    on_foot = fighter.on_table and not fighter.aboard
    able = fighter.status == "standing" and fighter.steady and not fighter.foes
    return on_foot and able and not wheeled_by(battle, fighter)


def wheeled_by(battle: ClassicBattle, fighter: Fighter) -> Prize | None:
    return next((prize for prize in Prizes.of(battle).held_by(fighter) if prize.unit), None)


def _slowed(fighter: Fighter) -> Change:
    why = f"{fighter.name} is wheeling a bike."
    return change(fighter, no_run=why, no_charge=why)


def take(battle: ClassicBattle, prize: Prize, fighter: Fighter) -> Event:
    changes = (Prizes.of(battle).becomes(prize, "held", fighter.id), *[_slowed(fighter)] * bool(prize.unit))
    rule, does = (WHEELING, "takes hold of") if prize.unit else (LOOT, "picks up")
    text, flash = f"{fighter.name} {does} {prize.name(battle)}.", "Bike" if prize.unit else "Loot"
    return Event(rule, text, actor=fighter.id, changes=changes, tone="good", flash=flash)


def drop(battle: ClassicBattle, prize: Prize) -> Event:
    holder = battle.fighters[prize.holder]
    x, y, z = holder.pos
    x, y = (min(max(at, BASE_RADIUS), most - BASE_RADIUS) for at, most in zip((x, y), battle.table.size, strict=True))
    pos = rounded(x, y, ground(battle.terrain).floor_below(x, y, z + 0.1))
    bike = [change(battle.bikes[prize.unit], pos=pos, facing=holder.facing)] if prize.unit else []
    text, changes = (
        f"{holder.name} drops {prize.name(battle)}.",
        (Prizes.of(battle).becomes(prize, "lying", pos=pos), *bike),
    )
    return Event(WHEELING if prize.unit else LOOT, text, actor=holder.id, changes=changes, tone="warning")


def _goes_the_right_way(battle: ClassicBattle, prize: Prize, by: Fighter) -> bool:
    edge = nearest_edge(battle.table, by.pos)
    return any(edge in Plot.of(battle).edges(objective) for objective in prize.wanted_by(battle, by.side))


@RIDDEN_OFF.attach(Prizes.id)
def a_prize_rides_off(battle: ClassicBattle, bike: Bike, aboard: list[Fighter]) -> Steps[None]:
    """With nobody on it who came for it, it is lost to every side."""
    for prize in Prizes.of(battle).prizes:
        if prize.unit == bike.id and aboard and _goes_the_right_way(battle, prize, aboard[0]):
            yield from carry_off(battle, prize, aboard[0])


def carry_off(battle: ClassicBattle, prize: Prize, by: Fighter) -> Steps[None]:
    text = f"{by.name} gets away{f' with {prize.name(battle)}' * (prize.unit != by.id)}."
    yield Event(
        prize.rule(battle),
        text,
        actor=by.id,
        changes=(Prizes.of(battle).becomes(prize, "taken", by.id, taker=by.side),),
        tone="good",
    )
    if not prize.is_captive(battle):
        yield from earn(by, FOR_LOOT, "for carrying off loot", LOOT)


def _counter_at(battle: ClassicBattle, side: str, pos: Pos) -> Prize | None:
    lying = (prize for prize in Prizes.of(battle).prizes if prize.fate == "lying" and not prize.unit)
    return next((prize for prize in lying if in_contact(battle, prize, pos) and prize.wanted_by(battle, side)), None)


@points.AFTER_ACTION.attach(Prizes.id)
def settle_the_prizes(battle: ClassicBattle) -> Steps[None]:
    for prize in Prizes.of(battle).prizes:
        if prize.fate == "held":
            holder = battle.fighters[prize.holder]
            if holder.casualty or (holder.broken and (prize.unit or holder.away)) or (prize.unit and holder.aboard):
                yield drop(battle, prize)
            elif holder.away == "left" and _goes_the_right_way(battle, prize, holder):
                yield from carry_off(battle, prize, holder)
            elif holder.away == "left":
                yield drop(battle, prize)
        elif prize.fate == "loose":
            yield from _settle_the_loose(battle, prize)
    for fighter in battle.present():
        while (counter := _counter_at(battle, fighter.side, fighter.pos)) and has_free_hands(battle, fighter):
            yield take(battle, counter, fighter)


def _settle_the_loose(battle: ClassicBattle, prize: Prize) -> Steps[None]:
    """A bike that stands empty is a prize to be taken hold of again."""
    if bike := battle.bikes.get(prize.unit):
        if bike.on_table and not bike.moving and not crew(battle, bike):
            yield Event(
                WHEELING,
                "",
                changes=(Prizes.of(battle).becomes(prize, "lying"), change(bike, on_table=False, moved=0.0)),
            )
    elif (captive := battle.fighters[prize.unit]).away == "left" and _goes_the_right_way(battle, prize, captive):
        yield from carry_off(battle, prize, captive)


@points.END_OF_RECOVERY.attach(Prizes.id)
def finish_cutting(battle: ClassicBattle) -> Steps[None]:
    for prize in Prizes.of(battle).prizes:
        if prize.fate == "tied" and prize.holder:
            yield from _cut_free(battle, prize)


def _cut_free(battle: ClassicBattle, prize: Prize) -> Steps[None]:
    raid = Prizes.of(battle)
    cutter, name = battle.fighters[prize.holder], prize.name(battle)
    if not has_free_hands(battle, cutter) or not in_contact(battle, prize, cutter.pos):
        yield Event(RESCUE, f"{cutter.name} has not finished with {name}.", changes=(raid.becomes(prize, "tied"),))
        return
    changes = [raid.becomes(prize, "lying")]
    if captive := battle.fighters.get(prize.unit):
        spot = free_spot_near(battle, captive, captive.pos)
        changes = [raid.becomes(prize, "loose"), change(captive, away="", on_table=True, pos=spot)]
        changes += [change(captive, status="down")] * (KALMA in captive.conditions)
    text = f"{cutter.name} cuts {name} free."
    yield Event(RESCUE, text, cutter.id, prize.unit, tuple(changes), tone="good", flash="Free")
    yield from earn(cutter, FOR_FREEING, f"for freeing {name}", RESCUE)
    if captive is None:
        yield take(battle, prize, cutter)


@ONCE_DEPLOYED.attach(Prizes.id)
def sedate_the_captives(battle: ClassicBattle) -> Steps[None]:
    for prize in Prizes.of(battle).prizes:
        if (captive := battle.fighters.get(prize.unit)) and (captor := prize.entry(battle).placed_by):
            yield from may_sedate(battle, captor, captive)


@points.START_OF_TURN.attach(Prizes.id)
def wheeling_is_slow(battle: ClassicBattle) -> Steps[None]:
    if wheelers := [fighter for fighter in battle.present(battle.active) if wheeled_by(battle, fighter)]:
        yield Event(WHEELING, "", changes=tuple(map(_slowed, wheelers)))


@points.WILL_NOT_GO.attach(Prizes.id)
def no_bike_goes_upstairs(battle: ClassicBattle, fighter: Fighter, pos: Pos) -> str:
    climbs = wheeled_by(battle, fighter) and pos[2] > fighter.pos[2]
    return "Nobody climbs while wheeling a bike." if climbs else ""


@points.ON_THE_SPOT.attach(Prizes.id)
def the_captive_takes_up_room(battle: ClassicBattle, fighter: Fighter, pos: Pos, contact: bool) -> str:
    tied = (prize for prize in Prizes.of(battle).prizes if prize.fate == "tied" and prize.unit != fighter.id)
    return next((f"{p.name(battle)} is in the way." for p in tied if gap_to(battle, p, pos) < -0.002), "")


@points.MOVE_PREVIEW.attach(Prizes.id)
def tell_of_the_loot(battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
    picks_up = has_free_hands(battle, mover) and _counter_at(battle, mover.side, shown.path[-1])
    return replace(shown, facts=(*shown.facts, "Picks up the loot there")) if picks_up else shown
