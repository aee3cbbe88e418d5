from typing import get_args

import numpy as np
import pygame
import pytest

from game.core.views import Look, Pose
from game.ui.art.figures import SIDE_COLOURS, draw_figure, emblem, portrait, weapon_picture
from game.ui.art.figures.parts import FOLDER
from game.ui.art.figures.rig import HOUSES, MOUNTED_WEAPONS, WEAPON_CLASSES
from game.ui.kit.surface_cache import SurfaceCache
from tools.figure_art.__main__ import figure_parts

GANGER = Look("ganger", "orlock", "autogun")
SPIDER = Look("spider", "", "")
ROLES = ("leader", "heavy", "ganger", "juve")
TOKEN, MINIATURE = 16, 48


def drawn(look=GANGER, zoom=MINIATURE, side=0, facing=0, pose="standing", **options):
    target = pygame.Surface((160, 160), pygame.SRCALPHA)
    draw_figure(target, (80, 80), zoom, look, side, facing, pose, **options)
    return target


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def all_differ(surfaces):
    return len({pixels(surface) for surface in surfaces}) == len(surfaces)


def where(surface, colour):
    near = np.abs(pygame.surfarray.array3d(surface).astype(int) - colour).max(axis=-1) < 30
    return np.argwhere(near & (pygame.surfarray.array_alpha(surface) > 200))


@pytest.mark.parametrize("house", [*HOUSES, "no-such-house"])
def test_every_role_and_pose_of_a_house_has_its_own_picture(house):
    poses = [pose for pose in get_args(Pose) if pose != "out"]
    assert all_differ([drawn(Look(role, house, "lasgun"), pose=pose) for role in ROLES for pose in poses])


def test_houses_and_variants_differ():
    assert all_differ([drawn(Look("ganger", house, "lasgun", "", variant)) for house in HOUSES for variant in range(6)])


def test_every_weapon_differs_in_the_hand_and_on_a_button():
    weapons = [*WEAPON_CLASSES, "no-such-weapon"]
    assert all_differ([drawn(Look("ganger", "escher", weapon)) for weapon in [*weapons, ""]])
    pictures = [weapon_picture(weapon, (56, 24)) for weapon in [*weapons, *MOUNTED_WEAPONS]]
    assert all_differ(pictures)
    assert {picture.size for picture in pictures} == {(56, 24)}


def test_a_second_weapon_shows():
    assert all_differ([drawn(Look("juve", "cawdor", "stub-gun", offhand)) for offhand in ("", "knife")])


def test_tokens_tell_poses_and_weapon_classes_apart():
    assert all_differ([drawn(zoom=TOKEN, pose=pose) for pose in get_args(Pose)])
    weapons = ("sword", "stub-gun", "lasgun", "flamer", "lascannon", "frag-grenades")
    assert all_differ([drawn(Look("ganger", "escher", weapon), TOKEN) for weapon in weapons])


def test_sides_differ_in_shape_alone():
    shapes = [pygame.surfarray.array_alpha(emblem(side, 32)) > 128 for side in range(len(SIDE_COLOURS))]
    assert all((shape != other).sum() > 40 for index, shape in enumerate(shapes) for other in shapes[:index])


@pytest.mark.parametrize("zoom", [TOKEN, 24, MINIATURE, 96])
@pytest.mark.parametrize("facing", [0, 45, 90, 200, 315])
def test_the_ring_is_an_inch_wide_and_centred(zoom, facing):
    ring = where(drawn(Look("juve", "goliath", ""), zoom, facing=facing), SIDE_COLOURS[0])
    low, high = ring.min(axis=0), ring.max(axis=0) + 1
    assert (low + high) / 2 == pytest.approx((80, 80), abs=1.5)
    assert high - low == pytest.approx((zoom, zoom), rel=0.2)


def test_a_facing_of_90_points_down_the_screen():
    bounds = drawn(Look("heavy", "orlock", "lascannon"), facing=90).get_bounding_rect(200)
    assert bounds.bottom - 80 > 1.5 * (80 - bounds.top)


def test_a_fighter_who_is_out_leaves_only_a_faint_stain():
    assert 0 < pygame.surfarray.array_alpha(drawn(pose="out")).max() < 128


def test_fading_a_figure_does_not_fade_it_for_good():
    solid = pixels(drawn())
    assert pygame.surfarray.array_alpha(drawn(alpha=100)).max() == pytest.approx(100, abs=2)
    assert pixels(drawn()) == solid


def test_the_walk_cycle_moves_and_comes_round():
    assert all_differ([drawn(stride=stride) for stride in (0, 0.25, 0.75)])
    assert pixels(drawn(stride=1)) == pixels(drawn())


def test_a_small_portrait_is_still_the_detailed_figure():
    portraits = [portrait(Look("ganger", house, "lasgun"), 0, 24) for house in HOUSES]
    assert all_differ(portraits)
    assert portraits[0].size == (24, 24)


def test_the_cache_drops_what_was_used_longest_ago():
    cache = SurfaceCache(megabytes=0.6)
    made = []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((256, 256)))
    assert made == ["a", "b", "c", "b"]
    assert cache.bytes <= cache.budget


def test_every_sculpted_part_has_its_file():
    assert set(figure_parts()) <= {path.stem for path in FOLDER.glob("*.png")}


def solid_area(surface):
    return (pygame.surfarray.array_alpha(surface) > 200).sum()


def test_mammas_have_looks_of_their_own():
    assert all_differ([drawn(Look(role, "biker", "knife", "", n)) for role in ("mamma", "ganger") for n in range(3)])


@pytest.mark.parametrize("zoom", [TOKEN, MINIATURE])
@pytest.mark.parametrize("pose", ["standing", "pinned", "down"])
def test_a_rider_covers_less_than_a_fighter_on_foot(zoom, pose):
    assert 0 < solid_area(drawn(zoom=zoom, pose=pose, seated=True)) < 0.8 * solid_area(drawn(zoom=zoom, pose=pose))


def test_a_rider_does_not_walk():
    assert pixels(drawn(seated=True, stride=0.25)) == pixels(drawn(seated=True))


def test_a_spider_spans_its_legs_and_moves_them():
    assert drawn(SPIDER).get_bounding_rect(128).size == pytest.approx((1.6 * MINIATURE,) * 2, rel=0.12)
    assert all_differ([drawn(SPIDER, stride=stride) for stride in (0, 0.125, 0.25, 0.625, 0.75)])


@pytest.mark.parametrize("zoom", [TOKEN, MINIATURE])
def test_a_spider_has_no_side_and_stays_plain_when_dead(zoom):
    assert pixels(drawn(SPIDER, zoom, side=1)) == pixels(drawn(SPIDER, zoom))
    assert all_differ([drawn(SPIDER, zoom, pose=pose) for pose in ("standing", "down")])
    assert all(solid_area(drawn(SPIDER, zoom, pose=pose)) > 0.7 * zoom**2 for pose in ("down", "out"))
