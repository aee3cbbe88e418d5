"""Rosters and scenario files as people really type them."""

import tomllib

import pytest

from game.campaign.classic.tables import underhive
from game.core.errors import BadInput
from game.folders import ASSETS
from game.gangs.finding import find_gang, ready_made
from game.gangs.gang_summary import gang_summary
from game.play.campaign.founding import new_season
from game.play.scenario_files import load_scenario_file
from game.play.setup import parse_options, settings_of
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang_list import gang_list
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.profile import Profile
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.vehicles.bikes.machines import fittings, machines
from game.rules.classic.vehicles.tanks.designs import designs
from game.rules.roadwar.roster import gang as road
from game.rules.roadwar.roster.veterans import veterans
from game.rules.roadwar.vehicles import catalogue
from game.scenarios import SCENARIOS
from game.storage.rosters.classic import load_roster
from game.storage.rosters.gang_files import load_gang
from game.storage.rosters.road_rosters import load_road_roster
from game.storage.typed.spelling import recognise
from tests.drivers.club import until_the_challenge

HEAD = 'name = "Paper Tigers"\nhouse = "orlock"\n'
LISTS = {
    "item": armoury().items,
    "injury": injury_list().injuries,
    "fault": injury_list().bike_faults,
    "skill": skill_list().skills,
    "fitting": fittings(),
    "bike": machines(),
    "tank": designs(),
    "road item": road.kit_items(),
    "upgrade": catalogue.upgrades(),
    "advance": veterans().advances,
    "road injury": veterans().injuries,
}


def fighter(name, role="ganger", more="", header="fighters"):
    return f'[[{header}]]\nname = "{name}"\nrole = "{role}"\n{more}\n'


@pytest.fixture
def typed(tmp_path):
    def typed(*parts):
        (path := tmp_path / "gang.toml").write_text("".join(parts), "utf-8")
        return path

    return typed


def refusal(load, path):
    with pytest.raises(BadInput) as raised:
        load(path)
    return str(raised.value).replace(f"{path}: ", "").splitlines()


@pytest.mark.parametrize("kind", LISTS)
def test_every_name_that_is_printed_is_accepted_in_the_singular_and_the_plural(kind):
    for key, thing in LISTS[kind].items():
        other_number = thing.name.removesuffix("s") if thing.name.endswith("s") else f"{thing.name}s"
        american = thing.name.replace("rmour", "rmor")
        assert {recognise(name, LISTS[kind], kind) for name in (thing.name, other_number, american)} == {key}


def test_gangs_scenarios_and_options_are_known_by_their_printed_names():
    for rules in ("classic", "roadwar"):
        assert all(find_gang(gang.name, rules) is gang for gang in ready_made(rules).values())
    for scenario in SCENARIOS.values():
        assert recognise(scenario.title, SCENARIOS, "scenario") == scenario.id
        for setting in settings_of(scenario):
            assert parse_options(scenario, [f"{setting.label}={setting.default}"]) == {setting.key: setting.default}


def test_every_other_name_is_of_something_that_exists():
    keys = ("classic", "kit", "experience", *Profile.__struct_fields__)
    known = {*keys, *gang_list().all_roles, *gang_list().all_houses}.union(*LISTS.values())
    assert set(tomllib.loads((ASSETS / "data/other-names.toml").read_text("utf-8"))) <= known


def test_the_books_names_load_at_the_books_prices(typed):
    gang = load_roster(
        typed(
            HEAD,
            fighter("Ann", "Gang Leader", 'kit = ["Lasgun"]\ninjuries = ["Right arm wound", "Old battle wound"]'),
            fighter("Bo", more='kit = ["Bolter"]'),
            fighter("Cy", more='kit = ["Photon flash grenades", "Flail", "Axe"]'),
        )
    )
    assert [recruit.cost for recruit in gang.fighters] == [145, 85, 90]
    assert gang.fighters[0].injuries == ("arm-wound-right", "old-wound")


@pytest.mark.parametrize(
    ("name", "meant"),
    [("krak missiles", "super-krak-missiles"), ("Smoke Bomb", "smoke-grenades"), ("heavy bolters", "heavy-bolter")],
)
def test_a_usual_name_is_the_item_that_it_means(name, meant):
    assert recognise(name, armoury().items, "item") == meant


def test_a_name_with_two_meanings_is_refused_with_both():
    with pytest.raises(BadInput, match='"Arm wound" could be "arm-wound-right" or "arm-wound-left"'):
        recognise("Arm wound", injury_list().injuries, "injury")


def test_a_hint_is_given_only_when_it_is_close():
    with pytest.raises(BadInput, match="Choose from") as raised:
        parse_options(SCENARIOS["gang-fight"], ["night=on"])
    assert "Did you mean" not in str(raised.value)
    with pytest.raises(BadInput, match=r'^Unknown item "teapot"\.$'):
        recognise("teapot", armoury().items, "item")


def test_one_run_lists_every_fault(typed):
    path = typed(
        HEAD.replace("orlock", "orlok"),
        fighter("Ann", "leader", 'kit = ["lazgun", "teapot"]\nskils = []'),
        fighter("Bo", more='profile = { bs = 11, zz = 1 }\nbike = { type = "unicycle" }'),
        fighter("Cy", "juve", 'kit = ["lasgun"]'),
    )
    expected = ("orlok", "skils", "lazgun", "teapot", '"zz"', "bs must be", "unicycle", "a juve may not carry")
    assert all(words in line for words, line in zip(expected, refusal(load_roster, path), strict=True))


def test_one_run_lists_every_fault_of_a_road_gang(typed):
    rig = '[[rigs]]\nname = "Cart"\nhull = "huge"\nupgrades = ["wings", "comms"]\nseats = ["Ada", "Nobody"]\n'
    path = typed('name = "Two"\n', fighter("Ada", "leader", 'kit = ["teapot", "spoon"]'), rig)
    expected = ("teapot", "spoon", "huge", "wings", "Nobody")
    assert all(words in line for words, line in zip(expected, refusal(load_road_roster, path), strict=True))


def test_one_run_lists_every_fault_of_a_scenario_file(typed):
    path = typed('scenario = "tank-park"\nmap = "moon"\n[forces]\nsurvivors = "many"\nelephants = 2\n')
    assert all(
        words in line
        for words, line in zip(("moon", "many", "elephants"), refusal(load_scenario_file, path), strict=True)
    )


def test_a_gang_starts_a_campaign_with_the_five_territories_that_it_brings(typed):
    land = 'territories = ["Tunnels", "Vents", "Slag", "Old Ruins", "Spore Cave"]\n'
    gang = load_roster(typed(HEAD, land, fighter("Ann", "leader"), fighter("Bo"), fighter("Cy")))
    season = until_the_challenge(new_season("Club", "classic", [(gang, "rookie"), (None, "rookie")], 1))
    kinds = ["tunnels", "vents", "slag", "old-ruins", "spore-cave"]
    assert [each.kind for each in season.state.gangs["g1"].territories] == kinds
    assert gang.muster("red", 1)[0].territories == ("tunnels", "vents")
    assert [each.label for each in gang_summary(gang).holdings[0][1]] == [
        underhive().territory(each).name for each in kinds
    ]


def test_a_change_to_a_characteristic_is_not_read_as_its_value(typed):
    path = typed(HEAD, fighter("Ann", "leader", "profile = { bs = +1 }"), fighter("Bo"), fighter("Cy"))
    assert refusal(load_roster, path) == [
        "fighter 1 (Ann): profile: bs: give the whole value, from 1 to 10, and not a change such as +1."
    ]


def test_fighters_stay_in_order_however_each_header_is_spelt(typed):
    headers = {"Ann": "fighters", "Bo": "Fighters", "Cy": "fighter", "Di": "fighters"}
    gang = load_gang(typed(HEAD, *(fighter(name, header=header) for name, header in headers.items())))
    assert [recruit.name for recruit in gang.fighters] == list(headers)


@pytest.mark.parametrize("sign", ['house = "Nomads"\n', 'rigs = [{ name = "Cart", hull = "small" }]\n'])
def test_a_road_gang_needs_no_rules_line(typed, sign):
    assert isinstance(load_gang(typed('name = "Two"\n', sign, fighter("Ada", "leader"))), road.Roster)


@pytest.mark.parametrize(
    ("line", "advice"),
    [('color = "teal"', "is the gang's, and belongs above the fighters"), ("BS = 4", "belongs in the profile")],
)
def test_a_key_in_the_wrong_table_is_told_where_it_belongs(typed, line, advice):
    (fault,) = refusal(load_gang, typed(HEAD, fighter("Ann", "leader", line)))
    assert advice in fault


@pytest.mark.parametrize("path", [r"C:\Users\me\depot.tmx", r"maps\new\tank.tmx"])
def test_a_windows_path_in_double_quotes_is_told_how_to_write_it(typed, path):
    assert refusal(load_scenario_file, typed(f'scenario = "tank-park"\nmap = "{path}"\n')) == [
        "line 2: write the path with / in place of \\, or in 'single quotes'."
    ]
