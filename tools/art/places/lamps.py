"""Fires. The light they throw is the game's work, set by each tile's `light` in `maps/props.tsx`."""

import math
from functools import partial
from random import Random

from tools.art.materials import BRONZE, IRON, SOOT, Material, glowing
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.parts import Fire, around, drum, flame, rod, slab
from tools.art.places.prop import looping
from tools.art.shapes import ball, curve, lathe, tube


def brazier(material: Material, fire: Fire, phase: float) -> Model:
    stand = lathe(material, [(1.1, 0), (1, 0.3), (0.4, 0.7), (0.35, 1.7), (1.2, 2.4), (1.35, 2.9)], sides=8)
    prong = tube(material, curve((1.1, 0, 2.3), (1.8, 0, 2.9), (1.35, 0, 3.8)), [0.2, 0.03])
    coals = drum(glowing(fire[0], 0.3), 1.05, 0.06, 2.9)
    return stand.faceted() + around(prong, 4) + coals + flame(phase, 1.35, fire).moved(z=2.9)


def torch(phase: float) -> Model:
    post = drum(parts.TIMBER, 0.2, 4.4) + lathe(IRON, [(0.2, 4), (0.5, 4.8)], sides=8)
    return post + parts.lump(parts.STONE, (0.9, 0.9, 0.6), Random(1)) + flame(phase, 0.95).moved(z=4.8)


def candles(phase: float) -> Model:
    stand = lathe(BRONZE, [(0.9, 0), (0.2, 0.4), (0.12, 2), (0.28, 2.3), (0.12, 2.6), (0.12, 4), (0.3, 4.2)])
    arms = tube(BRONZE, curve((0, 0, 2.8), (1.1, 0, 2.6), (1.1, 0, 3.7)), [0.1, 0.1, 0.1, 0.24]).paired()
    lights = (parts.candle(0.8, phase + x / 3).moved(x * 1.1, 0, 4.2 - abs(x) / 2) for x in (-1, 0, 1))
    return stand + arms.turned(z=parts.TO_CAMERA) + group(lights).turned(z=parts.TO_CAMERA)


def log_fire(phase: float) -> Model:
    return around(rod(parts.TIMBER, (1.3, 0, 0.2), (0.1, 0.2, 0.9), 0.24), 5) + flame(phase, 1.4).moved(z=0.4)


def campfire(phase: float) -> Model:
    dice = Random(2)
    stones = (parts.lump(parts.tint(parts.STONE, dice), 0.52, dice).moved(1.8, 0, 0.2) for _ in range(11))
    ring = group(stone.turned(z=step * 360 / 11) for step, stone in enumerate(stones))
    return ring + drum(SOOT, 1.7, 0.05) + log_fire(phase)


def hearth(phase: float) -> Model:
    dice = Random(3)
    jamb = (
        group(parts.course(parts.STONE, dice, 1.3, z, 1, 1) for z in range(4)).stretched(y=2.2).moved(2.2, 1)
    )
    chimney = group(parts.course(parts.STONE, dice, 4.6 - n * 0.35, 4.4 + n, 1, 2 + n % 2) for n in range(4))
    back = slab(SOOT, (4, 0.5, 4)).moved(y=2) + slab(parts.STONE, (5.6, 4.6, 0.3))
    mantel = slab(parts.TIMBER, (6, 3.3, 0.5), 4).moved(y=0.9)
    keepsake = parts.bell_shape(BRONZE).scaled(1.1).moved(0, -0.3, 4.5)
    fireplace = jamb.paired() + chimney.stretched(y=0.5).moved(y=1.3) + back + mantel + keepsake
    return fireplace.turned(z=parts.ALONG_Y) + log_fire(phase).moved(0.3, 0, 0.2)


def portal(phase: float) -> Model:
    horn = tube(
        parts.OBSIDIAN, curve((2, 0, 0), (4.6, 0, 4.5), (2.6, 0, 8.6), (0.5, 0, 10)), [1, 0.7, 0.08], sides=5
    )
    barbs = group(tube(parts.OBSIDIAN, [(2.9, 0, z), (4.4, 0, z + 1.4)], [0.45, 0.02]) for z in (2, 4, 6))
    turns = [(step / 11, step * 0.33 - math.tau * phase / 3) for step in range(12)]
    spiral = [(2.5 * reach * math.cos(angle), 2.5 * reach * math.sin(angle), 0.2) for reach, angle in turns]
    arms = tube(glowing("d070f8", 0.9), spiral, [0.2, 0.24, 0.03])
    wisps = tube(glowing("8030d0", 0.9), spiral, [0.05, 0.3, 0.1]).turned(z=50)
    vortex = (
        drum(glowing("30105c", 0.8), 2.7, 0.1, sides=24)
        + around(arms + wisps, 3)
        + ball(glowing("f8d8ff"), 0.5)
    )
    arch = (horn + barbs).faceted().paired() + vortex.turned(x=90).stretched(z=1.5).moved(z=4.6)
    return arch.turned(z=parts.TO_CAMERA) + drum(parts.OBSIDIAN, 2.8, 0.5, sides=8).faceted()


PROPS = {
    "brazier": looping(partial(brazier, BRONZE, parts.FIRE)),
    "soulfire": looping(partial(brazier, parts.OLD_STONE, ("18b888", "b0ffd8"))),
    "hellfire": looping(partial(brazier, parts.OBSIDIAN, ("e02810", "ffa030"))),
    "torch": looping(torch),
    "candles": looping(candles),
    "campfire": looping(campfire, shadow=0),
    "hearth": looping(hearth, shadow=0),
    "portal": looping(portal, 8),
}
