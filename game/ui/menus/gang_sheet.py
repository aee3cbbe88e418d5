"""A gang's printable sheet: one HTML page that needs no other file."""

from game.campaign.sheets import Sheet
from game.gangs.editing.ware import explained, profiles, remarks
from game.gangs.gang_summary import GangSummary
from game.rules.rulebook import rulebook
from game.storage.web_pages import render
from game.ui.art.encoding import encoded
from game.ui.menus.gang_cards import sheet_picture, side_for
from game.ui.menus.web_pages import open_page
from game.ui.window import Window

_PICTURE = 160


def print_sheet(window: Window, gang: GangSummary) -> None:
    open_page(window, "sheets", gang.name, sheet_page(gang))


def card_picture(sheet: Sheet, colour: str) -> bytes:
    return encoded(sheet_picture(sheet, _PICTURE, side_for(colour)), "png")


def sheet_page(gang: GangSummary) -> str:
    everyone = (*gang.fighters, *gang.vehicles)
    armed = {badge.rule: rulebook()[badge.rule].title for sheet in everyone for badge in sheet.kit if badge.weapon}
    weapons = sorted(((name, profiles(rule), remarks(rule)) for rule, name in armed.items()), key=lambda each: each[0])
    widest = sorted((line for _, lines, _ in weapons for line in lines), key=len, reverse=True)
    others = (badge for sheet in everyone for badge in (*sheet.kit, *sheet.traits) if not badge.weapon)
    notes = {badge.label: words for badge in others if (words := explained(badge.detail, badge.rule))}
    return render(
        "gang-sheet.html",
        gang=gang,
        picture=card_picture,
        weapons=weapons,
        columns=list(dict.fromkeys(column for line in widest for column in line)),
        notes=sorted(notes.items()),
    )
