"""Small things that lie on the ground and are walked over."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from tools.art.materials import BONE, GOLD, Material, glowing, matte, mottled
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.parts import around, drum, rod, slab, strewn, tint
from tools.art.places.plants import AUTUMN, SUMMER, toadstool
from tools.art.places.prop import Prop, still, varied
from tools.art.shapes import ball, curve, lathe, plate, tube

RUNE_LIGHT = glowing("c8a860", 0.35)


def scratch(material: Material, points: Iterable[tuple[float, float]], *widths: float) -> Model:
    return tube(material, [(x, y, 0) for x, y in points], widths, sides=4).stretched(z=0.2)


def tuft(height: float, dice: Random) -> Model:
    def blade() -> Model:
        top = height * dice.uniform(0.6, 1.1)
        bend = curve((0, 0, 0), (0, 0, top * 0.7), (dice.uniform(0.2, 0.7), 0, top), steps=4)
        return tube(matte(dice.choice(SUMMER[2:])), bend, [0.09, 0.07, 0.01], sides=3)

    return strewn(dice, 9, 0.3, blade)


def flower(dice: Random) -> Model:
    petal = matte(dice.choice(("f0ecd8", "f0ecd8", "f0c840", "8c9ce8", "e06058")))
    head = around(ball(petal, (0.13, 0.1, 0.05), sides=4).moved(0.14), 5) + ball(GOLD, 0.08, sides=4)
    return tuft(0.55, dice) + head.moved(z=dice.uniform(0.5, 0.9))


def reed(dice: Random) -> Model:
    height = dice.uniform(1.8, 2.6)
    rush = drum(matte(SUMMER[3]), 0.04, height, sides=3) + drum(parts.TIMBER, 0.12, 0.55, height, 6)
    return tuft(2, dice) + rush.turned(y=8)


def pebble(dice: Random) -> Model:
    size = dice.uniform(0.18, 0.5)
    return parts.lump(tint(parts.STONE, dice), (size * 1.3, size, size * 0.7), dice)


def bone(dice: Random) -> Model:
    if dice.random() < 0.2:
        return parts.skull().scaled(0.8).turned(x=-30)
    half = dice.uniform(0.35, 0.7)
    knuckles = group(ball(BONE, 0.13, sides=6).moved(half, y, 0.1) for y in (-0.08, 0.08))
    return rod(BONE, (-half, 0, 0.1), (half, 0, 0.1), 0.08) + knuckles.paired()


def straw(dice: Random) -> Model:
    return rod(tint(parts.STRAW, dice), (-0.4, 0, 0.05), (dice.uniform(0.1, 0.6), 0, 0.12), 0.04)


def leaf(dice: Random) -> Model:
    return drum(matte(dice.choice(AUTUMN[1:])), 0.3, dice.uniform(0.02, 0.1), sides=4).stretched(y=0.6)


def lily(dice: Random) -> Model:
    pad = drum(matte(dice.choice(SUMMER[2:])), dice.uniform(0.35, 0.65), dice.uniform(0.02, 0.08))
    return pad + around(ball(matte("f0d8dc"), 0.13).moved(0.13, 0, 0.15), 5) if dice.random() < 0.25 else pad


def hoard(dice: Random) -> Model:
    """A low heap of coins, with a few gems on it."""
    gold = Material("f0b428", roughness=0.35, metallic=0.3, glow=0.12)

    def heaped(thing: Model, x: float, y: float) -> Model:
        tilted = thing.turned(dice.uniform(-25, 25), dice.uniform(-25, 25))
        return tilted.moved(x, y, max(0.05, 1 - 0.5 * math.hypot(x, y)))

    coins = (drum(tint(gold, dice), 0.28, 0.08, sides=8) for _ in range(70))
    gems = (ball(glowing(colour, 0.8), 0.26, sides=4).moved(z=0.2) for colour in ("e02840", "30c070"))
    heap = lathe(parts.shade(gold, 0.8), [(1.9, 0), (0.05, 0.9)])
    heap += group(heaped(it, *at) for it, at in zip(coins, parts.spots(dice, 70, 2.8), strict=True))
    return heap + group(heaped(it, *at) for it, at in zip(gems, parts.spots(dice, 2, 1.8), strict=True))


def small_toadstool(dice: Random) -> Model:
    return toadstool(tint(matte("b05038"), dice), dice.uniform(0.35, 0.7))


def crack(material: Material, width: float, dice: Random) -> Model:
    def fork() -> Model:
        return scratch(
            material, [(n * 0.42, dice.uniform(-0.25, 0.25) * bool(n)) for n in range(6)], width, 0.01
        )

    return group(fork().turned(z=turn + dice.uniform(0, 80)) for turn in (0, 120, 240))


def web(dice: Random) -> Model:
    spokes = [
        ((step + dice.uniform(-0.25, 0.25)) * math.tau / 8, dice.uniform(2.2, 3.2)) for step in range(8)
    ]
    ends = [(reach * math.cos(angle), reach * math.sin(angle)) for angle, reach in spokes]
    model = group(scratch(parts.SILK, [(0, 0), end], 0.06, 0.03) for end in ends)
    for share in (0.22, 0.42, 0.62, 0.82):
        for (x, y), (next_x, next_y) in zip(ends, ends[1:] + ends[:1], strict=True):
            sag = [(x, y), ((x + next_x) * 0.44, (y + next_y) * 0.44), (next_x, next_y)]
            if dice.random() < 0.85:
                model += scratch(parts.SILK, sag, 0.04 / share).scaled(share)
    return model


def rune_circle(radius: float, dice: Random) -> Model:
    model = parts.hoop(RUNE_LIGHT, radius, 0.06) + parts.hoop(RUNE_LIGHT, radius - 1, 0.05)
    count = round(radius * 4)
    for step in range(count):
        strokes = [(radius - 0.5 + side * 0.28, dice.uniform(-0.3, 0.3)) for side in (-1, 1, -0.3, 0.6)]
        model += scratch(RUNE_LIGHT, strokes, 0.06).turned(z=step * 360 / count)
    return model


def sigil() -> Model:
    ray = scratch(RUNE_LIGHT, [(2.25, -0.9), (5.5, 0), (2.25, 0.9)], 0.08)
    return rune_circle(6.5, Random(0)) + around(ray, 8) + rune_circle(2.4, Random(1))


def rug() -> Model:
    navy, red, ochre = mottled("2c3850", 0.3, 2), mottled("70282a", 0.3, 2), mottled("a88448", 0.3, 2)
    borders = ((red, 0), (ochre, 0.6), (navy, 0.9), (ochre, 2), (red, 2.3))
    model = group(slab(dye, (9 - inset, 6.6 - inset, 0.03 + inset / 100)) for dye, inset in borders)
    for x, size in ((-2.3, 0.7), (0, 1.6), (2.3, 0.7)):
        model += (drum(ochre, size, 0.07, sides=4) + drum(navy, size * 0.65, 0.08, sides=4)).moved(x)
    return (
        model
        + group(slab(parts.LINEN, (0.5, 0.1, 0.03)).moved(4.7, n * 0.3) for n in range(-10, 11)).paired()
    )


def stairs() -> Model:
    """A winding flight, two cells square, anchored on the nearest. Darkness stands in for depth."""
    dice, light = Random(0), glowing("5adcd2", 1.2)
    tread = [(-0.14, 0.5), (0.14, 0.5), (0.82, 3.7), (-0.82, 3.7)]
    steps = group(
        plate(parts.shade(mottled("c8bca0", 0.3), 0.84**n), tread, 0.14)
        .turned(x=90)
        .moved(z=0.75 - 0.06 * n)
        .turned(z=45 + 29 * n)
        for n in range(11)
    )
    kerb = group(
        slab(tint(parts.STONE, dice), (1.35, 0.95, 0.9), bevel=0.15).moved(y=-4.25).turned(z=45 + 20 * n)
        + slab(light, (0.45, 0.3, 0.94)).moved(y=-4.25).turned(z=45 + 20 * n)
        for n in range(2, 17)
    )
    lamp = slab(parts.STONE, (1, 1, 1.4), bevel=0.15) + parts.shard(light, 0.35, 1.1, dice).moved(z=1.4)
    gate = lamp.moved(1.8, -3.95).paired() + slab(parts.STONE, (2.6, 1.1, 0.5)).moved(y=-4.2)
    newel = drum(parts.STONE, 0.6, 1) + drum(GOLD, 0.4, 1.1)
    well = drum(matte("0c1418"), 4.2, 0.04, sides=24)
    return (well + steps + kerb + newel + gate.turned(z=parts.TO_CAMERA)).moved(-2.5, 2.5)


def scatter(build: Callable[[Random], Model], count: int, shadow: float | None = 0.5) -> Prop:
    return varied(lambda dice: strewn(dice, count, 2.3, partial(build, dice)), 4, shadow)


PROPS = {
    "tufts": scatter(partial(tuft, 1.1), 4),
    "flowers": scatter(flower, 7),
    "reeds": scatter(reed, 4),
    "pebbles": scatter(pebble, 6),
    "bones": scatter(bone, 4),
    "straw": scatter(straw, 36, None),
    "leaves": scatter(leaf, 15, None),
    "lilies": scatter(lily, 5, None),
    "coins": varied(hoard, 4),
    "toadstools": scatter(small_toadstool, 4),
    "cracks": varied(partial(crack, matte("3a3840"), 0.07), 4, None),
    "embers": varied(partial(crack, glowing("f05814", 1), 0.13), 4, None),
    "web": varied(web, 4, None),
    "runes": varied(partial(rune_circle, 2.1), 2, None),
    "sigil": still(sigil, None),
    "rug": still(rug, None),
    "stairs": still(stairs, None),
}
