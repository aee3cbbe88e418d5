"""Measures how a study scales with its jobs and its games. Run it on an idle machine.

`python -m tools.study_speed [SCENARIO and sim's other arguments]`
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from game.folders import ROOT

_FEW, _MANY = 100, 1000


def measure(battle: list[str], games: int, jobs: int) -> tuple[float, float]:
    """The seconds on the clock, and the most megabytes that all its processes held at once, report included."""
    with tempfile.TemporaryDirectory() as folder:
        study = [*battle, "--seed", "1", "--games", str(games), "--jobs", str(jobs)]
        outputs = ["--report", f"{folder}/report.html", "--csv", f"{folder}/games.csv"]
        started, most = time.monotonic(), 0
        sim = psutil.Popen([sys.executable, ROOT / "main.py", "sim", *study, *outputs], stdout=subprocess.DEVNULL)
        while sim.poll() is None:
            with suppress(psutil.Error):
                most = max(most, sum(each.memory_info().rss for each in (sim, *sim.children(recursive=True))))
            time.sleep(0.25)
    if sim.returncode:
        sys.exit(sim.returncode)
    return time.monotonic() - started, most / 2**20


def main() -> None:
    battle = sys.argv[1:] or ["gang-fight"]
    measure(battle, 1, 1)  # bakes the map's picture, which would otherwise slow the first run alone
    (alone, _), (shared, few) = measure(battle, _FEW, 1), measure(battle, _FEW, 2)
    print(f"{_FEW} games: {alone:.1f} s with one job and {shared:.1f} s with two, {alone / shared:.2f} times as fast")
    print(f"Two jobs hold {few:.0f} MB for {_FEW} games and {measure(battle, _MANY, 2)[1]:.0f} MB for {_MANY}")


if __name__ == "__main__":
    main()
