"""A campaign in progress: its header and footer, and which page lies between them."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.campaign import sequence
from game.campaign.offers import Market, Offer
from game.campaign.organiser.typed_dice import DiceQuestion
from game.campaign.season import Season
from game.core.orders import Order
from game.play.campaign.bot_lines import bot_of
from game.play.campaign.campaign_play import CampaignPlay
from game.rules.rulebook import rulebook
from game.scenarios import SCENARIOS
from game.storage.campaign_files import CampaignFiles
from game.storage.rosters.road_rosters import ROAD_WAR
from game.ui.campaign import changes, records
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.before_battle import before_battle_page
from game.ui.campaign.context import LEAGUE, CampaignContext
from game.ui.campaign.gang_page import gang_page, gang_tools
from game.ui.campaign.league import league_page, picked
from game.ui.campaign.market import MarketPage
from game.ui.campaign.offers import confirm, offer_id
from game.ui.campaign.organiser.books_screen import BooksScreen
from game.ui.campaign.organiser.dice import TRAY_HEIGHT, DiceTray
from game.ui.campaign.organiser.result_screen import ResultScreen
from game.ui.campaign.reveal import Reveal
from game.ui.campaign.steps import stage_page, tracker
from game.ui.campaign.web_page import league_web_page
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, panels
from game.ui.menus.web_pages import open_page
from game.ui.window import Screen, Window

_MAIN_BUTTON = 280


def backdrop_of(rules: str) -> str:
    return backdrops.WASTES_MAP if rules == ROAD_WAR else backdrops.TITLE_MAP


class CampaignScreen(Screen):
    """It writes only through `save`, and a battle in progress only through `files`. `on_done` is to close it."""

    def __init__(
        self,
        window: Window,
        season: Season,
        save: Callable[[Season], object],
        on_done: Callable[[], object],
        files: CampaignFiles | None = None,
    ) -> None:
        self._window, self._on_done, self._files = window, on_done, files
        self.campaign_play = CampaignPlay(season, save)
        self.context = CampaignContext(self.campaign_play)
        self.reveal = Reveal(self.campaign_play.told, partial(bot_of, self.campaign_play))
        self.battle = CampaignBattle(window, self.campaign_play, files)
        self.market = MarketPage()
        self._tray = DiceTray()
        self._form_offered = False  # a battle on a real table opens its form once
        self._shopping = False  # the market stays open while a deal's lines come out
        self._summed_up = 0  # the battle whose last stage has been read
        self._leaving = False
        self._warned = ""

    def answer(self, order: Order) -> None:
        """Every answer that a person gives."""
        self.campaign_play.answer(order)

    def frame(self, ui: Ui) -> None:
        campaign_play, context = self.campaign_play, self.context
        self.battle.follow()
        campaign_play.let_bots_answer()
        self.reveal.follow(ui, campaign_play.told, self._window.settings.animation_speed)
        if campaign_play.hurrying or campaign_play.at_the_league or campaign_play.season.game.by_hand:
            self.reveal.skip()
        context.revealing = not self.reveal.done
        backdrops.draw(ui, self._backdrop)
        page = panels.page(ui, 1720, 1000)
        room, footer = panels.above_footer(page)
        self._header(ui, page.move_to(height=40))
        self._page(ui, Rect(room.x, room.y + 50, room.width, room.height - 48))
        self._footer(ui, footer)
        self._overlays(ui)
        order, context.order = context.order, None
        if order and not ui.hasty:  # the second of a double click would answer the next question
            self.answer(order)
        if campaign_play.unsaved != self._warned:
            self._warned = campaign_play.unsaved
            if campaign_play.unsaved:
                self._window.tell("Campaign not saved", f"{campaign_play.unsaved}\n\nEach answer tries again.")
        if campaign_play.at_the_league:
            self._form_offered, self._summed_up = False, 0
        elif (
            campaign_play.season.awaits_battle and campaign_play.season.state.battle.recorded and not self._form_offered
        ):
            self._open_the_form()
        if context.exporting:
            context.exporting = False
            open_page(self._window, "leagues", campaign_play.season.name, league_web_page(campaign_play.season))
        # Last, because an overlay copies what has been drawn.
        rule, context.rule = context.rule, ""
        if rule in rulebook():
            self._window.open_rulebook(rule)

    def _open_the_form(self) -> None:
        self._form_offered = True
        self._window.push(ResultScreen(self._window, self.context, self._record, self._backdrop))

    def _record(self) -> None:
        self.campaign_play.record()
        if self._files and not self.campaign_play.unsaved:
            self._files.drop_battle()

    def _open_the_books(self) -> None:
        self.battle.stop()
        gang = self.context.page * (self.context.page != LEAGUE)
        self._window.push(BooksScreen(self._window, self.campaign_play, self._files, gang, self._backdrop))
        self.context.page = ""  # the gang may be gone when they close

    @property
    def _backdrop(self) -> str:
        return backdrop_of(self.campaign_play.season.rules.id)

    def closing(self) -> None:
        self.battle.stop()
        if self.campaign_play.unsaved:
            self.campaign_play.save()

    @property
    def _shows_changes(self) -> bool:
        read = self.campaign_play.hurrying or self._summed_up == self.context.turn
        return self.campaign_play.season.summing_up and read

    def _header(self, ui: Ui, row: Rect) -> None:
        season, state = self.campaign_play.season, self.campaign_play.season.state
        name = ui.text(season.name, row.midleft, "title", anchor="midleft", width=row.width * 0.4, size=36)
        facts = [season.rules.title]
        if state.fixture:
            known = state.result or (self.reveal.done and not state.fixture.recorded)
            scenario = SCENARIOS.get(state.fixture.scenario) if known else None
            facts = [f"Battle {state.turn}", *([scenario.title] if scenario else [])]
        where = ui.text(" · ".join(facts), (name.right + 16, row.centery + 3), "heading", anchor="midleft")
        right, room = (row.right, row.centery + 3), row.right - where.right - 24
        if self.campaign_play.unsaved:
            ui.text("Not saved", right, "heading", theme.BAD, anchor="midright")
        elif state.result:
            winner = state.result.winner
            verdict = f"Victory: {state.gangs[winner].name}" if winner else "A draw"
            colour = self.context.colour(winner) if winner else theme.TEXT
            written = ui.text(verdict, right, "heading", colour, anchor="midright", width=room - 30, size=22)
            ui.icon("trophy", (written.x - 30, written.centery - 11, 22, 22), colour)
            ui.hotspot("campaign.verdict", written, tooltip=state.result.text)

    def _page(self, ui: Ui, rect: Rect) -> None:
        campaign_play, context, season = self.campaign_play, self.context, self.campaign_play.season
        market = isinstance(season.question, Market) and campaign_play.waiting
        self._shopping = market and (self._shopping or self.reveal.done)
        if context.page not in ("", LEAGUE):
            gang_page(ui, rect, context, context.page)
            return
        if context.page or campaign_play.at_the_league:
            league_page(ui, rect, context)
            return
        if season.state.fixture:
            stages = (sequence.ARRANGING, sequence.FIGHTING, *season.rules.stages, changes.TITLE)
            now = changes.TITLE if self._shows_changes else season.state.stage
            if tracker(ui, rect.move_to(height=34), stages, now):
                self.reveal.skip()
                context.chronicle, context.rolls = season.state.turn, True
            rect = Rect(rect.x, rect.y + 44, rect.width, rect.height - 44)
        if self._shows_changes:
            changes.changes_page(ui, rect, context)
        elif self._shopping:
            self.market.frame(ui, rect, context, self.reveal)
        elif season.awaits_battle and self.reveal.done:
            before_battle_page(ui, rect, context, self.reveal, self.battle.resolution)
        elif isinstance(question := season.question, DiceQuestion) and campaign_play.waiting:
            stage_page(ui, rect.move_to(height=rect.height - TRAY_HEIGHT - 10), context, self.reveal)
            if order := self._tray.frame(ui, rect.move_to(height=TRAY_HEIGHT, bottom=rect.bottom), question):
                self.answer(order)
        else:
            stage_page(ui, rect, context, self.reveal)

    def _footer(self, ui: Ui, row: Rect) -> None:
        campaign_play, context = self.campaign_play, self.context
        if context.page or campaign_play.at_the_league:
            button, tip = (
                row.move_to(width=140, x=row.x + 142),
                "Correct anything, add a latecomer, or go back a battle",
            )
            if ui.button("campaign.books", button, "The books", icon="edit", tooltip=tip):
                self._open_the_books()
                return
        if context.page:
            if panels.back(ui, "campaign.back", row.move_to(width=130)):
                context.page = ""
            if context.page not in ("", LEAGUE):
                gang_tools(ui, row, context, context.page, self._window)
            return
        if panels.back(ui, "campaign.leave", row.move_to(width=130), "Leave"):
            self._leave()
        if not campaign_play.at_the_league and ui.button(
            "campaign.league", row.move_to(width=130, x=row.x + 142), "League", icon="trophy"
        ):
            context.page = LEAGUE
        main = row.move_to(width=_MAIN_BUTTON, right=row.right)
        second = row.move_to(width=250, right=main.x - 12)
        if not (self.reveal.done or self._shopping):
            if ui.button("campaign.skip", main, "Show all the rolls", icon="skip", hotkey="Space"):
                self.reveal.skip()
        elif campaign_play.season.awaits_battle:
            self._battle_buttons(ui, main, second)
        elif campaign_play.waiting:
            self._step_buttons(ui, row, main, second)

    def _battle_buttons(self, ui: Ui, main: Rect, second: Rect) -> None:
        battle, state = self.battle, self.campaign_play.season.state
        if battle.resolution:
            if ui.button("campaign.stop", main, "Stop", icon="stop", tooltip="The battle goes back to where it stood"):
                battle.stop()
            return
        recorded, tip = state.battle.recorded, "It was played on a real table"
        button = main if recorded else second.move_to(width=200, right=second.x - 12)
        if ui.button("campaign.result", button, "Record the result", icon="edit", primary=recorded, tooltip=tip):
            self._open_the_form()
        if recorded:
            return
        played = bool(set(state.battle.gangs) & set(state.people))
        label = "Resume the battle" if battle.begun else "Fight" if played else "Watch the battle"
        if ui.button("campaign.fight", main if played else second, label, icon="fight", primary=played):
            battle.fight()
        label = "Let the bots resolve it" if played else "Resolve it"
        if ui.button("campaign.resolve", second if played else main, label, icon="bot", primary=not played):
            battle.resolve()

    def _step_buttons(self, ui: Ui, row: Rect, main: Rect, second: Rect) -> None:
        campaign_play = self.campaign_play
        question, state = campaign_play.season.question, campaign_play.season.state
        finish = next((each for each in question.options if isinstance(each, Offer) and each.ends_phase), None)
        if finish and not isinstance(question, DiceQuestion):
            key = "Enter" * (question.topic == sequence.REVIEW)
            unread = campaign_play.season.summing_up and not self._shows_changes
            id, label = offer_id(finish), changes.TITLE if unread else finish.label
            if ui.button(id, main, label, primary=True, hotkey=key, barred=finish.barred, tooltip=finish.hint):
                if unread:
                    self._summed_up = self._summed_up if ui.hasty else state.turn
                else:
                    self.context.take(finish)
        if self._shows_changes:
            self.battle.replay_button(ui, "campaign.replay", second, state.turn)
        elif campaign_play.at_the_league:
            people = "A person runs one of these gangs." * bool(set(picked(self.context)) & set(state.people))
            tip = "The bots fight the battle and settle all that follows it"
            if finish and ui.button(
                "campaign.simulate",
                second,
                "Play it all through",
                icon="fast",
                barred=finish.barred or people,
                tooltip=tip,
            ):
                campaign_play.simulate(finish.order())
            button, tip = second.move_to(width=180, right=second.x - 12), "These gangs played on a real table"
            if finish and ui.button(
                "campaign.real-table", button, "Record a battle", icon="edit", barred=finish.barred, tooltip=tip
            ):
                campaign_play.await_record(picked(self.context))
        elif state.fixture:
            gang = state.gangs[campaign_play.next_to_delegate]
            label = "Let the bot do the rest" if gang.id in state.people else "Skip the rest"
            tip = f"A bot answers for {gang.name} until the {'league' if state.result else 'battle'}"
            if ui.button("campaign.delegate", second, label, icon="bot", tooltip=tip):
                campaign_play.delegate()
            button = row.move_to(width=150, x=row.x + 284)
            if ui.button(
                "campaign.undo", button, "Undo", icon="undo", hotkey="Ctrl+Z", barred=campaign_play.undo_barred
            ):
                campaign_play.undo()
                self.reveal.take_back(campaign_play.told)
            if state.fixture.recorded and state.result:
                label = "Use the game's dice" if campaign_play.season.game.by_hand else "Type the dice"
                button, tip = second.move_to(width=200, right=second.x - 12), "From here on. You can switch back"
                if ui.button("campaign.own-dice", button, label, icon="dice", tooltip=tip) and not ui.hasty:
                    campaign_play.switch_dice()

    def _overlays(self, ui: Ui) -> None:
        context = self.context
        if context.pending:
            confirm(ui, context, context.pending)
        elif sheet := self.campaign_play.sheet(context.record):
            records.record(ui, context, sheet)
        elif context.chronicle is not None:
            records.chronicle(ui, context, context.chronicle, self.battle)
        elif self._leaving:
            words = f"{self.campaign_play.unsaved}\n\nWhat has happened since the last save will be lost."
            if answer := ui.dialog("campaign.unsaved", "Leave without saving?", words, ("Leave", "Stay")):
                self._leaving = False
                if answer == "Leave":
                    self._on_done()

    def _leave(self) -> None:
        self.closing()
        self._leaving = bool(self.campaign_play.unsaved)
        if not self._leaving:
            self._on_done()
