import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.orders import Order
from game.play.setup import Setup, begin, default_options, prepare
from game.rules.classic.shooting.sight import sees
from game.rules.classic.vehicles.boats.water import live_spiders
from game.scenarios import SCENARIOS
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState
from tests.drivers.arena import Arena, blue, box, red
from tests.drivers.classic.riverside import PIECES, Riverside, onlookers, table

TURNED = {"turn": 3, "phase": "start"}


def set_up(**options):
    """The game at the first deployment, and the sides and topics asked before it."""
    game, asked = begin(Setup("toll-bridge", options=options), 1).game, []
    while game.question.topic != "deployment":
        asked.append((game.question.side, game.question.topic))
        game.answer(game.question.default)
    return game, asked


@pytest.mark.rule("bridge.deploy")
def test_a_boat_each_then_four_spiders_in_turn():
    game, asked = set_up()
    first, second = (side for side, _ in game.state.zones)
    assert asked[1:3] == [(first, "place-boat"), (second, "place-boat")]
    assert asked[3:] == [(first, "place-spider"), (second, "place-spider")] * 2
    assert all(19.5 <= each.pos[1] <= 28.5 for each in (*game.state.afloat(), *live_spiders(game.state)))
    assert Bridge.of(game.state).connected
    assert sum(event.rule == "bridge.deploy" for event in game.log) == 6
    assert len(live_spiders(set_up(spiders=1)[0].state)) == 1


@pytest.mark.rule("bridge.deploy")
def test_boats_go_by_their_own_bank_and_spiders_in_open_water():
    game = begin(Setup("toll-bridge"), 1).game
    game.answer(Order("zone:0"))

    def refused(x, y):
        return bool(game.question.refusal(replace(game.question.default, path=((x, y, 0.0),))))

    assert [refused(10, y) for y in (19.5, 20.1, 20.9, 21.2, 27.9)] == [True, False, False, True, True]
    game.answer(replace(game.question.default, path=((10.0, 20.1, 0.0),)))
    game.answer(game.question.default)
    assert [refused(*at) for at in ((5, 18), (24, 24), (10, 22.5), (10, 22.7))] == [True, True, True, False]


@pytest.mark.rule("bridge.deploy")
def test_only_the_holder_may_start_on_the_bridge_and_only_one_fighter():
    game, _ = set_up()
    side, (one, two, *_) = game.question.side, game.question.units()
    order = Order("deploy-on-bridge", one, path=((24.0, 22.0, 9.0),))
    assert game.question.refusal(order) and game.question.refusal(replace(order, action="deploy"))
    game, _ = set_up(holder=side)
    assert [event.rule for event in game.answer(order)] == ["bridge.deploy"]
    assert "Only one" in game.question.option("deploy-on-bridge", two).barred


@pytest.mark.parametrize(("missing", "word"), [(0, "river"), (1, "bridge")])
def test_a_map_without_a_river_or_a_bridge_is_refused(missing, word):
    scenario, gangs = SCENARIOS["toll-bridge"], prepare(Setup("toll-bridge")).gangs(1)
    lacking = table(pieces=[piece for number, piece in enumerate(PIECES) if number != missing])
    with pytest.raises(BadInput, match=f"Toll Bridge needs .*{word}"):
        scenario.opening(lacking, gangs, default_options(scenario))


@pytest.mark.rule("bridge.swing")
def test_the_bridge_is_rolled_for_in_each_players_turn_from_the_third():
    river = Riverside(*onlookers(), turn=2, phase="start")
    river.end_phase()
    assert not river.events("bridge.swing")
    river.end_phase(dice=[4])
    river.end_phase(dice=[1])
    assert [(event.turn, event.side) for event in river.events("bridge.swing")] == [(3, "blue"), (3, "red")]
    assert Bridge.of(river.state).connected


@pytest.mark.rule("bridge.swing")
@pytest.mark.parametrize(("face", "pos", "facing"), [(5, (29, 24, 9), 180), (6, (19, 24, 9), 0)])
def test_a_5_turns_it_clockwise_and_a_6_anticlockwise_with_those_on_it(face, pos, facing):
    units = blue("Ann", (24, 19, 9), facing=90), blue("Off", (24, 15, 9)), blue("Under", (24, 18))
    river = Riverside(*units, *onlookers(), dice=[face], **TURNED)
    assert (river["Ann"].pos, river["Ann"].facing) == (pos, facing)
    assert (river["Off"].pos, river["Under"].pos) == ((24, 15, 9), (24, 18, 0))
    assert river.events("bridge.swing")[0].cue.carries == ("Ann",)


@pytest.mark.rule("bridge.swing")
def test_nobody_gets_on_or_off_until_it_turns_again_either_way():
    river = Riverside(blue("Ann", (25, 23, 9)), blue("Off", (24, 16.5, 9)), *onlookers(), dice=[5], **TURNED)
    leap = ((24.0, 22.5, 9.0),)
    assert "no way" in river.question.refusal(Order("move", "Off", path=((24.0, 19.0, 9.0),)))
    assert "turned" in river.question.refusal(Order("jump", "Off", path=leap))
    assert "turned" in river.option("jump", "Ann").barred
    river.end_phase(dice=[5])
    river.end_phase(dice=[1])
    assert river.state.terrain is river.state.table
    assert river["Ann"].pos == (23, 25, 9)
    assert not river.question.refusal(Order("move", "Off", path=leap))


@pytest.mark.rule("bridge.swing")
def test_its_walls_turn_too_and_change_who_sees_whom():
    wall = replace(box("wall", 22, 21, 26, 21.5, base=9, tall=3), sort="bridge")
    river = Riverside(blue("Ann", (24, 16, 9)), red("Tam", (24, 32, 9)), terrain=[wall], turn=3)
    assert not sees(river.state, river["Ann"], river["Tam"])
    river.end_phase(dice=[5])
    assert sees(river.state, river["Ann"], river["Tam"])
    river.end_phase(dice=[5])
    assert next(piece for piece in river.state.terrain.pieces if piece.tall == 3).bounds == (22, 26.5, 26, 27)


@pytest.mark.rule("bridge.swing")
def test_it_parts_a_fight_across_the_join():
    pair = blue("Ann", (24, 16.9, 9), foes=("Tam",)), red("Tam", (24, 17.9, 9), foes=("Ann",))
    river = Riverside(*pair, dice=[6], **TURNED)
    assert (river["Ann"].foes, river["Tam"].foes) == ((), ())
    assert river["Ann"].pos[1] <= 16.7 and river["Ann"].pos[2] == 9


@pytest.mark.rule("bridge.river")
@pytest.mark.parametrize("play", [Riverside, lambda *units, **more: Arena(*units, terrain=PIECES, **more)])
def test_a_fall_into_the_river_is_out_of_action_in_any_scenario(play):
    units = blue("Ann", (24, 15, 9), "lasgun", facing=90), red("Tam", (22.6, 21, 9))
    game = play(*units, *onlookers(), phase="shooting")
    game.do("fire:0.0.0", "Ann", "Tam", dice=[5, 1, 6])  # hit, unwounded, slips: no more dice
    assert game["Tam"].out
    assert game.events("bridge.river")[-1].cue.style == "splash"


def red_bottles(*units, turned=False, dice=()):
    """Red has lost a quarter, and gives up at the start of its turn."""
    lost = [red(f"Lost{n}", (1, 47), status="out", on_table=False, earns_experience=False) for n in range(2)]
    setting = {"turn": 3, "phase": "start"} if turned else {}
    river = Riverside(*units, *lost, bottling=True, dice=[5] * turned, **setting)
    while river.question.topic != "bottle":
        river.end_phase()
    river.do("bottle-out", dice=dice)
    return river


@pytest.mark.rule("bridge.claim")
@pytest.mark.parametrize(("pos", "claimed"), [((24, 20, 9), True), ((24, 15, 9), False), ((24, 18, 0), False)])
def test_the_winner_claims_the_bridge_with_a_fighter_on_it(pos, claimed):
    river = red_bottles(blue("Ann", pos), red("Tam", (24, 29, 9)), dice=[1, 1])
    assert (river.state.outcome.winner, TollBridgeState.of(river.state).claimed) == ("blue", claimed)
    assert ("goes to Blues" in river.said("bridge.claim")) == claimed
    assert river.said("bridge.claim") in river.state.outcome.text


@pytest.mark.rule("bridge.experience")
def test_experience_for_surviving_leading_and_the_far_bank():
    blues = blue("Boss", (5, 5), role="leader"), blue("Over", (5, 35)), blue("Span", (24, 30, 9))
    reds = red("Chief", (40, 44), role="leader"), red("Raider", (40, 5))
    river = red_bottles(*blues, *reds, dice=[1, 2, 3, 4, 5])
    assert [river[f.id].experience for f in (*blues, *reds)] == [1 + 10, 2 + 10, 3, 4, 5 + 10]
    assert len(river.events("bridge.experience")) == 8


def fight_out(**tam):
    units = blue("Ann", (24, 20, 9), "lasgun", facing=90), red("Tam", (24, 26, 9), "lasgun", facing=270, **tam)
    return red_bottles(*units, blue("Over", (30, 33), "lasgun"), red("Rex", (20, 40)), turned=True)


@pytest.mark.rule("bridge.fight-out")
def test_only_those_trapped_on_the_bridge_fight_on():
    river = fight_out()
    assert not river.state.over and river.events("bridge.fight-out")
    assert list(river.question.units()) == ["Ann"]
    assert "fight-out" in river.option("hide", "Ann").barred
    river.end_phase()
    assert river.option("fire:0.0.0", "Ann").targets == ("Tam",)
    river.do("fire:0.0.0", "Ann", "Tam", dice=[5, 6, 3, 1, 1, 1, 1])  # down, then four for surviving
    assert (river.state.outcome.winner, TollBridgeState.of(river.state).claimed) == ("blue", True)
    assert river["Over"].experience == 1 + 10


@pytest.mark.rule("bridge.fight-out")
@pytest.mark.rule("bridge.claim")
def test_the_winner_stands_but_claims_nothing_after_losing_the_fight_out():
    river = fight_out()
    for _ in range(3):  # no bottle test, and no roll for the bridge
        river.end_phase()
    river.do("fire:0.0.0", "Tam", "Ann", dice=[5, 6, 3, 1, 1, 1, 1])
    assert (river.state.outcome.winner, TollBridgeState.of(river.state).claimed) == ("blue", False)


@pytest.mark.rule("bridge.fight-out")
def test_a_fight_out_lasts_six_turns_at_most():
    river = fight_out()
    for _ in range(6 * 2 * 2 - 1):
        river.end_phase()
    river.end_phase(dice=[1] * 4)
    assert (river.state.turn, TollBridgeState.of(river.state).claimed) == (3 + 6, True)
    assert "after 6 turns" in river.said("bridge.fight-out")


@pytest.mark.rule("bridge.fight-out")
def test_there_is_none_with_only_one_gang_on_the_bridge():
    river = red_bottles(blue("Ann", (24, 20, 9)), red("Rex", (20, 40)), turned=True, dice=[1, 1])
    assert TollBridgeState.of(river.state).claimed and not river.events("bridge.fight-out")
