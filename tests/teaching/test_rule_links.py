import json
import re
from html.parser import HTMLParser

import pytest

from game.bots import decide
from game.cli import main
from game.play.setup import Setup, begin
from game.rules.rulebook import rulebook
from game.scenarios import SCENARIOS
from game.teaching.diagrams import diagrams
from game.teaching.rule_links import page_of
from game.teaching.rulebook_html import rulebook_html


def links(rule):
    blocks = (*page_of(rule).text, *page_of(rule).ruling)
    return {
        span.words: span.rule for block in blocks for row in block.rows for cell in row for span in cell if span.rule
    }


def test_a_term_links_to_its_entry_in_the_same_rule_set():
    assert links("classic.to-hit")["ammo roll"] == "classic.ammo"
    assert links("modern.weapon.boltgun")["Rapid Fire"] == "modern.trait.rapid-fire"
    assert links("tank.drive")["out of control"] == "tank.out-of-control"
    assert links("bike.terrain")["out of control"] == "bike.out-of-control"


def test_no_cross_link_is_dead_and_none_leads_to_its_own_page():
    for entry in rulebook().values():
        assert {*links(entry.id).values(), *entry.see} <= rulebook().keys() - {entry.id}, entry.id


def named_on_screen(match):
    """Each thing that the battle screen makes a link of, with its rule."""
    scenario, state, question = match.scenario, match.game.state, match.game.question
    banner = scenario.banner(state)
    badges = [*banner.standings.values(), *filter(None, [banner.situation])]
    for model in scenario.models(state):
        card = scenario.card(state, model.id)
        badges += [*(badge for badge in model.badges if badge.icon), *card.stats, *card.kit, *card.components]
    yield from ((badge.label, badge.rule) for badge in badges)
    for option in (*question.options, *(o for unit in state.units() for o in question.options_for(unit.id))):
        yield option.label, option.rule


def dead_links(scenario, seed, decisions, every):
    match = begin(Setup(scenario, options={"gangs": "random"} if SCENARIOS[scenario].has_gangs else {}), seed)
    game, named = match.game, set()
    while game.question and game.question.setup and game.question.default:
        game.answer(game.question.default)
    for count in range(decisions):
        if not game.question:
            break
        order = decide(match, "random")
        if count % every == 0:
            named |= set(named_on_screen(match))
            for check in game.preview(order).checks:
                named |= {(check.label, check.rule), *((m.why, m.rule) for m in check.modifiers)}
        game.answer(order)
    named |= {(e.text, e.rule) for e in game.log if e.text} | {(m.why, m.rule) for e in game.log for m in e.modifiers}
    assert len(named) > 40
    return sorted(each for each in named if each[1] not in rulebook())


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_line_modifier_action_and_badge_of_a_game_links_to_an_entry(scenario):
    assert dead_links(scenario, 1, decisions=60, every=6) == []


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 8))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_link_is_dead_in_longer_games(scenario, seed):
    assert dead_links(scenario, seed, decisions=600, every=3) == []


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.attributes = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.attributes += attrs

    def all(self, name):
        return {value for key, value in self.attributes if key == name}


def test_the_web_page_has_every_entry_and_links_only_within_itself():
    html = rulebook_html()
    page = Page(html)
    assert page.all("href") == {f"#{rule}" for rule in rulebook()}
    assert page.all("id") >= rulebook().keys()
    assert {source.partition(",")[0] for source in page.all("src")} == {"data:image/jpeg;base64"}
    assert html.count("<figure>") == sum(map(len, diagrams().values()))
    assert not re.search(r"url\(|@import|https?:", html)
    assert html.count("Our ruling") == sum(bool(entry.ruling) for entry in rulebook().values())


def test_the_command_replaces_its_own_export_and_no_other_file(tmp_path, capsys):
    page, notes = tmp_path / "rules.html", tmp_path / "notes.html"
    main(["rules", "--html", str(page)])
    capsys.readouterr()
    main(["rules", "--html", str(page), "--json"])
    assert json.loads(capsys.readouterr().out) == {"html": str(page), "entries": len(rulebook())}
    notes.write_text("mine")
    with pytest.raises(SystemExit) as stop:
        main(["rules", "--html", str(notes)])
    assert (stop.value.code, notes.read_text()) == (2, "mine")
    assert "not an exported rulebook" in capsys.readouterr().err
