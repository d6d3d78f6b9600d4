"""Plays effects, varied and thinned so that a crowded fight does not rattle."""

import random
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
        self._loaded: dict[tuple[Path, int], pygame.Sound] = {}

    def update(self, seconds: float) -> None:
        self._now += seconds

    def play(self, noise: Noise, pan: float) -> bool:
        """Returns whether it was played."""
        name = noise.name
        gap = max(LONG_GAPS.get(word, GAP) for word in name.split("-"))
        if not self.volume or self._now - self._started.get(name, -inf) < gap:
            return False
        channels = [pygame.Channel(n) for n in range(Music.DECKS, pygame.mixer.get_num_channels())]
        free = [channel for channel in channels if not channel.get_busy()]
        tuned = name in CUES or name in BELLS
        if not (free or tuned) or (take := self._next_take(name)) is None:
            return False
        crowd = 0 if tuned or ducks_music(name) else len(channels) - len(free)
        volume = self.volume / (1 + crowd / CROWD) ** 0.5
        side = WIDTH * pygame.math.clamp(pan, -1, 1)
        channel = (free or channels)[-1]
        channel.play(self._load(take, noise.semitones + (0 if tuned else self._drift(name))))
        channel.set_volume(volume * min(1, 1 - side), volume * min(1, 1 + side))
        self._started[name] = self._now
        return True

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

    def _load(self, path: Path, semitones: int) -> pygame.Sound:
        if (path, semitones) not in self._loaded:
            self._loaded[path, semitones] = (
                _transposed(self._load(path, 0), semitones) if semitones else pygame.Sound(path)
            )
        return self._loaded[path, semitones]


def _transposed(sound: pygame.Sound, semitones: int) -> pygame.Sound:
    samples = pygame.sndarray.samples(sound)
    steps, before = np.arange(0, len(samples) - 1, 2 ** (semitones / 12)), np.arange(len(samples))
    sides = [np.interp(steps, before, side) for side in samples.T]
    return pygame.sndarray.make_sound(np.stack(sides, axis=1).astype(samples.dtype))
