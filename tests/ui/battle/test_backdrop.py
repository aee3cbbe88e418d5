"""A kept picture of the ground must look like one that is painted afresh."""

import pygame
import pytest
from pygame import Rect

from game.ui.art.night import Light, NightArt
from game.ui.battle.table.backdrop import Backdrop
from game.ui.kit import theme

VIEW = Rect(20, 10, 300, 200)
ZOOM = 10


class Yard:
    """A striped table at night, with a searchlight and a fire."""

    def __init__(self):
        self.backdrop, self.night = Backdrop(), NightArt((40, 30), ())
        self.fire, self.darkness = Light((12, 9), 3), 1.0
        self.painted = []

    def paint(self, target, origin):
        self.painted.append(target.get_clip())
        for stripe in range(40):
            pygame.draw.rect(target, (90 + 4 * stripe, 120, 150), (origin[0] + stripe * ZOOM, origin[1], ZOOM, 300))
        self.night.draw(target, origin, ZOOM, self.darkness, [self.fire, Light((20, 15), 2, kind="spot")])

    def frame(self, origin, changed=()):
        self.painted, target = [], cleared()
        self.backdrop.draw(target, origin, self.darkness, changed, lambda: self.paint(target, origin))
        assert target.get_clip() == VIEW
        return pygame.image.tobytes(target, "RGB")

    def afresh(self, origin):
        self.paint(target := cleared(), origin)
        return pygame.image.tobytes(target, "RGB")


def cleared():
    target = pygame.Surface((340, 230), depth=32)
    target.fill(theme.BACKDROP)
    target.set_clip(VIEW)
    return target


@pytest.fixture
def yard():
    yard = Yard()
    yard.frame((0, 0))
    yard.frame((0, 0))
    return yard


def test_a_still_view_is_not_painted_again(yard):
    shown = yard.frame((0, 0))
    assert not yard.painted
    assert shown == yard.afresh((0, 0))


@pytest.mark.parametrize("origins", [[(7, 0), (45, 33)], [(-9, -4), (-130, -110), (-125, -120)], [(900, 0), (0, 0)]])
def test_panning_leaves_no_seams(yard, origins):
    for origin in origins:
        assert yard.frame(origin) == yard.afresh(origin)


def test_panning_paints_only_what_slides_into_view(yard):
    yard.frame((-7, 0))
    assert yard.painted == [Rect(313, 10, 7, 200)]


def test_a_changed_area_is_painted_again(yard):
    yard.fire = Light((13, 9), 3)
    assert yard.frame((0, 0), [Rect(85, 55, 80, 70)]) == yard.afresh((0, 0))


def test_a_new_look_shows_at_once_and_stays(yard):
    yard.darkness = 0.7
    assert yard.frame((0, 0)) == yard.frame((0, 0)) == yard.frame((0, 0)) == yard.afresh((0, 0))
