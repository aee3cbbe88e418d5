"""The trading post, and any other step at which each fighter has offers of their own."""

from pygame import Rect

from game.campaign.offers import Offer
from game.campaign.sheets import Sheet
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.feed import feed
from game.ui.campaign.offers import grouped, offer_tiles
from game.ui.campaign.reveal import Reveal
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import gang_cards, lists, panels, widgets

_CUSTOMERS_WIDTH, _COUNTER_WIDTH = 216, 356
_FEW_OFFERS = 12  # are laid out together, and more go on shelves
_THE_GANG = ""


class MarketPage:
    def __init__(self) -> None:
        self._visit = ("", "")
        self.customer = _THE_GANG
        self._shelf = ""
        self._shown = ("", "")  # the customer and the shelf, in the last frame

    def frame(self, ui: Ui, rect: Rect, context: CampaignContext, reveal: Reveal) -> None:
        question = context.campaign_play.season.question
        customers = [*([_THE_GANG] if grouped(question.options) else []), *question.units()] or [_THE_GANG]
        if self._visit != (question.side, question.topic):
            self._visit, self.customer, self._shelf = (question.side, question.topic), customers[0], ""
            self._shown = ("", "")
        if self.customer not in customers:
            self.customer = customers[0]
        left, right = rect.move_to(width=_CUSTOMERS_WIDTH), rect.move_to(width=_COUNTER_WIDTH, right=rect.right)
        middle = Rect(left.right + 10, rect.y, right.x - left.right - 20, rect.height)
        for panel in (left, middle, right):
            ui.panel(panel, panels.GLASS)
        with ui.scroll("campaign.customers", (left.x + 10, left.y + 10, left.width - 10, left.height - 20)) as rows:
            for key in customers:
                self._customer(ui, rows, context, key)
        self._shelves(ui, middle.inflate(-24, -20), context)
        self._counter(ui, right.inflate(-24, -24), context, reveal)

    def _customer(self, ui: Ui, rows: Scroll, context: CampaignContext, key: str) -> None:
        row, sheet = rows.row(44, gap=3), context.campaign_play.sheet(key)
        if not row.colliderect(rows.view):
            return
        touch = lists.row(ui, f"campaign.customer.{key or 'gang'}", row, chosen=key == self.customer, sound="select")
        picture = row.move_to(width=row.height, x=row.x + 2)
        if sheet:
            context.draw_sheet(ui, picture, sheet)
            trouble = any(badge.tone == "bad" for badge in sheet.states)
            widgets.caption(ui, row, sheet.name, gang_cards.rank_line(sheet), None, trouble)
        else:
            ui.icon("group", picture.scale_by(0.62), theme.ACCENT)
            widgets.caption(ui, row, "The gang", "Stash and recruits", None, False)
        if touch.clicked:
            self.customer = key

    def _shelves(self, ui: Ui, room: Rect, context: CampaignContext) -> None:
        question = context.campaign_play.season.question
        groups = grouped(question.options_for(self.customer) if self.customer else question.options)
        top = room.y + ui.paragraph(question.prompt, room.topleft, room.width, "body", theme.BRIGHT) + 8
        shelf = ""
        if self._shown[0] == self.customer and self._shown[1]:
            groups.setdefault(self._shown[1], [])  # sold out, but another shelf must not slide under the pointer
        if len(groups) > 1 and sum(map(len, groups.values())) > _FEW_OFFERS:
            shelf = self._shelf if self._shelf in groups else _likeliest(groups)
            top = self._tabs(ui, room.move_to(y=top), groups, shelf)
            groups = {"": groups[shelf]}
        self._shown = (self.customer, shelf)
        with ui.scroll(f"campaign.shelf:{shelf}", (room.x, top, room.width + 10, room.bottom - top)) as rows:
            for group, offers in groups.items():
                if group:
                    widgets.heading(ui, rows, group)
                offer_tiles(ui, rows, context, offers)

    def _tabs(self, ui: Ui, room: Rect, groups: dict[str, list[Offer]], shelf: str) -> int:
        """Returns where they end."""
        tab = Rect(room.x - 4, room.y, 0, 28)
        for group, offers in groups.items():
            label = group.removesuffix(" weapons")
            tab = tab.move_to(x=tab.right + 4, width=ui.text_size(label)[0] + 18)
            if tab.right > room.right:
                tab.topleft = (room.x, tab.bottom + 4)
            colour = theme.FAINT if all(offer.barred for offer in offers) else None
            if ui.button(f"campaign.shelf.{group}", tab, label, selected=group == shelf, colour=colour):
                self._shelf = group
        return tab.bottom + 10

    def _counter(self, ui: Ui, room: Rect, context: CampaignContext, reveal: Reveal) -> None:
        """The purse, what the customer has, and the deals so far."""
        gang = context.campaign_play.season.question.side
        context.gang_band(ui, room.move_to(height=56), gang)
        view = Rect(room.x, room.y + 64, room.width + 10, (room.height - 64) * 0.62)
        with ui.scroll("campaign.counter", view) as rows:
            if sheet := context.campaign_play.sheet(self.customer):
                _customer_sheet(ui, rows, context, sheet)
            if stash := context.campaign_play.gang(gang).stash:
                widgets.heading(ui, rows, "In the stash")
                context.rule = gang_cards.chips(ui, rows, "campaign.stash", stash) or context.rule
            elif not sheet:
                widgets.note(ui, rows, "The stash is empty. Pick a fighter on the left to see what they can have.")
        top = min(view.bottom, rows.y - rows.top + view.y) + 8
        panels.rule_line(ui, room.x, top - 4, room.width)
        feed(ui, Rect(room.x, top + 4, view.width, room.bottom - top - 4), context, reveal)


def _likeliest(groups: dict[str, list[Offer]]) -> str:
    """The first shelf with something to buy, so that a stray click gives nothing away."""
    stocked = (group for group, offers in groups.items() if any((o.price or 0) > 0 and not o.barred for o in offers))
    return next(stocked, next(iter(groups)))


def _customer_sheet(ui: Ui, rows: Scroll, context: CampaignContext, sheet: Sheet) -> None:
    head = rows.row(72, gap=4)
    touch = ui.hotspot("campaign.counter.record", head, tooltip="Open the record")
    ui.box(head.move_to(width=72), theme.HOVER if touch.hovered else theme.WELL)
    context.draw_sheet(ui, head.move_to(width=72), sheet)
    ui.text(sheet.name, (head.x + 82, head.y + 24), "title", anchor="midleft", width=head.width - 84, size=26)
    facts = f"{gang_cards.rank_line(sheet)} · worth {sheet.value}"
    ui.text(facts, (head.x + 82, head.y + 50), "label", anchor="midleft", width=head.width - 84)
    if touch.clicked:
        context.record = sheet.id
    gang_cards.stat_line(ui, rows.row(42, gap=6), sheet, 19)
    context.rule = (
        gang_cards.chips(ui, rows, "campaign.counter.kit", (*sheet.kit, *sheet.traits, *sheet.states)) or context.rule
    )
