"""Whole games with bikes, and the rookie's habits in the saddle."""

from itertools import combinations
from random import Random

import pytest
import shapely

from game import folders
from game.bots import rookie
from game.bots.position import Position, ending
from game.play.autoplay import answers
from game.play.setup import Setup, prepare
from game.rules.classic.vehicles.bikes.riding.ground import decks
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt
from game.rules.classic.vehicles.bikes.seats import crew
from game.table.motion import overlapping
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.track_day import BREAK_NECK, COMBAT, FAST, SLOW, STOPPED, TrackDay, biker, machine


def begin(seed, player, table="underhive"):
    players, options = {"blue": player, "red": player}, {"blue": "tailpipe-saints", "red": "slag-hogs"}
    setup = Setup("biker-raid", map=folders.ROOT / f"maps/{table}.tmx", options=options, players=players)
    return prepare(setup).begin(seed)


def faults(battle):
    bikes = [bike for bike in battle.bikes.values() if bike.on_table]
    for bike in bikes:
        deck = decks(battle.terrain).at(bike.pos)
        if abs(deck.surface.height(*bike.pos[:2]) - bike.pos[2]) > 0.05:
            yield f"{bike.name} is off the ground"
        yield from (deck.pieces[thing].name for thing in overlapping(bike.hull, bike.pose, deck.things))
        for fighter in crew(battle, bike):
            if fighter.casualty or fighter.pos != pytest.approx(bike.seat_pos(fighter.seat), abs=0.01):
                yield f"{fighter.name} is out of the seat"
    for a, b in combinations(bikes, 2):
        if (
            abs(a.pos[2] - b.pos[2]) < 1
            and shapely.Polygon(a.outline).intersection(shapely.Polygon(b.outline)).area > 0.01
        ):
            yield f"{a.name} is in {b.name}"


def check_a_game(match, turns):
    """Returns how many rides needed no dice, and so had to end where their previews said."""
    game, promised, kept = match.game, None, 0
    for question, order in answers(match, turns):
        if promised:
            bike, pos, logged = promised
            ride = next((n for n, e in enumerate(game.log[logged:]) if e.dice or e.rule == "classic.turn"), None)
            if ride is None and question.topic == "movement":
                assert bike.pos == pytest.approx(pos, abs=0.01)
                kept += 1
        promised, option = None, question.option(order.action, order.unit)
        if question.topic == "movement":
            assert list(faults(game.state)) == []
        if isinstance(option, RideAt):
            promised = (option.bike, game.preview(order).path[-1], len(game.log))
    return kept


@pytest.mark.parametrize("table", ["underhive", "toll-bridge", "tank-park"])
def test_random_riders_never_end_inside_anything_and_go_where_the_preview_says(table):
    assert check_a_game(begin(1, "random", table), turns=6) > 0


def test_the_rookie_finishes_and_never_chooses_a_crash():
    match, rides = begin(2, "rookie"), []
    for question, order in answers(match, 30):
        if isinstance(option := question.option(order.action, order.unit), RideAt):
            rides.append((option.band, match.game.preview(order).chance("control")))
    assert match.game.state.over
    assert any(band >= COMBAT for band, _ in rides)
    assert sum(control == 1 for _, control in rides) >= 0.9 * len(rides)


def rookies_order(day):
    return rookie.choose(Position(day.question, day.state, day.game.fork, Random(0)))


def test_the_rookie_opens_up_on_a_clear_road():
    assert rookies_order(TrackDay(band=SLOW, facing=30)).action == f"ride:{FAST}"


def test_the_rookie_keeps_room_to_brake():
    alley = [
        box("wall", 0, 21, 48, 22, tall=3),
        box("wall", 0, 26, 48, 27, tall=3),
        box("wall", 30, 22, 31, 26, tall=3),
    ]
    day = TrackDay(band=COMBAT, terrain=alley, others=[red("Bait", (33, 24))])
    for _ in range(3):
        order = rookies_order(day)
        assert order.action != f"ride:{BREAK_NECK}" and day.game.preview(order).warning == ""
        day.give(order)
        day.next_turn()


def test_the_rookie_gets_off_a_dead_bike_and_onto_an_idle_one():
    dead = TrackDay(band=STOPPED, condition="down")
    assert (rookies_order(dead).action, rookies_order(dead).unit) == ("dismount", "Ann")
    spare = machine(name="Spare", at=(5, 10))
    day = TrackDay(biker(), has_moved=True, band=SLOW, bikes=[spare], others=[blue("Cy", (5, 12), skills=("biker",))])
    assert (rookies_order(day).action, rookies_order(day).target) == ("mount", "Spare")


def test_the_rookie_stops_to_climb_after_an_enemy_out_of_sight_upstairs():
    day = TrackDay(at=(37, 43), band=SLOW, terrain=[box("building", 40, 40, 48, 48, tall=9)])
    day["Foe"].pos = (46, 46, 9)
    while day["Ann"].aboard and day.state.turn <= 4:
        day.game.answer(rookies_order(day) if day.question.side == "blue" else ending(day.question))
    assert not day["Ann"].aboard
    assert day.bike.band == STOPPED
