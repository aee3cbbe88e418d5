"""The panels in which a study is set up."""

from pygame import Rect

from game.bots import BOTS
from game.lab.form import Form, PositionForm, ScenarioForm
from game.lab.study.axes import player_axis
from game.scenarios.script.settings import Setting
from game.ui.kit import Scroll, Ui, theme
from game.ui.lab.charts import dot
from game.ui.menus import backdrops, panels

_BANNER = 96
_BANNER_SHADE = (0.94, 0.9, 0.8, 0.62)
_USUAL_GAMES = ("20", "50", "200", "1000")
_CONTROL, _COMPARE = 170, 96
_COMPARING = "compare"  # in place of a player
_LONGEST_SEED = 18  # digits


def subject_panel(ui: Ui, rect: Rect, form: Form) -> None:
    """What is studied: a scenario and its options, or a position."""
    ui.panel(rect, panels.GLASS)
    banner = Rect(rect.x + 1, rect.y + 1, rect.width - 2, _BANNER)
    ui.picture(backdrops.poster(form.map), banner, cover=True, radius=7)
    ui.picture(backdrops.fade(theme.BACKDROP, _BANNER_SHADE), banner, cover=True, radius=7)
    inner = rect.inflate(-2 * theme.PAD, 0)
    ui.text(form.title, (inner.x, rect.y + 28), "title", anchor="midleft", width=inner.width)
    ui.hotspot("lab.about", banner, tooltip=form.about)
    with ui.clip(banner.inflate(0, -10)):
        ui.paragraph(form.about, (inner.x, rect.y + 50), inner.width, "body", theme.BRIGHT)
    with ui.scroll("lab.options", (inner.x, banner.bottom + 8, inner.width + 12, rect.height - _BANNER - 18)) as rows:
        if isinstance(form, ScenarioForm):
            for setting in form.rows():
                _setting(ui, rows, form, setting)
        elif isinstance(form, PositionForm):
            _standing(ui, rows, form)


def _setting(ui: Ui, rows: Scroll, form: ScenarioForm, setting: Setting) -> None:
    id, row = f"lab.option.{setting.key}", rows.row(32, gap=4)
    if setting.key not in form.compared and not row.colliderect(rows.view):
        return
    compare = row.move_to(width=_COMPARE, right=row.right)
    control = row.move_to(width=_CONTROL, right=compare.x - theme.GAP)
    changed = setting.key in form.compared or form.options[setting.key] != setting.default
    colour = theme.ACCENT if changed else None
    ui.text(form.label(setting), row.midleft, "body", colour, anchor="midleft", width=control.x - row.x - 6)
    if setting.key in form.compared:
        _values(ui, rows, form, setting)
    elif isinstance(value := form.options[setting.key], bool):
        form.options[setting.key] = ui.toggle(id, control, value)
    else:
        form.options[setting.key] = ui.dropdown(id, control, form.choices(setting), value)
    tip = "Play several values of this option on the same seeds"
    if ui.button(f"lab.compare.{setting.key}", compare, "Compare", selected=setting.key in form.compared, tooltip=tip):
        form.toggle_comparing(setting)


def _values(ui: Ui, rows: Scroll, form: ScenarioForm, setting: Setting) -> None:
    """A button for each, in as many rows as they need."""
    row = rows.row(30, gap=4)
    x = row.x + theme.PAD
    for value, label in form.choices(setting).items():
        width = min(row.width - theme.PAD, max(36, ui.text_size(label)[0] + 22))
        if x + width > row.right:
            row = rows.row(30, gap=4)
            x = row.x + theme.PAD
        chosen = value in form.compared[setting.key]
        if ui.button(f"lab.value.{setting.key}.{value}", (x, row.y, width, row.height), label, selected=chosen):
            form.toggle_value(setting, value)
        x += width + 4
    rows.y += 4


def _standing(ui: Ui, rows: Scroll, form: PositionForm) -> None:
    ui.text("As it stands", rows.row(36).midleft, "heading", anchor="midleft")
    rows.y += ui.paragraph(form.banner.objective, (rows.x, rows.y), rows.width) + theme.GAP
    if situation := form.banner.situation:
        rows.y += ui.paragraph(situation.label, (rows.x, rows.y), rows.width, "body", theme.TONES[situation.tone])
    for place, (side, name) in enumerate(form.sides().items()):
        rows.y += 12
        row = rows.row(26)
        x = dot(ui, row.x, row.centery, place)
        ui.text(name, (x, row.centery), "body", theme.BRIGHT, anchor="midleft", width=row.right - x, size=17)
        if standing := form.banner.standings.get(side):
            rows.y += ui.paragraph(standing.detail, (x, rows.y), row.right - x, "small")


def running_panel(ui: Ui, rect: Rect, form: Form) -> None:
    """Who plays, and how often."""
    ui.panel(rect, panels.GLASS)
    with ui.scroll("lab.running", (rect.x + theme.PAD, rect.y + 6, rect.width - 20, rect.height - 12)) as rows:
        ui.text("Players", rows.row(34).midleft, "heading", anchor="midleft")
        for place, (side, name) in enumerate(form.sides().items()):
            row = rows.row(32, gap=4)
            control, x = row.move_to(width=124, right=row.right), dot(ui, row.x, row.centery, place)
            ui.text(name, (x, row.centery), anchor="midleft", width=control.x - x - 6)
            _player(ui, control, form, side)
        ui.text("Games of each" if form.variants > 1 else "Games", rows.row(34).midleft, "heading", anchor="midleft")
        row = rows.row(34, gap=theme.GAP)
        usual = {games: games for games in _USUAL_GAMES}
        form.games = ui.segmented("lab.usual", row.move_to(width=row.width - 84), usual, form.games)
        form.games = ui.text_field("lab.games", row.move_to(width=76, right=row.right), form.games, limit=6)
        row = rows.row(34, gap=theme.GAP)
        ui.text("Seed", row.midleft, anchor="midleft")
        field = row.move_to(width=row.width - 56, right=row.right)
        form.seed = ui.text_field("lab.seed", field, form.seed, limit=_LONGEST_SEED, placeholder="New each time")
        colour = theme.BAD if (fault := form.fault()) else None
        rows.y += ui.paragraph(fault or _outlook(form), (rows.x, rows.y), rows.width, "small", colour)


def _player(ui: Ui, control: Rect, form: Form, side: str) -> None:
    bots, id = {bot: bot.capitalize() for bot in BOTS}, f"lab.player.{side}"
    if not isinstance(form, ScenarioForm):
        form.players[side] = ui.dropdown(id, control, bots, form.player(side))
        return
    axis = player_axis(side)
    before = _COMPARING if axis.key in form.compared else form.player(side)
    if (chosen := ui.dropdown(id, control, bots | {_COMPARING: "Compare"}, before)) == before:
        return
    if chosen == _COMPARING:
        form.toggle_comparing(axis)
        ui.scroll_to("lab.options")
    else:
        form.use(axis, chosen)


def _outlook(form: Form) -> str:
    """The widest that a 95% interval can be is about 1 over the root of the number of games."""
    margin = min(50, round(98 / (int(form.games) + 4) ** 0.5)) or 1
    return f"{form.total:,} in all. A win rate will be good to about {margin} points either way."
