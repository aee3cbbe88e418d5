import json

import pytest

from game.cli import main
from game.rules.rulebook import rulebook
from game.teaching.rule_search import Search, front_page

FIRST_RESULTS = {
    "cover": "classic.sight",
    "recovery": "classic.recovery",
    "line of sight": "classic.sight",
    "fire arc": "classic.target",
    "tank facing": "tank.penetration",
    "rear armour": "tank.penetration",
    "scatter": "classic.blast",
    "hand to hand": "classic.combat",
    "bottle test": "classic.bottle",
    "flesh wound": "classic.injury",
    "to hit": "classic.to-hit",
    "wound": "classic.to-wound",
    "move": "classic.walk",
    "road war blast": "modern.blast",
    "how do I climb a ladder?": "classic.walk",
    # Other endings
    "ladders": "house.ladder",
    "lasguns": "classic.kit.lasgun",
    "sentry": "tank.sentry",
    "parries": "classic.parry",
    "fall": "classic.fall",
    "ram": "tank.ram",
    "PINNED": "classic.pinning",
    # Half typed, or otherwise spelt
    "overw": "classic.overwatch",
    "heavy stub": "classic.kit.heavy-stubber",
    "overwach": "classic.overwatch",
    "armor save": "classic.save",
    "coup de grâce": "modern.charge",
    "coup de gra\u0302ce": "modern.charge",
    "point-blank": "house.point-blank",
    # Ids
    "road.ram": "road.ram",
    " Modern.Fall ": "modern.fall",
}


@pytest.mark.parametrize(("query", "rule"), FIRST_RESULTS.items())
def test_the_first_result_is_the_rule_that_a_player_means(query, rule):
    assert Search(query).found[0].id == rule


def marked(query, text):
    return [text[start:end] for start, end in Search(query).marks(text)]


def test_a_word_does_not_match_inside_another():
    assert "classic.recovery" not in [entry.id for entry in Search("cover").found]
    assert marked("cover", "Recovery: full Cover covers him.") == ["Cover", "covers"]
    assert marked("ram", "A ramp, a frame, and ramming.") == ["ramming"]
    assert marked("line of sight", "A line of fire, in sight.") == ["line", "sight"]


def test_every_word_must_match_and_no_words_give_the_whole_book():
    assert Search("parries zzz").found == []
    assert Search(" ?! ").found == list(rulebook().values())


def test_the_command_lists_the_same_matches_and_marks_them(capsys):
    main(["rules", "--search", "cover", "--json"])
    assert [each["id"] for each in json.loads(capsys.readouterr().out)] == [each.id for each in Search("cover").found]
    main(["rules", "--search", "point blank"])
    assert "*Point* *blank*" in capsys.readouterr().out
    main(["rules", "--search", "zzz", "--json"])
    assert json.loads(capsys.readouterr().out) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["tank.ram", "--search", "ram"], "no ID"), (["--search", " "], "needs a word"), (["--search", "x" * 101], "100")],
)
def test_the_command_refuses_a_search_that_it_cannot_make(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["rules", *arguments])
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("scenario", "rules", "page"),
    [("Tank Park", "classic", "tank.forces"), ("Convoy", "roadwar", "road."), ("My own", "roadwar", "road.scenario")],
)
def test_a_battle_opens_the_book_at_its_own_scenario_or_rules(scenario, rules, page):
    assert front_page(scenario, rules).startswith(page)


@pytest.mark.parametrize(("beside", "rules"), [("tank.forces", "classic."), ("road.scenario", "modern.")])
def test_the_rules_that_are_being_played_come_first(beside, rules):
    assert Search("nerve", beside).found[0].id.startswith(rules)
    assert Search("blast", beside).found[0].id.startswith(rules)
