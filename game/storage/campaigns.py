"""Campaigns on disk. docs/saves.md describes the file."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.campaign.books import BOOKKEEPING
from game.campaign.changes import GangChanges
from game.campaign.rule_set import RuleSet
from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import Season, resumed
from game.campaign.state import AnyCampaign
from game.core.dice import SeededDice
from game.core.errors import BadInput
from game.core.events import Event
from game.core.game import Diverged, Entry, Game
from game.folders import saves_folder
from game.storage.battles.save_format import PLAYERS, stored_players
from game.storage.documents import Format, OtherKind, damaged
from game.storage.files import File, held
from game.storage.housekeeping import files_in, new_file
from game.storage.typed.spelling import quoted

FORMAT = Format("campaign", version=1, largest=64 * 2**20)
_LONGEST_STEM = 40
_BATTLE, _BACKUPS, _REPLAYS = ".battle.json", ".backups", ".replays"


class Summary(Struct, frozen=True):
    name: str
    rules: str
    gangs: tuple[str, ...]  # in the order of the league
    battles: int
    time: Annotated[float, Meta(ge=0, le=3e10)]  # seconds since 1970


class _Cover(Struct):
    summary: Summary


class _File(_Cover):
    players: dict[str, str]
    seed: int
    dice: SeededDice
    rest: dict[str, Any]  # the rule set's own type
    log: list[Event]
    tail: list[Entry]
    before: dict[str, Any] | None = None  # as `rest`
    changes: dict[int, tuple[GangChanges, ...]] = {}
    typed_dice: bool = False


class CampaignInfo(Struct, frozen=True):
    path: Path
    summary: Summary
    problem: str = ""  # why it cannot be loaded


def campaigns_folder() -> Path:
    return saves_folder() / "campaigns"


def new_path(name: str) -> Path:
    return new_file(campaigns_folder(), name[:_LONGEST_STEM], ".json", _BATTLE, _BACKUPS, _REPLAYS)


def battle_path(campaign: Path) -> Path:
    """Where a campaign keeps the battle that is being fought."""
    return campaign.with_suffix(_BATTLE)


def backups_folder(campaign: Path) -> Path:
    return campaign.with_suffix(_BACKUPS)


def replays_folder(campaign: Path) -> Path:
    return campaign.with_suffix(_REPLAYS)


def companions(campaign: Path) -> list[Path]:
    """The files and folders that there are beside it, and that go where it goes."""
    return [path for path in map(campaign.with_suffix, (_BATTLE, _BACKUPS, _REPLAYS)) if path.exists()]


def backup_paths(campaign: Path) -> list[Path]:
    """Oldest first. A file that a player has put or renamed there is not among them."""
    numbered = (path for path in backups_folder(campaign).glob("*.json") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: int(path.stem))


def save_campaign(season: Season, file: File) -> None:
    """Raises WriteFailed, and then the old file is as it was."""
    FORMAT.write(file, _packed(season), _Cover)


def campaign_bytes(season: Season) -> bytes:
    return FORMAT.encode(_packed(season)) + b"\n"


def _packed(season: Season) -> _File:
    game = season.game
    assert isinstance(game.dice, SeededDice)
    league = tuple(row.name for row in season.table())
    return _File(
        summary=Summary(season.name, season.rules.id, league, len(season.state.history), time.time()),
        players=stored_players(season.players),
        seed=season.seed,
        dice=game.dice,
        rest=msgspec.to_builtins(game.rest),
        log=[replace(event, changes=()) for event in game.log[: game.logged] if event.text],
        tail=game.tail,
        before=msgspec.to_builtins(season.before),
        changes=season.changes,
        typed_dice=game.by_hand,
    )


def load_campaign(file: File) -> Season:
    """Raises BadInput for a file that cannot be played on."""
    saved, path = FORMAT.read(file, _File), held(file).path
    rules = RULE_SETS.get(saved.summary.rules)
    if rules is None:
        raise damaged(path, f"unknown rules {quoted(saved.summary.rules)}")
    try:
        rest = msgspec.convert(saved.rest, rules.state_type)
        if set(saved.players) != set(rest.gangs) or not set(saved.players.values()) <= set(PLAYERS):
            raise ValueError(f"each gang needs a player, one of {', '.join(PLAYERS)}")
        game = _as_far_as_it_fits(rules, rest, saved)
        before = msgspec.convert(saved.before, rules.state_type) if saved.before else None
        season = Season(saved.summary.name, rules, game, saved.players, saved.seed, before, saved.changes)
        for gang in rest.gangs:
            season.gang_sheet(gang)  # looks up every item, skill and territory that the file names
        for gang in before.gangs if before else ():
            season.gang_sheet(gang, before)
        if any(each.gang not in rest.gangs for gangs in saved.changes.values() for each in gangs):
            raise ValueError("its changes name a gang that it does not have")
    except ValueError as error:
        raise damaged(path, error) from error
    except Exception as error:  # the rules ran on the file's own data, and no list of checks foresees all of it
        raise damaged(path, f"the campaign cannot be resumed ({error!r})") from error
    return season


def _as_far_as_it_fits(rules: RuleSet[Any, Any], rest: AnyCampaign, saved: _File) -> Game[Any]:
    """If the rules of the step that was under way have changed, its earlier rolls and answers still stand."""
    tail = list(saved.tail)
    while True:
        try:
            game = resumed(rules, rest, saved.dice, tail=tail, log=saved.log, by_hand=saved.typed_dice)
            break
        except Diverged:
            tail.pop()
    if len(tail) < len(saved.tail):
        game.remark(BOOKKEEPING, "The rules of the step that was under way have changed. It goes on by the new ones.")
    return game


def list_campaigns() -> list[CampaignInfo]:
    """Newest first."""
    return sorted(_infos(files_in(campaigns_folder(), ".json")), key=lambda info: info.summary.time, reverse=True)


def list_backups(campaign: Path) -> list[CampaignInfo]:
    """Newest first."""
    return list(_infos(reversed(backup_paths(campaign))))


def _infos(paths: Iterable[Path]) -> Iterator[CampaignInfo]:
    for path in filter(Path.is_file, paths):
        try:
            if ".battle" not in path.suffixes:
                yield CampaignInfo(path, FORMAT.read(path, _Cover).summary)
        except OtherKind:
            continue
        except BadInput as error:
            yield CampaignInfo(path, Summary(path.stem, "", (), 0, path.stat().st_mtime), str(error))
