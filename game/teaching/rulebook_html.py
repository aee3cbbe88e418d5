"""The whole rulebook as one HTML page that needs no other file."""

from game.rules.rulebook import chapters, rulebook
from game.storage.web_pages import render
from game.teaching.diagrams import diagrams_after
from game.teaching.rule_links import page_of


def rulebook_html() -> str:
    return render("rulebook.html", chapters=chapters(), book=rulebook(), page_of=page_of, diagrams_after=diagrams_after)
