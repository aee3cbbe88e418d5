"""Battles with tanks, bikes and boats on one table, set out as a player would in the sandbox."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

from shapely import Polygon

from game.core.errors import IllegalOrder
from game.core.space import flat_distance
from game.play.autoplay import answers
from game.play.sandbox import editing, sandbox_of
from game.play.setup import Setup, begin
from game.rules.classic.movement.river import rivers
from game.rules.classic.vehicles.bikes.obstacles import discs
from game.rules.classic.vehicles.tanks.movement.rolling import sort_of
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios import SCENARIOS
from game.scenarios.classic.spare_vehicles import spares
from game.storage.battles.save_checks import state_faults
from game.table.terrain import BASE_RADIUS, HEADROOM

_TANKS = ("chimera", "leman-russ", "hellhound", "chimera", "hellhammer", "sentinel")
_BIKES = ("motorcycle", "trike", "atv")
_FIGHT_OUT = 7  # turns that may follow the last
_SLIVER = 0.02  # square inches


def mixed(scenario, seed, turns, bot="random"):
    """Each side has a crewed tank, with bikes of both sides beside it. Any boat has rowers."""
    rng, sides = Random(seed), SCENARIOS[scenario].sides
    setup = Setup(scenario, options={sides[0]: "slag-hogs", "turn_limit": turns})
    match = sandbox_of(begin(setup, seed), seed)
    match.players = dict.fromkeys(match.players, bot)
    width, depth = match.game.rest.table.size

    def edit(what, *how):
        with suppress(IllegalOrder):
            match.game.edit(what(match, *how))
            return True

    def crew(vehicle, side, number):
        afoot = [f for f in match.game.rest.gang(side) if not f.aboard and f.away != "absent"]
        for fighter in (afoot or match.game.rest.gang(side))[::-1][:number]:
            edit(editing.boarded, fighter.id, vehicle.id)

    def bring(kinds, side, near, number):
        if not edit(editing.brought_in, side, spares()[rng.choice(kinds)], near):
            return None
        *_, vehicle = match.game.rest.vehicles.values()
        crew(vehicle, side, number)
        return vehicle

    for side in sides[:2]:
        spots = ((rng.uniform(0, width), rng.uniform(0.25, 0.75) * depth, 0.0) for _ in range(9))
        tank = next(filter(None, (bring(_TANKS, side, spot, 2) for spot in spots)))
        edit(editing.dialled, tank.id, "running", True)
        for owner in (*sides[:2], side):
            bring(_BIKES, owner, tank.pos, 1)
    for boat in match.game.rest.afloat():
        crew(boat, boat.side, 1 + seed % 2)
    return match


def _clear_of_the_frame(bike, fighter):
    return all(flat_distance(disc, fighter.pos) > 2 * BASE_RADIUS - 0.05 for disc in discs(bike))


def overlaps(battle, fought):
    """Those who have `fought` may lean over a bike's bodywork, as the rules allow, and stay there afterwards."""
    hulls = [(each, Polygon(each.outline)) for each in battle.vehicles.values() if each.on_table]
    for (one, its), (other, theirs) in combinations(hulls, 2):
        if abs(one.pos[2] - other.pos[2]) < HEADROOM and its.intersection(theirs).area > _SLIVER:
            yield one.name, other.name
    for vehicle, hull in hulls:
        for fighter in battle.present():
            level = not fighter.aboard and abs(fighter.pos[2] - vehicle.pos[2]) < 1
            touches = level and vehicle.distance_to(fighter.pos) < BASE_RADIUS - 0.05
            may_lean = fighter.id in fought and vehicle.id in battle.bikes
            if touches and not (may_lean and _clear_of_the_frame(vehicle, fighter)):
                yield vehicle.name, fighter.name
        solid = rivers(battle.table) if vehicle.id in battle.bikes and not vehicle.pos[2] else ()
        if isinstance(vehicle, Tank):
            low = (p for p in battle.terrain.pieces if p.base < vehicle.tall and p.id != vehicle.piece)
            solid = [piece for piece in low if sort_of(piece) != "rough"]
        yield from ((vehicle.name, p.name) for p in solid if hull.intersection(Polygon(p.outline)).area > _SLIVER)


def play(match):
    """To its end, checking each position between actions. Counts the ways in which unlike vehicles met."""
    game, fought, read = match.game, set(), 0
    game.play_on()
    for _ in answers(match, game.state.turn_limit + _FIGHT_OUT):
        changes = (each for event in game.log[read:] for each in event.changes)
        fought |= {each.subject for each in changes if each.fields.get("foes") or each.fields.get("move") == "charge"}
        read = len(game.log)
        assert not list(overlaps(game.rest, fought)), game.log[-1].text
        assert not list(state_faults(game.rest, match.scenario)), game.log[-1].text
        assert match.scenario.models(game.state)
    assert game.state.over
    return Counter(filter(None, (_meeting(game.state, event) for event in game.log if event.text)))


def _meeting(battle, event):
    if event.rule in ("tank.crush-bike", "tank.river"):
        return event.rule
    if event.rule == "bike.collision" and any(f"into {tank.name} " in event.text for tank in battle.tanks.values()):
        return "a bike hits a tank"
    return "a boat moves" if event.actor in battle.boats and event.cue else ""
