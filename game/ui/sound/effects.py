"""Plays effects, varied and thinned so that a crowded fight does not rattle."""

import random
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from math import inf
from pathlib import Path

import numpy as np
import pygame

from game.ui.sound.catalogue import BELLS, CUES, Noise, ducks_music, takes
from game.ui.sound.music import Music

# Seconds before the same effect may start again.
GAP = 0.07
LONG_GAPS = {"hurt": 0.7, "wake": 2.0, "death": 0.25, "cast": 0.3, "impact": 0.15, "heal": 0.6, "summon": 0.5}
# With this many effects sounding, each new one plays at half its power.
CROWD = 8
WIDTH = 0.7


class Effects:
    def __init__(self) -> None:
        self.volume = 1.0
        self._dice = random.Random()  # its own, so that sound never touches the rules' dice
        self._now = 0.0
        self._started: dict[str, float] = {}
        self._takes: dict[str, list[Path]] = {}
        decoder = ThreadPoolExecutor(1)
        self._load = lru_cache(maxsize=64)(lambda take, pitch: decoder.submit(_decoded, take, pitch))
        self._due: list[tuple[Future[pygame.Sound], str, float]] = []

    def update(self, seconds: float) -> None:
        """Starts what has been decoded. A sound may be a frame late; a frame may not."""
        self._now += seconds
        due, self._due = self._due, []
        for sound, name, pan in due:
            self._start(sound.result(), name, pan) if sound.done() else self._due.append((sound, name, pan))

    def play(self, noise: Noise, pan: float) -> bool:
        """Returns whether it will be heard."""
        name = noise.name
        gap = max(LONG_GAPS.get(word, GAP) for word in name.split("-"))
        if not self.volume or self._now - self._started.get(name, -inf) < gap:
            return False
        if take := self._next_take(name):
            semitones = noise.semitones + (0 if _tuned(name) else self._drift(name))
            self._due.append((self._load(take, semitones), name, pan))
            self._started[name] = self._now
        return take is not None

    def _start(self, sound: pygame.Sound, name: str, pan: float) -> None:
        channels = [pygame.Channel(n) for n in range(Music.DECKS, pygame.mixer.get_num_channels())]
        free = [channel for channel in channels if not channel.get_busy()]
        if free or _tuned(name):
            crowd = 0 if _tuned(name) or ducks_music(name) else len(channels) - len(free)
            volume = self.volume / (1 + crowd / CROWD) ** 0.5
            side = WIDTH * pygame.math.clamp(pan, -1, 1)
            channel = (free or channels)[-1]
            channel.play(sound)
            channel.set_volume(volume * min(1, 1 - side), volume * min(1, 1 + side))

    def _drift(self, name: str) -> int:
        """An effect with one take is in the music's key, and stays there."""
        return self._dice.randint(-1, 1) if len(self._takes[name]) > 1 else 0

    def _next_take(self, name: str) -> Path | None:
        """Any but the one that was heard last."""
        if name not in self._takes:
            self._takes[name] = takes(name)
        if not (paths := self._takes[name]):
            return None
        paths.append(paths.pop(self._dice.randrange(max(1, len(paths) - 1))))
        return paths[-1]


def _tuned(name: str) -> bool:
    return name in CUES or name in BELLS


def _decoded(path: Path, semitones: int) -> pygame.Sound:
    sound = pygame.Sound(path)
    if not semitones:
        return sound
    samples = pygame.sndarray.samples(sound)
    steps, before = np.arange(0, len(samples) - 1, 2 ** (semitones / 12)), np.arange(len(samples))
    sides = [np.interp(steps, before, side) for side in samples.T]
    return pygame.sndarray.make_sound(np.stack(sides, axis=1).astype(samples.dtype))
