"""Hand-to-hand: both fighters, their dice and their running scores."""

from collections.abc import Mapping

from pygame import Rect

from game.core.melee import Corner, DieNote, Melee
from game.core.views import Model, Tone
from game.ui.art.portraits import portrait_of
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour, side_number
from game.ui.kit import Ui, theme

_COLUMN, _PAD, _BETWEEN = 204, 10, 21
_HEAD, _TERM, _VERDICT = 50, 17, 26
_SIDE, _PITCH, _DICE_ROW = 32, 41, 48
_ACROSS = 5
_TONES: dict[DieNote, Tone] = {"best": "warning", "critical": "good", "hit": "good", "fumble": "bad", "miss": "bad"}
_CAPTIONS: dict[DieNote, str] = {"critical": "crit"}


def melee_size(melee: Melee) -> tuple[int, int]:
    height = _HEAD + _dice_height(melee) + _TERM * max(len(melee.first.terms), len(melee.second.terms))
    return 2 * (_COLUMN + _PAD) + _BETWEEN, height + 2 * _PAD + _VERDICT * bool(melee.verdict)


def _dice_height(melee: Melee) -> int:
    return _DICE_ROW * max(-(-(len(each.dice) + each.to_roll) // _ACROSS) for each in (melee.first, melee.second))


def draw_melee(ui: Ui, frame: Rect, melee: Melee, playback: Playback, models: Mapping[str, Model]) -> None:
    ui.box(frame, theme.PANEL, theme.LINE, radius=8)
    column = Rect(frame.x + _PAD, frame.y + _PAD, _COLUMN, frame.height - 2 * _PAD - _VERDICT * bool(melee.verdict))
    ui.box((frame.centerx, column.y + 36, 1, column.height - 36), theme.LINE, radius=0)
    ui.icon("fight", Rect(0, 0, 16, 16).move_to(center=(frame.centerx, column.y + 18)), theme.MUTED)
    for corner, place in ((melee.first, column), (melee.second, column.move(_COLUMN + _BETWEEN, 0))):
        if model := models.get(corner.unit):
            _draw_head(ui, place, corner, melee, playback, model)
        _draw_dice(ui, place.x, place.y + _HEAD, corner)
        for number, (value, why) in enumerate(corner.terms):
            y = place.y + _HEAD + _dice_height(melee) + number * _TERM
            ink = theme.BAD if value.startswith("-") else theme.GOOD if value.startswith("+") else theme.BRIGHT
            ui.text(value, (place.x + 20, y), "small", ink, anchor="topright")
            ui.text(why[:1].upper() + why[1:], (place.x + 27, y), "small", theme.TEXT, width=_COLUMN - 27)
    if melee.verdict:
        at = (frame.centerx, frame.bottom - _PAD - 9)
        ui.text(melee.verdict, at, "body", theme.ACCENT, anchor="center", width=frame.width - 2 * _PAD)


def _draw_head(ui: Ui, place: Rect, corner: Corner, melee: Melee, playback: Playback, model: Model) -> None:
    ui.picture(portrait_of(model, side_number(playback, model.side), ui.px(42)), (place.x, place.y, 42, 42))
    room = _COLUMN - 48 - 38 * (corner.score is not None)
    ui.text(model.name, (place.x + 48, place.y + 2), "heading", side_colour(playback, model.side), width=room)
    first, joined, second = corner.arms.partition(" and ")
    if joined and ui.text_size(corner.arms, "small", size=12)[0] > room:
        ui.text(first, (place.x + 48, place.y + 21), "small", width=room, size=12)
        ui.text(f"and {second}", (place.x + 48, place.y + 33), "small", width=room, size=12)
    else:
        ui.text(corner.arms, (place.x + 48, place.y + 24), "small", width=room, size=12)
    if corner.score is not None:
        ink = theme.ACCENT if melee.winner == corner.unit else theme.MUTED if melee.winner else theme.BRIGHT
        ui.text(str(corner.score), (place.right - 18, place.y + 15), "number", ink, anchor="center", size=32)
        ui.text(melee.measure, (place.right - 18, place.y + 37), "label", anchor="center", size=11)


def _draw_dice(ui: Ui, x: int, y: int, corner: Corner) -> None:
    for number in range(len(corner.dice) + corner.to_roll):
        rect = Rect(x + 4 + number % _ACROSS * _PITCH, y + number // _ACROSS * _DICE_ROW, _SIDE, _SIDE)
        if number >= len(corner.dice):
            ui.box(rect, theme.WELL, theme.LINE, radius=6)
            continue
        die = corner.dice[number]
        tone = _TONES.get(die.note, "plain")
        ui.die(rect, die.face, tone)
        if die.parried:
            mark = Rect(rect.right - 9, rect.y - 5, 16, 16)
            ui.box(mark, theme.SELECTED, radius=8)
            ui.icon("parry", mark.inflate(-4, -4), theme.INK)
        if caption := _CAPTIONS.get(die.note, die.note):
            ui.text(caption, (rect.centerx, rect.bottom + 7), "label", theme.TONES[tone], anchor="center", size=11)
