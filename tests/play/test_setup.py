from random import Random

import msgspec
import pytest

from game.core.errors import BadInput
from game.gangs.generating.random_gangs import random_gangs
from game.play.setup import Setup, begin, parse_options, prepare
from game.rules.classic.roster.armoury import armoury, item_rule
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.skill_list import skill_list
from game.scenarios import SCENARIOS, scenario_from
from game.scenarios.script.format import Script
from game.storage.rosters.classic import GANGS, ready_made

GANG_FIGHT = SCENARIOS["gang-fight"]


OWN_FORCES = scenario_from(
    "own",
    msgspec.toml.decode(
        """settings = { tanks = { default = 3, choices = [1, 2, 3] }, guards = { default = 10 } }
        sides = [{ id = "in" }, { id = "out" }]
        groups = [
            { id = "a", side = "in", count = "guards", fighter = {} },
            { id = "b", side = "out", fighter = {} },
        ]""",
        type=Script,
    ),
)


def gangs(seed=1, **options):
    return list(prepare(Setup("gang-fight", options=options)).gangs(seed).values())


def test_options_are_read_however_they_are_typed():
    typed = ["Point-Blank=OFF", "ladder = yes", "gangs=Quick", "red=My Gang.toml"]
    expected = {"point_blank": False, "ladder": True, "gangs": "quick", "red": "My Gang.toml"}
    assert parse_options(GANG_FIGHT, typed) == expected
    assert parse_options(OWN_FORCES, ["tanks=2", "guards=25"]) == {"tanks": 2, "guards": 25}


@pytest.mark.parametrize(
    ("scenario", "typed", "message"),
    [
        (GANG_FIGHT, "gangs", "KEY=VALUE"),
        (GANG_FIGHT, "gnags=quick", 'Did you mean "gangs"'),
        (GANG_FIGHT, "gangs=miror", 'Did you mean "mirror"'),
        (GANG_FIGHT, "ladder=7", "Option ladder: unknown value"),
        (OWN_FORCES, "tanks=4", "not one of 1, 2, 3"),
        (OWN_FORCES, "guards=-1", "not a whole number"),
        (OWN_FORCES, "gangs=random", "unknown option"),
    ],
)
def test_a_bad_option_is_explained(scenario, typed, message):
    with pytest.raises(BadInput, match=message):
        parse_options(scenario, [typed])


def test_a_set_up_reaches_the_match():
    match = begin(Setup("gang-fight", None, {"ladder": False}, {"red": "random"}, {"blue": "Ours"}), 5)
    assert (match.players, match.seed) == ({"blue": "human", "red": "random"}, 5)
    assert [side.name for side in match.game.state.sides] == ["Ours", "Brass Vipers"]
    assert "house.ladder" not in match.game.state.in_play
    assert "house.overwatch" in match.game.state.in_play


def test_a_scenario_with_its_own_forces_gets_no_gangs():
    prepared = prepare(Setup("own", options={"guards": 3}, script=OWN_FORCES.script))
    assert (prepared.gangs(1), list(prepared.opening(1).fighters)) == ({}, ["a-1", "a-2", "a-3", "b-1"])


def test_a_side_takes_a_gang_by_id_or_file_and_the_other_gets_a_different_one():
    assert [gang.name for gang in gangs(red="Bilge Dogs")] == ["Brass Vipers", "Bilge Dogs"]
    assert gangs(blue=str(GANGS / "cold-circuit.toml"))[0] == ready_made()["cold-circuit"]
    assert [len(gang.fighters) for gang in gangs(gangs="quick")] == [4, 4]
    with pytest.raises(BadInput, match='Did you mean "cold-circuit"'):
        gangs(blue="cold-circus")


def test_mirrored_gangs_differ_only_in_their_names():
    blue, red = gangs(gangs="mirror")
    assert [(f.role, f.kit) for f in blue.fighters] == [(f.role, f.kit) for f in red.fighters]
    assert blue.name != red.name
    assert not {f.name for f in blue.fighters} & {f.name for f in red.fighters}
    assert gangs(gangs="mirror", red="cold-circuit")[0] == ready_made()["cold-circuit"]
    with pytest.raises(BadInput, match="at most one"):
        gangs(gangs="mirror", blue="bilge-dogs", red="cold-circuit")


def test_random_gangs_follow_the_seed():
    assert gangs(1, gangs="random") == gangs(1, gangs="random") != gangs(2, gangs="random")


def test_random_gangs_are_legal_and_draw_on_the_whole_armoury():
    made = [gang for seed in range(40) for gang in random_gangs(6, Random(seed))]
    for gang in made:
        assert not list(gang.faults())
        assert 950 <= gang.cost <= 1000
        assert len(gang.fighters) >= 9
    recruits = [recruit for gang in made for recruit in gang.fighters]
    assert {item_rule(item) for recruit in recruits for item in recruit.kit} == set(map(item_rule, armoury().carried))
    on_foot = {key for key, skill in skill_list().skills.items() if skill.built and skill.table not in ("", "biker")}
    assert {skill for recruit in recruits for skill in recruit.skills} == on_foot
    assert {injury for recruit in recruits for injury in recruit.injuries} == set(injury_list().injuries)
