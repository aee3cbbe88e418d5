"""A new campaign: its name, its rules, its gangs and who runs each."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pygame import Rect

from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import FEWEST_GANGS, MOST_GANGS
from game.gangs.editing.editor import tidy
from game.gangs.finding import offered, ready_made
from game.gangs.gang_summary import budget, gang_summary
from game.play.campaign.battles import STAND_IN
from game.play.campaign.founding import new_season
from game.play.setup import new_seed
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME, LONGEST_GANG_NAME
from game.rules.rulebook import rulebook
from game.scenarios.match import HUMAN
from game.storage.campaigns import new_path, save_campaign
from game.storage.rosters.classic import is_quick
from game.ui.campaign.gang_page import PLAYERS
from game.ui.campaign.screen import backdrop_of
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops, gang_cards, panels, widgets
from game.ui.menus.rule_card import rule_card
from game.ui.window import Screen, Window

_RANDOM = "random"
_USUAL_GANGS = 4
_USUAL_NAME = "The Sump League"
_SIDE_WIDTH = 340


@dataclass
class _Entrant:
    source: str  # a ready-made gang's id, a roster's path, or _RANDOM
    player: str
    name: str = ""  # of the person


class FoundingScreen(Screen):
    def __init__(self, window: Window, begin: Callable[[Path], object]) -> None:
        self._window, self._begin = window, begin
        self._name = ""
        self._use(next(iter(RULE_SETS)))

    def _use(self, rules: str) -> None:
        self._rules, self._switches = rules, set(RULE_SETS[rules].house_rules)
        gangs = offered(rules)
        self._gangs = {key: gangs[key] for key in sorted(gangs, key=lambda key: key in ready_made(rules))}
        self._entrants: list[_Entrant] = []
        for _ in range(_USUAL_GANGS):
            self._add()

    def _add(self) -> None:
        """The first is the player's own, if they have one; the others are ready-made while those last."""
        taken, stock = {entrant.source for entrant in self._entrants}, ready_made(self._rules)
        free = (key for key in self._gangs if key not in taken and not is_quick(key) and (key in stock or not taken))
        self._entrants.append(_Entrant(next(free, _RANDOM), STAND_IN if self._entrants else HUMAN))

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, backdrop_of(self._rules))
        body, footer = panels.above_footer(panels.card(ui, panels.page(ui, 1240, 880), "A new campaign"))
        with ui.scroll("founding.options", body.move_to(width=_SIDE_WIDTH)) as rows:
            self._options(ui, rows)
        gangs = Rect(body.x + _SIDE_WIDTH + 20, body.y, body.width - _SIDE_WIDTH - 20, body.height)
        ui.text(f"Gangs · {len(self._entrants)}", (gangs.x, gangs.y + 15), "heading", anchor="midleft")
        full = f"A campaign has at most {MOST_GANGS} gangs." * (len(self._entrants) >= MOST_GANGS)
        if ui.button("founding.add", (gangs.right - 150, gangs.y - 4, 150, 32), "Add a gang", icon="plus", barred=full):
            self._add()
        with ui.scroll(
            "founding.gangs", (gangs.x, gangs.y + 34, gangs.width + 12, gangs.height - 34), follow=True
        ) as rows:
            for place, entrant in enumerate(list(self._entrants)):
                self._entrant(ui, rows.row(66, gap=5), place, entrant)
        if panels.back(ui, "founding.back", footer.move_to(width=130)):
            self._window.pop()
        if ui.button(
            "founding.begin", footer.move_to(width=260, right=footer.right), "Begin", icon="play", primary=True
        ):
            self._window.attempt("Campaign not begun", self._found)

    def _options(self, ui: Ui, rows: Scroll) -> None:
        widgets.heading(ui, rows, "Name")
        self._name = ui.text_field(
            "founding.name", rows.row(38, gap=8), self._name, limit=LONGEST_GANG_NAME, placeholder=_USUAL_NAME
        )
        widgets.heading(ui, rows, "Rules")
        titles = {key: rules.title for key, rules in RULE_SETS.items()}
        if (rules := ui.segmented("founding.rules", rows.row(40, gap=8), titles, self._rules)) != self._rules:
            self._use(rules)
        widgets.note(ui, rows, "To play a gang of your own, first recruit it under Gangs on the title screen.")
        if switches := RULE_SETS[self._rules].house_rules:
            widgets.heading(ui, rows, "House rules")
        for rule, label in switches.items():
            row = rows.row(32)
            if ui.toggle(f"founding.switch.{rule}", row, rule in self._switches, label) != (rule in self._switches):
                self._switches ^= {rule}
            if row.clip(rows.view).collidepoint(ui.pointer) and rule in rulebook():
                rule_card(ui, rule, row)

    def _entrant(self, ui: Ui, row: Rect, place: int, entrant: _Entrant) -> None:
        id, gang = f"founding.{place}", self._gangs.get(entrant.source)
        ui.box(row, theme.faded(theme.RAISED, 0.6))
        picture, field = Rect(row.x + 4, row.y + 7, 52, 52), Rect(row.x + 64, row.y + 6, 300, 36)
        about, colour = "Rolled up when the campaign begins", theme.MUTED
        if gang:
            summary, (cost, credits, _) = gang_summary(gang), budget(gang)
            gang_cards.draw_picture(ui, picture, summary.fighters[0], summary.colour)
            about = f"{summary.kind} · {len(gang.fighters)} fighters · {cost:,} credits" + " (over)" * (cost > credits)
            colour = theme.WARNING if cost > credits else colour
        else:
            ui.icon("dice", picture.scale_by(0.6), theme.MUTED)
        names = {_RANDOM: "A random gang"} | {key: each.name for key, each in self._gangs.items()}
        entrant.source = ui.dropdown(f"{id}.gang", field, names, entrant.source)
        player = field.move_to(width=140, right=row.right - 52)
        ui.text(about, (field.x + 2, field.bottom + 12), "small", colour, anchor="midleft", width=row.width - 80)
        name = field.move_to(x=field.right + 8, width=player.x - field.right - 16)
        typed = ui.text_field(f"{id}.name", name, entrant.name, limit=LONGEST_FIGHTER_NAME, placeholder="Player's name")
        if typed and not entrant.name:  # a gang that is given a player is hardly meant for a bot
            entrant.player = HUMAN
        entrant.name = typed
        entrant.player = ui.dropdown(f"{id}.player", player, PLAYERS, entrant.player)
        few = f"A campaign needs {FEWEST_GANGS} gangs." * (len(self._entrants) <= FEWEST_GANGS)
        if ui.button(
            f"{id}.remove", field.move_to(width=36, right=row.right - 8), icon="close", barred=few, tooltip="Remove"
        ):
            del self._entrants[place]

    def _found(self) -> None:
        name = tidy(self._name) or _USUAL_NAME
        entrants = [(self._gangs.get(entrant.source), entrant.player) for entrant in self._entrants]
        switches = [rule for rule in RULE_SETS[self._rules].house_rules if rule in self._switches]
        path, names = new_path(name), [entrant.name for entrant in self._entrants]
        save_campaign(new_season(name, self._rules, entrants, new_seed(), switches, names), path)
        self._begin(path)
