"""Choosing the battle that a campaign goes back to."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from game.storage.campaigns import CampaignInfo
from game.ui.kit import Ui, theme
from game.ui.menus import lists, panels
from game.ui.saves.save_list import date_text

_ROW = 58


class BackupChooser:
    def __init__(self, backups: list[CampaignInfo], note: str, undone: Callable[[int], str] | None = None) -> None:
        """`undone` says what is lost by going back to when so many battles had been fought."""
        self._undone = undone
        self._backups, self._note = backups, note if backups else "There is no earlier backup to go back to."
        self.closed = False

    def frame(self, ui: Ui) -> Path | None:
        """Returns the backup, once it is chosen."""
        chosen = None
        with ui.modal("backups"):
            page = panels.page(ui, 720, 244 + (_ROW + 6) * len(self._backups))
            body, footer = panels.above_footer(panels.card(ui, page, "Go back"))
            note = ui.paragraph(self._note, body.topleft, body.width) + 14
            with ui.scroll("backups.list", (body.x, body.y + note, body.width + 12, body.height - note)) as rows:
                for backup in self._backups:
                    lost = self._undone(backup.summary.battles) if self._undone and not backup.problem else ""
                    if _row(ui, rows.row(_ROW, gap=6), backup, lost):
                        chosen = backup.path
            self.closed = panels.back(ui, "backups.back", footer.move_to(width=130), "Cancel")
        return chosen


def _row(ui: Ui, row: Rect, backup: CampaignInfo, lost: str) -> bool:
    summary, left = backup.summary, row.x + 58
    touch = lists.row(ui, f"backups.{backup.path.stem}", row, barred=backup.problem, tooltip=lost, sound="click")
    lists.draw_icon(ui, row, "undo", faulty=bool(backup.problem))
    point = f"After battle {summary.battles}" if summary.battles else "Before the first battle"
    ui.text("This backup cannot be loaded" if backup.problem else point, (left, row.y + 9), "body", theme.BRIGHT)
    ui.text(lost or ", ".join(summary.gangs), (left, row.y + 33), "small", width=row.width - 74)
    ui.text(date_text(summary.time), (row.right - 16, row.y + 20), "small", anchor="midright")
    return touch.clicked
