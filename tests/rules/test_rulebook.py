import re

import pytest

from game.folders import ROOT
from game.rules.classic.roster.armoury import armoury, item_rule
from game.rules.classic.roster.gang import gang_list
from game.rules.rulebook import rulebook
from game.rules.rulebook_text import COLUMN_BREAK
from game.scenarios import SCENARIOS


def ids_named_in(folder):
    """Whole strings that begin as some entry's id does."""
    families = "|".join({rule.partition(".")[0] for rule in rulebook()})
    pattern = re.compile(rf'"((?:{families})\.[a-z][a-z.-]*[a-z])"')
    named = (
        (file, rule) for file in (ROOT / folder).rglob("*.py") for rule in pattern.findall(file.read_text("utf-8"))
    )
    # The campaign screens' widget ids look like the campaign's rules, and a scenario file's keys like the vehicles'.
    alike = {"campaign": ROOT / "game/ui", "vehicles": ROOT / "game/play/editor/forms"}
    return {rule for file, rule in named if alike.get(rule.partition(".")[0]) not in file.parents}


def test_every_rule_that_the_game_names_has_an_entry():
    named = ids_named_in("game") | {s.rule for scenario in SCENARIOS.values() for s in scenario.settings if s.rule}
    assert {"classic.to-hit", "house.ladder", "game.undo"} <= named
    assert named - rulebook().keys() == set()


def test_no_entry_is_empty():
    assert [entry.id for entry in rulebook().values() if not (entry.title and entry.chapter and entry.text)] == []


def test_no_id_is_written_twice():
    files = (ROOT / "assets/rulebook").glob("*.toml")
    ids = [rule for file in files for rule in re.findall(r'^id = "(.*)"', file.read_text("utf-8"), re.MULTILINE)]
    assert len(ids) == len(set(ids)) > 35


def test_each_chapter_is_in_one_piece():
    chapters = [entry.chapter for entry in rulebook().values()]
    assert chapters == sorted(chapters, key=chapters.index)


def test_every_table_is_a_rectangle():
    blocks = [block for entry in rulebook().values() for block in f"{entry.text}\n\n{entry.ruling}".split("\n\n")]
    assert [block for block in blocks if len({line.count(COLUMN_BREAK) for line in block.splitlines()}) > 1] == []


def test_paragraphs_and_list_items_are_unwrapped():
    lines = rulebook()["classic.hide"].text.splitlines()
    assert lines[0].endswith("until:")
    assert [line[:2] for line in lines[1:]] == ["", "- ", "- ", "- "]


@pytest.mark.parametrize(
    "item",
    [item for item in armoury().items.values() if item.cost and item_rule(item.id).endswith(item.id)],
    ids=lambda item: item.id,
)
def test_each_item_has_an_entry_with_its_cost(item):
    entry = rulebook()[item_rule(item.id)]
    assert (entry.title, entry.cost) == (item.name, item.cost)


def test_a_weapons_entry_gives_each_profile():
    text = rulebook()[item_rule("plasma-gun")].text
    assert 'Maximal | 6" / 24" | +1 / 0 | 7 | 1 | -2 | 4+' in text
    assert "A leader or heavy may carry it." in text


def test_the_table_of_roles_agrees_with_the_gang_list():
    for name, role in gang_list().roles.items():
        numbers = (role.cost, *(getattr(role.profile, field) for field in role.profile.__struct_fields__))
        assert COLUMN_BREAK.join((name.capitalize(), *map(str, numbers))) in rulebook()["classic.gang"].text


@pytest.mark.parametrize(
    ("rule", "row"),
    [
        ("classic.to-wound", "1 lower | 5+"),
        ("classic.recovery", "2-5 | Stays down"),
        ("bike.speed", 'Fast | Two to three times its Move | 12" to 18" | 1'),
        ("tank.start", "Hellhammer | -4 | -3 | -2 | -1 | 0"),
        ("tank.fire", 'Battle cannon | 72" | 8 | 3 | 5" blast | Shells'),
        ("modern.fall", '8-9" | 7 | -2 | 2'),
        ("road.build", "Large | 10 | 6 | 8 | 3+ | 500"),
    ],
)
def test_tables_that_are_drawn_from_the_game_agree_with_the_tabletop_rules(rule, row):
    assert row in rulebook()[rule].text.splitlines()


def test_no_template_is_left_unfilled():
    assert [entry.id for entry in rulebook().values() if re.search(r"[{}]", entry.text + entry.ruling)] == []


def test_every_rule_that_a_test_is_marked_with_has_an_entry():
    sources = (file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    marked = {rule for source in sources for rule in re.findall(r'mark\.rule\("([^"{]+)"\)', source)}
    assert len(marked) > 150
    assert marked - rulebook().keys() == set()
