import pytest

from game.lab.study.estimates import Sample, share_of


def sample(*values):
    made = Sample()
    for value in values:
        made.add(value)
    return made


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_a_share_has_wilsons_interval(wins, games, low, high):
    share = share_of(wins, games)
    assert (share.value, share.low, share.high) == pytest.approx((wins / games, low, high), abs=1e-4)


def test_a_mean_has_students_interval():
    mean = sample(2, 4, 6, 8).mean()  # the standard error is 1.291, and t is 3.182
    assert (mean.value, mean.low, mean.high) == pytest.approx((5, 0.8915, 9.1085), abs=1e-3)
    assert (sample(7).mean().low, sample(7).mean().high) == (7, 7)


def test_a_change_counts_only_the_seeds_that_went_differently():
    change = sample(*[1] * 12, *[-1] * 2, *[0] * 36).change_of_share()  # (10 ± 1.96 √(15 - 100/52)) / 52
    assert (change.value, change.low, change.high) == pytest.approx((0.2, 0.0560, 0.3286), abs=1e-3)
    same = sample(*[0] * 10).change_of_share()
    assert same.low < 0 < same.high
