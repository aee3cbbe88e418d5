"""A distance that is shown lies on the same side of every limit as the distance itself."""

import pytest

from game.core.space import inches, out_of


@pytest.mark.parametrize(
    ("length", "shown"),
    [(12, "12"), (12.04, "12.04"), (7.96, "7.96"), (12.001, "12.001"), (2.52, "2.52"), (5.27, "5.3"), (2.25, "2.25")],
)
def test_a_range_has_only_the_figures_that_it_needs(length, shown):
    assert inches(length, exact=True) == f'{shown}"'


def test_no_range_is_rounded_onto_or_across_a_half_inch():
    for length in (thousandths / 1000 for thousandths in range(13_000)):
        shown = float(inches(length, exact=True)[:-1])
        assert (shown // 0.5, shown % 0.5 == 0) == (length // 0.5, length % 0.5 == 0)


@pytest.mark.parametrize(("length", "shown"), [(3.998, "4"), (4.001, "4"), (4.01, "4.01"), (0.03, "0.03"), (-0.0, "0")])
def test_a_move_is_forgiven_only_the_hair_that_the_rules_forgive(length, shown):
    assert inches(length) == f'{shown}"'


def test_a_refusal_never_gives_the_same_figure_twice():
    assert [out_of(4.003, 4), out_of(3.34, 3.31), out_of(9.26, 8)] == ['4.003" of 4"', '3.34" of 3.31"', '9.3" of 8"']
