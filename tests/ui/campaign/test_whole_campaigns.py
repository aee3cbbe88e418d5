"""The window draws whatever a long campaign comes to."""

import gzip
from pathlib import Path

import pytest

from game.campaign.classic.state import FOR_HIRE
from game.play.campaign import campaign_play
from game.storage.campaigns import campaigns_folder
from game.ui.battle.loading import LoadingScreen
from game.ui.campaign import founding
from tests.drivers.window.battle_tour import BattleTour
from tests.drivers.window.campaign_tour import CampaignTour

MERCENARY = Path(__file__).parents[2] / "fixtures" / "campaign-1-mercenary.json.gz"


@pytest.fixture
def tour(monkeypatch):
    monkeypatch.setattr(campaign_play, "_THINKING_SECONDS", 0)  # so each of a bot's answers has a frame
    tour = CampaignTour()
    yield tour
    tour.window.native.destroy()


def play_from_the_start(tour, monkeypatch, rules, seed, battles, people=1):
    monkeypatch.setattr(founding, "new_seed", lambda: seed)
    tour.found(rules, people)
    tour.play(battles)
    assert len(tour.season.state.history) == battles


def test_a_campaign_in_which_a_fighter_has_turned_mercenary_opens_and_plays_on(tour):
    campaigns_folder().mkdir()
    (campaigns_folder() / "club.json").write_bytes(gzip.decompress(MERCENARY.read_bytes()))
    tour.window.replace(type(tour.window.screen)(tour.window))
    tour.settle()
    tour.reopen()
    state = tour.season.state
    assert (state.stage, bool(state.members_of(FOR_HIRE))) == ("Trading", True)
    battles = len(state.history) + 1
    tour.play(battles)
    assert len(tour.season.state.history) == battles


@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_a_round_of_a_campaign_is_drawn_with_each_offer_pointed_at(tour, monkeypatch, rules):
    play_from_the_start(tour, monkeypatch, rules, 1, 1)
    assert {"challenge", "review", "trade"} <= set(tour.topics)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 21))
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_a_default_campaign_is_drawn_for_twelve_battles(tour, monkeypatch, rules, seed):
    play_from_the_start(tour, monkeypatch, rules, seed, 12)


@pytest.mark.soak
@pytest.mark.parametrize("manager", ["rookie", "random"])
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_a_campaign_in_which_people_run_every_gang_is_drawn(tour, monkeypatch, rules, manager):
    tour.manager = manager
    play_from_the_start(tour, monkeypatch, rules, 21, 12, people=4)


@pytest.mark.soak
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_a_campaign_is_drawn_with_its_battles(tour, monkeypatch, rules):
    """So the table draws veterans, cripples, hired guns and damaged vehicles."""
    seen = set()

    def fight(tour):
        tour.click("campaign.fight")
        if isinstance(tour.window.screen, LoadingScreen):
            tour.window.screen.scenery.result()
        tour.settle()
        assert BattleTour(tour, tour.window.screen, seen=seen).play(most_turns=60)
        tour.click("campaign.aftermath")

    tour.fight = fight
    play_from_the_start(tour, monkeypatch, rules, 22, 8, people=2)
