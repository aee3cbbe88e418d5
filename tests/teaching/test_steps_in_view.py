"""In the smallest window, nothing hides what a step is about: at rest, while pointing, or after a slip."""

import pytest

from game.core.orders import Order
from game.teaching.library import listings
from game.ui.battle.screen import BattleScreen
from game.ui.learn.focus import SUBJECT
from game.ui.learn.highlight import HIGHLIGHT
from tests.drivers.window.pupil import Pupil

_BUTTONS = ("tool.", "storey.", "plan", "names", "zoom-", "fit", "ruler", "group", "target.", "situation")
_BODY = 0.7  # of the ring round a unit


def hidden(pupil):
    """Each thing that is out of view or under another."""
    widgets, step, marker = pupil.widgets, pupil.progress.step, pupil.widgets.get(HIGHLIGHT)
    panels = pupil.window.ui.placer._panels  # whatever floats; at this size a logical unit is a pixel
    asked = {"the marker": marker.scale_by(_BODY)} if marker else {}
    if not isinstance(pupil.window.screen, BattleScreen):
        return [what for what, real in asked.items() if real.collidelist(panels) >= 0]
    subjects = {id: real.scale_by(_BODY) for id, real in widgets.items() if id.startswith(SUBJECT)}
    assert subjects or not (step.units or step.spots or step.point_at or step.point_to)
    faults = [id for id, real in subjects.items() if not pupil.screen.camera.view.contains(real)]
    buttons = [real for id, real in widgets.items() if id.startswith(_BUTTONS)]
    faults += [
        f"{id} {real} under {over}"
        for id, real in subjects.items()
        for over in real.collideobjectsall(buttons + panels)
    ]
    if "dice" in step.parts:
        others = [panel for panel in panels if panel != widgets.get("dice")]
        faults += ["the dice"] * ("dice" not in widgets or widgets["dice"].collidelist(others) >= 0)
    return faults


def at_rest(pupil):
    pupil.step(2, dt=1.0)
    if isinstance(pupil.window.screen, BattleScreen):
        pupil.screen.session.spare_time.settle(pupil.step)
    return hidden(pupil)


@pytest.mark.soak
@pytest.mark.parametrize("key", [listing.key for listing in listings()])
def test_nothing_hides_what_a_step_is_about(key):
    pupil, faults = Pupil(size=(1280, 720)), []
    pupil.open(key)
    while not pupil.finished:
        place, progress = pupil.progress.step.place.rpartition("/")[2], pupil.progress
        faults += [(place, "at rest", fault) for fault in at_rest(pupil)]
        pupil.move(HIGHLIGHT)
        faults += [(place, "pointing", fault) for fault in at_rest(pupil)]
        progress.judge(Order("dance"), None)
        pupil.step()
        faults += [(place, "after a slip", fault) for fault in hidden(pupil)]
        progress.objection = ""
        pupil.wait_for_the_marker()
        pupil.follow()
    assert faults == []
