import tomllib
from random import Random

import pytest

from game.core.errors import BadInput
from game.gangs.generating.random_bikers import as_bikers
from game.gangs.generating.random_gangs import random_gangs
from game.storage.files import HeldFile
from game.storage.rosters.classic import load_roster, parse, ready_made
from game.storage.rosters.gang_files import save_gang
from game.storage.rosters.roster_text import roster_text

VETERANS = """\
name = 'Old "Hands" <b>'
house = "squat"
colour = "#C04020"
territories = ["Workshop"]

[[fighters]]
name = "Zoë"
role = "leader"
recruited-as = "ganger"
experience = 130
skills = ["Iron Will", "fixer"]
injuries = ["leg wound", "deafened", "deafened"]
hates = ["House: Van Saar", "fighter:Bo: the Second"]
profile = { m = 2 }
bike = { type = "trike", faults = ["engine trouble"], weapon-mount = "lasgun" }

[[fighters]]
name = "Bo"
role = "ganger"
kit = ["lasgun", "red dot sight", "reload lasgun"]
rides-with = "Zoë"

[[fighters]]
name = "Cy"
role = "juve"

[[fighters]]
name = "Di"
role = "scum"
kit = ["boltgun"]

[[fighters]]
name = "Ed"
role = "lord"
fee = 44
"""


def read(text):
    return parse(tomllib.loads(text), "gang.toml")


def test_a_veteran_gang_is_read_as_written():
    gang = read(VETERANS)
    zoe = gang.fighters[0]
    assert list(gang.faults()) == []
    assert (gang.colour, gang.territories, zoe.role, zoe.experience) == ("#c04020", ("workshop",), "squat-leader", 130)
    assert zoe.injuries == ("leg-wound", "deafened", "deafened")
    assert zoe.hates == ("house:van-saar", "fighter:Bo: the Second")
    assert zoe.bike.faults == ("engine-trouble",)


@pytest.mark.rule("classic.gang")
def test_rating_is_cost_and_experience_and_five_times_a_fee():
    assert [each.rating for each in read(VETERANS).fighters] == [80 + 60 + 38 + 130, 80 + 25 + 40 + 13, 40, 75, 220]


def test_every_gang_comes_back_from_its_file(tmp_path):
    rng = Random(1)
    made = random_gangs(6, rng)
    for gang in (read(VETERANS), *ready_made().values(), *made, as_bikers(made[0], rng)):
        save_gang(gang, HeldFile.as_it_is(tmp_path / "gang.toml"))
        again = load_roster(tmp_path / "gang.toml")
        assert (roster_text(again), again.muster("blue", 1)) == (roster_text(gang), gang.muster("blue", 1))
    assert read(roster_text(read(VETERANS))) == read(VETERANS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#C04020", "#C040", "six hexadecimal digits"),
        ("#C04020", "tartan", "unknown colour"),
        ("130", "-1", "experience must be a whole number"),
        ("leg wound", "leg wund", 'Did you mean "leg-wound"'),
        ("House: Van Saar", "Van Saar", 'each is "fighter:NAME"'),
        ("engine trouble", "engine truble", 'Did you mean "engine-trouble"'),
        ("Workshop", "Moon", "unknown territory"),
    ],
)
def test_a_mistake_is_named(old, new, message):
    with pytest.raises(BadInput, match=message):
        read(VETERANS.replace(old, new))
