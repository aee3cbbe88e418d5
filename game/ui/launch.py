"""The ways into the window: to play, or to take a picture of a battle or a campaign."""

import os

from game.campaign.season import Season
from game.core.recording import Recording
from game.play.editor.work import TRIAL
from game.scenarios.match import HUMAN, Match
from game.storage.battles.autosave import Autosave
from game.ui.art.encoding import encoded
from game.ui.battle.aids.coach import Coach
from game.ui.battle.companion import BattleExtras
from game.ui.battle.loading import LoadingScreen
from game.ui.battle.preparing import make_room_for, prepare
from game.ui.battle.screen import BattleScreen
from game.ui.campaign.screen import CampaignScreen
from game.ui.editor.start import editor_for
from game.ui.replay.controls import ReplayControls
from game.ui.rulebook.screen import RulebookScreen
from game.ui.sandbox.tools import SandboxTools
from game.ui.title.screen import TitleScreen
from game.ui.window import Screen, Window, Wiring


def _battle_screen(window: Window, match: Match) -> Screen:
    if isinstance(match.game, Recording):
        return LoadingScreen(window, match, BattleExtras([ReplayControls(match.game)], way_out="Leave the replay"))
    extras = BattleExtras([SandboxTools() if match.sandbox else Coach(window)], Autosave(window.toast))
    if window.home and match.scenario.id == TRIAL:  # it must not take the place of the battle under Continue
        extras = extras._replace(autosave=None)
    return LoadingScreen(window, match, extras._replace(way_out="Back to the editor") if window.home else extras)


WIRING = Wiring(_battle_screen, RulebookScreen, editor_for)


def open_title(size: tuple[int, int] | None = None) -> Window:
    window = Window(WIRING, size)
    window.push(TitleScreen(window))
    return window


def run(match: Match | None) -> None:
    window = open_title()
    if match:
        window.open_battle(match)
    window.run()


def offscreen_window(size: tuple[int, int]) -> Window:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    window = Window(WIRING, size)
    window.messages.clear()
    return window


def offscreen_battle(match: Match, size: tuple[int, int]) -> tuple[Window, BattleScreen]:
    """A battle screen that needs no display, saves nothing, and waits at whatever question is open."""
    make_room_for(match.game.state.table)
    window = offscreen_window(size)
    match.players = dict.fromkeys(match.players, HUMAN)
    screen = BattleScreen(window, match, prepare(match.game.state.table), BattleExtras())
    screen.session.skip_set_up()
    screen.session.playback.skip()
    window.push(screen)
    return window, screen


def _battle_to_picture(match: Match, size: tuple[int, int]) -> Window:
    window, screen = offscreen_battle(match, size)
    window.step(0)
    screen.camera.arrive()
    screen.session.spare_time.settle(lambda: window.step(0))
    return window


def _campaign_to_picture(season: Season, size: tuple[int, int]) -> Window:
    """Bots answer up to the first question that waits for a person, as in the window. Nothing is saved."""
    window = offscreen_window(size)
    screen = CampaignScreen(window, season, lambda season: None, window.pop)
    window.push(screen)
    while not screen.campaign_play.waiting:
        screen.campaign_play.let_bots_answer()
    window.step(0)
    screen.reveal.skip()
    return window


def picture(subject: Match | Season, size: tuple[int, int]) -> bytes:
    """As a PNG."""
    window = _battle_to_picture(subject, size) if isinstance(subject, Match) else _campaign_to_picture(subject, size)
    for seconds in (10.0, 0.0):  # the first lets any banner pass
        window.step(seconds)
    image = encoded(window.surface, "png")
    window.native.destroy()
    return image
