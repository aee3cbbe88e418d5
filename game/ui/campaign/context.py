"""What the campaign's panels share: the campaign, what is open, and the one way to answer."""

from dataclasses import dataclass, field

from pygame import Rect

from game.campaign.offers import NameOffer, Offer
from game.campaign.sheets import GangSheet, Sheet
from game.core.orders import Order
from game.play.campaign.campaign_play import CampaignPlay
from game.scenarios.match import HUMAN
from game.ui.art.figures import emblem
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus import gang_cards

LEAGUE = "league"


@dataclass
class CampaignContext:
    campaign_play: CampaignPlay
    page: str = ""  # LEAGUE or a gang's id, when the player is looking away from the open question
    record: str = ""  # the fighter or vehicle whose record is open
    chronicle: int | None = None  # the past battle whose page is open
    rolls: bool = True  # whether that shows its rolls, or else what it changed
    unfolded: set[str] = field(default_factory=set)  # the bots' rolls that have been opened
    exporting: bool = False  # the league's web page was asked for
    rule: str = ""  # the rulebook entry that was asked for
    pending: Offer | None = None  # waits to be confirmed or named
    name: str = ""  # as typed for it
    order: Order | None = None  # to be given at the end of the frame
    large_chart: bool = False
    revealing: bool = False
    _settled: dict[str, GangSheet] = field(default_factory=dict)

    @property
    def turn(self) -> int:
        return self.campaign_play.season.state.turn

    def gang(self, key: str) -> GangSheet:
        """While dice are still landing, as it was before them, so that nothing gives a roll away."""
        if not self.revealing or key not in self._settled:
            self._settled[key] = self.campaign_play.gang(key)
        return self._settled[key]

    def take(self, offer: Offer) -> None:
        if isinstance(offer, NameOffer):
            self.pending, self.name = offer, offer.suggestion
        elif offer.deliberate:
            self.pending = offer
        else:
            self.order = offer.order()

    def colour(self, gang: str) -> Colour:
        return gang_cards.gang_colour(self.campaign_play.season.state.gangs[gang].colour)

    def player(self, gang: str) -> str:
        player = self.campaign_play.season.players[gang]
        named = self.campaign_play.season.state.gangs[gang].player
        return (named or "Person") if player == HUMAN else f"Bot: {player}"

    def draw_sheet(self, ui: Ui, rect: Rect, sheet: Sheet) -> None:
        gang_cards.draw_picture(ui, rect, sheet, sheet.colour)

    def draw_subject(self, ui: Ui, rect: Rect, key: str) -> bool:
        """A fighter's or vehicle's picture, or a gang's leader's. Returns whether the key names any of them."""
        gang = self.campaign_play.season.state.gangs.get(key)
        sheet = next(iter(self.gang(key).fighters), None) if gang else self.campaign_play.sheet(key)
        if sheet:
            self.draw_sheet(ui, rect, sheet)
        elif gang:
            ui.picture(emblem(gang_cards.side_for(gang.colour), ui.px(rect.height)), rect)
        return bool(sheet or gang)

    def gang_band(self, ui: Ui, rect: Rect, gang: str) -> None:
        """A gang's name and purse in its colour, 56 tall. A click opens its page."""
        standing, colour = self.gang(gang).standing, self.colour(gang)
        touch = ui.hotspot(f"campaign.band.{gang}", rect, tooltip="Open the gang's page")
        ui.box(
            rect, theme.mix(theme.PANEL, colour, 0.26 if touch.hovered else 0.16), theme.mix(theme.PANEL, colour, 0.5)
        )
        self.draw_subject(ui, Rect(rect.x + 4, rect.y + 4, 48, 48), gang)
        purse = ui.text(
            f"{standing.credits:,}", (rect.right - 12, rect.y + 21), "number", theme.ACCENT, anchor="midright", size=26
        )
        ui.text("credits", (rect.right - 12, rect.y + 42), "label", anchor="midright", size=12)
        left, room = rect.x + 58, min(purse.x, rect.right - 56) - rect.x - 64
        ui.text(standing.name, (left, rect.y + 20), "title", anchor="midleft", width=room, size=22)
        facts = f"Rating {standing.rating:,} · REP {standing.rep}" + f" · {self.player(gang)}" * (room > 190)
        ui.text(facts, (left, rect.y + 41), "small", theme.TEXT, anchor="midleft", width=room)
        if touch.clicked:
            ui.play("select")
            self.page = gang
