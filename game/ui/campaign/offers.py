"""The answers to a campaign's question, as rows, as tables to roll on or as a shop's tiles."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from game.campaign.offers import NameOffer, Offer, Outcome
from game.core.questions import Option
from game.core.views import Badge
from game.gangs.editing.ware import explained, has_more
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME
from game.rules.rulebook import rulebook
from game.ui.campaign.context import CampaignContext
from game.ui.kit import Scroll, Touch, Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus import gang_cards, widgets
from game.ui.menus.rule_card import rule_card

_TILE = (170, 122)
_PLAQUE_WIDTH = 250
_TABLE_WIDTH, _TABLE_HEAD, _LINK = 250, 48, 34
_SHORT_HINT = 34  # letters that fit on one of its lines
_SHORT_LABEL = 6  # letters: answers that are all so short share one line


def grouped(options: Iterable[Option]) -> dict[str, list[Offer]]:
    """Without the one that ends the step, which is in the footer."""
    groups: dict[str, list[Offer]] = {}
    for offer in options:
        if isinstance(offer, Offer) and not offer.ends_phase:
            groups.setdefault(offer.group, []).append(offer)
    return groups


def offer_id(offer: Option) -> str:
    return f"campaign.offer.{offer.action}"


def offer_rows(ui: Ui, rows: Scroll, context: CampaignContext, options: Iterable[Option], linked: str) -> None:
    """The rule that is `linked` above them all is not linked again."""
    for group, every in grouped(options).items():
        if group:
            widgets.heading(ui, rows, group)
        _tables(ui, rows, context, [offer for offer in every if offer.outcomes])
        offers = [offer for offer in every if not offer.outcomes]
        if all(len(offer.label) <= _SHORT_LABEL and not (offer.hint or offer.icon or offer.about) for offer in offers):
            for offer, cell in zip(offers, gang_cards.grid(rows, len(offers), 76, 42, gap=5), strict=True):
                if ui.button(offer_id(offer), cell, offer.label, barred=offer.barred, selected=bool(offer.ticked)):
                    context.take(offer)
        else:
            for offer in offers:
                _row(ui, rows, context, offer, offer.rule != linked and offer.rule in rulebook())


def meaning(context: CampaignContext, offer: Offer) -> str:
    """What comes of it, and who the fighter or vehicle is that it names."""
    words = [_hint(offer)]
    if sheet := context.campaign_play.sheet(offer.about):
        words.append(f"{gang_cards.rank_line(sheet)} · worth {sheet.value}")
        words.append(" ".join(f"{stat.label}{stat.detail}" for stat in sheet.stats))
        words.append(", ".join(badge.label for badge in (*sheet.kit, *sheet.traits)))
    return "\n".join(filter(None, words))


def _tables(ui: Ui, rows: Scroll, context: CampaignContext, offers: Sequence[Offer]) -> None:
    """Side by side. Only the button at the head of each rolls on it: a line opens its own rule."""
    columns = max(1, min(len(offers), (rows.width + 6) // (_TABLE_WIDTH + 6)))
    pitch = (rows.width + 6) // columns
    for first in range(0, len(offers), columns):
        abreast = offers[first : first + columns]
        heights = [[_outcome_height(ui, each, offer, pitch - 18) for each in offer.outcomes] for offer in abreast]
        notes = [ui.paragraph_size(o.hint, pitch - 26, "small")[1] + 6 if o.hint else 0 for o in abreast]
        row = rows.row(_TABLE_HEAD + max(notes) + max(map(sum, heights)) + 6, gap=6)
        for place, offer in enumerate(abreast if row.colliderect(rows.view) else ()):
            card = row.move_to(x=row.x + place * pitch, width=pitch - 6)
            ui.box(card, theme.WELL, theme.LINE)
            head = Rect(card.x + 6, card.y + 6, card.width - 12, _TABLE_HEAD - 12)
            label = offer.label if offer.unit else f"Roll: {offer.label}"
            if ui.button(offer_id(offer), head, label, icon="dice", barred=offer.barred, colour=theme.ACCENT):
                context.take(offer)
            ui.paragraph(offer.hint, (card.x + 10, card.y + _TABLE_HEAD), pitch - 26, "small")
            line = head.move_to(bottom=card.y + _TABLE_HEAD + max(notes))
            for outcome, height in zip(offer.outcomes, heights[place], strict=True):
                line = Rect(line.x, line.bottom, line.width, height)
                _outcome(ui, line, context, offer, outcome)


def _roll_width(offer: Offer) -> int:
    return 14 + 7 * max(len(outcome.roll) for outcome in offer.outcomes)


def _beside(ui: Ui, outcome: Outcome, width: int) -> bool:
    """Whether its effect fits on the line of its name."""
    return ui.text_size(f"{outcome.name}   {outcome.effect}", "small")[0] <= width


def _outcome_height(ui: Ui, outcome: Outcome, offer: Offer, width: int) -> int:
    width -= _roll_width(offer)
    return 20 + (0 if _beside(ui, outcome, width) else ui.paragraph_size(outcome.effect, width, "small")[1])


def _outcome(ui: Ui, line: Rect, context: CampaignContext, offer: Offer, outcome: Outcome) -> None:
    touch = ui.hotspot(f"campaign.outcome.{offer.action}.{outcome.roll}", line, tooltip="Read the rule")
    if touch.hovered:
        ui.box(line, theme.RAISED)
    context.rule = outcome.rule if touch.clicked else context.rule
    left, middle, width = line.x + _roll_width(offer), line.y + 10, line.width - _roll_width(offer)
    ink, dim = (theme.FAINT, theme.FAINT) if outcome.void else (theme.BRIGHT, theme.MUTED)
    ui.text(outcome.roll, (line.x + 4, middle), "number", dim, anchor="midleft", size=15)
    name = ui.text(outcome.name, (left, middle), "small", ink, anchor="midleft", width=width)
    if _beside(ui, outcome, width):
        ui.text(outcome.effect, (name.right + 6, middle), "small", dim, anchor="midleft")
    else:
        ui.paragraph(outcome.effect, (left, line.y + 17), width, "small", dim)


def _row(ui: Ui, rows: Scroll, context: CampaignContext, offer: Offer, link: bool) -> None:
    indent = 50 if offer.icon or offer.weapon or offer.about or offer.ticked is not None else 12
    width = rows.width - indent - (10 if offer.price is None else 56) - (_LINK + 4) * link
    note = offer.barred or (_hint(offer) if offer.group else meaning(context, offer))
    label_height = ui.paragraph_size(offer.label, width)[1]
    height = label_height + (ui.paragraph_size(note, width, "small")[1] if note else 0)
    row = rows.row(max(38, height + 14), gap=4)
    if not row.colliderect(rows.view):
        return
    if link:  # beside the answer and not in it, so that a slip cannot take it
        book, tip = row.move_to(width=_LINK, right=row.right), f"Read the rule: {rulebook()[offer.rule].title}"
        if ui.button(f"campaign.rule.{offer.action}", book, icon="book", tooltip=tip, colour=theme.SELECTED):
            context.rule = offer.rule
        row.width -= _LINK + 4
    if _face(ui, row, context, offer, offer.hint * bool(offer.barred)).hovered and has_more(offer.rule):
        rule_card(ui, offer.rule, row)
    _picture(ui, Rect(row.x + 6, row.centery - 19, 38, 38), context, offer)
    top = row.centery - height // 2
    ui.paragraph(offer.label, (row.x + indent, top), width, "body", theme.FAINT if offer.barred else theme.BRIGHT)
    if note:
        ui.paragraph(note, (row.x + indent, top + label_height), width, "small")
    _price(ui, (row.right - 10, row.centery), context, offer)


def offer_tiles(ui: Ui, rows: Scroll, context: CampaignContext, offers: Sequence[Offer]) -> None:
    """Weapons are shown large. Other things need the room for words."""
    _tables(ui, rows, context, [offer for offer in offers if offer.outcomes])
    offers = [offer for offer in offers if not offer.outcomes]
    pictured = 2 * sum(bool(offer.weapon) for offer in offers) > len(offers)
    wordy = any(len(_hint(offer)) > _SHORT_HINT for offer in offers)
    size = (
        (_TILE[0], max(_TILE[1], *(_tile_height(ui, offer) for offer in offers)))
        if pictured
        else (_PLAQUE_WIDTH, 92 if wordy else 56)
    )
    for offer, cell in zip(offers, gang_cards.grid(rows, len(offers), *size, gap=6), strict=True):
        if not cell.colliderect(rows.view):
            continue
        more = (offer.about or len(offer.hint) > 2 * _SHORT_HINT) and not has_more(offer.rule)
        touch = _face(ui, cell, context, offer, meaning(context, offer) if more else "")
        if touch.hovered and has_more(offer.rule) and not offer.barred:
            rule_card(ui, offer.rule, cell)
        (_tile if pictured else _plaque)(ui, cell, context, offer)
        if offer.barred:
            ui.box(cell, theme.faded(theme.PANEL, 0.5))
        _price(ui, (cell.right - 10, cell.y + 19), context, offer)


def _hint(offer: Offer) -> str:
    return explained(offer.hint, offer.rule)


def _tile_height(ui: Ui, offer: Offer) -> int:
    """With room for its name, and the first sentence of its hint."""
    width, first = _TILE[0] - 16, _hint(offer).partition(". ")[0] + "."
    return 62 + ui.paragraph_size(offer.label, width)[1] + ui.paragraph_size(first, width, "small")[1]


def _tile(ui: Ui, cell: Rect, context: CampaignContext, offer: Offer) -> None:
    _picture(ui, Rect(cell.x + 10, cell.y + 8, 100 if offer.weapon else 46, 46), context, offer)
    _words(ui, Rect(cell.x + 10, cell.y + 58, cell.width - 16, cell.height - 62), offer, 0)


def _plaque(ui: Ui, cell: Rect, context: CampaignContext, offer: Offer) -> None:
    _picture(ui, Rect(cell.x + 5, cell.y + 8, 40, 40), context, offer)
    _words(ui, Rect(cell.x + 50, cell.y + 9, cell.width - 56, cell.height - 11), offer, 36 * (offer.price is not None))


def _words(ui: Ui, room: Rect, offer: Offer, price_width: int) -> None:
    height = ui.paragraph(offer.label, room.topleft, room.width - price_width, "body", theme.BRIGHT, most_lines=2)
    if lines := (room.height - height) // ui.paragraph_size("", room.width, "small")[1]:
        hint = _hint(offer)  # as many whole sentences as fit: pointing at it gives the rest
        while ". " in hint and ui.paragraph_size(hint, room.width, "small")[1] > room.height - height:
            hint = hint.rpartition(". ")[0] + "."
        ui.paragraph(hint, (room.x, room.y + height), room.width, "small", most_lines=lines)


def _face(ui: Ui, rect: Rect, context: CampaignContext, offer: Offer, tooltip: str) -> Touch:
    touch = ui.hotspot(offer_id(offer), rect, tooltip=tooltip, barred=offer.barred)
    lit = touch.hovered and not offer.barred
    fill = theme.mix(theme.PANEL, theme.SELECTED, 0.2) if offer.ticked else theme.HOVER if lit else theme.RAISED
    ui.box(
        rect, fill, theme.ACCENT if lit else theme.SELECTED if offer.ticked else None if offer.barred else theme.LINE
    )
    if touch.clicked:
        ui.play("click")
        context.take(offer)
    return touch


def _picture(ui: Ui, rect: Rect, context: CampaignContext, offer: Offer) -> None:
    if offer.ticked is not None:
        tick_box(ui, Rect(0, 0, 22, 22).move_to(center=rect.center), offer.ticked)
    elif not context.draw_subject(ui, rect, offer.about):
        gang_cards.badge_picture(
            ui, rect if offer.weapon else rect.scale_by(0.68), Badge("", icon=offer.icon, weapon=offer.weapon)
        )


def _price(ui: Ui, at: tuple[int, int], context: CampaignContext, offer: Offer) -> None:
    if offer.price is not None:
        season = context.campaign_play.season
        dear = offer.price > season.state.gangs[season.question.side].credits
        colour: Colour = theme.GOOD if offer.price < 0 else theme.BAD if dear else theme.ACCENT
        words = f"+{-offer.price}" if offer.price < 0 else str(offer.price or "free")
        ui.text(
            words, at, "number", theme.mix(theme.PANEL, colour, 0.6 if offer.barred else 1), anchor="midright", size=22
        )


def tick_box(ui: Ui, rect: Rect, ticked: bool) -> None:
    ui.box(rect, theme.ACCENT if ticked else theme.WELL, None if ticked else theme.FAINT, radius=4)
    if ticked:
        ui.icon("check", rect.inflate(-6, -6), theme.INK)


def confirm(ui: Ui, context: CampaignContext, offer: Offer) -> None:
    """Asks for the name that an offer takes, or whether it is really meant."""
    if isinstance(offer, NameOffer):
        refusal = offer.refusal(offer.order(context.name))
        context.name, answer = ui.prompt("campaign.name", "Choose a name", context.name, LONGEST_FIGHTER_NAME, refusal)
        order = offer.order(context.name)
        if answer == "OK" and offer.refusal(order):
            return
    else:
        sheet, order = context.campaign_play.sheet(offer.unit), offer.order()
        words = f"{sheet.name}: {offer.label}" if sheet else offer.label
        answer = ui.dialog("campaign.sure", "Are you sure?", f"{words}. {offer.hint}", ("OK", "Cancel"))
    if answer:
        context.pending, context.order = None, order if answer == "OK" else None
