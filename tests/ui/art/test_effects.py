import pygame
import pytest

from game.ui.art.effects import (
    IMPACT_STYLES,
    SHOT_STYLES,
    draw_burning,
    draw_impact,
    draw_scorch,
    draw_shot,
    draw_wreck_fire,
)

GROUND = (60, 60, 70)


def drawn(draw, *arguments):
    target = pygame.Surface((400, 300))
    target.fill(GROUND)
    draw(target, *arguments)
    return pygame.surfarray.array3d(target)


def changed(picture):
    return (picture != GROUND).any(axis=-1)


def shot(style, t=0.4, seed=1, start=(60, 150), end=(340, 150)):
    return drawn(draw_shot, style, start, end, t, 24, seed)


def impact(style, t=0.3, seed=1):
    return drawn(draw_impact, style, (200, 150), 30, t, 24, seed)


@pytest.mark.parametrize(
    ("effect", "style"), [*((shot, style) for style in SHOT_STYLES), *((impact, style) for style in IMPACT_STYLES)]
)
def test_an_effect_moves_repeats_and_ends(effect, style):
    assert changed(effect(style)).any()
    assert (effect(style) == effect(style)).all()
    assert (effect(style) != effect(style, t=0.7)).any()
    assert not changed(effect(style, t=1)).any()


def test_styles_and_seeds_differ():
    pictures = [*map(shot, SHOT_STYLES), *map(impact, IMPACT_STYLES), impact("explosion", seed=2)]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)


@pytest.mark.parametrize("style", SHOT_STYLES)
def test_a_shot_flashes_at_the_muzzle_and_reaches_its_target(style):
    assert shot(style, t=0.03)[62, 150].sum() > sum(GROUND) + 150
    assert changed(shot(style, t=0.95))[300:360, 125:175].any()


@pytest.mark.parametrize("style", SHOT_STYLES)
def test_a_shot_may_have_no_length_or_start_off_the_screen(style):
    assert changed(shot(style, t=0.1, end=(60, 150))).any()
    assert not changed(shot(style, start=(-3000, -900), end=(-2700, -900))).any()


@pytest.mark.parametrize("style", IMPACT_STYLES)
def test_an_impact_stays_near_its_centre(style):
    marks = changed(impact(style))
    assert marks.sum() == marks[120:280, 70:230].sum()


def test_unknown_styles_fall_back():
    assert (shot("no-such-style") == shot("bullet")).all()
    assert (impact("no-such-style") == impact("spark")).all()


def test_flames_flicker_and_never_go_out():
    frames = [drawn(draw_burning, (200, 150), 32, seconds) for seconds in (0, 0.1, 3600.3)]
    assert len({frame.tobytes() for frame in frames}) == len(frames)
    assert all(frame[..., 0].max() > 230 for frame in frames)


def test_each_wreck_burns_in_its_own_way_for_ever():
    frames = [drawn(draw_wreck_fire, (200, 150), 40, seconds, seed) for seconds in (0, 0.1, 3600.3) for seed in (1, 2)]
    assert len({frame.tobytes() for frame in frames}) == len(frames)
    assert all(frame[160:240, 110:190, 0].max() > 230 for frame in frames)


def test_a_scorch_darkens_the_ground_within_its_radius():
    picture = drawn(draw_scorch, (200, 150), 40, 7)
    assert picture[190:210, 140:160].mean() < 40
    assert changed(picture).sum() == changed(picture)[160:240, 110:190].sum()
