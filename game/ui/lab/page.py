"""A report as one web page that needs no other file."""

from markupsafe import Markup

from game.lab.study import wording
from game.storage.reports import SIGNATURE, Report, as_element
from game.storage.web_pages import render
from game.ui.art.encoding import encoded
from game.ui.kit import theme
from game.ui.lab.histogram import columns
from game.ui.lab.pictures import colour_of, heat_layer
from game.ui.menus.panels import side_colour


def report_page(report: Report) -> bytes:
    page = render(
        "study.html",
        report=report,
        words=wording,
        signature=Markup(SIGNATURE),
        data=Markup(as_element(report)),
        layer=lambda heat, grid, side: encoded(heat_layer(heat, grid, side), "png"),
        columns=columns,
        theme=theme,
        colour_of=colour_of,
        side_colour=side_colour,
    )
    return page.encode()
