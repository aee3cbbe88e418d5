import re
from random import Random

import pytest
import shapely
from msgspec.structs import astuple

from game.core.errors import BadInput
from game.core.orders import Order
from game.folders import MAPS, ROOT
from game.play.setup import Setup, begin, prepare
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.vehicles.bikes.machines import fittings, machines
from game.rules.classic.vehicles.bikes.muster import muster
from game.rules.classic.vehicles.bikes.spec import Gun
from game.storage.battles import saves
from game.storage.rosters.classic import load_roster, ready_made

EXAMPLE = re.findall(r'```toml\n(name = "Chain Gang".*?)```', (ROOT / "docs/rosters.md").read_text("utf-8"), re.DOTALL)[
    0
]


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "gang.toml").write_text(text, "utf-8")
        return load_roster(tmp_path / "gang.toml")

    return load


def plus(*roles, more=""):
    return EXAMPLE + "".join(f'[[fighters]]\nname = "N{n}"\nrole = "{role}"\n{more}\n' for n, role in enumerate(roles))


@pytest.mark.rule("bike.gang")
@pytest.mark.parametrize(
    ("role", "cost", "profile", "counts_as", "skilled", "barred"),
    [
        ("lord", 120, (4, 4, 4, 3, 3, 1, 4, 1, 8), "leader", True, "heavy-stubber"),
        ("wrench", 60, (4, 3, 3, 3, 3, 1, 3, 1, 7), "heavy", True, ""),
        ("rider", 50, (4, 3, 3, 3, 3, 1, 3, 1, 7), "ganger", True, "flamer heavy-stubber"),
        ("mamma", 35, (4, 3, 3, 3, 3, 1, 3, 1, 7), "ganger", False, "flamer heavy-stubber frag-grenades"),
        ("boy-toy", 35, (4, 3, 3, 3, 3, 1, 3, 1, 7), "ganger", False, "flamer heavy-stubber frag-grenades"),
        ("spud", 25, (4, 2, 2, 3, 3, 1, 3, 1, 6), "juve", False, "lasgun flamer heavy-stubber"),
    ],
)
def test_the_five_types(role, cost, profile, counts_as, skilled, barred):
    made = Recruit("", role).muster("", "", "biker")
    assert (Recruit("", role).cost, astuple(made.profile), made.role) == (cost, profile, counts_as)
    assert ("biker" in made.skills) == skilled
    weapons = ("sword", "laspistol", "lasgun", "flamer", "heavy-stubber", "frag-grenades")
    assert [weapon for weapon in weapons if any(Recruit("", role, (weapon,)).faults())] == barred.split()


def test_the_documented_example_is_priced_and_mustered(load):
    gang = load(EXAMPLE)
    assert gang.cost == (120 + 60 + 10 + 2 * 25) + 35 + (60 + 50 + 35 + 180)
    fighters, bikes = muster({"blue": gang})
    assert [(f.aboard, f.seat, f.partner) for f in fighters.values()] == [
        ("b1", "rider", ""),
        ("b1", "left", "u1"),
        ("b2", "rider", ""),
    ]
    assert (bikes["b1"].fittings, fighters["u1"].skills) == (("swivel-mount", "spikes"), ("biker", "jink"))
    assert Gun("lasgun", "weapon-mount").cost == 38


@pytest.mark.rule("bike.gang")
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (plus("lord"), "exactly one lord"),
        (plus("wrench", "wrench"), "at most 2 wrenches"),
        (plus("spud", "spud"), "half of a gang may be mammas or spuds"),
        (plus("mamma"), "needs a partner"),
        (plus("mamma", more='partner = "Ada"'), "somebody else's partner"),
        (plus("mamma", more='partner = "Bo"'), "must be a lord, wrench or rider"),
        (plus("rider", more='partner = "Cy"'), "only a mamma"),
        (plus("rider", "rider", more='rides-with = "Ada"'), "room for only 2 passengers"),
        (plus("rider", "rider", more='rides-with = "Cy"'), "room for only 1 passenger"),
        (plus("rider", more='rides-with = "Bo"'), "Bo has no bike"),
        (plus("rider", more='rides-with = "Ada"\nbike = { type = "atv" }'), "nobody both"),
        (plus("spud", more='skills = ["jink"]'), "needs the biker skill"),
        (plus("ganger"), "unknown role"),
        (plus("rider", more='bike = "atv"'), "must be a table"),
        (plus("rider", more='bike = { type = "atv", side-car-swivel-mount = "lasgun" }'), "needs a side-car"),
        (EXAMPLE.replace('"trike"', '"tryke"'), 'Did you mean "trike"'),
        (EXAMPLE.replace('"jink"', '"jinx"'), 'Did you mean "jink"'),
        (EXAMPLE.replace('"spikes"', '"spikez"'), 'Did you mean "spikes"'),
        (EXAMPLE.replace('partner = "Ada"', 'partner = "Adda"'), 'Did you mean "Ada"'),
        (EXAMPLE.replace('"Cy"', '"Ada"'), "more than one fighter is called"),
        (EXAMPLE.replace('"spikes"', '"spikes", "spikes"'), "only one spikes"),
        (EXAMPLE.replace('"spikes"', '"side-car"'), "only a motorcycle"),
        (EXAMPLE.replace('"spikes"', '"weapon-mount"'), "a key that names its weapon"),
        (EXAMPLE.replace('"lasgun"', '"flamer"'), "a mount takes a basic weapon"),
        (EXAMPLE.replace('"wrench"', '"rider"'), "a wrench's side car"),
        (EXAMPLE.replace('"heavy-stubber"', '"missile-launcher"'), "needs frag missiles"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_an_illegal_biker_gang_is_explained(load, text, message):
    with pytest.raises(BadInput, match=message):
        load(text)


def test_the_ready_made_bikers_show_every_type_and_customisation():
    gangs = {key: ready_made()[key] for key in ("slag-hogs", "tailpipe-saints")}
    bikes = muster(gangs)[1].values()
    assert [gang.cost for gang in gangs.values()] == [1000, 1000]
    assert {bike.machine.id for bike in bikes} == set(machines())
    assert {fitting for bike in bikes for fitting in bike.fittings} == set(fittings())


def test_random_bikers_are_legal_and_draw_on_everything():
    raid = prepare(Setup("biker-raid", options={"gangs": "random"}))
    pairs = [raid.gangs(seed) for seed in range(25)]
    for gang in (gang for pair in pairs for gang in pair.values()):
        assert (list(gang.faults()), gang.cost <= 1000, len(gang.fighters) >= 9) == ([], True, True)
    assert {(pair["blue"].house, pair["red"].house == "biker") for pair in pairs} == {("biker", True), ("biker", False)}
    fighters, bikes = muster({str(seed): pair["blue"] for seed, pair in enumerate(pairs)})
    assert {skill for fighter in fighters.values() for skill in fighter.skills} >= {
        "biker",
        *skill_list().tables["biker"],
    }
    assert {each for bike in bikes.values() for each in (bike.machine.id, *bike.fittings)} == {*machines(), *fittings()}


def test_only_the_raid_has_bikers_by_default_and_other_fights_may_at_random():
    def riding(scenario, seed=1, **options):
        return [gang.house == "biker" for gang in prepare(Setup(scenario, options=options)).gangs(seed).values()]

    assert (riding("gang-fight"), riding("biker-raid")) == ([False, False], [True, False])
    assert (riding("biker-raid", gangs="mirror"), riding("biker-raid", gangs="quick")) == ([True, True], [True, False])
    assert any(any(riding("gang-fight", seed, gangs="random")) for seed in range(10))


@pytest.mark.parametrize("board", sorted(MAPS.glob("*.tmx")), ids=lambda path: path.stem)
def test_bikes_deploy_clear_of_everything_on_any_map(board):
    game = begin(Setup("biker-raid", board, {"red": "slag-hogs"}), 1).game
    while game.question.setup:
        game.answer(game.question.default)
    hulls = [shapely.Polygon(bike.outline) for bike in game.state.bikes.values()]
    assert all(bike.on_table and bike.band == 1 for bike in game.state.bikes.values())
    assert shapely.union_all(hulls).area == pytest.approx(sum(hull.area for hull in hulls))
    walkers = [shapely.Point(f.pos[:2]) for f in game.state.present() if not f.aboard and not f.pos[2]]
    assert all(hull.distance(walker) >= 0.49 for hull in hulls for walker in walkers)


def test_a_bike_is_deployed_by_hand_with_its_crew_shown_and_saved(tmp_path):
    match = begin(Setup("biker-raid", options={"red": "slag-hogs"}), 1)
    game, rng = match.game, Random(1)
    game.answer(game.question.default)
    unit = game.question.units()[0]
    assert "zone" in game.question.refusal(Order("deploy", unit, path=((24.0, 24.0, 0.0),)))
    order = next(filter(None, (game.question.option("deploy", unit).sample(rng) for _ in range(200))))
    game.answer(order)
    game.answer(Order("starting-speed", unit))
    bike = game.state.bikes[unit]
    assert (bike.pos, bike.facing, bike.moving) == (order.path[0], order.facing, False)
    models = {model.id: model for model in match.scenario.models(game.state)}
    sitters = [berth.occupant for berth in match.scenario.card(game.state, unit).berths if berth.occupant]
    assert [(models[each].carrier, bike.distance_to(models[each].pos)) for each in sitters] == [(unit, 0)] * 2
    assert (models[unit].chassis.kind, models[sitters[1]].look.role) == ("motorcycle", "mamma")
    saves.save(match, tmp_path / "raid.json")
    assert saves.load(tmp_path / "raid.json").game.state == game.state
