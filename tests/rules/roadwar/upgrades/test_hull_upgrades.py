from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.rules.roadwar.combat.grips import grip_name
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign
from game.rules.roadwar.vehicles.legality import design_faults
from game.rules.roadwar.vehicles.state import Component, Line, new_rig
from game.rules.rulebook import rulebook
from game.scenarios import SCENARIOS
from game.storage.battles.save_format import unpack
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle
from tests.drivers.roadwar.wastes import saved

BLACKOUT = {"in_play": ("modern.blackout",)}
POLE = Fitting("pole-cat-boarding-pikes", seat=1)
WALL = box("wall", 14, 10, 14.2, 30, tall=6)
PRICES = {
    "hull-blades": 40, "boarding-spikes": 40, "gang-paint-job": 30, "gang-totem": 20, "war-trophies": 50,
    "gruesome-war-trophies": 60, "wyrd-charms": 20, "wyrd-totem": 30, "extra-armor": 50, "ammo-cache": 50,
    "weapons-cache": 25, "pimped-out": 60, "head-lights": 25, "spot-light": 30, "flood-lights": 40,
    "night-vision-periscope": 50, "infrared-periscope": 60, "tool-locker": 40, "spare-parts-chest": 40,
    "loud-speakers": 100, "comms": 150, "comms-network": 200, "boarding-plank": 10, "pole-cat-boarding-pikes": 30,
    "fighting-platform": 20, "crows-nest": 30, "enclosed-crew": 40, "drag-claws": 20, "enhanced-drag-claws": 40,
    "trencher-claws": 60,
}  # fmt: skip


rule = pytest.mark.rule


def case(upgrade, *values):
    return pytest.param(upgrade.removeprefix("road.gear."), *values, marks=rule(upgrade))


def buggy(name, side, pos, *crew, fit=(), mounts=(), hurt=None, **more):
    """A medium hull, 4" by 2.5". `fit` takes ids or Fittings."""
    rig, *riders = vehicle(name, side, pos, *crew, mounts=mounts, **more)
    fittings = tuple(Fitting(each) if isinstance(each, str) else each for each in fit if each)
    design = RigDesign(name, "medium", mounts=tuple(mounts), upgrades=fittings)
    assert not design_faults(design)
    built = new_rig(name, side, design)
    left = {key: {"toughness": toughness, "wounds": wounds} for key, (toughness, wounds) in (hurt or {}).items()}
    rig.build, rig.components = built.build, tuple(replace(part, **left.get(part.id, {})) for part in built.components)
    return [rig, *riders]


def rider(name, *kit, side="blue", **state):
    return person(name, side, (0, 0), *kit, **state)


def needs(preview):
    assert not preview.refusal, preview.refusal
    return {check.label: check.needs for check in preview.checks}


def shot(road, shooter, weapon, target):
    return road.preview(road.gun(shooter, weapon), shooter, target)


def fire(road, shooter, weapon, target, dice):
    return road.do(road.gun(shooter, weapon), shooter, target, dice=dice)


def test_each_has_its_price_and_an_entry():
    assert {key: rulebook()[f"road.gear.{key}"].cost for key in PRICES} == PRICES
    assert all(upgrade.rule in rulebook() for upgrade in catalogue.upgrades().values())


@pytest.mark.parametrize(
    ("upgrade", "most"),
    [
        case("road.gear.pole-cat-boarding-pikes", 2),
        case("road.gear.fighting-platform", 3),
        case("road.gear.crows-nest", 3),
    ],
)
def test_limits_and_the_smallest_hull(upgrade, most):
    def faults(hull, number):
        return design_faults(
            RigDesign("Rig", hull, upgrades=tuple(Fitting(upgrade, seat=n + 1) for n in range(number)))
        )

    assert not faults("large", most)
    assert faults("large", most + 1)
    assert faults("small", 1)


@rule("road.gear.hull-blades")
@pytest.mark.parametrize(("fit", "save", "wounds"), [("", 4, 4), ("hull-blades", 5, 3)])
def test_blades_pierce_the_target_but_not_the_rammer(fit, save, wounds):
    road = Highway(buggy("Buggy", "blue", (20, 20), "Ann", fit=[fit]), buggy("Foe", "red", (28, 20), "Cy"))
    assert needs(road.preview("ram", "Ann", "Foe"))["Save"] == save
    road.do("ram", "Ann", "Foe", dice=[1, 4, 4, 1, 4, 4])
    assert (road["Foe"].hull.wounds, road["Buggy"].hull.wounds) == (wounds, 4)
    assert road.fired("road.gear.hull-blades") == bool(fit)


def alongside(own=(), theirs=(), apart=1.5, defended=False):
    foe = buggy("Foe", "red", (20, 22.5 + apart), *["Cy"] * defended, fit=theirs)
    return Highway(buggy("Buggy", "blue", (20, 20), "Ann", "Bea", fit=own), foe)


@rule("road.gear.boarding-spikes")
@pytest.mark.parametrize(("fit", "aboard"), [("", "Foe"), ("boarding-spikes", "")])
def test_spikes_make_the_leap_harder(fit, aboard):
    road = alongside(theirs=[fit])
    road.do("board", "Bea", "Foe", dice=[5])
    assert (road["Bea"].aboard, road.fired("road.gear.boarding-spikes")) == (aboard, bool(fit))


@rule("road.gear.boarding-spikes")
def test_spikes_make_a_pole_cat_on_a_plank_test():
    road = alongside([POLE, "boarding-plank"], ["boarding-spikes"])
    road.do("drop-plank", "Ann", "Foe")
    assert needs(road.preview("board", "Bea", "Foe")) == {"Leap aboard": 6}


@pytest.mark.parametrize(
    ("upgrade", "cool"), [case("road.gear.war-trophies", 8), case("road.gear.gruesome-war-trophies", 9)]
)
def test_trophies_daunt_boarders_and_rammers(upgrade, cool):
    assert needs(alongside().preview("board", "Bea", "Foe")) == {"Leap aboard": 4}
    road = alongside(theirs=[upgrade])
    road.do("board", "Bea", "Foe", dice=[4, cool - 4, 4])
    assert road["Bea"].aboard == "Foe"
    road = Highway(buggy("Buggy", "blue", (20, 20), "Ann"), buggy("Foe", "red", (28, 20), fit=[upgrade]))
    road.do("ram", "Ann", "Foe", dice=[4, cool - 5])
    assert (road["Buggy"].pos[0], road.fired(f"road.gear.{upgrade}")) == (20, True)


def friend_shot_down(fit, nerve_dice, side="red", terrain=()):
    """Cy is taken out beside Di, whose Cool is 7+."""
    pair = person("Cy", "red", (10, 20)), person("Di", "red", (10, 22.5))
    road = Highway(
        person("Ann", "blue", (4, 20), "lasgun"), *pair, buggy("Rig", side, (30, 20), fit=[fit]), terrain=terrain
    )
    fire(road, "Ann", "lasgun", "Cy", [5, 2, 5, 6, *nerve_dice])
    return road


@pytest.mark.parametrize(
    ("upgrade", "dice"), [case("road.gear.gang-paint-job", [3, 3]), case("road.gear.gang-totem", [3, 3, 3, 4])]
)
def test_colours_steady_friends_who_see_them(upgrade, dice):
    road = friend_shot_down(upgrade, dice)
    assert (road["Di"].broken, road.fired(f"road.gear.{upgrade}")) == (False, True)
    breaks = [3, 3, 1, 1]
    assert friend_shot_down("", breaks)["Di"].broken
    assert friend_shot_down(upgrade, breaks, side="blue")["Di"].broken
    assert friend_shot_down(upgrade, breaks, terrain=[WALL])["Di"].broken


def wyrd_near(fit, terrain=()):
    wyrd = person("Ann", "blue", (10, 20), powers=("warp-strength", "dark-shield"))
    return Highway(wyrd, buggy("Rig", "blue", (20, 20), fit=[fit]), terrain=terrain)


@rule("road.gear.wyrd-charms")
@pytest.mark.parametrize(
    ("fit", "terrain", "works"), [("wyrd-charms", [], True), ("wyrd-charms", [WALL], False), ("", [], False)]
)
def test_charms_help_a_wyrd_who_sees_them(fit, terrain, works):
    road = wyrd_near(fit, terrain)
    road.do("power:warp-strength", "Ann", dice=[2, 4])
    assert bool(road["Ann"].power) == road.fired("road.gear.wyrd-charms") == works


@rule("road.gear.wyrd-totem")
@pytest.mark.parametrize("fit", ["", "wyrd-totem"])
def test_the_preview_says_that_the_totem_wards(fit):
    assert ("Wyrd Totem" in " ".join(wyrd_near(fit).preview("power:warp-strength", "Ann").notes)) == bool(fit)


@rule("road.gear.wyrd-totem")
def test_the_totem_turns_away_only_the_first_perils():
    road = wyrd_near("wyrd-totem")
    road.do("power:warp-strength", "Ann", dice=[1, 1])
    assert (road["Ann"].peril, road.fired("road.gear.wyrd-totem")) == ("", True)
    for each in (road, wyrd_near("")):
        each.do("power:dark-shield", "Ann", dice=[1, 1, 6, 6])
        assert each["Ann"].peril == "surge"


@rule("road.gear.pimped-out")
@pytest.mark.parametrize(
    ("fit", "dice", "chance"), [("", [1, 2], Fraction(7, 12)), ("pimped-out", [1, 2, 3, 4], Fraction(119, 144))]
)
def test_those_aboard_a_pimped_out_vehicle_roll_again(fit, dice, chance):
    road = Highway(buggy("Buggy", "blue", (20, 20), "Ann", rider("Bea", powers=("warp-strength",)), fit=[fit]))
    assert road.preview("power:warp-strength", "Bea").odds[0].chance == chance
    road.do("power:warp-strength", "Bea", dice=dice)
    assert bool(road["Bea"].power) == road.fired("road.gear.pimped-out") == bool(fit)


@rule("road.gear.pimped-out")
def test_pimped_out_does_not_help_initiative():
    assert alongside(["pimped-out"]).preview("board", "Bea", "Foe").odds[0].chance == Fraction(1, 2)


@rule("road.gear.extra-armor")
@pytest.mark.parametrize(("plates", "wounds", "move"), [(0, 3, 10), (1, 4, 9), (3, 6, 7)])
def test_each_plate_adds_a_wound_and_costs_an_inch(plates, wounds, move):
    road = Highway(
        buggy("Buggy", "blue", (20, 20), "Ann", fit=["extra-armor"] * plates), person("Cy", "red", (10, 20), "lasgun")
    )
    assert road.preview("drive", "Ann", to=(20.5 + move, 20)).refusal
    road.do("drive", "Ann", to=(20 + move, 20))
    road.do("end-phase")
    fire(road, "Cy", "lasgun", "Buggy", [6, 2, 6, 1])
    assert road["Buggy"].hull.wounds == wounds


@rule("road.gear.fighting-platform")
@pytest.mark.parametrize(("platforms", "seats", "move"), [(0, 4, 10), (1, 6, 10), (2, 8, 9), (3, 10, 8)])
def test_platforms_add_seats_and_all_but_the_first_slow_it(platforms, seats, move):
    full = buggy("Buggy", "blue", (20, 20), *"ABCD", fit=["fighting-platform"] * platforms)
    road = Highway(full, person("Eve", "blue", (20, 24)))
    assert road.preview("drive", "A", to=(21, 20)).allowance == move
    assert bool(road.option("mount", "Eve").barred) == (seats == 4)
    if platforms:
        road.do("mount", "Eve", "Buggy")
        assert len(road.game.question.options) == seats - 4


def low_on_ammo(fit, at=(20, 22.5), weapon="autogun"):
    return Highway(buggy("Rig", "blue", (20, 20), fit=[fit]), person("Ann", "blue", at, weapon), empty=("Ann/0",))


@rule("road.gear.ammo-cache")
@pytest.mark.parametrize(
    ("fit", "y", "reloads"), [("", 22.5, False), ("ammo-cache", 22.5, True), ("ammo-cache", 23, False)]
)
def test_the_cache_helps_within_an_inch(fit, y, reloads):
    road = low_on_ammo(fit, (20, y))
    road.do("reload:Ann/0", "Ann", dice=[4])
    assert (not road.state.empty) == road.fired("road.gear.ammo-cache") == reloads


@rule("road.gear.ammo-cache")
def test_the_cache_supplies_scarce_weapons_until_a_six_empties_it():
    assert "Scarce" in low_on_ammo("", weapon="plasma-gun").option("reload:Ann/0", "Ann").barred
    road = low_on_ammo("ammo-cache", weapon="plasma-gun")
    road.do("reload:Ann/0", "Ann", dice=[6])
    assert (road.state.empty, road["Rig"].fitted("ammo-cache")) == ((), [])


def weapons_of(road, unit):
    return {option.weapon for option in road.game.question.options_for(unit)} - {""}


@rule("road.gear.weapons-cache")
def test_a_cached_gun_serves_one_of_the_crew_each_round():
    def road_with(*fit):
        rig = buggy("Buggy", "blue", (20, 20), "Ann", "Bea", "Cat", fit=fit)
        return Highway(rig, person("Di", "blue", (20, 23)), person("Cy", "red", (30, 10)))

    assert weapons_of(road_with(), "Bea") == set()
    road = road_with(Fitting("weapons-cache", contents=("lasgun", "autogun")))
    assert (weapons_of(road, "Bea"), weapons_of(road, "Di")) == ({"lasgun", "autogun"}, set())
    fire(road, "Bea", "lasgun", "Cy", [1, 2])
    assert (weapons_of(road, "Cat"), road.fired("road.gear.weapons-cache")) == ({"autogun"}, True)


@rule("road.gear.weapons-cache")
def test_a_cached_blade_is_used_in_close_combat():
    def attack_dice(*fit):
        road = Highway(buggy("Buggy", "blue", (20, 20), "Ann", fit=fit), person("Cy", "red", (20.3, 18)))
        return road.preview("fight", "Ann", "Cy").odds

    def harm(odds):
        return next(each.chance for each in odds if each.key == "wound")

    assert harm(attack_dice(Fitting("weapons-cache", contents=("double-bladed-knife",)))) > harm(attack_dice())


@rule("road.gear.weapons-cache")
def test_a_cached_versatile_weapon_has_its_reach():
    rig = buggy("Buggy", "blue", (20, 20), "Ann", fit=[Fitting("weapons-cache", contents=("buzzard-bull",))])
    assert not Highway(rig, person("Cy", "red", (20.3, 16))).preview("fight", "Ann", "Cy").refusal


@rule("road.gear.weapons-cache")
def test_the_choice_of_a_cached_blade_is_saved():
    road = Highway(buggy("Buggy", "blue", (20, 20), "Ann", fit=[Fitting("weapons-cache", contents=("sword", "axe"))]))
    road.do("grip", "Ann")
    road.do(next(option.action for option in road.game.question.options if option.label == "Axe (cache)"))
    loaded = unpack(saved(road)).game.state
    assert grip_name(loaded, loaded.fighters["Ann"]) == "axe (cache)"


@rule("road.gear.enclosed-crew")
def test_dropping_a_mine_counts_toward_the_half_who_may_shoot():
    fit = ["enclosed-crew", Fitting("mine-dropper", contents=("frag-mines",))]
    road = Highway(buggy("Buggy", "blue", (20, 20), rider("Ann", done=("shoot",)), "Bea", fit=fit))
    assert "only 1 of the 2" in road.option("drop-mine:frag-mines", "Bea").barred


@rule("road.gear.weapons-cache")
@pytest.mark.parametrize(
    ("held", "legal"), [(["lasgun"] * 10, True), (["lasgun"] * 11, False), (["harpoon-cannon"], False)]
)
def test_what_a_cache_holds(held, legal):
    assert (
        not design_faults(RigDesign("Rig", "small", upgrades=(Fitting("weapons-cache", contents=tuple(held)),)))
    ) == legal


def at_night(fit):
    """From the buggy, the enemies are about 10" off ahead, to the side and behind, and 20" and 28" ahead."""
    crew = rider("Ann", "wasteland-crossbow-pistol"), rider("Bea", "lasgun")
    places = {"Ahead": (30, 17), "Side": (22, 30), "Behind": (10, 20), "Far": (41, 21), "Beyond": (49, 27)}
    foes = (person(name, "red", at) for name, at in places.items())
    guns = [Mount("hull-mounted", "lasgun")]
    return Highway(buggy("Buggy", "blue", (20, 20), *crew, fit=[fit], mounts=guns), *foes, **BLACKOUT)


def seen_by(road, unit):
    return set(road.option(road.gun(unit, "lasgun"), unit).targets)


@pytest.mark.parametrize(
    ("upgrade", "seen"),
    [
        case("road.gear.head-lights", {"Ahead"}),
        case("road.gear.spot-light", {"Ahead", "Side"}),
        case("road.gear.flood-lights", {"Ahead", "Side", "Behind"}),
    ],
)
def test_lights_show_the_crew_twelve_inches_of_their_arc(upgrade, seen):
    assert seen_by(at_night(""), "Bea") == set()
    road = at_night(upgrade)
    assert seen_by(road, "Bea") == seen
    assert SCENARIOS["road-war"].atmosphere(road.state).lights
    fire(road, "Bea", "lasgun", "Ahead", [1, 2])
    assert road.fired(f"road.gear.{upgrade}")


@rule("road.gear.spot-light")
def test_a_spot_light_may_face_the_rear():
    assert seen_by(at_night(Fitting("spot-light", side="rear")), "Bea") == {"Behind"}


@pytest.mark.parametrize(
    "upgrade", [case("road.gear.head-lights"), case("road.gear.spot-light"), case("road.gear.flood-lights")]
)
def test_lights_draw_fire_only_in_a_blackout(upgrade):
    def to_hit(fit, **state):
        road = Highway(person("Ann", "blue", (15, 20), "lasgun"), buggy("Foe", "red", (20, 20), fit=[fit]), **state)
        return road.needs("Ann", "lasgun", "Foe")

    assert (to_hit("", **BLACKOUT), to_hit(upgrade, **BLACKOUT), to_hit(upgrade)) == (3, 2, 3)


@pytest.mark.parametrize("upgrade", [case("road.gear.night-vision-periscope"), case("road.gear.infrared-periscope")])
def test_a_periscope_shows_only_the_driver_two_feet_ahead(upgrade):
    assert seen_by(at_night(""), "Ann") == set()
    road = at_night(upgrade)
    assert (seen_by(road, "Ann"), seen_by(road, "Bea")) == ({"Ahead", "Far"}, set())
    fire(road, "Ann", "lasgun", "Ahead", [1, 2])
    assert road.fired(f"road.gear.{upgrade}")


@pytest.mark.parametrize(
    ("upgrade", "survives"),
    [case("road.gear.night-vision-periscope", False), case("road.gear.infrared-periscope", True)],
)
def test_blaze_ruins_only_night_vision(upgrade, survives):
    road = Highway(person("Ann", "blue", (10, 20), "burner-sticks"), buggy("Foe", "red", (20, 20), fit=[upgrade]))
    fire(road, "Ann", "burner-sticks", "Foe", [6, 1])
    assert bool(road["Foe"].fitted(upgrade)) == survives


@rule("road.gear.tool-locker")
@rule("road.gear.spare-parts-chest")
@pytest.mark.parametrize(
    ("fit", "target"),
    [([], 7), (["tool-locker"], 5), (["spare-parts-chest"], 5), (["tool-locker", "spare-parts-chest"], 3)],
)
def test_tools_and_parts_add_up(fit, target):
    road = Highway(
        buggy("Buggy", "blue", (20, 20), rider("Ann", skills=("mechanic",)), fit=fit, hurt={"engine": (6, 1)})
    )
    assert needs(road.preview("repair", "Ann", "Buggy/engine")) == {"Repair": target}
    road.do("repair", "Ann", "Buggy/engine", dice=[2, 3])
    assert road["Buggy"].part("engine").wounds == (2 if fit else 1)
    assert all(road.fired(f"road.gear.{each}") for each in fit)


def pack(fit):
    """Near is 12" off behind a wall, and Far is in plain sight."""
    others = buggy("Near", "blue", (4, 20), "Bea"), buggy("Far", "blue", (50, 20), "Cat", "Di")
    return Highway(buggy("Lead", "blue", (20, 20), "Ann", fit=[fit]), *others, terrain=[WALL])


@pytest.mark.parametrize(
    ("upgrade", "other", "group"),
    [case("road.gear.loud-speakers", "Near", {"Ann", "Bea"}), case("road.gear.comms", "Far", {"Ann", "Cat", "Di"})],
)
def test_two_vehicles_activate_together(upgrade, other, group):
    action = f"signal:{upgrade}"
    assert pack("").option(action, "Ann") is None
    road = pack(upgrade)
    assert road.option(action, "Ann").targets == (other,)
    road.do(action, "Ann", other)
    assert (set(road.state.group), road.option(action, "Ann")) == (group, None)
    road.do("wait", "Ann")
    assert (road.game.question.side, road.fired(f"road.gear.{upgrade}")) == ("blue", True)


@rule("road.gear.comms-network")
def test_the_network_activates_every_vehicle():
    alone, road = pack(""), pack("comms-network")
    road.do("signal:comms-network", "Ann")
    assert set(road.state.group) == {"Ann", "Bea", "Cat", "Di"}
    for each in (alone, road):
        each.do("wait", "Ann")
    assert (alone.game.question.side, road.game.question.side) == ("red", "blue")


@rule("road.gear.boarding-plank")
def test_a_plank_once_dropped_spares_the_test():
    road = alongside(["boarding-plank"])
    assert needs(road.preview("board", "Bea", "Foe")) == {"Leap aboard": 4}
    road.do("drop-plank", "Bea", "Foe")
    road.do("board", "Bea", "Foe")
    assert (road["Bea"].aboard, road.fired("road.gear.boarding-plank")) == ("Foe", True)


@rule("road.gear.boarding-plank")
def test_a_plank_is_dropped_first_and_within_two_inches():
    assert alongside(["boarding-plank"], apart=2.1).option("drop-plank", "Bea").barred
    road = alongside(["boarding-plank"])
    road.do("drive", "Ann", to=(21, 20))
    assert "start" in road.option("drop-plank", "Bea").barred


@rule("road.gear.boarding-plank")
@pytest.mark.parametrize(("dice", "plank", "wounds"), [([3, 3], "Foe", 4), ([3, 4], "", 3)])
def test_shaking_off_a_plank(dice, plank, wounds):
    road = alongside(["boarding-plank"], defended=True)
    road.do("drop-plank", "Bea", "Foe")
    road.do("end-phase")
    assert needs(road.preview("board", "Cy", "Buggy")) == {}
    road.do("shake-plank", "Cy", dice=dice)
    assert (road["Buggy"].plank, road["Foe"].hull.wounds) == (plank, wounds)


@rule("road.gear.pole-cat-boarding-pikes")
def test_only_the_pole_cat_boards_from_six_inches():
    assert alongside([POLE], apart=6.1).option("board", "Bea").barred
    road = alongside([POLE], apart=6)
    assert road.option("board", "Ann").barred
    road.do("board", "Bea", "Foe")
    assert (road["Bea"].aboard, road.fired(f"road.gear.{POLE.id}")) == ("Foe", True)


def crew_under_fire(*fit, **more):
    return Highway(
        person("Ann", "blue", (10, 20), "lasgun"), buggy("Foe", "red", (20, 20), "Cy", "Di", fit=fit, **more)
    )


@rule("road.gear.pole-cat-boarding-pikes")
@rule("road.gear.enclosed-crew")
@pytest.mark.parametrize(
    ("fit", "rolls"),
    [
        ([], {"To hit": 5, "To wound": 4}),
        (["enclosed-crew"], {"To hit": 5, "To wound": 5, "Save": 6}),
        (["enclosed-crew", POLE], {"To hit": 4, "To wound": 4}),
    ],
)
def test_an_enclosure_shelters_all_but_the_pole_cat(fit, rolls):
    assert needs(shot(crew_under_fire(*fit), "Ann", "lasgun", "Di")) == rolls


@rule("road.gear.pole-cat-boarding-pikes")
@pytest.mark.parametrize(("target", "said"), [("Di", True), ("Cy", False)])
def test_the_preview_says_that_the_pole_cat_is_exposed(target, said):
    assert ("Pole-Cat" in " ".join(shot(crew_under_fire(POLE), "Ann", "lasgun", target).notes)) == said


@rule("road.gear.enclosed-crew")
def test_the_enclosure_saves_a_life():
    road = crew_under_fire("enclosed-crew")
    fire(road, "Ann", "lasgun", "Di", [6, 2, 5, 6])
    assert (road["Di"].wounds, road.fired("road.gear.enclosed-crew")) == (1, True)


@rule("road.gear.pole-cat-boarding-pikes")
def test_the_pole_cat_falls_with_the_pole():
    road = crew_under_fire(POLE, hurt={"gear-1": (1, 0)})
    fire(road, "Ann", "lasgun", "Foe/gear-1", [6, 2, 6, 1, 1, 1])
    assert (road["Di"].aboard, road["Di"].status, road["Cy"].aboard) == ("", "pinned", "Foe")


@rule("road.gear.enclosed-crew")
@pytest.mark.parametrize("fit", ["", "enclosed-crew"])
def test_only_half_of_an_enclosed_crew_shoot(fit):
    crew = (rider(name, "laspistol") for name in "ABCD")
    road = Highway(buggy("Buggy", "blue", (20, 20), *crew, fit=[fit]), person("Cy", "red", (28, 20)))
    fire(road, "A", "laspistol", "Cy", [1, 2])
    fire(road, "B", "laspistol", "Cy", [1, 2])
    assert bool(road.option(road.gun("C", "laspistol"), "C").barred) == bool(fit)


@rule("road.gear.crows-nest")
@pytest.mark.parametrize(
    ("nested", "wall_to", "tall", "to_hit"), [(0, 30, 1, 5), (1, 30, 1, 3), (0, 20, 6, 4), (1, 20, 6, 4)]
)
def test_a_nest_ignores_only_lower_cover(nested, wall_to, tall, to_hit):
    rig = buggy(
        "Buggy", "blue", (20, 19.45), "Ann", rider("Bea", "lasgun"), fit=[Fitting("crows-nest", seat=1)] * nested
    )
    wall = box("wall", 29, 10, 29.2, wall_to - 0.1, tall=tall)
    road = Highway(rig, person("Cy", "red", (30, 20)), terrain=[wall])
    assert road.needs("Bea", "lasgun", "Cy") == to_hit
    fire(road, "Bea", "lasgun", "Cy", [1, 2])
    assert road.fired("road.gear.crows-nest") == (to_hit == 3)


def harpooned(*fit, drags=0, at=(34, 20), facing=0.0):
    """Both have Movement 10" unless `fit` slows the buggy."""
    mounts, lines = [Mount("harpoon-cannon")], (Line("line-1", "mount-1", "Foe", drags),)
    own = buggy("Buggy", "blue", (20, 20), "Ann", fit=fit, mounts=mounts, lines=lines)
    own[0].components += (Component.new("line-1", "line", "Harpoon line", (0, 0), catalogue.Sturdiness(4, 1, 0)),)
    return Highway(own, buggy("Foe", "red", at, facing=facing))


@rule("road.drag")
@pytest.mark.parametrize(("facing", "end"), [(0.0, (25, 26)), (180.0, (25.6, 24.2))])
def test_a_drag_is_in_reverse_or_else_along_the_line(facing, end):
    road = harpooned("drag-claws", at=(28, 26), facing=facing)
    road.do("drag", "Ann", "Foe")
    assert (*road["Foe"].pos[:2], road["Foe"].facing) == pytest.approx((*end, facing), abs=0.01)


@pytest.mark.parametrize(
    ("upgrade", "inches"),
    [case("road.gear.drag-claws", 3), case("road.gear.enhanced-drag-claws", 5), case("road.gear.trencher-claws", 8)],
)
def test_claws_lengthen_a_drag(upgrade, inches):
    assert harpooned().option("drag", "Ann").barred
    assert harpooned(upgrade, "extra-armor").option("drag", "Ann").barred
    road = harpooned(upgrade)
    road.do("drag", "Ann", "Foe")
    assert (road["Foe"].pos[0], road.fired(f"road.gear.{upgrade}")) == (34 - inches, True)


@rule("road.gear.drag-claws")
def test_claws_do_not_drag_their_own_vehicle():
    road = harpooned("drag-claws", drags=1)
    road.do("drag", "Ann", "Foe", dice=[1, 2])
    assert (road["Buggy"].pos[0], road["Foe"].pos[0]) == (20, 34)
