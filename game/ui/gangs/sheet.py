"""A gang's printable sheet: one HTML page that needs no other file."""

import base64
import io
import webbrowser
from functools import partial

import pygame
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.campaign.sheets import Sheet
from game.folders import ASSETS
from game.lab.dossier import Dossier
from game.lab.ware import explained, profiles, remarks
from game.rules.rulebook import rulebook
from game.storage.files import WriteFailed
from game.storage.gang_files import save_page
from game.ui.gangs.cards import sheet_picture, side_for
from game.ui.window import Window

_PICTURE = 160


def print_sheet(window: Window, gang: Dossier) -> None:
    try:
        path = save_page("sheets", gang.name, sheet_page(gang))
    except WriteFailed as error:
        window.tell("Sheet not written", str(error))
    else:
        webbrowser.open(path.resolve().as_uri())
        window.tell("Sheet written", f"Print it from your browser. The page is:\n{path}")


def sheet_page(gang: Dossier) -> str:
    everyone = (*gang.fighters, *gang.vehicles)
    armed = {badge.rule: rulebook()[badge.rule].title for sheet in everyone for badge in sheet.kit if badge.weapon}
    weapons = sorted(((name, profiles(rule), remarks(rule)) for rule, name in armed.items()), key=lambda each: each[0])
    widest = sorted((line for _, lines, _ in weapons for line in lines), key=len, reverse=True)
    others = (badge for sheet in everyone for badge in (*sheet.kit, *sheet.traits) if not badge.weapon)
    notes = {badge.label: words for badge in others if (words := explained(badge.detail, badge.rule))}
    templates = Environment(loader=FileSystemLoader(ASSETS / "templates"), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("gang-sheet.html").render(
        gang=gang,
        picture=partial(_picture, side=side_for(gang.colour)),
        weapons=weapons,
        columns=list(dict.fromkeys(column for line in widest for column in line)),
        notes=sorted(notes.items()),
    )


def _picture(sheet: Sheet, side: int) -> str:
    file = io.BytesIO()
    pygame.image.save(sheet_picture(sheet, _PICTURE, side), file, "picture.png")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
