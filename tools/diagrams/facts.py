"""What the rules said when each picture was drawn. A test compares that with what they say now."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from game.core.orders import Mark, Pin, Stroke
from game.scenarios import SCENARIOS
from game.teaching.show_me.guides import Wedge
from tools.diagrams.scene import Outcome, Scene

RECORD = Path(__file__).with_name("facts.json")
_OFF_THE_GRID = 0.137  # so that no sample lies on an edge, where the last bit of a float would decide it


def recorded() -> dict[str, Any]:
    return dict(json.loads(RECORD.read_text("utf-8")))


def facts_of(scene: Scene) -> dict[str, Any]:
    """Its words, and a checksum of its shapes."""
    labelled: list[Mark | Pin | Stroke | Wedge | Outcome] = []
    for preview in scene.previews:
        labelled += [*preview.marks, *preview.pins, *preview.strokes]
    labelled += [*scene.guides.wedges, *scene.outcomes]
    says = [
        *(note.text for note in scene.notes),
        *(each.label for each in labelled),
        *(cutaway.caption for _, cutaway in scene.cutaways),
    ]
    shapes = json.loads(msgspec.json.encode(list(_shapes(scene))), parse_float=lambda text: round(float(text) * 50))
    return {"says": says, "shapes": zlib.crc32(json.dumps(shapes).encode())}


def _shapes(scene: Scene) -> Iterator[object]:
    """Shades and reaches are sampled on the ground, an inch apart."""
    state, (left, top, right, bottom) = scene.game.state, scene.figure.view
    scenario = SCENARIOS[state.scenario]
    places = np.array([(x, y, 0.0) for x in np.arange(left, right) for y in np.arange(top, bottom)])
    places[:, :2] += _OFF_THE_GRID
    yield scene.figure.view, scene.guides.wedges, scene.outcomes
    yield [(unit.name, unit.pos, unit.facing) for unit in state.units() if unit.name in scene.figure.stars]
    yield [(each.path, each.cost, each.allowance, each.rays, each.areas, each.lane) for each in scene.previews]
    yield [cutaway.cuts for _, cutaway in scene.cutaways]
    for shade in (scene.guides.survey + scenario.watched_ground(state)).shades:
        yield [field.grades(places).tolist() for field in shade.fields]
    for option in scene.reaches:
        yield [(band.range.costs(places) <= band.allowance).tolist() for band in option.bands()]
