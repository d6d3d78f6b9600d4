"""Swings, hits and misses."""

import numpy as np

from tools.audio import materials as m
from tools.audio import signals as s
from tools.audio.mastering import Recipe
from tools.audio.signals import Dice, Signal

# A swing and its outcome start together, so the outcome waits for the swing to peak.
CONTACT = 0.06


def _contact(*layers: Signal) -> Signal:
    return s.after(CONTACT, s.mix(*layers))


def swing_blade(dice: Dice) -> Signal:
    return s.mix(m.whoosh(dice, 0.22, 700, 2000, 900, 600), 0.3 * m.whoosh(dice, 0.2, 3300, 2600, q=14))


def bow(dice: Dice) -> Signal:
    pitch = dice.uniform(135, 160)
    string = s.modes(0.3, ((pitch * n, 1 / n, 0.32 / n**0.6) for n in range(1, 14)))
    return s.mix(s.unit(string), 0.5 * m.wood(dice, 520, 0.05), 0.5 * m.whoosh(dice, 0.16, 4200, 2200, q=4))


def hit_point(dice: Dice) -> Signal:
    return _contact(m.burst(dice, 0.11, 3800, 1400, q=2), 0.7 * m.thud(dice, 170, 0.11))


def hit_blade(dice: Dice) -> Signal:
    edge = 0.45 * m.steel(dice, dice.uniform(1150, 1500), 0.42)
    return _contact(edge, 0.9 * m.burst(dice, 0.2, 3600, 1100), 0.7 * m.thud(dice, 125, 0.17))


def hit_axe(dice: Dice) -> Signal:
    chop = s.mix(
        0.7 * m.wood(dice, 330), 0.35 * m.steel(dice, 820, 0.22), 0.7 * m.crackle(dice, 0.08, 8, 1700)
    )
    return _contact(chop, m.thud(dice, 100, 0.24))


def hit_blunt(dice: Dice) -> Signal:
    return _contact(m.thud(dice, 78, 0.32), 0.6 * m.rubble(dice, 0.05, 5), 0.4 * m.wood(dice, 210))


def hit_wood(dice: Dice) -> Signal:
    return _contact(m.wood(dice, dice.uniform(390, 470), 0.17), 0.6 * m.thud(dice, 135, 0.15))


def hit_claw(dice: Dice) -> Signal:
    tear = m.burst(dice, 0.26, 2600, 900) * (1 + 0.8 * s.sine(s.curve(0.26, 75, 40)))
    return _contact(0.7 * tear, 0.7 * m.thud(dice, 115, 0.18))


def hit_arrow(dice: Dice) -> Signal:
    shaft = m.burst(dice, 0.3, 620, q=7) * np.abs(s.sine(s.curve(0.3, 22, 17)))
    return _contact(0.8 * m.wood(dice, 700, 0.05), 0.8 * m.thud(dice, 160, 0.1), 0.5 * shaft)


def parry(dice: Dice) -> Signal:
    return _contact(m.steel(dice, dice.uniform(620, 800), 0.55), 0.7 * m.wood(dice, 240))


RECIPES = {
    "swing-light": Recipe(lambda dice: m.whoosh(dice, 0.15, 1100, 2600, 1200), -28, 3),
    "swing-blade": Recipe(swing_blade, -26, 3),
    "swing-heavy": Recipe(lambda dice: m.whoosh(dice, 0.3, 350, 900, 380, 220, peak=0.25), -25, 3),
    "bow": Recipe(bow, -25, 3),
    "hit-point": Recipe(hit_point, -22, 3),
    "hit-blade": Recipe(hit_blade, -20, 3),
    "hit-axe": Recipe(hit_axe, -20, 3),
    "hit-blunt": Recipe(hit_blunt, -19, 3),
    "hit-wood": Recipe(hit_wood, -21, 3),
    "hit-claw": Recipe(hit_claw, -21, 3),
    "hit-arrow": Recipe(hit_arrow, -22, 3),
    "miss": Recipe(lambda dice: _contact(m.whoosh(dice, 0.26, 1900, 1100, 420, q=3)), -28, 3),
    "parry": Recipe(parry, -24, 3),
}
