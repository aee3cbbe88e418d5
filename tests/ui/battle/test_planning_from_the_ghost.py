"""The ghost's prospect and a skipped phase's reasons, as a player reaches them."""

import pygame

from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.ui.battle.prospects.wording import shot_lines, threat_lines
from tests.drivers.arena import Arena, blue, red
from tests.drivers.window.hands import Hands

NAMES = {"Bob": "Bob"}


def test_a_resting_pointer_tells_whether_the_grenade_will_reach_and_a_skipped_phase_says_why():
    arena = Arena(blue("Ann", (10, 20), "frag-grenades"), red("Bob", (22.5, 20), "lasgun"))
    hands = Hands(Match(SCENARIOS["gang-fight"], arena.game, {"blue": HUMAN, "red": HUMAN}, 0))
    screen = hands.screen

    def told_at(x):
        hands.move(hands.pixel_of((x, 20, 0)))
        screen.session.spare_time.finish()
        hands.step()
        prospect = screen.foreseer.prospect
        assert not hands.widgets["preview"].collidepoint(hands.pixel)
        return [line.text for line in (*shot_lines(prospect, NAMES), *threat_lines(prospect, NAMES))]

    hands.select("Ann")
    assert told_at(12)[0].startswith("Frag grenades: Bob out of range by 1.")
    assert told_at(13.8) == ["Frag grenades at Bob", "Bob could charge you", "No cover from Bob"]

    hands.key(pygame.K_RETURN)
    if "confirm.Yes" in hands.widgets:
        hands.click("confirm.Yes")
    hands.catch_up()
    assert "skipped" in hands.widgets and screen.skipped.event.reasons == ('Ann: Bob out of range by 3.5".',)
