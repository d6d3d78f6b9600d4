"""Rock, ice and crystal, from loose stones to the walls of a cave."""

from functools import partial
from itertools import product
from random import Random

import numpy as np

from tools.art.materials import Material, glowing, mottled
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.parts import lump, shard, spots, tint
from tools.art.places.prop import varied
from tools.art.shapes import ball, loft, tube

CAVE_ROCK = mottled("4a4652", 0.45, 0.7)
COLD_ROCK = mottled("646e84", 0.4, 0.7)


def stack(
    material: Material, cap: Material | None, radius: float, height: float, taper: float, dice: Random
) -> Model:
    """A weathered column of rock whose top is `taper` times as wide as its foot."""
    angles = (np.arange(7) + [dice.uniform(-0.3, 0.3) for _ in range(7)]) * 2 * np.pi / 7 + dice.random()
    outline = np.stack([np.cos(angles), np.sin(angles), np.zeros(7)], axis=-1)
    rings = []
    for rise, girth in ((0, 1), (0.3, 1), (0.36, 0.9), (0.62, 0.98), (0.88, 0.92), (1, 0.68)):
        dents = np.array([(dice.uniform(0.88, 1.1),) for _ in angles])
        lift = np.array([(0, 0, rise * (height + dice.uniform(-0.3, 0.3))) for _ in angles])
        rings.append(outline * dents * radius * girth * (1 + (taper - 1) * rise) + lift)
    model = loft(tint(material, dice), np.array(rings), smooth=False)
    if cap:
        model += loft(cap, np.array(rings[-2:]) * (1.07, 1.07, 1) + (0, 0, 0.14), smooth=False)
    return model


def cliff(material: Material, cap: Material | None, dice: Random) -> Model:
    corners = group(
        stack(material, cap, 2, dice.uniform(2.6, 4.8), 0.85, dice).moved(x, y)
        for x, y in product((-1.35, 1.35), repeat=2)
    )
    return corners + stack(material, cap, 2.3, dice.uniform(4.4, 5.8), 0.8, dice)


def cave_wall(dice: Random) -> Model:
    """Some are grown over with shining fungus, which gives the dark a shape."""
    wall = cliff(parts.shade(CAVE_ROCK, 1.3), None, dice)
    light = glowing(dice.choice(("40d8b8", "40d8b8", "a070e8")), 1.1)
    if dice.random() < 0.5:
        turn = dice.uniform(0, 90)
        for _ in range(7):
            shelf = ball(light, (0.55, 0.55, 0.16), sides=8).scaled(dice.uniform(0.5, 1.1))
            wall += shelf.moved(0, -3.1, dice.uniform(0.8, 3.6)).turned(z=turn + dice.uniform(-22, 22))
    return wall


def precipice(dice: Random) -> Model:
    """A snowy brink, level with the ground, over rock that falls away into the dark."""
    model = Model()
    for x, y in product((-1.4, 1.1), repeat=2):
        for depth in range(4):
            rock, cap = parts.shade(COLD_ROCK, 0.9 * 0.6**depth), None if depth else parts.SNOW
            drop = 3 + depth * 2 + dice.uniform(0, 0.5) + (x + y + 2.8) * 0.15
            model += stack(rock, cap, 2.3 - depth * 0.15, 3, 1.05, dice).moved(x, y, -drop)
    return model


def outcrop(material: Material, cap: Material | None, height: float, taper: float, dice: Random) -> Model:
    """One big stone with smaller ones at its foot."""
    small = group(
        stack(material, cap, dice.uniform(0.7, 1.2), height * dice.uniform(0.2, 0.45), taper, dice)
        .moved(1.7)
        .turned(z=turn + dice.uniform(-40, 40))
        for turn in (0, 130, 250)
    )
    return stack(material, cap, 2.1, height * dice.uniform(0.85, 1.1), taper, dice) + small


def boulder(dice: Random) -> Model:
    moss = parts.strewn(dice, 7, 0.8, lambda: lump(parts.MOSS, (0.6, 0.45, 0.25), dice)).moved(z=4.4)
    return stack(parts.STONE, None, 2.9, 4.3, 0.62, dice) + moss


def cluster(material: Material, radius: float, height: float, dice: Random) -> Model:
    """Shards that lean out from the tallest."""
    model = shard(material, radius, height, dice)
    for step in range(6):
        size = dice.uniform(0.35, 0.68)
        spike = shard(tint(material, dice), radius * size, height * size, dice).turned(y=dice.uniform(8, 24))
        model += spike.moved(radius * 0.85).turned(z=step * 60 + dice.uniform(-20, 20))
    return model


def shard_wall(material: Material, dice: Random) -> Model:
    return group(
        shard(tint(material, dice), 1.4, dice.uniform(3.4, 6.4), dice)
        .turned(x=dice.uniform(-7, 7))
        .moved(x, y)
        for x, y in spots(dice, 9, 2.3)
    )


def ice_pillar(dice: Random) -> Model:
    return cluster(parts.ICE, 1.6, dice.uniform(8.5, 10), dice) + lump(parts.SNOW, (2.5, 2.5, 0.6), dice)


def spire(dice: Random) -> Model:
    embers = cluster(glowing("e04818", 0.8), 1.5, 3, dice)
    return cluster(parts.OBSIDIAN, 1.5, dice.uniform(8, 10), dice) + embers


def crystal(dice: Random) -> Model:
    gem = Material("4890e0", roughness=0.25, glow=0.55)
    return cluster(gem, 0.75, dice.uniform(3.6, 4.6), dice) + lump(CAVE_ROCK, (1.7, 1.7, 0.6), dice)


def menhir(dice: Random) -> Model:
    stone = stack(parts.OLD_STONE, parts.MOSS, 1.8, dice.uniform(6.5, 8), 0.7, dice).stretched(y=0.6)
    strokes = [(0, -0.95, 2.4), (0, -0.85, 5.2), (0.6, -0.85, 4.5), (-0.5, -0.95, 3.7), (0.5, -0.95, 3)]
    return (stone + tube(glowing("70d8c0", 0.7), strokes, 0.11)).turned(z=dice.uniform(20, 60))


PROPS = {
    "wall-rock": varied(cave_wall, 7, shadow=0),
    "wall-crag": varied(partial(cliff, COLD_ROCK, parts.SNOW), 5, shadow=0),
    "wall-ice": varied(partial(shard_wall, parts.ICE), 4, shadow=0),
    "wall-obsidian": varied(partial(shard_wall, parts.OBSIDIAN), 4, shadow=0),
    "precipice": varied(precipice, 4, shadow=None),
    "boulder": varied(boulder),
    "rock": varied(partial(outcrop, parts.STONE, None, 2.1, 0.7), 4),
    "rock-snow": varied(partial(outcrop, COLD_ROCK, parts.SNOW, 2.3, 0.75), 4),
    "stalagmite": varied(partial(outcrop, parts.shade(CAVE_ROCK, 1.6), None, 8, 0.12)),
    "ice-pillar": varied(ice_pillar),
    "spire": varied(spire),
    "crystal": varied(crystal),
    "menhir": varied(menhir),
}
