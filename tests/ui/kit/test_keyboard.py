import pygame
import pytest

from game.ui.kit.inputs import Inputs, Key


def pressed(letter, place, mod=0, text=""):
    inputs = Inputs()
    inputs.advance([], 0)
    code = ord(letter) if isinstance(letter, str) else letter
    scancode = getattr(pygame, f"KSCAN_{place}")
    typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
    inputs.advance([pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod), *typed], 0)
    return inputs


@pytest.mark.parametrize(
    ("letter", "place", "meant"),
    [
        *(("z", "W", "w"), ("q", "A", "a"), ("a", "Q", "q"), ("&", "1", "1"), ("-", "6", "6"), (")", "MINUS", "-")),
        ("m", "SEMICOLON", "m"),  # French
        *(("+", "RIGHTBRACKET", "="), ("-", "SLASH", "-"), ("y", "Z", "y")),  # German
        *(("ц", "W", "w"), ("р", "H", "h"), ("б", "COMMA", ","), ("ъ", "RIGHTBRACKET", "]")),  # Russian
        *((pygame.K_KP_PLUS, "KP_PLUS", "="), (pygame.K_KP_MINUS, "KP_MINUS", "-"), (pygame.K_KP_3, "KP_3", "3")),
    ],
)
def test_a_key_means_the_same_on_any_layout(letter, place, meant):
    inputs = pressed(letter, place)
    assert (inputs.key, inputs.keys) == (Key(ord(meant)), {ord(meant)})


@pytest.mark.parametrize(("letter", "place", "meant"), [("ы", "S", "s"), ("z", "W", "z"), ("z", "Y", "z")])
def test_a_shortcut_goes_by_its_letter_if_the_layout_has_it(letter, place, meant):
    assert pressed(letter, place, pygame.KMOD_LCTRL).key == Key(ord(meant), ctrl=True)


@pytest.mark.parametrize(
    ("letter", "place", "mod", "text", "meant"),
    [
        (",", "M", 0, ",", ","),  # French
        (";", "COMMA", pygame.KMOD_LSHIFT, ".", "."),
        ("9", "9", pygame.KMOD_LCTRL | pygame.KMOD_RALT, "]", "]"),  # German, with Windows' AltGr
        (".", "E", 0, ".", "e"),  # Dvorak
    ],
)
def test_a_sign_is_the_key_however_it_is_typed(letter, place, mod, text, meant):
    inputs = pressed(letter, place, mod, text)
    assert (inputs.key, inputs.typed) == (Key(ord(meant)), text)
