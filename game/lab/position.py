"""A battle under way, as the start of many games."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from game.scenarios.match import Match
from game.storage.battles.frozen import freeze, thaw

_thawed = lru_cache(maxsize=1)(thaw)


class StudyPosition(Struct, frozen=True):
    frozen: bytes
    players: dict[str, str]
    events_before: int
    file: Path | None = None  # a save of it

    @classmethod
    def of(cls, match: Match, file: Path | None = None) -> "StudyPosition":
        return cls(freeze(match), dict(match.players), len(match.game.log), file)

    def begin(self, seed: int) -> Match:
        """It goes on from the open question with this seed's dice."""
        return replace(_thawed(self.frozen).fork(seed), players=dict(self.players), sandbox=False)
