"""The Lord, and a Mamma's tie to her partner."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from msgspec.structs import replace

from game.core.checks import attempt
from game.core.events import Event, change
from game.core.space import Pos, inches
from game.core.steps import Steps, die, roll
from game.rules.classic import points
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.movement.forced_moves import head_for
from game.rules.classic.movement.pace import Pace, reach_at
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.movement.travel import travel
from game.rules.classic.nerve.nerve_tests import flee, leadership_check, lose_nerve
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.state import RULES
from game.rules.classic.vehicles.bikes.stepping_off import step_off
from game.table.bases import gap
from game.table.ground import ground
from game.table.routes import trace

LORD, NEAR, DOWN = "bike.lord", "bike.mamma-near", "bike.mamma-down"
_AT_THE_EDGE = 0.8  # from the middle of a base

Grief = Literal["panic", "protect", "calm", "fury"]
GRIEF_TABLES: dict[str, tuple[tuple[Grief, ...], str]] = {
    "down": (("panic", "protect", "protect", "protect", "calm", "fury"), "1 panic, 2-4 protect, 5 calm, 6 fury"),
    "out": (("panic", "panic", "calm", "calm", "fury", "fury"), "1-2 panic, 3-4 calm, 5-6 fury"),
}
_REACTIONS = {
    "panic": ("panics, and runs for the table edge", "Panic!"),
    "protect": ("will stand guard", "Protects"),
    "calm": ("stays calm", "Calm"),
    "fury": ("flies into a frenzy", "Fury!"),
}


@points.LEADERS_RULE.attach(RULES)
def the_lord(battle: ClassicBattle, fighter: Fighter) -> str:
    """His pinning test and his Leadership are any leader's."""
    return LORD if fighter.title == "Lord" else ""


@points.START_OF_MOVEMENT.attach(RULES)
def mammas_look_round(battle: ClassicBattle) -> Steps[None]:
    for mamma in battle.present(battle.active):
        if mamma.strayed:
            yield Event(NEAR, "", changes=(change(mamma, strayed=False),))
        free = mamma.steady and mamma.status == "standing" and not mamma.foes and not mamma.burning
        if free and mamma.partner and mamma.grief in ("", "protect"):
            partner = battle.fighters[mamma.partner]
            if partner.on_table and gap(mamma.pos, partner.pos) > mamma.initiative:
                yield from _test_alone(battle, mamma, partner)


def _test_alone(battle: ClassicBattle, mamma: Fighter, partner: Fighter) -> Steps[None]:
    result = yield from attempt(replace(leadership_check(battle, mamma, "Far from partner"), rule=NEAR))
    apart = f"{mamma.name} is more than {inches(mamma.initiative)} from {partner.name}"
    if result.passed:
        yield result.event(f"{apart}, and copes.", actor=mamma.id)
    else:
        changes = (change(mamma, strayed=True, busy=f"{mamma.name} can only run to {partner.name} this turn."),)
        yield result.event(
            f"{apart}, and must run back.", actor=mamma.id, changes=changes, tone="warning", flash="Alone"
        )


@points.COMPULSORY_MOVE.attach(RULES)
def a_mammas_compulsions(battle: ClassicBattle, mamma: Fighter) -> Callable[[], Steps[None]] | None:
    if mamma.grief == "panic" and not mamma.aboard and not mamma.burning:
        return partial(flee, battle, mamma)
    return partial(_run_back, battle, mamma) if mamma.strayed and mamma.steady else None


def _run_back(battle: ClassicBattle, mamma: Fighter) -> Steps[None]:
    if (yield from step_off(battle, mamma, NEAR)) and not mamma.aboard:
        yield from head_for(battle, mamma, battle.fighters[mamma.partner].pos)


@points.AFTER_ACTION.attach(RULES)
def mammas_react(battle: ClassicBattle) -> Steps[None]:
    """Panic and fury last the battle. The others end if he gets up, and she rolls again if he then goes out."""
    for mamma in battle.present():
        if mamma.partner and not mamma.casualty and mamma.grief not in ("panic", "fury"):
            partner = battle.fighters[mamma.partner]
            if partner.casualty and mamma.grieves_for != partner.status:
                yield from _react(battle, mamma, partner)
            elif mamma.grieves_for and not partner.casualty:
                yield Event(DOWN, "", changes=(change(mamma, grief="", grieves_for=""),))


def _react(battle: ClassicBattle, mamma: Fighter, partner: Fighter) -> Steps[None]:
    results, basis = GRIEF_TABLES[partner.status]
    face = yield from die()
    grief = results[face - 1]
    does, flash = _REACTIONS[grief]
    changes = (change(mamma, grief=grief, grieves_for="out" if partner.out else "down"),)
    text = f"{partner.name} is {partner.status}: {mamma.name} {does}."
    event = Event(DOWN, text, mamma.id, changes=changes, flash=flash, roll="Partner falls", dice=(face,), basis=basis)
    if grief == "fury":
        event.changes += (change(mamma, frenzy="raging"),)
    if grief == "panic":
        yield from lose_nerve(battle, mamma, event, flash)
    else:
        yield event


@points.WILL_NOT_GO.attach(RULES)
def stands_guard(battle: ClassicBattle, mamma: Fighter, pos: Pos) -> str:
    """From further off, she may still come nearer."""
    if mamma.grief != "protect":
        return ""
    partner = battle.fighters[mamma.partner]
    if gap(pos, partner.pos) <= max(mamma.initiative, gap(mamma.pos, partner.pos)):
        return ""
    return f"{mamma.name} will not go more than {inches(mamma.initiative)} from {partner.name}, who is down."


@points.PAST_RALLYING.attach(RULES)
def panic_lasts(battle: ClassicBattle, fighter: Fighter) -> bool:
    return fighter.grief == "panic"


@points.FLIGHT.attach(RULES)
def run_for_the_edge(battle: ClassicBattle, mamma: Fighter) -> Steps[bool]:
    if mamma.grief != "panic" or mamma.aboard:
        return False
    faces = yield from roll(2)
    changes = (change(mamma, move="forced"), *disengage(battle, mamma))
    text = f"{mamma.name} runs up to {inches(sum(faces))} for the table edge."
    yield Event(DOWN, text, actor=mamma.id, changes=changes, roll="Flee", dice=faces)
    route = trace(ground(battle.terrain), mamma.pos, _way_out(battle, mamma, sum(faces)))
    if route and route.legs and not (yield from travel(battle, mamma, route, DOWN, "flees")):
        return True
    if _to_the_edge(battle, mamma.pos) <= _AT_THE_EDGE:
        gone = (change(mamma, on_table=False, away="left", burning=False),)
        yield Event(DOWN, f"{mamma.name} has fled the battle.", actor=mamma.id, changes=gone, tone="bad")
    return True


def _to_the_edge(battle: ClassicBattle, pos: Pos) -> float:
    width, height = battle.table.size
    return min(pos[0], pos[1], width - pos[0], height - pos[1])


def _way_out(battle: ClassicBattle, mamma: Fighter, distance: int) -> tuple[Pos, ...]:
    reach = reach_at(battle, mamma, Pace("forced", distance))
    (width, height), rim = battle.table.size, _AT_THE_EDGE - 0.2
    around = (
        spot for far in (distance / 2, distance - 0.01) for spot in ground(battle.terrain).ring(mamma.pos, far, 24)
    )
    spots = [(min(max(x, rim), width - rim), min(max(y, rim), height - rim), z) for x, y, z in around]
    costed = [*zip(spots, reach.costs(np.array(spots)), strict=True), *reach.corners()]
    ends = sorted(
        (round(_to_the_edge(battle, pos) + pos[2], 3), round(cost, 3), pos) for pos, cost in costed if cost <= distance
    )
    paths = (reach.path_to(pos) for *_, pos in ends if not standing_refusal(battle, mamma, pos))
    return next(filter(None, paths), ())
