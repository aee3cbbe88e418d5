"""Measuring between bases, which both rule sets do alike."""

import pytest

from game.table.bases import in_arc

pytestmark = pytest.mark.rule("classic.target")
SHOOTER = (10.0, 10.0, 3.0)


@pytest.mark.parametrize(("behind", "inside"), [(0.0, True), (0.5, True), (0.51, False), (0.95, False)])
def test_a_base_below_and_behind_is_in_the_arc_only_while_it_covers_the_shooters_middle(behind, inside):
    assert in_arc(SHOOTER, 0.0, (10 - behind, 10.0, 0.0)) is inside


@pytest.mark.parametrize(("aside", "inside"), [(5.7, True), (5.72, False)])
def test_the_rim_of_a_base_is_enough(aside, inside):
    assert in_arc(SHOOTER, 0.0, (15.0, 10 + aside, 3.0)) is inside
