"""Finds labels that are cut short, or that run out of their button, panel or window."""

_SLACK = 2  # pixels


class Proofreader:
    """From now on, `faults` gathers each such label that the window draws, with what is wrong with it."""

    def __init__(self, ui):
        self.faults = {}
        self._ui, self._text = ui, ui.text
        ui.text = self._read

    def _read(self, text, at, style="body", colour=None, **how):
        ui = self._ui
        rect = self._text(text, at, style, colour, **how)
        real, width = ui.px(rect), how.get("width")
        if not text or not real.colliderect(ui.surface.get_clip()):
            return rect
        if width is not None:
            wanted, height = ui.text_size(text, style, size=how.get("size"))
            if wanted > width + 1 and rect.height >= height:  # too wide, and not in smaller type
                self.faults[text] = f"cut to {width:.0f} of {wanted}"
        holders = (region for region in reversed(ui._regions) if region.real.collidepoint(ui.px(at)))
        if (holder := next(holders, None)) and max(holder.real.x - real.x, real.right - holder.real.right) > _SLACK:
            self.faults[text] = f"overflows {holder.id}"
        return rect
