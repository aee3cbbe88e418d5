"""Whole scenarios, as people type them."""

import pytest

from game.core.errors import BadInput
from game.folders import ROOT
from game.play.scenario_files import EXAMPLES, load_scenario_file
from game.play.setup import Setup, opening
from game.scenarios import FILES, SCENARIOS

EXAMPLE = (EXAMPLES / "fuel-run.toml").read_text("utf-8")


@pytest.fixture
def load(tmp_path):
    def load(text, **writing):
        (path := tmp_path / "mine.toml").write_text(text, **{"encoding": "utf-8"} | writing)
        return load_scenario_file(path)

    return load


@pytest.mark.parametrize("id", SCENARIOS)
def test_a_copy_of_one_of_the_games_own_is_the_same_scenario(id, load):
    assert load((FILES / f"{id}.toml").read_text("utf-8")).script == SCENARIOS[id].script


def test_the_manual_shows_the_example_as_it_is_shipped():
    assert EXAMPLE in (ROOT / "docs/scenario-files.md").read_text("utf-8")


def test_it_is_read_however_it_is_typed(load):
    loose = EXAMPLE
    for plain, typed in {
        "turn_limit = 14": 'Turn limit = "14"',
        "[[objectives]]": "[[Objective]]",
        'kind = "exit"': 'Kind = "Exit"',
        'count = "guards"': 'count = "Guards"',
        'deploy = "depot"': 'deploy = "Depot"',
        "night = true": 'night = "yes"',
        'design = "chimera"': 'design = "Chimera"',
        '["south", "east", "west"]': '["South", "EAST", "west"]',
    }.items():
        assert plain in loose
        loose = loose.replace(plain, typed)
    assert load(loose, encoding="utf-8-sig", newline="\r\n") == load(EXAMPLE)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('deploy = "depot"', 'deploy = "depto"', 'unknown area "depto". Did you mean "depot"'),
        ('who = "prize"', 'who = "price"', 'Did you mean "prize"'),
        ('kind = "exit"', 'kind = "exti"', 'Did you mean "exit"'),
        ("facing = 90", "facign = 90", 'Did you mean "facing"'),
        ("facing = 90", "turn_limit = 3", "belongs at the top"),
        ("wins = true", "turns = 2", "means nothing to an objective to exit"),
        ('otherwise = "watch"', 'otherwise = "wtach"', 'Did you mean "watch"'),
        ('count = "guards"', 'count = "gaurds"', "is none of those"),
        ('when = "alarm"', "when = { turn = 15 }", "it takes until turn 15, and the battle ends after turn 14"),
        ('count = "D3" }', 'count = "D3", from_turn = 15 }', "they can never arrive"),
        ('when = "alarm"', 'when = "turn 2"', "Or give a table, such as { turn = ... }"),
        ('{ group = "relief", count = "D3" }', '"relief"', 'such as { group = "relief" }'),
        ('design = "chimera"', 'speed = 9\ndesign = "atv"', '"speed" is only for a tank'),
        ("count = 8", "count = 61", "the limit is 60"),
        ("count = 8", 'count = "11D6"', "may come to 66"),
        ("count = 8", "count = -1", "whole number"),
        ("most = 12", "most = 999999", "the limit is 200"),
        ('design = "chimera"', 'design = "chimaera"', 'Did you mean "chimera"'),
        ('kit = ["lasgun"]', 'kit = ["lasgnu"]', 'Did you mean "lasgun"'),
        ('gang = "bilge-dogs"', 'gang = "gone.toml"', "gone.toml"),
        ("[36, 20, 8]", "[136, 20, 8]", "off the table"),
        ("[36, 20, 8]", "[36, 20, 0.2]", "no room"),
        ("[36, 20, 8]", "[36, 20]", "3 numbers"),
        ("rect = [20, 2, 52, 8]", 'marker = "door-9"', 'a marker named "door-9"'),
        ("at = [36, 22]", "at = [99, 22]", "off the table"),
        ("at = [36, 22]", "at = [1, 22]", "hangs over"),
        ('group = "relief"', 'group = "sentries"', "starts on the table"),
        ('id = "prize"', 'id = "watch"', "used twice"),
        ('map = "tank-park"', 'map = "tank-prak"', 'Did you mean "tank-park"'),
    ],
)
def test_a_fault_gets_its_line_and_cause(load, right, wrong, cause):
    line = EXAMPLE[: EXAMPLE.index(right)].count("\n") + 1
    with pytest.raises(BadInput, match=f"mine.toml: line {line}: .*{cause}"):
        load(EXAMPLE.replace(right, wrong, 1))


def test_an_objective_that_needs_more_than_there_are_cannot_be_reached(load):
    with pytest.raises(BadInput, match=r"line \d+: Bilge Dogs cannot achieve .* it needs 2, and there is only 1"):
        load(EXAMPLE + "count = 2\n")


def test_an_area_with_no_way_in_cannot_be_reached(load):
    shed = (ROOT / "tests/table/tiled_maps/cases/sealed-shed.tmx").as_posix()
    text = f"""map = "{shed}"
        sides = [{{ id = "in", gang = "quick-grey-whispers" }}, {{ id = "out", gang = "quick-grey-whispers" }}]
        areas.shed = {{ circle = [31, 18, 1.2] }}
        objectives = [{{ id = "get-in", kind = "hold", side = "in", area = "shed", wins = true }}]"""
    with pytest.raises(BadInput, match=r'line 4: .* no way to the area "shed"'):
        load(text)


def test_too_many_parts_and_too_high_a_setting_are_refused(load):
    with pytest.raises(BadInput, match="there are 41, and the limit is 40"):
        load(EXAMPLE + '[[triggers]]\nwhen = "start"\nsay = "Again"\n' * 40)
    unbounded = load(EXAMPLE.replace(", least = 1, most = 12", ""))
    with pytest.raises(BadInput, match="may come to 999999, and the limit is 60"):
        opening(Setup("mine", unbounded.map, {"guards": 999_999}, script=unbounded.script), 1)
