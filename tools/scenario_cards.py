"""Draws the set-up cards of scenarios that share a map, each from a battle of it: `python -m tools.scenario_cards`."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pygame
from msgspec.structs import replace

from game.core.space import Pos, flat_distance
from game.lab.setup import Setup, begin
from game.lab.sim import answers
from game.scenarios.scenario import Value
from game.ui.launch import offscreen_battle
from game.ui.screens.setup_cards import CARD_ART

_WINDOW, _CARD = (1920, 1080), (560, 280)
_ZOOM_STEPS = 10
_TO_THE_RIGHT = 0.27  # of the card's width: its title covers the left


class Scene(NamedTuple):
    options: dict[str, Value]
    seed: int
    turns: int
    focus: Callable[[Any], Pos]


def _thick_of_it(battle: Any) -> Pos:
    """The fighter with most gangs close by."""
    present = battle.present()
    middle = max(present, key=lambda f: len({o.side for o in present if flat_distance(f.pos, o.pos) < 3.5}))
    return middle.pos


_SCENES = {
    "biker-raid": Scene({}, 1, 1, lambda battle: battle.bikes["b1"].pos),
    "free-for-all": Scene({"sides": 6}, 1, 3, _thick_of_it),
    "rescue": Scene({}, 1, 1, lambda battle: battle.where(battle.prizes[0])),
    "loot-and-pillage": Scene({"bike": "trike"}, 1, 1, lambda battle: battle.where(battle.prizes[1])),
}


def _draw(scenario: str, scene: Scene) -> None:
    setup = Setup(scenario, options=scene.options)
    match = begin(replace(setup, players=dict.fromkeys(setup.sides, "rookie")), scene.seed)
    for _ in answers(match, scene.turns):
        pass
    window, screen = offscreen_battle(match, _WINDOW)
    window.step(10.0)
    focus, camera = scene.focus(match.game.state), screen.camera
    screen.selection.pick("", ())
    camera.zoom_by(_ZOOM_STEPS, camera.view.center)
    camera.look_at(focus)
    camera.arrive()
    window.step(0.0)
    x, y = camera.pixel(focus)
    card = pygame.Rect((0, 0), _CARD).move_to(center=(x - _CARD[0] * _TO_THE_RIGHT, y)).clamp(camera.view)
    pygame.image.save(window.surface.subsurface(card), CARD_ART / f"{scenario}.jpg")
    window.native.destroy()


if __name__ == "__main__":
    CARD_ART.mkdir(exist_ok=True)
    for name, scene in _SCENES.items():
        _draw(name, scene)
