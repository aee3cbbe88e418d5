"""A battle that was played on a real table, entered by hand."""

import copy
from dataclasses import replace
from functools import cache

import msgspec
import pytest

from game.bots.manager import manage
from game.campaign.organiser.result_form import BATTLE, NOBODY
from game.campaign.organiser.typed_dice import TOPIC as DICE
from game.campaign.organiser.typed_dice import thrown
from game.campaign.season import resumed
from game.core.errors import BadInput, IllegalOrder
from game.play.campaign.battles import awaited_battle, conclude, resolve
from game.play.campaign.campaign_play import CampaignPlay
from game.play.campaign.corrections import corrected
from game.play.campaign.founding import new_season
from game.storage.campaigns import load_campaign, save_campaign
from game.storage.files import HeldFile
from tests.drivers.club import biker_gang, house_gang, named, road_gang, until_the_challenge
from tests.drivers.organiser import twin

GANGS = {
    "foot": lambda: [house_gang("A"), house_gang("B", "escher")],
    "bikers": lambda: [biker_gang("A"), house_gang("B")],
    "three": lambda: [house_gang("A"), house_gang("B", "escher"), house_gang("C", "goliath")],
    "rigs": lambda: [road_gang("A"), road_gang("B")],
}
# What a player would tick for an award that the battle's log tells of.
DEEDS = {"far bank": "far-bank", "killing a spider": "spiders", "for freeing": "freed", "off loot": "carried"}


def league(gangs, seed=1):
    return twin(_founded(gangs, seed))


@cache
def _founded(gangs, seed):
    rules, rosters = (
        "roadwar" if gangs in ("rigs", "random rigs") else "classic",
        GANGS.get(gangs, lambda: [None] * 2)(),
    )
    return until_the_challenge(new_season("Test", rules, [(each, "human") for each in rosters], seed))


def awaiting(season):
    season.await_record(list(season.state.gangs))
    while not season.awaits_battle:
        season.answer(season.question.default)
    return season.rules.result_form(season.state)


def key(season, name):
    return named({asset.id: asset for asset in season.state.assets()}, name).id


def fighting(season, fixture):
    """A twin that awaits this battle."""
    rest = season.game.rest.copy()
    rest.fixture = msgspec.structs.replace(fixture, recorded=False)
    return replace(season, game=resumed(season.rules, rest, copy.copy(season.game.dice), log=season.game.log))


def write_down(form, match, result, gangs):
    """As a player would from the table. Experience is never copied. Returns each survivor's die."""
    battle, campaign, rolls = match.game.state, form.campaign, {}
    ids = {asset.name: asset.id for asset in campaign.assets()}
    form.enter(BATTLE, "winner", result.winner or "draw")
    form.enter(BATTLE, "text", result.text)
    facts = {"second": result.placings[1], "rescued": result.stake_taken, "bridge": result.bridge_claimed}
    facts |= {f"loot:{gang}": result.loot.get(gang, 0) for gang in gangs} | {"field": result.held_the_field or NOBODY}
    facts |= {f"eyes:{gang}": count for gang, count in result.spider_eyes.items()}
    for name in facts.keys() & form.fields(BATTLE).keys():
        form.enter(BATTLE, name, facts[name])
    for member in (each.id for gang in gangs for each in form.fighters(gang)):
        fate = result.fate(member)
        form.enter(member, "ending", (fate.status or "fine") if fate else "absent")
        if fate and fate.status and fate.felled_by not in ("", member):
            form.enter(member, "by", fate.felled_by)
        if lost := tuple(item for owner, item in result.lost_kit if owner == member and item != "knife"):
            form.enter(member, "lost", lost)
    for fighter in (each for each in battle.fighters.values() if result.fate(ids.get(each.name))):
        member, fields = ids[fighter.name], form.fields(ids[fighter.name])
        if "tally" in fields:
            form.enter(member, "tally", getattr(fighter, "wounding_hits", None) or getattr(fighter, "rallies", 0))
        if "bled" in fields:
            own = [each.fields for event in match.game.log for each in event.changes if each.subject == fighter.id]
            form.enter(member, "bled", not any("felled_by" in each for each in own[_went_out(own) :]))
        if result.fate(member).seized:
            form.enter(member, "seized", True)
        for event in (each for each in match.game.log if each.actor == fighter.id and " experience " in each.text):
            if event.dice:
                rolls[member] = event.dice[0]
            elif deed := next((name for words, name in DEEDS.items() if words in event.text), ""):
                form.enter(member, deed, form.value(member, deed) + 1)
            elif "rescuing" in event.text or "patching" in event.text:
                form.enter(
                    member, "other", form.value(member, "other") + int(event.text.split(" earns ")[1].split()[0])
                )
    for fate in result.vehicles:
        if "hull:t" in form.fields(fate.vehicle):
            form.enter(fate.vehicle, "ending", "taken" if fate.taken_by else "fine")
            for part, toughness, wounds in fate.damage:
                form.enter(fate.vehicle, f"{part}:t", toughness)
                form.enter(fate.vehicle, f"{part}:w", wounds)
        else:
            form.enter(fate.vehicle, "ending", fate.state or "fine")
    return rolls


def _went_out(changes):
    return next(place for place, fields in enumerate(changes) if fields.get("status") == "out")


def soak(*case):
    return pytest.param(*case, marks=pytest.mark.soak)


@pytest.mark.rule("campaign.real-table")
@pytest.mark.parametrize(
    ("gangs", "scenario", "seed"),
    [
        ("foot", "gang-fight", 1),
        soak("rigs", "road-war", 1),
        soak("bikers", "biker-raid", 2),
        soak("foot", "toll-bridge", 3),
        soak("foot", "loot-and-pillage:g2", 4),
        soak("foot", "rescue", 5),
        soak("three", "free-for-all", 6),
        soak("random", "gang-fight", 8),
        soak("random rigs", "road-war", 2),
        soak("random rigs", "convoy", 3),
    ],
)
def test_a_battle_on_screen_and_the_same_by_hand_leave_the_same_campaign(gangs, scenario, seed):
    by_hand = league(gangs, seed)
    if scenario == "rescue":
        captive = key(by_hand, "A One")
        by_hand, scenario = corrected(by_hand, captive, "standing", "g2"), f"rescue:{captive}"
    form = awaiting(by_hand)
    form.enter(BATTLE, "scenario", scenario)
    if seed % 4 == 0:
        form.enter(BATTLE, "double_experience", True)
    fixture = form.fixture()
    if len(fixture.gangs) > 2:
        fixture = msgspec.structs.replace(fixture, options={})
    on_screen = fighting(by_hand, fixture)
    match = awaited_battle(on_screen)
    list(resolve(match))
    conclude(on_screen, match)
    result = on_screen.state.result
    assert any(fate.status for fate in result.fates)
    survival = write_down(form, match, result, fixture.gangs)
    by_hand.record(form, typed_dice=True)
    while not on_screen.at_the_league:
        while (question := by_hand.question).topic == DICE:
            survives = "Surviving" in question.prompt
            by_hand.answer(thrown([survival[question.subject]] if survives else []))
        order = manage(on_screen, "rookie")
        on_screen.answer(order)
        by_hand.answer(order)
    assert msgspec.to_builtins(by_hand.state) == msgspec.to_builtins(on_screen.state)
    assert (by_hand.game.dice, by_hand.changes) == (on_screen.game.dice, on_screen.changes)
    assert not by_hand.game.by_hand


def test_experience_is_worked_out_from_what_each_fighter_did():
    season = league("foot")
    form, boss, one, foe = awaiting(season), *(key(season, name) for name in ("A Boss", "A One", "B One"))
    for entry in ((BATTLE, "scenario", "toll-bridge"), (BATTLE, "winner", "g1"), (boss, "far-bank", True)):
        form.enter(*entry)
    form.enter(foe, "ending", "out")
    form.enter(foe, "by", boss)
    form.enter(foe, "by", one)  # the wounding hit goes with it
    assert [form.result().fate(each).experience for each in (boss, one, foe)] == [10 + 10, 5, 0]
    form.enter(BATTLE, "scenario", "gang-fight")
    form.enter(BATTLE, "double_experience", True)
    assert [form.result().fate(each).experience for each in (boss, one, foe)] == [2 * 10, 2 * 5, 0]


def everyone(gang, ending):
    return [(f"{gang} {who}", "ending", ending) for who in ("Boss", "Heavy", "Champ", "One", "Two", "Three", "Kid")]


@pytest.mark.parametrize(
    ("gangs", "entries", "cause"),
    [
        ("foot", [("", "winner", "g3")], "Winner cannot be 'g3'"),
        ("foot", [("", "scenario", "rescue")], "Scenario cannot be 'rescue'"),
        ("foot", [("", "bridge", True)], "no entry 'bridge'"),
        ("foot", [("A One", "tally", "-1")], "Wounding hits must be a whole number from 0 to 30"),
        ("foot", [("A One", "tally", "two")], "must be a whole number"),
        ("foot", everyone("B", "absent"), "Nobody of B took part"),
        ("foot", [("A One", "ending", "out"), ("A One", "by", "B Kid"), ("B Kid", "ending", "absent")], "was absent"),
        ("foot", [("A One", "lost", ("autopistol",) * 2)], "A One lost more than was carried: Autopistol"),
        ("foot", [("", "scenario", "toll-bridge"), ("", "bridge", True), ("", "winner", "draw")], "Only a winner"),
        ("foot", [("", "scenario", "toll-bridge"), ("", "bridge", True), *everyone("A", "down")], "nobody standing"),
        ("foot", [("", "scenario", "loot-and-pillage:g1"), ("A One", "carried", 2)], "the gang's loot is 0"),
        ("rigs", [("", "loot:g1", 3), ("", "loot:g2", 3)], "the table has only 5"),
        ("rigs", [("", "field", "g2"), *everyone("B", "out")], "B have nobody left to hold the field"),
        ("rigs", [("A Rig", "hull:t", 99)], "Hull: Toughness lost must be"),
    ],
)
def test_an_impossible_result_is_refused_with_its_cause(gangs, entries, cause):
    season = league(gangs)
    form, ids = awaiting(season), {"": BATTLE} | {asset.name: asset.id for asset in season.state.assets()}
    with pytest.raises(BadInput, match="Say who won"):
        season.record(form)
    form.enter(BATTLE, "winner", "g1")
    with pytest.raises(BadInput, match=cause):
        for subject, name, value in (entry for entry in entries if entry[0] in ids):
            form.enter(ids[subject], name, ids[value] if name == "by" else value)
        season.record(form)
    assert season.awaits_battle


def test_typed_dice_say_whose_they_are_and_outlast_a_mistake_and_a_reload(tmp_path):
    season = league("foot")
    form, victim, file = awaiting(season), key(season, "B One"), HeldFile(tmp_path / "campaign.json")
    form.enter(BATTLE, "winner", "g1")
    form.enter(victim, "ending", "out")
    season.record(form, typed_dice=True)
    play = CampaignPlay(season, lambda now: save_campaign(now, file))
    asked = ("g2", "B One: Serious injuries. Roll a D66, tens first.")
    assert (season.question.side, season.question.prompt) == asked
    with pytest.raises(IllegalOrder, match="not a roll of 2D6"):
        play.answer(thrown([7, 1]))
    play.answer(thrown([1, 1]))
    assert victim not in season.state.members
    play.undo()
    reloaded = load_campaign(file.path)
    assert (reloaded.question.side, reloaded.question.prompt) == asked
    reloaded.answer(thrown([2, 2]))
    assert reloaded.state.members[victim].recruit.injuries == ("chest-wound",)
