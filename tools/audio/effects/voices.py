"""Cries: a buzz of vocal folds, some breath, and a throat."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from tools.audio import materials as m
from tools.audio import signals as s
from tools.audio.mastering import Recipe
from tools.audio.signals import Dice, Signal


class Cry(NamedTuple):
    seconds: float
    tune: tuple[float, ...]  # multiples of the throat's pitch
    vowels: tuple[str, ...]  # one is picked for each take
    force: tuple[float, ...]


class Throat(NamedTuple):
    pitch: float
    size: float
    rasp: float
    breath: float
    slowness: float = 1


CRIES = {
    "wake": Cry(0.42, (0.95, 1.3, 1.4, 1.3, 1.0), ("eaa", "oaa", "aae"), (0.6, 1, 1, 0.8, 0.3)),
    "hurt": Cry(0.2, (1.3, 1.25, 1.0, 0.8), ("ao", "ou", "ea"), (1, 1, 0.5, 0.15)),
    "death": Cry(0.7, (1.3, 1.5, 1.25, 1.0, 0.8, 0.55), ("aaou", "eaao"), (1, 1, 0.7, 0.45, 0.25, 0.08)),
}
# A wolf does not shout.
WOLF_CRIES = {
    "wake": Cry(1.3, (0.7, 1.15, 1.25, 1.25, 1.2, 1.15, 0.9), ("ouuu", "aouu"), (0.4, 1, 1, 0.8, 0.2)),
    "hurt": Cry(0.16, (1.5, 2.4, 1.9, 1.3), ("ia", "ea"), (0.7, 1, 0.3)),
    "death": Cry(0.8, (2.2, 2.3, 1.6, 1.9, 1.4, 1.1), ("eiuu", "aiou"), (1, 0.7, 0.15, 0.5, 0.25, 0.1)),
}
WOLF = Throat(380, 0.8, 0.12, 0.08)
THROATS = {
    "man": Throat(128, 1.0, 0.3, 0.3),
    "woman": Throat(245, 0.85, 0.15, 0.3),
    "goblin": Throat(330, 0.68, 0.6, 0.3, 0.85),
    "brute": Throat(82, 1.25, 0.8, 0.35, 1.4),
    "ghost": Throat(210, 1.05, 0.05, 1.6, 2.0),
    "demon": Throat(62, 1.5, 1.0, 0.5, 1.9),
    "dragon": Throat(92, 1.7, 1.2, 1.0, 2.8),
}
_DECIBELS = {"wake": -21, "hurt": -26, "death": -21}
_HUGE = ("demon", "dragon")


def voiced(throat: Throat, cry: Cry, dice: Dice) -> Signal:
    seconds = cry.seconds * throat.slowness * dice.uniform(0.9, 1.1)
    jitter = 0.025 * s.wander(dice, seconds, 14) + 0.1 * throat.rasp * s.wander(dice, seconds, 130)
    frequency = throat.pitch * s.curve(seconds, *cry.tune) * (1 + jitter)
    folds = s.harmonics(frequency, lambda n: 1 / n)
    # Strained folds beat unevenly, which adds the octave below and a flutter.
    strain = 1 + throat.rasp * (0.5 * s.sine(frequency / 2) + 0.5 * s.wander(dice, seconds, 60))
    air = 0.5 * throat.breath * dice.normal(size=len(folds)) * (1 + 0.6 * folds)
    sound = m.mouthed(folds * strain + air, str(dice.choice(cry.vowels)), throat.size)
    sound = s.filtered(np.tanh((1 + 2 * throat.rasp) * sound), lambda f: s.below(f, 4500))
    return sound * s.curve(seconds, *cry.force) * s.swell(seconds, 0.02 * throat.slowness, seconds / 5)


def spider(cry: Cry, dice: Dice) -> Signal:
    seconds = 1.3 * cry.seconds
    hiss = m.whoosh(dice, seconds, *(3000 * step for step in cry.tune), peak=0.15, q=3)
    return s.mix(0.6 * hiss, m.creak(dice, seconds, 1500, *(28 * step**2 for step in cry.tune)))


def bones(cry: Cry, dice: Dice) -> Signal:
    clatter = m.scatter(
        dice, cry.seconds, int(32 * cry.seconds), lambda: m.wood(dice, dice.uniform(550, 1500), 0.06)
    )
    return s.mix(clatter, 0.2 * voiced(Throat(70, 1, 1, 3), cry, dice))


def _dying(make: Callable[[Dice], Signal], dice: Dice) -> Signal:
    """And then the body falls."""
    return s.mix(s.unit(make(dice)), s.after(0.42, 0.6 * m.thud(dice, 75, 0.28)))


def _recipe(family: str, cry: str, make: Callable[[Dice], Signal]) -> Recipe:
    return Recipe(
        partial(_dying, make) if cry == "death" and family != "ghost" else make,
        _DECIBELS[cry] + 4 * (family in _HUGE) - 2 * (family in ("spider", "bones")),
        takes=3 if cry == "hurt" else 2,
        room=1.5 if family in (*_HUGE, "ghost") else 0.6,
    )


RECIPES = {
    f"{family}-{name}": _recipe(family, name, make)
    for name, cry in CRIES.items()
    for family, make in (
        *((family, partial(voiced, throat, cry)) for family, throat in THROATS.items()),
        ("wolf", partial(voiced, WOLF, WOLF_CRIES[name])),
        ("spider", partial(spider, cry)),
        ("bones", partial(bones, cry)),
    )
}
