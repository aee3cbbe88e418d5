"""A Road War battle in a save."""

import msgspec
import pytest

from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.storage.save_format import Inconsistent, Save, pack, unpack
from tests.roadwar.wastes import Wastes, blue, red


def saved(wastes):
    match = Match(SCENARIOS["road-war"], wastes.game, {"blue": HUMAN, "red": HUMAN}, 0)
    return msgspec.json.decode(msgspec.json.encode(pack(match, 1.0)), type=Save)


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
