"""The aids share one screen: none may bury another, or go on saying what is no longer so."""

import pygame
import pytest

from game.core.orders import Order
from game.scenarios import SCENARIOS
from game.ui.battle.groups.summary import summary
from game.ui.battle.prospects.wording import threat_lines
from game.ui.battle.sight.shading import Shading, Washes, Worked
from game.ui.battle.spare_time import SpareTime, Urgency
from tests.drivers.arena import blue, red
from tests.drivers.classic.tank_yard import ASHE, BRULE, CHIMERA, PARK, Yard
from tests.drivers.classic.track_day import FAST, SLOW, TrackDay
from tests.drivers.window.hands import Hands
from tests.rules.common.test_prospects import prospect_of
from tests.ui.battle.test_groups import FAR, match_of, models, planned, skirmish
from tests.ui.battle.test_sight_overlays import shades


def test_a_charge_says_on_its_chip_that_it_falls_short_and_shows_no_survey_of_its_target():
    hands = Hands(skirmish(blue("Ann", (10, 20)), red("Near", (15, 24), "lasgun"), red("Far", (19.5, 20), "lasgun")))
    hands.select("Ann")
    hands.click("action.charge")
    hands.point(hands.pixel_of((19.5, 20, 0)))
    hands.step(dt=0.5)
    assert hands.screen.pointer.order.target == "Far" and shades(hands) == set()
    aiming = hands.screen.table.aiming
    assert aiming.chance("Far") == ("Falls short", "") and aiming.chance("Near")[0].endswith("%")


def test_the_legend_keeps_off_the_target_chips():
    hands = Hands(skirmish(blue("Ann", (30, 20), "lasgun"), red("Rex", (38, 20), "lasgun"), phase="shooting"))
    hands.key(pygame.K_v)
    assert shades(hands) == {"enemy"}
    assert not hands.widgets["legend"].colliderect(hands.widgets["target.Rex"])


def test_a_group_is_told_each_thing_once_and_not_what_goes_with_its_pace():
    match = skirmish(*(blue(name, (10, 5 + 2 * row)) for row, name in enumerate(("Ann", "Bo", "Cy"))), FAR)
    plan = planned(match, ["Ann", "Bo", "Cy"], (17, 5, 0))
    assert plan.members[0].preview.notes and not summary(plan, models(match), None, "").notes
    for member, extra in zip(list(plan.members), ("0.1", "0.6", "0.45"), strict=True):
        shown = type(member.preview)(warning=f'No shot, for {extra}" more than a walk.')
        plan.members[plan.members.index(member)] = member._replace(preview=shown)
    assert summary(plan, models(match), None, "").warning == 'All: No shot, for up to 0.6" more than a walk.'


@pytest.mark.parametrize(("x", "swept"), [(16.2, True), (15.8, False)])
def test_a_move_says_when_the_spotlight_could_reach_its_end(x, swept):
    """12" of sweep, 1.5" of light, and half a base."""
    yard = Yard(on_foot={ASHE: (14, 46)}, spotlight=(30.0, 46.0, 0.0), alarm_clock=None)
    facts = yard.game.preview(Order("move", ASHE, path=((x, 46.0, 0.0),))).facts
    assert ("Within the spotlight's next sweep" in facts) == swept


def test_slipping_away_with_nothing_asks_first():
    hands = Hands(match_of(Yard(on_foot={ASHE: (30, 42)}).game))
    hands.select(ASHE)
    hands.click("action.leave")
    assert "confirm.Yes" in hands.widgets and hands.game.state.fighters[ASHE].on_table


def test_nobody_is_said_to_lose_a_charge_at_an_empty_tank():
    yard = Yard({CHIMERA: (30, 20, 0)}, on_foot={ASHE: (30, 26), BRULE: (5, 40)})
    assert not yard.option("assault", ASHE).barred
    assert not any("charge" in note for note in yard.game.preview(Order("move", BRULE, path=((6.0, 40.0, 0.0),))).notes)


@pytest.mark.parametrize(("band", "x", "verb"), [(SLOW, 8, "charge"), (FAST, 20, "leap at")])
def test_a_speeding_bike_is_not_said_to_risk_a_charge(band, x, verb):
    day = TrackDay(others=[red("Rex", (x, 28))], band=band, speed=x - 5.0)
    prospect = prospect_of(SCENARIOS["gang-fight"], day.game, day.order(band, (x, 24)))
    assert next(threat_lines(prospect, {"Rex": "Rex"})).text == f"Rex could {verb} you"


def test_the_spotlights_ring_goes_at_once_when_the_light_moves():
    before, after = (PARK.watched_ground(Yard(spotlight=(x, 30.0, 0.0), alarm_clock=None).state) for x in (30.0, 40.0))
    shading, washes = Shading(Urgency.BACKGROUND), Washes(None)
    shading.worked = Worked(before, (), ("ring",))
    shading.follow(before, washes, SpareTime())
    assert shading.worked.lines
    shading.follow(after, washes, SpareTime())
    assert not shading.worked.lines
