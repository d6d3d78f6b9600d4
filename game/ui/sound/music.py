"""Loops one track at a time, and cross-fades to the next."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import pygame

from game.ui.sound.catalogue import track_path

FADE_SECONDS = 2.0
DUCK_SECONDS = 4.5
DUCK_DEPTH = 0.7


class Music:
    """pygame streams only one file at a time, so tracks are decoded whole and played on two channels."""

    DECKS = 2

    def __init__(self) -> None:
        self.volume = 1.0
        self.wanted: str | None = None
        self._playing: str | None = None
        self._deck = 0
        self._fading = self._ducked = 0.0  # seconds left
        decoder = ThreadPoolExecutor(1)  # a track takes many frames to decode, and 15 MB to keep
        self._track = lru_cache(self.DECKS)(lambda name: decoder.submit(pygame.Sound, track_path(name)))

    def duck(self) -> None:
        self._ducked = DUCK_SECONDS

    def update(self, seconds: float) -> None:
        self._fading, self._ducked = max(0, self._fading - seconds), max(0, self._ducked - seconds)
        if self.wanted != self._playing:
            track = self._track(self.wanted) if self.wanted else None
            if not self._fading and (track is None or track.done()):
                self._cross_fade(track.result() if track else None)
        # The mixer fades the channels, smoothly however seldom frames come, so the slider sets the tracks.
        volume = self.volume * (1 - DUCK_DEPTH * min(1, 2 * self._ducked / DUCK_SECONDS))
        for deck in range(self.DECKS):
            if sound := pygame.Channel(deck).get_sound():
                sound.set_volume(volume)

    def _cross_fade(self, track: pygame.Sound | None) -> None:
        milliseconds = round(FADE_SECONDS * 1000)
        pygame.Channel(self._deck).fadeout(milliseconds)
        self._deck = (self._deck + 1) % self.DECKS
        channel = pygame.Channel(self._deck)
        channel.stop()
        if track:
            channel.set_volume(1)
            channel.play(track, loops=-1, fade_ms=milliseconds)
        self._playing, self._fading = self.wanted, FADE_SECONDS
