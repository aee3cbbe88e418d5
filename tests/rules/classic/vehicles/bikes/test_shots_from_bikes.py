import pytest

from game.core.orders import Order
from game.rules.classic.vehicles.bikes.spec import Gun
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.pack import Pack, bike

MOUNT, SWIVEL = Gun("autogun", "weapon-mount"), Gun("autogun", "swivel-mount")
MOUNTED = "1.0.0"  # after the knife


def saddle(*kit, foe=(18, 10), skills=("biker",), role="ganger", pat=None, phase="shooting", others=(), **more):
    crew = [blue("Ann", (0, 0), *kit, skills=skills, role=role), *[pat] * bool(pat)]
    return Pack(*crew, red("Bob", foe), *others, bike((10, 10), *crew, **more), phase=phase)


@pytest.mark.rule("bike.shooting")
@pytest.mark.parametrize(("speed", "terms"), [(10, []), (10.5, [-1]), (20, [-1]), (21, [-2])])
def test_speed_spoils_the_aim(speed, terms):
    arena = saddle("autogun", speed=speed)
    assert arena.terms(arena.aim(), "bike.shooting") == terms
    arena.fire(2)
    assert arena.needed("To hit") == [3 - sum(terms)]


@pytest.mark.rule("bike.shooting")
@pytest.mark.parametrize(
    ("weapon", "allowed"),
    [("laspistol", True), ("lasgun", True), ("meltagun", True), ("heavy-stubber", False), ("frag-grenades", False)],
)
def test_only_pistols_basic_and_special_weapons_are_fired(weapon, allowed):
    assert (not saddle(weapon).option("fire:0.0.0", "Ann").barred) == allowed


@pytest.mark.rule("bike.shooting")
def test_a_passenger_may_face_astern_and_a_rider_may_not():
    arena = saddle(pat=blue("Pat", (0, 0)), phase="movement")
    refusals = [arena.question.refusal(Order("turn", *who)) for who in (("Ann", "", (), 135), ("Ann", "", (), 140))]
    assert refusals == ["", "A rider cannot face into the rear 90° of the bike."]
    arena.do("turn", "Pat", facing=180.0)
    arena.end_phase()
    assert (arena["Pat"].facing, round(arena["Ann"].facing)) == (180, 0)


@pytest.mark.rule("bike.shooting")
def test_left_alone_they_face_the_closest_enemy_and_shoot_past_each_other():
    arena = saddle("lasgun", pat=blue("Pat", (0, 0), "lasgun"), foe=(2, 10), phase="movement")
    arena.end_phase()
    assert (arena["Pat"].facing, abs(arena["Ann"].facing - 180)) == (180, 45)
    assert arena.aim().checks[0].needs == 3


@pytest.mark.rule("bike.unskilled")
def test_an_unskilled_rider_shoots_at_minus_one_and_a_passenger_does_not():
    arena = saddle("autogun", skills=(), pat=blue("Pat", (0, 0), "autogun"))
    assert arena.terms(arena.aim(), "bike.unskilled") == [-1]
    assert arena.terms(arena.game.preview(Order("fire:0.0.0", "Pat", "Bob")), "bike.unskilled") == []


@pytest.mark.rule("bike.gear.weapon-mount")
@pytest.mark.rule("bike.gear.swivel-mount")
@pytest.mark.parametrize("gun", [MOUNT, SWIVEL])
@pytest.mark.parametrize(("speed", "needs"), [(5, 3), (15, 3), (21, 4)])
def test_a_mount_takes_one_off_the_speed_penalty(gun, speed, needs):
    assert saddle(guns=[gun], speed=speed).aim(using=MOUNTED).checks[0].needs == needs


@pytest.mark.rule("bike.gear.weapon-mount")
@pytest.mark.rule("bike.gear.swivel-mount")
@pytest.mark.parametrize(
    ("foe", "bears"), [((16, 15), [True, True]), ((11, 18), [False, True]), ((7, 18), [False] * 2)]
)
def test_a_mount_covers_90_degrees_to_the_front_and_a_swivel_180(foe, bears):
    assert [not saddle(guns=[gun], foe=foe).aim(using=MOUNTED).refusal for gun in (MOUNT, SWIVEL)] == bears


@pytest.mark.rule("bike.gear.weapon-mount")
def test_a_mounted_weapon_stays_with_the_bike_and_stays_empty():
    arena = saddle(guns=[MOUNT])
    arena.fire(6, 1, 2, using=MOUNTED)
    arena.until("blue", "movement")
    getting_off = arena.option("dismount", "Ann")
    arena.give(getting_off.plan((10, 12, 0)))
    assert ([weapon.id for weapon in arena["Ann"].weapons], arena["Ann"].spent) == (["knife"], ())
    assert arena.bike("blue").mounts[0].spent


@pytest.mark.rule("bike.gear.side-car")
@pytest.mark.parametrize(("role", "fires"), [("ganger", True), ("juve", False)])
def test_a_side_cars_mount_is_its_passengers_unless_a_spud(role, fires):
    gun, pat = Gun("autogun", "weapon-mount", in_side_car=True), blue("Pat", (0, 0), role=role)
    arena = saddle(fitted=["side-car"], guns=[gun], pat=pat, seats=["rider", "side-car"])
    assert [bool(arena.option(f"fire:{MOUNTED}", who)) for who in ("Ann", "Pat")] == [False, fires]


@pytest.mark.rule("bike.gear.side-car")
def test_a_wrench_fires_a_side_cars_heavy_weapon_on_the_move():
    gun = Gun("heavy-stubber", "weapon-mount", in_side_car=True)
    arena = saddle(role="heavy", fitted=["side-car"], guns=[gun], speed=3, phase="movement")
    arena.do("ride:1", "Ann", path=[(13, 10)])
    arena.end_phase()
    assert not arena.aim(using="1.0.2").refusal
    assert "side-car" not in arena.bike("blue").seats


def bombing_run(*kit, fitted=("dropper",)):
    arena = saddle(*kit, "laspistol", foe=(14, 14), fitted=fitted, speed=6, phase="movement")
    arena.do("ride:2", "Ann", path=[(20, 10)])
    return arena


@pytest.mark.rule("bike.gear.dropper")
def test_a_drop_needs_a_dropper_and_grenades():
    runs = bombing_run("frag-grenades"), bombing_run(), bombing_run("frag-grenades", fitted=())
    assert [arena.question.topic for arena in runs] == ["dropper", "movement", "movement"]
    assert runs[0].question.refusal(Order("drop:0", "Ann", path=((14.0, 12.0, 0.0),)))


@pytest.mark.rule("bike.gear.dropper")
@pytest.mark.parametrize(("dice", "lands"), [((5, 3, 90, 1), 13), ((4, 2, 90, 1), 14), ((5, 1, 90), 11)])
def test_a_drop_is_at_minus_one_and_scatters_d3_or_twice_that(dice, lands):
    arena = bombing_run("frag-grenades")
    arena.do("drop:0", "Ann", path=[(14, 10)], dice=dice)
    assert (arena.needed("To hit"), arena.events("classic.blast")[0].cue.path) == ([5], ((14, lands, 0),))
    assert arena["Bob"].status == ("pinned" if lands > 11 else "standing")


@pytest.mark.rule("bike.gear.dropper")
def test_a_drop_takes_the_riders_shot_and_charge_and_a_6_ends_the_supply():
    arena = bombing_run("krak-grenades")
    arena.do("drop:0", "Ann", path=[(14, 10)], dice=(6, 1, 270))
    assert "Dropper" in arena.option("bike-charge", "Ann").barred
    arena.end_phase()
    assert ("already fired" in arena.option("fire:1.0.0", "Ann").barred, arena["Ann"].spent) == (True, (0,))


@pytest.mark.rule("bike.gear.halogen-headlight")
@pytest.mark.parametrize(
    ("fitted", "x", "facing", "dice", "hidden"),
    [
        (True, 23, 0, [4], False),
        (True, 23, 0, [3], True),
        (False, 23, 0, [], True),
        (True, 24, 0, [], True),
        (True, 23, 50, [], True),
    ],
)
def test_a_headlight_spots_the_hidden_within_12_inches_ahead_on_4(fitted, x, facing, dice, hidden):
    ann, wall = blue("Ann", (0, 0), skills=("biker",)), box("wall", 22, 7, 22.3, 13, tall=0.8)
    machine = bike((10, 10), ann, fitted=["halogen-headlight"] * fitted, facing=facing)
    low = box("wall", 21, 11, 26, 11.3, tall=0.9)  # against the spare fighter in the corner
    arena = Pack(ann, machine, red("Bob", (x, 10), hidden=True), terrain=[wall, low], phase="movement")
    arena.end_phase(dice)
    assert arena["Bob"].hidden == hidden


@pytest.mark.rule("bike.gear.dropper")
def test_smoke_may_be_dropped_with_no_enemy_near():
    arena = saddle("smoke-grenades", foe=(40, 40), fitted=("dropper",), speed=6, phase="movement")
    arena.do("ride:2", "Ann", path=[(20, 10)])
    assert arena.question.default.action == "no-drop"
    arena.do("drop:0", "Ann", path=[(14, 10)], dice=(5, 3, 90))
    assert [(cloud.kind, cloud.pos) for cloud in arena.state.clouds] == [("smoke", (14, 13, 0))]
