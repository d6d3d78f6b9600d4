"""Doors, chests, locks, traps, the gong and the bells."""

from functools import partial

from game.ui.sound.catalogue import BELLS
from tools.audio import instruments as i
from tools.audio import materials as m
from tools.audio import signals as s
from tools.audio.mastering import Recipe
from tools.audio.signals import Dice, Signal

# Down the pentatonic scale that the bell theme is written in, so that the tenth bell is the keynote.
BELL_KEYS = (72, 69, 67, 65, 62, 60, 57, 55, 53, 50)


def _latch(dice: Dice, pitch: float = 900) -> Signal:
    return s.mix(0.6 * m.steel(dice, 1.4 * pitch, 0.05), s.after(0.05, m.steel(dice, pitch, 0.11)))


def door_open(dice: Dice) -> Signal:
    return s.mix(0.7 * _latch(dice), s.after(0.1, m.creak(dice, 0.65, 330, 35, 110, 170, 120, 60)))


def door_close(dice: Dice) -> Signal:
    slam = s.mix(m.thud(dice, 72, 0.35), 0.9 * m.wood(dice, 150, 0.3), 0.4 * _latch(dice))
    return s.mix(0.3 * m.creak(dice, 0.2, 330, 130, 70), s.after(0.17, slam))


def chest(dice: Dice) -> Signal:
    lid = s.mix(m.wood(dice, 190, 0.2), 0.35 * m.jingle(dice, 0.2, 6))
    return s.mix(
        0.7 * _latch(dice, 700),
        s.after(0.08, 0.6 * m.creak(dice, 0.4, 480, 50, 120, 210)),
        s.after(0.48, lid),
    )


def sack(dice: Dice) -> Signal:
    cloth = m.scatter(dice, 0.25, 6, lambda: m.whoosh(dice, 0.12, dice.uniform(900, 2800)))
    return s.mix(cloth, s.after(0.1, 0.3 * m.jingle(dice, 0.15, 3)))


def unlock(dice: Dice) -> Signal:
    pins = m.scatter(dice, 0.2, 5, lambda: m.steel(dice, dice.uniform(1800, 2800), 0.04))
    return s.mix(0.5 * pins, s.after(0.25, _latch(dice, 620)))


def locked(dice: Dice) -> Signal:
    return s.mix(*(s.after(at, s.mix(m.wood(dice, 170), 0.6 * _latch(dice, 540))) for at in (0, 0.13, 0.24)))


def trap(dice: Dice) -> Signal:
    jaws = s.mix(m.steel(dice, 480, 0.5), m.thud(dice, 105, 0.25), 0.8 * m.burst(dice, 0.15, 3000))
    return s.mix(
        0.5 * _latch(dice, 1400), s.after(0.05, 0.4 * m.whoosh(dice, 0.12, 900, 3200)), s.after(0.14, jaws)
    )


def disarm(dice: Dice) -> Signal:
    return s.mix(_latch(dice, 1500), s.after(0.1, 0.6 * m.creak(dice, 0.4, 1100, 55, 25, 12)))


def toll(key: int, dice: Dice) -> Signal:
    """The swing back strikes again, more softly."""
    stroke = i.bell(dice, key, 0)
    return s.mix(stroke, s.after(1.5, 0.55 * stroke))


RECIPES = {
    "door-open": Recipe(door_open, -25, 2),
    "door-close": Recipe(door_close, -22, 2),
    "chest": Recipe(chest, -24, 2),
    "sack": Recipe(sack, -28, 2),
    "unlock": Recipe(unlock, -25, 2),
    "locked": Recipe(locked, -24, 2),
    "trap": Recipe(trap, -18, 2),
    "disarm": Recipe(disarm, -26, 2),
    "gong": Recipe(lambda dice: i.gong(dice, 43, 6), -15, room=2),
    **{name: Recipe(partial(toll, key), -14, room=2.2) for name, key in zip(BELLS, BELL_KEYS, strict=True)},
}
