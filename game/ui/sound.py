"""Plays the game's sounds, or nothing on a machine that cannot."""

import pygame

from game.folders import ASSETS

FOLDER = ASSETS / "sounds"
_CHANNELS = 16


class Sounds:
    def __init__(self, volume: float) -> None:
        self._sounds = _load()
        self.volume = volume

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)
        if self._sounds and pygame.mixer.get_init():
            for sound in self._sounds.values():
                sound.set_volume(self._volume)

    def play(self, name: str) -> None:
        """An unknown name is silent."""
        if self._volume and name in self._sounds and pygame.mixer.get_init():
            self._sounds[name].play()


def _load() -> dict[str, "pygame.mixer.Sound"]:
    try:
        if not pygame.mixer.get_init():
            pygame.mixer.init()
        pygame.mixer.set_num_channels(_CHANNELS)
        return {path.stem: pygame.mixer.Sound(path) for path in FOLDER.glob("*.wav")}
    except (pygame.error, NotImplementedError):  # no sound card, or a pygame built without a mixer
        return {}
