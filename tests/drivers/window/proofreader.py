"""Finds labels that are cut short, or that run out of their button, panel or window."""

from pygame import FRect

_SLACK = 2
_LEAST_PLATE = 16  # anything smaller is a bar, a dot or a rule, and holds no label


class Proofreader:
    """From now on, `faults` gathers each such label that the window draws, with what is wrong with it."""

    def __init__(self, ui):
        self.faults = {}
        self._ui, self._text, self._box, self._begin = ui, ui.text, ui.box, ui.begin
        self._window = FRect(ui.area)
        self._plates, self._panels = [], []
        ui.text, ui.box, ui.begin = self._read, self._note, self._start_afresh

    def _start_afresh(self, *frame):
        self._begin(*frame)
        self._window = FRect(self._ui.area)
        self._plates, self._panels = [self._window], [self._window]

    def _note(self, rect, *colours, **how):
        self._box(rect, *colours, **how)
        if min(rect[2], rect[3]) >= _LEAST_PLATE:
            self._plates.append(plate := FRect(rect))
            if plate.height > 0.8 * self._window.height:
                self._panels.append(plate)

    def _read(self, text, at, style="body", colour=None, **how):
        ui = self._ui
        rect, width = self._text(text, at, style, colour, **how), how.get("width")
        if not text or not ui.px(rect).colliderect(ui.surface.get_clip()):
            return rect
        if width is not None:
            wanted, height = ui.text_size(text, style, size=how.get("size"))
            if wanted > width + 1 and rect.height >= height:  # too wide, and not in smaller type
                self.faults[text] = f"cut to {width:.0f} of {wanted}"
        # Its plate is the last box drawn, or else a panel that spans the window.
        plates = (*self._plates[-1:], *reversed(self._panels))
        plate = next((plate for plate in plates if plate.collidepoint(at)), None)
        if plate and plate.width < self._window.width and max(plate.x - rect.x, rect.right - plate.right) > _SLACK:
            self.faults[text] = f"{rect} overflows {plate}"
        return rect
