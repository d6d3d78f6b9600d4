"""Trees, crops, and what grows in the dark."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from tools.art.materials import Material, glowing, matte, mottled
from tools.art.model import Mesh, Model, Vector, group, unit
from tools.art.places import parts
from tools.art.places.parts import strewn, tint
from tools.art.places.prop import varied
from tools.art.shapes import ball, curve, lathe, loft, tube

BARK = Material("5c4430", mottle=0.5, grain=(4, 4, 0.5))
DEAD_BARK = Material("5c524c", mottle=0.5, grain=(4, 4, 0.5))
# Foliage, from shadow to sunlight.
SUMMER = ("24482a", "3a6830", "568638", "7ca444")
AUTUMN = ("5c3420", "8c4c26", "b47430", "cc9c40")
EVERGREEN = ("1a3a2e", "265038", "346440", "4c7c48")


def foliage(greens: Sequence[str], radii: Vector, dice: Random) -> Model:
    """A dark core shingled with leaves that grow paler toward the top."""
    random = np.random.default_rng(dice.randrange(10_000))
    outward = unit(random.normal(size=(int(65 * radii[0] * radii[2]), 3)))
    centres = outward * radii * random.uniform(0.88, 1.08, (len(outward), 1))
    facing = unit(outward + random.normal(0, 0.3, outward.shape) + (0, 0, 0.5))
    along = unit(np.cross(facing, random.normal(size=outward.shape))) * 0.42
    across = np.cross(facing, along) * 0.65
    leaves = centres[:, None] + np.stack([along, across, -along, -across], axis=1)
    shades = np.digitize(outward[:, 2] + random.normal(0, 0.18, len(outward)), (-0.25, 0.3, 0.75))
    model = ball(matte(greens[0]), radii, sides=8).scaled(0.88)
    for index, green in enumerate(greens):
        corners = leaves[shades == index].reshape(-1, 3)
        quads = np.arange(len(corners)).reshape(-1, 4)
        model += Model((Mesh(corners, np.vstack([quads[:, :3], quads[:, [0, 2, 3]]]), matte(green), False),))
    return model


def trunk(bark: Material, radius: float, height: float, dice: Random) -> Model:
    root = tube(bark, curve((0, 0, 1.8), (radius * 0.7, 0, 0.3), (radius * 2.2, 0, 0)), [radius * 0.65, 0.12])
    bend = (dice.uniform(-0.7, 0.7), dice.uniform(-0.7, 0.7), height / 2)
    stem = tube(bark, curve((0, 0, 0), bend, (0, 0, height)), [radius, radius * 0.75, radius * 0.5])
    return stem + parts.around(root, 5).turned(z=dice.uniform(0, 70))


def broadleaf(greens: Sequence[str], dice: Random) -> Model:
    model = trunk(BARK, 0.9, 9, dice)
    for x, y in parts.spots(dice, 11, 3.6):
        size, z = dice.uniform(1.6, 2.2), 11.5 - 0.36 * (x * x + y * y) + dice.uniform(-0.6, 0.6)
        model += tube(BARK, [(0, 0, 4), (x, y, z)], [0.4, 0.15])
        model += foliage(greens, (size, size, size * 0.8), dice).moved(x, y, z)
    return model.scaled(dice.uniform(0.9, 1.1))


def bush(dice: Random) -> Model:
    greens = dice.choice((SUMMER, SUMMER, EVERGREEN))
    return strewn(
        dice, 5, 1.8, lambda: foliage(greens, (1.3, 1.3, 1.1), dice).moved(z=dice.uniform(0.7, 1.7))
    )


def cypress(dice: Random) -> Model:
    tiers = ((3.6, 1.7), (5.8, 1.6), (8, 1.2), (10, 0.6))
    crown = group(foliage(EVERGREEN, (width, width, 2.3), dice).moved(z=z) for z, width in tiers)
    return (trunk(BARK, 0.5, 4, dice) + crown).stretched(z=dice.uniform(0.9, 1.15))


def bough(material: Material, length: float) -> Model:
    """A drooping, ridged frond that reaches along +X."""
    spine = ((0, 0.05, 0), (0.45, 0.22, -0.38), (0.78, 0.2, -0.58), (1.1, 0.01, -0.66))
    rings = [[(x, -half, z - half * 0.6), (x, 0, z), (x, half, z - half * 0.6)] for x, half, z in spine]
    return loft(material, np.array(rings) * length, smooth=False, closed=False)


def pine(snowy: bool, dice: Random) -> Model:
    model = trunk(BARK, 0.65, 11, dice)
    for tier in range(8):
        count = 13 - tier
        for step in range(count):
            length = (3.9 - tier * 0.41) * dice.uniform(0.85, 1.1)
            branch = bough(mottled(EVERGREEN[min(3, tier // 3 + dice.randrange(1, 3))], 0.3, 2), length)
            if snowy and dice.random() < 0.8:
                branch += bough(parts.SNOW, length * 0.84).moved(z=0.14)
            model += branch.turned(z=(step + dice.random() * 0.6) * 360 / count).moved(z=5 + tier * 1.25)
    return model.scaled(dice.uniform(0.85, 1.15))


def limb(length: float, radius: float, dice: Random) -> Model:
    crook = (dice.uniform(-0.3, 0.3) * length, dice.uniform(-0.3, 0.3) * length, length / 2)
    model = tube(DEAD_BARK, curve((0, 0, 0), crook, (0, 0, length), steps=5), [radius, radius * 0.6], sides=6)
    if radius > 0.14:
        for turn, height in ((0, 1), (130, 1), (240, 0.65)):
            fork = limb(length * 0.62, radius * 0.52, dice).turned(y=dice.uniform(25, 55))
            model += fork.turned(z=turn + dice.uniform(0, 60)).moved(z=length * height - 0.1)
    return model


def dead_tree(dice: Random) -> Model:
    return trunk(DEAD_BARK, 0.85, 3, dice) + limb(5, 0.75, dice)


def stump(dice: Random) -> Model:
    height = dice.uniform(1.6, 2.2)
    wood = trunk(BARK, 1, 1.5, dice) + parts.drum(BARK, 1.15, height)
    rings = parts.drum(mottled("c09c64"), 1, 0.05, height) + parts.hoop(parts.BOARD, 0.55, 0.06).moved(
        z=height
    )
    return wood + rings


def wheat(dice: Random) -> Model:
    def stalk() -> Model:
        height = dice.uniform(2, 3)
        ear = ball(tint(matte("e0b850"), dice), (0.14, 0.14, 0.45), sides=4).moved(z=height)
        return (parts.drum(parts.STRAW, 0.06, height, sides=3) + ear).turned(y=dice.uniform(0, 14))

    return strewn(dice, 130, 3, stalk)


def toadstool(cap: Material, size: float) -> Model:
    stem = lathe(parts.LINEN, [(0.24, 0), (0.15, 0.5), (0.17, 1)], sides=8)
    dome = lathe(cap, [(0.62, 0.85), (0.58, 1.03), (0.36, 1.24), (0.02, 1.32)])
    flecks = parts.around(ball(glowing("e0f0d8", 0.4), 0.075, sides=4).moved(0.41, 0, 1.18), 5)
    return (stem + dome + flecks).scaled(size)


def mushrooms(dice: Random) -> Model:
    sizes = iter((2.7, 1.9, 1.5, 1.1, 0.9, 0.7))
    cap = glowing("28a89c", 0.5)
    return strewn(dice, 6, 2.2, lambda: toadstool(tint(cap, dice), next(sizes)).turned(y=dice.uniform(0, 14)))


PROPS = {
    "oak": varied(partial(broadleaf, SUMMER), 4),
    "maple": varied(partial(broadleaf, AUTUMN)),
    "pine": varied(partial(pine, False), 4),
    "pine-snow": varied(partial(pine, True), 4),
    "cypress": varied(cypress),
    "dead-tree": varied(dead_tree),
    "bush": varied(bush, 5),
    "stump": varied(stump, 2),
    "wheat": varied(wheat, shadow=0),
    "mushrooms": varied(mushrooms),
}
