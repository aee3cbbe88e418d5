"""The league as one web page that needs no other file. Printed, its fighters are cards. It needs no display."""

from datetime import date

import pygame
from markupsafe import Markup
from pygame import Rect

from game.campaign.season import Season
from game.campaign.sheets import Standing
from game.gangs.editing.ware import explained
from game.gangs.gang_summary import campaign_summary, kind_of
from game.scenarios import SCENARIOS
from game.storage.outputs import LEAGUE_SIGNATURE
from game.storage.web_pages import render
from game.ui.art.encoding import encoded
from game.ui.campaign.chart import laid_out
from game.ui.campaign.league import COLUMNS, figure
from game.ui.kit import theme
from game.ui.menus import backdrops
from game.ui.menus.gang_cards import gang_colour
from game.ui.menus.gang_sheet import card_picture

_CHART, _NAMES_WIDTH = (960, 300), 190


def league_web_page(season: Season, backdrop: str) -> str:
    table, today = season.table(), date.today()
    return render(
        "league.html",
        signature=Markup(LEAGUE_SIGNATURE),
        season=season,
        date=f"{today.day} {today:%B %Y}",
        table=table,
        places={row.gang: place for place, row in enumerate(table, 1)},
        columns=COLUMNS,
        figure=figure,
        about=_about,
        chart=laid_out(Rect((0, 0), _CHART), table, _NAMES_WIDTH, headroom=10),
        chart_size=_CHART,
        battles=season.state.history,
        scenarios=SCENARIOS,
        summary=campaign_summary,
        picture=card_picture,
        explain=lambda badge: explained(badge.detail, badge.rule),
        poster=encoded(backdrops.poster(backdrop), "jpg"),
        colour=gang_colour,
        theme=theme,
    )


def _about(row: Standing) -> str:
    facts = (kind_of(row.house), row.player and f"played by {row.player}", "outlaws" * row.outlaw)
    return " · ".join(filter(None, (*facts, "retired" * row.retired)))
