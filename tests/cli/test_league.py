"""`league --report`, of a new league and of a saved campaign."""

from pathlib import Path

import pytest

from game.play.campaign.founding import new_season
from game.storage.campaigns import campaigns_folder, save_campaign
from tests.drivers.club import house_gang


@pytest.fixture
def club():
    path = campaigns_folder() / "club-1.json"
    save_campaign(new_season("Club night", "classic", [(house_gang(name), "human") for name in "AB"], 1), path)
    return path


def test_a_saved_campaign_is_found_by_its_file_or_its_name_and_is_left_alone(club, answer):
    saved = club.read_bytes()
    for name in (club, "club-1", "CLUB NIGHT"):  # each replaces the last one's page
        assert {row["name"] for row in answer(f"league '{name}' --report club.html")["table"]} == {"A", "B"}
    assert "<h1>Club night</h1>" in Path("club.html").read_text(encoding="utf-8")
    assert club.read_bytes() == saved


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("league Other", "which are: Club night"),
        ("league club-1 --battles 3", "leave out --battles"),
        ("league club-1 --report club.txt", "must end in .html"),
        ("league --report mine.html", "is not the page of a league"),
    ],
)
def test_bad_input_is_refused_with_its_cause(club, sump, line, cause):
    Path("mine.html").write_text("<p>Mine")
    assert cause in sump(line, status=2).err


@pytest.mark.soak
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_a_league_between_programs_writes_its_page(answer, rules):
    table = answer(f"league --rules {rules} --gangs 2 --battles 1 --seed 1 --report league.html")["table"]
    page = Path("league.html").read_text(encoding="utf-8")
    assert all(f"<h2>{row['name']}</h2>" in page for row in table)
    assert page.count('<details class="battle"') == 1
