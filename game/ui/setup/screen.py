"""Choosing a scenario, its options, the gangs and who plays them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect

from game.core.errors import BadInput
from game.folders import MAPS
from game.gangs.editing.roadwar import Roster
from game.gangs.editing.roadwar.editor import RoadGangEditor
from game.play.new_tables import NewTable
from game.play.scenario_files import is_scenario_file
from game.play.setup import STOLEN_TANKS, Setup
from game.storage.rosters.classic import GANGS
from game.storage.rosters.tank_rosters import is_tank_roster
from game.ui.battle.menus.menu import DEMO_TIP
from game.ui.gang_editor.garage.screen import GarageScreen
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, lists, panels
from game.ui.menus.file_cards import file_cards
from game.ui.menus.file_chooser import FileChooser
from game.ui.setup import options_panel, scenario_cards
from game.ui.setup.draft import RANDOM_GANG, ScenarioOffer, SetupDraft, file_offer, offers
from game.ui.setup.new_table import NewTableScreen
from game.ui.setup.overview import draw_overview
from game.ui.setup.side_panel import side_panel
from game.ui.window import Screen, Window

_COLUMN = 352
_OPTIONS_HEIGHT, _SPREAD_HEIGHT = 292, 90
_OVERVIEW_HEIGHTS = (104, 148)  # over two rows of sides, and the least over one
_MOST_IN_A_ROW = 3
_NEW_TABLE = "New table…"
_MAP, _ROSTER = ".tmx", ".toml"


class SetupScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window = window
        self._offers, self._scenario_files = offers(), file_cards()
        self._drafts: dict[str, SetupDraft] = {}  # by offer, so that looking at another card loses nothing
        self._draft: SetupDraft | None = None
        self._folders = {_MAP: MAPS, _ROSTER: GANGS}
        self._homeless: Path | None = None  # a dropped roster that has no side yet
        self._spread = False  # the options take the sides' place
        self._demo = False
        self._pick(self._offers[0])

    def uncovered(self) -> None:
        self._scenario_files = file_cards()

    def frame(self, ui: Ui) -> None:
        draft = self._draft
        backdrops.draw(
            ui, backdrops.with_a_poster(draft.scenario.map, draft.scenario.rules) if draft else backdrops.TITLE_MAP
        )
        page = panels.page(ui, 1480, 860)
        body, footer = panels.above_footer(page)
        ui.text("Set up a battle", (page.x, page.y + 18), "title", anchor="midleft", size=34)
        self._files(ui, Rect(body.x + _COLUMN - 124, page.y + 2, 124, 32))
        options = Rect(0, 0, _COLUMN, _SPREAD_HEIGHT if self._spread else _OPTIONS_HEIGHT)
        cards = Rect(body.x, body.y + 48, _COLUMN + 12, body.height - 48 - options.height - theme.GAP)
        self._cards(ui, cards)
        if draft:
            right = body.move_to(width=body.width - _COLUMN - theme.PAD, right=body.right)
            many = len(draft.opening.sides) > _MOST_IN_A_ROW
            overview = right.move_to(height=_OVERVIEW_HEIGHTS[0] if many else max(_OVERVIEW_HEIGHTS[1], body.h // 5))
            draw_overview(ui, overview, draft)
            rest = right.move_to(height=right.height - overview.height - theme.GAP, bottom=right.bottom)
            self._options(ui, options.move_to(bottomleft=body.bottomleft), rest, draft)
            self._take_dropped(ui, draft)
        self._footer(ui, footer)
        if step := lists.arrow_step(ui):
            place = self._offers.index(draft.offer) + step if draft and draft.offer in self._offers else 0
            self._pick(self._offers[place % len(self._offers)])
        if draft and self._homeless:
            self._ask_for_side(ui, draft, self._homeless)

    def field_gang(self, source: str, rules: str) -> None:
        """Turns to the first scenario of a rule set, with this gang on its first side."""
        offer = next(each for each in self._offers if each.setup.played.rules == rules)
        self._pick(offer)
        if draft := self._drafts.get(offer.id):
            self._set_gang(draft, draft.scenario.sides[0], source)

    def _garage(self, draft: SetupDraft, place: int) -> Callable[[], None] | None:
        """What opens the Garage on a side's gang, if it is a gang with rigs."""
        side = draft.opening.sides[place].id
        gang, source = draft.chosen.get(side), draft.sources.get(side, RANDOM_GANG)
        if not isinstance(gang, Roster):
            return None

        def left(taken: str) -> None:
            for each in self._drafts.values():
                each.look_for_gangs()
            if taken or source in draft.offered:
                self._set_gang(draft, side, taken or source)

        def enter() -> None:
            editor = RoadGangEditor(gang, "" if source == RANDOM_GANG else source)
            self._window.push_later(partial(GarageScreen, self._window, left, editor, place))

        return enter

    def _pick(self, offer: ScenarioOffer) -> None:
        def prepare() -> None:
            draft = self._drafts[offer.id] = self._drafts.get(offer.id) or SetupDraft(offer)
            if self._draft and self._draft.scenario is draft.scenario:
                draft.players = self._draft.players
            self._draft = draft

        self._window.attempt(f"{offer.title} cannot be set up", prepare)

    def _set_gang(self, draft: SetupDraft, side: str, source: str | Path) -> bool:
        return self._window.attempt("Gang not loaded", partial(draft.set_gang, side, str(source)))

    def _set_map(self, draft: SetupDraft, path: Path | NewTable | None) -> bool:
        return self._window.attempt("Map not loaded", partial(draft.set_map, path))

    def _browse(self, title: str, suffix: str, use: Callable[[Path], bool]) -> None:
        def remember(path: Path) -> bool:
            self._folders[suffix] = path.parent
            return use(path)

        self._window.push_later(partial(FileChooser, self._window, title, suffix, self._folders[suffix], remember))

    def _files(self, ui: Ui, rect: Rect) -> None:
        picked = scenario_cards.file_list(ui, rect, self._scenario_files)
        if picked == scenario_cards.BROWSE:
            self._browse("Choose a scenario file", _ROSTER, self._open_file)
        elif picked:
            self._open_file(Path(picked))

    def _open_file(self, path: Path) -> bool:
        """It is read afresh each time, as its author may be at work on it."""

        def read() -> None:
            self._draft = SetupDraft(file_offer(path))

        return self._window.attempt("Scenario not loaded", read)

    def _take_toml(self, draft: SetupDraft, path: Path) -> None:
        if STOLEN_TANKS.key in draft.options and is_tank_roster(path):
            draft.set_option(STOLEN_TANKS.key, str(path))
        elif is_scenario_file(path):
            self._open_file(path)
        elif draft.gangs:
            self._homeless = path
        else:
            raise BadInput(f"{path.name} is not a scenario file, and {draft.scenario.title} brings its own forces.")

    def _cards(self, ui: Ui, rect: Rect) -> None:
        chosen = self._draft.offer.id if self._draft else ""
        clicked = scenario_cards.cards(ui, rect, self._offers, self._scenario_files, chosen)
        if isinstance(clicked, Path):
            self._open_file(clicked)
        elif clicked:
            self._pick(clicked)

    def _options(self, ui: Ui, rect: Rect, rest: Rect, draft: SetupDraft) -> None:
        """`rest` is for the sides, unless the options are spread over it."""
        ui.panel(rect, panels.GLASS)
        inner = rect.inflate(-2 * theme.PAD, -16)
        self._map(ui, inner.move_to(height=40), draft)
        button = inner.move_to(height=28, width=inner.width // 2 - 3, bottom=inner.bottom)
        changed, spread = options_panel.changed(draft), self._spread
        count = sum(map(len, options_panel.grouped(draft).values()))
        label, icon = ("Show the sides", "group") if spread else (f"All {count} options", "settings")
        self._spread ^= ui.button("setup.all-options", button, label if count > 1 or spread else "Options", icon=icon)
        label, barred = f"Defaults{f' ({len(changed)})' * bool(changed)}", "" if changed else "No option is changed."
        if ui.button("setup.defaults", button.move_to(right=inner.right), label, icon="undo", barred=barred):
            defaults = {key: draft.defaults[key] for key in changed}
            self._window.attempt("Options not changed", partial(draft.set_options, defaults))
        if spread:
            ui.panel(rest, panels.GLASS)
            options_panel.draw_options(ui, rest.inflate(-2 * theme.PAD, -20), self._window, draft)
        else:
            listed = Rect(inner.x, inner.y + 42, inner.width + 12, inner.height - 76)
            options_panel.draw_options(ui, listed, self._window, draft)
            self._sides(ui, rest, draft)

    def _map(self, ui: Ui, row: Rect, draft: SetupDraft) -> None:
        ui.text("Map", row.midleft, "heading", anchor="midleft")
        maps = draft.maps()
        name = next(name for name, path in maps.items() if path == draft.map)
        first = draft.new_table
        buttons = [Rect(row.right - 34 - 38 * place, row.centery - 17, 34, 34) for place in range(3)]
        field = Rect(row.x + 46, row.centery - 17, row.width - 46 - 38 * (1 + bool(first) + bool(draft.map)), 34)
        listed, picked = {each: each for each in (*maps, *[_NEW_TABLE] * bool(first))}, name
        if len(listed) == 1:
            ui.text(name, field.midleft, "body", theme.BRIGHT, anchor="midleft", width=field.width)
        elif (picked := ui.dropdown("setup.maps", field, listed, name)) not in (name, _NEW_TABLE):
            self._set_map(draft, maps[picked])
        if ui.button("setup.map", buttons.pop(0), icon="folder", tooltip="Load a Tiled map, or drop one on the window"):
            self._browse("Choose a map", _MAP, partial(self._set_map, draft))
        if first and (
            ui.button("setup.new-table", buttons.pop(0), icon="dice", tooltip="New table") or picked == _NEW_TABLE
        ):
            self._window.push_later(partial(NewTableScreen, self._window, first, partial(self._set_map, draft)))
        if draft.map and ui.button("setup.own-map", buttons.pop(0), icon="undo", tooltip="The scenario's own map"):
            self._set_map(draft, None)

    def _sides(self, ui: Ui, rect: Rect, draft: SetupDraft) -> None:
        sides = draft.opening.sides
        rows = -(-len(sides) // _MOST_IN_A_ROW)
        columns, gap = -(-len(sides) // rows), theme.PAD if len(sides) < _MOST_IN_A_ROW else theme.GAP
        across, down = (rect.width + gap) // columns, (rect.height + gap) // rows
        for place, side in enumerate(sides):
            set_gang = partial(self._set_gang, draft, side.id)
            browse = partial(self._browse, "Choose a roster", _ROSTER, set_gang)
            panel = Rect(rect.x + place % columns * across, rect.y + place // columns * down, across - gap, down - gap)
            side_panel(ui, panel, draft, place, set_gang, browse, self._garage(draft, place))

    def _take_dropped(self, ui: Ui, draft: SetupDraft) -> None:
        if dropped := ui.dropped():
            if dropped.suffix.lower() == _MAP:
                self._set_map(draft, dropped)
            elif dropped.suffix.lower() == _ROSTER:
                self._window.attempt("File not used", partial(self._take_toml, draft, dropped))
            else:
                wanted = f"a Tiled map ({_MAP}), or a roster or scenario file ({_ROSTER})"
                self._window.tell("File not used", f"{dropped.name} is not {wanted}.")

    def _ask_for_side(self, ui: Ui, draft: SetupDraft, roster: Path) -> None:
        """The window is not told where a file was dropped."""
        sides = {side.capitalize(): side for side in draft.gangs}
        if answer := ui.dialog("setup.drop", "Which side?", f"Who takes {roster.name}?", (*sides, "Cancel")):
            self._homeless = None
            if answer in sides:
                self._set_gang(draft, sides[answer], roster)

    def _footer(self, ui: Ui, row: Rect) -> None:
        if panels.back(ui, "setup.back", row.move_to(width=130)):
            self._window.pop()
        if ui.button("setup.rules", row.move_to(width=130, x=row.x + 142), "Rules", icon="book"):
            self._window.later(self._window.open_rulebook)
        draft, button = self._draft, row.move_to(width=260, right=row.right)
        barred = "" if draft else "Choose a scenario."
        edit, tip = row.move_to(width=170, x=row.x + 284), "Make a scenario of your own from this one, as it is set up"
        if ui.button("setup.edit", edit, "Edit a copy", icon="edit", tooltip=tip, barred=barred) and draft:
            self._window.later(partial(self._window.open_editor, _as_set_up(draft)))
        switch = row.move_to(width=150, right=button.x - 12)
        self._demo = ui.toggle("setup.demo", switch, self._demo, "Demo mode", tooltip=DEMO_TIP)
        if (
            ui.button("setup.start", button, "Start", icon="play", hotkey="Enter", primary=True, barred=barred)
            and draft
        ):
            self._window.attempt("Battle not started", partial(self._start, draft))

    def _start(self, draft: SetupDraft) -> None:
        match = draft.begin()
        match.demo = self._demo
        self._window.open_battle(match)


def _as_set_up(draft: SetupDraft) -> Setup:
    setup = draft.offer.setup
    return replace(setup, options=draft.options | draft.sources, map=draft.map or setup.map)
