"""Labels fit, and what floats keeps off them."""

import pygame

from game.ui.kit import Ui
from game.ui.learn.highlight import FLAG, Highlight, draw_highlight
from game.ui.menus.gang_cards import paints_for
from tests.drivers.window.proofreader import Proofreader


def blank():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    ui = Ui()
    proofreader = Proofreader(ui)
    ui.begin(pygame.Surface((1280, 720)), 1.0, 0.0, [])
    return ui, proofreader.faults


def test_a_label_shrinks_before_it_is_cut_and_the_proofreader_finds_the_rest():
    ui, faults = blank()
    wanted = ui.text_size("Hellhammer cannon")[0]
    assert ui.text("Hellhammer cannon", (0, 0), width=wanted * 0.85).width <= wanted * 0.85 + 1
    assert not faults
    ui.text("Demolisher cannon", (0, 0), width=40)
    ui.box((100, 100, 40, 30))
    ui.text("Twin heavy bolter", (104, 104))
    assert set(faults) == {"Demolisher cannon", "Twin heavy bolter"}


def test_a_toast_and_a_lessons_flag_cover_no_text():
    ui, _ = blank()
    lines = [ui.text("Move your fighters. " * 5, at) for at in ((300, 125), (200, 622))]
    draw_highlight(ui, Highlight(pygame.Rect(340, 648, 84, 64), "Choose this"), ui.area)
    ui.toast('Saved as "Tuesday".')
    ui.end()
    assert [ui.widgets[each].collidelist(lines) for each in (FLAG, "toast")] == [-1, -1]


def test_gangs_take_the_paint_most_like_their_colour_but_never_the_same_one():
    assert paints_for({"blue": "#40b068", "red": "#488cff", "green": "#30c8c0"}) == {"blue": 2, "red": 0, "green": 1}
