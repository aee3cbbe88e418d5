"""Says what the shades on the table mean, and labels the range bands."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from pygame import Rect

from game.core.views import Model
from game.rules.common.surveying.survey import NOT
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.sight.inks import Ink
from game.ui.battle.sight.overlays import Overlays
from game.ui.kit import Ui, theme

_ROW, _PAD, _SWATCH = 17, 7, 12
_SIZE = 12
_MOST_LISTED = 4
_BUTTONS = 52  # the room that they take down the table's sides
_GROUND = (70, 72, 74)  # a swatch is its ink over this


def draw_captions(ui: Ui, camera: Camera, overlays: Overlays, models: Sequence[Model]) -> None:
    """The legend, and a label on each band's line. The legend lists a few bands that are out of view."""
    labels = list(_labels(ui, camera, overlays))
    unseen = dict.fromkeys(band.label for band in overlays.bands if all(band.label != each.text for each in labels))
    _draw_legend(ui, camera, overlays, models, list(unseen)[:_MOST_LISTED])
    paint.stacked_tags(ui, labels, _SIZE)


def _labels(ui: Ui, camera: Camera, overlays: Overlays) -> Iterator[paint.Label]:
    """Just outside the line, where that is in view and nearest to straight ahead."""
    room = camera.view.inflate(-260 * ui.scale, -110 * ui.scale)
    for line in overlays.glaze.lines if overlays.glaze else ():
        pixels = line.label_spots * camera.zoom + camera.origin
        if len(inside := np.flatnonzero(((pixels > room.topleft) & (pixels < room.bottomright)).all(axis=1))):
            x, y = pixels[inside[0]]
            outward = math.copysign(11 * ui.scale, y - camera.pixel(line.band.sector.origin)[1])
            yield paint.Label((x, y + outward), line.band.label, "plain")


def _draw_legend(ui: Ui, camera: Camera, overlays: Overlays, models: Sequence[Model], bands: list[str]) -> None:
    room = Rect([edge / ui.scale for edge in camera.view]).inflate(-2 * _BUTTONS, -20)
    rows: dict[str, tuple[Ink, int] | None] = {}
    for survey, _, _ in reversed(overlays.shown):
        for number, (kind, grade, words) in enumerate(survey.key):
            earlier = sum(each[:2] == (kind, grade) for each in survey.key[:number])
            rows[words] = overlays.ink([shade for shade in survey.shades if shade.kind == kind][earlier]), grade
    rows |= dict.fromkeys(bands)
    if not rows:
        return
    title = next((model.name for model in models if model.id == overlays.unit), "") if overlays.surveying else ""
    units = camera.pixels([model.pos for model in models if model.pos and model.pose != "out"])
    widths = [ui.text_size(words, "small", size=_SIZE)[0] + _SWATCH + 6 for words in rows]
    width = min(300, max(*widths, ui.text_size(title, "label")[0])) + 2 * _PAD + 2
    frame = ui.placer.panel(
        "legend",
        (width, _ROW * (len(rows) + bool(title)) + 2 * _PAD - 2),
        room,
        [(x / ui.scale, y / ui.scale) for x, y in (*units, ui.pointer_px)],
        anchors=("bottomleft", "bottomright"),
    )
    ui.box(frame, theme.faded(theme.PANEL, 0.9), theme.LINE, radius=6)
    ui.widgets["legend"] = ui.px(frame)
    x, y = frame.x + _PAD, frame.y + _PAD + _ROW // 2 - 1
    if title:
        ui.text(title, (x, y), "label", theme.BRIGHT, anchor="midleft", width=width - 2 * _PAD)
        y += _ROW
    for words, swatch in rows.items():
        if swatch:
            _draw_swatch(ui, Rect(x, y - _SWATCH // 2, _SWATCH, _SWATCH), *swatch)
        else:
            ui.box((x, y - 1, _SWATCH, 2), theme.BRIGHT, radius=0)
        ui.text(
            words,
            (x + _SWATCH + 6, y),
            "small",
            theme.TEXT,
            anchor="midleft",
            size=_SIZE,
            width=width - 2 * _PAD - _SWATCH - 6,
        )
        y += _ROW


def _draw_swatch(ui: Ui, square: Rect, ink: Ink, grade: int) -> None:
    fill = ink.fills[grade]
    rim = next((each for each in reversed(ink.rims[:grade]) if each[-1]), theme.LINE) if grade != NOT else theme.LINE
    strength = min(1.0, fill[-1] / 255 * 1.7)
    ui.box(square, theme.mix(_GROUND, fill, strength), theme.mix(_GROUND, rim, (*rim, 255)[3] / 255), radius=2)
