"""The words under the table: what is about to happen, and at the end what the rule did."""

from pygame import Rect

from game.teaching.show_me.performance import Beat, Performance
from game.teaching.show_me.script import Wish
from game.ui.kit import Ui, theme


def draw_caption(ui: Ui, card: Rect, performance: Performance, beat: Beat) -> None:
    number, steps = performance.beats.index(beat), performance.show.steps
    room = _card(ui, card, f"Step {number + 1} of {len(steps)}")
    if fixed := steps[number].dice:
        rolls = ", ".join(f"{roll.lower()} {_in_words(wish)}" for roll, wish in fixed.items())
        ui.text(f"Fixed, to reach the rule: {rolls}", room.bottomleft, "small", anchor="bottomleft", width=room.width)
    with ui.scroll("show.caption", room.move_to(height=room.height - 18 * bool(fixed))) as rows:
        rows.y += ui.paragraph(beat.say, (rows.x, rows.y), rows.width, "body", theme.BRIGHT, size=19)


def draw_outcome(ui: Ui, card: Rect, performance: Performance) -> None:
    cut_short = len(performance.beats) < len(performance.show.steps)
    room = _card(ui, card, "With these dice it ends here" if cut_short else "What the rule did")
    with ui.scroll("show.outcome", room) as rows:
        for event in filter(performance.show.is_in, performance.events):
            why = "".join(f" ({m.value:+} {m.why})" for m in event.modifiers if m.rule == performance.show.logged_as)
            ink = theme.BRIGHT if event.tone == "plain" else theme.TONES[event.tone]
            rows.y += ui.paragraph(event.text + why, (rows.x, rows.y), rows.width, "body", ink)


def _card(ui: Ui, card: Rect, heading: str) -> Rect:
    """Returns the room under the heading."""
    ui.box(card, theme.WELL, theme.LINE, radius=8)
    ui.text(heading, (card.x + 16, card.y + 10), "heading")
    return Rect(card.x + 16, card.y + 36, card.width - 24, card.height - 44)


def _in_words(wish: Wish) -> str:
    if isinstance(wish, tuple):
        return "is {} to {}".format(*wish)
    return {"pass": "passes", "fail": "fails"}.get(str(wish), f"is {wish}")
