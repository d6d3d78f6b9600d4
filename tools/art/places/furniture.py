"""What people keep indoors."""

from functools import partial
from random import Random

from tools.art.materials import IRON, SOOT, STEEL, WOOD, Material, glossy, matte, mottled
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.parts import BOARD, TIMBER, around, drum, rod, slab, tint
from tools.art.places.prop import still, varied
from tools.art.shapes import ball, box, lathe, plate

SCRUBBED = mottled("c8a468", 0.2, 1.6)  # Pale enough to stand out from a plank floor.
GLAZES = ("3c7c50", "a04430", "3c5c98", "c89c48", "d0c8b0")


def keg(dice: Random) -> Model:
    profile = [(1, 0), (1.2, 0.7), (1.27, 1.5), (1.2, 2.3), (1, 3), (0.88, 3), (0.88, 2.85)]
    staves = lathe(tint(WOOD, dice), profile, sides=14, smooth=False) + drum(BOARD, 0.87, 0.05, 2.85)
    return staves + drum(IRON, 1.22, 0.22, 0.5) + drum(IRON, 1.22, 0.22, 2.28)


def barrels(dice: Random) -> Model:
    pair = keg(dice).moved(-0.8, 0.4) + keg(dice).scaled(0.75).moved(1.2, -0.7)
    return pair.turned(z=dice.uniform(0, 120))


def cask(dice: Random) -> Model:
    tun = keg(dice).scaled(1.45).turned(x=90).moved(0, 2.1, 2.2)
    cradle = group(slab(TIMBER, (3.4, 0.5, 1)).moved(y=y) for y in (-1.3, 1.3))
    return tun + cradle + rod(IRON, (0, -2, 1.6), (0, -2.7, 1.5), 0.14)


def crate(size: float, dice: Random) -> Model:
    brace = box(WOOD, (1.15, 0.06, 0.13), bevel=0.01).turned(y=45).moved(0, -0.48, 0.5)
    battens = group(slab(WOOD, (1, 0.12, 0.13), z, 0.01).moved(y=-0.45) for z in (0, 0.88))
    side = brace + battens + slab(WOOD, (0.13, 0.13, 1), 0, 0.01).moved(0.45, -0.45)
    boards = group(slab(tint(BOARD, dice), (0.3, 0.92, 0.98), 0, 0.02).moved(x) for x in (-0.3, 0, 0.3))
    return (boards + around(side, 4)).scaled(size).turned(z=dice.uniform(-15, 15))


def crates(dice: Random) -> Model:
    small = crate(1.7, dice)
    return crate(2.8, dice).moved(-0.5, 0.4) + dice.choice(
        (small.moved(-0.4, 0.4, 2.8), small.moved(1.6, -1.2))
    )


def sack(material: Material) -> Model:
    profile = [(0.6, 0), (0.95, 0.35), (0.95, 1), (0.65, 1.6), (0.22, 1.95), (0.45, 2.35)]
    return lathe(material, profile, pleat=0.07) + parts.hoop(TIMBER, 0.27, 0.08).moved(z=1.95)


def sacks(dice: Random) -> Model:
    return parts.strewn(dice, 4, 1.7, lambda: sack(tint(parts.LINEN, dice)).turned(y=dice.uniform(0, 16)))


def crockery(dice: Random) -> Model:
    bottle = [(0.25, 0), (0.27, 0.55), (0.1, 0.75), (0.1, 1)]
    jar = [(0.2, 0), (0.36, 0.3), (0.24, 0.6), (0.28, 0.7)]
    mug = [(0.25, 0), (0.22, 0.55)]
    return lathe(glossy(dice.choice(GLAZES)), dice.choice((bottle, jar, mug)), sides=8)


def table(dice: Random) -> Model:
    top = drum(TIMBER, 0.45, 2.2) + drum(SCRUBBED, 2, 0.3, 2.2, sides=20)
    stool = drum(parts.CRIMSON, 0.65, 0.25, 1.1) + around(rod(TIMBER, (0.55, 0, 0), (0.3, 0, 1.1), 0.11), 3)
    loaf = drum(STEEL, 0.6, 0.08) + ball(mottled("c88840"), (0.48, 0.3, 0.28)).moved(z=0.2)
    supper = iter((parts.candle(0.7), crockery(dice), loaf, crockery(dice)))
    laid = parts.strewn(dice, 4, 1.5, lambda: next(supper)).moved(z=2.5)
    return top + laid + around(stool.moved(2.5), 3).turned(z=dice.uniform(0, 120))


def counter(dice: Random) -> Model:
    front = group(slab(tint(TIMBER, dice), (1, 2.2, 2.7)).moved(x) for x in range(-2, 3))
    wares = parts.strewn(dice, 3, 1, lambda: crockery(dice)).moved(dice.uniform(-1, 1), 0, 3.05)
    return front + slab(SCRUBBED, (5.05, 2.9, 0.35), 2.7) + slab(TIMBER, (5, 2.4, 0.4)) + wares


def shelves(turn: float, dice: Random) -> Model:
    model = slab(TIMBER, (4.6, 0.2, 5.6)).moved(y=0.8) + slab(WOOD, (0.25, 1.6, 5.7)).moved(2.25).paired()
    for z in (0.3, 2.1, 3.9):
        wares = (crockery(dice).scaled(1.15).moved(x * 0.82, -0.45, z + 0.2) for x in range(-2, 3))
        model += slab(BOARD, (4.5, 1.6, 0.2), z) + group(wares)
    return (model + slab(WOOD, (4.9, 1.7, 0.25), 5.6)).moved(y=1.2).turned(z=turn)


def bedstead(blanket: Material, drawn_up: float) -> Model:
    """`drawn_up` is how many feet of the bed the blanket covers."""
    frame = slab(WOOD, (3.2, 5.2, 0.6), 0.5) + slab(WOOD, (3.2, 0.25, 2), 0.7).moved(y=2.55)
    posts = slab(TIMBER, (0.4, 0.4, 3.1)).moved(1.6, 2.55) + slab(TIMBER, (0.4, 0.4, 1.9)).moved(1.6, -2.55)
    sheets = slab(parts.LINEN, (2.9, 5, 0.6), 1, 0.25) + ball(matte("e8e0d0"), (1, 0.6, 0.35)).moved(
        0, 1.8, 1.75
    )
    cover = slab(blanket, (3.3, drawn_up, 1), 0.8, 0.3).moved(y=drawn_up / 2 - 2.5)
    return frame + posts.paired() + sheets + cover


def rack() -> Model:
    frame = slab(TIMBER, (0.35, 1.4, 3.6)).moved(1.9).paired() + slab(WOOD, (4.2, 0.3, 0.35), 2.9)
    blade = plate(STEEL, [(0, 4.4), (0.3, 4.8), (0, 6), (-0.3, 4.8)], 0.12, face=0)
    spear = (drum(BOARD, 0.1, 4.6, sides=6) + blade).turned(x=-8).moved(y=-0.7)
    shield = drum(parts.CRIMSON, 1.1, 0.15) + ball(STEEL, 0.35) + parts.hoop(IRON, 1.1, 0.12).moved(z=0.1)
    return (
        frame + group(spear.moved(x) for x in (-1.2, -0.3, 0.6)) + shield.turned(x=72).moved(1.1, -1.1, 1.1)
    )


def urns(dice: Random) -> Model:
    profile = [(0.55, 0), (0.5, 0.3), (1.1, 1.3), (1.15, 1.9), (0.55, 2.6), (0.75, 3)]
    urn = lathe(tint(mottled("a86440", 0.3), dice), profile) + drum(SOOT, 0.56, 0.03, 3)
    urn += drum(matte("40302c"), 1.17, 0.35, 1.45, sides=12)
    return (urn.moved(-0.6) + urn.scaled(0.6).moved(1.3, -0.4)).turned(z=dice.uniform(0, 100))


PROPS = {
    "barrel": varied(barrels),
    "cask": varied(cask, 2),
    "crate": varied(crates, 4),
    "sacks": varied(sacks, 2),
    "table": varied(table),
    "counter": varied(counter, shadow=0),
    "shelves-x": varied(partial(shelves, 0), shadow=0),
    "shelves-y": varied(partial(shelves, parts.ALONG_Y), 2, shadow=0),
    "bunk": still(partial(bedstead, mottled("6c6848"), 3.4)),
    "rack": still(rack),
    "urn": varied(urns),
}
