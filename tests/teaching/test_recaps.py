"""A recap ticks only what a step has said: each clause of it must have all its words in one step."""

import re
import tomllib
from pathlib import Path

import pytest

from game.teaching.library import LESSONS

RELEASED = Path(__file__).parents[1] / "fixtures/lessons-f6c57de"
_FILLER = """a an the and or but so then of to in on at by for with from as is are be it its his her him he she you your
who that this which what where when there may can must has have does do any each every all also too up off""".split()  # noqa: SIM905


def stems(text):
    words = re.findall(r"[a-z]+|\d+", text.casefold().replace("'s", ""))
    return {re.sub(r"(?<=..)(ing|ed|es|s|e)$", "", word)[:5] for word in words if word not in _FILLER}


def untaught(path):
    lesson = tomllib.loads(path.read_text("utf-8"))
    steps = [
        stems(f"{step.get('say', '')} {step.get('do', '')}") for each in lesson["scenes"] for step in each["steps"]
    ]
    clauses = (clause.strip() for line in lesson["recap"] for clause in re.split(r"[.,:]", line))
    return [clause for clause in clauses if not any(stems(clause) <= step for step in steps)]


@pytest.mark.parametrize("path", sorted(LESSONS.glob("*.toml")), ids=lambda path: path.stem)
def test_a_recap_ticks_only_what_a_step_taught(path):
    assert untaught(path) == []


def test_a_tick_that_no_step_earned_is_found():
    assert "and must pick the closest or easiest target" in untaught(RELEASED / "02-shooting.toml")
