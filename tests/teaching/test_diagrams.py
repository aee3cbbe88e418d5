import math

import pytest

from game.rules.rulebook import rulebook
from game.teaching.diagrams import PICTURES, diagrams
from game.teaching.rule_links import page_of
from game.teaching.show_me.guides import guides_of
from game.teaching.show_me.script import shows
from game.teaching.staging import stage
from tools.diagrams.facts import facts_of, recorded
from tools.diagrams.scene import figures, scene_of


@pytest.mark.parametrize("name", figures())
def test_a_picture_shows_what_the_rules_now_say(name):
    assert facts_of(scene_of(figures()[name])) == recorded()[name], "Draw it again: python -m tools.diagrams"


def test_each_diagram_has_a_picture_a_place_in_its_rules_text_and_a_show_me():
    assert {file.stem for file in PICTURES.iterdir()} == figures().keys() == recorded().keys()
    for rule, blocks in diagrams():
        assert 1 <= blocks <= len(page_of(rule).text), rule
        assert rule in shows().keys() & rulebook().keys()


def test_a_tanks_facings_are_divided_by_its_diagonals():
    battle = stage(figures()["tank-facings"].position, "")
    wedges = {wedge.label: wedge for wedge in guides_of(battle, {"Leman Russ": "facings"}, "").wedges}
    assert wedges.keys() == {"Front armour 14", "Side armour 13", "Rear armour 10"}
    front, (tank,) = wedges["Front armour 14"], battle.tanks.values()
    assert math.tan(math.radians(front.width / 2)) == pytest.approx(tank.hull.width / tank.hull.length, abs=0.01)
    assert math.cos(math.radians(front.facing - tank.facing)) == pytest.approx(1, abs=1e-4)
