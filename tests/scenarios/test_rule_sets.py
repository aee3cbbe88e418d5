"""A rule set is its list: neither an import nor the spelling of a name changes a game."""

import json
import pkgutil
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace

import pytest

import game
from game.rules.classic.personal import Personal
from game.rules.common.points import Point, attached_in, build
from game.scenarios.rule_sets import CLASSIC, ROAD_WAR, modules

ROOT = Path(game.__file__).parent.parent


def module(name, point, *attached):
    """One that attaches these functions, each given as a rule's id and a name."""
    made = ModuleType(name)
    made.POINT = point
    exec("".join(f"@POINT.attach({rule!r})\ndef {function}(): ...\n" for rule, function in attached), vars(made))
    return made


def test_every_module_that_attaches_is_listed_once():
    listed = Counter(each.__name__ for rule_set in (CLASSIC, ROAD_WAR) for each in modules(rule_set))
    packages = (import_module(name) for name in ("game.rules", "game.scenarios"))
    names = [each.name for top in packages for each in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")]
    assert listed == Counter(name for name in names if attached_in(import_module(name)))


@pytest.mark.parametrize("bridge", ["toll-bridge", "bridge-fight"])
def test_functions_run_by_the_list_and_then_down_the_file_however_they_are_spelt(bridge):
    point = Point()
    scenario = module("a", point, (bridge, "swing"), (bridge, "creak"), ("absent", "never"))
    boats = module("b", point, ("sump-river", "row"))
    boats.swing = scenario.swing  # imported, and so not its own
    build([boats, scenario])
    battle = SimpleNamespace(in_play=(bridge, "sump-river"), features={})
    assert [function.__name__ for function in point.of(battle)] == ["row", "swing", "creak"]


@pytest.mark.parametrize("kind", [Point, Personal])
def test_a_point_is_refused_until_its_rule_set_is_built(kind):
    point = kind()
    module("a", point, ("night", "darkness"))
    with pytest.raises(AssertionError, match="has not been built"):
        point.of(SimpleNamespace(in_play=("night",), traits=("night",)))


def test_the_order_of_imports_changes_no_game():
    play = """
import importlib, random, sys
for name in random.Random(sys.argv[1]).sample(sys.argv[2:], len(sys.argv[2:])):
    importlib.import_module(name)
from game.cli import main
main("sim toll-bridge --players random --games 1 --max-turns 1 --seed 1 --jobs 1 --json".split())
"""
    names = [each.__name__ for each in modules(CLASSIC) if each.__name__.startswith("game.rules.")]
    runs = [
        subprocess.run([sys.executable, "-c", play, seed, *names], cwd=ROOT, capture_output=True, check=True).stdout
        for seed in "12"
    ]
    assert json.loads(runs[0])["digest"] == json.loads(runs[1])["digest"]
