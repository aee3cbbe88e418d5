"""Small positions, each of which shows one habit."""

from random import Random

import pytest

from game.bots import rookie
from game.bots.position import Position
from game.core.dice import SeededDice
from game.core.questions import Choice, Question
from game.core.space import angle_between, bearing
from game.rules.classic.movement.falling import landing_from
from game.rules.classic.nerve import bottle
from game.rules.classic.shooting.sight import cover, sees
from game.table.bases import gap
from tests.drivers.arena import Arena, blue, box, ladder, red

SCREEN = box("wall", 20, 14, 21, 24, tall=3)


def choice(arena, bot=rookie.choose):
    return bot(Position(arena.question, arena.state, arena.game.fork, Random(0)))


def moved(*fighters, bot=rookie.choose, **setting):
    """The arena once blue has given every order of his movement phase."""
    arena = Arena(*fighters, **setting)
    while (order := choice(arena, bot)).action != "end-phase":
        arena.give(order)
    return arena


def shot(*fighters, **setting):
    return choice(Arena(*fighters, phase="shooting", **setting))


def test_runs_at_an_enemy_who_is_out_of_range_and_faces_him():
    ann = moved(blue("Ann", (4, 24), "autopistol", facing=180), red("Bob", (44, 24)))["Ann"]
    assert ann.move == "run"
    assert ann.pos[0] > 10
    assert angle_between(ann.facing, bearing(ann.pos, (44, 24))) < 5


def test_takes_cover_and_keeps_his_shot():
    barricade = box("wall", 13, 25, 13.4, 28, tall=0.8)
    arena = moved(blue("Ann", (10, 24), "lasgun"), red("Bob", (30, 24), "lasgun"), terrain=[barricade])
    assert cover(arena.state, arena["Bob"], arena["Ann"]) in ("partial", "full")
    assert arena["Ann"].move == "walk"
    assert sees(arena.state, arena["Ann"], arena["Bob"])


def test_climbs_for_a_shot():
    terrain = [box("building", 10, 22, 13, 26, tall=3), ladder(9.5, 24), box("wall", 16, 10, 16.5, 38, tall=2.1)]
    arena = moved(blue("Ann", (9.45, 24), "lasgun"), red("Bob", (30, 24), "lasgun"), terrain=terrain)
    assert arena["Ann"].pos[2] == 3
    assert sees(arena.state, arena["Ann"], arena["Bob"])


def test_keeps_back_from_an_edge():
    roof = box("building", 6, 18, 16, 30, tall=3)
    arena = moved(blue("Ann", (12, 24, 3), "lasgun"), red("Bob", (29, 24), "lasgun"), terrain=[roof])
    assert landing_from(arena.state, arena["Ann"].pos) is None


def test_watches_the_corner_that_the_enemy_will_come_round():
    ann = moved(blue("Ann", (6, 24), "heavy-stubber", role="heavy"), red("Bob", (23, 22)), terrain=[SCREEN])["Ann"]
    assert ann.overwatch
    assert angle_between(ann.facing, 0) < 20


def test_a_heavy_with_a_target_only_turns():
    arena = moved(blue("Ann", (6, 24), "heavy-stubber", role="heavy", facing=180), red("Bob", (36, 24), "lasgun"))
    assert (arena["Ann"].move, arena["Ann"].overwatch, arena["Ann"].facing) == ("", False, 0)


def test_brings_a_flamer_into_range():
    arena = moved(blue("Ann", (10, 24), "flamer", role="heavy"), red("Bob", (21, 24), "lasgun"))
    arena.end_phase()
    assert choice(arena).target == "Bob"


def test_friends_spread_out():
    arena = moved(*(blue(f"Ann{n}", (4, 22 + 1.2 * n), "sword") for n in range(3)), red("Bob", (44, 24)))
    gang = arena.state.present("blue")
    assert all(gap(a.pos, b.pos) > 2 for a in gang for b in gang if a is not b)


def test_hides_when_he_has_no_shot():
    arena = Arena(blue("Ann", (19.4, 19), "sword", move="walk"), red("Bob", (28, 19), "lasgun"), terrain=[SCREEN])
    assert choice(arena).action == "hide"


def test_crawls_out_of_sight():
    fighters = blue("Ann", (19, 24.5), status="down"), blue("Cat", (2, 2), move="run"), red("Bob", (30, 24), "lasgun")
    arena = moved(*fighters, terrain=[SCREEN])
    assert not sees(arena.state, arena["Bob"], arena["Ann"])


def test_tends_a_friend_and_holds_his_fire():
    medic = blue("Ann", (10, 24), "lasgun", "medi-pack", role="leader")
    arena = moved(medic, blue("Cat", (12, 26), status="down"), red("Bob", (30, 24)))
    assert gap(arena["Ann"].pos, arena["Cat"].pos) < 0.11
    arena.end_phase()
    assert choice(arena).action == "end-phase"


def test_jumps_off_a_roof_with_no_ladder_in_the_end():
    stranded, roof = blue("Ann", (8, 24, 3), "sword"), box("building", 6, 22, 10, 26, tall=3)
    assert choice(Arena(stranded, red("Bob", (40, 24)), terrain=[roof], turn=15)).action == "jump"


def test_charges_a_weak_foe():
    order = choice(Arena(blue("Ann", (10, 24), "sword", "stub-gun"), red("Bob", (16, 24), role="juve")))
    assert (order.action, order.target) == ("charge", "Bob")


def test_does_not_charge_a_strong_foe():
    champion = red("Bob", (16, 24), "chainsword", "bolt-pistol", role="leader")
    assert choice(Arena(blue("Ann", (10, 24), "stub-gun", role="juve"), champion)).action != "charge"


def test_follows_up_into_a_weak_foe():
    ann = blue("Ann", (10, 24), "club", role="leader", foes=("Bob",))
    fighters = ann, red("Bob", (11, 24), foes=("Ann",)), red("Dan", (8.2, 26), role="juve")
    arena = Arena(*fighters, phase="hand-to-hand", dice=(3, 3, 3, 6, 6))
    arena.game.dice = SeededDice(0)
    assert arena.question.topic == "follow-up"
    arena.game.answer(choice(arena))
    assert "engaging Dan" in arena.events("classic.follow-up")[-1].text


def test_picks_the_easier_target():
    barricade = box("wall", 17, 25, 17.4, 29, tall=0.9)
    order = shot(blue("Ann", (10, 24), "lasgun"), red("Bob", (18, 27)), red("Dan", (20, 21)), terrain=[barricade])
    assert order.target == "Dan"


@pytest.mark.parametrize(
    ("kit", "inches", "label"),
    [
        (("lasgun", "bolt-pistol"), 6, "Bolt pistol"),
        (("lasgun", "bolt-pistol"), 20, "Lasgun"),
        (("heavy-stubber",), 20, "Heavy stubber (2 dice)"),
    ],
)
def test_picks_the_better_weapon(kit, inches, label):
    arena = Arena(blue("Ann", (10, 24), *kit), red("Bob", (10 + inches, 24)), phase="shooting")
    assert arena.option(choice(arena).action, "Ann").label == label


def test_spares_a_friend_under_the_flame():
    order = shot(blue("Ann", (10, 24), "flamer"), blue("Cat", (15, 25)), red("Bob", (17, 24)))
    assert order.action == "end-phase"


def test_spreads_hits():
    arena = Arena(blue("Ann", (10, 24), "heavy-stubber"), red("Bob", (20, 24)), red("Dan", (21, 27)), phase="shooting")
    arena.give(choice(arena), dice=(5, 1, 1))
    assert choice(arena).target == "Dan"


def test_fires_on_overwatch():
    arena = Arena(blue("Ann", (10, 24)), red("Bob", (22, 24), "lasgun", overwatch=True))
    arena.do("move", "Ann", path=[(13, 24)])
    assert choice(arena).action.startswith("overwatch:")


@pytest.mark.parametrize(("standing", "action"), [(5, "test"), (1, "bottle-out")])
def test_bottles_out_only_when_hopeless(standing, action):
    gang = [blue(f"Ann{n}", (4, 4 + 4 * n), status="standing" if n < standing else "down") for n in range(8)]
    enemies = [red(f"Bob{n}", (44, 4 + 4 * n)) for n in range(8)]
    assert choice(Arena(*gang, *enemies, phase="start", in_play=[bottle.RULE])).action == action


def test_answers_a_question_that_it_does_not_know():
    arena = Arena(blue("Ann", (10, 24)), red("Bob", (40, 24)))
    options = [Choice("left", "Left", ""), Choice("right", "Right", "")]
    for default in (None, options[1].order()):
        question = Question("blue", "fork-in-the-road", "Which way?", options, default=default)
        order = rookie.choose(Position(question, arena.state, arena.game.fork, Random(0)))
        assert not question.refusal(order)
        assert default in (None, order)


@pytest.mark.parametrize("state", [{"hidden": True}, {"status": "pinned"}])
def test_hunts_down_a_straggler_two_storeys_up(state):
    terrain = [
        box("building", 30, 30, 42, 42, tall=3),
        box("building", 36, 36, 42, 42, base=3, tall=3),
        ladder(42.5, 32),
        ladder(35.5, 40, base=3),
    ]
    arena = Arena(blue("Ann", (4, 4), "sword", role="leader"), red("Bob", (40, 40, 6), **state), terrain=terrain)
    game = arena.game.fork(SeededDice(2))
    while game.question and game.state.turn < 15 and not any(event.rule == "classic.charge" for event in game.log):
        position = Position(game.question, game.state, game.fork, Random(0))
        idles = game.question.side == "red" and game.question.option("end-phase")
        game.answer(idles.order() if idles else rookie.choose(position))
    assert game.state.fighters["Ann"].pos[2] > 3
