"""Materials and small parts that many props share. Props are built facing -Y, the lit side."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise, product
from random import Random

from tools.art.materials import BONE, SOOT, Material, glowing, matte, mottled
from tools.art.model import Model, Vector, group
from tools.art.shapes import ball, box, lathe, rock, tube

TO_CAMERA = 45  # The turn that makes a prop face the player.
ALONG_Y = 90  # The turn that takes a prop from a wall along the map's x to one along its y.

STONE = mottled("8a857c", 0.35, 0.9)
OLD_STONE = mottled("6f7a74", 0.45, 0.8)
SANDSTONE = mottled("c4a070", 0.25, 0.8)
MARBLE = Material("c8c6cc", roughness=0.5, mottle=0.18)
OBSIDIAN = Material("322a3c", roughness=0.35, mottle=0.4)
ICE = Material("84bce0", roughness=0.25, glow=0.08, mottle=0.3, grain=(0.9, 0.9, 0.3))
SNOW = mottled("d4deec", 0.08)
MOSS = mottled("4e7034", 0.5, 2)
TIMBER = mottled("553822", 0.35, 2)
BOARD = mottled("96683a", 0.3, 1.6)
SHINGLE = mottled("8c4430", 0.35, 1.5)
STRAW = mottled("c8a048", 0.35, 3)
LINEN = mottled("d0c0a0", 0.15)
CRIMSON = mottled("962a2c", 0.2)
AZURE = mottled("2c5490", 0.2)
SILK = matte("cfcfdc")

Fire = tuple[str, str]  # Rim and heart.
FIRE: Fire = ("f06010", "ffd050")


def shade(material: Material, gain: float) -> Material:
    channels = (min(255, round(channel * gain)) for channel in bytes.fromhex(material.colour))
    return replace(material, colour=bytes(channels).hex())


def tint(material: Material, dice: Random) -> Material:
    """One of a few shades, so that no two neighbouring stones or boards need look alike."""
    return shade(material, dice.choice((0.84, 0.92, 1, 1.08)))


def slab(material: Material, size: Vector, z: float = 0, bevel: float = 0.08) -> Model:
    """A box whose underside is at height `z`."""
    return box(material, size, bevel=bevel).moved(z=z + size[2] / 2)


def drum(material: Material, radius: float, height: float, z: float = 0, sides: int = 14) -> Model:
    return lathe(material, [(radius, z), (radius, z + height)], sides=sides)


def rod(material: Material, start: Vector, end: Vector, radius: float) -> Model:
    return tube(material, [start, end], radius, sides=6)


def hoop(material: Material, radius: float, thickness: float) -> Model:
    turns = (step * math.tau / 32 for step in range(33))
    return tube(material, [(radius * math.cos(t), radius * math.sin(t), 0) for t in turns], thickness)


def around(model: Model, count: int) -> Model:
    return group(model.turned(z=step * 360 / count) for step in range(count))


def on_both_faces(model: Model) -> Model:
    """Hung on the two sides of a wall block that the player sees. The next block hides the spare."""
    hung = model.moved(y=-2.5)
    return hung + hung.turned(z=ALONG_Y)


def spots(dice: Random, count: int, radius: float) -> Iterator[tuple[float, float]]:
    """Points spread loosely but evenly over a disc, from the middle outward."""
    start = dice.uniform(0, math.tau)
    for index in range(count):
        angle, reach = start + index * 2.4, radius * math.sqrt((index + dice.random()) / count)
        yield reach * math.cos(angle), reach * math.sin(angle)


def strewn(dice: Random, count: int, radius: float, build: Callable[[], Model]) -> Model:
    return group(build().turned(z=dice.uniform(0, 360)).moved(x, y) for x, y in spots(dice, count, radius))


def lump(material: Material, radii: float | Vector, dice: Random) -> Model:
    return rock(material, radii, dice.randrange(10_000))


def course(material: Material, dice: Random, width: float, z: float, height: float, count: int) -> Model:
    """One square layer of masonry, `count` stones to a side, bedded in dark mortar."""

    def spans() -> Iterator[tuple[float, float]]:
        joints = [(step + dice.uniform(-0.2, 0.2)) / count - 0.5 for step in range(1, count)]
        return pairwise(width * joint for joint in (-0.5, *joints, 0.5))

    joint = 0.08
    model = slab(shade(material, 0.45), (width - joint, width - joint, height - joint), z, bevel=0.01)
    for (west, east), (south, north) in product(spans(), spans()):
        size = (east - west - joint, north - south - joint, height - dice.uniform(0, joint))
        stone = slab(tint(material, dice), size, z).moved((west + east) / 2, (south + north) / 2)
        model += stone.stretched(1 + joint / width, 1 + joint / width)
    return model


def shard(material: Material, radius: float, height: float, dice: Random) -> Model:
    profile = [(radius * 0.85, -0.1), (radius, height * 0.72), (0.02, height)]
    spike = lathe(material, profile, sides=dice.choice((5, 6)), smooth=False)
    return spike.turned(z=dice.uniform(0, 90))


def flame(phase: float, size: float, fire: Fire = FIRE) -> Model:
    """Licking tongues, with the bright ones nearest the player."""
    rim, heart = (glowing(colour, 0.9) for colour in fire)
    tongues = [(rim, 0, 0.1, 1.9), (rim, -0.33, 0, 1.25), (rim, 0.33, 0, 1.35), (heart, 0, -0.3, 1.2)]
    model = Model()
    for index, (material, x, y, height) in enumerate(tongues):
        beat = math.tau * phase + index * 2.1
        rise = height * (1 + 0.2 * math.sin(beat))
        path = [(x + 0.028 * step * math.sin(beat - step), y, rise * step / 6) for step in range(7)]
        model += tube(material, path, [0.22, 0.38, 0.26, 0.11, 0.01])
    return model.scaled(size).turned(z=TO_CAMERA)


def candle(height: float, phase: float = 0) -> Model:
    return drum(glowing("e8d8b0", 0.15), 0.17, height, sides=8) + flame(phase, 0.33).moved(z=height)


def skull() -> Model:
    eyes = ball(SOOT, 0.14, sides=6).moved(0.19, -0.37, 0.52).paired()
    return ball(BONE, (0.46, 0.48, 0.42)).moved(z=0.52) + slab(BONE, (0.5, 0.4, 0.35)).moved(y=-0.22) + eyes


def bell_shape(material: Material) -> Model:
    """One foot tall, mouth at the origin."""
    lip = [(0.54, 0), (0.55, 0.05), (0.47, 0.12), (0.38, 0.28)]
    return lathe(material, [*lip, (0.32, 0.5), (0.3, 0.74), (0.25, 0.89), (0.12, 0.98), (0.02, 1)], sides=20)
