"""What `rookie` makes of the bridge, the boats and a fallen comrade."""

from itertools import combinations
from random import Random

import pytest
import shapely

from game.bots import rookie, veteran
from game.bots.position import Position
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.rules.classic.vehicles.boats.water import live_spiders
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.riverside import STILL, Riverside, boat, hand, onlookers, spider

ROOKIES = {"blue": "rookie", "red": "rookie"}


def choice(river):
    return rookie.choose(Position(river.question, river.state, river.game.fork, Random(1)))


def test_it_rows_for_the_far_bank_and_gets_out():
    river = Riverside(*boat(12, 23, hand("Ann"), hand("Bea")), *onlookers())
    river.give(choice(river), dice=STILL)
    river.give(choice(river))
    assert river["boat"].pos[1] > 27
    river.end_phase()
    river.end_phase()
    river.give(choice(river))
    assert river["Ann"].pos[1] > 29


def test_it_joins_a_fight_with_a_spider():
    crew = boat(10, 24, hand("Ann", foes=("spider-1",)), hand("Bea"))
    order = choice(Riverside(*crew, spider(9.45, 22.48, foes=("Ann",)), *onlookers()))
    assert (order.action, order.unit, order.target) == ("charge", "Bea", "spider-1")


def test_it_drags_a_comrade_into_cover():
    units = blue("Ann", (9, 10)), blue("Vic", (10, 10), status="down"), red("Rex", (10, 45))
    river = Riverside(*units, terrain=[box("wall", 11, 11, 16, 12, tall=3)])
    river.give(choice(river), dice=[1, 1])
    river.give(choice(river), dice=[3])  # Vic's recovery roll follows
    assert river["Ann"].experience == 5


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(50), marks=pytest.mark.soak)], ids=["short", "long"])
def test_its_games_finish_with_boats_used_and_every_hull_clear(seeds):
    rules = set()
    for seed in seeds:
        match = begin(Setup("toll-bridge", options={"holder": "red"}, players=ROOKIES), seed)
        for _ in answers(match, 30):
            state = match.game.rest
            hulls = [shapely.Polygon(each.outline) for each in state.afloat()]
            hulls += [shapely.Point(each.pos[:2]).buffer(0.49) for each in live_spiders(state)]
            assert all(hull.bounds[1] >= 19 and hull.bounds[3] <= 29 for hull in hulls)
            assert not any(a.intersects(b) for a, b in combinations(hulls, 2))
        assert match.game.state.over
        assert any("starts on the bridge" in event.text for event in match.game.log)
        rules |= {event.rule for event in match.game.log}
    assert {"bridge.embark", "bridge.row"} <= rules


@pytest.mark.parametrize("bot", [rookie.choose, veteran.choose])
def test_it_takes_a_boat_where_there_is_no_way_on_foot(bot):
    river = Riverside(*boat(12, 20.05), blue("Ann", (11, 17)), blue("Bea", (13, 17)), red("Rex", (12, 45)))
    assert bot(Position(river.question, river.state, river.game.fork, Random(1))).action == "embark"
