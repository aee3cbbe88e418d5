"""The classic turn: start, movement, shooting, hand-to-hand, recovery; then the next side."""

from collections.abc import Callable

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic.combat.fights import combat_step
from game.rules.classic.movement.hiding import spot_the_hidden
from game.rules.classic.movement.movement_phase import charges_step, movement_step
from game.rules.classic.nerve.frenzy import try_restraint
from game.rules.classic.nerve.nerve_tests import nerve_tests, rally
from game.rules.classic.overwatch.last_shots import last_shots_step
from game.rules.classic.points import (
    AFTER_ACTION,
    AFTER_RECOVERY,
    END_OF_RECOVERY,
    START_OF_MOVEMENT,
    START_OF_TURN,
)
from game.rules.classic.shooting.ammo import recharged_by_a_turn
from game.rules.classic.shooting.shooting_phase import shooting_step
from game.rules.classic.state import ClassicBattle
from game.rules.classic.wounds.burning import burn
from game.rules.classic.wounds.injury_tables import InjuryTable
from game.rules.classic.wounds.medipack import treatment
from game.rules.classic.wounds.pinning import escape_pinning, stand_up
from game.rules.classic.wounds.wounding import roll_injury

RULE = "classic.turn"
RECOVERY = InjuryTable("classic.recovery", "Recovery")


def begin_turn(battle: ClassicBattle, side: str, turn: int) -> Event:
    fresh = (
        change(
            f,
            move="",
            moved=0.0,
            head_start=0.0,
            has_shot=False,
            gave_up_turn=False,
            overwatch=False,
            busy="",
            no_run="",
            no_charge="",
            recharging=recharged_by_a_turn(f),
        )
        for f in battle.fielded(side)
    )
    begun = change(battle, turn=turn, active=side, phase="start", clock=battle.clock + 1, charges_closed=False)
    return Event(RULE, f"Turn {turn}: {battle.side_name(side)}", changes=(begun, *fresh), cue=Cue("heading", "turn"))


def _start(battle: ClassicBattle) -> Steps[None]:
    yield from START_OF_TURN.run(battle)
    if battle.active in battle.bottled:
        yield Event(RULE, "", changes=(change(battle, phase="end"),))
        return
    for fighter in battle.fielded(battle.active):
        if fighter.status == "pinned":
            yield from escape_pinning(battle, fighter)
        if fighter.burning:
            yield from burn(battle, fighter)
        if fighter.frenzy:
            yield from try_restraint(battle, fighter)
    yield Event(RULE, "Movement", changes=(change(battle, phase="charges"),), cue=Cue("heading", "phase"))
    yield from START_OF_MOVEMENT.run(battle)


def _recovery(battle: ClassicBattle) -> Steps[None]:
    gang = battle.fielded(battle.active)
    # Settled before any roll, so that one medi-pack cannot serve a second patient.
    tables = {fighter.id: treatment(battle, fighter) or RECOVERY for fighter in gang if fighter.status == "down"}
    busy = tables or any(fighter.broken or fighter.sat_out for fighter in gang)
    if busy:
        yield Event(RULE, "Recovery", cue=Cue("heading", "phase"))
    for fighter in gang:
        if table := tables.get(fighter.id):
            yield from roll_injury(battle, fighter, table, recovering=True)
            yield from AFTER_RECOVERY.run(battle, fighter, table)
        elif fighter.broken:
            yield from rally(battle, fighter)
        yield from stand_up(fighter)
    yield from END_OF_RECOVERY.run(battle)
    yield Event(RULE, "", changes=(change(battle, phase="end"),))


def _pass_the_turn(battle: ClassicBattle) -> Steps[None]:
    place = battle.order.index(battle.active)
    later = [side for side in battle.order[place + 1 :] if side not in battle.bottled]
    first = next(side for side in battle.order if side not in battle.bottled)
    yield begin_turn(battle, later[0], battle.turn) if later else begin_turn(battle, first, battle.turn + 1)


_PHASES: dict[str, Callable[[ClassicBattle], Steps[None]]] = {
    "start": _start,
    "charges": charges_step,
    "movement": movement_step,
    "overwatch": last_shots_step,
    "shooting": shooting_step,
    "hand-to-hand": combat_step,
    "recovery": _recovery,
    "end": _pass_the_turn,
}


def step(battle: ClassicBattle) -> Steps[None]:
    """One action, from a rest point to the next."""
    yield from _PHASES[battle.phase](battle)
    yield from nerve_tests(battle)
    yield from spot_the_hidden(battle)
    yield from AFTER_ACTION.run(battle)
