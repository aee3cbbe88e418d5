"""Poses and draws the set-up cards of scenarios that share a map: `python -m tools.scenario_cards`."""

from collections.abc import Callable

import pygame

from game.bots import decide
from game.core.events import Event, change
from game.core.space import Pos, ahead
from game.play.setup import Setup, begin
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import posed
from game.scenarios.plot.prizes import Prizes
from game.scenarios.script.format import Value
from game.ui.launch import offscreen_battle
from game.ui.setup.scenario_cards import CARD_ART

_WINDOW, _CARD = (1920, 1080), (600, 240)
_ZOOM = 62.0  # pixels to an inch
_STAGE: Pos = (29.5, 24.0, 0.0)  # open road
_TO_THE_RIGHT = 0.25  # of the card's width: its title covers the left


def _stand(battle: ClassicBattle, fighter: Fighter, way: float, far: float) -> None:
    """Facing the middle of the stage."""
    placed = change(fighter, pos=ahead(_STAGE, way, far), facing=(way + 180) % 360, aboard="")
    battle.apply(Event("", "", changes=(placed,)))


def _bikers(battle: ClassicBattle) -> None:
    battle.apply(Event("", "", changes=posed(battle, battle.bikes["b1"], _STAGE, 200.0)))


def _six_leaders(battle: ClassicBattle) -> None:
    for number, side in enumerate(battle.sides):
        _stand(battle, battle.gang(side.id)[0], number * 60, 1.35)


def _captive(battle: ClassicBattle) -> None:
    _stand(battle, battle.fighters[Prizes.of(battle).prizes[0].unit], 0, 0)
    _stand(battle, battle.present("attacker")[0], 160, 1.5)
    _stand(battle, battle.present("defender")[0], 340, 1.7)


def _stash(battle: ClassicBattle) -> None:
    for prize, way in zip(Prizes.of(battle).prizes, (0, 120, 240), strict=False):
        battle.apply(Event("", "", changes=(Prizes.of(battle).becomes(prize, "lying", pos=ahead(_STAGE, way, 0.8)),)))
    _stand(battle, battle.present("attacker")[0], 180, 1.9)


_SCENES: dict[str, tuple[dict[str, Value], Callable[[ClassicBattle], None]]] = {
    "biker-raid": ({}, _bikers),
    "free-for-all": ({"sides": 6}, _six_leaders),
    "rescue": ({}, _captive),
    "loot-and-pillage": ({}, _stash),
}


def _draw(scenario: str, options: dict[str, Value], pose: Callable[[ClassicBattle], None]) -> None:
    match = begin(Setup(scenario, options=options), 1)
    while match.game.question and match.game.question.setup:
        match.game.answer(decide(match, "rookie"))
    battle = match.game.state
    for fighter in battle.present():
        fighter.pos, fighter.distracted = (1.0, 1.0, 0.0), False
    pose(battle)
    window, screen = offscreen_battle(match, _WINDOW)
    window.step(10.0)
    screen.selection.pick("", ())
    window.step(0.0)
    screen.camera.set_zoom(_ZOOM)
    screen.camera.look_at(_STAGE)
    screen.camera.arrive()
    window.step(0.0)
    x, y = screen.camera.pixel(_STAGE)
    card = pygame.Rect((0, 0), _CARD).move_to(center=(x - _CARD[0] * _TO_THE_RIGHT, y))
    pygame.image.save(window.surface.subsurface(card), CARD_ART / f"{scenario}.jpg")
    window.native.destroy()


if __name__ == "__main__":
    for name, scene in _SCENES.items():
        _draw(name, *scene)
