"""What the shops refuse, which gun an add-on is on, and what an implant gives back."""

import tomllib

import pytest
from msgspec.structs import replace

from game.campaign.classic.battle import battles
from game.campaign.classic.state import Find
from game.core.orders import Order
from game.gangs.editing.classic import wares
from game.gangs.editing.roadwar import wares as road_wares
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.roster.kit_pieces import pieces
from game.rules.classic.shooting.targeting import attacks
from game.rules.common.battle import Outcome
from game.rules.roadwar.roster.gang import Recruit as RoadRecruit
from game.storage.rosters.classic import parse
from game.storage.rosters.roster_text import roster_text
from tests.drivers.club import Club, bikers, named, road_gang

trade, implants = pytest.mark.rule("campaign.trade"), pytest.mark.rule("classic.old-wounds")


def shopper(*kit, stash=(), **fields):
    club = Club()
    club.revise("A Heavy", kit=kit, **fields)
    club.a.stash, club.a.credits = stash, 500
    return club


def offer(club, action, name="A Heavy"):
    return club.start("trade").question.option(action, club[name].id)


def deal(club, *actions, name="A Heavy"):
    return club.play("trade", answers=[*(Order(action, club[name].id) for action in actions), "done"])


WASTE = [
    (("shotgun", "bolt-shells"), (), "bolt-shells", "One supply"),
    (("frag-grenades",), (), "frag-grenades", "One supply"),
    (("clip-harness",), (), "clip-harness", "A second adds nothing"),
    (("photo-visor",), (), "photo-contacts", "nothing to the photo-visor"),
    (("photo-visor",), (), "bionic-eye", "nothing to the photo-visor"),
    (("respirator",), (), "filter-plugs", "nothing to the respirator"),
    (("bio-scanner",), (), "infra-goggles", "nothing to the bio-scanner"),
    (("bionic-leg",), ("leg-wound",), "bionic-leg", "A second adds nothing"),
    ((), (), "lobo-chip", "no head wound"),
    (("sword", "sword"), (), "sword", "no hand free"),
    (("massive-weapon",), (), "massive-weapon", "no hand free"),
    ((), ("lost-hand-left",), "lasgun", "two hands"),
    (("lasgun",), (), "reload-lasgun", "2+ already"),
    (("boltgun", "one-in-a-million-boltgun"), (), "reload-boltgun", "no use for a reload"),
    (("heavy-stubber",), (), "telescopic-sight", "no better at short range"),
    (("lasgun", "mono-sight"), (), "red-dot-sight", "has its mono-sight"),
]
OF_USE = [
    (("lasgun",), (), "lasgun", ""),
    (("sword",), (), "sword", ""),
    (("spur",), (), "spur", ""),
    ((), ("head-wound",), "lobo-chip", ""),
    (("bionic-leg",), ("leg-wound", "leg-wound"), "bionic-leg", ""),
    (("photo-visor",), ("blinded-left",), "bionic-eye", ""),
    (("lasgun", "hotshot-pack"), (), "reload-lasgun", ""),
    (("lasgun",), (), "telescopic-sight", ""),
]


@trade
@pytest.mark.parametrize(("kit", "injuries", "item", "why"), WASTE + OF_USE)
def test_no_shop_sells_what_gives_nothing(kit, injuries, item, why):
    club = shopper(*kit, stash=(item,), injuries=injuries)
    club.a.finds = (Find(item, 10),)
    lines = [line for shelf in wares.SHELVES for line in wares.shelf(shelf, club["A Heavy"].recruit)]
    line = next(line for line in lines if line.ware.id == item)
    for refusal in (offer(club, "buy:rare-0").barred, offer(club, f"take:{item}").barred, line.barred):
        assert why in refusal if why else not refusal


@trade
def test_a_knife_is_not_sold_nor_a_dropper_without_grenades():
    club = shopper(stash=("knife",))
    assert not offer(club, "buy:knife") and not club.start("trade").question.option("buy:knife")
    assert offer(club, "take:knife").barred
    assert "no grenades" in offer(bikers(), "fit:dropper", "A One's motorcycle").barred


def test_road_war_sells_no_third_knife():
    club = Club(road_gang("A"), road_gang("B"))
    deal(club, "buy:fighting-knife", name="A One")
    assert "no hand free" in offer(club, "buy:fighting-knife", "A One").barred
    assert "no hand free" in road_wares.armed(RoadRecruit("Ann", "ganger", ("fighting-knife",)), "fighting-knife")[1]


def strengths(club, name="A Heavy"):
    return [gun.modes[0].strength for gun in club[name].recruit.weapons if gun.kind != "melee"]


@trade
def test_the_player_picks_the_gun_and_sees_it():
    club = shopper("lasgun", "laspistol", stash=("hotshot-pack",))
    labels = [offer(club, action).label for action in ("take:hotshot-pack", "take:hotshot-pack:2")]
    assert labels == ["Hotshot pack on lasgun", "Hotshot pack on laspistol"]
    assert strengths(deal(club, "take:hotshot-pack")) == [4, 3]
    assert "Hotshot pack on lasgun" in [badge.label for badge in club.season("").sheet(club["A Heavy"].id).kit]
    assert strengths(deal(club, "stash:hotshot-pack", "take:hotshot-pack:2")) == [3, 4]


def test_a_battle_tells_two_guns_of_a_kind_apart():
    fighter = Recruit("", "ganger", ("laspistol", "laspistol", "red-dot-sight")).muster("u1", "blue", "orlock")
    assert [attack.name for attack in attacks(fighter)] == ["Laspistol", "Laspistol (red-dot sight)"]


@trade
def test_an_add_on_goes_with_its_gun_through_the_stash():
    club = deal(shopper("lasgun", "hotshot-pack", "laspistol"), "stash:lasgun+hotshot-pack")
    assert (strengths(club), club.a.stash) == ([3], ("lasgun+hotshot-pack",))
    assert club.start("trade").question.option("sell:lasgun+hotshot-pack").price == -(25 + 15) // 2
    assert strengths(deal(club, "take:lasgun+hotshot-pack", name="A One"), "A One") == [3, 4]
    deal(club, "stash:lasgun+hotshot-pack", name="A One").play("muster", (), ["split:lasgun+hotshot-pack", "done"])
    assert club.a.stash == ("lasgun", "hotshot-pack")


@trade
def test_an_add_on_that_was_written_before_its_gun_stays_on_it():
    club = shopper("hotshot-pack", "sword", "laspistol", stash=("lasgun",))
    assert strengths(deal(club, "take:lasgun", "stash:sword")) == [4, 3]


@trade
def test_the_gun_that_was_destroyed_is_the_one_that_is_lost():
    club = shopper("laspistol", "laspistol", "hotshot-pack")
    battle = club.next_battle()
    named(battle.fighters, "A Heavy").destroyed_slots = (1,)
    battle.outcome = Outcome(battle.sides[0].id, "")
    club.result(lost_kit=battles.result(club.state, battle).lost_kit)
    assert (club.play("come-home")["A Heavy"].recruit.kit, club.a.stash) == (("laspistol",), ("hotshot-pack",))


def test_the_gangs_screen_has_a_line_for_each_gun_and_takes_add_ons_away_with_it():
    recruit = Recruit("", "ganger", ("lasgun", "laspistol"))
    lines = [line for line in wares.shelf(wares.RARE, recruit) if line.ware.name == "Hotshot pack"]
    assert [pieces(line.richer.kit) for line in lines] == [
        ("lasgun+hotshot-pack", "laspistol"),
        ("lasgun", "laspistol+hotshot-pack"),
    ]
    assert wares.disarmed(lines[0].richer, 0).kit == ("laspistol",)


def bs(recruit):
    return recruit.muster("", "", "orlock").profile.bs


def blinded_twice(start):
    club = Club()
    kid = club["A Kid"].recruit
    club.revise("A Kid", kit=("bionic-eye",) * 2, profile=replace(kid.stats, bs=start))
    club.fell("A Kid")
    return club.play("goes-out injury injury", (2, 6, 1, 2, 6), subject="A Kid")


@implants
@pytest.mark.parametrize("start", [1, 2, 3, 4])
def test_two_bionic_eyes_give_back_what_was_lost_and_a_roster_keeps_that(start):
    club = blinded_twice(start)
    copied = parse(tomllib.loads(roster_text(club.season("").roster("g1"))), "")
    assert bs(club["A Kid"].recruit) == bs(copied.fighters[-1]) == start


@implants
def test_an_old_record_with_no_count_is_presumed_from_the_role_and_survives_an_advance():
    club = blinded_twice(2)
    club.revise("A Kid", no_loss=None)
    assert bs(club["A Kid"].recruit) == 2
    kid = club.play("come-home")["A Kid"].recruit
    assert bs(replace(kid, profile=kid.stats.changed({"bs": 1}))) == 3


@implants
def test_an_implant_adds_nothing_to_an_unharmed_profile_or_past_the_maximum():
    juve = Recruit("", "juve", ("bionic-eye",), injuries=("blinded-left",))
    assert (bs(juve), bs(replace(juve, profile=replace(juve.stats, bs=6)))) == (2, 6)
