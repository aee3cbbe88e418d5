"""How fast the battle screen is: whole frames at 1920x1080, and the time from a pointer move to its preview."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
import psutil
from pygame import Vector2

from game.bots import decide
from game.scenarios.match import Match
from game.ui.battle.screen import BattleScreen
from game.ui.bench.stepping import DT, SIZE, point_at, timed_step
from game.ui.launch import offscreen_battle
from game.ui.window import Window

_FRAMES = 600
_HOVERS_A_UNIT = 25
_REST_EVERY, _RESTING_FRAMES = 12, 5  # prospects are worked out only while the pointer rests


def measure(match: Match) -> dict[str, float]:
    """In CPU time. `match` is in mid-battle, and is played on."""
    window, screen = offscreen_battle(match, SIZE)
    window.step(DT)
    hovers, frames = list(_hover_times(window, screen)), list(_frame_times(window, screen))
    window.native.destroy()
    return {
        "frame_p95_ms": float(np.percentile(frames, 95)) * 1000,
        "hover_p95_ms": _hover_p95(hovers) * 1000,
        "memory_mb": psutil.Process().memory_info().rss / 2**20,
    }


def _hover_p95(frames: list[tuple[float, bool]]) -> float:
    """The worse of moving and resting, so that neither hides the other."""
    kinds = ([seconds for seconds, rested in frames if rested == kind] for kind in (False, True))
    return max(float(np.percentile(kind, 95)) for kind in kinds if kind)


def _hover_times(window: Window, screen: BattleScreen) -> Iterator[tuple[float, bool]]:
    """The whole frame that follows a move of the pointer, to places around each unit and to other units.

    Now and then the pointer rests, and the frames that follow are flagged.
    """
    session, rng = screen.session, Random(1)
    for _ in range(2):  # this phase and the next
        question = session.game.question
        if question is None:
            return
        spots = [model.pos for model in session.playback.models if model.pos]
        for unit in question.actors:
            screen.selection.pick(unit, session.playback.models)
            model = screen.pointer.model(unit)
            if not model or not model.pos:
                continue
            screen.camera.look_at(model.pos)
            screen.camera.arrive()
            for number in range(_HOVERS_A_UNIT):
                around = (model.pos[0] + rng.uniform(-9, 9), model.pos[1] + rng.uniform(-9, 9))
                point_at(screen.camera.pixel(around if rng.random() < 0.7 else rng.choice(spots)))
                rest = _RESTING_FRAMES if number % _REST_EVERY == 0 else 0
                for frame in range(1 + rest):
                    seconds = timed_step(window)
                    if screen.pointer.preview:
                        yield seconds, frame > 0
        while (following := session.game.question) and (following.side, following.topic) == (
            question.side,
            question.topic,
        ):
            session.give(decide(session.match, "rookie"))
        session.playback.skip()
        window.step(DT)


def _frame_times(window: Window, screen: BattleScreen) -> Iterator[float]:
    """While the camera circles and a bot's orders play out. The bot's thinking is not part of a frame."""
    point_at((0, 0))
    session = screen.session
    for frame in range(_FRAMES):
        if session.game.question is None:
            return
        if not session.playback.busy:
            session.give(decide(session.match, "rookie"))
        screen.camera.pan(Vector2(math.cos(frame / 40), math.sin(frame / 40)) * 8)
        yield timed_step(window)
