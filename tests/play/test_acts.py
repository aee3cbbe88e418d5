"""The Hellhammer in three acts: what carries over, and where a lost act leads."""

import pytest
from msgspec.structs import replace

from game.play.acts.interlude import interlude, is_an_act
from game.play.acts.survivors import survivors
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.scenarios.plot.acts import Acts
from game.scenarios.plot.state import Plot
from game.storage.battles.autosave import Autosave
from game.storage.battles.saves import list_saves, load, save
from tests.drivers.acts import BATTERED, after_the_break, ended, next_act

pytestmark = pytest.mark.rule("acts.story")
OUT, DOWN = {"status": "out"}, {"status": "down"}


def cult(match):
    return {fighter.name: fighter for fighter in match.game.opening.gang("cult")}


def group(match, id):
    return next(each for each in Plot.of(match.game.opening).script.groups if each.id == id)


def test_survivors_and_a_die_for_each_prisoner_come_to_the_tank_park():
    raid = next_act(after_the_break(3, Ashe=OUT, Brule=DOWN, Cinder={"flesh_wounds": 1}))
    there = cult(raid)
    assert raid.scenario.id == "tank-park"
    assert {"Magus Orrin", "Sister Ember", "Cinder", "Deacon Vesk", "Brother Tomb"} <= there.keys()
    assert not {"Ashe", "Brule", "Old Marrow"} & there.keys()
    assert len(there) == 8 + 10 + 3 * 6  # the source's ten recruits, and as many as three dice could bring
    assert group(raid, "prisoners").count == "3 D6"
    assert (there["Cinder"].flesh_wounds, [each.id for each in there["Cinder"].weapons]) == (
        0, ["shotgun", "sword", "knife"],
    )  # fmt: skip
    assert Acts.of(raid.game.opening).lost == ("Ashe", "Brule")


def test_experience_adds_up_and_buys_the_same_advances_however_often_it_is_asked():
    first = after_the_break(Ashe={"experience": 20})
    (ashe,) = (each for each in survivors(first.game.state, first.seed) if each.recruit.name == "Ashe")
    assert 41 <= ashe.recruit.experience <= 46  # a ganger starts on 20+D6
    assert len(ashe.advances) == 2  # at 31 and 41
    assert ashe in survivors(first.game.state, first.seed)
    raid = next_act(first)
    now = cult(raid)["Ashe"]
    assert (now.profile, now.skills) == (ashe.recruit.stats, ashe.recruit.skills) != (ashe.fighter.profile, ())
    run = next_act(ended(raid, "pdf", Ashe={"experience": 3}))
    assert Acts.of(run.game.opening).experience[cult(run)["Ashe"].id] == ashe.recruit.experience + 3


def test_stolen_tanks_start_the_getaway_as_the_raid_left_them():
    carried_off = {"status": "down", "away": "left"}
    raid = ended(
        next_act(after_the_break()), "cult", Hellhammer=BATTERED, Chimera_2={"fate": "stolen"}, Kaul=carried_off
    )
    run = next_act(raid)
    first, second, pursuer = run.game.state.tanks.values()
    assert (first.name, second.name, pursuer.owner) == ("Hellhammer", "Chimera 2", "pdf")
    assert (first.hull_points, first.shells) == (5, BATTERED["shells"])
    assert (first.destroyed, first.spent) == (BATTERED["destroyed"], BATTERED["spent"])
    assert run.game.state.in_seat(first, "driver").name == "Magus Orrin"
    assert cult(run)["Kaul"].status == "standing"
    assert Acts.of(run.game.opening).told == ("Prison Break: 2 prisoners freed.", "Tank Park: 2 tanks stolen.")


def test_a_cult_that_loses_everyone_in_the_stockade_raids_with_its_recruits_alone():
    everyone = dict.fromkeys((name.replace(" ", "_") for name in list(cult(after_the_break()))[:10]), OUT)
    raid = next_act(after_the_break(0, **everyone))
    assert len(cult(raid)) == 10
    assert raid.game.question.side == "cult"


def test_a_raid_that_steals_nothing_runs_in_a_scrap_chimera_and_one_with_no_survivor_ends_the_story():
    raid = next_act(after_the_break(0))
    scrap = next(iter(next_act(ended(raid, "pdf")).game.state.tanks.values()))
    assert (scrap.design.id, scrap.hull_points, scrap.owner) == ("chimera", 2, "cult")
    end = interlude(ended(raid, "pdf", **dict.fromkeys((name.replace(" ", "_") for name in cult(raid)), OUT)), 3)
    assert (end.next, end.title, len(end.lost)) == (None, "The cult is broken", 20)


@pytest.mark.parametrize(
    ("away", "winner", "title"),
    [
        ("Hellhammer", "cult", "The Hellhammer is theirs"),
        ("Chimera", "pdf", "A thin harvest"),
        ("", "pdf", "The road is held"),
    ],
)
def test_the_ending_tells_what_got_away(away, winner, title):
    gone = {away: {"fate": "stolen", "got_away": True}} if away else {}
    end = interlude(ended(begin(Setup("getaway"), 1), winner, **gone), 2)
    assert (end.title, [line.name for line in end.prizes], end.next) == (title, [*gone], None)


def test_an_act_played_alone_leads_on_too_but_no_other_battle_does():
    alone = after_the_break(story=False)
    assert is_an_act(alone) and next_act(alone).scenario.id == "tank-park"
    namesake = Setup("getaway", script=replace(Setup("gang-fight").played.script, title="Getaway"))
    assert not is_an_act(begin(namesake, 1))


def test_the_autosave_keeps_a_story_between_acts_until_the_next_takes_its_place():
    told, over = [], after_the_break()
    Autosave(told.append)(over)
    (waiting,) = list_saves()
    assert (waiting.title, waiting.finished) == ("Prison Break (act 1)", False)
    following = next_act(load(waiting.path))
    assert following.game.state == next_act(over).game.state
    Autosave(told.append)(following)
    assert (told, [each.title for each in list_saves()]) == ([], ["Tank Park (act 2)"])


@pytest.mark.parametrize(
    ("seed", "turns"), [(1, 2), *(pytest.param(seed, 30, marks=pytest.mark.soak) for seed in range(2, 8))]
)
def test_bots_play_the_whole_story_with_a_save_in_each_act(seed, turns, tmp_path):
    match, played = begin(Setup("prison-break", players=dict.fromkeys(("cult", "pdf"), "rookie"), story=True), seed), []
    while match:
        opening = match.game.opening.copy()
        opening.turn_limit = min(turns, int(Plot.of(opening).script.turn_limit) or turns)
        match = match.begin(opening, match.players, match.seed)
        list(answers(match, 1))
        save(match, path := tmp_path / f"{match.scenario.id}.json")
        match = load(path)
        list(answers(match, turns))
        assert match.game.state.over
        played.append(match.scenario.id)
        page = interlude(match, match.seed + 1)
        match = page.next
        assert match is None or {line.name for line in page.survivors} <= cult(match).keys() - set(page.lost)
    assert played == ["prison-break", "tank-park", "getaway"][: 3 if page.survivors else len(played)]
    assert len(page.told) == len(played)
