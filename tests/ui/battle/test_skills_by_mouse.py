"""Each new kind of order can be given with the mouse."""

from game.core.orders import Order
from tests.drivers.arena import blue, red
from tests.drivers.classic.skirmish import locked
from tests.drivers.classic.yard import PLATFORM
from tests.ui.battle.test_battle_screen import fighter, skirmish


def test_a_dose_a_leap_and_smoke():
    ann, cy = blue("Ann", (10, 10), "smoke-grenades", "slaught", skills=("leap",)), blue("Cy", (10, 15), "grapnel")
    hands = skirmish(ann, cy, red("Bob", (40, 30)), terrain=[PLATFORM], dice=(2, 4, 5, 5, 2, 2))
    hands.give(Order("take:slaught", "Ann"))
    hands.give(Order("leap", "Ann"))
    hands.give(Order("land", "Ann", path=((13.0, 10.0, 0.0),)))
    assert (fighter(hands, "Ann").ws, round(fighter(hands, "Ann").pos[0])) == (5, 13)
    hands.give(Order("end-phase"))
    hands.give(Order("smoke:0", "Ann", path=((17.0, 13.0, 0.0),)))
    assert [cloud.kind for cloud in hands.game.state.clouds] == ["smoke"]


def test_a_grapnel_is_aimed_at_an_upper_storey():
    cy, spare = blue("Cy", (10, 15), "grapnel"), blue("Di", (40, 28), "lasgun", facing=90.0)
    hands = skirmish(cy, spare, red("Bob", (40, 34)), terrain=[PLATFORM], phase="shooting", dice=[5])
    hands.give(Order("grapnel", "Cy", path=((20.7, 15.0, 3.0),)))
    assert fighter(hands, "Cy").grapnel[2] == 3


def test_a_foe_is_hurled_where_the_pointer_is():
    pair = locked(blue("Ann", (10, 10), skills=("hurl-opponent",)), red("Bob", (11, 10)))
    hands = skirmish(*pair, phase="hand-to-hand", dice=(3, 4, 4, 1))
    hands.give(Order("hurl", "Ann", facing=90.0))
    assert round(fighter(hands, "Bob").pos[1]) == 14
