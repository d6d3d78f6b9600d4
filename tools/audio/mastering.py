"""From a raw signal to a file at the right loudness."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from game.ui.sound.catalogue import RATE
from tools.audio import signals as s
from tools.audio.signals import Dice, Signal

# Peaks are rounded off between these, which leaves room for the encoder's overshoot and for other sounds.
KNEE, CEILING = 0.45, 0.75


class Recipe(NamedTuple):
    make: Callable[[Dice], Signal]
    decibels: float  # over its loudest fifth of a second
    takes: int = 1  # the game varies the pitch of an effect that has several
    room: float = 0.5  # seconds of reverberation


def limited(signal: Signal) -> Signal:
    excess = np.maximum(np.abs(signal) - KNEE, 0)
    return signal - np.sign(signal) * (excess - (CEILING - KNEE) * np.tanh(excess / (CEILING - KNEE)))


def mastered(recipe: Recipe, dice: Dice) -> Signal:
    dry = s.after(0.004, recipe.make(dice))
    wet = s.mix(dry, min(0.4, 0.25 * recipe.room) * s.echo(dice, dry, recipe.room))
    signal = s.unit(s.filtered(wet, lambda f: s.above(f, 35) * s.below(f, 11000)))
    seconds = np.flatnonzero(np.abs(signal) > s.gain(-54))[-1] / RATE + 0.02
    signal = np.pad(signal, (0, RATE))[: s.count(seconds)] * s.swell(seconds, 0.003, seconds / 8)
    return limited(signal * s.gain(recipe.decibels - s.loudness(signal, 0.2).max()))


def write(path: Path, signal: Signal) -> None:
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, signal.ndim, compression_level=0.6) as file:
        for start in range(0, len(signal), RATE):  # one long write crashes the encoder
            file.write(signal[start : start + RATE])
