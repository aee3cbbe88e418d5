"""How fast sight is shaded: the time to finish each overlay, its longest slices, and frames while it is on."""

import math
from collections.abc import Iterator

import numpy as np
from pygame import Vector2

from game.scenarios.match import Match
from game.ui.battle.screen import BattleScreen
from game.ui.bench.stepping import DT, SIZE, point_at, timed_step
from game.ui.launch import offscreen_battle
from game.ui.window import Window

_UNITS = 8
_FRAMES = 240
_MOST_FRAMES = 3000  # for one overlay


def measure_overlays(match: Match) -> dict[str, float]:
    """In CPU time. The time to finish is of all the frames until the overlay shows, and `match` is not played on."""
    window, screen = offscreen_battle(match, SIZE)
    overlays = screen.table.overlays
    screen.camera.arrive()
    screen.session.spare_time.settle(lambda: window.step(1))
    plain = list(_panning(window, screen))
    surveys = list(_surveys(window, screen))
    point_at((0, 0))
    screen.session.spare_time.settle(lambda: window.step(1))
    overlays.enemy_sight = True
    enemy = _until_done(window, screen)
    shaded = list(_panning(window, screen))
    window.native.destroy()
    return {
        "overlay_frame_p95_ms": _ms(shaded, 95),
        "overlay_frame_extra_ms": _ms(shaded, 50) - _ms(plain, 50),
        "overlay_filling_p95_ms": _ms([*enemy, *(frame for each in surveys for frame in each)], 95),
        "unit_sight_ms": _ms([sum(each) for each in surveys], 50),
        "unit_sight_frames": float(np.median([len(each) for each in surveys])),
        "enemy_sight_ms": sum(enemy) * 1000,
        "enemy_sight_frames": len(enemy),
    }


def _ms(seconds: list[float], percentile: float) -> float:
    return float(np.percentile(seconds, percentile)) * 1000


def _until_done(window: Window, screen: BattleScreen) -> list[float]:
    frames = [timed_step(window)]
    while screen.session.spare_time.in_use and len(frames) < _MOST_FRAMES:
        frames.append(timed_step(window))
    return frames


def _surveys(window: Window, screen: BattleScreen) -> Iterator[list[float]]:
    """The frames from the end of the pointer's rest on a unit until its survey shows."""
    screen.selection.pick("", screen.session.playback.models)
    spots = [model.pos for model in screen.session.playback.models if model.pos and model.pose == "standing"]
    for pos in spots[:: max(1, len(spots) // _UNITS)]:
        screen.camera.look_at(pos)
        screen.camera.arrive()
        point_at(screen.camera.pixel(pos))
        window.step(DT)
        window.step(1)
        yield _until_done(window, screen)


def _panning(window: Window, screen: BattleScreen) -> Iterator[float]:
    screen.selection.pick("", screen.session.playback.models)
    screen.camera.look_at(screen.session.playback.state.table.middle)
    screen.camera.arrive()
    for frame in range(_FRAMES):
        screen.camera.pan(Vector2(math.cos(frame / 40), math.sin(frame / 40)) * 8)
        yield timed_step(window)
