"""A report as one web page that needs no other file."""

import base64
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from game.folders import ASSETS
from game.lab.study import wording
from game.storage.files import write_atomically
from game.storage.reports import SIGNATURE, Report, as_element
from game.ui.kit.theme import Colour
from game.ui.lab.pictures import colour_of, encoded, heat_layer
from game.ui.screens.chrome import side_colour


def write_page(report: Report, path: Path) -> None:
    """Raises WriteFailed."""
    templates = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    templates.filters |= {"css": _css, "base64": _base64, "percent": lambda share: f"{100 * share:.2f}%"}
    page = templates.from_string((ASSETS / "templates/study.html").read_text("utf-8")).render(
        report=report,
        words=wording,
        signature=Markup(SIGNATURE),
        data=Markup(as_element(report)),
        font=lambda name: (ASSETS / "fonts" / name).read_bytes(),
        layer=lambda heat, side: encoded(heat_layer(heat, report.grid, side), "png"),
        colour_of=colour_of,
        side_colour=side_colour,
    )
    write_atomically(path, page.encode())


def _css(colour: Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
