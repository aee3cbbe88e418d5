"""A gang that joins a campaign which has begun."""

from typing import Any

from game.gangs.finding import offered
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME
from game.scenarios.match import HUMAN
from game.ui.campaign.gang_page import PLAYERS
from game.ui.kit import Ui
from game.ui.menus import panels, widgets

_RANDOM = "random"
_NOTE = "It starts as the others did. To bring a gang of your own, first recruit it under Gangs on the title screen."


class LatecomerDialog:
    def __init__(self, rules: str) -> None:
        self._gangs, self._source = offered(rules), _RANDOM
        self.run_by, self.player = HUMAN, ""
        self.closed = False

    @property
    def roster(self) -> Any:
        """None for a random one."""
        return self._gangs.get(self._source)

    def frame(self, ui: Ui) -> bool:
        """Returns whether it is to join."""
        with ui.modal("latecomer"):
            body, footer = panels.above_footer(panels.card(ui, panels.page(ui, 600, 350), "A latecomer"))
            with ui.scroll("latecomer.form", body.move_to(width=body.width + 12)) as rows:
                names = {_RANDOM: "A random gang"} | {key: gang.name for key, gang in self._gangs.items()}
                self._source = ui.dropdown("latecomer.gang", widgets.labelled(ui, rows, "Gang"), names, self._source)
                self.run_by = ui.dropdown(
                    "latecomer.run-by", widgets.labelled(ui, rows, "Run by"), PLAYERS, self.run_by
                )
                box = widgets.labelled(ui, rows, "Player")
                self.player = ui.text_field(
                    "latecomer.player", box, self.player, limit=LONGEST_FIGHTER_NAME, placeholder="Name"
                )
                rows.y += 6
                widgets.note(ui, rows, _NOTE)
            self.closed = panels.back(ui, "latecomer.back", footer.move_to(width=130), "Cancel")
            return ui.button("latecomer.join", footer.move_to(width=200, right=footer.right), "Join", primary=True)
