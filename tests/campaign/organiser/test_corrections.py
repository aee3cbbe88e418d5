"""Correcting the books, latecomers, retiring, and going back."""

import gzip
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.core.errors import BadInput
from game.gangs.newcomers import newcomer
from game.play.campaign.battles import awaited_battle
from game.play.campaign.corrections import CAMPAIGN, Draft, corrected, fields_of, undone_by_going_back
from game.play.campaign.founding import admit, new_season
from game.storage.campaign_files import CampaignFiles
from game.storage.campaigns import campaigns_folder, load_campaign, new_path, save_campaign
from game.storage.files import HeldFile
from game.storage.rosters.gang_files import load_gang, save_gang
from tests.drivers.club import biker_gang, house_gang, played_on, road_gang, until_the_challenge
from tests.drivers.organiser import random_correction, twin

RELEASED = sorted((Path(__file__).parents[2] / "fixtures").glob("campaign*/*.json.gz"))


@cache
def founded(gang):
    rules = "roadwar" if gang is road_gang else "classic"
    return until_the_challenge(new_season("Test", rules, [(gang(name), "rookie") for name in "ABC"], 1))


class Books:
    def __init__(self, gang=house_gang):
        self.season = twin(founded(gang))

    def __getitem__(self, name):
        state = self.season.state
        return next(each for each in (*state.gangs.values(), *state.assets(), *state.departed) if each.name == name)

    def set(self, name, key, value):
        self.season = corrected(self.season, self[name].id, key, value)

    def field(self, name, key):
        return next(each for each in fields_of(self.season, self[name].id) if each.key == key)

    def add(self, name, key, *options):
        for option in options:
            self.set(name, key, (*self.field(name, key).value, option))

    @property
    def record(self):
        return [line.text for line in self.season.state.corrections]


@pytest.mark.rule("campaign.correction")
def test_each_correction_is_a_line_in_the_record():
    books = Books()
    credits, rep, experience = books["A"].credits, books["A"].rep, books["A One"].recruit.experience
    books.set("A", "credits", " 1,200 ")
    books.set("A", "rep", "\N{MINUS SIGN}3")
    books.set("A", "rep", -3)
    books.set("A", "player", "Zoe\N{COMBINING DIAERESIS}  Q")
    books.set("A One", "experience", 99)
    books.set("A One", "kit", ("lasgun",))
    assert books.record == [
        f"A. Credits from {credits} to 1,200.",
        f"A. REP from {rep} to -3.",
        "A. Player: Zoë Q.",
        f"A One, of A. Experience from {experience} to 99.",
        "A One, of A. Kit: Lasgun added, Autopistol removed.",
    ]
    standing = books.season.standing("g1")
    assert (standing.credits, standing.history[-1], standing.player) == (1200, (0, -3), "Zoë Q")
    assert books["A One"].notes[-1].text == "Corrected. Kit: Lasgun added, Autopistol removed."


def test_an_injury_takes_its_point_and_gives_it_back():
    books = Books()
    books.set("A One", "injuries", ("leg-wound",))
    assert books["A One"].recruit.stats.m == 3
    books.set("A One", "injuries", ())
    assert books["A One"].recruit.stats.m == 4
    books.set("A One", "m", 1)
    books.set("A One", "injuries", ("leg-wound",))
    books.set("A One", "injuries", ())
    assert books["A One"].recruit.stats.m == 1


def test_a_grudge_follows_a_new_name():
    books = Books()
    books.set("A One", "hates", ("gang:B", "fighter:B Boss"))
    books.set("B", "name", "Bees")
    books.set("B Boss", "name", "Queen")
    assert books["A One"].recruit.hates == ("gang:Bees", "fighter:Queen")
    assert books.season.roster("g2").name == "Bees"


@pytest.mark.parametrize("gang", [house_gang, road_gang])
def test_a_dead_leader_has_an_heir_who_steps_down_if_he_comes_back(gang):
    books = Books(gang)
    roles = [each.role for each in books.season.roster("g1").fighters]
    books.set("A Boss", "standing", "dead")
    assert books["A Boss"].end == "Dead" and "takes over" in books.record[0]
    books.set("A Boss", "standing", "home")
    assert sorted(each.role for each in books.season.roster("g1").fighters) == sorted(roles)


@pytest.mark.parametrize(
    ("gang", "name", "key", "value", "cause"),
    [
        (house_gang, "A", "credits", -1, "Credits must be a whole number from 0 to 999,999"),
        (house_gang, "A", "credits", "12.5", "whole number"),
        (house_gang, "A", "credits", "9" * 5000, "whole number"),
        (house_gang, "A", "name", "b", "The name b is taken"),
        (house_gang, "A", "stash", ("teapot",), "Stash cannot be 'teapot'"),
        (house_gang, "A", "recruit", "leader", "exactly one leader"),
        (house_gang, "A One", "name", " ", "Name must be 1 to 30 ordinary characters"),
        (house_gang, "A One", "name", "Nul\0", "ordinary characters"),
        (house_gang, "A One", "name", "B One", "is taken"),
        (house_gang, "A One", "t", 0, "Toughness must be a whole number from 1 to 10"),
        (house_gang, "A One", "injuries", ("blinded-left", "blinded-right"), "no eyes left"),
        (house_gang, "A Kid", "kit", ("heavy-stubber",), "A Kid: a juve may not carry heavy weapons"),
        (road_gang, "A One", "kit", ("autogun",) * 4, "more than three weapons"),
        (road_gang, "A One", "advances", ("w", "w"), "no higher"),
        (road_gang, "A One", "height", 2, "no 'height' to correct"),
    ],
)
def test_an_impossible_correction_is_refused_with_its_cause(gang, name, key, value, cause):
    books = Books(gang)
    before = msgspec.to_builtins(books.season.state)
    with pytest.raises(BadInput, match=cause):
        books.set(name, key, value)
    assert msgspec.to_builtins(books.season.state) == before


def test_a_gang_keeps_three_fighters_and_the_books_close_for_a_battle():
    books = Books(road_gang)
    books.set("A One", "standing", "g2")
    with pytest.raises(BadInput, match="A need 3 fighters"):
        books.set("A Kid", "standing", "dead")
    books.season.await_record(["g1", "g2"])
    with pytest.raises(BadInput, match="between battles"):
        books.set("A", "credits", 1)


def test_a_bike_is_added_and_its_guns_are_corrected():
    books = Books(biker_gang)
    credits = books["A"].credits
    books.set("A Two", "bike", "trike")
    books.add("A Two's trike", "guns", "lasgun:weapon-mount:0")
    assert [gun.weapon for gun in books.season.roster("g1").fighters[3].bike.guns] == ["lasgun"]
    books.set("A Two's trike", "owner", "g2")  # with no rider now
    with pytest.raises(BadInput, match="room for only one weapon"):
        books.add("A Two's trike", "guns", "autogun:weapon-mount:0")
    books.set("A Two's trike", "guns", ())
    assert not books["A Two's trike"].spec.guns and books["A"].credits == credits


def test_a_rigs_guns_and_upgrades_are_corrected_and_damage_stays_with_its_part():
    books = Books(road_gang)
    books.add("A Rig", "guns", "hull-mounted:autogun", "pintle-mounted:lasgun")
    books.set("A Rig", "post:1", "2:180")
    books.set("A Rig", "mount-2:t", 1)
    with pytest.raises(BadInput, match="the driver cannot fire it"):
        books.set("A Rig", "post:1", "0:0")
    books.set("A Rig", "guns", ("1",))
    design = books["A Rig"].design
    assert [(each.weapon, each.seat, each.facing) for each in design.mounts] == [("lasgun", 2, 180)]
    assert design.damage == (("mount-1", 1, 0),)
    books.add("A Rig", "upgrades", "weapons-cache:0")
    books.add("A Rig", "load:0", "shotgun")
    assert books["A Rig"].design.upgrades[0].contents == ("shotgun",)
    books.set("A Rig", "upgrades", ())
    assert books["A Rig"].design == design
    assert books.record[-1] == "A Rig, of A. Upgrades: Weapons Cache removed."
    books.set("A", "vehicle", "Small hull on wheels")
    assert [rig.hull for rig in books.season.roster("g1").rigs] == ["large", "small"]


def test_a_retired_gang_leaves_room_for_a_thirteenth(tmp_path):
    books = Books(road_gang)
    for name in "DEFGHIJKL":
        admit(books.season, road_gang(name), "rookie")
        until_the_challenge(books.season)
    with pytest.raises(BadInput, match="At most 12 gangs play at once"):
        admit(books.season, road_gang("M"), "rookie")
    books.set("B", "retired", True)
    admit(books.season, road_gang("M"), "rookie")
    save_campaign(until_the_challenge(books.season), tmp_path / "club.json")
    assert len({gang.colour for gang in load_campaign(tmp_path / "club.json").state.playing()}) == 12
    with pytest.raises(BadInput, match="Retire one first"):
        books.set("B", "retired", False)


@pytest.mark.parametrize("rules", ["classic", "roadwar"])
@pytest.mark.parametrize("number", [12, 999])
def test_random_latecomers_never_run_out(rules, number):
    gang = newcomer(rules, 1, number)
    assert gang.fighters and not any(gang.faults())


def test_going_back_says_which_battle_it_takes_back():
    season = Books().season
    season.await_record(["g1", "g3"])
    assert undone_by_going_back(season, 0) == "Takes back battle 1, A v C"


def test_typing_on_in_one_field_is_one_correction():
    draft = Draft(season := Books().season)
    field = next(each for each in fields_of(season, "g1") if each.key == "credits")
    for typed in ("1", "15", "150"):
        draft.enter("g1", field, typed)
    assert (draft.pending, draft.season.state.gangs["g1"].credits, season.state.corrections) == (1, 150, ())
    with pytest.raises(BadInput):
        draft.enter("g1", field, "150x")
    assert draft.season is season


@pytest.mark.soak
@pytest.mark.parametrize("gang", [house_gang, road_gang])
def test_a_latecomer_fights_and_a_retired_gang_does_not(gang):
    books = Books(gang)
    list(played_on(books.season, 1, 1))
    admit(books.season, gang("A"), "rookie", "Sam")
    until_the_challenge(books.season)
    assert books["A II"].player == "Sam" and books["A II"].territories and books["A II"].rep_history[0][0] == 1
    names, table = [asset.name for asset in books.season.state.assets()], books.season.table()
    assert len(set(names)) == len(names) and len({row.colour for row in table}) == 4
    captive = books.season.state.members_of("g4")[-1].name
    books.set(captive, "standing", "g3")
    books.set("C", "retired", True)
    books.set("B", "retired", True)
    with pytest.raises(BadInput, match="two gangs that play on"):
        books.set("A", "retired", True)
    list(played_on(books.season, 3, 1))
    assert f"{captive} is let go" in books.record[2]
    assert {gang for played in books.season.state.history[1:] for gang in played.placings} == {"g1", "g4"}
    assert [row.retired for row in books.season.table()] == [False, False, True, True]


def test_going_back_keeps_the_corrections_that_came_before_the_battle():
    save_campaign(Books().season, path := new_path("Club"))
    files = CampaignFiles(path, print)
    files.save(season := corrected(files.season, "g1", "credits", 777))
    then = msgspec.to_builtins(season.state.gangs)
    for battles in (1, 2):
        list(played_on(season, battles, 1))
        files.save(season)
    assert [info.summary.battles for info in files.earlier()] == [1, 0]
    files.save(files.rewound(files.earlier()[-1].path))
    state = load_campaign(path).state
    assert msgspec.to_builtins(state.gangs) == then and not files.earlier()
    assert state.corrections[-1].text == "The campaign goes back: battles 1 to 2 are taken back."
    (kept,) = campaigns_folder().glob("deleted/*/*.json")
    assert len(load_campaign(kept).state.history) == 2


def meddle(season, rng, count, path):
    """Each correction is refused, or is one line in a campaign that loads as it was saved."""
    for _ in range(count):
        subject, field, value = random_correction(season, rng)
        try:
            after = corrected(season, subject, field.key, value)
        except BadInput as refusal:
            assert str(refusal).endswith(".")
            continue
        assert len(after.state.corrections) - len(season.state.corrections) == (after is not season)
        save_campaign(after, HeldFile.as_it_is(path))
        season = load_campaign(path)
        assert (season.name, msgspec.to_builtins(season.state)) == (after.name, msgspec.to_builtins(after.state))
    return season


@pytest.mark.parametrize(
    ("seed", "rounds", "count"), [(1, 1, 8), *(pytest.param(seed, 6, 50, marks=pytest.mark.soak) for seed in (2, 3))]
)
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_every_correction_leaves_a_campaign_that_saves_loads_and_plays_on(rules, seed, rounds, count, tmp_path):
    season, rng = until_the_challenge(new_season("Test", rules, [(None, "rookie")] * 3, seed)), Random(seed)
    for battles in range(1, rounds + 1):
        season = meddle(season, rng, count, tmp_path / "campaign.json")
        for roster in map(season.roster, season.state.gangs):
            assert load_gang(save_gang(roster, HeldFile.as_it_is(tmp_path / "gang.toml"))).cost == roster.cost
        for _ in played_on(season, battles, seed):
            if season.awaits_battle and rounds > 1:
                assert awaited_battle(season).game.question
    assert len(season.state.corrections) > rounds * count // 2


@pytest.mark.soak
@pytest.mark.parametrize("packed", RELEASED, ids=lambda path: path.name)
def test_a_released_campaign_can_be_corrected(packed, tmp_path):
    (path := tmp_path / "campaign.json").write_bytes(gzip.decompress(packed.read_bytes()))
    season = load_campaign(path)
    assert not season.state.corrections and not any(row.player or row.retired for row in season.table())
    list(played_on(season, 0, 1))
    season = meddle(corrected(season, CAMPAIGN, "name", "Old league"), Random(1), 3, path)
    assert season.state.corrections[0].text == "The campaign is now called Old league."
