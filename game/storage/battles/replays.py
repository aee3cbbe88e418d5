"""Replays on disk: those that a player named, and the latest battles, which are kept without being asked for."""

import re
import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import msgspec

from game.folders import saves_folder
from game.scenarios.match import Match
from game.storage.battles import saves
from game.storage.battles.kept_art import keep_art_of
from game.storage.battles.save_format import Cover, Replay, Save, pack, pack_replay, unpack, unpack_replay
from game.storage.battles.saves import SaveInfo
from game.storage.documents import Format, OtherKind
from game.storage.files import File
from game.storage.housekeeping import files_in

FORMAT = Format("replay", version=2, largest=saves.FORMAT.largest)
MOST_RECENT = 50
_AUTOMATIC_NAME = re.compile(r"[a-z-]+-[0-9a-f]{12}")


def replays_folder() -> Path:
    return saves_folder() / "replays"


def _recent_folder() -> Path:
    return replays_folder() / "recent"


def replay_path_for(name: str) -> Path:
    return replays_folder() / saves.path_for(name).name


def is_recent(path: Path) -> bool:
    """Whether it was kept without being asked for. One that a player has renamed or moved is his."""
    return path.parent == _recent_folder() and bool(_AUTOMATIC_NAME.fullmatch(path.stem))


def save_replay(match: Match, file: File) -> None:
    """Raises WriteFailed, and then the old file is as it was."""
    FORMAT.write(file, pack_replay(match, time.time()), Cover)
    keep_art_of(match.game.opening.table)


def load_replay(path: Path) -> Match:
    """Of a replay, or of a save's battle so far. Raises BadInput."""
    try:
        replay = FORMAT.read(path, Replay)
    except OtherKind:
        return saves.load(path).replay()
    with saves.blaming(path):
        match = unpack_replay(replay)
        match.scenario.models(match.replay(len(replay.log)).game.state)  # or it would fail only when watched
        return match


def load_save_or_replay(path: Path) -> Match:
    """A save to play on, or a replay to watch. Raises BadInput."""
    try:
        return saves.load(path)
    except OtherKind:
        return load_replay(path)


def take_over(replay: Match, seed: int) -> Match:
    """No rule has checked a replay's events, so the result is checked as a save is. Raises BadInput."""
    with saves.blaming("The replay"):
        return unpack(msgspec.json.decode(msgspec.json.encode(pack(replay.resumed(seed), 0)), type=Save))


def keep_replay(match: Match) -> None:
    """Among the recent ones, once however often it is asked; the oldest then make room. Raises WriteFailed."""
    digest = blake2b(msgspec.json.encode([match.seed, [event.text for event in match.game.log]]), digest_size=6)
    path = _recent_folder() / f"{match.scenario.id}-{digest.hexdigest()}.json"
    if path.is_file():
        return
    save_replay(match, path)
    automatic = saves.listing(FORMAT, filter(is_recent, _recent_folder().glob("*.json")))
    others = [info for info in automatic if not info.problem and info.path != path]
    for info in others[MOST_RECENT - 1 :]:
        with suppress(OSError):
            info.path.unlink()


def list_replays() -> list[SaveInfo]:
    """Newest first."""
    return saves.listing(FORMAT, (*files_in(replays_folder(), ".json"), *files_in(_recent_folder(), ".json")))
