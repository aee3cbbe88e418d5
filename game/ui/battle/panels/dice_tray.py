"""The latest rolls, each beside what was needed."""

from itertools import islice

from pygame import Rect

from game.core.checks import needs_text
from game.core.events import Event
from game.ui.battle.arithmetic import roll_tone
from game.ui.battle.session import Session
from game.ui.kit import Ui, theme

_LOOKS_BACK = 60  # events


def draw_dice_tray(ui: Ui, area: Rect, session: Session) -> None:
    playback, log = session.playback, session.game.log
    ui.panel(area, border=None, radius=0)
    tray = area.inflate(-16, -16)
    ui.box(tray, theme.WELL, theme.LINE, radius=8)
    earlier = (event for event in reversed(log[max(0, playback.shown - _LOOKS_BACK) : playback.shown]) if event.dice)
    rolls = [*filter(None, [playback.tumbling]), *islice(earlier, 3)][:3]
    if not rolls:
        ui.icon("dice", Rect(0, 0, 40, 40).move_to(center=tray.center), theme.LINE)
        return
    _roll(ui, Rect(tray.x + 10, tray.y + 8, tray.width - 20, 48), rolls[0], tumbling=playback.tumbling is not None)
    for number, event in enumerate(rolls[1:]):
        _roll(ui, Rect(tray.x + 10, tray.y + 62 + 25 * number, tray.width - 20, 22), event, tumbling=False)


def _roll(ui: Ui, row: Rect, event: Event, *, tumbling: bool) -> None:
    latest = row.height > 30
    size = min(row.height - 4, (row.width * 0.52) // len(event.dice) - 3)
    for number, face in enumerate(reversed(event.dice)):
        rect = Rect(row.right - (number + 1) * (size + 3) + 3, row.centery - size // 2, size, size)
        if tumbling:
            ui.tumbling_die(rect, number)
        else:
            ui.die(rect, face, roll_tone(event))
    room = row.width - len(event.dice) * (size + 3) - 4
    needs = "" if event.needs is None else needs_text(event.needs, event.under)
    if not latest:
        ui.text(f"{event.roll}  {needs}", row.midleft, "small", anchor="midleft", width=room)
    elif needs:
        ui.text(event.roll, row.topleft, "label", width=room)
        words = f"needs {needs}"
        size = min(24, 24 * room // (ui.text_size(words, "number")[0] + 2))
        ui.text(words, row.bottomleft, "number", anchor="bottomleft", size=size)
    elif ui.text_size(event.roll, "number", size=21)[0] <= room:
        ui.text(event.roll, row.midleft, "number", anchor="midleft", size=21)
    else:
        ui.paragraph(event.roll, (row.x, row.y + 2), room, "number", size=17, most_lines=2)
