"""Choosing a scenario, its options, the gangs and who plays them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.core.errors import BadInput
from game.folders import MAPS
from game.lab.garage import Roster
from game.lab.garage.workshop import Workshop
from game.scenarios import SCENARIOS
from game.scenarios.scenario import Setting, Value
from game.storage.road_rosters import ROAD_WAR
from game.storage.rosters import GANGS
from game.ui.garage.screen import GarageScreen
from game.ui.kit import Scroll, Ui, theme
from game.ui.screens import chrome
from game.ui.screens.draft import RANDOM_GANG, Draft, Offer, offers
from game.ui.screens.file_chooser import FileChooser
from game.ui.screens.rulebook import RulebookScreen
from game.ui.screens.setup_sides import side_panel
from game.ui.window import Screen, Window

_COLUMN = 352
_TALLEST_CARD = 104
_GOAL_HEIGHT = 48
_CARD_SHADE = (0.9, 0.76, 0.35, 0.0)
_OPTIONS_HEIGHT = 268
_MAP, _ROSTER = ".tmx", ".toml"


class SetupScreen(Screen):
    def __init__(self, window: Window, play: chrome.Play) -> None:
        self._window, self._play = window, play
        self._offers = offers()
        self._drafts: dict[str, Draft] = {}  # by offer, so that looking at another card loses nothing
        self._draft: Draft | None = None
        self._folders = {_MAP: MAPS, _ROSTER: GANGS}
        self._overlay: Callable[[], Screen] | None = None
        self._homeless: Path | None = None  # a dropped roster that has no side yet
        self._pick(self._offers[0])

    def frame(self, ui: Ui) -> None:
        draft = self._draft
        ui.picture(chrome.blurred_poster(draft.scenario.map if draft else chrome.TITLE_MAP), ui.area, cover=True)
        page = chrome.page(ui, 1480, 860)
        body, footer = chrome.above_footer(page)
        ui.text("Set up a battle", (page.x, page.y + 18), "title", anchor="midleft", size=36)
        cards_end = self._cards(ui, Rect(body.x, body.y + 48, _COLUMN, body.height - 48 - _OPTIONS_HEIGHT))
        if draft:
            self._options(ui, Rect(body.x, cards_end, _COLUMN, body.bottom - cards_end), draft)
            left = body.x + _COLUMN + theme.PAD
            self._sides(ui, Rect(left, body.y, body.right - left, body.height), draft)
        self._footer(ui, footer)
        if step := chrome.arrow_step(ui):
            place = self._offers.index(draft.offer) + step if draft else 0
            self._pick(self._offers[place % len(self._offers)])
        if draft and self._homeless:
            self._ask_for_side(ui, draft, self._homeless)
        # Last, because an overlay copies what has been drawn.
        if self._overlay:
            self._window.push(self._overlay())
            self._overlay = None

    def field_road_gang(self, source: str) -> None:
        """Turns to the first Road War scenario, with this gang on its first side."""
        offer = next(each for each in self._offers if SCENARIOS[each.setup.scenario].rules == ROAD_WAR)
        self._pick(offer)
        if draft := self._drafts.get(offer.id):
            self._set_gang(draft, draft.scenario.sides[0], source)

    def _garage(self, draft: Draft, place: int) -> Callable[[], None] | None:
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
            shop = Workshop(gang, "" if source == RANDOM_GANG else source)
            self._overlay = partial(GarageScreen, self._window, left, shop, place)

        return enter

    def _attempt(self, failure: str, change: Callable[[], object]) -> bool:
        try:
            change()
        except BadInput as error:
            self._window.tell(failure, str(error))
            return False
        return True

    def _pick(self, offer: Offer) -> None:
        def prepare() -> None:
            draft = self._drafts[offer.id] = self._drafts.get(offer.id) or Draft(offer)
            if self._draft and self._draft.scenario is draft.scenario:
                draft.players = self._draft.players
            self._draft = draft

        self._attempt(f"{offer.title} cannot be set up", prepare)

    def _set_gang(self, draft: Draft, side: str, source: str | Path) -> bool:
        return self._attempt("Gang not loaded", partial(draft.set_gang, side, str(source)))

    def _set_map(self, draft: Draft, path: Path | None) -> bool:
        return self._attempt("Map not loaded", partial(draft.set_map, path))

    def _browse(self, title: str, suffix: str, use: Callable[[Path], bool]) -> None:
        def remember(path: Path) -> bool:
            self._folders[suffix] = path.parent
            return use(path)

        self._overlay = partial(FileChooser, self._window, title, suffix, self._folders[suffix], remember)

    def _cards(self, ui: Ui, rect: Rect) -> int:
        """Returns where they end."""
        rows = -(-len(self._offers) // 2)
        width = (rect.width + theme.GAP) // 2
        height = min((rect.height - _GOAL_HEIGHT) // rows, _TALLEST_CARD)
        for number, offer in enumerate(self._offers):
            card = Rect(
                rect.x + number % 2 * width, rect.y + number // 2 * height, width - theme.GAP, height - theme.GAP
            )
            if _card(ui, card, offer, self._draft is not None and offer == self._draft.offer):
                ui.play("select")
                self._pick(offer)
        if self._draft:
            ui.paragraph(
                self._draft.offer.goal, (rect.x + 2, rect.y + rows * height - 2), rect.width, "body", theme.BRIGHT
            )
        return rect.y + rows * height + _GOAL_HEIGHT

    def _options(self, ui: Ui, rect: Rect, draft: Draft) -> None:
        ui.panel(rect, chrome.GLASS)
        with ui.scroll("setup.options", (rect.x + theme.PAD, rect.y + 10, rect.width - 20, rect.height - 18)) as rows:
            self._map(ui, rows.row(40, gap=4), draft)
            if settings := draft.scenario.settings:
                house = all(setting.rule.startswith("house.") for setting in settings)
                ui.text("House rules" if house else "Options", rows.row(28).midleft, "heading", anchor="midleft")
            for setting in settings:
                value = self._setting(ui, rows, setting, draft.options[setting.key])
                if value != draft.options[setting.key]:
                    self._attempt("Option not changed", partial(draft.set_option, setting.key, value))

    def _map(self, ui: Ui, row: Rect, draft: Draft) -> None:
        ui.text("Map", row.midleft, "heading", anchor="midleft")
        maps = draft.maps()
        name = next(name for name, path in maps.items() if path == draft.map)
        field = Rect(row.x + 54, row.centery - 17, row.width - 134 if draft.map else row.width - 94, 34)
        if len(maps) == 1:
            ui.text(name, field.midleft, "body", theme.BRIGHT, anchor="midleft", width=field.width)
        elif (picked := ui.dropdown("setup.maps", field, {each: each for each in maps}, name)) != name:
            self._set_map(draft, maps[picked])
        button = Rect(row.right - 34, row.centery - 17, 34, 34)
        if ui.button("setup.map", button, icon="folder", tooltip="Load a Tiled map, or drop one on the window"):
            self._browse("Choose a map", _MAP, partial(self._set_map, draft))
        if draft.map and ui.button("setup.own-map", button.move(-40, 0), icon="undo", tooltip="The scenario's own map"):
            self._set_map(draft, None)

    def _setting(self, ui: Ui, rows: Scroll, setting: Setting, value: Value) -> Value:
        id, row = f"setup.option.{setting.key}", rows.row(32, gap=2)
        link = row.move_to(width=26, right=row.right)
        if setting.rule:
            touch = ui.hotspot(f"{id}.rule", link, tooltip="Read the rule")
            ui.icon("help", link.inflate(-8, -8), theme.ACCENT if touch.hovered else theme.FAINT)
            if touch.clicked:
                self._overlay = partial(RulebookScreen, self._window, setting.rule)
        row.width -= link.width + 2
        if isinstance(value, bool):
            return ui.toggle(id, row, value, setting.label, tooltip=setting.label)
        control = row.move_to(width=112, right=row.right)
        ui.hotspot(f"{id}.label", row, tooltip=setting.label)
        ui.text(setting.label, row.midleft, anchor="midleft", width=control.x - row.x - 6)
        choices = {choice: str(choice).capitalize() for choice in setting.choices or (value,)}
        return ui.dropdown(id, control, choices, value)

    def _sides(self, ui: Ui, rect: Rect, draft: Draft) -> None:
        sides = draft.opening.sides
        pitch = (rect.width + theme.PAD) // len(sides)
        for place, side in enumerate(sides):
            set_gang = partial(self._set_gang, draft, side.id)
            browse = partial(self._browse, "Choose a roster", _ROSTER, set_gang)
            panel = Rect(rect.x + place * pitch, rect.y, pitch - theme.PAD, rect.height)
            side_panel(ui, panel, draft, place, set_gang, browse, self._garage(draft, place))
        if dropped := ui.dropped():
            if dropped.suffix.lower() == _MAP:
                self._set_map(draft, dropped)
            elif dropped.suffix.lower() == _ROSTER and draft.gangs:
                self._homeless = dropped
            else:
                wanted = f"a Tiled map ({_MAP})" + (f" or a roster ({_ROSTER})" if draft.gangs else "")
                self._window.tell("File not used", f"{dropped.name} is not {wanted}.")

    def _ask_for_side(self, ui: Ui, draft: Draft, roster: Path) -> None:
        """The window is not told where a file was dropped."""
        sides = {side.capitalize(): side for side in draft.gangs}
        if answer := ui.dialog("setup.drop", "Which side?", f"Who takes {roster.name}?", (*sides, "Cancel")):
            self._homeless = None
            if answer in sides:
                self._set_gang(draft, sides[answer], roster)

    def _footer(self, ui: Ui, row: Rect) -> None:
        if chrome.back(ui, "setup.back", row.move_to(width=130)):
            self._window.pop()
        if ui.button("setup.rules", row.move_to(width=130, x=row.x + 142), "Rules", icon="book"):
            self._overlay = partial(RulebookScreen, self._window)
        draft, button = self._draft, row.move_to(width=260, right=row.right)
        barred = "" if draft else "Choose a scenario."
        start = ui.button("setup.start", button, "Start", icon="play", key_hint="Enter", primary=True, barred=barred)
        if (start or ui.key(pygame.K_RETURN)) and draft:
            self._attempt("Battle not started", lambda: self._play(draft.begin()))


def _card(ui: Ui, rect: Rect, offer: Offer, chosen: bool) -> bool:
    touch = ui.hotspot(f"setup.scenario.{offer.id}", rect, tooltip=offer.goal)
    scenario = SCENARIOS[offer.setup.scenario]
    picture = chrome.poster(scenario.map) if offer.id == scenario.id else chrome.poster_detail(scenario.map)
    ui.picture(picture, rect, cover=True, radius=8)
    ui.picture(chrome.fade(theme.BACKDROP, _CARD_SHADE), rect, cover=True, radius=8)
    if chosen:
        ui.box(rect, None, theme.ACCENT, radius=8, thickness=2)
    else:
        ui.box(rect, None if touch.hovered else theme.faded(theme.BACKDROP, 0.25), theme.LINE, radius=8)
    ink = theme.ACCENT if chosen else None
    ui.text(offer.title, (rect.x + 12, rect.centery), "title", ink, anchor="midleft", width=rect.width - 20, size=23)
    return touch.clicked
