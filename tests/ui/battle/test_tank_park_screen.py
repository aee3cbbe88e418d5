"""The Tank Park, worked through real mouse and key events."""

import pygame
import pytest
from msgspec.structs import replace

from game.core.dice import ScriptedDice
from game.core.events import Event
from game.core.game import Game
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.scenarios.plot.state import Plot
from game.ui.battle.aids.roll_card import who_rolls
from game.ui.results.screen import ResultsScreen
from game.ui.setup.draft import SetupDraft, offers
from tests.drivers.arena import box, ladder
from tests.drivers.classic.tank_yard import ASHE, BRULE, CARVER, CHIMERA, CINDER, HAMMER, LEADER, LOOKOUT, Yard
from tests.drivers.window.hands import Hands


def raid_by_the_edge():
    """The cult is aboard, the Hellhammer is two inches from freedom, and its driver will start it."""
    match = begin(Setup("tank-park", options={"start": "aboard"}), 1)
    state = match.game.state.copy()
    tank = state.tanks["hellhammer"]
    tank.pos = (tank.pos[0], state.table.size[1] - 2, 0.0)
    return Hands(Match(match.scenario, Game(match.scenario.step, state, ScriptedDice([1] * 99)), match.players, 1))


def in_the_yard(*setting, **more):
    return Hands(Match(SCENARIOS["tank-park"], Yard(*setting, **more).game, {"cult": HUMAN, "pdf": HUMAN}, 1))


def test_a_tank_is_stolen_by_mouse_and_saved_from_the_results(saves):
    hands = raid_by_the_edge()
    hands.select("hellhammer")
    hands.click("action.start")
    hands.catch_up()
    x, y, _ = hands.model("hellhammer").pos
    beyond = hands.pixel_of((x, y + 5))
    assert hands.screen.camera.view.collidepoint(beyond)
    hands.click(beyond)
    hands.catch_up()
    assert hands.game.state.tanks["hellhammer"].fate == "stolen"

    leave = next(option for option in hands.game.question.options if option.concedes)
    hands.click(f"action.{leave.action}")
    hands.click("confirm.Yes")
    hands.catch_up()
    hands.key(pygame.K_RETURN)  # one too many
    assert isinstance(hands.window.screen, ResultsScreen)
    hands.click("results.spoils")
    assert any("hellhammer" in path.read_text().lower() for path in saves.rglob("*.toml"))


def test_a_seat_is_changed_on_the_diagram():
    hands = raid_by_the_edge()
    card = hands.screen.session.match.scenario.card(hands.game.state, "chimera-1")
    taken = next(berth for berth in card.berths if berth.occupant)
    empty = next(berth for berth in card.berths if not berth.occupant)
    hands.select("chimera-1")
    hands.click(f"berth.{empty.action}")
    assert not hands.game.has_history
    hands.click(f"berth.{taken.action}")
    hands.click(f"berth.{empty.action}")
    card = hands.screen.session.match.scenario.card(hands.game.state, "chimera-1")
    assert {berth.action: berth.occupant for berth in card.berths}[empty.action] == taken.occupant


def test_enter_does_not_confirm_what_would_end_the_battle():
    match = begin(Setup("tank-park"), 1)
    game = match.game
    while (Plot.of(game.state).empty_turns.get("cult"), game.question.side, game.question.topic) != (
        2,
        "cult",
        "movement",
    ):
        question = game.question
        game.answer(next((each.order() for each in question.options if each.ends_phase), question.default))
    hands = Hands(match)
    for _ in range(3):
        hands.key(pygame.K_RETURN)
    assert hands.game.question and "confirm.Yes" in hands.widgets
    hands.click("confirm.Yes")
    assert hands.game.question is None


def test_a_passenger_opens_the_hatch_facing_the_way_clicked():
    hands = in_the_yard({CHIMERA: (20, 24, 0)}, {ASHE: (CHIMERA, "passenger-1")}, {CARVER: (20, 32)}, phase="shooting")
    hands.select(ASHE)
    hands.click("action.hatch")
    hands.click(hands.pixel_of((20, 30)))
    assert hands.model(ASHE).pos
    assert abs(hands.model(ASHE).facing - 90) < 3


def test_a_far_tank_is_not_refused_as_a_charge():
    hands = in_the_yard({CHIMERA: (30, 24, 0)}, {}, {ASHE: (15, 24)})
    hands.select(ASHE)
    hands.move(hands.pixel_of((30, 24)))
    assert hands.screen.pointer.hovered.id == CHIMERA
    assert hands.screen.pointer.preview is None


def test_a_tank_is_not_sent_up_a_ladder():
    terrain = [box("floor", 26, 22, 32, 28, base=3), ladder(25.4, 24)]
    hands = in_the_yard({CHIMERA: (18, 24, 0)}, {ASHE: (CHIMERA, "driver")}, terrain=terrain)
    hands.select(CHIMERA)
    hands.move(hands.pixel_of((25.4, 24)))
    assert hands.screen.pointer.spot == pytest.approx((25.4, 24, 0), abs=0.1)


def test_targets_listed_at_the_top_keep_clear_of_the_situation():
    hands = in_the_yard({}, {}, {ASHE: (3, 40), CARVER: (9, 40)}, phase="shooting")
    hands.select(ASHE)
    camera = hands.screen.camera
    hands.step(2)
    camera.arrive()
    camera.centre += pygame.Vector2(3, 40) - camera.inches(hands.widgets[f"target.{CARVER}"].center)
    hands.step()
    chip = hands.widgets[f"target.{CARVER}"]
    assert hands.widgets["situation"].bottom <= chip.top < camera.view.centery


def test_the_set_up_knows_who_joins_later():
    draft = SetupDraft(next(offer for offer in offers() if offer.id == "tank-park"))
    assert sum(unit.side == "pdf" for unit, _ in draft.latecomers) == 18 + 7


def test_a_drive_into_a_river_is_confirmed_first():
    river = replace(box("impassable", 22, 0, 30, 48), sort="river")
    hands = in_the_yard({CHIMERA: (18, 24, 0)}, {ASHE: (CHIMERA, "driver")}, terrain=[river])
    hands.game.dice = ScriptedDice([1] * 9)
    hands.select(CHIMERA)
    for answer, fate in (("Go back", ""), ("Yes", "sunk")):
        hands.click(hands.pixel_of((23, 24)))
        assert not hands.game.has_history
        hands.click(f"confirm.{answer}")
        assert hands.game.state.tanks[CHIMERA].fate == fate


def test_the_dice_card_does_not_set_a_driver_against_his_own_tank():
    hands = in_the_yard({CHIMERA: (18, 24, 0)}, {ASHE: (CHIMERA, "driver")}, {CARVER: (30, 24)})
    ashe, carver, tank = (hands.model(unit).name for unit in (ASHE, CARVER, CHIMERA))
    told = [who_rolls(Event("", "", unit, CHIMERA), hands.screen.session.playback.models) for unit in (ASHE, CARVER)]
    assert told == [f"{ashe} and {tank}", f"{carver} against {tank}"]


def test_only_the_tank_being_boarded_offers_its_seats():
    hands = in_the_yard({CHIMERA: (18, 24, 0), HAMMER: (34, 24, 0)}, {}, {ASHE: (14, 24)})
    hands.select(ASHE)
    hands.click(hands.pixel_of((18, 24)), shift=True)
    hands.catch_up()
    assert hands.game.question.topic == "seat"
    for tank, aboard in ((HAMMER, ""), (CHIMERA, CHIMERA)):
        hands.select(tank)
        hands.click("berth.seat:driver")
        assert hands.game.state.fighters[ASHE].aboard == aboard


def test_pointing_at_an_enemy_on_foot_previews_the_drive():
    hands = in_the_yard({CHIMERA: (18, 24, 0)}, {ASHE: (CHIMERA, "driver")}, {CARVER: (23, 24)})
    hands.select(CHIMERA)
    hands.move(hands.pixel_of((23, 24)))
    shown = hands.screen.pointer.preview
    assert (shown.title, shown.refusal, [mark.unit for mark in shown.marks]) == ("Drive", "", [CARVER])


def test_a_fighter_in_a_crowd_is_not_blacked_out_from_far_off():
    def blueness(others):
        hands = in_the_yard({}, {}, {LEADER: (30, 24), **others})
        hands.select(LOOKOUT)
        hands.key(pygame.K_f)
        hands.screen.camera.arrive()
        hands.step()
        spot = pygame.Rect(0, 0, 8, 8).move_to(center=hands.screen.camera.pixel((30, 24)))
        red, _, blue, _ = pygame.transform.average_color(hands.window.ui.surface, spot)
        return blue - red

    assert blueness({ASHE: (31.1, 24), BRULE: (29.4, 25), CINDER: (29.4, 23)}) > 0.5 * blueness({})
