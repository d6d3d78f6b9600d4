"""What things sound like when they are struck, swung, rubbed or broken."""

from collections.abc import Callable

import numpy as np

from tools.audio import signals as s
from tools.audio.signals import Dice, Signal


def burst(dice: Dice, seconds: float, *centres: float, q: float = 1) -> Signal:
    return s.unit(s.noise(dice, seconds, *centres, q=q) * s.decay(seconds))


def whoosh(dice: Dice, seconds: float, *centres: float, peak: float = 0.35, q: float = 1.6) -> Signal:
    envelope = s.swell(seconds, seconds * peak, seconds * (1 - peak)) ** 1.5
    return s.unit(s.noise(dice, seconds, *centres, q=q) * envelope)


def thud(dice: Dice, pitch: float, seconds: float) -> Signal:
    """Something soft and heavy. It is overdriven, so that small speakers carry it too."""
    drop = pitch * dice.uniform(0.92, 1.08) * (1 + 1.2 * np.exp(-s.clock(seconds) / 0.014))
    body = s.sine(drop) * s.decay(seconds) + 0.7 * burst(dice, seconds, 6 * pitch, 2 * pitch)
    return s.unit(np.tanh(1.8 * body))


def _struck(dice: Dice, pitch: float, seconds: float, ratios: tuple[float, ...], damping: float) -> Signal:
    partials = [
        (
            pitch * ratio * dice.uniform(0.97, 1.03),
            dice.uniform(0.4, 1) / ratio**0.6,
            seconds / ratio**damping,
        )
        for ratio in ratios
    ]
    return s.unit(s.mix(s.unit(s.modes(seconds, partials)), 0.5 * burst(dice, 0.02, min(7000, 4 * pitch))))


def wood(dice: Dice, pitch: float, seconds: float = 0.12) -> Signal:
    return _struck(dice, pitch, seconds, (1, 1.58, 2.31, 2.76, 3.9, 5.4), 0.7)


def steel(dice: Dice, pitch: float, seconds: float = 0.4) -> Signal:
    return _struck(dice, pitch, seconds, (1, 1.34, 1.71, 2.17, 2.76, 3.31, 4.1, 4.83, 5.4, 6.9), 0.4)


def glass(dice: Dice, pitch: float, seconds: float = 0.3) -> Signal:
    return _struck(dice, pitch, seconds, (1, 2.32, 4.25), 0.8)


def bubble(pitch: float, seconds: float = 0.07) -> Signal:
    """Its pitch rises as it nears the surface."""
    return s.sine(s.curve(seconds, pitch, 1.9 * pitch)) * s.decay(seconds, 0.004)


def scatter(dice: Dice, seconds: float, number: int, grain: Callable[[], Signal]) -> Signal:
    """Many small events that thin out and fade."""
    shares = [0, *dice.random(number - 1) ** 1.6]
    grains = (s.after(at * seconds, grain() * dice.uniform(0.4, 1) * (1 - 0.8 * at)) for at in shares)
    return s.unit(s.mix(*grains))


def crackle(dice: Dice, seconds: float, number: int, pitch: float = 2500) -> Signal:
    return scatter(dice, seconds, number, lambda: burst(dice, 0.014, pitch * dice.uniform(0.5, 2), q=2))


def rubble(dice: Dice, seconds: float, number: int) -> Signal:
    return scatter(dice, seconds, number, lambda: burst(dice, 0.07, dice.uniform(250, 1700), q=2.5))


def jingle(dice: Dice, seconds: float, number: int) -> Signal:
    return scatter(dice, seconds, number, lambda: glass(dice, dice.uniform(2400, 4400), 0.25))


def flame(dice: Dice, seconds: float, *centres: float, peak: float) -> Signal:
    roar = whoosh(dice, seconds, *centres, peak=peak, q=0.6) * (1 + 0.6 * s.wander(dice, seconds, 35))
    return s.mix(s.unit(roar), 0.35 * crackle(dice, seconds, 30))


def creak(dice: Dice, seconds: float, pitch: float, *slips: float) -> Signal:
    """A hinge sticks and slips so many times a second, and each slip knocks the wood."""
    rate = s.curve(seconds, *slips) * (1 + 0.12 * s.wander(dice, seconds, 25))
    knocks = np.diff(np.floor(s.cycles(rate)), prepend=0) * (1 + 0.4 * s.wander(dice, seconds, 40))
    return s.unit(s.convolved(knocks * s.swell(seconds, seconds / 4, seconds / 3), wood(dice, pitch, 0.05)))


# The first three formants of each vowel.
VOWELS = {
    "a": (730, 1150, 2500),
    "e": (530, 1750, 2500),
    "i": (320, 2200, 2950),
    "o": (480, 820, 2450),
    "u": (330, 750, 2300),
}


def mouthed(source: Signal, vowels: str, size: float = 1) -> Signal:
    """Through a throat `size` times as long as a man's, gliding from vowel to vowel."""

    def tract(f: Signal, shares: Signal) -> Signal:
        response = 0.2 * s.below(f, 350 / size)
        for number, (strength, q) in enumerate(((1, 4), (0.8, 6), (0.4, 8))):
            centre = s.through(shares, (VOWELS[vowel][number] / size for vowel in vowels))
            response = response + strength * s.resonance(f, centre, q) ** 2
        return response

    return s.unit(s.swept(source, tract))
