"""What both bots ask the rules, and how they use the rest of the game on foot."""

from random import Random
from statistics import median

import numpy as np
import pytest

from game.bots import decide, rookie, veteran
from game.bots.classic.foot.firepower import firepower
from game.bots.classic.foot.threats import Threats, figure_of
from game.bots.navigation.lanes import COVERS, covers, lanes_in
from game.bots.position import Position
from game.play.setup import Setup, prepare
from game.rules.classic.shooting.sight import body, terrain_cover
from game.table.bases import gap
from tests.bots.test_any_scenario import SQUAD, aim, begin, group, tank
from tests.bots.test_rookie_habits import SCREEN, choice, moved
from tests.drivers.arena import Arena, battle, blue, box, red
from tools import sitting_bot

BOTH = pytest.mark.parametrize("bot", [rookie.choose, veteran.choose], ids=["rookie", "veteran"])


def threats_of(enemy, *terrain):
    """And a way to find the spot nearest to a place."""
    state = battle(enemy, terrain=terrain)
    known = lanes_in(state)
    threats = Threats(known, (figure_of(state, enemy, 1.0),), (), True, None)
    return threats, lambda x, y: np.array([known.spot_map.nearest((x, y, 0.0))])


@pytest.mark.parametrize(("skills", "charges"), [((), False), (("sprint",), True)])
def test_a_sprinter_is_feared_from_three_times_his_walk(skills, charges):
    threats, spot = threats_of(red("Bob", (30, 24), "sword", skills=skills))
    assert threats.menace(spot(19, 24)).charges.all() == charges


@pytest.mark.parametrize(("kit", "hides"), [((), True), (("bio-scanner",), False)])
def test_nobody_counts_on_hiding_within_reach_of_a_scanner(kit, hides):
    threats, spot = threats_of(red("Bob", (26, 19), *kit), SCREEN)
    assert threats.hides(spot(19.4, 19), threats.menace(spot(19.4, 19))).all() == hides


def test_a_shot_is_judged_by_the_rules_own_roll_to_hit():
    ann = blue("Ann", (0, 0), "lasgun")
    # 4+ at long range, and 5+ beyond 12" at night.
    assert firepower(ann, vision=24.0).worth(16, "open") == pytest.approx(firepower(ann).worth(16, "open") * 2 / 3)


def test_lanes_agree_with_the_rules_however_they_are_asked_for():
    bob = red("Bob", (30, 24))
    state = battle(bob, terrain=[SCREEN, box("wall", 12, 26, 12.4, 34, tall=0.8)])
    known = lanes_in(state)
    spots = np.arange(0, len(known.spot_map.spots), 7)
    piecemeal = [known.toward(bob.pos, np.array([spot]))[0] for spot in spots]
    seen = [terrain_cover(state, body(bob), body(bob, known.spot_map.spots[spot])) for spot in spots]
    assert [COVERS[each] for each in covers(known.from_pos(bob.pos)[spots])] == seen
    assert piecemeal == known.from_pos(bob.pos)[spots].tolist()
    assert set(seen) == set(COVERS)


@BOTH
def test_it_screens_itself_with_smoke_from_guns_that_it_cannot_answer(bot):
    guns = (red(name, (30, y), "heavy-stubber") for name, y in (("Bob", 23), ("Cal", 25)))
    order = choice(Arena(blue("Ann", (10, 24), "smoke-grenades"), *guns, phase="shooting"), bot)
    assert order.action.startswith("smoke")
    assert 11 < order.path[0][0] < 16


@BOTH
def test_it_throws_a_grenade_at_a_huddle(bot):
    huddle = (red(f"Bob{n}", (17, 22.8 + 1.2 * n)) for n in range(3))
    arena = Arena(blue("Ann", (10, 24), "autogun", "frag-grenades"), *huddle, phase="shooting")
    assert arena.option(choice(arena, bot).action, "Ann").label == "Frag grenades"


@pytest.mark.parametrize("bot", ["rookie", "veteran"])
def test_it_spreads_out_under_a_battle_cannon(bot):
    crew, russ = (
        group("crew", "them", 3, deploy="east-side"),
        tank("t", "leman-russ", (31, 18), crew="crew", facing=180),
    )
    huddle = SQUAD | {"count": 5, "at": [(4, 15 + 1.2 * n) for n in range(5)]}
    match = begin(aim("hold", area="mid", turns=9), huddle, crew, vehicles=[russ], bot=bot, first="first-side")
    while match.game.state.active != "them" or not match.game.state.turn:
        match.game.answer(decide(match))
    gang = match.game.state.present("us")
    assert min(gap(a.pos, b.pos) for a in gang for b in gang if a is not b) > 2.5


def test_the_veteran_sets_overwatch_on_the_way_that_the_enemy_must_come():
    heavy, bob = blue("Ann", (6, 24), "heavy-stubber", role="heavy"), red("Bob", (23, 22), "sword")
    assert moved(heavy, bob, terrain=[SCREEN], bot=veteran.choose)["Ann"].overwatch


def test_the_veteran_goes_for_an_enemy_who_will_not_come():
    def advance(enemys_move):
        ann, bob = blue("Ann", (10, 24), "lasgun"), red("Bob", (40, 24), "lasgun", move=enemys_move)
        return moved(ann, bob, bot=veteran.choose, turn=5, clock=9)["Ann"].pos[0] - 10

    assert advance("run") < 2 < advance("")


@pytest.mark.soak
def test_the_veteran_soon_beats_a_player_who_only_hides_and_watches():
    prepared, turns = prepare(Setup("gang-fight", options={"gangs": "mirror"})), []
    for game in (prepared.begin(seed).game for seed in range(9)):
        while (question := game.question) and game.state.turn <= 20:
            bot = veteran.choose if question.side == "blue" else sitting_bot.choose
            game.answer(bot(Position(question, game.state, game.fork, Random(0))))
        turns.append(game.state.turn if game.state.over and game.state.outcome.winner == "blue" else 99)
    assert median(turns) <= 14
