"""What the bots do on bikes."""

from random import Random

import pytest

from game.bots import rookie, veteran
from game.bots.position import Position
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.pack import Pack, bike

BOTS = [rookie.choose, veteran.choose]


def play(pack, bot):
    """Its orders for the movement phase, as far as the first that needs dice."""
    orders = []
    while pack.question.topic != "shooting" and not any(each.action in ("end-phase", "bike-charge") for each in orders):
        orders.append(bot(Position(pack.question, pack.state, pack.game.fork, Random(0))))
        if not orders[-1].action.startswith("ride:"):
            break
        pack.game.answer(orders[-1])
    return orders


def crew(*kit, **more):
    return [blue(name, (0, 0), *kit, skills=("biker",), **more) for name in ("Ann", "Pat")]


@pytest.mark.parametrize("bot", BOTS)
def test_it_rides_up_and_charges_from_the_seat(bot):
    riders = crew("sword")
    pack = Pack(*riders, red("Bob", (18, 24)), bike((10, 24), *riders, speed=4), phase="movement")
    assert play(pack, bot)[-1].action == "bike-charge"


def test_the_veteran_comes_up_too_fast_to_be_charged():
    riders, swords = crew("sword"), [red(name, (27, y), "sword") for name, y in (("Bob", 23), ("Cal", 25))]
    pack = Pack(*riders, *swords, bike((10, 24), *riders, speed=8), phase="movement")
    play(pack, veteran.choose)
    assert pack.bike("blue").speeding


@pytest.mark.parametrize("bot", BOTS)
def test_it_swerves_sooner_than_crash(bot):
    riders, wall = crew(), box("wall", 15, 21, 16, 27, tall=3)
    pack = Pack(*riders, red("Bob", (44, 24)), bike((10, 24), *riders, speed=14), terrain=[wall], phase="movement")
    play(pack, bot)  # a skid or a crash would need dice
    assert pack.bike("blue").pos[0] > 15


@pytest.mark.parametrize(("other", "action"), [(red, "drop:0"), (blue, "no-drop")])
def test_it_drops_a_grenade_among_enemies_and_not_among_friends(other, action):
    ann = blue("Ann", (0, 0), "frag-grenades", skills=("biker",))
    crowd = [other(name, (x, 27)) for name, x in (("Bob", 12), ("Cal", 13.2), ("Dan", 14.4))]
    pack = Pack(ann, *crowd, red("Eve", (44, 44)), bike((10, 24), ann, fitted=["dropper"], speed=6), phase="movement")
    pack.do("ride:2", "Ann", path=[(20, 24)])
    assert play(pack, rookie.choose)[0].action == action
