"""Night over a grey table, 40" by 30"."""

import pygame
import pytest

from game.ui.art.lean import LEAN
from game.ui.art.night import Light, NightArt
from game.ui.art.scenery import Pool
from game.ui.kit import theme

GREY = 120


def shown(darkness, *lights, lamps=(), zoom=10, origin=(0, 0), clip=None, night=None):
    target = pygame.Surface((420, 300), depth=32)
    target.fill((GREY,) * 3)
    target.set_clip(clip)
    (night or NightArt((40, 30), lamps)).draw(target, origin, zoom, darkness, lights)
    return pygame.surfarray.array3d(target).astype(int)


def test_day_draws_nothing():
    assert (shown(0, Light((20, 15), 3, kind="spot")) == GREY).all()


def test_a_blue_night_brightens_through_a_red_dawn():
    colours = [shown(step / 10)[200, 150] for step in range(10, -1, -1)]
    assert (colours[0].argmax(), colours[7].argmax()) == (2, 0)
    assert GREY < colours[0].sum() < 1.6 * GREY
    assert [colour.sum() for colour in colours] == sorted(colour.sum() for colour in colours)


def test_it_keeps_to_the_table_and_the_clip():
    picture = shown(1, Light((39, 5), 6), Light((10, 5), 3, kind="spot"), clip=(100, 50, 320, 200))
    assert (picture[100:400, 50:250] != GREY).any(axis=2).all()
    picture[100:400, 50:250] = GREY
    assert (picture == GREY).all()


def test_a_lamp_keeps_its_pool_as_the_view_pans():
    picture = shown(1, lamps=[Pool((10, 10), 5, (255, 200, 120))], origin=(70, -20))
    assert picture[170, 80, 0] > 0.9 * GREY > 2 * picture[100, 100, 0]


def test_a_lamp_shines_at_its_height_and_night_falls_on_what_leans_out_but_not_on_the_backdrop():
    target = pygame.Surface((420, 300), depth=32)
    target.fill(theme.BACKDROP)
    target.fill((GREY,) * 3, (50, 30, 370, 270))
    night = NightArt((37, 25), [Pool((10, 15, 10), 3, (255, 200, 120))], overhang=(2, 5))
    night.draw(target, (50, 50), 10, 1, lean=LEAN)
    assert target.get_at((134, 158)).r > 2 * target.get_at((150, 200)).r
    assert target.get_at((300, 40)) == target.get_at((300, 60))
    assert target.get_at((300, 20))[:3] == target.get_at((40, 100))[:3] == theme.BACKDROP


def test_a_spot_has_a_hard_edge_and_a_faint_beam_from_the_north():
    red, dark = shown(1, Light((30, 20), 3, kind="spot"))[..., 0], shown(1)[..., 0]
    assert red[327, 200] > GREY > 1.5 * red[332, 200]
    assert dark[250, 100] < red[250, 100] < GREY / 2
    assert red[300, 100] == dark[300, 100]


@pytest.mark.parametrize(("facing", "ahead", "behind"), [(0, (240, 150), (160, 150)), (90, (200, 190), (200, 110))])
def test_headlights_shine_forward(facing, ahead, behind):
    picture, dark = shown(1, Light((20, 15), 10, kind="headlights", facing=facing)), shown(1)
    assert picture[ahead][0] > 2 * dark[ahead][0]
    assert (picture[behind] == dark[behind]).all()


def test_a_glow_has_its_colour_at_any_zoom():
    for zoom in (10, 400):
        picture = shown(1, Light((5, 5), 8, (255, 60, 20)), zoom=zoom, origin=(50 - 5 * zoom, 50 - 5 * zoom))
        assert picture[50, 50, 0] > GREY > 4 * picture[50, 50, 2]


def test_a_frame_does_not_depend_on_the_one_before():
    night, fire = NightArt((40, 30), ()), Light((20, 15), 6)
    shown(1, fire, night=night)
    assert (shown(0.2, fire, night=night) == shown(0.2, fire)).all()
