"""Clicks, keys and typing at random."""

import pygame

from game.ui.kit import LEFT, RIGHT

KEYS = (
    *map(ord, "123456789bgrfeq=-"),
    *[pygame.K_RETURN, pygame.K_TAB, pygame.K_SPACE] * 4,
    *(pygame.K_ESCAPE, pygame.K_F1, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_DELETE),
)
WORDS = ("<b>Bob</b>", "=1+1", "Жёлтый Ωμέγα", "7", "-1", "../x", " ", "w" * 70)


def fiddle(hands, rng, area, avoided, places=()):
    """One act. It points within `area`, often at one of `places`, and clicks no widget named with an `avoided` word."""
    anywhere = (rng.randrange(area.left, area.right), rng.randrange(area.top, area.bottom))
    spot = rng.choice([anywhere, rng.choice([place for place in places if area.collidepoint(place)] or [anywhere])])
    # Picking the family first keeps a long list from drowning out the buttons beside it.
    families = {}
    for widget in sorted(each for each in hands.widgets if not any(word in each for word in avoided)):
        families.setdefault(widget.partition(".")[0], []).append(widget)
    widget = rng.choice(rng.choice(list(families.values()))) if families else anywhere
    pointing = 5 if places else 1
    acts = {
        lambda: hands.click(widget): 16,
        lambda: hands.click(spot): 2 * pointing,
        lambda: hands.click(spot, rng.choice([LEFT, RIGHT]), shift=True): pointing,
        lambda: hands.drag(rng.choice([spot, widget]), anywhere, rng.choice([LEFT, RIGHT])): pointing,
        # A key while the button is down, and the release after it.
        lambda: (hands.press(spot), hands.key(rng.choice(KEYS)), hands.move(anywhere), hands.release()): pointing,
        lambda: hands.key(rng.choice(KEYS)): 4 + 2 * pointing,
        lambda: hands.wheel(rng.randint(-4, 4), spot): 2,
        lambda: hands.key(pygame.K_z, ctrl=True): 1,
        lambda: hands.key(pygame.K_ESCAPE): 1,
        lambda: hands.type(rng.choice(WORDS)): 1,
    }
    rng.choices(list(acts), list(acts.values()))[0]()


def fiddle_with_the_battle(hands, rng):
    """Never with its menus, which lead off the screen."""
    camera, models = hands.screen.camera, hands.screen.session.playback.models
    fiddle(hands, rng, camera.view, ["menu", "players"], camera.pixels([model.pos for model in models if model.pos]))
