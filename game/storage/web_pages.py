"""Web pages that need no other file, made from `assets/templates`."""

import base64
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.folders import ASSETS, saves_folder
from game.storage.files import write_atomically
from game.storage.housekeeping import new_file

_TEMPLATES = Environment(
    loader=FileSystemLoader(ASSETS / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    "base64": lambda data: base64.b64encode(data).decode(),
    "css": lambda colour: f"#{bytes(colour[:3]).hex()}",
    "percent": lambda share: f"{100 * share:.2f}%",
}
_TEMPLATES.globals["font"] = lambda name: (ASSETS / "fonts" / name).read_bytes()


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def save_page(folder: str, name: str, page: str) -> Path:
    """Writes a new file in that folder among the saves. Raises WriteFailed."""
    path = new_file(saves_folder() / folder, name, ".html")
    write_atomically(path, page.encode())
    return path
