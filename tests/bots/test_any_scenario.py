"""The bots play a scenario file from its objectives alone."""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.bots import advise, decide
from game.bots.classic.foot.stakes import bottling_out
from game.bots.position import Position
from game.bots.veteran import evaluate
from game.core.questions import Choice, Question
from game.play.autoplay import answers
from game.play.scenario_files import load_scenario_file
from game.play.setup import Setup, prepare
from game.scenarios import FILES
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Script
from game.table.terrain import Table, shared
from tests.drivers.classic.stage import table
from tests.drivers.scripts import random_script

EXAMPLE = Path(__file__).parents[1] / "fixtures" / "scenario-2.toml"
YARD = shared(Table("Yard", (36.0, 36.0)))
AREAS = {"mid": {"circle": [18, 18, 3]}, "corner": {"circle": [30, 30, 4]}, "pen": {"circle": [18, 26, 5]}}
EDGES = {f"{edge}-side": {"edge": edge} for edge in ("north", "east", "south", "west")}


def group(id, side, count=1, at=None, kit=("lasgun",), **keys):
    places = {"at": [(at[0], at[1] + 2.5 * n) for n in range(count)]} if at else {}
    return {"id": id, "side": side, "count": count, "fighter": {"role": "ganger", "kit": list(kit)}, **places, **keys}


def tank(id, design, at, **keys):
    return {"id": id, "design": design, "at": at, "facing": 0, **keys}


def aim(kind, side="us", **keys):
    return {"id": f"{side}-{kind}", "kind": kind, "side": side, "wins": "points" not in keys, **keys}


SQUAD, BYSTANDER = group("squad", "us", 3, (4, 14)), group("far", "them", 1, (34, 2), kit=())
CREW = group("crew", "us", 2, deploy="west-side")


def begin(objective, *groups, vehicles=(), bot="rookie", **keys):
    sides = [{"id": "us", "bottles": False}, {"id": "them", "bottles": False}]
    document = {"sides": sides, "groups": groups, "vehicles": vehicles, "areas": AREAS | EDGES, "turn_limit": 10}
    script = msgspec.convert(document | {"objectives": [objective], "last_side": "plays-on"} | keys, Script)
    return prepare(Setup("mine", script=script, players={"us": bot, "them": bot}), YARD).begin(1)


def play(match):
    """The other side stands still."""
    while question := match.game.question:
        idle = next((option.order() for option in question.options if option.ends_phase), question.default)
        match.game.answer(idle if question.side == "them" and idle else decide(match))
    return match.game.state


JOBS = {
    "hold": (aim("hold", area="mid", turns=2), [SQUAD], []),
    "hold in a tank": (aim("hold", area="corner"), [CREW], [tank("t", "leman-russ", (5, 5), crew="crew")]),
    "escort": (aim("exit", who="vip", edges=["east"]), [SQUAD, group("vip", "us", 1, (2, 24))], []),
    "break out": (aim("exit", who="us", edges=["south"], count=3), [SQUAD], []),
    "steal a tank": (aim("exit", who="t", edges=["north"]), [SQUAD], [tank("t", "chimera", (14, 30))]),
    "steal untrained": (
        aim("exit", who="t", edges=["south"]),
        [SQUAD | {"untrained": True}],
        [tank("t", "chimera", (10, 24))],
    ),
    "walk a walker off": (
        aim("exit", who="t", edges=["south"]),
        [CREW | {"count": 1}],
        [tank("t", "sentinel", (4, 20), crew="crew")],
    ),
    "kill": (aim("destroy", what="mark"), [SQUAD, group("mark", "them", 1, (20, 30), kit=())], []),
    "blow up a tank": (
        aim("destroy", what="t"),
        [group("sappers", "us", 3, (4, 14), kit=("krak-grenades",))],
        [tank("t", "chimera", (20, 28))],
    ),
    "man a gun": (
        aim("destroy", what="t"),
        [SQUAD],
        [tank("gun", "leman-russ", (10, 10)), tank("t", "chimera", (20, 30))],
    ),
    "carry off": (aim("carry-off", tokens=2, count=2, area="pen", edges=["west"]), [SQUAD], []),
    "free": (
        aim("free", who="cons", count=3, edges=["west"]),
        [SQUAD, group("cons", "us", 3, (18, 24), kit=())],
        [],
    ),
    "fetch by tank": (
        aim("carry-off", tokens=1, area="corner", edges=["south"]),
        [CREW],
        [tank("t", "chimera", (5, 5), crew="crew")],
    ),
}


@pytest.mark.parametrize("bot", ["rookie", pytest.param("veteran", marks=pytest.mark.soak)])
@pytest.mark.parametrize("job", JOBS)
def test_it_achieves_the_objective(job, bot):
    objective, groups, vehicles = JOBS[job]
    state = play(begin(objective, *groups, BYSTANDER, vehicles=vehicles, bot=bot))
    assert Plot.of(state).achieved == (objective["id"],)


@pytest.mark.parametrize(
    ("objective", "vehicles"),
    [
        (aim("keep", tokens=2, count=2, area="pen", points=1), []),
        (aim("capture", what="t", points=1), [tank("t", "chimera", (14, 20), side="them")]),
    ],
    ids=["keep", "capture"],
)
def test_it_ends_with_what_it_must_keep(objective, vehicles):
    assert play(begin(objective, SQUAD, BYSTANDER, vehicles=vehicles, turn_limit=5)).outcome.winner == "us"


@pytest.mark.parametrize("edge", ["north", "east", "south", "west"])
def test_reserves_come_on_from_any_edge_and_make_for_the_objective(edge):
    state = play(begin(aim("hold", area="mid"), group("late", "us", 2, enters=f"{edge}-side"), BYSTANDER))
    assert Plot.of(state).achieved
    assert state.turn <= 3


def test_it_denies_the_enemy_his_ground():
    match = begin(
        aim("hold", "them", area="mid", turns=3),
        SQUAD | {"fighter": {"role": "ganger", "kit": []}},
        group("sitter", "them", 1, (19, 18), kit=()),
    )
    assert not Plot.of(play(match)).achieved


def test_a_man_with_far_to_go_takes_a_lift():
    vip, objective = group("vip", "us", 1, (3, 24)), aim("exit", who="vip", edges=["east"])
    match = begin(objective, CREW, vip, BYSTANDER, vehicles=[tank("t", "chimera", (5, 18), crew="crew")])
    assert play(match).tanks["t"].fate == "stolen"
    assert match.game.state.outcome.winner == "us"


def test_a_tank_hunts_one_that_is_to_escape():
    thief = group("thief", "them", 1, deploy="east-side")
    tanks = [tank("ours", "leman-russ", (5, 5), crew="crew"), tank("t", "chimera", (26, 26), crew="thief")]
    assert play(begin(aim("exit", "them", who="t"), CREW, thief, vehicles=tanks)).tanks["t"].hull_lost


def test_a_tank_waits_sooner_than_run_over_a_friend():
    ring = group("ring", "us", 4, kit=()) | {"at": [(21.5, 18), (14.5, 18), (18, 20.7), (18, 15.3)]}
    match = begin(aim("exit", who="t"), CREW, ring, BYSTANDER, vehicles=[tank("t", "chimera", (18, 18), crew="crew")])
    play(match)
    assert not [event for event in match.game.log if event.rule == "tank.run-over"]


@pytest.mark.parametrize(("held", "stays"), [(2, True), (0, False)])
def test_it_does_not_bottle_out_while_it_leads_on_points(held, stays):
    objective, horde = aim("hold", area="mid", points=1, each=True), group("horde", "them", 12, (30, 2))
    battle = begin(objective, group("last", "us", 1, (4, 4)), horde).game.state
    Plot.of(battle).held = {objective["id"]: held}
    question = Question("us", "bottle", "", [Choice("bottle-out", "", "", concedes=True)])
    assert any(bottling_out(Position(question, battle, None, None))) != stays


def test_a_hint_names_the_objective_and_the_chance_of_winning_follows_it():
    match = begin(aim("hold", area="mid", turns=3, label="Hold the pump"), SQUAD, group("rivals", "them", 3, (34, 2)))
    assert advise(match).reason.startswith("For your objective: Hold the pump. ")
    before = match.game.state.copy()
    after = before.copy()
    after.fighters["squad-1"].pos, Plot.of(after).held = (18.0, 18.0, 0.0), {"us-hold": 2}
    assert evaluate(after, "us") > evaluate(before, "us") + 0.1
    assert evaluate(after, "us") + evaluate(after, "them") == pytest.approx(1)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(30))
def test_hints_and_chances_are_given_all_through_a_random_scenario(seed):
    script = msgspec.convert(random_script(seed), Script)
    match = prepare(Setup("mine", script=script), table()).begin(seed)
    while match.game.question:
        state = match.game.state
        assert sum(evaluate(state, side.id) for side in state.sides) == pytest.approx(1)
        match.game.answer(advise(match).order)


def story(setup, seed, turns):
    match = prepare(replace(setup, players=dict.fromkeys(setup.sides, "rookie"))).begin(seed)
    for _ in answers(match, turns):
        pass
    return match


@pytest.mark.parametrize(
    ("scenario", "turns"),
    [
        ("tank-park", 2),
        pytest.param("rescue", 12, marks=pytest.mark.soak),
        pytest.param("tank-park", 20, marks=pytest.mark.soak),
    ],
)
def test_a_copy_of_a_scenario_under_other_names_is_played_alike(scenario, turns):
    text = (FILES / f"{scenario}.toml").read_text()
    for name in ("cult", "attacker", "defender", "steal", "rescue"):
        text = text.replace(f'"{name}"', f'"{name}2"')
    copy = Setup("mine", script=msgspec.toml.decode(text, type=Script))
    original, renamed = (story(setup, 3, turns).game.state for setup in (Setup(scenario), copy))
    assert [each.pos for each in renamed.units()] == [each.pos for each in original.units()]


@pytest.mark.soak
def test_either_side_can_win_the_manuals_example():
    setup = load_scenario_file(EXAMPLE)
    for side in setup.sides:
        assert any(story(setup, seed, 12).game.state.outcome.winner == side for seed in range(20))
