"""How long the game takes to open. Each figure is the CPU time of a fresh process, up to its first whole frame."""

import os
import subprocess
import sys
import tempfile
import time

from game.folders import ROOT
from game.play.setup import Setup, begin
from game.ui.battle.loading import LoadingScreen
from game.ui.launch import open_title

_SIZE = (1920, 1080)


def seconds_to_open(scenario: str = "") -> float:
    """The title screen, or a battle. The first of the two runs fills the caches of lighting and of compiled code."""
    with tempfile.TemporaryDirectory() as saves:
        environment = os.environ | {"SUMP_SAVES": saves, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-m", __spec__.name, scenario]
        runs = [subprocess.check_output(command, env=environment, cwd=ROOT, text=True) for _ in range(2)]
    return float(runs[-1].split()[-1])


def _open(scenario: str) -> None:
    window = open_title(_SIZE)
    if scenario:
        window.open_battle(begin(Setup(scenario), 1))
    window.step(0)
    if isinstance(loading := window.screen, LoadingScreen) and loading.scenery:
        loading.scenery.result()
        window.step(0)
        window.step(0)


if __name__ == "__main__":
    _open(sys.argv[1])
    print(time.process_time())
