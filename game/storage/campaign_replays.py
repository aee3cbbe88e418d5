"""The replays of a campaign's latest battles, in a folder beside it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import msgspec

from game.campaign.state import Played
from game.core.errors import BadInput
from game.scenarios.match import Match
from game.storage.battles import replays
from game.storage.campaigns import replays_folder
from game.storage.files import HeldFile, WriteFailed, read_bytes, write_atomically

MOST_BYTES = 20 * 10**6  # of one campaign's replays. The latest is kept whatever its size
_OUR_NAME = re.compile(r"battle-(\d+)-[0-9a-f]{8}\.json")


def replay_path(campaign: Path, played: Played) -> Path:
    """Named by its outcome too, so that a battle that was taken back is not shown for the one that took its place."""
    outcome = msgspec.json.encode((played.scenario, played.placings, played.draw, played.text))
    return replays_folder(campaign) / f"battle-{played.number}-{blake2b(outcome, digest_size=4).hexdigest()}.json"


def keep_replay(campaign: Path, played: Played, match: Match) -> None:
    """The oldest make room. A file that a player has put or renamed there stays. Raises WriteFailed."""
    path = replay_path(campaign, played)
    replays.save_replay(match, HeldFile.as_it_is(path))
    with suppress(OSError):  # it is tried again after the next battle
        numbers = {each: int(name[1]) for each in path.parent.iterdir() if (name := _OUR_NAME.fullmatch(each.name))}
        room = MOST_BYTES - path.stat().st_size
        for other in sorted(numbers.keys() - {path}, key=numbers.__getitem__, reverse=True):
            room -= other.stat().st_size
            if room < 0:
                other.unlink()


def copy_replays(campaign: Path, copy: Path, history: Iterable[Played]) -> None:
    for played in history:
        with suppress(BadInput, WriteFailed):  # it has none, or else the original still has it
            data = read_bytes(replay_path(campaign, played), replays.FORMAT.largest)
            write_atomically(replay_path(copy, played), data)
