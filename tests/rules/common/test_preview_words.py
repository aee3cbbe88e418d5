"""Previews own up to every risk, and dress no penalty as a bonus."""

from fractions import Fraction

from game.core.checks import Check
from game.core.events import Modifier
from game.rules.classic.shooting.targeting import hit_rolls
from tests.drivers.classic.tank_yard import CARVER, DUNN, LOOKOUT, RUSS, Yard, staged
from tests.drivers.roadwar.wastes import Wastes, blue, red


def test_a_long_shot_keeps_its_own_modifiers_and_gains_none():
    cover = Modifier(-2, "full cover", "")
    first, second = hit_rolls(Check("", "To hit", 5, "", (cover,), easiest=2))
    assert (first.needs, first.modifiers, second.needs) == (6, (cover,), 4)


def test_a_shell_that_may_scatter_onto_a_friend_says_so():
    on_foot = {LOOKOUT: (40, 24), DUNN: (40, 30)}
    raid = staged({RUSS: (10, 24, 0)}, {CARVER: (RUSS, "turret")}, on_foot, active="pdf", phase="shooting", vision=None)
    raid.tanks[RUSS].shells = tuple((gun.id, 1) for gun in raid.tanks[RUSS].design.guns)
    yard = Yard(raid=raid)
    gun = next(option for option in yard.question.options_for(RUSS) if not option.barred and option.weapon)
    assert 0 < gun.preview(gun.order(LOOKOUT)).chance(f"friend:{DUNN}") < Fraction(1, 3)


def test_a_road_war_preview_says_when_a_knock_on_effect_is_left_out():
    def notes(*others):
        wastes = Wastes(blue("Ann", (10, 20), "frag-grenade"), red("Bob", (16, 20)), *others)
        return [note for note in wastes.aim("Ann", "Bob").notes if "knock others" in note]

    assert notes(red("Cy", (17.1, 20))) and not notes()
