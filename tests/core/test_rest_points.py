"""What a game keeps between two actions."""

from tests.drivers.arena import Arena, blue, red


def test_rest_points_share_only_the_units_that_have_not_changed():
    arena = Arena(blue("Ann", (10, 15)), blue("Bob", (10, 20)), red("Rex", (40, 15)))
    before = arena.game.rest
    arena.do("move", "Ann", path=[(12, 15)])
    after = arena.game.rest
    assert (before.fighters["Ann"].pos, after.fighters["Ann"].pos) == ((10, 15, 0), (12, 15, 0))
    assert after.fighters["Bob"] is before.fighters["Bob"]
    arena.do("move", "Bob", path=[(12, 20)])
    assert after.fighters["Bob"].pos == (10, 20, 0)
    arena.game.take_back()
    assert arena.state == after
