"""Where a moment puts the models: a tumbling body, a jolted hull, a man on his way to a hatch."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.space import ahead, bearing, between
from game.core.views import Model
from game.table.motion import Pose
from game.ui.battle.moments import Moment
from game.ui.battle.strides import posed, taken_along

CLIMB, DROP = 0.55, 0.85  # seconds into a boarding at which he is on the hatch, and is through it
CATCHES = 0.58  # seconds until an engine fires, as its sound has it
_SPIN = 620  # degrees a second
_JOLT = 0.8  # seconds
_TURN_STEP = 3  # degrees: each angle of a hull is a picture to be made


def staged(models: list[Model], moments: Sequence[Moment]) -> list[Model]:
    for moment in moments:
        if moment.script.flies:
            models = [_tumbling(each, moment) if each.id == moment.event.actor else each for each in models]
        elif moment.cue.moment in ("crash", "ram"):
            models = _knocked(models, moment)
        elif vehicle := moment.vehicle:
            models = [_stirring(each, vehicle, moment) if each.id == vehicle.id else each for each in models]
    return models


def _tumbling(model: Model, moment: Moment) -> Model:
    """He goes over the edge first, then drops ever faster, and lies where he lands for as long as the battle waits."""
    start, end = moment.places[0], moment.places[-1]
    if moment.age >= moment.flight + moment.script.holds:
        return model
    share = min(1.0, moment.age / moment.flight)
    x, y, _ = between(start, end, 1 - (1 - share) ** 2)
    z = start[2] + (end[2] - start[2]) * share**2
    facing = model.facing - _SPIN * moment.flight * (1 - share)
    return replace(model, pos=(x, y, z), facing=facing, pose="pinned")


def _knocked(models: list[Model], moment: Moment) -> list[Model]:
    """What is struck is shoved on, and what strikes it recoils. A bike slews round. Both settle where they were."""
    share, striker = moment.age / _JOLT, moment.before.get(moment.event.actor)
    if share >= 1 or not striker:
        return models
    swing = math.sin(share**0.6 * 3 * math.pi) * (1 - share) ** 2
    slew = math.sin(share**0.6 * math.pi) * 42 if moment.cue.moment == "crash" else -5 * swing
    for unit, shove, turn in ((striker.id, -0.5 * swing, slew), (moment.event.target, 0.9 * swing, 12 * swing)):
        if hull := next((each for each in models if each.id == unit and each.pos), None):
            assert hull.pos
            x, y, _ = ahead(hull.pos, striker.facing, shove)
            rest, now = Pose(*hull.pos[:2], hull.facing), Pose(x, y, hull.facing + _stepped(turn))
            models = [taken_along(m, rest, now, 0) if unit in (m.id, m.carrier) else m for m in models]
    return models


def _stepped(degrees: float) -> float:
    return round(degrees / _TURN_STEP) * _TURN_STEP


def _stirring(model: Model, was: Model, moment: Moment) -> Model:
    """It keeps its old colours until it is really in new hands."""
    assert model.pos
    assert model.chassis
    if moment.cue.moment == "board" and moment.age < DROP:
        inside = moment.cue.kind == "scene"
        return replace(model, side=was.side, chassis=replace(model.chassis, hatch_open=inside))
    if moment.cue.moment in ("start", "theft"):
        shudder = 0.06 * math.sin(moment.age * 55) * max(0.0, 1 - moment.progress * 1.4)
        shaken = posed(model, ahead(model.pos, model.facing + 90, shudder), None)
        return replace(shaken, side=was.side) if moment.age < CATCHES else shaken
    return model


def departing(moment: Moment, present: Sequence[Model]) -> Iterator[tuple[Model, float]]:
    """Those that have left the table already, as they are last seen, and how solid each still is."""
    vehicle, actor = moment.vehicle, moment.before.get(moment.event.actor)
    if not (vehicle and vehicle.pos):
        return
    here = {model.id for model in present}
    if moment.cue.moment == "board" and actor and actor.pos and actor.id not in here and moment.age < DROP:
        hatch, sunk = moment.places[-1], max(0.0, (moment.age - CLIMB) / (DROP - CLIMB))
        share = min(1.0, moment.age / CLIMB)
        x, y, z = between(actor.pos, hatch, share)
        climbing = posed(actor, (x, y, z + 1.2 * math.sin(share * math.pi)), bearing(actor.pos, hatch))
        yield replace(climbing, radius=actor.radius * (1 - 0.6 * round(sunk, 1))), 1 - sunk**2
    elif vehicle.id not in here:
        onward, seconds = {"getaway": (7.0, 1.6), "sinking": (1.5, 1.1)}.get(moment.cue.moment, (0.0, 0.3))
        if (share := moment.age / seconds) < 1:
            yield posed(vehicle, ahead(vehicle.pos, vehicle.facing, onward * share), None), 1 - share**2
