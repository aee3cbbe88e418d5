import pygame
import pytest

from game.ui.kit import Ui, fonts, shapes, theme
from game.ui.kit.surface_cache import SurfaceCache
from tools.icons import BORROWED, DRAWN

RED = (255, 0, 0)


@pytest.fixture
def ui():
    pygame.display.init()
    ui = Ui()
    ui.begin(pygame.display.set_mode((600, 300)), 1.5, 0, [])
    ui.surface.fill("black")
    return ui


def inked(ui):
    return pygame.mask.from_threshold(ui.surface, "black", (1, 1, 1)).count() < 600 * 300


def test_logical_units_become_real_pixels(ui):
    assert ui.area == (0, 0, 400, 200)
    assert (ui.px(10), ui.px((2, 4)), ui.px((2, 4, 10, 20))) == (15, (3, 6), (3, 6, 15, 30))
    assert all(ui.px((x, 0, 7, 1)).right == ui.px((x + 7, 0, 7, 1)).left for x in range(20))


@pytest.mark.parametrize(
    "text", ["<b>Bob</b>", "a\0b", "a\nb", "😀", "\udc80x", "\u200bx", "x\u0301", "W" * 5000], ids=len
)
def test_any_text_is_drawn_as_one_line_within_its_width(ui, text):
    rect = ui.text(text, (0, 0), width=120)
    assert inked(ui)
    assert rect.width <= 120
    assert rect.height == ui.text_size("x")[1]
    assert ui.paragraph(text, (0, 0), 120) == ui.paragraph_size(text, 120)[1]


@pytest.mark.parametrize("text", ["", "\u200b", "\0"], ids=ascii)
def test_invisible_text_draws_nothing(ui, text):
    ui.text(text, (0, 0))
    ui.paragraph(text, (0, 0), 0)
    assert not inked(ui)


def test_greek_and_cyrillic_letters_are_not_all_the_same_box():
    pictures = {pygame.image.tobytes(fonts.render(letter, "display", 20, RED), "RGBA") for letter in "ЖЯλξ"}
    assert len(pictures) == 4


def test_wrapping_keeps_every_letter_and_breaks_long_words():
    text = "Two words\n" + "m" * 40 + " end"
    lines = fonts.wrapped(text, "text", 15, 100)
    assert lines[0] == "Two words"
    assert "".join(lines).replace(" ", "") == "".join(text.split())
    assert max(fonts.width_of(line, "text", 15) for line in lines) <= 100


def test_a_box_has_a_border_a_translucent_fill_and_soft_corners(ui):
    ui.box((0, 0, 40, 40), theme.faded((0, 0, 255), 0.5), RED, radius=10)
    assert ui.surface.get_at((30, 0))[:3] == RED
    assert ui.surface.get_at((30, 30)).b == pytest.approx(128, abs=3)
    assert ui.surface.get_at((0, 0))[:3] == (0, 0, 0)
    assert any(20 < ui.surface.get_at((x, 0)).r < 235 for x in range(15))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(ui, face):
    ui.die((0, 0, 40, 40), face)
    pips = pygame.mask.from_threshold(ui.surface.subsurface(5, 5, 50, 48), theme.INK, (4, 4, 4))
    assert len(pips.connected_components(20)) == face


def test_a_picture_fits_inside_its_rect_or_covers_it(ui):
    picture = pygame.Surface((20, 10))
    picture.fill(RED)
    ui.picture(picture, (0, 0, 40, 40))
    ui.picture(picture, (40, 0, 40, 40), cover=True)
    assert [ui.surface.get_at(pixel).r > 240 for pixel in [(30, 2), (30, 30), (90, 2)]] == [False, True, True]


def test_every_icon_is_there_and_takes_its_colour(ui):
    for name in BORROWED | DRAWN:
        assert pygame.mask.from_threshold(shapes.icon(name, 28, RED), RED, (1, 1, 1)).count() > 30, name
        assert 30 < pygame.mask.from_surface(shapes.icon(name, 28, RED)).count() < 700, name


def test_the_cache_keeps_what_is_in_use_within_its_budget():
    cache = SurfaceCache(megabytes=1)
    favourite = cache.drawn(pygame.Surface, (10, 10))
    for width in range(100, 200):
        cache.drawn(pygame.Surface, (width, 100))
        assert cache.drawn(pygame.Surface, (10, 10)) is favourite
        assert cache.bytes <= 2**20
