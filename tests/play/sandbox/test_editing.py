import pytest

from game.bots import BOTS
from game.core.errors import IllegalOrder
from game.core.orders import Order
from game.core.space import flat_distance
from game.gangs.finding import ready_made
from game.play.autoplay import answers
from game.play.sandbox import editing, sandbox_of
from game.play.setup import Setup, begin
from game.rules.classic.nerve import bottle
from game.scenarios.match import HUMAN, Match
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.storage.battles.frozen import freeze, thaw
from tests.drivers.arena import battle, blue, box, red
from tests.drivers.meddler import STOLEN

pytestmark = pytest.mark.rule("game.sandbox")


def sandbox(*more, **setting):
    opening = battle(blue("Ann", (10, 10), "lasgun"), red("Rex", (40, 40)), *more, **setting)
    return sandbox_of(Match.begin(opening, {"blue": HUMAN, "red": HUMAN}, 1), 2)


def make(match, edit, *what, **how):
    match.game.edit(edit(match, *what, **how))
    return match.game.state


def test_the_battle_that_it_copies_is_left_alone():
    original = begin(Setup("gang-fight"), 1)
    before = freeze(original)
    make(sandbox_of(original, 2), editing.removed, "u1")
    assert freeze(original) == before


def test_nothing_happens_until_play_goes_on_and_each_edit_can_be_undone():
    match = sandbox()
    make(match, editing.removed, "Ann")
    assert (match.game.question, match.game.state.over) == (None, False)
    match.game.play_on()
    assert match.game.state.outcome.winner == "red"
    match.game.take_back()
    assert match.game.halted and match.game.state.fighters["Ann"].on_table


def test_a_fighter_is_shifted_to_where_he_fits_or_else_refused():
    match = sandbox(terrain=[box("wall", 20, 0, 30, 20, tall=6)])
    assert make(match, editing.placed, "Ann", (20.2, 10, 0)).fighters["Ann"].pos[0] <= 19.5
    with pytest.raises(IllegalOrder, match="no room"):
        editing.placed(match, "Ann", (25, 10, 0))


def test_putting_a_fighter_on_an_enemy_starts_a_fight_and_moving_him_ends_it():
    match = sandbox()
    ann, rex = make(match, editing.placed, "Ann", (39.8, 40, 0)).fighters.values()
    assert (ann.foes, rex.foes) == (("Rex",), ("Ann",))
    assert flat_distance(ann.pos, rex.pos) == pytest.approx(1, abs=0.05)
    assert not any(each.foes for each in make(match, editing.placed, "Ann", (5, 5, 0)).fighters.values())


def test_the_fallen_are_losses_but_the_removed_are_not():
    match = sandbox(*(blue(f"B{n}", (10, 14 + 2 * n)) for n in range(4)))
    make(match, editing.dialled, "B0", "status", "out")
    assert (bottle.casualties(match.game.state, "blue"), bottle.threshold(match.game.state, "blue")) == (1, 2)
    state = make(match, editing.removed, "B1")
    assert (bottle.casualties(state, "blue"), bottle.threshold(state, "blue")) == (1, 1)
    assert not state.shocks


def test_a_stolen_tank_keeps_its_shells_and_damage_and_can_be_driven():
    match = sandbox()
    (tank,) = make(match, editing.brought_in, "blue", STOLEN[:1], (24, 24, 0)).tanks
    make(match, editing.boarded, "Ann", tank)
    loaded = thaw(freeze(match))
    assert loaded.game.state.tanks[tank].record() == STOLEN[0]
    loaded.game.play_on()
    assert not loaded.game.question.refusal(Order("start", tank))


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_plays_on_with_a_crewed_tank_in_a_gang_fight(bot):
    match = sandbox(blue("Bea", (12, 10), "lasgun"), red("Roy", (30, 30), "lasgun", "krak-grenades"))
    (tank,) = make(match, editing.brought_in, "blue", STOLEN[:1], (24, 24, 0)).tanks
    make(match, editing.boarded, "Ann", tank)
    match.players = dict.fromkeys(match.players, bot)
    match.game.play_on()
    assert list(answers(match, 3))
    assert match.game.state.over or match.game.state.turn > 3


def test_a_gang_can_take_the_place_of_another():
    match, gang = sandbox(), next(iter(ready_made("classic").values()))
    state = make(match, editing.brought_in, "red", gang, (24, 24, 0), instead=True)
    assert [each.name for each in state.present("red")] == [each.name for each in gang.fighters]
    assert state.side_name("red") == gang.name


def test_a_gang_of_the_other_rules_is_refused():
    with pytest.raises(IllegalOrder, match="is a Road War gang"):
        editing.brought_in(sandbox(), "red", next(iter(ready_made("roadwar").values())), (24, 24, 0))


def test_a_wrecked_rig_is_abandoned_and_scores_and_a_removed_one_does_not():
    match = sandbox_of(begin(Setup("road-war"), 1), 2)
    rig = match.game.state.rigs["v1"]
    enemy = match.game.state.opponent(rig.side)
    state = make(match, editing.dialled, rig.id, "toughness-hull", 0)
    assert not any(fighter.aboard == rig.id for fighter in state.fighters.values())
    assert match.scenario.tallies(state)["score"][enemy] == 3
    assert match.scenario.tallies(make(match, editing.removed, rig.id))["score"][enemy] == 0


def test_a_copied_sentry_keeps_watch_and_boards_nothing():
    match = sandbox_of(begin(Setup("tank-park", players={"cult": "rookie", "pdf": "rookie"}), 1), 2)
    event = editing.copied(match, Sentries.of(match.game.rest).sentries[0])
    match.game.edit(event)
    assert event.actor in Plot.of(match.game.rest).groups["sentries"]
    match.players = dict.fromkeys(match.players, "rookie")
    match.game.play_on()
    list(answers(match, 1))
    state = match.game.state
    assert event.actor in Sentries.of(state).sentries and not state.fighters[event.actor].aboard
    assert any(each.actor == event.actor and "peers" in each.text for each in match.game.log)
