"""A Road War battle in a save."""

import pytest

from game.storage.battles.save_format import Inconsistent, unpack
from tests.drivers.roadwar.wastes import Wastes, blue, red, saved


def test_a_save_resumes_in_the_middle_of_a_fight():
    wastes = Wastes(blue("Ann", (10, 10)), red("Rex", (11, 10)))
    wastes.do("fight", "Ann", "Rex", dice=[4, 4, 3])
    game = unpack(saved(wastes)).game
    assert (game.state, game.question.topic) == (wastes.state, "free-move")


def test_a_save_that_names_a_missing_vehicle_is_refused():
    save = saved(Wastes(blue("Ann", (10, 10))))
    save.rest["fighters"]["Ann"]["aboard"] = "v9"
    with pytest.raises(Inconsistent, match="unknown vehicle"):
        unpack(save)
