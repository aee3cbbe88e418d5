"""Bots play a campaign while the window draws every step, and the pointer visits every page and offer on the way."""

import re
from collections import Counter

from game.bots.manager import manage
from game.campaign.offers import Market, NameOffer
from game.storage.campaigns import list_campaigns
from game.ui.campaign.context import LEAGUE
from game.ui.campaign.listing import CampaignsScreen
from game.ui.campaign.offers import grouped, offer_id
from game.ui.launch import WIRING
from game.ui.window import Window
from tests.drivers.window.driver import Driver
from tests.drivers.window.proofreader import Proofreader

_SCROLLED = re.compile(r"campaign\.(side:|shelf:|table$|customers$|page:|chronicle:).*(?<!\.bar)")
_MOST_NOTCHES = 40


class CampaignTour(Driver):
    """`manager` answers for the people. `fight`, given this tour, may play a battle instead of the bots' thread."""

    def __init__(self, manager="rookie", fight=None):
        super().__init__(Window(WIRING, (1280, 720)))
        self.manager, self.fight = manager, fight
        self.topics = Counter()  # of the questions that were drawn for a person
        self.offers = set()  # that were pointed at
        self._sheets = set()
        self._proofreader = Proofreader(self.window.ui)
        self.window.push(CampaignsScreen(self.window))
        self.settle()

    screen = property(lambda self: self.window.screens[1])
    season = property(lambda self: self.screen.campaign_play.season)

    def found(self, rules, people=1):
        """With the set-up screen's own defaults."""
        self.click("campaigns.new")
        self.click(f"founding.rules.{rules}")
        for place in range(1, people):
            self.click(f"founding.{place}.player")
            self.click(f"founding.{place}.player.human")
        self.click("founding.begin")

    def reopen(self):
        if len(self.window.screens) > 1:
            self.click("campaign.leave")
        (info,) = list_campaigns()
        self.click(f"campaigns.{info.path.stem}")

    def play(self, battles):
        """Until the league page, after so many in all."""
        visited = None
        while True:
            self._catch_up()
            assert not self.window.messages
            assert not self._proofreader.faults, self._proofreader.faults
            fought = len(self.season.state.history)
            if self.screen.campaign_play.at_the_league and visited != fought:
                visited = fought
                self.reopen()
                self.read_the_books()
                if fought >= battles:
                    return
            if self.season.awaits_battle:
                self._battle()
            else:
                self.topics[self.season.question.topic] += 1
                self._point_at_the_offers()
                self.screen.answer(manage(self.season, self.manager))

    def _catch_up(self):
        self.step()
        while not (self.screen.campaign_play.waiting and self.screen.reveal.done):
            self.step(dt=1.0)
        self.step()

    def _battle(self):
        if self.fight:
            self.fight(self)
            return
        self.click("campaign.resolve")
        if resolution := self.screen.battle.resolution:
            resolution.done.result()

    def _point_at_the_offers(self):
        question = self.season.question
        if not isinstance(question, Market):
            self._point_at(question.options)
            return
        for customer in ("", *question.units()):
            shelves = grouped(question.options_for(customer) if customer else question.options)
            for shelf, offers in shelves.items():
                if self._unseen(offers):
                    self._reach(f"campaign.customer.{customer or 'gang'}", self.click)
                    if f"campaign.shelf.{shelf}" in self.widgets:
                        self.click(f"campaign.shelf.{shelf}")
                    self._point_at(offers)

    def _unseen(self, offers):
        """One that is worded and barred alike has been drawn already, for somebody else."""
        topic = self.season.question.topic
        worded = {(topic, each.action, each.label, each.hint, bool(each.barred)): each for each in offers}
        return {key: offer for key, offer in worded.items() if key not in self.offers}

    def _point_at(self, offers):
        context = self.screen.context
        for key, offer in self._unseen(offers).items():
            self.offers.add(key)
            self._reach(offer_id(offer), self.point)
            if not offer.barred and (offer.deliberate or isinstance(offer, NameOffer)):
                context.take(offer)
                self.step()
                context.pending = None
                self.step()

    def _reach(self, widget, act):
        """Scrolls to it. One that no scrolling brings into view fails the test."""
        if widget not in self.widgets:
            side = "customers" if ".customer." in widget else ""
            areas = [id for id in self.widgets if _SCROLLED.fullmatch(id) and id.endswith("customers") == bool(side)]
            for notches in (-6, 100, *[-6] * _MOST_NOTCHES):
                if widget in self.widgets:
                    break
                for area in areas:
                    self.wheel(notches, area)
        act(widget)

    def read_the_books(self):
        """The league, the last battle's page, each gang's page, and each record that has changed."""
        context, state = self.screen.context, self.season.state
        for context.large_chart in (True, False):
            self.step()
        for context.chronicle, context.rolls in ((state.turn, True), (state.turn, False), (None, True)):
            self.step(2)
            if context.chronicle:
                self._scroll_through(f"campaign.chronicle{'' if context.rolls else '.changes'}:{state.turn}")
        for context.page in (*state.gangs, LEAGUE, ""):
            self.step(2)
            if context.page in state.gangs:
                self._scroll_through(f"campaign.page:{context.page}")
        for asset in (*state.assets(), *state.departed):
            if (seen := (asset.id, asset.gang, asset.captor, len(asset.notes))) not in self._sheets:
                self._sheets.add(seen)
                context.record = asset.id
                self.step()
                assert "campaign.record.back" in self.widgets
        context.record = ""
        self.step()

    def _scroll_through(self, area):
        shown = None
        while shown != (shown := dict(self.widgets)):
            self.wheel(-9, area)
