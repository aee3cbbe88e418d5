"""Scenario files as the menus list them."""

from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadInput
from game.play.scenario_files import scenario_files
from game.scenarios import SCENARIOS
from game.storage.scenarios.reading import LONGEST_ABOUT, LONGEST_TITLE
from game.storage.typed.toml import read_toml
from game.ui.menus import backdrops


class FileCard(NamedTuple):
    """What can be told of a scenario file without reading it properly."""

    path: Path
    title: str
    about: str
    map: str  # one with a poster


def file_cards() -> list[FileCard]:
    return [_file_card(path) for path in scenario_files()]


def _file_card(path: Path) -> FileCard:
    """A faulty file has a card too, and a click on it tells the fault."""
    try:
        texts = {key: value for key, value in read_toml(path).items() if isinstance(value, str)}
    except BadInput:
        texts = {}
    title, about = " ".join(texts.get("title", "").split())[:LONGEST_TITLE], texts.get("about", "")[:LONGEST_ABOUT]
    varied = SCENARIOS.get(texts.get("scenario", ""))
    own = {Path(each.map).stem: each.map for each in SCENARIOS.values()}
    named = texts.get("map", "")
    map = str(path.parent / named) if named.endswith(".tmx") else own.get(named, varied.map if varied else "")
    return FileCard(path, title or title_of(path), about, backdrops.with_a_poster(map, texts.get("rules", "")))


def title_of(path: str | Path) -> str:
    return Path(path).stem.replace("-", " ").title()
