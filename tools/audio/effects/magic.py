"""A cast gathers and an impact breaks. Whatever has a pitch is in D minor or F major, as the music is."""

from collections.abc import Callable

import numpy as np

from tools.audio import instruments as i
from tools.audio import materials as m
from tools.audio import signals as s
from tools.audio.mastering import Recipe
from tools.audio.signals import Dice, Signal

GATHER = 0.85
Layers = Callable[[Dice], list[Signal]]


def _gathering(signal: Signal) -> Signal:
    """Played backwards, a decay becomes a swell."""
    return np.pad(signal, (0, s.count(GATHER)))[: s.count(GATHER)][::-1] * s.swell(GATHER, 0.2, 0.12)


def _arc(dice: Dice, seconds: float, *pitches: float) -> Signal:
    frequency = s.curve(seconds, *pitches) * (1 + 0.25 * s.wander(dice, seconds, 90))
    buzz = s.harmonics(frequency, lambda n: n**-0.5) * np.abs(s.wander(dice, seconds, 45))
    return s.unit(s.filtered(buzz, lambda f: s.below(f, 5000)))


def _abyss(seconds: float, *pitches: float) -> Signal:
    voices = (s.harmonics(s.curve(seconds, *pitches) * r, lambda n: n**-1.5) for r in (1, 1.06, 1.41))
    return s.unit(s.mix(*voices))


def _orbit(seconds: float, *pitches: float) -> Signal:
    frequency = s.curve(seconds, *pitches) * (1 + 0.03 * s.sine(s.curve(seconds, 6, 15)))
    return (s.sine(frequency) + 0.5 * s.sine(1.5 * frequency)) / 1.5


def _shards(dice: Dice, seconds: float, number: int) -> Signal:
    return m.scatter(dice, seconds, number, lambda: m.glass(dice, dice.uniform(1500, 5200), 0.16))


def _bubbles(dice: Dice, seconds: float, number: int) -> Signal:
    return m.scatter(dice, seconds, number, lambda: m.bubble(dice.uniform(300, 1100)))


CASTS: dict[str, Layers] = {
    "void": lambda d: [
        _abyss(GATHER, 110, 98, 73) * s.swell(GATHER, 0.6, 0.2),
        m.whoosh(d, GATHER, 2400, 300),
    ],
    "matter": lambda d: [m.creak(d, GATHER, 170, 14, 30, 60), 0.9 * _gathering(m.steel(d, 294, 1.6))],
    "energy": lambda d: [_arc(d, GATHER, 60, 100, 220) * s.swell(GATHER, 0.6, 0.15)],
    "spirit": lambda d: [i.run(d, i.choir, (62, 69), 0.12, 0.5), 0.3 * m.whoosh(d, GATHER, 1500, 3500)],
    "elemental": lambda d: [
        m.whoosh(d, GATHER, 250, 900, 500, 1700, peak=0.7, q=5),
        0.3 * _bubbles(d, 0.7, 9),
    ],
    "cosmic": lambda d: [
        _orbit(GATHER, 294, 440, 880) * s.swell(GATHER, 0.5, 0.3),
        _gathering(i.handbell(d, 86, 0.5)),
    ],
    "life": lambda d: [
        i.run(d, i.harp, (60, 62, 65, 69, 72), 0.08, 0),
        0.2 * m.whoosh(d, GATHER, 3000, 5000),
    ],
    "high": lambda d: [_gathering(i.run(d, i.handbell, (74, 81, 88), 0, 1)), 0.4 * i.horn(d, 62, 0.7)],
    "fire": lambda d: [m.flame(d, GATHER, 200, 450, 1200, peak=0.75)],
    "frost": lambda d: [
        m.whoosh(d, GATHER, 1400, 3800, peak=0.7, q=7),
        0.6 * _gathering(_shards(d, 0.7, 22)),
    ],
    "web": lambda d: [m.creak(d, 0.55, 1300, 25, 60, 130), 0.5 * m.whoosh(d, 0.6, 2200, 4200, peak=0.7)],
    "rock": lambda d: [m.creak(d, GATHER, 120, 20, 38, 25), 0.6 * m.rubble(d, 0.7, 14)],
}
IMPACTS: dict[str, Layers] = {
    "void": lambda d: [
        _abyss(1.3, 147, 62, 49, 41) * s.decay(1.3, 0.02),
        0.7 * m.burst(d, 0.8, 1800, 150, q=3),
    ],
    "matter": lambda d: [m.thud(d, 85, 0.35), 0.8 * m.steel(d, 294, 0.8), 0.5 * m.rubble(d, 0.35, 12)],
    "energy": lambda d: [
        m.burst(d, 0.12, 3500, q=0.4),
        1.4 * _arc(d, 0.7, 260, 110, 60) * s.decay(0.7) ** 0.6,
        0.5 * m.burst(d, 1.2, 260, 90),
    ],
    "spirit": lambda d: [
        i.run(d, i.choir, (69, 74, 77), 0, 0.2),
        0.6 * i.handbell(d, 74, 0.4),
        0.5 * m.burst(d, 0.4, 2600, 700),
    ],
    "elemental": lambda d: [
        m.burst(d, 1.0, 1800, 500, 250),
        0.6 * m.thud(d, 80, 0.4),
        0.3 * _bubbles(d, 0.6, 16),
    ],
    "cosmic": lambda d: [
        _orbit(0.8, 1760, 587, 294, 220) * s.decay(0.8),
        0.7 * m.thud(d, 73, 0.45),
        0.4 * i.run(d, i.handbell, (93, 86, 91, 84), 0.08, 0.1),
    ],
    "life": lambda d: [i.run(d, i.harp, (53, 65, 69, 72), 0.015, 0), 0.35 * _bubbles(d, 0.4, 8)],
    "high": lambda d: [i.run(d, i.handbell, (62, 74, 81, 88), 0.01, 0.7), 0.6 * i.war_drum(d, 38, 0)],
    "fire": lambda d: [m.flame(d, 1.2, 1300, 450, 250, 150, peak=0.04), 0.7 * m.thud(d, 58, 0.6)],
    "frost": lambda d: [_shards(d, 0.55, 36), 0.6 * m.burst(d, 0.7, 4500, 1800), 0.5 * m.thud(d, 150, 0.14)],
    "web": lambda d: [
        m.burst(d, 0.25, 2400, 500, q=3),
        0.6 * _bubbles(d, 0.14, 9),
        0.4 * m.creak(d, 0.4, 900, 90, 20),
    ],
    "rock": lambda d: [m.thud(d, 52, 0.7), 0.8 * m.rubble(d, 0.8, 34), 0.6 * m.burst(d, 0.1, 1500)],
}
_TUNED = ("spirit", "cosmic", "life", "high")


def _spell(layers: Layers, decibels: float, takes: int = 1) -> Recipe:
    return Recipe(lambda dice: s.mix(*layers(dice)), decibels, takes, room=1.1)


def potion(dice: Dice) -> Signal:
    cork = s.mix(m.bubble(480, 0.05), 0.4 * m.burst(dice, 0.02, 2000), 0.25 * m.glass(dice, 2100))
    gulps = (s.after(0.22 + 0.17 * n, m.bubble(dice.uniform(190, 230) + 35 * n, 0.14)) for n in range(3))
    return s.mix(cork, *gulps, s.after(0.2, 0.25 * _bubbles(dice, 0.5, 12)))


RECIPES = {
    **{f"cast-{art}": _spell(layers, -25, 1 if art in _TUNED else 2) for art, layers in CASTS.items()},
    **{
        f"impact-{art}": _spell(layers, *((-20, 1) if art in _TUNED else (-17, 2)))
        for art, layers in IMPACTS.items()
    },
    "heal": _spell(lambda d: [i.run(d, i.handbell, (77, 81, 84, 89), 0.08, 0.2)], -25),
    "resist": _spell(lambda d: [m.glass(d, 880, 0.45), 0.6 * m.whoosh(d, 0.25, 900, 2800, q=5)], -28, 2),
    "fizzle": _spell(lambda d: [_orbit(0.6, 900, 300, 140) * s.decay(0.6), m.crackle(d, 0.45, 24)], -25, 2),
    "summon": _spell(
        lambda d: [m.whoosh(d, 0.45, 200, 1800, peak=0.8, q=4), s.after(0.33, 0.7 * m.thud(d, 90, 0.4))],
        -23,
        2,
    ),
    "vanish": _spell(lambda d: [m.whoosh(d, 0.6, 2200, 700, 200, peak=0.12, q=4)], -26, 2),
    "potion": Recipe(potion, -23, 2),
}
