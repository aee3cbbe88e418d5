"""Any classic battle can have any vehicle and any feature."""

import pytest

from game.core.events import Event, change
from game.play.setup import Setup, begin
from game.rules.classic.state import Night
from game.scenarios.plot.alarm import Sentries
from game.storage.battles.frozen import freeze, thaw
from game.teaching.placing import set_battle_fields
from tests.drivers.arena import Arena, battle, blue, red, with_fields


def test_a_change_reaches_a_feature_and_leaves_a_copy_alone():
    state = with_fields(battle(), Night(vision=24.0))
    twin = state.copy()
    state.apply(Event("", "", changes=(change(Night.of(state), vision=None),)))
    assert (state.vision, twin.vision, Sentries.find(state)) == (None, 24, None)


@pytest.mark.rule("tank.night")
def test_night_can_fall_on_a_gang_fight():
    arena = Arena(blue("Ann", (10, 10), "lasgun"), red("Rex", (26, 10)), phase="shooting", vision=24.0)
    arena.do("fire:0.0.0", "Ann", "Rex", dice=[2])
    assert [each.value for event in arena.game.log for each in event.modifiers if each.rule == "tank.night"] == [-1]


def test_a_lesson_sets_a_field_whichever_part_holds_it():
    state = with_fields(battle(), Sentries())
    set_battle_fields(state, {"vision": 12, "alarm-clock": 3, "charges_closed": True}, "lesson")
    assert (state.vision, Sentries.of(state).alarm_clock, state.charges_closed) == (12, 3, True)


def test_tanks_bikes_and_boats_are_shown_and_stored_together():
    match = begin(Setup("toll-bridge", options={"blue": "slag-hogs"}), 1)
    tank = begin(Setup("tank-park"), 1).game.state.tanks["hellhammer"]
    tank.on_table = False
    for state in (match.game.opening, match.game.rest):
        state.vehicles[tank.id] = tank
        state.add(Night(vision=24.0), Sentries())
    state = thaw(freeze(match)).game.rest
    assert state == match.game.rest and state.tanks and state.bikes and state.boats
    tank = state.tanks[tank.id]
    tank.on_table = True
    assert {model.id for model in match.scenario.models(state) if model.chassis} == set(state.vehicles)
    assert all(match.scenario.card(state, unit).vehicle == unit for unit in state.vehicles)
