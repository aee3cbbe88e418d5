from fractions import Fraction

import pytest

from game.core.events import Event, change
from game.rules.classic.vehicles.tanks.damage import strike_tank
from game.rules.classic.vehicles.tanks.penetration import Strike, strike_odds
from tests.drivers.classic.every_roll import chances
from tests.drivers.classic.tank_yard import (
    ASHE,
    BRULE,
    CARVER,
    CHIMERA,
    CINDER,
    DUNN,
    HAMMER,
    OTHER,
    PARK,
    RUSS,
    Yard,
    overlaps,
    staged,
)

penetration = pytest.mark.rule("tank.penetration")
damage = pytest.mark.rule("tank.damage")
super_heavy = pytest.mark.rule("tank.super-heavy")
SURE = Strike(14, "rear")  # always penetrates
UNHURT = 1  # a roll to wound


def struck(tank, strike, dice, tanks=None, inside=None, on_foot=None, **more):
    """The raid's first action is this hit, on a tank at (20, 24) that faces along +x."""
    raid = staged({tank: (20, 24, 0)} | (tanks or {}), inside, on_foot, **more)
    phase, raid.phase = raid.phase, "hit"

    def step(battle):
        if battle.phase != "hit":
            yield from PARK.step(battle)
            return
        yield Event("classic.turn", "", changes=(change(battle, phase=phase),))
        yield from strike_tank(battle, battle.tanks[tank], strike)

    return Yard(raid=raid, dice=dice, step=step)


@penetration
@pytest.mark.parametrize(("face", "armour"), [("front", 14), ("side", 13), ("rear", 10)])
@pytest.mark.parametrize(("margin", "lost", "table"), [(-1, 0, []), (0, 1, []), (1, 1, [1])])
def test_lower_is_nothing_equal_glances_and_higher_penetrates(face, armour, margin, lost, table):
    yard = struck(RUSS, Strike(armour - 3, face), [3 + margin, *table])
    assert (yard[RUSS].hull_lost, len(yard.rolls("Damage table"))) == (lost, len(table))
    assert [(e.needs, e.passed) for e in yard.events("tank.penetration")] == [(3, margin >= 0)]


@penetration
@pytest.mark.parametrize(("point", "face"), [((30, 31), "front"), ((30, 32), "side"), ((10, 17), "rear")])
def test_the_hulls_diagonals_divide_the_facings(point, face):
    tank = staged({CHIMERA: (20, 24, 0)}).tanks[CHIMERA]
    assert tank.hull.face_toward(tank.pose, point) == face


@penetration
def test_ordnance_takes_the_better_of_two_dice_and_a_twin_flamer_rolls_again():
    assert struck(CHIMERA, Strike(8, "front", best_of_two=True), [4, 1])[CHIMERA].hull_lost == 1
    assert struck(CHIMERA, Strike(8, "front", best_of_two=True), [3, 3])[CHIMERA].hull_lost == 0
    assert struck(CHIMERA, Strike(5, "rear", reroll=True), [4, 5])[CHIMERA].hull_lost == 1


@penetration
def test_a_krak_grenades_odds():
    tank = staged().tanks[CHIMERA]
    assert [o.chance for o in strike_odds(tank, Strike(6, "rear"))] == [Fraction(1, 2), Fraction(1, 3), Fraction(1, 18)]
    assert [o.chance for o in strike_odds(tank, Strike(6, "front"))] == [Fraction(1, 6), 0, 0]


@penetration
@pytest.mark.parametrize(
    "strike",
    [Strike(8, "front", 1, best_of_two=True), Strike(4, "front", 2, extra_die=True), Strike(5, "rear", reroll=True)],
)
def test_the_odds_are_those_of_every_roll(strike):
    raid = staged({CHIMERA: (20, 24, 0)})
    walked = chances(
        raid,
        lambda battle: strike_tank(battle, battle.tanks[CHIMERA], strike),
        lambda battle, events: frozenset(event.flash for event in events),
        settled=lambda steps, events: any(event.roll == "Damage table" for event in events),
    )
    totals = [sum(p for seen, p in walked.items() if flash in seen) for flash in ("-1 hull", "Penetrated", "Explodes")]
    assert [odds.chance for odds in strike_odds(raid.tanks[CHIMERA], strike)] == totals


@damage
@pytest.mark.parametrize(
    ("tank", "ap", "dice", "result"),
    [
        (CHIMERA, 0, [1], "Shaken"),
        (CHIMERA, 3, [2], "Shaken"),
        (CHIMERA, 0, [3], "Stunned"),
        (CHIMERA, 0, [4, 1], "Weapon destroyed"),
        (CHIMERA, 0, [5], "Immobilised"),
        (CHIMERA, 0, [6, 1], "Explodes"),
        (CHIMERA, 2, [2], "Stunned"),
        (CHIMERA, 1, [3], "Immobilised"),
        (CHIMERA, 1, [6, 1], "Explodes"),
        ("sentinel", 0, [2], "Stunned"),
    ],
)
def test_the_table_and_its_modifiers(tank, ap, dice, result):
    (event,) = struck(tank, SURE._replace(ap=ap), [1, *dice]).rolls("Damage table")
    assert (event.rule, event.flash) == ("tank.damage", result)


@damage
@pytest.mark.parametrize(("active", "turns"), [("pdf", 1), ("cult", 2)])
@pytest.mark.parametrize("face", [2, 3])
def test_shaken_and_stunned_last_to_the_end_of_its_next_turn(active, turns, face):
    yard = struck(CHIMERA, SURE, [1, face], inside={ASHE: (CHIMERA, "driver")}, active=active)
    yard.pass_turns(turns)
    assert yard[CHIMERA].shaken_until == yard.state.clock
    assert bool(yard.barred("drive", CHIMERA)) == bool(yard.barred("pivot", CHIMERA)) == (face == 3)
    yard.pass_turns(2)
    assert not yard.barred("drive", CHIMERA)


@damage
def test_a_random_gun_is_lost_and_with_none_left_it_is_immobilised():
    assert struck(CHIMERA, SURE, [1, 4, 2])[CHIMERA].destroyed == ("hull/heavy-bolter",)
    bare = {CHIMERA: {"destroyed": ("hull/heavy-bolter", "turret/multi-laser")}}
    assert struck(CHIMERA, SURE, [1, 4], states=bare)[CHIMERA].immobilised == "damage"


@damage
@pytest.mark.parametrize(("already", "lost"), [("", 1), ("fence", 2), ("damage", 2)])
def test_being_immobilised_again_costs_another_hull_point(already, lost):
    yard = struck(CHIMERA, SURE, [1, 5], inside={ASHE: (CHIMERA, "driver")}, states={CHIMERA: {"immobilised": already}})
    assert (yard[CHIMERA].hull_lost, yard.option("repair", CHIMERA)) == (lost, None)
    assert yard.barred("pivot", CHIMERA)


@damage
def test_a_wreck_stays_as_terrain_and_its_crew_test_for_pinning():
    inside = {ASHE: (CHIMERA, "driver"), BRULE: (CHIMERA, "passenger-1"), CARVER: (CHIMERA, "top")}
    yard = struck(CHIMERA, Strike(6, "rear"), [4, 3, 4, 4, 4], inside=inside, states={CHIMERA: {"hull_lost": 2}})
    assert [(yard[f].status, yard[f].aboard) for f in inside] == [("standing", ""), ("pinned", ""), ("standing", "")]
    assert (len(yard.terrain("the wreck of Chimera 1")), overlaps(yard.state)) == (1, [])


@damage
@pytest.mark.parametrize(("tank", "crew_needs"), [(CHIMERA, 3), ("sentinel", 4)])
def test_an_explosion_hits_the_crew_and_those_within_a_die_of_inches(tank, crew_needs):
    side = 24 + (1.75 if tank == CHIMERA else 1.2) + 0.5
    near = {CARVER: (20, side + 2.9), DUNN: (20, side + 4)}
    yard = struck(tank, SURE, [1, 6, 3, UNHURT, UNHURT], inside={ASHE: (tank, "driver")}, on_foot=near)
    assert [(e.target, e.needs) for e in yard.rolls("To wound")] == [(ASHE, crew_needs), (CARVER, 4)]
    assert (yard[tank].on_table, yard[ASHE].on_table, yard[ASHE].status) == (False, True, "pinned")
    assert (yard.terrain(yard[tank].name), overlaps(yard.state)) == ([], [])


@damage
@pytest.mark.parametrize(("reach", "hit"), [(3, []), (5, [CARVER])])
def test_an_explosions_inches_count_height_too(reach, hit):
    aloft = {CARVER: (20, 27, 6)}  # 0.75" out from the hull, and 3.9" above it
    yard = struck(CHIMERA, SURE, [1, 6, reach, *[UNHURT] * len(hit)], on_foot=aloft)
    assert [event.target for event in yard.rolls("To wound")] == hit


@super_heavy
def test_the_catastrophes_rings_count_height_too():
    aloft = {ASHE: (20, 28, 9)}  # 3.5" out from the centre, and 6" above the hull
    yard = finished([5, 1, 4, UNHURT], on_foot=aloft)
    assert [event.basis.split()[1] for event in yard.rolls("To wound")] == ["5"]


@super_heavy
@pytest.mark.parametrize("face", [1, 3, 4, 5])
def test_the_hellhammer_loses_only_the_hull_point(face):
    yard = struck(HAMMER, SURE, [1, face])
    tank = yard[HAMMER]
    assert (tank.hull_points, tank.shaken_until, tank.destroyed, tank.immobilised) == (8, 0, (), "")
    assert yard.events("tank.super-heavy")


@super_heavy
@pytest.mark.parametrize(("face", "left"), [(2, 7), (3, 6), (6, 5)])
def test_explodes_costs_it_d3_more(face, left):
    tank = struck(HAMMER, SURE, [1, 6, face])[HAMMER]
    assert (tank.hull_points, tank.fate) == (left, "")


def finished(dice, **more):
    return struck(HAMMER, Strike(11, "rear"), [1, *dice], states={HAMMER: {"hull_lost": 8}}, **more)


@super_heavy
@pytest.mark.parametrize(("face", "middle", "outer"), [(1, 4, 2), (2, 8, 4), (3, 8, 4), (4, 10, 5), (6, 10, 5)])
def test_the_catastrophes_outer_rings(face, middle, outer):
    near = {ASHE: (20, 29), BRULE: (20, 31.9), CINDER: (20, 15.9)}
    yard = finished([5, 1, face, UNHURT, UNHURT], on_foot=near)
    wounds = [(e.target, e.basis.split()[1]) for e in yard.rolls("To wound")]
    assert (wounds, yard[HAMMER].fate) == ([(ASHE, str(middle)), (BRULE, str(outer))], "exploded")


@super_heavy
def test_each_occupant_takes_strength_ten_with_no_save():
    yard = finished([5, 1, 1, 2, 6], inside={CARVER: (HAMMER, "driver")})
    assert (yard.rolls("To wound")[0].basis.split()[1], yard[CARVER].status) == ("10", "out")


@super_heavy
@pytest.mark.parametrize(("dice", "lost"), [([1], 0), ([2, 1], 2), ([5, 6], 4), ([6, 2], 8)])
def test_the_blast_scatters_and_its_inner_ring_is_strength_d(dice, lost):
    yard = finished([1, 90, 4, 4, 1, *dice], tanks={OTHER: (20, 32, 0)})
    assert (yard[OTHER].hull_lost, yard[OTHER].fate) == (lost, "wrecked" if lost >= 3 else "")


@super_heavy
def test_strength_d_allows_a_fighter_no_save():
    yard = finished([1, 90, 4, 4, 1, 2, 1, 1, 6], on_foot={CARVER: (20, 32)})
    assert (yard[CARVER].status, yard.rolls("Armour save")) == ("out", [])
