"""Every gang that the player has to hand: their own, then the ready-made ones."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import BadInput
from game.gangs.editing.editor import tidy, unique
from game.gangs.finding import ready_made
from game.rules.common.roster_limits import LONGEST_GANG_NAME
from game.storage.rosters.gang_files import Gang, gang_files, hold_gang, load_gang, save_gang
from game.storage.rosters.roster_rules import RULE_SETS


class GangListing(NamedTuple):
    source: str  # a ready-made gang's id, or a roster's path
    gang: Gang | None
    own: bool
    problem: str = ""  # why there is no gang

    @property
    def name(self) -> str:
        return self.gang.name if self.gang else Path(self.source).name


def listings() -> list[GangListing]:
    own = [
        GangListing(str(path), None, True, found) if isinstance(found, str) else GangListing(str(path), found, True)
        for path, found in gang_files().items()
    ]
    stock = (GangListing(key, gang, False) for rules in RULE_SETS for key, gang in ready_made(rules).items())
    return [*sorted(own, key=lambda listing: listing.name.casefold()), *stock]


def _free_name(name: str) -> str:
    """With a numeral, if another gang has it."""
    return unique(name, (listing.name for listing in listings()), LONGEST_GANG_NAME)


def named_apart(gang: Gang) -> Gang:
    return replace(gang, name=_free_name(gang.name))


def add(gang: Gang) -> Path:
    """As a new file. Raises WriteFailed."""
    return save_gang(named_apart(gang))


def rename(listing: GangListing, typed: str) -> Path:
    """It keeps its file. Raises BadInput or WriteFailed."""
    path = Path(listing.source)
    gang = load_gang(path)
    name = tidy(typed)
    if name in ("", gang.name):
        return path
    if _free_name(name) != name:
        raise BadInput(f"Another gang is called {name}.")
    return save_gang(replace(gang, name=name), hold_gang(path, gang))
