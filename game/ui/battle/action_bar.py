"""The bottom bar, with the question and the selected unit's options, and the button that moves the game on."""

import pygame
from pygame import Rect

from game.core.orders import Order
from game.core.questions import Option, Place, Question
from game.ui.battle.crowded_bar import draw_small_face, two_rows
from game.ui.battle.models_view import side_colour
from game.ui.battle.selection import Selection, needs_pointer
from game.ui.battle.session import Session
from game.ui.figures import weapon_picture
from game.ui.kit import Ui, theme

_GAP = 6
_WIDEST_TILE = 126  # any wider, and the icon goes beside the label
_TIGHTEST, _MOST_SQUEEZED = 0.9, 7  # past both, the options take two rows
_LEAST_TILE_HEIGHT = 40
_LEAST_HINT_WIDTH = 100
_DELEGATING = {
    False: ("Let the bot do the rest", "The bot acts for everyone who has not yet. You still end the phase."),
    True: ("Let the bot take this one", "The bot plays this activation, or what is left of it."),
}
_KEYS = "1234567890"


def forward_order(question: Question) -> tuple[Order, str] | None:
    """What Enter does, with its label: end the phase, or else take the default."""
    if ender := next((option for option in question.options if option.ends_phase), None):
        return ender.order(), ender.label
    default = question.default
    option = question.option(default.action, default.unit) if default else None
    if default is None or option is None:
        return None
    if needs_pointer(option) and option.weapon:
        return default, "Take the best shot"
    return default, "Place it for me" if question.setup and isinstance(option, Place) else option.label


class ActionBar:
    """After `draw`, `chosen` is an order that the player gave, `considered` one that he is pointing at, and `rule`
    one that he asked to read.
    """

    def __init__(self, session: Session, selection: Selection) -> None:
        self._session, self._selection = session, selection
        self.chosen: Order | None = None
        self.considered: Order | None = None
        self.rule = ""

    def draw(self, ui: Ui, bar: Rect, foot: Rect, hint: str) -> None:
        self.chosen = self.considered = None
        self.rule = ""
        ui.panel(bar.union(foot), border=None, radius=0)
        ui.box((bar.x, bar.y, bar.width + foot.width, 1), theme.LINE, radius=0)
        question, selection = self._selection.question, self._selection
        if question is None:
            self._draw_waiting(ui, bar, foot.inflate(-16, -16))
            return
        prompt = ui.text(
            question.prompt, (bar.x + 8, bar.y + 16), "body", theme.BRIGHT, anchor="midleft", width=bar.width - 16
        )
        hint = hint or (selection.tool.hint if selection.tool and not selection.tool.barred else "")
        if not _draw_hint(ui, Rect(prompt.right + 16, bar.y + 2, bar.right - prompt.right - 24, 29), hint):
            ui.hotspot("prompt", (bar.x, bar.y + 2, bar.width, 28), tooltip=f"{question.prompt}\n{hint}".strip())
        options = [option for option in selection.options if not option.concedes]
        for option in (option for option in selection.options if option.concedes):
            bar = bar.move_to(width=bar.width - 92)
            self._draw_option(ui, Rect(bar.right, bar.y + 32, 84, bar.height - 40), option, "")
        wanted = [_wanted_width(ui, option) for option in options]
        squeeze = min(1.0, (bar.width - 16 + _GAP) / max(1, sum(wanted) + _GAP * len(options)))
        x, rects = bar.x + 8.0, []
        for width in wanted:
            rects.append(Rect(x, bar.y + 32, width * squeeze, bar.height - 40))
            x += (width + _GAP) * squeeze
        if squeeze < _TIGHTEST and len(options) > _MOST_SQUEEZED:
            rects = two_rows(ui, Rect(bar.x + 8, bar.y + 31, bar.width - 16, bar.height - 36), options)
        for number, (option, rect) in enumerate(zip(options, rects, strict=True)):
            self._draw_option(ui, rect, option, _KEYS[number : number + 1])
        self._draw_foot(ui, foot.inflate(-16, -16), question)

    def _draw_option(self, ui: Ui, rect: Rect, option: Option, key: str) -> None:
        id, selected = f"action.{option.action}", option is self._selection.tool and not option.barred
        tip = "" if selected else f"{option.label}. {option.hint}".strip()  # its hint is in the bar already
        if (small := rect.height < _LEAST_TILE_HEIGHT) or option.weapon:
            clicked = ui.button(id, rect, selected=selected, barred=option.barred, tooltip=tip)
            (draw_small_face if small else _weapon_face)(ui, rect, option, key)
        elif not option.unit and rect.width < _row_width(ui, option):
            clicked = ui.button(id, rect, selected=selected, barred=option.barred, tooltip=tip)
            _two_line_face(ui, rect, option, key)
        else:
            clicked = ui.button(
                id,
                rect,
                option.label,
                icon=option.icon,
                key_hint=key,
                selected=selected,
                barred=option.barred,
                tooltip=tip if option.hint else "",
            )
        if option.barred or rect.collidepoint(ui.pointer):
            self._draw_link(ui, rect, option)
        if key and ui.key(ord(key)):
            clicked = not option.barred
            if option.barred:
                ui.toast(option.barred)
        if clicked and needs_pointer(option):
            self._selection.use(option)
        elif clicked:
            self.chosen = option.order()
        elif rect.collidepoint(ui.pointer) and not needs_pointer(option) and not option.barred:
            self.considered = option.order()

    def _draw_link(self, ui: Ui, button: Rect, option: Option) -> None:
        """In a corner that the button's face leaves free."""
        small = button.height < _LEAST_TILE_HEIGHT
        corner = Rect(0, 0, 18, 18).move_to(
            **{"bottomright": button.bottomright} if small else {"topleft": button.topleft}
        )
        touch = ui.hotspot(f"rule.{option.action}", corner, tooltip=f"{option.barred}\nClick for the rule.".strip())
        ui.icon("book", corner.inflate(-6, -6), theme.BRIGHT if touch.hovered else theme.SELECTED)
        self.rule = option.rule if touch.clicked else self.rule

    def _draw_foot(self, ui: Ui, area: Rect, question: Question) -> None:
        colour = side_colour(self._session.playback, question.side)
        upper, lower = Rect(area.x, area.y, area.width, 32), Rect(area.x, area.y + 38, area.width, area.height - 38)
        # Whoever has begun to deploy by hand wants to finish it, not to skip the other player's.
        offers_skip = question.setup and not question.units()
        if question.setup:
            tip = "Take the default edges and deployment for every side, and begin."
            skip, lower = (lower, upper) if offers_skip else (upper, lower)
            if ui.button("quick-start", skip, "Quick start", icon="play", primary=offers_skip, tooltip=tip):
                self._session.skip_set_up()
        elif question.actors and any(option.ends_phase for option in question.options):
            label, tip = _DELEGATING[question.alternates]
            if ui.button("delegate", upper, label, icon="bot", key_hint="B", tooltip=tip) or ui.key(pygame.K_b):
                self._session.delegate()
        if rash := next((option for option in question.options if option.forfeits), None):
            if ui.button("forward", lower, rash.label, tooltip="Give up every activation that is left."):
                self.chosen = rash.order()
            if ui.key(pygame.K_RETURN):
                ui.toast(f"Give a ringed unit an action, or click {rash.label}.")
        elif forward := forward_order(question):
            order, label = forward
            pressed = ui.button("forward", lower, label, key_hint="Enter", primary=not offers_skip, colour=colour)
            if pressed or ui.key(pygame.K_RETURN):
                self.chosen = order

    def _draw_waiting(self, ui: Ui, bar: Rect, foot: Rect) -> None:
        session = self._session
        if session.finished:
            ui.text("The battle is over.", bar.center, "heading", anchor="center")
            return
        latest = session.playback.latest_words
        ui.text(latest, bar.center, "body", theme.BRIGHT, anchor="center", width=bar.width - 24, size=19)
        if ui.button(
            "skip", (foot.x, foot.y + 38, foot.width, foot.height - 38), "Skip", icon="skip", key_hint="Space"
        ):
            session.skip()


def _draw_hint(ui: Ui, room: Rect, hint: str) -> bool:
    """Whether it fits on one line. If not, it takes two small ones, and may still be cut short."""
    if fits := ui.text_size(hint, "small")[0] <= room.width:
        ui.text(hint, room.midright, "small", anchor="midright")
    elif room.width > _LEAST_HINT_WIDTH:
        width, height = ui.paragraph_size(hint, room.width, "small", size=12)
        at = (room.right - width - 1, room.centery - min(height, room.height + 2) / 2)
        ui.paragraph(hint, at, room.width, "small", size=12, most_lines=2)
    return fits


def _wanted_width(ui: Ui, option: Option) -> int:
    if option.weapon:
        return 124
    if option.unit and (tile := ui.text_size(option.label, "small")[0] + 10) < _WIDEST_TILE:
        return max(84, tile)
    return max(190, _row_width(ui, option))


def _row_width(ui: Ui, option: Option) -> int:
    return ui.text_size(option.label, "body")[0] + 76


def _two_line_face(ui: Ui, rect: Rect, option: Option, key: str) -> None:
    """For a crowded bar. The label breaks after a colon, or else near its middle."""
    words = option.label.split()
    cut = next((n for n, word in enumerate(words, 1) if word.endswith(":")), (len(words) + 1) // 2)
    ink = theme.FAINT if option.barred else theme.TEXT
    ui.icon(option.icon, (rect.centerx - 10, rect.y + 5, 20, 20), ink)
    for number, line in enumerate((words[:cut], words[cut:])):
        at = (rect.centerx, rect.y + 26 + 16 * number)
        ui.text(" ".join(line), at, "small", ink, anchor="midtop", width=rect.width - 6)
    ui.text(key, (rect.right - 5, rect.y + 3), "label", anchor="topright", size=12)


def _short_name(weapon: str) -> str:
    """Keeps what tells a tank's guns apart: "Twin bolter" from "Twin flamer", "Demolisher" from "Hellhammer"."""
    first, *rest = weapon.split()
    return first if rest == ["cannon"] else " ".join([first, *rest[-1:]])


def _weapon_face(ui: Ui, rect: Rect, option: Option, key: str) -> None:
    name, _, variant = option.label.removesuffix(")").replace(", ", " (").partition(" (")
    picture = Rect(0, 0, min(72, rect.width - 24), 22 if variant else 30).move_to(midtop=(rect.centerx, rect.y + 6))
    ui.picture(weapon_picture(option.weapon, ui.px(picture.size)), picture)
    if option.barred:
        ui.box(picture, theme.faded(theme.PANEL, 0.7), radius=0)
    ink = theme.FAINT if option.barred else theme.TEXT
    size, room = 12 if rect.width < 100 else None, rect.width - 4
    if ui.text_size(name, "small", size=size)[0] > room:
        name = _short_name(name)
    ui.text(name, (rect.centerx, picture.bottom + 2), "small", ink, anchor="midtop", width=room, size=size)
    if variant:
        ink = theme.FAINT if option.barred else theme.ACCENT
        ui.text(
            variant, (rect.centerx, rect.bottom - 3), "small", ink, anchor="midbottom", width=rect.width - 6, size=12
        )
    ui.text(key, (rect.right - 5, rect.y + 3), "label", anchor="topright", size=12)
