"""What a battle costs while it waits for a player."""

import time

from game.scenarios.match import Match
from game.ui.bench.stepping import DT, SIZE
from game.ui.launch import offscreen_battle

_WAITED_SECONDS = 10
_STRIDE = 0.25  # the wait is hurried through in frames of this length
_MEASURED_SECONDS = 3


def idle_cpu_share(match: Match) -> float:
    """The share of one core that the whole process takes in the window's own loop. `match` is not played on."""
    window, screen = offscreen_battle(match, SIZE)
    screen.session.spare_time.settle(lambda: window.step(DT))
    for _ in range(round(_WAITED_SECONDS / _STRIDE)):
        window.step(_STRIDE)
    window.step(window.pace.wait())
    began, used = time.perf_counter(), time.process_time()
    while time.perf_counter() - began < _MEASURED_SECONDS:
        window.step(window.pace.wait())
    share = (time.process_time() - used) / (time.perf_counter() - began)
    window.native.destroy()
    return share
