import numpy as np
import pygame
import pytest

from game.core.views import Look
from game.ui.art.figures import SIDE_COLOURS, draw_figure
from game.ui.art.vehicles import vehicle_plan
from game.ui.art.vehicles.kinds import FITTINGS, SMALL_KINDS
from game.ui.art.vehicles.tracks import draw_skid
from tests.drivers.window.vehicle_art import draw_kind, portrait_of_kind

ZOOM, MIDDLE = 30, 90
SOLID = 240  # more opaque than any shadow
THREE_SEATS = [(0.35, 0), (-0.7, -0.5), (-0.7, 0.5)]
SEATS = {"motorcycle": [(0.3, 0), (-0.7, 0)], "trike": THREE_SEATS, "atv": THREE_SEATS}


def blank():
    return pygame.Surface((2 * MIDDLE, 2 * MIDDLE), pygame.SRCALPHA)


def drawn(kind, facing=0, **options):
    target = blank()
    draw_kind(target, (MIDDLE, MIDDLE), ZOOM, kind, facing, 0, **options)
    return target


def ridden(kind, **options):
    target = drawn(kind, **options)
    for x, y in SEATS[kind]:
        at = (MIDDLE + x * ZOOM, MIDDLE + y * ZOOM)
        draw_figure(target, at, ZOOM, Look("ganger", "biker", "shotgun"), 0, 0, "standing", seated=True)
    return pygame.surfarray.array3d(target).astype(int)


def all_differ(surfaces):
    return len({pygame.image.tobytes(surface, "RGBA") for surface in surfaces}) == len(surfaces)


@pytest.mark.parametrize("kind", SEATS)
def test_a_bike_fills_its_footprint(kind):
    bounds, shape = drawn(kind).get_bounding_rect(SOLID), SMALL_KINDS[kind]
    assert bounds.size == pytest.approx((shape.length * ZOOM, shape.width * ZOOM), abs=3)
    assert bounds.center == pytest.approx((MIDDLE, MIDDLE), abs=1)


@pytest.mark.parametrize("kind", SMALL_KINDS)
def test_every_state_has_its_own_picture(kind):
    shape = SMALL_KINDS[kind]
    states = [{"variant": variant} for variant in range(shape.variants)]
    states += [{"travelled": shape.cycle * share} for share in (0.25, 0.5, 0.75)]
    states += [{"side": 0}, {"side": 1}, {"wrecked": True}, {"facing": 30}, {"alpha": 100}]
    assert all_differ([drawn(kind, **state) for state in states])


@pytest.mark.parametrize("kind", SEATS)
@pytest.mark.parametrize("fitting", FITTINGS)
def test_a_fitting_shows_past_the_riders_and_all_the_other_fittings(kind, fitting):
    others = tuple(name for name in FITTINGS if name != fitting)
    changed = np.abs(ridden(kind, fittings=FITTINGS) - ridden(kind, fittings=others)).max(axis=-1) > 40
    assert changed.sum() > 50 if fitting != "side-car" or kind == "motorcycle" else not changed.any()


@pytest.mark.parametrize("kind", SEATS)
@pytest.mark.parametrize("variant", range(3))
def test_a_sides_colour_shows_past_the_riders(kind, variant):
    assert (np.abs(ridden(kind, side=4, variant=variant) - SIDE_COLOURS[4]).max(axis=-1) < 70).sum() > 100


def test_a_side_car_is_on_the_right_on_the_table_and_on_the_plan():
    bounds = drawn("motorcycle", fittings=("side-car",)).get_bounding_rect(SOLID)
    assert (bounds.top, bounds.bottom) == pytest.approx((MIDDLE - 0.45 * ZOOM, MIDDLE + 1.5 * ZOOM), abs=2)
    plan = vehicle_plan("motorcycle", (150, 400), ("side-car",)).get_bounding_rect(128)
    assert (plan.left, plan.right) == pytest.approx((75 - 0.45 * 50, 150), abs=3)


def test_unknown_fittings_and_those_on_a_boat_are_ignored():
    assert not all_differ([drawn("trike", fittings=("no-such-fitting",)), drawn("trike")])
    assert not all_differ([drawn("boat", fittings=FITTINGS), drawn("boat")])


def test_portraits_show_kind_and_fittings():
    portraits = [portrait_of_kind(kind, 32, fittings=fittings) for kind in SEATS for fittings in ((), ("spikes",))]
    assert all_differ([*portraits, portrait_of_kind("boat", 32)])


def test_a_skid_follows_its_path_however_it_is_divided_and_darkens():
    whole, divided = blank(), blank()
    draw_skid(whole, [(20, MIDDLE), (160, MIDDLE)], 25)
    draw_skid(divided, [(x, MIDDLE) for x in (20, 20, 23, 25, 100, 160)], 25)
    assert not all_differ([whole, divided])
    alpha = pygame.surfarray.array_alpha(whole)
    assert 0 < alpha[22, MIDDLE] < alpha[120, MIDDLE]
    assert whole.get_bounding_rect(20).height < 10
