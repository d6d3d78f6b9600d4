"""Effects and music. With no audio device, or once the mixer has failed, all of it does nothing."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.campaign.state import Game
from game.engine.events import Event
from game.ui.sound.catalogue import RATE, Noise, ducks_music, missing_sounds
from game.ui.sound.effects import Effects
from game.ui.sound.hearing import noises
from game.ui.sound.music import Music

__all__ = ["Sound", "missing_sounds"]

CHANNELS = 24
# A pygame built without a mixer raises NotImplementedError.
_FAILURES = (pygame.error, OSError, NotImplementedError)


class Sound:
    def __init__(self) -> None:
        self._effects, self._music = Effects(), Music()
        self._working = True
        self._attempt(_open_mixer)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects.volume = pygame.math.clamp(effects, 0, 1)
        self._music.volume = pygame.math.clamp(music, 0, 1)

    def cue(self, name: str) -> None:
        self._attempt(lambda: self._play(Noise(name), 0.0))

    def hear(self, game: Game, event: Event, pan: float | None) -> None:
        """`pan` runs from -1 on the left to 1 on the right, and is None for what cannot be seen."""

        def play() -> None:
            for noise in noises(game, event):
                if pan is not None or noise.carries:
                    self._play(noise, pan or 0.0)

        self._attempt(play)

    def play_music(self, name: str | None) -> None:
        self._music.wanted = name

    def update(self, seconds: float) -> None:
        self._attempt(lambda: self._effects.update(seconds))
        self._attempt(lambda: self._music.update(seconds))

    def _play(self, noise: Noise, pan: float) -> None:
        if self._effects.play(noise, pan) and ducks_music(noise.name):
            self._music.duck()

    def _attempt(self, work: Callable[[], None]) -> None:
        if not self._working:
            return
        try:
            work()
        except _FAILURES:
            self._working = False
            with suppress(*_FAILURES):
                pygame.mixer.stop()  # or the music would loop on, out of reach of its slider


def _open_mixer() -> None:
    pygame.mixer.init(RATE, -16, 2, 1024, allowedchanges=0)
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(Music.DECKS)
