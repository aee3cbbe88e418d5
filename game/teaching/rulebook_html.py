"""The whole rulebook as one HTML page that needs no other file."""

from pathlib import Path

from game.rules.rulebook import chapters, rulebook
from game.storage.files import write_atomically
from game.storage.outputs import check_replaceable
from game.storage.web_pages import render
from game.teaching.rule_links import page_of

_SIGNATURE = b'<meta name="generator" content="Sump and Ash rulebook">'


def rulebook_html() -> str:
    return render("rulebook.html", chapters=chapters(), book=rulebook(), page_of=page_of)


def export_rulebook(path: Path) -> None:
    """It replaces an earlier export, and no other file. Raises BadInput or WriteFailed."""
    check_replaceable(path, _SIGNATURE, "an exported rulebook")
    write_atomically(path, rulebook_html().encode())
