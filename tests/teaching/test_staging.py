import tomllib

import pytest

from game.core.errors import BadInput
from game.scenarios.match import Match
from game.teaching.placing import unit_named
from game.teaching.staging import stage

DUEL = """
scenario = "gang-fight"
units = [
    { name = "Ann", side = "blue", role = "ganger", kit = ["lasgun"], at = [4, 24], state = { flesh-wounds = 1 } },
    { name = "Rex", side = "red", role = "juve", at = [5, 24], state = { foes = ["Ann"], profile = { t = 5 } } },
]
"""


def staged(text):
    return stage(tomllib.loads(text), "here")


def test_units_stand_where_they_are_put_in_the_states_given():
    battle = staged(DUEL)
    ann, rex = (unit_named(battle, name, "") for name in ("Ann", "Rex"))
    assert (ann.pos, ann.facing, ann.bs, ann.foes) == ((4, 24, 0), 0, 2, (rex.id,))
    assert (rex.profile.t, rex.profile.ws) == (5, 2)
    assert (rex.facing, battle.turn, battle.active, battle.phase) == (180, 1, "blue", "movement")


@pytest.mark.parametrize(
    ("text", "rider", "vehicle", "action"),
    [
        (
            """scenario = "biker-raid"
            units = [{ name = "Ann", side = "blue", role = "rider", bike = { type = "motorcycle" } },
                     { name = "Ann's motorcycle", at = [4, 24] },
                     { name = "Rex", side = "red", role = "juve", at = [44, 24] }]""",
            "Ann",
            "Ann's motorcycle",
            "ride:1",
        ),
        (
            """scenario = "tank-park"
            units = [{ name = "Ashe", aboard = "Chimera 1", seat = "driver" },
                     { name = "Chimera 1", state = { running = true } }]""",
            "Ashe",
            "Chimera 1",
            "drive",
        ),
        (
            """scenario = "road-war"
            units = [{ name = "Ann", side = "blue", role = "ganger" },
                     { name = "Bus", side = "blue", hull = "medium", seats = ["Ann"], at = [6, 24] },
                     { name = "Rex", side = "red", role = "juve", at = [68, 24] }]""",
            "Ann",
            "Bus",
            "drive",
        ),
    ],
)
def test_a_vehicle_is_placed_with_its_crew_and_can_move(text, rider, vehicle, action):
    battle = staged(text)
    crew, ride = unit_named(battle, rider, ""), unit_named(battle, vehicle, "")
    question = Match.begin(battle, {}, 1).game.question
    assert crew.aboard == ride.id
    assert action in [o.action for unit in (crew, ride) for o in question.options_for(unit.id) if not o.barred]


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('"gang-fight"', '"gang-fite"', 'unknown scenario "gang-fite". Did you mean "gang-fight"?'),
        ('"lasgun"', '"lazgun"', '(Ann): unknown item "lazgun". Did you mean "lasgun"?'),
        ("flesh-wounds", "flesh-wonds", 'Ann: state: unknown key "flesh-wonds". Did you mean "flesh_wounds"?'),
        ("[4, 24]", "[400, 24]", "Ann: at is off the table"),
        ("[4, 24]", "[4, 24, 20]", "Ann has nowhere to stand there"),
        ('"Rex"', '"Ann"', 'two units are called "Ann"'),
        ('["Ann"]', '["Anne"]', 'unknown unit "Anne"'),
        ('side = "red", ', "", 'unit 2: "side" is missing'),
    ],
)
def test_a_mistake_is_named_with_its_place(good, bad, message):
    with pytest.raises(BadInput) as refusal:
        staged(DUEL.replace(good, bad))
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("position", "state"),
    [
        (
            'scenario = "tank-park"\nunits = [{ name = "Ashe", at = [20, 40] }]',
            "prisoners-freed = 1, starts_aboard = true",
        ),
        (
            DUEL.replace("gang-fight", "loot-and-pillage").replace("blue", "attacker").replace('"red"', '"defender"'),
            'alarm_clock = 0, sentries = ["Rex"], watch_ranges = []',
        ),
    ],
    ids=["tank-park", "loot-and-pillage"],
)
def test_a_stored_lesson_may_set_fields_that_only_set_up_used(position, state):
    assert staged(f"{position}\nstate = {{ {state}, vision = 12 }}").vision == 12
    with pytest.raises(BadInput, match="unknown key"):
        staged(f"{DUEL}\nstate = {{ {state} }}")
