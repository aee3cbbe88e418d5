import pytest

from game.scenarios.features.spotlight import Spotlight
from game.scenarios.plot.alarm import Sentries
from tests.drivers.arena import box
from tests.drivers.classic.tank_yard import ASHE, BRULE, CARVER, CHIMERA, FAIL, PASS, Yard, driven, fence

sentry = pytest.mark.rule("tank.sentry")
spotlight = pytest.mark.rule("tank.spotlight")
alarm = pytest.mark.rule("tank.alarm")
QUIET = {"alarm_clock": None}
AWAY = (360, 1, 1)  # a sentry looks along +x, for 2"
DAWN = 3


@sentry
@pytest.mark.parametrize(
    ("facing", "reach", "tested"),
    [(180, (3, 4), True), (180, (3, 3), False), (140, (6, 6), True), (130, (6, 6), False)],
)
def test_a_sentry_faces_at_random_and_spots_within_2d6_in_a_quarter_circle(facing, reach, tested):
    yard = Yard(on_foot={ASHE: (52.5, 30)}, **QUIET)
    yard.pass_turns(dice=[facing, *reach, *([3] if tested else []), *AWAY])
    assert (yard["sentries-1"].facing, len(yard.rolls("Spot")), Sentries.of(yard.state).alarmed) == (
        facing,
        tested,
        False,
    )
    assert yard.events("tank.sentry")


@sentry
@pytest.mark.parametrize(("terrain", "needs"), [([], 4), ([box("wall", 54, 28, 54.2, 32, tall=0.8)], 6)])
def test_spotting_takes_a_four_in_the_open_and_a_six_in_cover(terrain, needs):
    yard = Yard(on_foot={ASHE: (53.4, 30)}, terrain=terrain, **QUIET)
    yard.pass_turns(dice=[180, 6, 6, needs, DAWN])
    assert (yard.rolls("Spot")[0].needs, Sentries.of(yard.state).alarmed) == (needs, True)
    assert not yard.barred("move", "sentries-1")


@sentry
def test_sentries_keep_their_posts_until_the_alarm():
    yard = Yard(**QUIET)
    yard.pass_turns(dice=[*AWAY, *AWAY])
    assert (yard.state.turn, yard.state.active) == (3, "cult")


@sentry
@spotlight
def test_nobody_inside_a_tank_is_spotted():
    yard = driven(at=(54, 30, 0), spotlight=(50.0, 30.0, 0.0), **QUIET)
    yard.pass_turns(dice=[180, 6, 6, *AWAY, 360, 3, 3])
    assert (Spotlight.of(yard.state).spotlight, Sentries.of(yard.state).alarmed) == ((56, 30, 0), False)


@spotlight
@pytest.mark.parametrize(("face", "alarmed"), [([1], False), ([2, DAWN], True)])
def test_it_spots_those_that_it_passes_over_on_a_two(face, alarmed):
    yard = Yard(on_foot={ASHE: (26, 21.9), BRULE: (26, 17.9)}, spotlight=(30.0, 20.0, 0.0), **QUIET)
    yard.pass_turns(dice=[*AWAY, *AWAY, 180, 4, 5, *face])
    assert (Sentries.of(yard.state).alarmed, Spotlight.of(yard.state).spotlight) == (
        alarmed,
        None if alarmed else (21, 20, 0),
    )
    assert [event.target for event in yard.events("tank.spotlight") if event.needs] == [ASHE]


@spotlight
@pytest.mark.parametrize(
    ("start", "heading", "end"), [((30, 44), 90, (30, 48)), ((30, 48), 90, (30, 48)), ((3, 20), 180, (0, 20))]
)
def test_it_stops_at_the_tables_edge(start, heading, end):
    yard = Yard(spotlight=(*start, 0.0), **QUIET)
    yard.pass_turns(dice=[*AWAY, *AWAY, heading, 6, 6])
    assert Spotlight.of(yard.state).spotlight == (*end, 0)


@spotlight
@pytest.mark.parametrize(("action", "unit", "path"), [("move", ASHE, [(34, 46)]), ("move-on", BRULE, [(30, 47.49)])])
def test_moving_through_the_light(action, unit, path):
    yard = Yard(on_foot={ASHE: (26, 46)}, spotlight=(30.0, 46.0, 0.0), **QUIET)
    assert "spotlight" in yard.preview(action, unit, path=path).warning
    yard.do(action, unit, path=path, dice=[2, DAWN])
    assert Sentries.of(yard.state).alarmed


@alarm
@pytest.mark.parametrize("dice", [PASS, FAIL])
def test_any_attempt_to_start_raises_it(dice):
    yard = driven(states={CHIMERA: {"running": False}}, spotlight=(5.0, 20.0, 0.0), **QUIET)
    yard.do("start", CHIMERA, dice=[*dice, DAWN])
    assert (Sentries.of(yard.state).alarmed, Spotlight.of(yard.state).spotlight) == (True, None)
    assert yard.events("tank.alarm")


def fire(yard, unit):
    return next(option for option in yard.question.options_for(unit) if option.weapon == "autogun").action


@alarm
@pytest.mark.parametrize(
    ("dice", "alarmed"),
    [([2, 3], False), ([2, 4, DAWN], True), ([5, 1, DAWN], True), ([5, 6, 1, 6, 3, *AWAY], False)],
    ids=["quiet miss", "loud miss", "sentry survives", "sentry silenced"],
)
def test_a_shot_raises_it_on_d6_plus_strength_or_if_a_sentry_survives_the_hit(dice, alarmed):
    yard = Yard(
        on_foot={"gunmen-1": (52, 30)}, phase="shooting", states={"gunmen-8": {"pos": (52.0, 36.0, 0.0)}}, **QUIET
    )
    yard.do(fire(yard, "gunmen-1"), "gunmen-1", "sentries-1", dice=dice)
    assert Sentries.of(yard.state).alarmed == alarmed


@alarm
def test_a_sentry_who_survives_a_fight_raises_it():
    yard = Yard(on_foot={"gunmen-1": (55, 30)}, states={"sentries-1": {"facing": 180.0}}, **QUIET)
    yard.do("charge", "gunmen-1", "sentries-1")
    yard.pass_turns(dice=[4, 3, DAWN])  # a tie
    assert "survives a fight" in yard.events("tank.alarm")[0].text


@alarm
def test_a_downed_sentry_who_comes_round_raises_it():
    yard = Yard(states={"sentries-1": {"status": "down"}}, **QUIET)
    yard.pass_turns(2, dice=[*AWAY, 1, DAWN])
    assert Sentries.of(yard.state).alarmed


@pytest.mark.rule("tank.night")
@pytest.mark.parametrize(("gap", "modifiers"), [(12, []), (12.1, [-1]), (18, [-1]), (18.1, [-2]), (24, [-2])])
def test_long_shots_are_harder_at_night(gap, modifiers):
    yard = Yard(on_foot={"gunmen-1": (10, 24), CARVER: (11 + gap, 24)}, phase="shooting")
    yard.do(fire(yard, "gunmen-1"), "gunmen-1", CARVER, dice=[2])
    assert [m.value for event in yard.game.log for m in event.modifiers if m.rule == "tank.night"] == modifiers


@pytest.mark.rule("tank.night")
@pytest.mark.parametrize(("vision", "seen"), [(24.0, False), (None, True)])
def test_nobody_sees_past_24_inches_until_dawn(vision, seen):
    yard = Yard(
        on_foot={"elders-2": (10, 24), CARVER: (35.5, 24), "gunmen-1": (30, 24.1 + 3)}, phase="shooting", vision=vision
    )
    stubber = next(option for option in yard.question.options_for("elders-2") if option.weapon == "heavy-stubber")
    shown = yard.preview(stubber.action, "elders-2", CARVER)
    assert (not shown.refusal) == seen
    assert not [m for check in shown.checks for m in check.modifiers if m.rule == "tank.night"]


@pytest.mark.rule("tank.dawn")
@pytest.mark.parametrize("turns", [1, 4])
def test_the_sun_rises_d6_game_turns_after_the_alarm(turns):
    yard = driven(states={CHIMERA: {"running": False}}, **QUIET)
    yard.do("start", CHIMERA, dice=[*FAIL, turns])
    yard.pass_turns(2 * turns - 1)
    assert yard.state.vision == 24
    yard.pass_turns()
    assert (yard.state.vision, len(yard.events("tank.dawn"))) == (None, 2)


@pytest.mark.rule("tank.climb-fence")
def test_a_fighter_climbs_the_fence_and_leaves_it_standing():
    yard = Yard(on_foot={ASHE: (25, 24)}, terrain=[fence(26)])
    yard.do("move", ASHE, path=[(27.5, 24)])
    assert (yard[ASHE].pos, len(yard.terrain("Fence")), len(yard.events("tank.climb-fence"))) == ((27.5, 24, 0), 1, 1)


@spotlight
def test_getting_out_into_the_light_is_spotted_on_2():
    yard = Yard(inside={ASHE: (CHIMERA, "turret")}, tanks={CHIMERA: (20, 24, 0)}, spotlight=(16.0, 24.0, 0.0), **QUIET)
    events = yard.give(yard.option("get-out", ASHE).plan((16, 24, 0)), dice=[2, DAWN])
    assert [event.needs for event in events if event.rule == "tank.spotlight"] == [2]
    assert Sentries.of(yard.state).alarmed
