"""Shooting, wounds and the traits of ranged weapons. A shot rolls to hit, Firepower, to wound, save, then Injury."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.roadwar.shooting.sight import BLACKOUT
from tests.drivers.roadwar.wastes import Wastes, blue, box, red

rule = pytest.mark.rule


def duel(*kit, distance=10, rex=(), others=(), ann=None, state=None, **setting):
    shooter, target = blue("Ann", (10, 10), *kit, **(ann or {})), red("Rex", (11 + distance, 10), *rex, **(state or {}))
    return Wastes(shooter, target, *others, **setting)


def wall(tall, x=19.5):
    return [box("wall", x, 5, x + 0.5, 15, tall=tall)]


@rule("modern.shoot")
def test_a_hit_pins_without_wounding_and_shoot_is_once_an_activation():
    wastes = duel("lasgun")
    wastes.fire("Ann", "Rex", [3, 2, 3])
    assert (wastes["Rex"].status, wastes["Rex"].wounds) == ("pinned", 1)
    assert wastes.option("fire:Ann/0:0", "Ann").barred == "Only once in an activation."


@rule("modern.shoot")
@pytest.mark.parametrize(("tall", "needs"), [(0.1, 3), (0.5, 4), (0.9, 5)])
def test_cover(tall, needs):
    assert duel("lasgun", terrain=wall(tall)).aim("Ann", "Rex").checks[0].needs == needs


@rule("modern.shoot")
def test_aim_blind_fire_and_prone_targets():
    wastes = duel("lasgun", distance=20, state={"status": "pinned"})
    assert wastes.aim("Ann", "Rex").checks[0].needs == 5
    wastes.do("aim", "Ann")
    assert wastes.aim("Ann", "Rex").checks[0].needs == 4
    blind = duel("lasgun", ann={"status": "pinned"})
    assert blind.aim("Ann", "Rex").checks[0].needs == 5
    blind.fire("Ann", "Rex", [4, 2])
    assert blind.question.side == "red"
    assert "Prone in cover" in duel("lasgun", state={"status": "pinned"}, terrain=wall(0.3)).aim("Ann", "Rex").refusal


@rule("modern.shoot")
def test_only_the_first_action_turns_freely():
    wastes = duel("lasgun", ann={"facing": 180})
    assert not wastes.aim("Ann", "Rex").refusal
    wastes.do("move", "Ann", path=[(9, 10)], facing=180)
    assert "front arc" in wastes.aim("Ann", "Rex").refusal


@rule("modern.shoot")
def test_an_improbable_shot_needs_a_six_and_then_ballistic_skill():
    wastes = duel("lasgun", ann={"status": "pinned"}, terrain=wall(0.9))
    assert wastes.aim("Ann", "Rex").chance("hit") == Fraction(1, 12)
    wastes.fire("Ann", "Rex", [6, 4, 2, 1])
    assert wastes["Rex"].status == "pinned"


@rule("modern.shoot")
@pytest.mark.parametrize(("cool", "pinned"), [((3, 4), "Rex"), ((3, 3), "Sid")])
def test_shooting_past_the_nearest_takes_a_cool_test(cool, pinned):
    wastes = duel("lasgun", others=[red("Sid", (15, 13))])
    wastes.fire("Ann", "Rex", [*cool, 3, 2, 1])
    assert [each.id for each in wastes.state.present() if each.prone] == [pinned]


@rule("modern.shoot")
@pytest.mark.parametrize(("dice", "status"), [([3, 1], "pinned"), ([4], "standing")])
def test_a_miss_strays_on_one_to_three(dice, status):
    wastes = duel("lasgun", others=[blue("Bob", (15, 11.4))])
    wastes.fire("Ann", "Rex", [1, 2, *dice])
    assert wastes["Bob"].status == status


@rule("modern.ammo")
@rule("road.beg-borrow-steal")
@pytest.mark.parametrize(
    ("weapon", "face", "empty"), [("lasgun", 5, True), ("lasgun", 6, False), ("wasteland-bow", 2, False)]
)
def test_underhive_weapons_need_a_six_for_ammo(weapon, face, empty):
    wastes = duel(weapon)
    wastes.fire("Ann", "Rex", [1, 1, face])
    assert wastes.state.empty == ("Ann/0",) * empty


@rule("modern.ammo")
@rule("modern.trait.plentiful")
@pytest.mark.parametrize(
    ("weapon", "dice", "loaded"), [("lasgun", [], True), ("autogun", [5], False), ("autogun", [6], True)]
)
def test_reloading(weapon, dice, loaded):
    wastes = duel(weapon, empty=("Ann/0",))
    assert "Out of Ammo" in wastes.aim("Ann", "Rex").refusal
    wastes.do("reload:Ann/0", "Ann", dice=dice)
    assert (not wastes.aim("Ann", "Rex").refusal) == loaded


@rule("modern.trait.scarce")
def test_a_scarce_weapon_cannot_reload():
    assert "Scarce" in duel("meltagun", empty=("Ann/0",)).option("reload:Ann/0", "Ann").barred
    assert not duel("boltgun", empty=("Ann/0",)).option("reload:Ann/0", "Ann").barred


@rule("modern.trait.limited")
def test_limited_ammunition_is_lost_but_the_bow_reloads():
    wastes = duel("wasteland-bow", "wasteland-bow-explosive-arrow")
    wastes.fire("Ann", "Rex", [1, 1, 5], mode=1)
    assert (wastes.state.spent, wastes.state.empty) == (("Ann/0:explosive",), ("Ann/0",))
    later = duel("wasteland-bow", "wasteland-bow-explosive-arrow", spent=wastes.state.spent)
    assert later.aim("Ann", "Rex", mode=1).refusal and not later.aim("Ann", "Rex").refusal


@rule("modern.wound")
@pytest.mark.parametrize(("toughness", "needs"), [(2, 2), (3, 3), (4, 4), (7, 5), (8, 6)])
def test_the_wound_table_for_strength_four(toughness, needs):
    assert duel("boltgun", state={"stats": {"t": toughness}}).aim("Ann", "Rex").checks[1].needs == needs


@rule("modern.wound")
@pytest.mark.parametrize(("save", "wounds"), [(6, 3), (5, 1)])
def test_ap_worsens_the_save_and_damage_takes_wounds(save, wounds):
    wastes = duel("boltgun", rex=["mesh-armour"], state={"role": "leader"})
    wastes.fire("Ann", "Rex", [3, 2, 3, save])
    assert wastes["Rex"].wounds == wounds


@rule("modern.injury")
@pytest.mark.parametrize(
    ("faces", "before", "status", "flesh"),
    [((1, 2), 0, "pinned", 2), ((2, 3), 0, "down", 1), ((5, 6), 0, "out", 0), ((1, 1), 1, "out", 3)],
)
def test_every_injury_die_applies(faces, before, status, flesh):
    wastes = duel("boltgun", state={"flesh_wounds": before})
    wastes.fire("Ann", "Rex", [3, 2, 3, *faces])
    assert (wastes["Rex"].status, wastes["Rex"].flesh_wounds) == (status, flesh)


@rule("modern.trait.rapid-fire")
def test_rapid_fire_scores_the_firepower_die_and_may_spread():
    wastes = duel("autogun", distance=6, others=[red("Sid", (17.5, 12))])
    wastes.fire("Ann", "Rex", [3, 6])
    wastes.do("spread", "Ann", "Sid")
    events = wastes.do("keep", dice=[1, 1, 1])
    assert [event.target for event in events if event.roll == "To wound"] == ["Rex", "Sid", "Rex"]


@rule("modern.trait.rapid-fire")
def test_two_failed_ammo_checks_jam_it():
    wastes = duel("heavy-stubber")
    wastes.fire("Ann", "Rex", [1, 1, 1, 2, 2])
    assert wastes.state.spent == ("Ann/0",)


@rule("modern.trait.unwieldy")
@pytest.mark.parametrize(("weapon", "side"), [("lascannon", "red"), ("lasgun", "blue")])
def test_an_unwieldy_shot_takes_both_actions(weapon, side):
    wastes = duel(weapon)
    wastes.fire("Ann", "Rex", [1, 2])
    assert wastes.question.side == side


@rule("modern.trait.scattershot")
@pytest.mark.parametrize(("mode", "dice", "rolls"), [(1, [4, 1, 1, 1, 1], 4), (0, [1], 1)])
def test_scattershot_makes_d6_wound_rolls(mode, dice, rolls):
    events = duel("shotgun", distance=4).fire("Ann", "Rex", [3, 2, *dice], mode=mode)
    assert sum(event.roll == "To wound" for event in events) == rolls


@rule("modern.trait.sidearm")
def test_two_sidearms_fire_together_at_minus_one():
    wastes = duel("stub-gun", "laspistol")
    events = wastes.do("fire:pair", "Ann", "Rex", dice=[4, 2, 4, 2])
    assert [event.needs for event in events if event.roll == "To hit"] == [5, 5]
    assert duel("stub-gun", "lasgun").option("fire:pair", "Ann") is None


@rule("modern.trait.melta")
@pytest.mark.parametrize(("distance", "injuries", "status"), [(6, [], "out"), (7, [3, 3, 3], "down")])
def test_melta_at_short_range(distance, injuries, status):
    wastes = duel("meltagun", distance=distance)
    wastes.fire("Ann", "Rex", [4, 2, 2, *injuries])
    assert wastes["Rex"].status == status


@rule("modern.trait.unstable")
@pytest.mark.parametrize(("mode", "dice", "status"), [(1, [3], "out"), (1, [4], "standing"), (0, [], "standing")])
def test_unstable(mode, dice, status):
    wastes = duel("plasma-pistol")
    wastes.fire("Ann", "Rex", [1, 1, 6, *dice], mode=mode)
    assert wastes["Ann"].status == status


@rule("modern.trait.knockback")
@pytest.mark.parametrize(("face", "x"), [(4, 18), (3, 17)])
def test_knockback_needs_a_hit_roll_of_the_targets_strength(face, x):
    wastes = duel("shotgun", distance=6, state={"stats": {"s": 4}})
    wastes.fire("Ann", "Rex", [face, 2, 1])
    assert wastes["Rex"].pos[0] == x


@rule("modern.trait.knockback")
def test_being_knocked_into_a_wall_adds_damage():
    wastes = duel("shotgun", distance=6, state={"stats": {"w": 5}}, terrain=wall(3, x=17.8))
    wastes.fire("Ann", "Rex", [3, 2, 3])
    assert wastes["Rex"].wounds == 2


@rule("modern.trait.impale")
def test_impale_carries_on_at_one_less_strength():
    wastes = duel("spear-gun", state={"stats": {"w": 5}}, others=[red("Sid", (26, 10.5))])
    events = wastes.fire("Ann", "Rex", [3, 2, 2, 1, 3, 1])
    assert [event.basis for event in events if event.roll == "To wound"][1] == "Strength 5 against Toughness 3"


@rule("modern.trait.blaze")
@pytest.mark.parametrize(("mode", "dice", "burning"), [(1, [4], True), (1, [3], False), (0, [], False)])
def test_blaze(mode, dice, burning):
    wastes = duel("wasteland-bow", "wasteland-bow-incendiary-arrow")
    wastes.fire("Ann", "Rex", [4, 2, 1, *dice], mode=mode)
    assert wastes["Rex"].burning == burning


@rule("modern.trait.gas")
@pytest.mark.parametrize(("gear", "dice", "status"), [([], [3, 3], "down"), (["respirator"], [4], "standing")])
def test_gas_ignores_wounds_and_armour_and_does_not_pin(gear, dice, status):
    wastes = duel("tox-bomb", distance=8, rex=["light-carapace", *gear], state={"role": "leader"})
    wastes.fire("Ann", "Rex", [4, *dice])
    assert (wastes["Rex"].status, wastes["Rex"].wounds) == (status, 3)


@rule("modern.trait.rad-phage")
@pytest.mark.parametrize(("face", "flesh"), [(4, 1), (3, 0)])
def test_rad_phage_needs_no_wound(face, flesh):
    wastes = duel("rad-grenade", distance=8)
    wastes.fire("Ann", "Rex", [4, 1, face, 6])
    assert wastes["Rex"].flesh_wounds == flesh


@rule("modern.trait.grenade")
def test_a_grenade_goes_by_strength_and_checks_ammo_every_throw():
    assert duel("krak-grenade").aim("Ann", "Rex").refusal == 'Out of range: 10" of 9".'
    wastes = duel("krak-grenade", ann={"stats": {"s": 4}})
    wastes.fire("Ann", "Rex", [1, 5])
    assert wastes.state.spent == ("Ann/0",) and wastes.option("reload:Ann/0", "Ann") is None


@rule("modern.blast")
def test_a_blast_hits_all_that_it_touches_and_scatters_on_a_miss():
    others = [blue("Bob", (21, 11.9)), red("Sid", (25, 10))]
    wastes = duel("grenade-launcher", others=others)
    wastes.fire("Ann", "Rex", [4, 2, 1, 1, 1, 1])
    assert [each.id for each in wastes.state.present() if each.prone] == ["Rex", "Bob"]
    wastes = duel("grenade-launcher", others=others)
    wastes.fire("Ann", "Rex", [3, 2, 1, 4, 360, 1, 1])
    assert [each.id for each in wastes.state.present() if each.prone] == ["Sid"]


@rule("modern.blast")
@pytest.mark.parametrize(("dice", "status"), [([1, 1, 1], "pinned"), ([2], "standing")])
def test_a_misfire(dice, status):
    wastes = duel("grenade-launcher")
    wastes.fire("Ann", "Rex", [1, 2, 5, 1, *dice])
    assert wastes["Ann"].status == status


@rule("modern.blast")
def test_a_template_needs_no_roll_and_cover_adds_to_the_save():
    wastes = duel("flamer", distance=6, rex=["flak-armour"], terrain=wall(0.9, x=15.5))
    shown = wastes.aim("Ann", "Rex")
    assert shown.chance("hit") == 1 and shown.checks[-1].needs == 5 + 1 - 2


@rule("modern.trait.smoke")
@pytest.mark.parametrize(("face", "clouds"), [(4, 0), (5, 1)])
def test_smoke_blocks_sight_until_it_clears(face, clouds):
    wastes = duel("smoke-grenade", rex=["lasgun"], spares=False)
    wastes.do("lob:Ann/0:0", "Ann", path=[(15, 10)], dice=[4, 6])
    wastes.end_phase()
    assert wastes.aim("Rex", "Ann").refusal == "Smoke is in the way."
    wastes.end_phase([face, 6, 1])
    assert len(wastes.state.smoke) == clouds


@rule("modern.blackout")
@pytest.mark.parametrize(("gear", "reach"), [([], 3), (["photo-goggles"], 12)])
def test_a_blackout_limits_sight(gear, reach):
    assert not duel("lasgun", *gear, distance=reach, in_play=(BLACKOUT,)).aim("Ann", "Rex").refusal
    assert "blackout" in duel("lasgun", *gear, distance=reach + 1, in_play=(BLACKOUT,)).aim("Ann", "Rex").refusal


@rule("modern.blackout")
@rule("modern.trait.silent")
@pytest.mark.parametrize(("weapon", "hidden"), [("lasgun", False), ("wasteland-bow", True)])
def test_a_shot_reveals_unless_silent(weapon, hidden):
    wastes = duel(weapon, "photo-goggles", rex=["lasgun"], in_play=(BLACKOUT,))
    wastes.fire("Ann", "Rex", [1, 2])
    wastes.end_phase()
    assert bool(wastes.game.preview(Order("fire:Rex/0:0", "Rex", "Ann")).refusal) == hidden
