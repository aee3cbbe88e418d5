"""A blast or a flame hits every vehicle under it, whoever it was aimed at."""

import pytest

from tests.drivers.arena import blue, box, red
from tests.drivers.classic.firing_range import Range, crew, tank
from tests.drivers.classic.pack import Pack, bike
from tests.drivers.classic.skirmish import ann

FIRE = "fire:0.0.0"
HIT, MISS, NO_WOUND, GLANCES, AMMO = 5, 2, 1, 6, 6
ARROW, EAST = 1, 360


def behind_a_chimera(weapon, shooter, target, side="red", **setting):
    """Its rear, of armour 10, is at x = 17.625."""
    hull = tank("chimera")
    fighters = blue("Ann", shooter, weapon, role="heavy", facing=0.0), red("Rex", target)
    return Range(hull, crew("Driver", side, hull, "driver"), *fighters, phase="shooting", **setting)


def marks(shown):
    return {mark.unit: mark.label for mark in shown.marks}


@pytest.mark.rule("classic.flamer")
def test_a_flame_at_a_fighter_hits_the_tank_behind():
    game = behind_a_chimera("flamer", (11, 20), (16.5, 20))
    shown = game.preview(FIRE, "Ann", "Rex")
    assert (marks(shown)["Tank"], shown.notes[0], shown.warning) == ("hit", "It hits Tank too.", "")
    game.do(FIRE, "Ann", "Rex", dice=[NO_WOUND, 1, GLANCES, AMMO])
    assert (game["Tank"].hull_points, game.rolls("Armour")[0].basis) == (2, "Rear armour 10")


@pytest.mark.rule("classic.flamer")
def test_the_preview_warns_of_the_firers_own_tank_and_of_friends_beside_a_tank():
    own = behind_a_chimera("flamer", (11, 20), (16.5, 20), "blue")
    assert own.preview(FIRE, "Ann", "Rex").warning == "It would catch Tank too."
    hull = tank("chimera")
    firer = blue("Ann", (11, 20), "flamer", role="heavy", facing=0.0)
    game = Range(hull, crew("Rex", "red", hull, "driver"), firer, blue("Bo", (16.5, 20.9)), phase="shooting")
    assert game.preview(FIRE, "Ann", "Tank").warning == "It would catch Bo too."


@pytest.mark.rule("classic.flamer")
def test_a_tank_that_is_aimed_at_takes_one_hit():
    game = behind_a_chimera("flamer", (11, 20), (40, 40))
    game.do(FIRE, "Ann", "Tank", dice=[GLANCES, AMMO])
    assert game["Tank"].hull_points == 2


@pytest.mark.rule("classic.flamer")
def test_a_wall_shields_a_tank():
    game = behind_a_chimera("flamer", (11, 20), (16, 20), terrain=[box("wall", 17, 15, 17.2, 25, tall=5)])
    assert "Tank" not in marks(game.preview(FIRE, "Ann", "Rex"))


@pytest.mark.rule("classic.blast")
def test_a_blast_that_scatters_onto_a_tank_hits_it():
    game = behind_a_chimera("plasma-grenades", (9, 20), (14.5, 20))
    assert "Tank" not in marks(game.preview(FIRE, "Ann", "Rex"))
    game.do(FIRE, "Ann", "Rex", dice=[MISS, 3, ARROW, EAST, 5])
    assert game["Tank"].hull_points == 2


@pytest.mark.rule("classic.blast")
def test_a_blast_that_is_too_weak_rolls_nothing_against_the_armour():
    game = behind_a_chimera("frag-grenades", (10, 20), (16.5, 20), "blue")
    shown = game.preview(FIRE, "Ann", "Rex")
    assert (marks(shown)["Tank"], shown.warning) == ("no harm", "")
    game.do(FIRE, "Ann", "Rex", dice=[HIT, NO_WOUND])
    assert game.events("classic.blast")[0].text == "The blast catches Rex, Tank."


@pytest.mark.rule("tank.blast")
def test_a_tanks_shell_hits_a_second_tank():
    russ, other = tank("leman-russ"), tank("chimera", (44, 20), "Other")
    game = Range(russ, other, crew("Rex", "red", russ, "turret"), blue("Ann", (40, 20)), phase="shooting", active="red")
    assert marks(game.preview("gun:turret/battle-cannon", "Tank", "Ann")) == {"Ann": "hit", "Other": "hit"}
    game.fire("turret/battle-cannon", "Ann", dice=[5, EAST, NO_WOUND, 2, 1])
    assert game["Other"].hull_points == 2


@pytest.mark.rule("bike.hit-location")
@pytest.mark.parametrize(("side", "warned"), [("red", False), ("blue", True)])
def test_a_blast_at_a_fighter_hits_an_empty_bike_beside_him(side, warned):
    arena = Pack(ann("frag-grenades"), red("Bob", (10, 10)), bike((10, 11.6), side=side))
    shown = arena.aim()
    assert (marks(shown)[f"{side}-bike"], bool(shown.warning)) == ("hit", warned)
    arena.fire(HIT, NO_WOUND, 6, 1, 6)
    assert arena.bike(side).wounds == 1


@pytest.mark.rule("bike.hit-location")
def test_a_blast_that_finds_the_rider_hits_the_bike_too():
    bob = red("Bob", (0, 0), skills=("biker",))
    arena = Pack(ann("frag-grenades"), bob, bike((10.3, 10), bob, facing=180.0))
    arena.fire(HIT, 1, NO_WOUND, 1)
    assert (arena["Bob"].status, arena.needed("To wound the bike")) == ("pinned", [6])
