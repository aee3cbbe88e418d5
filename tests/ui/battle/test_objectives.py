"""A file's objectives and messages, from its card to the results."""

import pygame

from game.folders import ROOT
from game.play.scenario_files import scenario_folder
from tests.drivers.window.hands import Hands

AIM, AREA = "<b>Hold</b> {0} %s 保持 " + "и" * 18, "[i]{yard}"
MESSAGE = "<i>Крысы</i> {0} are coming. " * 6 + "Run!"
FILE = f"""
title = "{{title}} <u>"
map = "{(ROOT / "tests/table/tiled_maps/yard.tmx").as_posix()}"
turn_limit = 3
settings = {{ guards = {{ default = 1, least = 1, most = 3 }} }}
areas = {{ yard = {{ circle = [2, 2, 2], label = "{AREA}" }}, far = {{ edge = "south", depth = 3 }} }}
sides = [{{ id = "in", bottles = false }}, {{ id = "out", bottles = false }}]
groups = [
    {{ id = "holder", side = "in", fighter = {{ role = "ganger" }}, at = [[1.5, 1.5]] }},
    {{ id = "guard", side = "out", count = "guards", fighter = {{ role = "ganger" }}, deploy = "far" }},
]
triggers = [{{ when = "start", say = "{MESSAGE}" }}]
objectives = [{{ id = "hold", kind = "hold", side = "in", area = "yard", label = "{AIM}", wins = true }}]
"""


def written(hands):
    """All the text of one frame, with no panel copied from the last."""
    ui, lines = hands.window.ui, []
    draw = ui.text
    ui.text = lambda text, *place, **how: lines.append(text) or draw(text, *place, **how)
    ui._stills.clear()
    hands.step()
    del ui.text
    return "".join("".join(lines).split())


def says(hands, text):
    return "".join(text.split()) in written(hands)


def test_a_files_objective_is_followed_from_its_card_to_the_results():
    scenario_folder().mkdir(parents=True)
    (path := scenario_folder() / "mine.toml").write_text(FILE, "utf-8")
    (scenario_folder() / "unreadable.toml").write_text("= [")
    hands = Hands()
    hands.click("title.play")
    hands.wheel(-20, "setup.cards")
    hands.click(f"setup.scenario.{path}")
    assert says(hands, "{title} <u>")
    assert says(hands, AIM)
    for widget in ("option.guards", "option.guards.3", "defaults", "start"):
        hands.click(f"setup.{widget}")
    hands.wait_for_the_table()
    assert len(hands.game.state.fighters) == 2

    hands.catch_up()
    assert hands.screen.objectives.is_open
    assert says(hands, "Wins the battle")
    hands.click("quick-start")
    hands.catch_up()
    assert not hands.screen.objectives.is_open
    assert says(hands, MESSAGE)
    hands.click("news.0")
    assert "news.0" not in hands.widgets

    camera = hands.screen.camera
    camera.set_zoom(70)
    hands.pixel_of((20, 20, 0))
    hands.click("objective.hold")
    camera.arrive()
    assert hands.screen.table.lit.id == "hold"
    assert camera.view.collidepoint(camera.pixel((2, 2)))

    for _ in range(12):
        if hands.game.question:
            hands.give(next(each for each in hands.game.question.options if each.ends_phase).order())
    hands.key(pygame.K_SPACE)
    assert hands.game.state.outcome.text == f'In achieved "{AIM}" in turn 1.'
    assert AIM in hands.screen.news.cards[0].event.text
    assert "results.objective.hold" in hands.widgets
    hands.click("results.review")
    assert says(hands, "Objectives: 1 of 1 achieved")
