"""The player, and not the workshop, chooses where things go on a rig and what is stowed in it."""

import pytest
from msgspec.structs import replace

from game.bots.manager import manage
from game.core.orders import Order
from game.rules.roadwar.vehicles.design import Fitting, Mount
from tests.drivers.club import Club, road_gang

pytestmark = pytest.mark.rule("modern.income")


@pytest.fixture
def club():
    club = Club(road_gang("A"), road_gang("B"), scenario="road-war")
    club.a.credits = 500
    return club


def refit(club, **fields):
    club["A Rig"].design = replace(club["A Rig"].design, **fields)


def buy(club, action, *answers):
    return club.play("trade", answers=[Order(action, club["A Rig"].id), *answers, "done"])["A Rig"].design


def offered(question):
    return [option.action for option in question.options]


@pytest.mark.parametrize(
    ("answer", "fitting"),
    [
        ("side:left", Fitting("wrecking-ball", side="left")),
        ("side:front", Fitting("grabbing-claw", side="front")),
        ("side:right", Fitting("spot-light", side="right")),
        ("seat:3", Fitting("pole-cat-boarding-pikes", seat=3)),
        ("seat:7", Fitting("crows-nest", seat=7)),
        ("on:1", Fitting("supercharger", on=1)),
        ("on:1", Fitting("autoloader", on=1)),
    ],
)
def test_the_buyer_picks_the_place(club, answer, fitting):
    refit(club, mounts=(Mount("hull-mounted", "lasgun"),) * 2, upgrades=(Fitting("secondary-engine"),))
    assert buy(club, f"upgrade:{fitting.id}", answer).upgrades[-1] == fitting


def test_only_legal_places_are_offered_and_backing_out_costs_nothing(club):
    assert not buy(club, "upgrade:wrecking-ball", "cancel").upgrades
    assert set(offered(club.asked[1])) == {"side:left", "side:right", "side:rear", "cancel"}
    assert (club.a.credits, club.events[-1].text) == (500, "A Rig goes without Wrecking Ball.")


def test_the_buyer_picks_a_mounts_gunner_and_facing(club):
    club.a.stash = ("shotgun", "lasgun")
    design = buy(club, "mount:pintle-mounted:lasgun", "gunner:2", "facing:left")
    assert (design.mounts, club.a.stash) == ((Mount("pintle-mounted", "lasgun", 2, facing=270.0),), ("shotgun",))
    assert (club.a.credits, "gunner:0" in offered(club.asked[1])) == (450, False)
    assert club.asked[1].option("gunner:2").hint == "As a gunner, A One can fire only a Sidearm, not the autogun."


def test_a_cache_holds_what_the_player_puts_in_it(club):
    club.a.stash = ("lasgun", "heavy-stubber", "axe", "frag-mines", "respirator")
    assert buy(club, "upgrade:weapons-cache", "stow:0:heavy-stubber", "done").upgrades[0].contents == ("heavy-stubber",)
    assert offered(club.asked[1]) == ["stow:0:lasgun", "stow:0:heavy-stubber", "stow:0:axe", "done"]
    buy(club, "stow:0:axe")
    assert buy(club, "unstow:0:heavy-stubber").upgrades[0].contents == ("axe",)
    assert (sorted(club.a.stash), club.a.credits) == (["frag-mines", "heavy-stubber", "lasgun", "respirator"], 475)


def test_a_dropper_takes_five_mines(club):
    club.a.stash = ("lasgun", *["frag-mines"] * 6)
    design = buy(club, "upgrade:mine-dropper", *["stow:0:frag-mines"] * 5, "done")
    assert (len(design.upgrades[0].contents), club.a.stash) == (5, ("lasgun", "frag-mines"))
    assert "holds 5" in club.asked[-2].option("stow:0:frag-mines").barred


@pytest.mark.rule("road.shoot-from")
@pytest.mark.parametrize(
    ("who", "action", "warned"),
    [
        ("A Boss", "buy:lasgun", True),
        ("A Champ", "buy:frag-grenade", True),
        ("A Champ", "take:shotgun", True),
        ("A Champ", "buy:laspistol", False),
        ("A Champ", "buy:axe", False),
        ("A One", "buy:lasgun", False),
    ],
)
def test_a_gun_that_cannot_be_fired_from_the_seat_is_confirmed(club, who, action, warned):
    club.a.stash = ("shotgun",)
    refit(club, mounts=(Mount("turret-mounted", "lasgun", 1),))
    offer = club.start("trade").question.option(action, club[who].id)
    assert ("only a Sidearm" in offer.hint, offer.deliberate) == (warned, warned)


def test_an_upgrade_that_would_do_nothing_says_so(club):
    offer = club.start("trade").question.option("upgrade:wyrd-totem", club["A Rig"].id)
    assert (offer.hint, offer.deliberate) == ("It does nothing without a wyrd in the gang.", True)


def test_a_bot_buys_its_driver_a_sidearm(club):
    club.revise("A Boss", kit=())
    season = club.season("trade")
    while not season.state.members[club["A Boss"].id].recruit.kit:
        season.answer(manage(season, "rookie"))
    assert season.state.members[club["A Boss"].id].recruit.kit == ("laspistol",)
