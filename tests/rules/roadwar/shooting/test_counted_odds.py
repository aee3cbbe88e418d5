"""Falls, fire, scatter, strays and parries: the previewed odds against every roll of the real procedure."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.roadwar.shooting.areas import blast_area, cover_under
from game.rules.roadwar.shooting.scattering import scattered
from game.rules.roadwar.vehicles.damage import targets_of
from game.rules.roadwar.vehicles.design import Mount
from tests.drivers.roadwar.every_roll import FINAL, shown_and_walked
from tests.drivers.roadwar.highway import Highway, person, vehicle
from tests.drivers.roadwar.wastes import Wastes, blue, box, red

HALF_A_POINT = 0.005
LEDGE = box("floor", 14, 5, 18, 15, base=6)
RAILING = box("wall", 17.9, 5, 18, 15, base=6, tall=0.5)
SPARE = box("floor", 8, 5, 12, 15, base=6)
soak = pytest.mark.soak


def agree(table, action, unit="Ann", target="Rex", *, within=0, stride=1):
    shown, walked = shown_and_walked(table, action, unit, target, stride=stride)
    friends = {f"friend:{each.id}" for each in table.state.present("blue")}
    for key in ("hit", *FINAL, *friends):
        allowed = within if key in shown else max(within, HALF_A_POINT * (key in friends))  # too small to be listed
        assert abs(shown.get(key, 0) - walked[key]) <= allowed, (key, float(shown.get(key, 0)), float(walked[key]))
    return shown


def on_a_ledge(weapon, x, *more, **state):
    return Wastes(blue("Ann", (10, 10, 6), weapon), red("Rex", (x, 10, 6), **state), terrain=[LEDGE, SPARE, *more])


@pytest.mark.parametrize(
    ("weapon", "x", "more"),
    [
        ("lasgun", 17.4, []),  # Pinned at the edge
        ("lasgun", 17.3, [RAILING]),
        ("autogun", 17.4, []),  # and hit again after the fall
        ("shotgun", 16.3, []),  # knocked to the edge
        ("shotgun", 14.6, []),  # and away from it
        ("shotgun", 17.3, [RAILING]),
        ("flamer", 17.4, []),
    ],
)
def test_a_fall_from_a_ledge_is_counted(weapon, x, more):
    wastes = on_a_ledge(weapon, x, *more)
    agree(wastes, "fire:Ann/0:0")
    assert x < 15 or "Rex may fall if hit. The odds count that." in wastes.aim("Ann", "Rex").notes


def test_someone_already_prone_falls_only_if_knocked_to_the_edge():
    safe, knocked = (on_a_ledge(weapon, 17.4, status="pinned") for weapon in ("lasgun", "shotgun"))
    agree(safe, "fire:Ann/0:0")
    agree(knocked, "fire:Ann/0:0")
    assert (len(safe.aim("Ann", "Rex").notes), len(knocked.aim("Ann", "Rex").notes)) == (0, 1)


@pytest.mark.parametrize("weapon", ["shotgun", "burner-sticks", "man-catcher"])
def test_a_fall_from_a_moving_rig_is_counted(weapon):
    rig = vehicle("Rig", "red", (14, 10), "Rex", hull="small", facing=180, moved=12.0)
    road = Highway(person("Ann", "blue", (rig[1].pos[0] - 2.9, rig[1].pos[1]), weapon), rig)
    agree(road, "fight" if weapon == "man-catcher" else "fire:Ann/0:0")


def twin(weapon, *terrain, wounds=1):
    rig = vehicle("Rig", "blue", (6, 10), "Ann", mounts=[Mount("twin-linked-hull-mount", weapon)])
    road = Highway(rig, red("Rex", (15.5, 10), stats={"w": wounds}), terrain=terrain)
    return road, road.gun("Ann", weapon)


def test_a_twin_is_not_fired_once_the_first_has_overloaded():
    road, action = twin("plasma-gun")
    agree(road, action[:-1] + "1")


@soak
def test_only_a_twins_second_knockback_meets_the_wall():
    agree(*twin("shotgun", box("wall", 17.5, 5, 18, 15, tall=3), wounds=3))


@soak
@pytest.mark.parametrize("twinned", [False, True])
def test_a_scattered_blasts_knockback_is_counted_beside_a_wall(twinned):
    wall = box("wall", 16.3, 5, 17, 15, tall=3)
    alone = Wastes(blue("Ann", (10, 10), "frag-grenade"), red("Rex", (15.5, 10)), terrain=[wall]), "fire:Ann/0:0"
    table, action = twin("grenade-launcher", wall) if twinned else alone
    shown, sampled = shown_and_walked(table, action, "Ann", "Rex", runs=20_000)
    assert [float(shown.get(key, 0)) for key in FINAL] == pytest.approx([sampled[key] for key in FINAL], abs=0.01)


def test_a_shot_into_a_melee_gives_the_chance_for_the_target_and_for_each_friend():
    wastes = Wastes(blue("Ann", (10, 10), "lasgun"), red("Rex", (15, 10)), blue("Bo", (15, 11)), blue("Cy", (16, 10)))
    shown = agree(wastes, "fire:Ann/0:0")
    # 4+, with +1 at short range and -1 for an Engaged target. Each in turn takes a miss on 1-3.
    assert [shown[key] for key in ("hit", "friend:Bo", "friend:Cy")] == [Fraction(1, 2), Fraction(1, 4), Fraction(1, 8)]


@pytest.mark.parametrize(
    ("kit", "action"),
    [
        (["spear-gun"], "fire:Ann/0:0"),
        (["stub-gun", "laspistol"], "fire:pair"),
        pytest.param(["boltgun"], "fire:Ann/0:0", marks=soak),
    ],
)
def test_each_friends_chance_follows_several_shots_and_impale(kit, action):
    wastes = Wastes(blue("Ann", (10, 10), *kit), red("Rex", (15, 10)), blue("Bo", (15, 11)), blue("Cy", (16, 10)))
    assert agree(wastes, action, within=HALF_A_POINT)["friend:Cy"]


@soak
@pytest.mark.parametrize(("weapon", "stride"), [("spear-gun", 1), ("rad-grenade", 5)])
def test_a_shot_that_is_turned_on_a_nearer_enemy_may_still_hit(weapon, stride):
    wastes = Wastes(blue("Ann", (10, 10), weapon), red("Sid", (13.5, 11.1)), red("Rex", (15, 10)))
    assert "Sid is nearer" in wastes.aim("Ann", "Rex").notes[0]
    agree(wastes, "fire:Ann/0:0", within=HALF_A_POINT * (stride > 1), stride=stride)


@soak
@pytest.mark.parametrize(
    ("weapon", "terrain"),
    [
        ("rad-grenade", [box("wall", 15.7, 5, 16, 15, tall=3)]),
        ("rad-grenade", [box("wall", 13, 11, 18, 11.3, tall=0.8)]),
        ("tox-bomb", [box("wall", 13, 11, 15.5, 11.3, tall=3)]),
    ],
)
def test_scatter_is_counted_among_walls(weapon, terrain):
    wastes = Wastes(blue("Ann", (10, 10), weapon), red("Rex", (15, 10)), blue("Bo", (15, 13.5)), terrain=terrain)
    agree(wastes, "fire:Ann/0:0", within=HALF_A_POINT, stride=3)


@soak
def test_scatter_is_counted_on_a_ledge():
    agree(on_a_ledge("frag-grenade", 16.5), "fire:Ann/0:0", within=HALF_A_POINT, stride=15)


@pytest.mark.parametrize("part", [0, 1], ids=["hull", "component"])
def test_scatter_onto_a_vehicle_is_counted(part):
    road = Highway(person("Ann", "blue", (10, 10), "frag-grenade"), vehicle("Rig", "red", (17, 11), facing=150))
    battle, fire, ways = road.state, road.option("fire:Ann/0:0", "Ann"), range(0, 360, 3)
    target = list(targets_of(battle, road["Rig"]))[part]
    touched = sum(
        (cover_under(battle, blast_area(scattered(battle, target.pos, way, far), 3), target) != "unseen")
        * (4 / 6 if far == 1 else 1)
        for far in range(1, 7)
        for way in ways
    )
    shown = fire.preview(fire.order(target.id))
    hits = next(check.chance for check in shown.checks if check.label == "To hit")
    assert shown.chance("hit") == pytest.approx(hits + (1 - hits) * touched / 6 / len(ways), abs=HALF_A_POINT)


def test_a_wall_keeps_a_scatter_near_its_target():
    def hit(*terrain):
        return Wastes(blue("Ann", (10, 10), "frag-grenade"), red("Rex", (15, 10)), terrain=terrain).aim("Ann", "Rex")

    # A scatter of 2" or more is stopped short of 2" for about 69 degrees either side of straight on.
    gained = hit(box("wall", 15.7, 0, 16, 20, tall=3)).chance("hit") - hit().chance("hit")
    assert gained == pytest.approx(1 / 2 * 5 / 6 * 139 / 360, abs=HALF_A_POINT)


def test_a_shot_at_a_spot_gives_the_chance_for_everyone_near():
    wastes = Wastes(blue("Ann", (10, 10), "frag-grenade"), red("Rex", (16, 10)), blue("Bo", (16, 14)))
    shown = wastes.game.preview(Order("lob:Ann/0:0", "Ann", path=((16.0, 10.0, 0.0),)))
    assert [each.label for each in shown.odds] == ["On target", "Hits Rex", "Hits Bo", "Hits Ann"]
    assert shown.chance("enemy:Rex") == Fraction(5, 9)


@pytest.mark.parametrize(
    ("own", "theirs", "attacks"),
    [
        (["axe"], ["sword"], 1),
        (["power-sword"], ["sword"], 1),
        (["power-sword"], ["power-sword"], 1),
        (["chainsword", "stub-gun"], ["sword", "sword"], 1),
        pytest.param(["power-sword", "axe"], ["sword", "power-sword"], 1, marks=soak),
    ],
)
def test_parries_are_counted(own, theirs, attacks):
    wastes = Wastes(blue("Ann", (10, 10), *own, stats={"a": attacks}), red("Rex", (11, 10), *theirs))
    agree(wastes, "fight")


def test_a_parry_has_one_of_two_attacks_rolled_again():
    wastes = Wastes(blue("Ann", (10, 10), "axe"), red("Rex", (11, 10), "sword"))
    both, one_and_again = Fraction(1, 4), Fraction(1, 2) * Fraction(1, 2)
    assert wastes.game.preview(Order("fight", "Ann", "Rex")).chance("hit") == both + one_and_again


@pytest.mark.parametrize(("weapon", "x"), [("axe", 16.4), pytest.param("man-catcher", 14.6, marks=soak)])
def test_someone_who_is_felled_at_an_edge_may_fall(weapon, x):
    wastes = Wastes(
        blue("Ann", (x, 10, 6), weapon, stats={"a": 1 + (weapon != "axe")}), red("Rex", (17.4, 10, 6)), terrain=[LEDGE]
    )
    agree(wastes, "fight", within=HALF_A_POINT * (weapon != "axe"))
