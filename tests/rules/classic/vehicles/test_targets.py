"""Every kind of shooter against every kind of target, with tanks, bikes and boats on one table."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.classic.shooting.shooting_phase import ShootingQuestion
from game.rules.classic.vehicles.bikes import state as bikes
from game.rules.classic.vehicles.bikes.fighting.mounts import take_over_mounts
from game.rules.classic.vehicles.bikes.riding.spills import shed_the_fallen
from game.rules.classic.vehicles.bikes.spec import Gun
from game.rules.classic.vehicles.boats import state as boats
from game.rules.classic.vehicles.state import Vehicle
from game.rules.classic.vehicles.tanks.damage import lose_hull_points
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.vehicles.tanks.wrecks import explode
from tests.drivers.arena import blue, red
from tests.drivers.classic.firing_range import ON_TARGET, Range, crew, tank
from tests.drivers.classic.riverside import boat, spider
from tests.drivers.classic.track_day import FAST, machine
from tests.drivers.classic.trials import assert_odds_hold, played, state_of

HERE, THERE = (20, 20), (30, 20)
FIRE, LASER = "fire:0.0.0", "gun:turret/multi-laser"
PAST_ITS_PLATING = Fraction(2, 3)  # with no save modifier, a D6 beats a D3 this often


def table(*units, phase="shooting", active="red", **setting):
    """Red shoots along +x from HERE, at Blue THERE."""
    tanks = [each for each in units if isinstance(each, Tank)]
    others = [each for each in units if not isinstance(each, Vehicle)]
    vehicles = {each.id: each for each in units if isinstance(each, Vehicle)}
    in_play = (bikes.RULES, boats.RULES)
    fields = {"vehicles": vehicles, "features": {"river": boats.River()}}
    return Range(*tanks, *others, phase=phase, active=active, in_play=in_play, **fields, **setting)


def on_foot(**state):
    return [red("Rex", HERE, "meltagun", facing=0.0, **state)]


def on_a_bike(**state):
    rex = red("Rex", HERE, "meltagun", facing=0.0, skills=("biker",), **state)
    return [machine(rex, name="Hog", side="red", at=HERE), rex]


def behind_a_mount(**state):
    """He is looking away: it is the mount that must bear."""
    rex = red("Rex", HERE, facing=100.0, skills=("biker",), **state)
    rex.weapons = ()
    mount = Gun("meltagun", "weapon-mount").fitted(())
    bike = machine(rex, name="Hog", side="red", at=HERE, mounts=(mount,))
    armed = played(table(bike, rex).state, take_over_mounts, None)[0]
    return [armed.bikes["Hog"], armed.fighters["Rex"]]


def in_a_boat(**state):
    return boat(*HERE, *on_foot(**state), name="Skiff", has_moved=True)


def in_a_hatch():
    chimera = tank("chimera", (18, 20), "Ours")
    return [chimera, red("Rex", (19, 20, chimera.tall), "meltagun", facing=0.0, aboard="Ours", seat="passenger-1")]


def a_tank():
    chimera = tank("chimera", THERE, "It")
    return [chimera, crew("Dee", "blue", chimera, "driver")]


def a_rider(**state):
    ann = blue("It", THERE, skills=("biker",))
    return [machine(ann, at=THERE, **state), ann]


def an_empty_bike():
    return [machine(name="It", at=THERE)]


def a_rower():
    return boat(*THERE, blue("It", THERE), has_moved=True)


def a_spider():
    made = spider(*THERE)
    made.id = "It"
    return [made]


# Each with what it adds to the roll to hit, and a result that only it has.
SHOOTERS = {on_foot: 0, on_a_bike: 0, behind_a_mount: 0, in_a_boat: -1, in_a_hatch: 0}
TARGETS = {
    a_tank: (1, "hull"),
    a_rider: (0, "bike_wounded"),
    an_empty_bike: (0, "bike_wounded"),
    a_rower: (-1, "down"),
    a_spider: (0, "down"),
}


def fired(order):
    """The rule for an order in the shooting phase, to run on a copy."""

    def rule(battle):
        yield from ShootingQuestion(battle).option(order.action, order.unit).perform(order)
        for bike in battle.bikes.values():
            yield from shed_the_fallen(battle, bike)

    return rule


def always(face):
    return lambda roll: (min(face, roll.sides),) * roll.number


@pytest.mark.rule("classic.to-hit")
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("shooter", SHOOTERS)
def test_any_fighter_shoots_any_target(shooter, target):
    """BS 3 hits on 4+, and a meltagun has no modifier beyond 6"."""
    game, (modifier, result) = table(*shooter(), *target()), TARGETS[target]
    odds = game.odds(FIRE, "Rex", "It")
    assert odds["hit"] == Fraction(3 + SHOOTERS[shooter] + modifier, 6)
    assert odds[result] > 0
    _, events = played(game.state, fired(Order(FIRE, "Rex", "It")), always(6))
    assert any(event.flash == "Hit" and event.target == "It" for event in events)
    assert any(event.roll in ("Armour", "To wound", "To wound the bike") for event in events)


@pytest.mark.rule("classic.overwatch")
@pytest.mark.parametrize("target", [a_tank, a_rider, a_rower])
@pytest.mark.parametrize("shooter", [on_foot, on_a_bike, behind_a_mount, in_a_boat])
def test_any_watcher_has_a_last_shot_at_what_stood_still(shooter, target):
    game = table(*shooter(overwatch=True), *target(), phase="overwatch", active="blue")
    assert game.question.default == Order(FIRE, "Rex", "It")
    assert game.odds(FIRE, "Rex", "It")["hit"] == Fraction(3 + SHOOTERS[shooter] + TARGETS[target][0], 6)


@pytest.mark.rule("classic.overwatch")
def test_an_empty_bike_draws_no_overwatch():
    game = table(*on_foot(overwatch=True), *an_empty_bike(), phase="overwatch", active="blue")
    assert game.question.topic == "shooting"


@pytest.mark.rule("bike.gear.weapon-mount")
@pytest.mark.parametrize("target", TARGETS)
def test_a_mount_bears_only_ahead(target):
    bike, rex = behind_a_mount()
    bike.facing, rex.facing = 180.0, 0.0
    assert "outside the mount's 90° arc" in table(bike, rex, *target()).preview(FIRE, "Rex", "It").refusal


@pytest.mark.rule("classic.kit.red-dot-sight")
@pytest.mark.parametrize(
    ("target", "chance"), [(a_rider, Fraction(4, 6) * Fraction(5, 6)), (an_empty_bike, Fraction(4, 6))]
)
def test_only_a_fighter_ducks_a_red_dot(target, chance):
    rex = red("Rex", (16, 20), "lasgun", "red-dot-sight", facing=0.0)
    assert table(rex, *target()).odds(FIRE, "Rex", "It")["hit"] == chance


def gunnery(design, *units):
    ours = tank(design, HERE)
    return table(ours, crew("Rex", "red", ours, "turret"), *units)


@pytest.mark.rule("tank.fire")
class TestATanksGuns:
    """A multi-laser has three shots at Strength 6, which wound a bike's Toughness 5 on 3+."""

    @pytest.mark.parametrize("target", TARGETS)
    def test_they_shoot_any_target_with_no_modifier(self, target):
        odds = gunnery("chimera", *target()).odds(LASER, "Tank", "It")
        assert odds["hit"] == 1 - Fraction(1, 2) ** 3
        assert odds[TARGETS[target][1]] > 0

    @pytest.mark.parametrize(("target", "on_the_bike"), [(an_empty_bike, 1), (a_rider, Fraction(1, 2))])
    def test_the_odds_of_wounding_a_bike(self, target, on_the_bike):
        each = Fraction(1, 2) * on_the_bike * Fraction(4, 6) * PAST_ITS_PLATING
        assert gunnery("chimera", *target()).odds(LASER, "Tank", "It")["bike_wounded"] == 1 - (1 - each) ** 3

    @pytest.mark.rule("bike.hit-location")
    @pytest.mark.parametrize(("location", "struck"), [(3, "It"), (4, "Bike")])
    def test_a_hit_on_a_rider_is_located(self, location, struck):
        game = gunnery("chimera", *a_rider())
        events = game.fire("turret/multi-laser", "It", dice=[4, 2, 2, location, 1])
        assert [event.target for event in events if event.roll.startswith("To wound")] == [struck]
        assert (game["It"].status == "pinned") == (struck == "It")

    @pytest.mark.rule("tank.blast")
    @pytest.mark.parametrize(("location", "struck"), [(3, ["It", "Bike"]), (4, ["Bike"])])
    def test_a_shell_hits_the_bike_once_and_it_may_shield_the_rider(self, location, struck):
        game = gunnery("leman-russ", *a_rider())
        events = game.fire("turret/battle-cannon", "It", dice=[*ON_TARGET, location, *[1] * len(struck)])
        assert [event.target for event in events if event.roll.startswith("To wound")] == struck

    @pytest.mark.parametrize("target", ["It", "Spare"])
    @pytest.mark.parametrize("design", ["chimera", "leman-russ", "hellhound"])
    def test_the_odds_shown_are_those_of_the_dice(self, design, target):
        game = gunnery(design, *a_rider(band=FAST, speed=16.0), machine(name="Spare", at=(30, 29)))
        order = Order(f"gun:{game['Tank'].design.seat('turret').guns[0].id}", "Tank", target)
        bike = "Bike" if target == "It" else target

        def results(battle, events):
            wounded = any(event.rule == "bike.save" and event.changes and event.target == bike for event in events)
            return state_of(game["It"], battle.fighters["It"]), "bike_wounded" * wounded

        odds = game.odds(order.action, "Tank", target)
        del odds["hit"]
        assert_odds_hold(odds, game.state, fired(order), results, 400)


def wound_rolls(game, rule, face):
    _, events = played(game.state, lambda battle: rule(battle, battle.tanks["Tank"]), always(face))
    return [(event.target, event.basis) for event in events if event.roll.startswith(("To wound", "Strength D"))]


@pytest.mark.rule("tank.damage")
@pytest.mark.parametrize(("face", "struck"), [(2, []), (3, ["It", "Bike"]), (4, ["Bike"])])
def test_an_explosion_hits_the_bikes_in_its_reach(face, struck):
    """The die gives its reach, and then the hit's location. The bike and its rider are about 2.4" from the hull."""
    chimera = tank("chimera", HERE)
    ann = blue("It", THERE)
    bike = machine(ann, at=(20 + chimera.design.size[0] / 2 + 2.9, 20), facing=90.0)
    rolls = wound_rolls(table(chimera, bike, ann), explode, face)
    assert [target for target, _ in rolls] == struck
    assert all(basis.startswith("Strength 3 ") for _, basis in rolls)


@pytest.mark.rule("tank.super-heavy")
def test_a_catastrophe_hits_the_bikes_in_its_rings():
    """On a 5 it stays centred and is titanic: Strength 10 to 5", and Strength 5 to 7.5"."""
    spots = {"Middle": (20, 24.5), "Outer": (20, 27), "Clear": (20, 29)}
    game = table(tank("hellhammer", HERE), *(machine(name=name, at=spot) for name, spot in spots.items()))
    rolls = wound_rolls(game, lambda battle, hammer: lose_hull_points(battle, hammer, hammer.hull_points), 5)
    assert [(target, basis.split()[1]) for target, basis in rolls] == [("Middle", "10"), ("Outer", "5")]


@pytest.mark.rule("classic.blast")
@pytest.mark.parametrize("kit", [("missile-launcher", "frag-missiles"), ("flamer",)])
def test_a_template_on_a_tank_hits_the_bike_beside_it(kit):
    chimera = tank("chimera", THERE, "It")
    tail = THERE[0] - chimera.design.size[0] / 2
    rex = red("Rex", (tail - 5, 20), *kit, role="heavy", facing=0.0)
    game = table(rex, chimera, crew("Dee", "blue", chimera, "driver"), machine(at=(tail - 0.6, 21.4), facing=90.0))
    assert "It hits Bike too." in game.preview(FIRE, "Rex", "It").notes
    _, events = played(game.state, fired(Order(FIRE, "Rex", "It")), always(5))
    assert {event.target for event in events if event.roll in ("Armour", "To wound the bike")} == {"It", "Bike"}


@pytest.mark.rule("classic.overwatch")
@pytest.mark.parametrize("shooter", [on_foot, on_a_bike, in_a_boat])
def test_any_watcher_fires_at_a_tank_on_the_move(shooter):
    """The shot is at its rear armour, and a 1 misses."""
    chimera = tank("chimera", THERE, "It", in_control=True)
    units = (*shooter(overwatch=True), chimera, crew("Dee", "blue", chimera, "driver"))
    game = table(*units, phase="movement", active="blue")
    game.do("drive", "It", path=[(33, 20)])
    shown = game.game.preview(game.question.default)
    assert shown.chance("hit") == Fraction(4 + SHOOTERS[shooter], 6)
    assert shown.facts[0].endswith("on its rear")
    game.give(game.question.default, dice=[1])
    assert game["Rex"].has_shot
    assert game["It"].pos == (33, 20, 0)
