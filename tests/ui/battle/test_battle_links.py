import pygame

from tests.drivers.arena import blue, red
from tests.drivers.roadwar.highway import Highway, vehicle
from tests.ui.battle.test_battle_screen import skirmish
from tests.ui.battle.test_rigs_by_mouse import sit_down


def opened_by(hands, widget):
    hands.click(widget)
    entry = hands.window.screen.entry
    hands.click("rules.close")
    return entry.id


def test_a_modifier_links_to_its_rule_from_the_pinned_preview_and_from_the_log():
    watcher = blue("Ann", (10, 10), "lasgun", overwatch=True)
    hands = skirmish(watcher, red("Rex", (20, 10), "club"), red("Tam", (40, 40)), active="red", dice=[2])
    hands.give(hands.game.question.option("move", "Rex").plan([(17, 10, 0)]))
    hands.key(pygame.K_i)
    rows = [widget for widget in hands.widgets if widget.startswith("preview.") and widget[-1].isdigit()]
    assert opened_by(hands, rows[-2]) == "house.overwatch"  # the last is the roll to wound
    hands.key(pygame.K_RETURN)
    hands.catch_up()
    index, shot = next((n, event) for n, event in enumerate(hands.game.log) if event.roll == "To hit")
    hands.click(next(id for id in reversed(hands.widgets) if id.startswith("log.action.") and int(id[11:]) <= index))
    hands.click(f"log.{index}")
    assert opened_by(hands, f"log.modifier.{len(shot.modifiers) - 1}") == "house.overwatch"


def test_a_barred_action_a_stat_and_a_weapon_link_to_their_rules():
    hands = skirmish(blue("Ann", (10, 10), "lasgun"), red("Rex", (40, 10)))
    assert hands.game.question.option("charge", "Ann").barred
    links = {widget: opened_by(hands, widget) for widget in ("rule.charge", "stat.BS", "kit.0")}
    assert links == {"rule.charge": "classic.charge", "stat.BS": "classic.to-hit", "kit.0": "classic.kit.lasgun"}


def test_a_component_on_a_vehicles_card_links_to_what_its_loss_does():
    hands = sit_down(Highway(vehicle("Ute", "blue", (20, 20), "Ann")))
    hands.select("Ute")
    assert opened_by(hands, "component.Ute/engine") == "road.engine-lost"
