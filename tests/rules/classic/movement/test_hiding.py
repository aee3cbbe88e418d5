"""Hiding, and being spotted."""

import pytest

from game.rules.classic.movement.hiding import spotted
from game.rules.classic.roster.armoury import armoury
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.yard import MISS, order, yard

pytestmark = pytest.mark.rule("classic.hide")
BARRICADE = box("wall", 11, 10, 11.3, 20, tall=0.8)


def behind_the_barricade(rex=(25, 15), at=(10.4, 15), **state):
    return yard(blue("Ann", at, "lasgun", **state), red("Rex", rex, "lasgun"), terrain=[BARRICADE])


@pytest.mark.parametrize(("start", "may_hide"), [(6.4, True), (5.4, False)])
def test_a_walk_may_end_in_hiding_but_a_run_may_not(start, may_hide):
    arena = behind_the_barricade(at=(start, 15))
    arena.do("move", "Ann", path=[(10.4, 15)])
    assert (not arena.option("hide", "Ann").barred) == may_hide


def test_there_is_no_hiding_after_a_charge_or_in_the_open():
    assert behind_the_barricade(move="charge").option("hide", "Ann").barred
    assert behind_the_barricade(at=(14, 15)).option("hide", "Ann").barred


@pytest.mark.parametrize(("hides", "topic"), [(True, "movement"), (False, "shooting")])
def test_a_hidden_fighter_cannot_be_shot(hides, topic):
    arena = yard(blue("Ann", (10.4, 15)), red("Rex", (25, 15), "lasgun"), terrain=[BARRICADE])
    if hides:
        assert arena.do("hide", "Ann")[0].rule == "classic.hide"
    arena.end_phase()
    arena.end_phase()
    assert arena.question.topic == topic


def test_shooting_ends_hiding():
    arena = behind_the_barricade(hidden=True)
    arena.end_phase()
    arena.do(arena.question.options_for("Ann")[0].action, "Ann", "Rex", dice=[MISS])
    assert not arena["Ann"].hidden


@pytest.mark.parametrize(("to", "hidden"), [((14.5, 15), True), ((14.4, 15), False)])
def test_an_enemy_within_initiative_spots(to, hidden):
    arena = yard(blue("Ann", (10.4, 15), hidden=True), red("Rex", (17, 15)), terrain=[BARRICADE], active="red")
    arena.do("move", "Rex", path=[to])
    assert arena["Ann"].hidden == hidden


def test_an_enemy_with_a_clear_view_spots():
    arena = yard(blue("Ann", (10.4, 15), hidden=True), red("Rex", (13, 23)), terrain=[BARRICADE], active="red")
    arena.do("move", "Rex", path=[(9.5, 23)])
    assert not arena["Ann"].hidden
    assert "Rex has a clear view" in arena.events("classic.hide")[-1].text


@pytest.mark.parametrize(("to", "hidden"), [((10.4, 18), True), ((13, 15), False), ((10.4, 10.5), False)])
def test_a_hidden_fighter_may_walk_along_cover_but_not_leave_it_or_run(to, hidden):
    arena = behind_the_barricade(hidden=True)
    move = order(arena, "move", "Ann", to)
    assert ("Stays hidden." in arena.game.preview(move).notes) == hidden
    arena.give(move)
    assert arena["Ann"].hidden == hidden


@pytest.mark.rule("classic.overwatch")
@pytest.mark.parametrize(
    ("spotter", "to", "shot_at"),
    [((40, 15), (10.4, 18), False), ((40, 15), (10.4, 10.5), True), ((13.5, 19), (10.4, 18), True)],
)
def test_overwatch_gets_a_shot_once_hiding_ends_and_the_preview_says_so(spotter, to, shot_at):
    watcher = red("Rex", (22, 15), "lasgun", overwatch=True)
    arena = yard(blue("Ann", (10.4, 15), hidden=True), watcher, red("Sid", spotter), terrain=[BARRICADE])
    move = order(arena, "move", "Ann", to)
    assert bool(arena.game.preview(move).warning) == shot_at
    arena.give(move)
    assert (arena.question.topic == "overwatch") == shot_at


def test_a_lookout_in_the_same_place_spots_further_once_he_has_a_scanner():
    arena = behind_the_barricade(rex=(18, 15))
    assert not spotted(arena.state, arena["Ann"], arena["Ann"].pos)
    arena["Rex"].gear = (armoury().gear["bio-scanner"],)
    assert spotted(arena.state, arena["Ann"], arena["Ann"].pos) == 'Rex is within spotting distance, 9".'
