"""Skills and gear that change a shot. Each is tried with and without."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.skirmish import Skirmish, ann, bob

pytestmark = [pytest.mark.rule("classic.skills"), pytest.mark.rule("classic.gear")]
LOW_WALL = [box("wall", 12, 8, 12.3, 12, tall=0.5)]


def needs(shooter, target, **setting):
    shown = Skirmish(shooter, target, **setting).aim()
    return None if shown.refusal else shown.checks[0].needs


@pytest.mark.parametrize(
    ("gun", "skill", "move", "inches", "without", "with_it"),
    [
        ("heavy-stubber", "bulging-biceps", "walk", 10, None, 5),
        ("heavy-stubber", "bulging-biceps", "run", 10, None, None),
        ("lasgun", "hip-shooting", "run", 10, None, 4),
        ("heavy-stubber", "hip-shooting", "run", 10, None, None),
        ("lasgun", "marksman", "", 36, None, 4),
        ("lasgun", "marksman", "", 36.5, None, None),
        ("laspistol", "marksman", "", 17, None, None),
    ],
)
def test_shots_that_only_a_skill_allows(gun, skill, move, inches, without, with_it):
    assert [needs(ann(gun, move=move, skills=s), bob(inches)) for s in ((), (skill,))] == [without, with_it]


def test_a_marksman_passes_over_a_closer_enemy():
    arenas = [Skirmish(ann("lasgun", skills=s), bob(10), red("Cy", (7, 12))) for s in ((), ("marksman",))]
    assert [bool(arena.aim().refusal) for arena in arenas] == [True, False]


@pytest.mark.parametrize(
    ("inches", "terrain", "plain", "evading"), [(10, (), 3, 5), (20, (), 4, 5), (10, LOW_WALL, 4, 4)]
)
def test_evade_works_in_the_open(inches, terrain, plain, evading):
    assert [needs(ann("lasgun"), bob(inches, skills=s), terrain=terrain) for s in ((), ("evade",))] == [plain, evading]


@pytest.mark.parametrize(
    ("sight", "inches", "terrain", "bare", "still", "walking"),
    [
        ("red-dot-sight", 20, (), 4, 3, 3),
        ("mono-sight", 20, (), 4, 3, 4),
        ("telescopic-sight", 20, (), 4, 3, 4),
        ("infra-red-sight", 10, LOW_WALL, 4, 3, 4),
        ("infra-red-sight", 10, (), 3, 3, 3),
    ],
)
def test_sights(sight, inches, terrain, bare, still, walking):
    shooters = ann("lasgun"), ann("lasgun", sight), ann("lasgun", sight, move="walk")
    assert [needs(each, bob(inches), terrain=terrain) for each in shooters] == [bare, still, walking]


def test_an_add_on_goes_on_the_weapon_before_it():
    first, second, _ = ann("lasgun", "laspistol", "hotshot-pack").weapons
    assert [(w.modes[0].strength, w.modes[0].ammo) for w in (first, second)] == [(3, 2), (4, 6)]
    assert "silent" in ann("autopistol", "silencer").weapons[0].modes[0].traits


@pytest.mark.parametrize(("dice", "status"), [((4, 6), "standing"), ((4, 5, 1), "pinned")])
def test_a_red_dot_is_ducked_on_a_6(dice, status):
    arena = Skirmish(ann("lasgun", "red-dot-sight"), bob(10))
    arena.fire(*dice)
    assert arena["Bob"].status == status


def shots_taken(shooter, *slots):
    arena = Skirmish(shooter, bob(10), in_play=())
    for taken, slot in enumerate(slots):
        if arena.question.refusal(Order(f"fire:{slot}.0.0", "Ann", "Bob")):
            return taken
        arena.fire(1, using=f"{slot}.0.0")
    return len(slots)


@pytest.mark.parametrize(
    ("kit", "skills", "state", "slots", "taken"),
    [
        ("lasgun", "", {}, (0, 0), 1),
        ("lasgun", "fast-shot", {}, (0, 0, 0, 0), 3),
        ("meltagun", "fast-shot", {}, (0, 0), 1),
        ("lasgun", "rapid-fire", {}, (0, 0, 0), 2),
        ("lasgun", "rapid-fire", {"move": "walk"}, (0, 0), 1),
        ("lasgun laspistol", "rapid-fire", {}, (1, 1), 1),
        ("lasgun", "rapid-fire fast-shot", {}, (0, 0, 0, 0), 3),
        ("laspistol autopistol", "gunfighter", {}, (0, 1, 0), 2),
        ("laspistol autopistol", "gunfighter", {}, (0, 0), 1),
        ("laspistol autopistol lasgun", "gunfighter", {}, (0, 1), 1),
    ],
)
def test_how_many_shots_a_fighter_of_three_attacks_gets(kit, skills, state, slots, taken):
    assert shots_taken(ann(*kit.split(), skills=tuple(skills.split()), stats={"a": 3}, **state), *slots) == taken


def test_a_crack_shot_may_roll_an_injury_again():
    arena = Skirmish(ann("lasgun", skills=("crack-shot",)), bob(10))
    arena.fire(4, 4, 1)
    assert arena.question.default == Order("reroll")
    arena.do("reroll", dice=[6])
    assert (arena["Bob"].status, arena["Bob"].felled_by, arena["Bob"].felled_in_melee) == ("out", "Ann", False)


@pytest.mark.parametrize(
    ("target", "dice", "status"),
    [
        (bob(10), (2,), "down"),
        (bob(10, skills=("true-grit",)), (2,), "pinned"),
        (bob(10, skills=("true-grit",)), (3,), "down"),
        (bob(10, "bio-booster"), (3,), "pinned"),
        (bob(10, "bio-booster", conditions=("boosted",)), (3,), "down"),
        (bob(10), (5,), "down"),
        (bob(10, "lasgun", "reload-lasgun"), (5,), "out"),
        (bob(10, skills=("dodge",)), (6,), "pinned"),
        (bob(10, skills=("dodge",)), (5, 6), "out"),
    ],
)
def test_what_follows_a_wound(target, dice, status):
    arena = Skirmish(ann("lasgun"), target)
    arena.fire(4, 4, *dice)
    assert arena["Bob"].status == status


def test_a_dodger_dives_out_of_a_flame_but_not_from_the_middle_of_a_frag():
    flamed = Skirmish(ann("flamer"), bob(6.5, skills=("dodge",)))
    flamed.fire(6, 4)
    assert (flamed["Bob"].status, flamed["Bob"].pos != (9.5, 10, 0)) == ("standing", True)
    fragged = Skirmish(ann("frag-grenades"), bob(6, skills=("dodge",)))
    fragged.fire(4, 1)
    assert fragged["Bob"].status == "pinned"


@pytest.mark.parametrize(
    ("shooter", "friend", "dice", "spent"),
    [
        (ann("autogun"), (), (3,), True),
        (ann("autogun"), ("armourer",), (3,), False),
        (ann("lasgun"), ("armourer",), (1, 2), True),
        (ann("autogun", "reload-autogun"), (), (3,), False),
        (ann("autogun", "one-in-a-million-autogun"), (), (), False),
        (ann("autogun", skills=("weaponsmith",)), (), (3, 4), False),
        (ann("autogun", skills=("weaponsmith",)), (), (3, 3), True),
        (ann("autogun", skills=("weaponsmith",)), (), (1, 3, 1, 4), True),
        (ann("autogun", "auto-repairer"), (), (3, 4), False),
        (ann("autogun", conditions=("lawman",)), (), (), False),
    ],
)
def test_ammo_rolls(shooter, friend, dice, spent):
    arena = Skirmish(shooter, bob(10), blue("Cy", (2, 30), skills=friend))
    arena.fire(6, 1, *dice)
    assert (bool(arena["Ann"].spent), arena["Ann"].status) == (spent, "standing")


def test_a_workshop_passes_only_the_first_ammo_roll():
    arena = Skirmish(ann("autogun", skills=("rapid-fire",), territories=("workshop",)), bob(10))
    arena.fire(6, 1)
    arena.fire(6, 1, 3)
    assert arena["Ann"].spent == (0,)


def test_a_bionic_arm_throws_further():
    assert [needs(ann("frag-grenades", *arm), bob(10)) for arm in ((), ("bionic-arm",))] == [None, 4]


def test_a_blindsnake_pouch_halves_the_chance_of_an_overwatch_hit():
    def hit_chance(*kit):
        arena = Skirmish(ann(*kit), bob(10, "lasgun", overwatch=True), phase="overwatch")
        return arena.game.preview(arena.question.default).chance("hit")

    assert (hit_chance(), hit_chance("blindsnake-pouch")) == (Fraction(1, 2), Fraction(1, 4))


def test_one_hand_cannot_fire_a_rifle():
    guns = ("lasgun", "laspistol")
    assert [needs(ann(gun, injuries=("lost-hand-left",)), bob(6)) for gun in guns] == [None, 2]
