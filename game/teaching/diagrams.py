"""The rulebook's diagrams, as `assets/diagrams` has them. `python -m tools.diagrams` draws their pictures."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.folders import ASSETS
from game.teaching.show_me.script import positions

FOLDER = ASSETS / "diagrams"
PICTURES = FOLDER / "pictures"
WIDTH = 736  # logical units, which is the width of a page
FINENESS = 2  # pixels of a picture to each


class Diagram(NamedTuple):
    name: str
    caption: str

    @property
    def picture(self) -> Path:
        return PICTURES / f"{self.name}.jpg"


def diagrams_after(rule: str, blocks: int) -> list[Diagram]:
    """Those that follow so many blocks of the rule's text."""
    return diagrams().get((rule, blocks), [])


@cache
def diagrams() -> dict[tuple[str, int], list[Diagram]]:
    found: dict[tuple[str, int], list[Diagram]] = {}
    for name, table, _ in positions(FOLDER):
        for place in table["after"].items():
            found.setdefault(place, []).append(Diagram(name, table["caption"]))
    return found
