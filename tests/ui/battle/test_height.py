"""Height on the screen: what the pointer means, what fades, and what shows of a unit that is hidden or out of view."""

from random import Random

import numpy as np
import pygame
import pytest
import shapely

from game.core.space import flat_distance
from game.storage.settings import load_settings
from game.table.terrain import Table, ramp_slope
from game.ui.art.figures import SIDE_COLOURS
from game.ui.art.lean import FLAT, LEAN, leaned
from game.ui.art.scenery import Scenery, plain
from game.ui.battle.controls.solids import Solids
from game.ui.battle.strides import seated
from game.ui.battle.table import areas
from tests.drivers.arena import blue, box, ladder, red
from tests.ui.battle.test_battle_screen import skirmish
from tests.ui.battle.test_riding_and_rowing import first_turn

TOWER = box("building", 20, 20, 26, 26, tall=6)
GANTRY = box("floor", 8, 10, 16, 13, base=3)
RAMP = box("ramp", 30, 20, 33, 28, tall=3, uphill=(0.0, -1.0))
YARD = (TOWER, GANTRY, RAMP)


def highest_met(table, point):
    """By marching down the eye's line, a fiftieth of an inch at a time."""
    zs = np.arange(20, 0, -0.02)
    xs, ys = point[0] + 0.16 * zs, point[1] + 0.42 * zs
    met = 0.0
    for piece in table.pieces:
        x0, y0, x1, y1 = piece.bounds
        if (
            piece.kind in ("wall", "building", "floor", "ramp")
            and x0 < xs[0]
            and x1 > xs[-1]
            and y1 > ys[-1]
            and y0 < ys[0]
        ):
            c, a, b = ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0, 0)
            within = (piece.base - 0.021 < zs) & (zs <= c + a * xs + b * ys + 1e-6)
            inside = shapely.contains(shapely.Polygon(piece.outline), shapely.points(xs[within], ys[within]))
            met = max([met, *zs[within][inside][:1]])
    return met


@pytest.mark.parametrize(
    ("scenario", "count"),
    [
        ("toll-bridge", 80),
        *(
            pytest.param(each, 1500, marks=pytest.mark.soak)
            for each in ("gang-fight", "toll-bridge", "tank-park", "road-war")
        ),
    ],
)
def test_a_point_of_a_map_picks_the_highest_face_on_the_line_of_the_eye(scenario, count):
    table, rng = first_turn(scenario).game.state.table, Random(16)
    solids, missed = Solids(table, LEAN, 99), 0
    for _ in range(count):
        point = (rng.uniform(0, table.size[0]), rng.uniform(0, table.size[1]))
        pos = solids.hits(point)[0].pos
        assert leaned(pos) == pytest.approx(point, abs=0.005)
        missed += abs(pos[2] - highest_met(table, point)) > 0.05
    assert missed <= count // 200  # the march can step over the very corner of a piece


@pytest.mark.parametrize("flat", [False, pytest.param(True, marks=pytest.mark.soak)], ids=["leaning", "flat"])
def test_a_pixel_picks_the_surface_whose_colour_it_has(monkeypatch, tmp_path, flat):
    monkeypatch.setenv("SUMP_CACHE", str(tmp_path))
    colours = {None: (0, 200, 0), "building": (200, 0, 0), "floor": (0, 0, 200), "ramp": (200, 0, 200)}
    monkeypatch.setattr(plain, "draw_ground", lambda sheet, scale: sheet.fill(colours[None]))
    monkeypatch.setattr(plain, "draw_piece", lambda sheet, piece, scale: fill_piece(sheet, piece, scale, colours))
    pieces = (
        box("building", 2, 9, 6, 13, tall=6),
        box("floor", 1, 6, 12, 8, base=3),
        box("ramp", 10, 8, 13, 14, tall=3, uphill=(0.0, -1.0)),
    )
    table, zoom, rng = Table("", (16, 16), pieces), 30, Random(16)
    picture, solids = pygame.Surface((16 * zoom, 16 * zoom)), Solids(table, FLAT if flat else LEAN, 6)
    Scenery(table).draw(picture, (0, 0), zoom, 6, flat=flat)
    seen = set()
    for _ in range(400):
        x, y = rng.randrange(15, 465), rng.randrange(15, 465)
        around = [solids.hits(((x + dx) / zoom, (y + dy) / zoom))[0] for dx in (-6, 6) for dy in (-6, 6)]
        faces = {(hit.piece and hit.piece.kind, hit.side) for hit in around}
        if len(faces) == 1 and not around[0].side:  # clear of any edge
            kind, drawn = faces.pop()[0], np.array(picture.get_at((x, y))[:3])
            assert max(colours, key=lambda each: drawn @ colours[each] / np.linalg.norm(colours[each])) == kind, (x, y)
            seen.add(kind)
    assert seen == set(colours)


def fill_piece(sheet, piece, scale, colours):
    pygame.draw.polygon(sheet, colours[piece.kind], [(x * scale, y * scale) for x, y in piece.outline])


@pytest.mark.parametrize(
    ("drawn", "meant"),
    [
        ((23, 23, 6), (23, 23, 6)),
        ((12, 11, 3), (12, 11, 3)),
        ((31, 24, 1.5), (31, 24, 1.5)),
        ((23, 26, 3), (23, 26.55, 0)),
        ((26, 23, 2), (26.55, 23, 0)),
        ((12, 12.5, 0), (12, 12.5, 0)),
    ],
    ids=["roof", "gantry", "ramp", "south side", "east side", "ground seen under the gantry"],
)
def test_a_floor_means_itself_and_a_side_its_foot(drawn, meant):
    solids = Solids(Table("", (48, 48), YARD), LEAN, 6)
    assert solids.footing(solids.hits(leaned(drawn))[0]) == pytest.approx(meant, abs=0.01)


def test_peeling_and_the_flat_plan_change_what_is_picked():
    table = Table("", (48, 48), YARD)
    assert Solids(table, LEAN, 0).hits(leaned((12, 11, 3)))[0].pos[2] == 0
    assert Solids(table, FLAT, 6).hits((12, 11))[0].pos == (12, 11, 3)


def test_an_area_lies_on_each_floor_under_it_and_not_on_what_hides_it():
    solids = Solids(Table("", (48, 48), YARD), LEAN, 6)
    ground, gantry = (
        shapely.union_all([shapely.Polygon(fill[0], fill[1:]) for fill in patch.fills])
        for patch in areas.laid_over(solids, ((10, 5), (14, 5), (14, 15), (10, 15)))
    )
    assert gantry.bounds == pytest.approx((10 - 0.48, 10 - 1.26, 14 - 0.48, 13 - 1.26))
    assert ground.area == pytest.approx(4 * 10 - 4 * 3)


def test_pointing_at_the_toll_bridge_gives_a_way_there():
    question = first_turn("toll-bridge").game.question
    for unit in question.actors:
        assert not question.refusal(question.option("move", unit).plan([(24.0, 22.0, 9.0)]))


def test_the_pointer_slides_under_a_gantry_that_is_out_of_reach_and_alt_means_the_top():
    hands = skirmish(blue("Ann", (12, 15)), red("Bob", (44, 44)), terrain=YARD)
    pointer = hands.screen.pointer
    hands.move(hands.pixel_of((12, 10.5)))
    assert (pointer.spot, pointer.picker.beneath) == (pytest.approx((12, 10.5, 0), abs=0.1), True)
    hands.post(pygame.KEYDOWN, key=pygame.K_LALT, mod=pygame.KMOD_LALT)
    hands.settle()
    assert (pointer.spot[2], pointer.picker.beneath) == (3, False)
    hands.post(pygame.KEYUP, key=pygame.K_LALT, mod=0)
    for pos in ((23, 23, 6), (12, 11, 3)):  # from above, it stays on top
        hands.move(hands.pixel_of(pos))
        assert pointer.spot == pytest.approx(pos, abs=0.1)


@pytest.mark.soak
def test_a_gantry_within_reach_is_clicked_with_no_storey_button():
    hands = skirmish(blue("Ann", (12, 15)), red("Bob", (44, 44)), terrain=(*YARD, ladder(12, 13.5)))
    hands.move(hands.pixel_of((12, 13.5, 1.5)))
    assert hands.screen.pointer.spot[2] == 3
    hands.click(hands.pixel_of((13, 11.5, 3)))
    assert hands.game.state.fighters["Ann"].pos == pytest.approx((13, 11.5, 3), abs=0.1)
    assert hands.screen.selection.storey == 6


def test_a_hidden_unit_is_outlined_and_can_be_pointed_at():
    hands = skirmish(blue("Ann", (12, 30)), red("Bob", (22, 18.7)), terrain=YARD)
    pixel = hands.pixel_of((22, 18.7))
    hands.step()
    around = pygame.Rect(0, 0, 30, 30).move_to(center=pixel)
    colours = pygame.surfarray.array3d(hands.window.surface.subsurface(around)).astype(int)
    assert (np.abs(colours - SIDE_COLOURS[1]).max(axis=2) < 40).sum() > 20
    hands.move(pixel)
    assert hands.screen.pointer.hovered.id == "Bob"


def test_the_flat_plan_names_and_a_mark_for_a_unit_out_of_view():
    hands = skirmish(blue("Ann", (4, 4)), red("Bob", (44, 44)), terrain=YARD)
    camera = hands.screen.camera
    hands.key(pygame.K_c)
    assert camera.pixel((23, 23, 6)) == camera.pixel((23, 23))
    hands.click("names")
    assert load_settings().names
    hands.pixel_of((4, 4))
    hands.step()
    assert "edge.Ann" not in hands.widgets
    hands.click("edge.Bob")
    camera.arrive()
    assert camera.view.collidepoint(camera.pixel((44, 44)))


def test_a_crew_is_drawn_on_its_deck():
    match = first_turn("road-war")
    true = {model.id: model for model in match.scenario.models(match.game.state)}
    shown = {model.id: model for model in seated(list(true.values()))}
    crew = [model for model in shown.values() if model.carrier and model.pos]
    assert crew
    for model in crew:
        drawn = flat_distance(leaned(model.pos), leaned(shown[model.carrier].pos))
        assert drawn == pytest.approx(flat_distance(true[model.id].pos, true[model.carrier].pos))
