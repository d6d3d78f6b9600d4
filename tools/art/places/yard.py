"""What people build outdoors, on farms and in camps."""

import math
from random import Random

import numpy as np

from tools.art.materials import IRON, SOOT, WOOD, glossy, glowing, mottled
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.furniture import sack
from tools.art.places.parts import BOARD, SHINGLE, TIMBER, around, drum, rod, slab, tint
from tools.art.places.plants import BARK
from tools.art.places.prop import looping, still, varied
from tools.art.shapes import ball, box, lathe, loft, plate


def logs(dice: Random) -> Model:
    model = Model()
    for layer in range(3):
        for place in range(4 - layer):
            log = drum(tint(BARK, dice), 0.52, 3.8, -1.9, 8) + drum(mottled("c8a468"), 0.42, 3.86, -1.93, 8)
            model += log.turned(x=90).moved(
                place + layer / 2 - 1.5, dice.uniform(-0.3, 0.3), 0.5 + layer * 0.88
            )
    return model


def hay(dice: Random) -> Model:
    tiers = ((2.3, 0, 2.2), (2.25, 1.3, 1.6), (1.75, 2.6, 0.2))
    rick = group(
        lathe(
            tint(parts.STRAW, dice),
            [(foot, z), ((foot + top) / 1.8, z + 0.9), (top, z + 1.8)],
            sides=44,
            pleat=0.07,
        )
        for foot, z, top in tiers
    )
    return (rick + drum(TIMBER, 0.12, 5.4)).scaled(dice.uniform(0.85, 1))


def cart() -> Model:
    spokes = around(rod(BOARD, (0, 0, 0), (1.4, 0, 0), 0.1), 8)
    wheel = (parts.hoop(TIMBER, 1.4, 0.2) + spokes + ball(IRON, 0.3)).turned(y=90).moved(1.85, 0.3, 1.55)
    side = group(slab(BOARD, (0.2, 4.4, 0.5), z).moved(1.5) for z in (1.8, 2.45))
    shaft = rod(WOOD, (1.1, 2, 1.5), (0.9, -4, 0.9), 0.15)
    load = group(sack(parts.LINEN).moved(x, y, 1.7) for x, y in ((-0.5, 1.2), (0.5, -0.3)))
    bed = slab(WOOD, (3, 4.4, 0.3), 1.5) + slab(BOARD, (3, 0.2, 1.2), 1.8).moved(y=2.1)
    return ((wheel + side + shaft).paired() + bed + load).turned(z=100)


def round_wall(radius: float, layers: int, dice: Random) -> Model:
    count = round(radius * 4.5)
    return group(
        slab(tint(parts.STONE, dice), (0.7, math.tau * (radius + 0.3) / count, 0.7), layer * 0.7)
        .moved(radius)
        .turned(z=(step + layer / 2) * 360 / count)
        for layer in range(layers)
        for step in range(count)
    )


def well() -> Model:
    shaft = round_wall(1.7, 3, Random(0)) + drum(glossy("183848"), 1.5, 1.2)
    winch = slab(TIMBER, (0.35, 0.35, 5.6)).moved(1.8).paired() + rod(WOOD, (-2.2, 0, 4), (2.2, 0, 4), 0.25)
    pitch = group(
        box(SHINGLE, (4.6, 0.8, 0.15)).turned(x=28).moved(0, -n * 0.55, 6.3 - n * 0.42)
        for n in (0.5, 1.5, 2.5)
    )
    return shaft + winch + around(pitch, 2) + rod(parts.STRAW, (0, -0.25, 4), (0, -0.25, 1), 0.07)


def tent(dice: Random) -> Model:
    canvas = tint(mottled("a88c60", 0.3), dice)
    profile = [(3.2, 0), (2.7, 2.6), (1.2, 4.6), (0.15, 6.6)]
    hem = lathe(parts.CRIMSON, [(3, 2.2), (2.45, 3.1)], sides=20, pleat=0.06)
    flap = plate(SOOT, [(-1.1, 0), (1.1, 0), (0, 2.7)], 0.2).turned(x=-8).moved(y=-3.35)
    pennant = plate(parts.CRIMSON, [(0, 7.1), (1.6, 7.5), (0, 8)], 0.06) + drum(TIMBER, 0.1, 8.1)
    return (lathe(canvas, profile, sides=20, pleat=0.06) + hem + flap + pennant).turned(z=dice.uniform(5, 45))


def banner(phase: float) -> Model:
    def ripple(x: float, drop: float) -> tuple[float, float, float]:
        sway = 0.07 * drop * math.sin(math.tau * phase + x * 2 - drop)
        return x + sway * 0.5, sway - 0.3, 7.4 - drop * (0.8 + 0.2 * abs(x))

    cloth = np.array([[ripple(x / 3, drop / 2) for x in range(-3, 4)] for drop in range(10)])
    pole = drum(TIMBER, 0.16, 8) + rod(TIMBER, (-1.4, -0.2, 7.4), (1.4, -0.2, 7.4), 0.12)
    trophy = parts.skull().moved(z=7.7) + parts.lump(parts.STONE, (1.1, 1.1, 0.7), Random(0))
    return (pole + trophy + loft(parts.CRIMSON, cloth, closed=False)).turned(z=25)


def watchtower() -> Model:
    leg = rod(WOOD, (2.2, 2.2, 0), (1.9, 1.9, 11), 0.4) + rod(TIMBER, (2.2, 2.2, 0.5), (-2, 2, 6), 0.22)
    parapet = group(slab(BOARD, (0.85, 0.25, 2), 6.3).moved(x * 0.95, -2.4) for x in range(-2, 3))
    roof = group(
        lathe(
            SHINGLE, [(4.2 - n * 1.3, 10.6 + n * 0.9), (2.7 - n * 1.3, 11.8 + n * 0.9)], sides=4, smooth=False
        )
        for n in range(3)
    )
    return (
        slab(TIMBER, (3.6, 3.6, 6))
        + around(leg + parapet, 4)
        + slab(WOOD, (5, 5, 0.4), 6)
        + roof.turned(z=45)
    )


def windmill(phase: float) -> Model:
    """Wider than its cell: the map rings it with `block`."""
    tower = round_wall(4.7, 5, Random(0)) + lathe(parts.LINEN, [(4.8, 0), (3.3, 15)], sides=8, smooth=False)
    tower += around(rod(TIMBER, (4.5, 0, 3.4), (3.3, 0, 15), 0.25), 8)
    tower += lathe(TIMBER, [(4.1, 9), (4.05, 9.5)], sides=8, smooth=False)
    roof = group(
        lathe(SHINGLE, [(4.4 - n, 14.6 + n * 1.1), (3.1 - n, 16.2 + n * 1.1)], sides=24, pleat=0.03)
        for n in range(4)
    )
    door = slab(TIMBER, (3, 1, 5.3)) + slab(BOARD, (2.2, 1.15, 4.8))
    window = slab(TIMBER, (1.5, 0.5, 2), 6) + slab(glowing("f0b858", 0.6), (1, 0.6, 1.5), 6.25)
    front = (door.moved(y=-4.7) + window.moved(y=-4).turned(z=45)).turned(z=22.5)
    slats = group(slab(WOOD, (2.7, 0.15, 0.14), 2.4 + n * 1.2).moved(1.1, -0.12) for n in range(7))
    sail = (
        slab(TIMBER, (0.35, 0.35, 9.9))
        + slab(mottled("e8dcc0", 0.12), (2.1, 0.06, 7.2), 2.4).moved(1.25)
        + slats
    )
    sails = group(sail.turned(y=90 * (arm + phase)) for arm in range(4)) + rod(
        TIMBER, (0, -0.6, 0), (0, 3, 0), 0.6
    )
    return tower + roof + front + sails.turned(x=-6).moved(0, -5.2, 15).turned(z=18)


PROPS = {
    "logs": varied(logs, 2),
    "hay": varied(hay, 2),
    "cart": still(cart),
    "well": still(well),
    "tent": varied(tent, 2),
    "banner": looping(banner, 8),
    "watchtower": still(watchtower, shadow=0),
    "windmill": looping(windmill, 14, shadow=0.3),
}
