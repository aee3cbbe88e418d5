from pathlib import Path

import pytest

from game.core.errors import BadInput
from game.storage.typed.toml import parse_toml


def parsed(text):
    return parse_toml(text.encode(), Path("mine.toml"))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_keys_may_have_spaces_and_accents_and_lines_may_end_in_any_way(end):
    text = "\ufeffTurn limit\u00a0= 3 # it's\n  rôle = 'a b = c'\nbike = { rides with = 1, x y = 2 }\n"
    assert parsed(text.replace("\n", end)) == {"Turn limit": 3, "rôle": "a b = c", "bike": {"rides with": 1, "x y": 2}}


def test_what_looks_like_a_key_inside_text_is_left_alone():
    text = 'about = """\ntwo and two = four\n"""\nname = "a \\" b, c d = e"\n'
    assert parsed(text) == {"about": "two and two = four\n", "name": 'a " b, c d = e'}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "is empty"),
        ("a = 1\nname = “Owls”\n", "line 2.*name = “Owls”.*straight quotes"),
        ("name = Owls\n", "Text needs quotes"),
        ("ladder = off\n", "true or false"),
        ("name: 'Owls'\n", "after ="),
        ("```toml\na = 1\n```", "Remove the ``` lines"),
        ('name = "Owls', 'end of document.*name = "Owls'),
    ],
)
def test_a_slip_is_shown_with_its_line_and_its_cure(text, message):
    with pytest.raises(BadInput, match=f"mine.toml.*{message}"):
        parsed(text)
