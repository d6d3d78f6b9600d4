"""Each instrument plays one MIDI key for so many seconds, and may ring on after."""

from collections.abc import Callable

import numpy as np

from tools.audio import materials as m
from tools.audio import signals as s
from tools.audio.signals import Dice, Signal

Instrument = Callable[[Dice, float, float], Signal]

# Ratio, strength and share of the ringing time: hum, prime, tierce, quint, nominal and those above.
_BELL = (
    *((0.5, 0.5, 1.0), (1, 0.8, 0.75), (1.19, 0.6, 0.55), (1.5, 0.2, 0.4), (2, 1.0, 0.5)),
    *((2.51, 0.25, 0.2), (2.67, 0.2, 0.18), (3.01, 0.5, 0.25), (4.07, 0.35, 0.16), (5.33, 0.22, 0.1)),
    *((6.7, 0.14, 0.07), (8.2, 0.09, 0.05), (9.9, 0.05, 0.03)),
)
# A handbell has no tierce, so it can sound over a major chord.
_HANDBELL = ((1, 1.0, 1.0), (2, 0.22, 0.5), (3, 0.3, 0.35), (4.17, 0.1, 0.15), (5.43, 0.06, 0.08))
_MEMBRANE = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15)


def _rung(dice: Dice, key: float, ring: float, shape: tuple[tuple[float, float, float], ...]) -> Signal:
    """No bell is quite round, so each mode is a pair that beats."""
    partials = [
        (s.hertz(key) * ratio + split, strength * part, ring * share)
        for ratio, strength, share in shape
        for split, part in ((0, 1), (dice.uniform(0.6, 1.8), 0.35))
    ]
    return s.unit(s.modes(0.8 * ring, partials))


def bell(dice: Dice, key: float, seconds: float) -> Signal:
    ring = max(seconds, 7 * (262 / s.hertz(key)) ** 0.4)
    return s.mix(_rung(dice, key, ring, _BELL), 0.2 * m.steel(dice, 4 * s.hertz(key), 0.07))


def handbell(dice: Dice, key: float, seconds: float) -> Signal:
    return _rung(dice, key, 0.6 + 2 * min(seconds, 2), _HANDBELL)


def _plucked(dice: Dice, key: float, seconds: float, ring: float, point: float, corner: float) -> Signal:
    pitch, point = s.hertz(key), point * dice.uniform(0.9, 1.1)
    partials = [
        (
            pitch * n * (1 + 2e-5 * n * n) * course,
            part * np.sin(np.pi * n * point) / n / (1 + (pitch * n / corner) ** 2),
            ring / (1 + (pitch * n / 1100) ** 1.3),
        )
        for n in range(1, min(32, int(9000 / pitch)))
        for course, part in ((1, 1), (1.0012, 0.4))
    ]
    return s.mix(s.unit(s.modes(seconds, partials)), 0.06 * m.wood(dice, 190, 0.08))


def lute(dice: Dice, key: float, seconds: float) -> Signal:
    return _plucked(dice, key, seconds + 0.45, 3.0, 0.16, 3200)


def harp(dice: Dice, key: float, seconds: float) -> Signal:
    return _plucked(dice, key, seconds + 1.3, 4.5, 0.3, 1900)


def _held(dice: Dice, key: float, seconds: float, vibrato: float) -> Signal:
    """The frequency of a held note, whose vibrato comes in late, as a player's does."""
    shake = s.sine(dice.uniform(4.8, 5.7) + 0.4 * s.wander(dice, seconds, 2))
    depth = vibrato * np.clip((s.clock(seconds) - 0.15) / 0.5, 0, 1)
    return s.hertz(key) * (1 + depth * shake + 0.0015 * s.wander(dice, seconds, 9))


def _body(f: Signal) -> Signal:
    peaks = ((110, 3, 0.5), (280, 5, 0.9), (470, 5, 1.0), (1050, 4, 0.5), (2300, 3, 0.55))
    return (0.25 + sum(size * s.resonance(f, centre, q) ** 2 for centre, q, size in peaks)) * s.below(f, 3600)


def _bowed(dice: Dice, key: float, seconds: float, vibrato: float) -> Signal:
    """The bow drags the string and lets it slip, which makes a sawtooth."""
    string = s.harmonics(_held(dice, key, seconds, vibrato), lambda n: 1 / n)
    hair = 0.05 * dice.normal(size=len(string)) * (1 + string)
    return s.unit(s.filtered(string + hair, _body)) * (1 + 0.12 * s.wander(dice, seconds, 3))


def viol(dice: Dice, key: float, seconds: float) -> Signal:
    length = seconds + 0.1
    arch = s.curve(length, 0.8, 1, 0.95, 0.7)
    return _bowed(dice, key, length, 0.006) * arch * s.swell(length, min(0.1, seconds / 4), 0.16)


def _section(player: Callable[[float], Signal], key: float) -> Signal:
    return s.mix(player(key), 0.5 * player(key - 0.07), 0.5 * player(key + 0.06)) / 1.5


def strings(dice: Dice, key: float, seconds: float) -> Signal:
    length = seconds + 0.5
    section = _section(lambda each: _bowed(dice, each, length, 0.003), key)
    return s.filtered(section, lambda f: s.below(f, 2200)) * s.swell(length, min(0.6, seconds / 2), 0.75)


def spiccato(dice: Dice, key: float, seconds: float) -> Signal:
    length = 0.3 + seconds / 2
    return _section(lambda each: _bowed(dice, each, length, 0), key) * s.decay(length, 0.025) ** 0.7


def flute(dice: Dice, key: float, seconds: float) -> Signal:
    length, pitch = seconds + 0.06, s.hertz(key)
    frequency = _held(dice, key, length, 0.005)
    tone = s.harmonics(frequency, lambda n: np.where(n % 2, 1, 0.75) / n**2.1)
    breath = 0.07 * s.noise(dice, length, pitch, q=8) + 0.025 * s.noise(dice, length, 2400)
    pressure = s.curve(length, 0.85, 1, 0.9, 0.65) * (frequency / pitch) ** 18
    chiff = 0.1 * m.whoosh(dice, 0.07, 2 * pitch, q=3)
    return s.mix((tone + breath) * pressure * s.swell(length, 0.055, 0.11), chiff)


def horn(dice: Dice, key: float, seconds: float) -> Signal:
    """Brass brightens as it is blown harder."""
    length = seconds + 0.1
    breath = s.swell(length, 0.07, 0.18) * s.curve(length, 0.95, 0.9, 1, 0.75)
    lip = 1 - 0.015 * np.exp(-s.clock(length) / 0.03)

    def player(each: float) -> Signal:
        frequency = _held(dice, each, length, 0.0015) * lip
        soft = s.harmonics(frequency, lambda n: np.exp(-n * s.hertz(key) / 350))
        loud = s.harmonics(frequency, lambda n: np.exp(-n * s.hertz(key) / 1100) / n**0.4)
        return breath * (soft + breath**3 * (loud - soft))

    return _section(player, key)


def choir(dice: Dice, key: float, seconds: float) -> Signal:
    length = seconds + 0.4
    throats = _section(lambda each: s.harmonics(_held(dice, each, length, 0.008), lambda n: n**-1.2), key)
    sung = m.mouthed(throats + 0.03 * dice.normal(size=len(throats)), "oaao", 0.95)
    return sung * s.swell(length, min(0.3, seconds / 2), 0.55)


def _skin(dice: Dice, key: float, ring: float, slap: float) -> Signal:
    """A hard stroke stretches the skin, so the pitch falls as it dies."""
    bend = s.hertz(key) * (1 + 0.35 * np.exp(-s.clock(ring) / 0.025))
    skin = (s.sine(bend * r) * s.decay(ring) ** r * dice.uniform(0.6, 1) / r**0.7 for r in _MEMBRANE)
    return s.mix(s.unit(s.mix(*skin)), slap * m.burst(dice, 0.07, 1700, 700, q=0.7))


def war_drum(dice: Dice, key: float, _seconds: float) -> Signal:
    return _skin(dice, key, 0.9, 0.25)


def frame_drum(dice: Dice, key: float, _seconds: float) -> Signal:
    return _skin(dice, key, 0.3, 0.5)


def shaker(dice: Dice, _key: float, _seconds: float) -> Signal:
    return m.whoosh(dice, 0.09, 5200, 6500, peak=0.15)


def gong(dice: Dice, key: float, seconds: float) -> Signal:
    """The stroke wakes the low modes, and they hand their energy up to the high ones."""
    pitch = s.hertz(key)
    low = s.modes(seconds, ((pitch * r, 1 / r, 1.4 * seconds / r**0.4) for r in (1, 1.52, 2, 2.74, 3.4, 4.6)))
    high = s.modes(seconds, ((pitch * r, 1 / r, 2.4 * seconds / r**0.3) for r in dice.uniform(4, 45, 110)))
    return s.mix(s.unit(low), 1.3 * s.unit(high) * s.swell(seconds, 0.45, 1), 0.4 * m.thud(dice, pitch, 0.2))


def wind(dice: Dice, key: float, seconds: float) -> Signal:
    gusts = s.hertz(key) * dice.uniform(0.7, 1.6, 5)
    return m.whoosh(dice, seconds, *gusts, peak=0.5, q=3)


def run(dice: Dice, instrument: Instrument, keys: tuple[int, ...], step: float, seconds: float) -> Signal:
    """A chord, spread by `step` seconds a note."""
    return s.unit(s.mix(*(s.after(n * step, instrument(dice, key, seconds)) for n, key in enumerate(keys))))
