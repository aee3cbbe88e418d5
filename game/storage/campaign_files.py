"""The files of a campaign that is being played: the campaign, its battle in progress, backups and replays."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.campaign.season import Season
from game.core.errors import BadInput
from game.scenarios.match import Match
from game.storage.battles import saves
from game.storage.campaign_replays import copy_replays, replay_path
from game.storage.campaigns import (
    FORMAT,
    CampaignInfo,
    backup_paths,
    backups_folder,
    battle_path,
    list_backups,
    load_campaign,
    new_path,
    save_campaign,
)
from game.storage.files import HeldFile, WriteFailed, read_bytes, write_atomically
from game.storage.housekeeping import deleted_folder

MOST_BACKUPS = 5


class CampaignFiles:
    """If another window or program changes them, play goes on in a copy, and `tell` gets the news."""

    def __init__(self, path: Path, tell: Callable[[str], object]) -> None:
        """Raises BadInput for a campaign that cannot be played on."""
        self._file, self._battle = HeldFile(path), HeldFile.as_it_is(battle_path(path))
        self._tell = tell
        self.season = load_campaign(self._file)
        self._backed_up: tuple[int, int] | None = None  # after so many battles and corrections
        self._back_up()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def has_battle(self) -> bool:
        return self._battle.path.is_file()

    def save(self, season: Season) -> None:
        """Raises WriteFailed."""
        self.season = season
        if self._file.changed:
            self._branch()
        else:
            save_campaign(season, self._file)
        self._back_up()

    def load_battle(self) -> Match | None:
        """The awaited battle as it was last saved, if it was. Raises BadInput."""
        self._battle = HeldFile.as_it_is(self._battle.path)
        saved = saves.load(self._battle) if self.has_battle else None
        return saved if saved and saved.seed == self.season.state.battle.seed else None

    def save_battle(self, match: Match) -> None:
        """Raises WriteFailed."""
        if self._file.changed or self._battle.changed:
            self._branch()
        saves.save(match, self._battle)

    def drop_battle(self) -> None:
        if not self._battle.changed:
            with suppress(OSError):  # one that stays is harmless: it is not the next battle's
                self._battle.path.unlink()

    def _branch(self) -> None:
        left, copy = self.path, HeldFile(new_path(self.season.name))
        save_campaign(self.season, copy)
        self._file, self._battle = copy, HeldFile(battle_path(copy.path))
        ours = [each for each in backup_paths(left) if _battles_since(each, self.season) is not None]
        _copy_backups(ours, copy.path)
        copy_replays(left, copy.path, self.season.state.history)
        self._tell(
            f"Another window or program has changed {left.name}, which is left as it is. What you are playing here "
            f"goes on as a copy, {copy.path.name}. Both are in the list of campaigns."
        )

    def earlier(self) -> list[CampaignInfo]:
        """The backups that there is any point in going back to, newest first."""
        backups = list_backups(self.path)
        now = len(self.season.state.history) if self.season.at_the_league else None
        return [backup for backup in backups if backup.problem or backup.summary.battles != now]

    def rewound(self, backup: Path) -> Season:
        """The campaign as a backup has it, to be saved in place of this one. Raises BadInput or WriteFailed."""
        kept = load_campaign(backup)
        if not kept.at_the_league:
            raise BadInput(f"{backup.name} was not saved between two battles.")
        first, last = kept.state.turn + 1, self.season.state.turn
        backups = [each for each in backup_paths(self.path) if int(each.stem) > int(backup.stem)]
        fought = filter(None, map(self.season.played, range(first, last + 1)))
        battle = [] if self._battle.changed else [self._battle.path]
        self._put_aside([*backups, *(replay_path(self.path, played) for played in fought), *battle])
        undone = f"battle {last} is" if first >= last else f"battles {first} to {last} are"
        return kept.with_line(f"The campaign goes back: {undone} taken back.")

    def _put_aside(self, taken_back: list[Path]) -> None:
        """Leaves the campaign as it is among the deleted ones, with these of its files."""
        folder = deleted_folder(self.path)
        save_campaign(self.season, folder / self.path.name)
        if self._file.changed:  # they are another window's too
            return
        for path in filter(Path.exists, taken_back):
            moved = folder / path.relative_to(self.path.parent)
            with suppress(OSError):
                moved.parent.mkdir(exist_ok=True)
                path.rename(moved)

    def _back_up(self) -> None:
        """The league as it stands after each battle, with any corrections since. One that fails is tried again."""
        state = self.season.state
        reached = (len(state.history), len(state.corrections))
        if not self.season.at_the_league or reached == self._backed_up:
            return
        with suppress(WriteFailed, OSError):
            earlier = backup_paths(self.path)
            if not earlier or _battles_since(earlier[-1], self.season) != 0:
                number = int(earlier[-1].stem) + 1 if earlier else 1
                save_campaign(self.season, backups_folder(self.path) / f"{number}.json")
            elif self._backed_up:
                save_campaign(self.season, HeldFile.as_it_is(earlier[-1]))
            self._backed_up = reached
            for oldest in backup_paths(self.path)[:-MOST_BACKUPS]:
                oldest.unlink()


def _battles_since(backup: Path, season: Season) -> int | None:
    """None if the season did not come that way."""
    try:
        kept = load_campaign(backup)
    except BadInput:
        return None
    then, now = kept.state.history, season.state.history
    return len(now) - len(then) if (kept.seed, then) == (season.seed, now[: len(then)]) else None


def go_back(campaign: Path, backup: Path) -> Path:
    """Starts a copy of the campaign from one of its backups, and gives its file. Raises BadInput or WriteFailed."""
    season = load_campaign(backup)
    copy = new_path(season.name)
    save_campaign(season, copy)
    _copy_backups([each for each in backup_paths(campaign) if int(each.stem) <= int(backup.stem)], copy)
    copy_replays(campaign, copy, season.state.history)
    return copy


def _copy_backups(backups: list[Path], campaign: Path) -> None:
    for backup in backups:
        with suppress(BadInput, WriteFailed):  # the original still has it
            write_atomically(backups_folder(campaign) / backup.name, read_bytes(backup, FORMAT.largest))
