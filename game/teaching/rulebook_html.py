"""The whole rulebook as one HTML page that needs no other file."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

from game.core.errors import BadInput
from game.folders import ASSETS
from game.rules.rulebook import chapters, rulebook
from game.storage.files import write_atomically
from game.teaching.rule_links import page_of

_SIGNATURE = b'<meta name="generator" content="Sump and Ash rulebook">'


def rulebook_html() -> str:
    templates = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = templates.from_string((ASSETS / "templates/rulebook.html").read_text("utf-8"))
    return template.render(chapters=chapters(), book=rulebook(), page_of=page_of)


def export_rulebook(path: Path) -> None:
    """It replaces an earlier export, and no other file. Raises BadInput or WriteFailed."""
    if _holds_something_else(path):
        raise BadInput(f"{path} is there already, and is not an exported rulebook. Choose another name.")
    write_atomically(path, rulebook_html().encode())


def _holds_something_else(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            beginning = file.read(500)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot tell whether {path} may be replaced: {error}.") from error
    return bool(beginning) and _SIGNATURE not in beginning
