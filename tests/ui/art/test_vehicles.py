import numpy as np
import pygame
import pytest

from game.ui.art.figures import SIDE_COLOURS
from game.ui.art.vehicles import vehicle_plan
from game.ui.art.vehicles.kinds import KINDS
from game.ui.art.vehicles.tracks import draw_tracks
from tests.drivers.window.vehicle_art import draw_kind, portrait_of_kind

ZOOM, MIDDLE = 24, 160
SOLID = 240  # more opaque than any shadow


def blank():
    return pygame.Surface((2 * MIDDLE, 2 * MIDDLE), pygame.SRCALPHA)


def drawn(kind, facing=0, turret=0, **options):
    target = blank()
    draw_kind(target, (MIDDLE, MIDDLE), ZOOM, kind, facing, turret, **options)
    return target


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def all_differ(surfaces):
    return len({pixels(surface) for surface in surfaces}) == len(surfaces)


def solid(surface):
    return pygame.surfarray.array_alpha(surface) > SOLID


@pytest.mark.parametrize("kind", KINDS)
def test_a_vehicle_fills_its_footprint(kind):
    bounds, shape = drawn(kind).get_bounding_rect(SOLID), KINDS[kind]
    assert MIDDLE - bounds.left == pytest.approx(shape.length / 2 * ZOOM, abs=2)
    assert (MIDDLE - bounds.top, bounds.bottom - MIDDLE) == pytest.approx([shape.width / 2 * ZOOM] * 2, abs=2.5)


@pytest.mark.parametrize("kind", KINDS)
def test_every_state_has_its_own_picture(kind):
    states = [{}, {"side": 0}, {"side": 1}, {"wrecked": True}, {"facing": 30}]
    states += [{"travelled": KINDS[kind].cycle * share} for share in (0.25, 0.5, 0.75)]
    if kind != "sentinel":
        states += [{"turret": 40}, {"hatch_open": True}]
    assert all_differ([drawn(kind, **state) for state in states])


def test_the_chimeras_differ_and_unknown_kinds_and_variants_fall_back():
    assert all_differ([drawn("chimera", variant=variant) for variant in (0, 1)])
    assert pixels(drawn("no-such-kind", variant=2)) == pixels(drawn("chimera"))


@pytest.mark.parametrize("kind", ["hellhammer", "leman-russ", "sentinel"])
def test_the_gun_ends_at_its_muzzle(kind):
    x, y = (pygame.Vector2(KINDS[kind].gun) + pygame.Vector2(KINDS[kind].pivot, 0)).rotate(90)
    picture = drawn(kind, 90, 90)
    assert picture.get_bounding_rect(SOLID).bottom == pytest.approx(MIDDLE + y * ZOOM, abs=2)
    assert solid(picture)[round(MIDDLE + x * ZOOM), round(MIDDLE + y * ZOOM) - 4]


def test_the_turret_keeps_its_bearing_when_the_hull_turns():
    assert drawn("hellhammer", 0, 90).get_bounding_rect(SOLID).bottom == pytest.approx(MIDDLE + 5.1 * ZOOM, abs=2)
    assert drawn("hellhammer", 180, 90).get_bounding_rect(SOLID).bottom == pytest.approx(MIDDLE + 5.1 * ZOOM, abs=2)


@pytest.mark.parametrize("kind", KINDS)
def test_a_crewed_vehicle_wears_its_sides_colour(kind):
    def coloured(**options):
        colours = pygame.surfarray.array3d(drawn(kind, **options)).astype(int)
        return (np.abs(colours - SIDE_COLOURS[4]).max(axis=-1) < 60).sum()

    assert coloured(side=4) > coloured() + 30


@pytest.mark.parametrize("kind", KINDS)
def test_a_wreck_is_blackened(kind):
    whole, wreck = (pygame.surfarray.array3d(p)[solid(p)].mean() for p in (drawn(kind), drawn(kind, wrecked=True)))
    assert wreck < 0.75 * whole


@pytest.mark.parametrize("kind", KINDS)
def test_a_ghost_is_the_whole_vehicle_evenly_faded(kind):
    before = drawn(kind, 40, 10)
    ghost = pygame.surfarray.array_alpha(drawn(kind, 40, 10, alpha=100))
    assert np.abs(ghost - pygame.surfarray.array_alpha(before) * (100 / 255)).max() < 4
    assert pixels(drawn(kind, 40, 10)) == pixels(before)


@pytest.mark.parametrize("kind", KINDS)
def test_a_plan_is_fitted_by_its_footprint(kind):
    plan = vehicle_plan(kind, (140, 400))
    bounds = plan.get_bounding_rect(128)
    assert plan.size == (140, 400)
    assert bounds.width == pytest.approx(140, abs=3)
    assert bounds.bottom - 200 == pytest.approx(70 * KINDS[kind].length / KINDS[kind].width, abs=3)


def test_portraits_are_square_and_differ():
    portraits = [portrait_of_kind(kind, 32, wrecked=wrecked) for kind in KINDS for wrecked in (False, True)]
    assert all_differ(portraits)
    assert {portrait.size for portrait in portraits} == {(32, 32)}


def test_track_marks_lie_either_side_of_the_path_however_it_is_divided():
    whole, divided = blank(), blank()
    draw_tracks(whole, [(20, MIDDLE), (300, MIDDLE)], 4, 25)
    draw_tracks(divided, [(x, MIDDLE) for x in (20, 20, 23, 25, 140, 300)], 4, 25)
    assert pixels(whole) == pixels(divided)
    assert whole.get_bounding_rect(20).height == pytest.approx(100, abs=3)
    assert not pygame.surfarray.array_alpha(whole)[:, MIDDLE - 20 : MIDDLE + 20].any()
