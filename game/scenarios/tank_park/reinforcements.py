"""The garrison turning out."""

from msgspec.structs import replace

from game.core.checks import attempt
from game.core.events import Cue, Event, change
from game.core.space import Pos, bearing, flat_distance
from game.core.steps import Steps, die, roll
from game.rules.classic import points
from game.rules.classic.movement.room import free_spot_near
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check
from game.scenarios.arriving import no_charge
from game.scenarios.sentries import Sentries
from game.scenarios.tank_park.state import GARRISON, LIEUTENANT, PILOT, RAID, TankParkState
from game.table.bases import BASE_WIDTH

BARRACKS = "tank.barracks"
SPECIAL = "tank.special-reinforcement"
_CHART = "1 flamer, 2 grenade launcher, 3 medic, 4-5 sergeant; 6, then 1-4 lieutenant or 5-6 Sentinel"


def sleeping(battle: ClassicBattle) -> list[Fighter]:
    return [f for f in battle.gang(GARRISON) if f.away == "waiting" and f.id not in TankParkState.of(battle).specials]


@points.START_OF_TURN.attach(RAID)
def turn_out(battle: ClassicBattle) -> Steps[None]:
    """From the first of the garrison's turns that starts after the alarm, and never in turn 1."""
    watch = Sentries.of(battle)
    if battle.active != GARRISON or watch.alarm_clock is None or watch.alarm_clock == battle.clock or battle.turn == 1:
        return
    for door in dict.fromkeys(fighter.pos for fighter in sleeping(battle)):
        yield from _wake(battle, door)
    if any(battle.fighters[unit].away == "waiting" for unit in TankParkState.of(battle).specials):
        yield from _call_for_help(battle)


def _wake(battle: ClassicBattle, door: Pos) -> Steps[None]:
    face = yield from die()
    woken = [fighter for fighter in sleeping(battle) if fighter.pos == door][:face]
    text = f"Out of the barracks: {', '.join(fighter.name for fighter in woken)}."
    yield Event(BARRACKS, text, roll="Troopers", dice=(face,), basis="D6 from each barracks, until it is empty")
    middle = battle.table.middle
    for fighter in woken:
        spot = free_spot_near(battle, fighter, door)
        used = round(BASE_WIDTH + flat_distance(door, spot), 3)
        arrives = change(fighter, away="", on_table=True, pos=spot, facing=bearing(spot, middle), head_start=used)
        yield Event(
            BARRACKS,
            "",
            actor=fighter.id,
            changes=(arrives, no_charge(fighter)),
            cue=Cue("move", "walks", (door, spot)),
        )


def _call_for_help(battle: ClassicBattle) -> Steps[None]:
    result = yield from attempt(d6_check(SPECIAL, "Special reinforcement", 6))
    yield result.event("Help is coming." if result.passed else "No special reinforcement this turn.")
    if result.passed:
        yield from _roll_on_the_chart(battle)


def _roll_on_the_chart(battle: ClassicBattle) -> Steps[None]:
    """Each comes only once."""
    while True:
        faces = yield from roll(1)
        row = faces[0] - 1
        if faces == (6,):
            faces += yield from roll(1)
            row = LIEUTENANT if faces[1] <= 4 else PILOT
        fighter = battle.fighters[TankParkState.of(battle).specials[row]]
        rolled = Event(SPECIAL, "", roll="Who comes", dice=faces, basis=_CHART)
        if fighter.away == "waiting":
            who = "A Scout Sentinel" if row == PILOT else fighter.name
            called = (change(fighter, away="ready"),)
            yield replace(rolled, text=f"{who} may move on from the barracks edge.", changes=called)
            return
        yield replace(rolled, text=f"{fighter.name} has already been called: roll again.")
