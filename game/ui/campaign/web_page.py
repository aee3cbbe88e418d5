"""The league as one web page that needs no other file. Printed, its fighters are cards. It needs no display."""

from datetime import date

from markupsafe import Markup
from pygame import Rect

from game.campaign.season import Season
from game.campaign.sheets import Standing
from game.core.views import Badge
from game.gangs.editing.ware import explained, gist, profiles
from game.gangs.gang_summary import campaign_summary
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN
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


def league_web_page(season: Season) -> str:
    table, today = season.table(), date.today()
    sheets = {row.gang: season.gang_sheet(row.gang) for row in table}
    summaries = {gang: campaign_summary(sheet) for gang, sheet in sheets.items()}
    return render(
        "league.html",
        signature=Markup(LEAGUE_SIGNATURE),
        season=season,
        date=f"{today.day} {today:%B %Y}",
        table=table,
        places={row.gang: place for place, row in enumerate(table, 1)},
        columns=COLUMNS,
        figure=figure,
        about={
            gang: _about(sheet.standing, summaries[gang].kind, season.players[gang]) for gang, sheet in sheets.items()
        },
        chart=laid_out(Rect((0, 0), _CHART), table, _NAMES_WIDTH, headroom=10),
        chart_size=_CHART,
        battles=season.state.history,
        scenarios=SCENARIOS,
        sheets=sheets,
        summaries=summaries,
        picture=card_picture,
        explain=lambda badge: explained(badge.detail, badge.rule),
        explain_in_full=_with_profile,
        poster=encoded(backdrops.poster(backdrops.with_a_poster("", season.rules.id)), "jpg"),
        colour=gang_colour,
        theme=theme,
    )


def _with_profile(badge: Badge) -> str:
    """A fighter's card has all that a weapon needs at the table, and not only its range."""
    return gist(badge.rule) if badge.weapon and profiles(badge.rule) else explained(badge.detail, badge.rule)


def _about(row: Standing, kind: str, run_by: str) -> str:
    facts = (
        kind,
        row.player and f"played by {row.player}",
        "run by a bot" * (run_by != HUMAN),
        "outlaws" * row.outlaw,
        "retired" * row.retired,
    )
    return " · ".join(filter(None, facts))
