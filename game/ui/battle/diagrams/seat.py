"""One seat of a vehicle's diagram, with whoever sits in it."""

from pygame import Rect

from game.core.views import Berth, Model
from game.ui.art.figures import portrait
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour, side_number
from game.ui.kit import Ui, theme
from game.ui.kit.interaction import Touch

_TROUBLE = {"pinned": theme.WARNING, "down": theme.BAD}
_ROOM_FOR_INITIALS = 27


def touch_seat(ui: Ui, face: Rect, berth: Berth, sitter: Model | None) -> Touch:
    states = (badge.label.lower() for badge in (sitter.badges if sitter else ()) if badge.label != berth.label)
    tip = f"{berth.label}: {', '.join((sitter.name, *states)) if sitter else 'empty'}"
    return ui.hotspot(f"berth.{berth.action}", face, tooltip=tip)


def draw_seat(
    ui: Ui, face: Rect, playback: Playback, berth: Berth, sitter: Model | None, rim: theme.Colour | None
) -> None:
    """`rim` picks it out."""
    trouble = _TROUBLE.get(sitter.pose) if sitter else None
    own = side_colour(playback, sitter.side) if sitter else theme.FAINT
    ui.box(face, theme.WELL, rim or trouble or own, radius=face.width, thickness=2 if rim or trouble else 1)
    if sitter:
        side = side_number(playback, sitter.side)
        ui.picture(portrait(sitter.look, side, ui.px(face.width + 4), sitter.pose), face.inflate(4, 4))
    else:
        initials = "".join(word[0] for word in berth.label.split()) if " " in berth.label else berth.label[:3]
        shown = initials if face.width >= _ROOM_FOR_INITIALS else initials[0]
        ui.text(shown, face.center, "label", anchor="center", size=12)
