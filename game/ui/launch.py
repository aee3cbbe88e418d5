"""The ways into the window: to play, or to take a picture of a battle or a campaign."""

import io
import os
from collections.abc import Callable

import pygame

from game.campaign.season import Season
from game.scenarios.match import HUMAN, Match
from game.ui.battle.loading import LoadingScreen
from game.ui.battle.preparing import make_room_for, prepare
from game.ui.battle.screen import BattleScreen
from game.ui.campaign.screen import CampaignScreen
from game.ui.screens.title import TitleScreen
from game.ui.window import SMALLEST, Window


def open_title(window: Window) -> Callable[[Match], None]:
    """Shows the title screen, and returns what starts a battle over it."""

    def play(match: Match) -> None:
        for screen in window.screens[:0:-1]:
            screen.closing()
        del window.screens[1:]
        window.push(LoadingScreen(window, match, play))

    window.push(TitleScreen(window, play))
    return play


def run(match: Match | None) -> None:
    window = Window()
    play = open_title(window)
    if match:
        play(match)
    window.run()


def _offscreen(size: tuple[int, int]) -> Window:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    window = Window(size)
    window.messages.clear()
    return window


def offscreen_battle(match: Match, size: tuple[int, int]) -> tuple[Window, BattleScreen]:
    """A battle screen that needs no display, saves nothing, and waits at whatever question is open."""
    make_room_for(match.game.state.table)
    window = _offscreen(size)
    match.players = dict.fromkeys(match.players, HUMAN)
    screen = BattleScreen(window, match, prepare(match.game.state.table), lambda match: None)
    screen.session.skip_set_up()
    screen.session.playback.skip()
    window.push(screen)
    return window, screen


def _battle_to_picture(match: Match, size: tuple[int, int]) -> Window:
    window, screen = offscreen_battle(match, size)
    window.step(0)
    while screen.table.reach and not screen.table.reach.done:
        screen.table.reach.work()
    screen.camera.arrive()
    return window


def _campaign_to_picture(season: Season, size: tuple[int, int]) -> Window:
    """Bots answer up to the first question that waits for a person, as in the window. Nothing is saved."""
    window = _offscreen(size)
    screen = CampaignScreen(window, season, lambda season: None, window.pop, lambda match: None)
    window.push(screen)
    while not screen.campaign_play.waiting:
        screen.campaign_play.let_bots_answer()
    window.step(0)
    screen.reveal.skip()
    return window


def picture(subject: Match | Season, size: tuple[int, int]) -> bytes:
    """As a PNG."""
    growth = max(1, SMALLEST[0] / size[0], SMALLEST[1] / size[1])  # no window is smaller, so it is drawn and shrunk
    drawn = (round(size[0] * growth), round(size[1] * growth))
    window = _battle_to_picture(subject, drawn) if isinstance(subject, Match) else _campaign_to_picture(subject, drawn)
    for seconds in (10.0, 0.0):  # the first lets any banner pass
        window.step(seconds)
    image = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(window.surface, size), image, "png")
    window.native.destroy()
    return image.getvalue()
