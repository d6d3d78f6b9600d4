"""Signals, and the filters and envelopes that shape them. Times are seconds and frequencies are hertz."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.catalogue import RATE

Signal = NDArray[np.float64]
Dice = np.random.Generator
_FRAME = 1024


def count(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(count(seconds), dtype=np.float64) / RATE


def hertz(key: float) -> float:
    """Of a MIDI key."""
    return float(440 * 2 ** ((key - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def curve(seconds: float, *values: float) -> Signal:
    """Through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def swell(seconds: float, attack: float, release: float) -> Signal:
    t = clock(seconds)
    rise, fall = np.clip(t / attack, 0, 1), np.clip((seconds - t) / release, 0, 1)
    return np.asarray((np.sin(np.pi / 2 * rise) * np.sin(np.pi / 2 * fall)) ** 2)


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """Down 50 dB by its end."""
    return np.exp(-5.8 * clock(seconds) / seconds) * swell(seconds, attack, seconds / 5)


def wander(dice: Dice, seconds: float, rate: float) -> Signal:
    """A slow random drift of about one either way."""
    return curve(seconds, *dice.normal(0, 0.6, 2 + int(seconds * rate)))


def cycles(frequency: Signal) -> Signal:
    return np.cumsum(frequency) / RATE


def sine(frequency: Signal) -> Signal:
    return np.sin(2 * np.pi * cycles(frequency))


def harmonics(frequency: Signal, strength: Callable[[Signal], Signal]) -> Signal:
    """A periodic wave with a given strength for each harmonic, and none high enough to alias."""
    numbers = np.arange(1, min(400, int(12000 / frequency.max())) + 1, dtype=np.float64)
    period = np.fft.irfft(np.concatenate([[0], -1j * strength(numbers)]), 4096)
    return unit(np.interp(cycles(frequency) % 1 * 4096, np.arange(4097), np.append(period, period[0])))


def modes(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck body, from the frequency, strength and ringing time of each mode."""
    total = np.zeros(count(seconds))
    for frequency, strength, ring in partials:
        if frequency < 16000:
            t = clock(min(seconds, 1.3 * ring))
            total[: len(t)] += strength * np.exp(-6.9 * t / ring) * np.sin(2 * np.pi * frequency * t)
    return total * swell(seconds, 0.0005, seconds / 5)


def unit(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(map(len, layers)))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(count(seconds)), signal])


def resonance(f: Signal, centre: float | Signal, q: float) -> Signal:
    return 1 / np.sqrt(1 + (q * (f / centre - centre / f)) ** 2)


def below(f: Signal, corner: float | Signal) -> Signal:
    return 1 / np.sqrt(1 + (f / corner) ** 4)


def above(f: Signal, corner: float) -> Signal:
    return 1 / np.sqrt(1 + (corner / f) ** 4)


def _frequencies(size: int) -> Signal:
    return np.asarray(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 0.01))


def _roomy(size: int) -> int:
    """A length that transforms quickly, with room for a filter to ring."""
    return 1 << (size + _FRAME).bit_length()


def filtered(signal: Signal, response: Callable[[Signal], Signal]) -> Signal:
    size = _roomy(len(signal))
    return np.fft.irfft(np.fft.rfft(signal, size) * response(_frequencies(size)))[: len(signal)]


def swept(signal: Signal, response: Callable[[Signal, Signal], Signal]) -> Signal:
    """Through a filter that changes: `response` takes frequencies, and shares of the way through."""
    hop, window = _FRAME // 4, np.hanning(_FRAME)
    padded = np.pad(signal, _FRAME)
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::hop]
    shares = np.clip((np.arange(len(frames)) * hop - _FRAME / 2) / len(signal), 0, 1)
    spectra = np.fft.rfft(frames * window) * response(_frequencies(_FRAME), shares[:, None])
    total = np.zeros(len(padded))
    for number, frame in enumerate(np.fft.irfft(spectra) * window):
        total[number * hop : number * hop + _FRAME] += frame
    return total[_FRAME:-_FRAME]


def through(shares: Signal, values: Iterable[float]) -> Signal:
    """A frequency that glides through evenly spaced values."""
    logs = np.log(list(values))
    return np.exp(np.interp(shares, np.linspace(0, 1, len(logs)), logs), dtype=np.float64)


def noise(dice: Dice, seconds: float, *centres: float, q: float = 1) -> Signal:
    """A band of noise whose centre glides through `centres`."""
    white = dice.normal(size=count(seconds))
    return unit(swept(white, lambda f, shares: resonance(f, through(shares, centres), q) ** 2))


def convolved(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response)
    size = _roomy(length)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


def echo(dice: Dice, signal: Signal, seconds: float) -> Signal:
    """What a stone room gives back, with the highs dying first."""
    white = dice.normal(size=count(seconds))
    room = swept(white, lambda f, shares: below(f, through(shares, (6000, 2500, 1200))) * above(f, 160))
    room = after(0.015, room * decay(seconds, 0.012))
    return convolved(signal, room / np.sqrt(np.sum(room**2)))


def loudness(signal: Signal, window: float) -> Signal:
    """Decibels over each stretch of `window` seconds, weighted roughly as the ear is."""
    weighted = filtered(np.pad(signal, (0, count(window))), lambda f: above(f, 90) * (1 + above(f, 1500) / 2))
    energy = np.concatenate([[0], np.cumsum(weighted**2)])
    power = (energy[count(window) :] - energy[: -count(window)])[:: count(0.01)] / count(window)
    return np.asarray(10 * np.log10(np.maximum(power, 1e-12)))
