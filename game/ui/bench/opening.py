"""How long the game takes to open. Each figure is the CPU time of a fresh process, up to its first whole frame."""

import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

_SIZE = (1920, 1080)


def seconds_to_open(scenario: str = "") -> float:
    """The title screen, or a battle. The first of the two runs fills the caches of lighting and of compiled code."""
    with tempfile.TemporaryDirectory() as saves:
        for _ in range(2):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:  # a bundle has no `python -m`
                seconds = fresh.submit(_open, scenario, saves).result()
    return seconds


def _open(scenario: str, saves: str) -> float:
    os.environ.update(SUMP_SAVES=saves, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.dont_write_bytecode = False
    from game.play.setup import Setup, begin
    from game.ui.battle.loading import LoadingScreen
    from game.ui.launch import open_title

    window = open_title(_SIZE)
    if scenario:
        window.open_battle(begin(Setup(scenario), 1))
    window.step(0)
    if isinstance(loading := window.screen, LoadingScreen) and loading.scenery:
        loading.scenery.result()
        window.step(0)
        window.step(0)
    return time.process_time()
