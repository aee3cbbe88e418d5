"""The battle screen, worked through real mouse and key events."""

import pygame
import pytest

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.core.space import flat_distance
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.storage.battles.saves import list_saves
from game.ui.kit import RIGHT
from game.ui.results.screen import ResultsScreen
from game.ui.rulebook.screen import RulebookScreen
from game.ui.setup import screen as setup_screen
from tests.drivers.arena import battle, blue, box, ladder, red
from tests.drivers.window.hands import Hands


def skirmish(*fighters, dice=(), players=(HUMAN, HUMAN), **setting):
    scenario = SCENARIOS["gang-fight"]
    game = Game(scenario.step, battle(*fighters, **setting), ScriptedDice(dice))
    return Hands(Match(scenario, game, dict(zip(scenario.sides, players, strict=True)), 0))


def fighter(hands, name):
    return hands.game.state.fighters[name]


def test_two_people_play_a_whole_battle_from_the_title_screen(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 7)
    hands = Hands()
    hands.click("title.play")
    assert isinstance(hands.window.screen, setup_screen.SetupScreen)
    hands.click("setup.scenario.quick-fight")
    hands.click("setup.start")
    hands.wait_for_the_table()
    hands.click("quick-start")
    hands.catch_up()
    assert (hands.game.state.turn, hands.game.state.phase) == (1, "movement")

    hands.play_out(most_orders=600)
    hands.settle()

    assert hands.game.state.over
    assert {"classic.walk", "classic.run", "classic.to-hit", "classic.injury"} <= {e.rule for e in hands.game.log}
    assert isinstance(hands.window.screen, ResultsScreen)
    assert list_saves()[0].finished
    hands.click("results.rematch")
    hands.wait_for_the_table()
    assert hands.game.state.turn == 0


def test_three_clicks_begin_a_battle_with_both_gangs_deployed():
    hands = Hands()
    hands.click("title.play")
    hands.click("setup.start")
    hands.wait_for_the_table()
    hands.click("quick-start")
    assert hands.game.state.turn == 1
    assert all(each.on_table for each in hands.game.state.fighters.values())
    assert set(hands.screen.session.match.players.values()) == {HUMAN}


def test_a_fighter_is_dragged_to_a_new_place_in_the_zone():
    hands = Hands(begin(Setup("gang-fight"), 1))
    hands.click("action.zone:0")
    hands.catch_up()
    unit = hands.game.question.units()[0]
    option = hands.game.question.option("deploy", unit)
    spot = next(o.path[0] for x in range(2, 46) if not option.refusal(o := option.plan((x, 1.5, 0.0))))
    hands.screen.camera.show_all()
    hands.drag(hands.screen.camera.pixel(fighter(hands, unit).pos), hands.screen.camera.pixel(spot))
    assert flat_distance(fighter(hands, unit).pos, spot) < 0.3


def test_press_drag_release_moves_and_faces_and_undo_takes_it_back():
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40)))
    start = hands.pixel_of((13, 10))
    hands.drag(start, hands.screen.camera.pixel((13, 14)))
    assert flat_distance(fighter(hands, "Ann").pos, (13, 10)) < 0.1
    assert fighter(hands, "Ann").facing == pytest.approx(90, abs=2)
    hands.key(pygame.K_z, ctrl=True)
    assert (fighter(hands, "Ann").pos, fighter(hands, "Ann").move) == ((10, 10, 0), "")


def test_the_next_fighter_is_selected_after_a_move_and_undo_goes_back_to_the_first():
    hands = skirmish(blue("Ann", (10, 10), "sword", "laspistol"), blue("Bo", (10, 14)), red("Rex", (40, 40)))
    hands.click(hands.pixel_of((13, 10)))
    assert hands.screen.selection.unit == "Bo"
    hands.key(pygame.K_z, ctrl=True)
    assert hands.screen.selection.unit == "Ann"


def test_a_fighter_who_walks_into_cover_stays_selected_so_as_to_hide():
    terrain = [box("wall", 14, 5, 15, 15, tall=3)]
    hands = skirmish(blue("Ann", (10, 10)), blue("Bo", (10, 14)), red("Rex", (40, 10)), terrain=terrain)
    hands.click(hands.pixel_of((13.3, 10)))
    hands.click("action.hide")
    assert fighter(hands, "Ann").hidden


def test_from_far_out_a_click_just_off_a_friend_moves_to_his_side():
    hands = skirmish(blue("Ann", (10, 10)), blue("Bo", (14, 10)), red("Rex", (40, 40)))
    hands.key(pygame.K_f)
    hands.click(hands.screen.camera.pixel((13.2, 10)))
    assert flat_distance(fighter(hands, "Ann").pos, (12.9, 10)) < 0.15


def test_shift_adds_a_waypoint_and_right_click_drops_it():
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40)))
    hands.click(hands.pixel_of((10, 13)), shift=True)
    hands.move(hands.pixel_of((14, 13)))
    assert hands.screen.pointer.preview.cost == pytest.approx(7, abs=0.15)
    hands.click(hands.pixel, RIGHT)
    assert hands.screen.pointer.preview.cost == pytest.approx(5, abs=0.15)


def test_clicking_a_ladder_climbs_it():
    terrain = [box("floor", 12, 8, 18, 14, base=3), ladder(11.4, 10)]
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40)), terrain=terrain)
    hands.click(hands.pixel_of((11.4, 10)))
    assert fighter(hands, "Ann").pos[2] == 3


def test_a_group_keeps_its_shape():
    hands = skirmish(blue("Ann", (10, 10)), blue("Bo", (10, 12)), red("Rex", (40, 40)))
    hands.key(pygame.K_g)
    hands.click(hands.pixel_of((14, 10)))
    hands.step(120)
    assert flat_distance(fighter(hands, "Bo").pos, (14, 12)) < 0.15


def test_a_group_moves_quickly():
    hands = skirmish(*(blue(f"B{n}", (10, 10 + 2 * n)) for n in range(5)), red("Rex", (40, 40)))
    hands.key(pygame.K_g)
    hands.click(hands.pixel_of((17, 10)))
    hands.step(30, 0.05)
    assert all(fighter(hands, f"B{n}").pos[0] > 16 for n in range(5))


def test_escape_gives_up_a_move_while_the_button_is_down():
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40)))
    hands.press(hands.pixel_of((13, 10)))
    hands.key(pygame.K_ESCAPE)
    hands.release()
    assert fighter(hands, "Ann").pos == (10, 10, 0)
    hands.click(hands.pixel)
    assert flat_distance(fighter(hands, "Ann").pos, (13, 10)) < 0.1


def test_pointing_at_the_roster_shows_that_card():
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40), "lasgun", "sword", "laspistol"))
    rows = {id for id in hands.widgets if id.startswith("kit.")}
    hands.move("roster.Rex")
    assert {id for id in hands.widgets if id.startswith("kit.")} > rows
    assert hands.screen.selection.unit == "Ann"


def test_a_hovered_target_shows_the_odds_and_the_log_opens_to_the_rule():
    hands = skirmish(blue("Ann", (10, 10), "lasgun"), red("Rex", (20, 10)), phase="shooting", dice=[2])
    hands.move(hands.pixel_of((20, 10)))
    assert "preview" in hands.widgets
    assert hands.screen.pointer.preview.chance("hit") == pytest.approx(4 / 6)  # BS 3, +1 at short range
    hands.click(hands.pixel)
    hands.catch_up()
    index = next(n for n, event in enumerate(hands.game.log) if event.rule == "classic.to-hit")
    hands.click(f"log.action.{index - 1}")
    hands.click(f"log.{index}")
    hands.click("log.rule")
    assert isinstance(hands.window.screen, RulebookScreen)


def test_a_blocked_target_names_what_blocks_it():
    terrain = [box("wall", 14, 5, 15, 15, tall=3, name="Bulkhead")]
    fighters = blue("Ann", (10, 10), "lasgun"), red("Rex", (20, 10)), red("Sal", (13, 12))
    hands = skirmish(*fighters, terrain=terrain, phase="shooting")
    hands.move(hands.pixel_of((20, 10)))
    assert "Bulkhead" in hands.screen.pointer.preview.refusal


def test_ending_the_phase_with_a_shot_left_asks_first():
    hands = skirmish(blue("Ann", (10, 10), "lasgun"), red("Rex", (20, 10)), phase="shooting")
    hands.key(pygame.K_RETURN)
    hands.click("confirm.Go back")
    assert hands.game.state.phase == "shooting"


def test_overwatch_passes_the_screen_to_the_other_player():
    watcher = red("Rex", (22, 10), "lasgun", overwatch=True)
    hands = skirmish(blue("Ann", (10, 10)), watcher, dice=[2])
    hands.click(hands.pixel_of((10, 13)))
    assert (hands.screen.session.deciding, hands.screen.selection.unit) == ("red", "Rex")
    hands.key(pygame.K_RETURN)
    hands.catch_up()
    assert not fighter(hands, "Rex").overwatch
    assert hands.screen.session.deciding == "blue"


def test_enter_fires_the_watcher_who_is_picked():
    rex, sid = red("Rex", (22, 10), "lasgun", overwatch=True), red("Sid", (10, 21), "lasgun", overwatch=True)
    sid.facing = 270.0
    hands = skirmish(blue("Ann", (10, 10)), rex, sid, dice=[2, 2])
    hands.click(hands.pixel_of((10, 13)))
    other = ({"Rex", "Sid"} - {hands.screen.selection.unit}).pop()
    hands.select(other)
    assert hands.game.preview(hands.screen.selection.preselected).title == f"{other}: Lasgun at Ann"
    hands.click("forward")
    assert [name for name in ("Rex", "Sid") if not fighter(hands, name).overwatch] == [other]


def test_a_crossfire_and_its_standing_orders_by_mouse():
    rex, sid = red("Rex", (22, 10), "lasgun", overwatch=True), red("Sid", (10, 21), "lasgun", overwatch=True)
    sid.facing = 270.0
    hands = skirmish(blue("Ann", (10, 10)), rex, sid, dice=[2, 2])
    hands.click(hands.pixel_of((10, 13)))
    hands.select("Sid")
    hands.click(hands.pixel_of((10, 11)))
    hands.catch_up()
    assert (fighter(hands, "Sid").overwatch, hands.screen.selection.unit) == (False, "Rex")
    hands.click("action.standing-order:fire")
    hands.catch_up()
    rex = fighter(hands, "Rex")
    assert (rex.standing_order, rex.overwatch, hands.screen.session.deciding) == ("fire", False, "blue")


def test_a_watchers_button_steps_through_the_standing_orders():
    hands = skirmish(blue("Ann", (10, 10), "lasgun", overwatch=True, gave_up_turn=True), red("Rex", (22, 10)))
    for expected in ("fire", "hold", "ask"):
        hands.select("Ann")
        hands.click("action.standing-order")
        hands.catch_up()
        assert fighter(hands, "Ann").standing_order == expected


def test_undo_past_a_roll_needs_agreement_and_is_logged():
    hands = skirmish(blue("Ann", (10, 10), "lasgun"), red("Rex", (20, 10)), phase="shooting", dice=[2])
    hands.click(hands.pixel_of((20, 10)))
    hands.catch_up()
    hands.key(pygame.K_z, ctrl=True)
    assert hands.game.state.active == "red"
    hands.click("agree.We agree")
    assert (hands.game.state.active, hands.game.log[-1].rule) == ("blue", "game.undo")


def test_the_ruler_measures_between_base_edges():
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (20, 10)))
    hands.key(pygame.K_r)
    hands.pixel_of((15, 10))
    hands.drag(*hands.screen.camera.pixels([(10, 10), (20, 10)]))
    assert hands.screen.ruler.length == 9
    assert not fighter(hands, "Ann").move


def test_a_bot_takes_its_own_turn():
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40), "lasgun"), players=(HUMAN, "rookie"))
    hands.key(pygame.K_RETURN)
    hands.click("confirm.Yes")
    for _ in range(20):
        hands.key(pygame.K_SPACE)
    assert (hands.game.state.turn, hands.game.question.side) == (2, "blue")
    assert fighter(hands, "Rex").pos != (40, 40, 0)


def test_leaving_mid_turn_keeps_the_battle_behind_continue():
    hands = Hands(begin(Setup("gang-fight"), 1))
    hands.click("quick-start")
    hands.catch_up()
    hands.play_out(most_orders=2)
    before = hands.game.state
    hands.click("menu")
    hands.click("menu.title")
    hands.click("title.continue")
    hands.wait_for_the_table()
    assert hands.game.state == before


def test_a_failed_autosave_is_reported_once(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SUMP_SAVES", str(tmp_path / "file" / "saves"))
    hands = skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40)))
    assert [title for title, _ in hands.window.messages] == ["The autosave failed"]
    hands.click("tell.OK")
    hands.key(pygame.K_RETURN)
    hands.click("confirm.Yes")
    hands.catch_up()
    assert (hands.game.state.active, hands.window.messages) == ("red", [])
