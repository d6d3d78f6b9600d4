"""Carved stone, and what the dead and the monstrous leave about."""

import math
from functools import partial
from random import Random

from tools.art.materials import BONE, GOLD, SOOT, Material, glowing
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.decals import web
from tools.art.places.parts import around, drum, shade, slab, tint
from tools.art.places.prop import looping, still, varied
from tools.art.places.rocks import CAVE_ROCK, stack
from tools.art.places.walls import looking_glass
from tools.art.shapes import ball, curve, lathe, plate, tube


def column(material: Material, height: float) -> Model:
    foot = slab(shade(material, 0.85), (3.4, 3.4, 0.7)) + parts.hoop(material, 1.25, 0.28).moved(z=0.9)
    return foot + lathe(material, [(1.12, 0.7), (0.98, height)], sides=24, pleat=0.1, smooth=False)


def pillar(material: Material, trim: Material) -> Model:
    capital = lathe(trim, [(1.15, 6.9), (1.15, 7.2), (1.5, 7.7)]) + slab(material, (3, 3, 0.6), 7.7)
    return column(material, 7) + capital + drum(trim, 1.27, 0.3, 1.2)


def broken_pillar(dice: Random) -> Model:
    height = dice.uniform(2.2, 3.2)
    rubble = parts.strewn(dice, 7, 2.5, lambda: parts.lump(parts.STONE, dice.uniform(0.4, 0.7), dice))
    return (
        column(parts.STONE, height) + parts.lump(parts.STONE, (1.1, 1.1, 0.6), dice).moved(z=height) + rubble
    )


def robed_figure(material: Material) -> Model:
    """A hooded bell-keeper, five feet tall, with hands joined at the waist."""
    robe = lathe(material, [(1.05, 0), (0.75, 2), (0.7, 2.7), (0.9, 3.6), (0.3, 4.1)], sides=16, pleat=0.12)
    hood = ball(material, (0.58, 0.6, 0.7)).moved(z=4.45) + ball(shade(material, 0.4), 0.38).moved(
        0, -0.3, 4.4
    )
    arms = tube(material, curve((0.8, 0, 3.6), (1.2, -0.4, 2.4), (0.1, -0.95, 2.9)), [0.32, 0.36, 0.24])
    return robe.stretched(y=0.8) + hood + arms.paired()


def statue() -> Model:
    plinth = slab(parts.STONE, (3.4, 3.4, 0.5)) + slab(parts.STONE, (2.8, 2.8, 1.8))
    figure = robed_figure(shade(parts.MARBLE, 0.9)) + parts.bell_shape(GOLD).moved(0, -1.1, 1.8)
    return plinth + figure.scaled(1.25).turned(z=35).moved(z=1.8)


def tomb(dice: Random) -> Model:
    stone = shade(parts.OLD_STONE, 1.2)
    chest = slab(parts.OLD_STONE, (3.4, 5, 0.4)) + slab(stone, (2.8, 4.5, 2)) + slab(SOOT, (2.2, 3.9, 2.02))
    effigy = robed_figure(shade(stone, 1.2)).scaled(0.8).turned(x=-90).stretched(z=0.7).moved(0, -2, 2.55)
    lid = slab(stone, (3.2, 4.9, 0.45), 2, 0.15) + effigy
    return chest + lid.turned(z=dice.choice((0, 14, -10)))


def gravestone(dice: Random) -> Model:
    stone = tint(parts.STONE, dice)
    tablet = plate(stone, [(1, 0), (1, 2.3), (0.6, 3), (-0.6, 3), (-1, 2.3), (-1, 0)], 0.6, face=0.88)
    lines = group(slab(shade(stone, 0.55), (1.1, 0.64, 0.13), z) for z in (1.3, 1.7, 2.1))
    marker = (tablet + lines).turned(x=dice.uniform(-10, 5), y=dice.uniform(-9, 9)).moved(y=1.2)
    return marker + parts.lump(parts.MOSS, (1.3, 2, 0.5), dice).moved(y=-0.4)


def mirror() -> Model:
    feet = slab(GOLD, (0.4, 1.8, 0.5)).moved(1.4).paired() + ball(GOLD, 0.35).moved(z=7.6)
    return (looking_glass(3.6, 7).moved(z=0.4) + feet).turned(z=35)


def fountain(phase: float) -> Model:
    water = Material("4898b8", roughness=0.15, glow=0.2, mottle=0.3)
    basin = lathe(parts.MARBLE, [(2.5, 0), (2.7, 1.3), (2.25, 1.3), (2.2, 0.8)], sides=8, smooth=False)
    bowl = lathe(parts.MARBLE, [(0.6, 0.8), (0.3, 2.4), (1.2, 3.1), (1.2, 3.3)])
    falls = [(step + phase) / 5 for step in range(5)]
    spray = glowing("b0e0f0", 0.4)
    drops = group(
        ball(spray, (0.1, 0.1, 0.2), sides=4).moved(1.9 * t, 0, 4 + 5 * t - 8 * t * t) for t in falls
    )
    pools = drum(water, 2.25, 1, sides=8) + drum(water, 1, 0.05, 3.3) + drum(spray, 0.13, 1, 3.3)
    return basin + bowl + pools + around(drops, 7)


def throne() -> Model:
    dice = Random(0)
    seat = slab(parts.OBSIDIAN, (6, 5, 0.8)) + slab(parts.OBSIDIAN, (4.4, 3.4, 2.8))
    cushions = slab(parts.CRIMSON, (3, 3, 0.4), 2.8) + slab(parts.CRIMSON, (2.6, 0.4, 4.5), 3).moved(y=0.7)
    back = group(
        parts.shard(parts.OBSIDIAN, 0.9, 12 - abs(n) * 1.7, dice).turned(y=n * 7).moved(n * 0.7, 1.6)
        for n in range(-3, 4)
    )
    arm = slab(parts.OBSIDIAN, (0.9, 3.4, 4)).moved(2.1) + parts.skull().scaled(1.2).moved(2.1, -1.3, 4)
    eye = ball(glowing("ff5018"), (0.45, 0.3, 0.8)).moved(0, 0.7, 8.6)
    return (seat + cushions + back + arm.paired() + eye).turned(z=parts.TO_CAMERA)


def skulls(dice: Random) -> Model:
    heap = (
        parts.skull()
        .turned(x=dice.uniform(-25, 5), z=dice.uniform(0, 90))
        .moved(x, y, 1.8 - math.hypot(x, y))
        for x, y in parts.spots(dice, 15, 1.8)
    )
    return group(heap) + lathe(shade(BONE, 0.45), [(1.8, 0), (0.1, 1.9)])


def cocoon(dice: Random) -> Model:
    """Somebody's remains, slung in a web between two spikes of rock."""
    girths = [0.15, 0.4, 0.55, 0.7, 0.35, 0.5, 0.15]
    body = tube(shade(parts.SILK, 0.85), curve((-1, 0, 1), (0.3, -0.5, 2), (0.7, 0, 4.8), steps=13), girths)
    spikes = group(
        stack(CAVE_ROCK, None, 1.1, dice.uniform(6.4, 7.6), 0.2, dice).moved(x) for x in (-2.7, 2.7)
    )
    net = web(dice).scaled(1.15).turned(x=90).moved(0, 0.2, 3.5)
    return (spikes + net + body + parts.skull().moved(0.7, -0.3, 4)).turned(z=dice.uniform(20, 70))


PROPS = {
    "pillar-stone": still(partial(pillar, parts.STONE, parts.OLD_STONE)),
    "pillar-marble": still(partial(pillar, parts.MARBLE, GOLD)),
    "pillar-temple": still(partial(pillar, parts.SANDSTONE, parts.AZURE)),
    "pillar-broken": varied(broken_pillar, 2),
    "statue": still(statue),
    "tomb": varied(tomb),
    "gravestone": varied(gravestone),
    "mirror": still(mirror),
    "fountain": looping(fountain, 4),
    "throne": still(throne),
    "skulls": varied(skulls, 2),
    "cocoon": varied(cocoon),
}
