"""From the books to a real battle's opening, and from its end back to the books."""

import pytest

from game.core.orders import Order
from game.rules.classic.nerve.hatred import hates
from game.rules.common.battle import Outcome
from game.rules.roadwar.roster.gang import kit_items
from tests.drivers.club import Club, bikers, named, road_gang

BIKE = "A One's motorcycle"


@pytest.mark.rule("campaign.serious-injury", "classic.hatred", "bike.serious-damage")
def test_what_was_rolled_after_one_battle_is_on_the_table_in_the_next():
    club = bikers()
    club.fell("A Two", by="B One")
    club.fell("A Kid")
    club.crash(BIKE, "out")
    club.play("goes-out injury", (5, 6, 1), subject="A Two").play("injury", (2, 3), subject="A Kid")
    battle = club.play("bike", (2, 3), subject=BIKE).next_battle()
    two, kid, foe, other = (named(battle.fighters, name) for name in ("A Two", "A Kid", "B One", "B Two"))
    assert (hates(battle, two, foe), hates(battle, two, other)) == (True, False)
    assert (kid.profile.m, named(battle.bikes, BIKE).movement) == (3, 5)


@pytest.mark.rule("campaign.sequence", "bike.after-battle")
def test_what_a_battle_leaves_comes_back():
    club = bikers()
    club.revise("A Two", kit=("sword", "slaught", "slaught"))
    battle = club.next_battle()
    two, foe = named(battle.fighters, "A Two"), named(battle.fighters, "B One")
    two.destroyed_slots, two.used_up, two.addicted, two.experience = (0,), ("slaught",), True, 7
    foe.status, foe.felled_by = "out", two.id
    named(battle.bikes, BIKE).jury_rigged, battle.outcome = True, Outcome(two.side, "")
    result = club.state.result = club.rules.result(club.state, battle)
    after = club.play("count come-home")["A Two"]
    assert (after.recruit.kit, after.recruit.injuries, after.takedowns) == (("slaught",), ("addicted",), 1)
    assert (result.winner, result.fate(after.id).experience, result.vehicles[0].state) == ("g1", 7, "down")


@pytest.mark.rule("bike.after-battle", "bike.leaving")
@pytest.mark.parametrize(
    ("gone", "condition", "kept"), [("left", "running", True), ("", "lost", True), ("sunk", "lost", False)]
)
def test_only_a_bike_that_sank_does_not_come_home(gone, condition, kept):
    club = bikers()
    battle = club.next_battle()
    bike = named(battle.bikes, BIKE)
    bike.gone, bike.condition, battle.outcome = gone, condition, Outcome(bike.side, "")
    result = club.state.result = club.rules.result(club.state, battle)
    if result.vehicles[0].state:
        club.play("bike", subject=BIKE)
    assert any(each.name == BIKE for each in club.state.vehicles.values()) == kept
    assert bool(club.next_battle().bikes) == kept


@pytest.mark.rule("modern.income")
def test_no_refit_adds_more_to_a_vehicle_than_it_takes_from_the_gang():
    def wealth(campaign):
        gang = campaign.gangs["g1"]
        return gang.credits + sum(kit_items()[item].cost for item in gang.stash) + campaign.rating("g1")

    club = Club(road_gang("A"), road_gang("B"))
    club.a.credits, club.a.stash = 1000, ("heavy-stubber", "heavy-stubber", "autogun")
    game, rig = club.start("trade"), club["A Rig"].id
    refits = [offer.action for offer in game.question.options_for(rig) if not offer.barred and offer.action != "sell"]
    assert len(refits) > 20
    for action in refits:
        game.answer(Order(action, rig))
        assert wealth(game.state) == wealth(club.state), action
        game.take_back()
