"""A campaign's screen, with a lesson's strip and marker over it."""

import pygame

from game.campaign.offers import DONE, Offer
from game.core.orders import Order
from game.teaching.aftermath import season_of
from game.teaching.tutor import READ_FIRST
from game.ui.campaign.offers import offer_id
from game.ui.campaign.screen import CampaignScreen
from game.ui.kit import Ui
from game.ui.learn.highlight import Highlight, draw_highlight, veil, widget
from game.ui.learn.scene_progress import NOT_IN_A_LESSON, SceneProgress
from game.ui.menus import panels
from game.ui.window import Window

_WIDEST = 1720  # as the campaign's page
_OFF_THE_SCRIPT = ("campaign.delegate", "campaign.undo", "campaign.simulate", "campaign.league")
_IN_THE_WAY = ("campaign.name.OK", "campaign.sure.OK", "campaign.back")


class AfterBattleScreen(CampaignScreen):
    def __init__(self, window: Window, progress: SceneProgress) -> None:
        season = season_of(progress.tutor.scene.rules, progress.tutor.game)
        super().__init__(window, season, lambda season: None, window.pop)
        self.progress = progress
        self.campaign_play.passes_over_empty_stages = False
        self.reveal.replay()

    def answer(self, order: Order) -> None:
        self.progress.judge(order, self.campaign_play.answer)

    def frame(self, ui: Ui) -> None:
        progress, whole = self.progress, ui.surface
        strip = progress.place(ui, panels.page(ui, _WIDEST, ui.area.height).move_to(bottom=ui.area.bottom))
        ui.key(pygame.K_z, ctrl=True)
        if self.reveal.done:
            progress.move_on(ui, self.campaign_play.answer)
        ui.surface = whole.subsurface(whole.get_rect(height=ui.px(strip.top)))
        try:
            super().frame(ui)
        finally:
            ui.surface = whole
        if self._window.screens[-1:] != [self]:
            return
        veil(ui, _OFF_THE_SCRIPT, NOT_IN_A_LESSON)
        if (step := progress.step) and not step.do:
            veil(ui, [f"campaign.offer.{DONE}"], READ_FIRST)
        elif step and (highlight := self._next_click(ui)):
            draw_highlight(ui, highlight, ui.area)
        progress.draw(ui, strip, self.campaign_play.answer, self._show_afresh)

    def _show_afresh(self) -> None:
        self._window.replace(AfterBattleScreen(self._window, self.progress))

    def _next_click(self, ui: Ui) -> Highlight | None:
        order, question = self.progress.tutor.wanted, self.campaign_play.season.question
        offer = question.option(order.action, order.unit) if order else None
        if not isinstance(offer, Offer):
            return None
        if blocking := next(filter(None, (widget(ui, id, "Click here") for id in _IN_THE_WAY)), None):
            return blocking
        customer = widget(ui, f"campaign.customer.{offer.unit or 'gang'}", "Pick this")
        if customer and not offer.ends_phase and self.market.customer != offer.unit:
            return customer
        shelf = widget(ui, f"campaign.shelf.{offer.group}", "Open this")
        if shelf and f"campaign.shelf:{offer.group}" not in ui.widgets:
            return shelf
        lists = (
            id for id in ui.widgets if id.startswith(("campaign.shelf:", "campaign.side:")) and id.endswith(".bar")
        )
        return widget(ui, offer_id(offer), "Click here") or widget(ui, next(lists, ""), "Scroll to find it")
