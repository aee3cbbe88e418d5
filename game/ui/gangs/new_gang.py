"""Choosing what kind of gang to recruit."""

from pygame import Rect

from game.gangs.kinds import GangKind, kinds
from game.ui.art.figures import portrait
from game.ui.kit import Ui, theme
from game.ui.menus import gang_cards, lists, panels


class KindChooser:
    closed = False

    def frame(self, ui: Ui) -> GangKind | None:
        """Returns the choice, once it is made."""
        chosen = None
        with ui.modal("gangs.kinds"):
            body, footer = panels.above_footer(panels.card(ui, panels.page(ui, 1160, 650), "A new gang"))
            with ui.scroll("gangs.kinds.list", body.move_to(width=body.width + 12)) as rows:
                for kind, cell in zip(kinds(), gang_cards.grid(rows, len(kinds()), 170, 230), strict=True):
                    if _tile(ui, cell, kind):
                        chosen = kind
            self.closed = panels.back(ui, "gangs.kinds.back", footer.move_to(width=130))
        return chosen


def _tile(ui: Ui, cell: Rect, kind: GangKind) -> bool:
    touch = ui.hotspot(f"gangs.kind.{kind.id}", cell)
    lists.draw_row(ui, cell, chosen=touch.hovered, hovered=False)
    ui.picture(
        portrait(kind.look, gang_cards.side_for(kind.look.colour), ui.px(124)),
        (cell.centerx - 62, cell.y + 4, 124, 124),
    )
    ui.text(kind.name, (cell.x + 12, cell.y + 142), "title", anchor="midleft", size=24)
    ui.paragraph(kind.about, (cell.x + 12, cell.y + 158), cell.width - 20, "small", theme.TEXT)
    if touch.clicked:
        ui.play("click")
    return touch.clicked
