"""Threads share a table and all that is cached for it."""

import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import shapely

from game.play.autoplay import answers
from game.play.setup import Setup, prepare
from game.scenarios import SCENARIOS
from game.table import predicates
from game.table.ground import ground

THREADS = 4


def play_together(scenario, bot, turns):
    """The threads go first, so that they also fill the caches together."""
    prepared = prepare(Setup(scenario, players=dict.fromkeys(SCENARIOS[scenario].sides, bot)))

    def play(seed):
        match = prepared.begin(seed)
        floor = ground(match.game.state.table).levels[0]
        lines = np.random.default_rng(seed).uniform(0, prepared.table.size, (2, 500, 2))
        # Long calls into the geometry, between the answers, make sure that the threads meet there.
        costs = [floor.crossing(*lines)[0].tolist() for _ in answers(match, turns)]
        return match.game.log, costs

    seeds = [1, 2] * (THREADS // 2)
    with ThreadPoolExecutor(THREADS) as threads:
        together = list(threads.map(play, seeds))
    assert together == [play(1), play(2)] * (THREADS // 2)


@pytest.mark.parametrize(
    ("scenario", "bot", "turns"),
    [
        ("gang-fight", "rookie", 1),
        *(pytest.param(scenario, "rookie", 6, marks=pytest.mark.soak) for scenario in SCENARIOS),
        *(pytest.param(scenario, "veteran", 1, marks=pytest.mark.soak) for scenario in ("gang-fight", "road-war")),
    ],
)
def test_threads_on_one_table_play_the_same_games_as_one_thread(scenario, bot, turns):
    """In a process of its own, where the caches are empty and a crash fails only this test."""
    call = f"from tests.table.test_threads import play_together; play_together({scenario!r}, {bot!r}, {turns})"
    subprocess.run([sys.executable, "-c", call], cwd=Path(__file__).parents[2], check=True, timeout=600)


def test_a_shape_that_is_asked_about_stays_unprepared_and_takes_its_copy_with_it():
    square = shapely.box(0, 0, 2, 2)
    assert predicates.intersects_xy(square, [1, 2, 3], 1).tolist() == [True, True, False]
    assert not shapely.is_prepared(square)
    copy = weakref.ref(predicates._prepared(square))
    assert shapely.is_prepared(copy())
    del square
    assert copy() is None
