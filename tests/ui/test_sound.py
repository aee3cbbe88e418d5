import wave

import numpy as np
import pygame
import pytest

from game.ui.art.effects import IMPACT_STYLES, SHOT_STYLES
from game.ui.sound import FOLDER, Sounds

OTHERS = ("click", "select", "refuse", "dice", "step", "turn", "down", "out", "jam", "victory")
VEHICLES = ("alert", "engine", "tracks", "bike", "skid", "oars", "swing")


@pytest.fixture
def thrift():
    """Here the sounds are really loaded."""


@pytest.fixture(autouse=True)
def fresh_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", sorted({*SHOT_STYLES, *IMPACT_STYLES, *OTHERS, *VEHICLES}))
def test_a_sound_is_mono_audible_unclipped_and_ends_quietly(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert file.getnchannels() == 1
        levels = np.abs(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768)
    assert 0.05 < levels.max() < 0.85
    assert levels[-20:].max() < 0.01


def test_a_sound_plays_at_the_volume_last_set():
    sounds = Sounds(1)
    sounds.volume = 0.5
    sounds.play("victory")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5


def test_nothing_plays_when_muted_or_for_an_unknown_name():
    Sounds(0).play("victory")
    Sounds(1).play("no-such-sound")
    assert not pygame.mixer.get_busy()


def test_volume_stays_in_range():
    assert (Sounds(-1).volume, Sounds(3).volume) == (0, 1)


def test_no_sound_card_is_no_error(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds(1)
    sounds.volume = 0.3
    sounds.play("click")
    assert not pygame.mixer.get_init()
