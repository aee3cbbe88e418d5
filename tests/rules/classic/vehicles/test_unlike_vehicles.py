"""What happens when a tank, a bike and a boat meet."""

import pytest
from msgspec.structs import replace

from game.core.errors import BadInput, IllegalOrder
from game.core.orders import Order
from game.folders import ROOT
from game.play.sandbox import editing, sandbox_of
from game.play.setup import Setup, begin
from game.rules.classic.nerve import bottle
from game.rules.classic.vehicles.bikes.state import RULES as BIKES
from game.rules.classic.vehicles.bikes.stepping_off import spot_beside
from game.rules.classic.vehicles.tanks.state import RULES as TANKS
from game.scenarios.classic.spare_vehicles import spares
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.prizes import Prize, Prizes
from game.storage.battles.frozen import freeze, thaw
from game.table.terrain import Rearrangement
from game.teaching.staging import stage
from tests.drivers.arena import HOUSE_RULES, Arena, blue, box, red
from tests.drivers.classic import riverside
from tests.drivers.classic.stage import Stage, guard, looting, raider, rescue
from tests.drivers.classic.track_day import COMBAT, SLOW, biker, machine

PASS = (1, 1)
TOLL_BRIDGE = ROOT / "maps/toll-bridge.tmx"
RIVER = replace(box("impassable", 20, 0, 30, 48), id=1, sort="river")


def tank(*crew, at=(10, 24), kind="chimera", **state):
    made = replace(spares()[kind], id="Tank", name="Tank", piece=99, pos=(*map(float, at), 0.0), on_table=True)
    made = replace(made, running=True, shells=(), **state)
    for fighter, seat in zip(crew, made.seats, strict=False):
        fighter.aboard, fighter.seat, fighter.pos, fighter.on_table = made.id, seat, made.pos, False
    return made


def with_vehicles(machine, *others):
    hull = Rearrangement().with_piece(machine.hull_piece(machine.pose))
    return {"vehicles": {each.id: each for each in (machine, *others)}, "rearrangement": hull}


def yard(fighters, *vehicles, **setting):
    onlookers, in_play = (blue("Pal", (2, 46)), red("Foe", (46, 46))), (*HOUSE_RULES, BIKES, TANKS)
    return Arena(*fighters, *onlookers, in_play=in_play, **with_vehicles(*vehicles), **setting)


def drive(x, y=24):
    return Order("drive", "Tank", path=((float(x), float(y), 0.0),))


@pytest.mark.rule("tank.crush-bike")
def test_a_tank_crushes_a_bike_and_runs_over_its_riders():
    dee, rex, roy = blue("Dee", (0, 0)), red("Rex", (0, 0)), red("Roy", (0, 0))
    arena = yard((dee, rex, roy), tank(dee), machine(rex, roy, at=(16, 24), side="red"))
    shown = arena.game.preview(drive(20))
    assert "crushes Bike" in shown.warning
    assert [mark.unit for mark in shown.marks] == ["Rex", "Roy"]
    arena.give(drive(20), dice=(*PASS, 1, 6, *PASS))
    bike, after = arena.state.bikes["Bike"], arena.state.tanks["Tank"]
    assert (bike.ending, bike.on_table, after.pos, after.hull_lost) == ("out", False, (20, 24, 0), 0)
    assert (arena["Rex"].status, arena["Rex"].aboard, arena["Roy"].status) == ("standing", "", "out")
    assert after.distance_to(arena["Rex"].pos) >= 0.5


@pytest.mark.rule("tank.crush-bike")
def test_a_walker_stops_at_a_bike():
    dee = blue("Dee", (0, 0))
    arena = yard((dee,), tank(dee, kind="sentinel"), machine(at=(15, 24)))
    assert "Stops at Bike." in arena.game.preview(drive(16)).notes
    arena.give(drive(16), dice=PASS)
    assert arena.state.bikes["Bike"].running


@pytest.mark.rule("vehicles.together")
def test_a_bike_that_hits_a_tank_stops_dead_and_does_it_no_harm():
    ann = biker()
    arena = yard((ann,), tank(at=(14, 24)), machine(ann, band=COMBAT))
    ride = Order(f"ride:{COMBAT}", "Bike", path=((15.0, 24.0, 0.0),))
    assert "runs into Tank and stops: Strength 5" in arena.game.preview(ride).warning
    arena.give(ride, dice=(1,))
    assert (arena.state.bikes["Bike"].moving, arena.state.tanks["Tank"].hull_lost) == (False, 0)


@pytest.mark.rule("vehicles.together")
def test_a_bike_comes_to_rest_with_no_wheel_over_the_water():
    ann = biker()
    arena = yard((ann,), tank(at=(5, 5)), machine(ann, at=(15, 24), band=SLOW), terrain=[RIVER])
    ride = Order(f"ride:{SLOW}", "Bike", path=((19.5, 24.0, 0.0),))
    rests = arena.game.preview(ride).path[-1]
    arena.give(ride)
    bike = arena.state.bikes["Bike"]
    assert bike.pos == rests
    assert max(x for x, _ in bike.outline) <= 20


@pytest.mark.rule("bike.collision")
def test_a_bike_does_not_come_to_rest_on_someone_who_is_down_in_a_fight():
    ann, bob, rex = biker(), blue("Bob", (10, 24), status="down", foes=("Rex",)), red("Rex", (10, 25), foes=("Bob",))
    arena = yard((ann, bob, rex), tank(at=(5, 5)), machine(ann, band=SLOW))
    arena.do(f"ride:{SLOW}", "Bike", path=[(9.5, 24)])
    assert arena.state.bikes["Bike"].distance_to(arena["Bob"].pos) >= 0.49


@pytest.mark.rule("bike.mount")
def test_someone_who_scrambles_off_a_bike_on_a_ramp_is_clear_of_it():
    ann, ramp = biker(), replace(box("ramp", 10, 20, 16, 28, tall=3, uphill=(1.0, 0.0)), id=1)
    state = yard((ann,), tank(at=(5, 5)), bike := machine(ann, at=(13, 24, 1.4)), terrain=[ramp]).state
    assert bike.distance_to(spot_beside(state, bike, ann, ann.pos)) >= 0.49


@pytest.mark.rule("vehicles.together")
def test_a_rider_gets_off_before_boarding_a_tank():
    ann = biker()
    arena = yard((ann,), tank(), machine(ann, at=(10, 28)))
    assert arena.option("board", "Ann") is None
    arena.give(arena.option("dismount", "Ann").plan((10, 26, 0)))
    arena.do("board", "Ann", "Tank")
    arena.do("seat:driver")
    assert arena["Ann"].aboard == "Tank"


@pytest.mark.rule("tank.river")
def test_a_tank_is_lost_with_its_crew_once_its_nose_is_over_the_water():
    dee, gus = blue("Dee", (0, 0)), blue("Gus", (0, 0))
    arena = yard((dee, gus), tank(dee, gus), terrain=[RIVER])
    assert not arena.game.preview(drive(17.5)).loss
    assert "lost in the river" in arena.game.preview(drive(18)).loss
    arena.give(drive(18), dice=PASS)
    assert (arena.state.tanks["Tank"].fate, arena["Dee"].status, arena["Gus"].status) == ("sunk", "out", "out")
    assert arena.state.terrain.pieces == (RIVER,)


@pytest.mark.rule("tank.ground-only")
@pytest.mark.parametrize(("kind", "base", "stops"), [("floor", 3, False), ("floor", 2, True), ("ramp", 0, True)])
def test_a_tank_passes_under_only_what_is_higher_than_its_roof(kind, base, stops):
    dee, shape = blue("Dee", (0, 0)), {"tall": 3, "uphill": (1.0, 0.0)} if kind == "ramp" else {}
    arena = yard((dee,), tank(dee), terrain=[replace(box(kind, 15, 20, 24, 28, base=base), id=1, **shape)])
    assert (f"Stops at the {kind}." in arena.game.preview(drive(20)).notes) == stops


def at_the_bridge(fighters, machine, **setting):
    state = riverside.Riverside(*fighters, **setting).state.copy()
    state.vehicles, state.rearrangement = with_vehicles(machine).values()
    state.in_play += (TANKS,)
    return state


@pytest.mark.rule("tank.ground-only")
def test_a_low_bridge_jams_against_a_tank():
    state = at_the_bridge(riverside.onlookers(), tank(at=(24, 16)))
    low = (replace(piece, base=1.0) if piece.sort == "bridge" else piece for piece in riverside.PIECES)
    state.table, state.turn, state.phase, Bridge.of(state).swing = riverside.table(pieces=low), 3, "start", 90
    state.scenario = "toll-bridge"
    assert Bridge.of(Stage(state, dice=(5,)).state).swing == 90


@pytest.mark.rule("tank.crews-count")
def test_a_crew_counts_for_bottling_and_its_leader_tests():
    lee, dee, gus = blue("Lee", (0, 0), role="leader"), blue("Dee", (0, 0)), blue("Gus", (0, 0))
    state = yard((lee, dee, gus, blue("Hal", (5, 5))), tank(lee, dee, gus)).state
    assert (bottle.threshold(state, "blue"), bottle.bottle_check(state, "blue").needs) == (2, 8)


@pytest.mark.rule("tank.crews-count")
def test_a_crew_stands_down_from_the_fight_out_and_earns_for_the_far_bank():
    dee = blue("Dee", (0, 0))
    state = at_the_bridge((blue("Bo", (23, 24, 9)), red("Rex", (25, 26, 9)), dee), tank(dee, at=(10, 40)))
    state.scenario, state.bottled, Bridge.of(state).swing = "toll-bridge", ("red",), 90
    state.fighters["Rex"].pos = (26.0, 24.0, 9.0)
    arena = Stage(state)
    arena.end_phase()
    toll = TollBridgeState.of(arena.state)
    assert (toll.stood_down, toll.across, arena["Dee"].aboard) == (("Dee",), ("Dee",), "")
    assert not any(piece.sort == "hull" for piece in arena.state.terrain.pieces)


@pytest.mark.rule("tank.crews-count")
def test_loot_leaves_the_table_in_a_tank():
    dee, loot = raider("Dee", (0, 0)), [Prize(0, "", "held", holder="Dee"), (24, 24)]
    others, parked = (raider("Pal", (2, 46)), guard("Foe", (46, 46))), with_vehicles(tank(dee, at=(42, 24)))
    arena = looting(dee, *others, loot=loot, rules=(TANKS,), **parked)
    assert not arena.game.preview(drive(50)).loss
    arena.give(drive(50), dice=PASS)
    assert Prizes.of(arena.state).prizes[0].fate == "taken"


@pytest.mark.rule("vehicles.engines")
def test_the_sentries_of_a_rescue_hear_a_tank():
    dee = raider("Dee", (0, 0))
    arena = rescue(dee, raider("Pal", (2, 46)), guard("Foe", (46, 46)), rules=(TANKS,), **with_vehicles(tank(dee)))
    assert "sentries will hear" in arena.game.preview(drive(12)).warning
    arena.give(drive(12), dice=PASS)
    assert Sentries.of(arena.state).alarmed


@pytest.mark.rule("vehicles.engines", "tank.reserves")
def test_bikers_wheel_their_bikes_quietly_into_the_tank_park():
    game = begin(Setup("tank-park", options={"cult": "slag-hogs"}), 1).game
    bike = next(iter(game.state.bikes))
    assert not game.state.fielded("cult")
    game.answer(game.question.option("move-on", game.state.bikes[bike].owner).plan((30, 47, 0)))
    assert game.state.bikes[bike].on_table and not Sentries.of(game.state).alarmed
    ride = game.question.option(f"ride:{SLOW}", bike).plan([(32, 46, 0)])
    assert "sentries will hear" in game.preview(ride).warning
    game.answer(ride)
    assert Sentries.of(game.state).alarmed


@pytest.mark.rule("tank.reserves")
def test_bikers_who_start_aboard_the_tanks_leave_their_bikes_behind():
    options = {"cult": "slag-hogs", "start": "aboard", "prisoners_freed": 0}
    battle = begin(Setup("tank-park", options=options), 1).game.state
    assert battle.bikes and not any(bike.on_table for bike in battle.bikes.values())
    assert all(fighter.aboard in battle.tanks for fighter in battle.gang("cult"))


@pytest.mark.rule("game.sandbox")
def test_a_boat_joins_any_table_with_a_river_and_is_saved():
    match = sandbox_of(begin(Setup("gang-fight", map=TOLL_BRIDGE), 1), 1)
    for kind in ("boat", "boat", "chimera", "trike"):
        match.game.edit(editing.brought_in(match, "blue", spares()[kind], (8.0, 18.0, 0.0)))
    shown = [model.name for model in match.scenario.models(match.game.state) if model.chassis and model.pos]
    assert sorted(shown) == ["Boat", "Boat 2", "Chimera", "Trike"]
    assert thaw(freeze(match)).game.state == match.game.state
    with pytest.raises(IllegalOrder, match="no river"):
        editing.brought_in(sandbox_of(begin(Setup("gang-fight"), 1), 1), "blue", spares()["boat"], (8.0, 18.0, 0.0))


def test_a_lesson_is_told_of_a_boat_with_no_river():
    gangs = [{"name": side, "side": side, "role": "ganger"} for side in ("blue", "red")]
    with pytest.raises(BadInput, match="no river"):
        stage({"scenario": "gang-fight", "units": [*gangs, {"name": "Tub", "vehicle": "boat", "at": [9, 9]}]}, "here")
