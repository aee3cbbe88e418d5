"""Prison Break and Getaway by themselves, and their two kinds of gang."""

import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.orders import Order
from game.gangs.editing.classic.editor import new_gang
from game.gangs.finding import find_gang
from game.gangs.lineup import line_up
from game.gangs.newcomers import newcomer
from game.play.setup import Setup, begin, opening
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.scenarios import SCENARIOS
from game.scenarios.match import Match
from game.scenarios.plot.prizes import prizes_in
from game.storage.rosters.classic import parse
from game.storage.rosters.tank_rosters import save_tanks, saved_tanks

PLAYERS = dict.fromkeys(("cult", "pdf"), "human")


def deployed(battle):
    match = Match.begin(battle, PLAYERS, 1)
    while match.game.question and match.game.question.setup:
        match.game.answer(match.game.question.default)
    return match


def getaway_with(**keys):
    script = SCENARIOS["getaway"].script
    return Setup(
        "getaway", script=replace(script, vehicles=(replace(script.vehicles[0], **keys), *script.vehicles[1:]))
    )


@pytest.mark.rule("acts.prison-break")
def test_five_prisoners_start_bound_in_their_cells_by_night():
    battle = opening(Setup("prison-break"), 1)
    cells = [marker.pos for marker in battle.table.markers if marker.name.startswith("cell")]
    assert [(prize.fate, prize.where(battle)) for prize in prizes_in(battle)] == [("tied", cell) for cell in cells]
    assert (len(cells), battle.vision) == (5, 24)


@pytest.mark.rule("acts.getaway")
def test_a_tank_that_its_own_side_drives_off_gets_away_and_is_not_stolen():
    match = deployed(opening(getaway_with(at=(55.0, 24.0)), 1))
    order = Order("drive", "hellhammer", path=((60.9, 24.0, 0.0),))
    assert match.game.preview(order).facts == ("Off the table: it gets away",)
    assert "Hellhammer gets away!" in [event.text for event in match.game.answer(order)]
    state = match.game.state
    assert "Got away" in [badge.label for model in match.scenario.models(state) for badge in model.badges]
    tallies = match.scenario.tallies(state)
    assert (tallies["got away"]["hellhammer"], tallies["tanks"]["stolen"], tallies["objectives"]["prize"]) == (1, 0, 1)


@pytest.mark.rule("acts.getaway")
def test_the_cult_wins_the_getaway_when_nobody_is_left_to_stop_it():
    battle = opening(Setup("getaway", options={"hunters": 0, "troopers": 0, "pursuit": "none"}), 1)
    assert deployed(battle).game.state.outcome.winner == "cult"


def test_a_files_tank_keeps_the_shells_that_it_is_given_and_rolls_for_the_rest():
    setup = getaway_with(hull_points=2, shells={"turret/hellhammer-cannon": 1}, empty_guns=("turret/autocannon",))
    tank = deployed(opening(setup, 1)).game.state.tanks["hellhammer"]
    shells = dict(tank.shells)
    assert (tank.hull_points, tank.spent, shells["turret/hellhammer-cannon"]) == (2, ("turret/autocannon",), 1)
    assert 2 <= shells["demolisher/demolisher-cannon"] <= 12


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"hull_points": 10}, "from 1 to 9"),
        ({"destroyed_guns": ("cannon",)}, 'no gun "cannon"'),
        ({"shells": {"turret/autocannon": 1}}, "no store of shells"),
        ({"shells": {"turret/hellhammer-cannon": 13}}, "from 0 to 12"),
    ],
)
def test_damage_that_a_tank_could_not_have_is_refused(keys, cause):
    with pytest.raises(BadInput, match=cause):
        opening(getaway_with(**keys), 1)


def test_the_getaway_takes_a_saved_roster_of_tanks_with_the_biggest_in_front():
    tanks = [TankRecord("Fleet", "chimera", 3, {}), TankRecord("Old", "leman-russ", 2, {"turret/battle-cannon": 3})]
    path = save_tanks(tanks)
    assert saved_tanks() == [path]
    state = begin(Setup("getaway", options={"stolen_tanks": str(path)}), 1).game.state
    assert [tank.record() for tank in state.tanks.values() if tank.owner == "cult"] == tanks[::-1]
    for count, cause in ((0, "has no tanks"), (6, "from 1 to 5 tanks")):
        with pytest.raises(BadInput, match=cause):
            opening(Setup("getaway", options={"stolen_tanks": str(save_tanks(tanks[:1] * count))}), 1)


@pytest.mark.rule("acts.gangs")
def test_the_pdf_wear_the_garrisons_armour_unless_they_have_other_and_nobody_else_may():
    kits = (("leader", []), ("ganger", ["garrison-armour"]), ("ganger", ["flak-armour"]))
    fighters = [{"name": f"No. {number}", "role": role, "kit": kit} for number, (role, kit) in enumerate(kits)]
    pdf, cultists = (parse({"name": "Ours", "house": house, "fighters": fighters}, "") for house in ("pdf", "cultist"))
    assert not list(pdf.faults())
    assert [(each.role, each.armour.save) for each in pdf.muster("red", 1)] == [
        ("leader", 5),
        ("ganger", 5),
        ("ganger", 6),
    ]
    assert [each.cost for each in pdf.fighters] == [120 + 25, 50 + 25, 50 + 25 + 10]
    assert list(cultists.faults()) == ["fighter 2 (No. 1): the flak and chest plate is not for sale"]
    assert new_gang("pdf", "New").muster("red", 1)[0].armour.save == 5


@pytest.mark.rule("acts.gangs")
def test_their_ready_made_gangs_are_fielded_only_when_they_are_asked_for():
    battle = opening(Setup("gang-fight", options={"blue": "ashen-choir", "red": "ninth-garrison"}), 1)
    assert {each.house for each in battle.fighters.values()} == {"cultist", "pdf"}
    assert find_gang("ashen-choir", "classic").cost == find_gang("ninth-garrison", "classic").cost == 1000
    drawn = [gang for seed in range(30) for gang in line_up("classic", "ab", "mirror", {}, seed).values()]
    drawn += [*line_up("classic", "abcdef", "ready", {}, 1).values(), *(newcomer("classic", 1, n) for n in range(8))]
    assert not {gang.house for gang in drawn} & {"cultist", "pdf"}
