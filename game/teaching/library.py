"""The lessons that there are: the game's own, and then a club's."""

from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadInput
from game.folders import ASSETS
from game.storage.learning import lessons_folder
from game.teaching.lesson import CLUB_COURSE, LessonCover, read_cover

LESSONS = ASSETS / "lessons"


class LessonListing(NamedTuple):
    key: str  # by which it is remembered as done
    cover: LessonCover
    problem: str = ""  # why it cannot be read


def listings() -> list[LessonListing]:
    """By course, and within one in the order of the files' names."""
    found = [_listing(path.stem.partition("-")[2], path) for path in _files(LESSONS)]
    found += [_listing(f"club/{path.stem}", path) for path in _files(lessons_folder())]
    courses = [listing.cover.course for listing in found]
    return sorted(found, key=lambda listing: courses.index(listing.cover.course))


def _files(folder: Path) -> list[Path]:
    """Notepad adds .txt unasked."""
    named = (path for path in folder.glob("[!.]*") if path.name.casefold().endswith((".toml", ".toml.txt")))
    return sorted(named, key=lambda path: path.name.casefold())


def _listing(key: str, path: Path) -> LessonListing:
    try:
        return LessonListing(key, read_cover(path))
    except BadInput as error:
        return LessonListing(
            key, LessonCover(path, path.name, "It has a mistake. Click to see where.", CLUB_COURSE), str(error)
        )
