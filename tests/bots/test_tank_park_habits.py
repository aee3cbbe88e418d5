"""What `rookie` does in small positions in the tank park."""

from random import Random

import pytest
import shapely

from game.bots import rookie, veteran
from game.bots.position import Position
from game.bots.reasons import reason
from game.core.dice import SeededDice
from game.core.events import Event
from game.core.game import Game
from game.core.orders import Order
from game.core.space import flat_distance
from game.play.setup import Setup, opening
from game.rules.classic.vehicles.tanks.movement.out_of_control import where_it_could_end
from game.rules.classic.vehicles.tanks.seating import seated
from game.scenarios import SCENARIOS
from game.scenarios.plot.alarm import Sentries
from game.table.motion import Pose
from tests.drivers.arena import with_fields

LEADER, GUNMAN, TROOPER, SENTINEL_PILOT = "magus-1", "gunmen-1", "barracks-1-1", "pilot-1"


class Park:
    """Turn 5, after the alarm, with nobody about until he is placed."""

    def __init__(self, active="cult", phase="movement", **state):
        self.raid = raid = opening(Setup("tank-park"), 0)
        fields = {"turn": 5, "clock": 9, "alarm_clock": 2, "spotlight": None, **state}
        with_fields(raid, active=active, phase=phase, **fields)
        for fighter in raid.fighters.values():
            if Sentries.of(raid).alarmed or fighter.id not in Sentries.of(raid).sentries:
                fighter.away, fighter.on_table = "absent", False

    def stand(self, unit, x, y, **state):
        return self.set(unit, **{"away": "", "on_table": True, "pos": (float(x), float(y), 0.0), **state})

    def seat(self, unit, tank, seat, **state):
        tank = self.raid.tanks[tank]
        self.raid.apply(Event("", "", changes=tuple(seated(tank, self.raid.fighters[unit], tank.design.seat(seat)))))
        tank.new_driver, tank.shells = False, tuple((gun.id, 5) for gun in tank.design.guns if gun.uses_shells)
        return self.set(unit, new_seat=False, **state)

    def rolling(self, tank, *pose):
        """With the leader driving, and this turn's test passed."""
        if pose:
            self.park(tank, *pose)
        return self.seat(LEADER, tank, "driver").set(tank, running=True, in_control=True)

    def park(self, tank, *pose):
        tank, pose = self.raid.tanks[tank], Pose(*map(float, pose))
        self.raid.apply(Event("", "", changes=(*self.raid.posed(tank, pose), self.raid.parked(tank, pose))))
        return self

    def set(self, unit, **state):
        for field, value in state.items():
            setattr(self.raid.unit(unit), field, value)
        return self

    def play(self, bot=rookie.choose):
        """The bot's orders for the phase, each with its preview."""
        self.game = game = Game(SCENARIOS["tank-park"].step, self.raid, SeededDice(1))
        phase, self.orders, self.previews = (game.state.clock, game.state.phase), [], []
        while game.question and (game.state.clock, game.state.phase) == phase:
            order = bot(Position(game.question, game.state, game.fork, Random(0)))
            self.orders.append(order)
            self.previews.append(game.preview(order))
            assert len(self.orders) < 40, "it dithers"
            game.answer(order)
        self.after = game.state
        return [order.action for order in self.orders]


def test_the_leader_drives_and_the_next_man_takes_the_cupola():
    park = Park().stand(GUNMAN, 35, 28).stand(LEADER, 37, 29)
    park.play()
    crew = park.after.occupants(park.after.tanks["hellhammer"])
    assert {fighter.id: fighter.seat for fighter in crew} == {LEADER: "driver", GUNMAN: "cupola"}


def test_a_cultist_goes_round_the_spotlight():
    park = Park(alarm_clock=None, spotlight=(30.0, 41.0, 0.0)).stand(LEADER, 29, 46)
    assert park.play()[0] == "move"
    assert not park.previews[0].warning


def test_the_cult_holds_its_fire_until_the_alarm():
    def shots(**state):
        park = Park(phase="shooting", **state).stand(GUNMAN, 30, 42, facing=0.0).stand(TROOPER, 36, 42)
        return [action for action in park.play() if action.startswith("fire")]

    assert shots()
    assert not shots(alarm_clock=None)


@pytest.mark.parametrize(("alarm_clock", "starts"), [(None, False), (2, True)])
def test_the_driver_waits_for_his_commander_only_while_all_is_quiet(alarm_clock, starts):
    park = Park(alarm_clock=alarm_clock).seat(LEADER, "hellhammer", "driver").stand(GUNMAN, 30, 42)
    assert ("start" in park.play()) == starts


def test_a_downed_driver_is_replaced_once():
    park = Park().seat(LEADER, "hellhammer", "driver", status="down").seat(GUNMAN, "hellhammer", "turret")
    assert park.play().count("change-seat") == 1
    assert park.after.fighters[GUNMAN].seat == "driver"


def test_a_tank_near_the_edge_is_driven_off_it():
    park = Park().rolling("hellhammer", 30, 44, 90)
    park.play()
    assert park.after.tanks["hellhammer"].fate == "stolen"


def test_a_tank_turns_away_from_the_barracks_edge():
    park = Park().rolling("chimera-1", 36, 4, 270)
    park.play()
    assert park.after.tanks["chimera-1"].intact
    assert park.after.tanks["chimera-1"].pos[1] > 4


def test_a_tank_steers_round_the_tower():
    park = Park().park("hellhammer", 36, 10, 90).rolling("chimera-2", 37, 24, 90)
    park.play()
    assert park.previews[0].cost > 11
    assert not any(note.startswith("Stops") for note in park.previews[0].notes)


def test_a_tank_does_not_run_over_its_own():
    park = Park().rolling("chimera-1").stand(GUNMAN, 28, 28, status="pinned")
    assert park.play()[0] in ("drive", "reverse")
    assert not park.previews[0].warning


def test_a_thief_goes_flat_out():
    assert Park(phase="shooting").rolling("hellhound", 30, 40, 90).play()[0] == "flat-out"


def test_a_tank_on_the_fence_is_repaired():
    assert Park().rolling("hellhammer").set("hellhammer", immobilised="fence").play()[0] == "repair"


def test_a_dead_tank_is_left_for_a_live_one():
    park = Park().seat(LEADER, "chimera-1", "driver").set("chimera-1", immobilised="damage")
    assert park.play().count("get-out") == 1
    assert park.after.fighters[LEADER].aboard == "hellhammer"


def test_a_rider_is_shot_before_a_man_on_foot():
    park = Park(phase="shooting").seat(LEADER, "hellhammer", "driver").seat(GUNMAN, "chimera-1", "turret")
    park.stand(TROOPER, 34, 22, pos=(34.0, 22.0, 3.0), aboard="hellhammer", seat="top").stand(
        "barracks-1-2", 27, 12
    ).play()
    assert park.orders[0].target == TROOPER


def test_the_cult_calls_it_off_when_no_tank_can_be_had():
    park = Park().stand(LEADER, 30, 42)
    for number, tank in enumerate(park.raid.intact_tanks(), 1):
        park.seat(f"barracks-1-{number}", tank.id, "driver")
    assert park.play() == ["bottle-out"]


def test_a_trooper_jumps_on_a_tank_that_has_not_moved():
    assert Park("pdf").seat(LEADER, "hellhammer", "driver").stand(TROOPER, 36, 13).play()[0] == "jump-on"


def test_a_trooper_mans_the_gun_of_an_empty_tank():
    park = Park("pdf").seat(LEADER, "hellhammer", "driver").stand(TROOPER, 54, 17)
    park.play()
    assert (park.after.fighters[TROOPER].aboard, park.after.fighters[TROOPER].seat) == ("leman-russ", "turret")


def test_the_garrison_gives_chase():
    park = (
        Park("pdf")
        .rolling("hellhammer", 32, 40, 90)
        .park("hellhound", 19.5, 14, 90)
        .seat(TROOPER, "hellhound", "driver")
    )
    park.play()
    assert flat_distance(park.after.tanks["hellhound"].pos, (32, 40)) < flat_distance((19.5, 14), (32, 40)) - 6


def test_the_garrison_rams_a_tank_that_it_has_no_gun_for():
    park = Park("pdf").rolling("chimera-2", 52.5, 31, 0).seat(TROOPER, "leman-russ", "driver")
    park.set("leman-russ", destroyed=tuple(gun.id for gun in park.raid.tanks["leman-russ"].design.guns))
    assert park.play()[0] == "ram"


def test_the_sentinel_walks_on_and_advances():
    park = Park("pdf").seat(LEADER, "hellhammer", "driver").set(SENTINEL_PILOT, away="ready")
    assert park.play()[:2] == ["move-on", "drive"]


@pytest.mark.parametrize("bot", [rookie.choose, veteran.choose])
def test_the_battle_cannon_is_fired_at_a_stolen_tank_before_a_crowd(bot):
    park = Park("pdf", phase="shooting").rolling("chimera-2", 52, 38, 0).seat(TROOPER, "leman-russ", "turret")
    for number in range(1, 4):
        park.stand(f"gunmen-{number}", 62 + 1.1 * number, 30)
    park.play(bot)
    assert (park.orders[0].action, park.orders[0].target) == ("gun:turret/battle-cannon", "chimera-2")


def test_the_garrison_seals_the_dearest_tank_that_it_can_reach_first():
    park = Park("pdf").stand(LEADER, 36, 36).stand(TROOPER, 41.5, 22)
    park.play(veteran.choose)
    assert park.after.fighters[TROOPER].aboard == "hellhammer"


def test_the_garrison_comes_on_spread_out_and_keeps_out_of_a_tanks_lane():
    park = Park("pdf").rolling("chimera-2", 50, 12, 0).seat(GUNMAN, "hellhammer", "turret")
    troopers = [f"barracks-2-{number}" for number in range(1, 7)]
    for number, trooper in enumerate(troopers):
        park.stand(trooper, 60 + 1.1 * (number % 3), 11.5 + 1.1 * (number // 3), no_charge="Only just arrived.")
    for tank in ("hellhound", "chimera-1", "leman-russ"):
        park.set(tank, fate="wrecked")
    park.set("chimera-2", in_control=False, attempts=((LEADER, "drive"),) * 3)
    park.play(veteran.choose)
    places = [park.after.fighters[trooper].pos for trooper in troopers]
    assert max(sum(flat_distance(a, b) < 2.5 for b in places) for a in places) <= 3
    assert all(abs(y - 12) > 2.25 for _, y, _ in places)


def test_the_garrison_keeps_its_krak_grenades_for_the_tanks():
    park = Park("pdf", phase="shooting").stand(TROOPER, 10, 40, facing=0.0).stand(GUNMAN, 15, 40)
    park.play(veteran.choose)
    assert park.previews[0].title.startswith("Lasgun")


def test_a_gunner_goes_on_overwatch_for_a_tank_that_is_about_to_show_itself():
    park = Park("pdf", vision=None).rolling("chimera-1", 12, 10.5, 0).stand("specials-2", 21, 1)
    park.play(veteran.choose)
    assert park.after.fighters["specials-2"].overwatch


def test_a_cultist_gets_out_of_the_way_of_a_tank_that_may_run_wild():
    park = Park().rolling("chimera-1", 20, 40, 0).set("chimera-1", in_control=False).stand(GUNMAN, 28, 41)
    for tank in ("hellhammer", "hellhound", "chimera-2", "leman-russ"):
        park.set(tank, immobilised="damage")
    wild = where_it_could_end(park.raid, park.raid.tanks["chimera-1"])
    park.play()
    assert park.orders[0].unit == GUNMAN
    assert all(shapely.Polygon(area).distance(shapely.Point(park.orders[0].path[-1][:2])) > 0.5 for area in wild)


def told_of_a_step(park, unit):
    game, (x, y, z) = Game(SCENARIOS["tank-park"].step, park.raid, SeededDice(1)), park.raid.fighters[unit].pos
    step = Order("move", unit, path=((x + 1, y, z),))
    return reason(Position(game.question, game.state, game.fork, Random(1)), step)


def test_a_reason_before_the_alarm_names_his_tank_and_speaks_of_spotting():
    park = Park(turn=1, clock=1, alarm_clock=None)
    park.stand(GUNMAN, 2, 46)
    told = told_of_a_step(park, GUNMAN)
    assert "is going to board" in told
    assert "sentry" in told and "range" not in told
