"""A campaign's battle: on the battle screen or left to the bots, and kept beside the campaign meanwhile."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.core.errors import BadInput
from game.play.autoplay import Stuck
from game.play.campaign.battles import Resolution, awaited_battle, table_for
from game.play.campaign.campaign_play import CampaignPlay
from game.play.new_tables import takes_new_tables
from game.scenarios import SCENARIOS
from game.scenarios.match import Match
from game.storage.battles.replays import load_replay
from game.storage.campaign_files import CampaignFiles
from game.storage.campaign_replays import keep_replay, replay_path
from game.ui.background import watched
from game.ui.battle import preparing
from game.ui.battle.aids.coach import Coach
from game.ui.battle.companion import BattleExtras, BattleParts, Companion
from game.ui.battle.hooks import Control
from game.ui.battle.layout import Layout
from game.ui.battle.loading import LoadingScreen
from game.ui.kit import Ui, theme
from game.ui.menus import panels
from game.ui.menus.gang_cards import paints_for
from game.ui.results.review import ReviewScreen
from game.ui.window import Window


class CampaignBattle:
    def __init__(self, window: Window, campaign_play: CampaignPlay, files: CampaignFiles | None) -> None:
        self._window, self._campaign_play, self._files = window, campaign_play, files
        self.resolution: Resolution | None = None
        self._lit = 0  # the last battle whose table was lit ahead

    @property
    def begun(self) -> bool:
        return bool(self._files and self._files.has_battle)

    def fight(self) -> None:
        match = self._match()
        autosave = self._files.save_battle if self._files else None
        companions = [_CampaignCompanion(self._conclude), Coach(self._window)]
        self._window.push(
            LoadingScreen(self._window, match, BattleExtras(companions, autosave, "Back to the campaign"))
        )

    def resolve(self) -> None:
        self.resolution = Resolution(self._match())
        watched(self.resolution.done)

    def stop(self) -> None:
        if self.resolution:
            self.resolution.stop()
        self.resolution, self._campaign_play.simulating = None, False

    def follow(self) -> None:
        """Each frame."""
        resolution = self.resolution
        if not resolution and self._campaign_play.simulating and self._campaign_play.season.awaits_battle:
            self.resolve()
        elif resolution and resolution.done.done():
            self.resolution = None
            try:
                resolution.done.result()
            except Stuck as error:
                self.stop()
                self._window.tell("Battle not resolved", f"The bots could not finish it: {error}. Fight it by hand.")
            else:
                self._conclude(resolution.match)
        elif not resolution:
            self._light_ahead()

    def _light_ahead(self) -> None:
        """A new table takes seconds to light, which a person who is about to fight on it spends reading."""
        season = self._campaign_play.season
        if self._files and season.awaits_battle and self._lit != season.state.turn:
            self._lit, fixture = season.state.turn, season.state.battle
            is_played = set(fixture.gangs) & set(season.state.people) and not fixture.recorded
            if is_played and takes_new_tables(SCENARIOS[fixture.scenario]):
                preparing.light_ahead(partial(table_for, fixture.scenario, fixture.seed))

    def replay_button(self, ui: Ui, id: str, rect: Rect, battle: int) -> None:
        path = self._replay(battle)
        barred = "Only the latest battles that were fought in the game have one." * (path is None)
        if ui.button(id, rect, "Watch the replay", icon="replay", barred=barred) and path:
            self._window.attempt("Replay not opened", partial(self._watch, path))

    def _watch(self, path: Path) -> None:
        self._window.open_replay(load_replay(path))
        assert isinstance(self._window.screen, LoadingScreen)
        self._window.screen.invite(_LeagueColours())

    def _replay(self, battle: int) -> Path | None:
        played = self._campaign_play.season.played(battle)
        path = replay_path(self._files.path, played) if self._files and played else None
        return path if path and path.is_file() else None

    def _match(self) -> Match:
        if self._files:
            try:
                return self._files.load_battle() or awaited_battle(self._campaign_play.season)
            except BadInput as error:
                self._window.tell("Battle not loaded", f"{error}\n\nIt starts again, with the same dice.")
        return awaited_battle(self._campaign_play.season)

    def _conclude(self, match: Match) -> None:
        self._campaign_play.conclude(match)
        if self._files and not self._campaign_play.unsaved:
            self._files.drop_battle()
            played = self._campaign_play.season.state.fought
            self._window.attempt("Replay not kept", partial(keep_replay, self._files.path, played, match))


class _LeagueColours(Companion):
    def join(self, screen: BattleParts) -> None:
        """Each gang fights in the colour that it has in the league."""
        super().join(screen)
        state, playback = screen.session.game.state, screen.session.playback
        worn = {model.side: model.look.colour for model in reversed(playback.models) if model.look.colour}
        playback.paints = paints_for({side.id: worn.get(side.id, "") for side in state.sides})


class _CampaignCompanion(_LeagueColours):
    def __init__(self, conclude: Callable[[Match], None]) -> None:
        self._conclude = conclude
        self._ended = False

    def bars(self, control: Control) -> str:
        return "A campaign's battle is fought once, as it falls." * (control in ("restart", "load", "sandbox"))

    def finish(self) -> bool:
        """The table stays in view until the player has seen how it ended."""
        if self._ended:
            self.screen.window.pop()
            self._conclude(self.screen.session.match)
        self._ended = True
        return True

    def rewound(self) -> None:
        self._ended = False

    def draw(self, ui: Ui, layout: Layout) -> None:
        state = self.screen.session.game.state
        if not (self._ended and state.outcome):
            return
        frame = Rect(0, 0, 520, 176).move_to(midbottom=(layout.table.centerx, layout.table.bottom - 24))
        ui.panel(frame, panels.GLASS, theme.ACCENT)
        verdict = f"Victory: {state.side_name(state.outcome.winner)}" if state.outcome.winner else "A draw"
        ui.text(verdict, (frame.centerx, frame.y + 38), "title", anchor="center", width=frame.width - 32, size=36)
        ui.text(state.outcome.text, (frame.centerx, frame.y + 78), anchor="center", width=frame.width - 32)
        row = Rect(frame.x + 28, frame.bottom - 66, frame.width - 56, 46)
        if ui.button("campaign.review", row.move_to(width=190), "What decided it", icon="help"):
            screen = self.screen
            screen.window.push(ReviewScreen(screen.window, screen.session.match, screen.session.playback.paints))
        button = row.move_to(width=260, right=row.right)
        if ui.button("campaign.aftermath", button, "After the battle", icon="right", primary=True):
            self.finish()
