"""A scenario's options on the set-up screen: in one column, or spread over several."""

from functools import partial

from pygame import Rect

from game.play.setup import STOLEN_TANKS, TURN_LIMIT
from game.scenarios.classic.house_rules import HOUSE_RULES
from game.scenarios.classic.twists import TWISTS
from game.scenarios.script.format import Value
from game.scenarios.script.settings import Setting
from game.ui.kit import Ui, theme
from game.ui.setup.draft import SetupDraft
from game.ui.window import Window

_LEAST_COLUMN, _GAP, _ROW = 360, 28, 34


def grouped(draft: SetupDraft) -> dict[str, list[Setting]]:
    """By heading."""
    settings = (*[STOLEN_TANKS] * (STOLEN_TANKS.key in draft.options), *draft.scenario.settings, TURN_LIMIT)
    house = [setting for setting in settings if setting in HOUSE_RULES]
    extras = [setting for setting in settings if setting in (*TWISTS, TURN_LIMIT)]
    own = [setting for setting in settings if setting not in (*house, *extras)]
    return {heading: each for heading, each in (("Options", own), ("House rules", house), ("Extras", extras)) if each}


def changed(draft: SetupDraft) -> list[str]:
    """The keys of those that are not as the scenario has them."""
    keys = (setting.key for settings in grouped(draft).values() for setting in settings)
    return [key for key in keys if draft.options[key] != draft.defaults[key]]


def draw_options(ui: Ui, rect: Rect, window: Window, draft: SetupDraft) -> None:
    with ui.scroll("setup.options", rect) as rows:
        columns = max(1, rows.width // _LEAST_COLUMN)
        pitch = (rows.width + _GAP) // columns
        for heading, settings in grouped(draft).items():
            ui.text(heading, rows.row(28).midleft, "heading", anchor="midleft")
            depth = -(-len(settings) // columns)
            block = rows.row(depth * _ROW)
            for number, setting in enumerate(settings):
                row = Rect(block.x + number // depth * pitch, block.y + number % depth * _ROW, pitch - _GAP, _ROW - 2)
                if (value := _setting(ui, row, window, setting, draft)) != draft.options[setting.key]:
                    window.attempt("Option not changed", partial(draft.set_options, {setting.key: value}))


def _setting(ui: Ui, row: Rect, window: Window, setting: Setting, draft: SetupDraft) -> Value:
    id, value = f"setup.option.{setting.key}", draft.options[setting.key]
    link = row.move_to(width=26, right=row.right)
    if setting.rule:
        touch = ui.hotspot(f"{id}.rule", link, tooltip="Read the rule")
        ui.icon("help", link.inflate(-8, -8), theme.ACCENT if touch.hovered else theme.FAINT)
        if touch.clicked:
            window.later(partial(window.open_rulebook, setting.rule))
    row = row.move_to(width=row.width - link.width - 2)
    if isinstance(value, bool):
        return ui.toggle(id, row, value, setting.label, tooltip=setting.label)
    control, usual = row.move_to(width=112, right=row.right), value == draft.defaults[setting.key]
    ui.hotspot(f"{id}.label", row, tooltip=setting.label)
    ink = None if usual else theme.ACCENT
    ui.text(setting.label, row.midleft, "body", ink, anchor="midleft", width=control.x - row.x - 6)
    return ui.dropdown(id, control, draft.labels(setting), value)
