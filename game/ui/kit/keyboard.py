"""Makes the game's keys the same on every keyboard layout."""

import string

import pygame
from pygame import Event

_LETTERS = {getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in string.ascii_lowercase}
_DIGITS = {getattr(pygame, f"KSCAN_{pad}{digit}"): ord(digit) for digit in string.digits for pad in ("", "KP_")}
_SIGNS = {pygame.KSCAN_MINUS: pygame.K_MINUS, pygame.KSCAN_EQUALS: pygame.K_EQUALS}
_STEPS = {  # of demo mode
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
}
_TWINS = {
    pygame.K_KP_ENTER: pygame.K_RETURN,
    pygame.K_KP_PLUS: pygame.K_EQUALS,
    pygame.K_PLUS: pygame.K_EQUALS,
    pygame.K_KP_MINUS: pygame.K_MINUS,
}
_BY_PLACE = frozenset(map(ord, "wasdqe"))  # chosen for where they lie, not for their letters
_LAST_ASCII = 127


def key_code(event: Event, *, shortcut: bool = False) -> int:
    """A Latin letter goes by its name. Digits, other alphabets and, outside a `shortcut`, WASD go by their place."""
    code, place = _TWINS.get(event.key, event.key), getattr(event, "scancode", 0)
    if place in _DIGITS:
        return _DIGITS[place]
    if code in (pygame.K_MINUS, pygame.K_EQUALS):
        return int(code)
    if place in _STEPS and code > _LAST_ASCII:
        return _STEPS[place]
    there = _LETTERS.get(place) or _SIGNS.get(place) or code
    by_name = pygame.K_a <= code <= pygame.K_z and (shortcut or not _BY_PLACE & {code, there})
    return int(code if by_name else there)


def typed_sign(code: int, text: str) -> int | None:
    """The key that was meant, if the press of `code` typed a sign that many layouts reach with Shift or AltGr."""
    return ord(text) if len(text) == 1 and ord(text) in _STEPS.values() and code not in _BY_PLACE else None
