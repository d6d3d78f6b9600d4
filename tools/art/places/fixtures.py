"""What the party can use: gongs, chests, doors and the like."""

from random import Random

from tools.art.materials import BRONZE, GOLD, IRON, LEATHER, SOOT, WOOD, Material, glowing
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.furniture import bedstead, sack
from tools.art.places.monuments import robed_figure
from tools.art.places.parts import TIMBER, TO_CAMERA, drum, hoop, rod, slab
from tools.art.places.prop import Poses, Prop, usable
from tools.art.shapes import lathe, plate

RUNG_GOLD = Material("f8c040", roughness=0.3, metallic=0.5, glow=0.5)


def gallows(half_width: float, height: float) -> Model:
    """Two posts and a beam under a little gable."""
    post = slab(TIMBER, (0.65, 0.65, height)) + slab(parts.STONE, (1.2, 1.5, 1.2), bevel=0.15)
    post += slab(BRONZE, (0.75, 0.75, 0.3), height - 1.8)
    post += rod(TIMBER, (0, 0, height - 1.5), (-1.2, 0, height), 0.2)
    roof = slab(parts.SHINGLE, (half_width + 1.3, 1.7, 0.35)).moved(half_width / 2 + 0.55).turned(y=27)
    beam = slab(WOOD, (2 * half_width + 1, 0.75, 0.6), height - 0.3)
    return (post.moved(half_width) + roof.moved(z=height + half_width * 0.6)).paired() + beam


def gong(cut_down: bool) -> Model:
    disc = lathe(BRONZE, [(1.7, 0), (1.6, 0.2), (0.6, 0.25), (0.4, 0.5), (0.02, 0.55)], sides=24)
    disc += hoop(GOLD, 1.7, 0.12) + hoop(IRON, 1.05, 0.06).moved(z=0.24)
    cords = rod(parts.STRAW, (0.8, 0, 4.6), (1, 0, 6), 0.08).paired()
    hung = disc.turned(x=6).moved(0.4, -1.6, 0.2) if cut_down else disc.turned(x=90).moved(z=3.3)
    return (gallows(2.3, 6) + hung + cords + parts.skull().moved(z=6.3)).turned(z=TO_CAMERA - 15)


def chest(opened: bool) -> Model:
    def vault(material: Material, radius: float, length: float) -> Model:
        arch = [(1, 0), (0.9, 0.4), (0.5, 0.75), (-0.5, 0.75), (-0.9, 0.4), (-1, 0)]
        return plate(material, [(x * radius, z * radius) for x, z in arch], length).turned(z=90)

    body = slab(WOOD, (3.4, 2.2, 1.6)) + slab(GOLD, (0.35, 2.32, 1.6)).moved(1.2).paired()
    body += slab(SOOT, (3, 1.8, 1.62)) + slab(GOLD, (0.6, 0.2, 0.7), 0.85).moved(y=-1.15)
    lid = vault(parts.BOARD, 1.1, 3.4) + vault(GOLD, 1.18, 0.35).moved(1.2).paired()
    return (body + lid.moved(y=-1.1).turned(x=-105 if opened else 0).moved(0, 1.1, 1.62)).turned(z=15)


def bed(slept_in: bool) -> Model:
    return bedstead(parts.CRIMSON, 2 if slept_in else 3.6).scaled(1.15)


def shrine(lit: bool) -> Model:
    metal = RUNG_GOLD if lit else GOLD
    altar = slab(parts.STONE, (4.4, 3.4, 0.5)) + slab(parts.MARBLE, (3.6, 2.6, 2))
    cloth = slab(parts.AZURE, (1.7, 2.75, 1.3), 0.8)
    saint = robed_figure(parts.MARBLE) + parts.bell_shape(metal).moved(0, -1.1, 1.8)
    halo = hoop(glowing("ffd070", 1.5 if lit else 0.3), 1.1, 0.11).turned(x=90).moved(0, 0.4, 4.6)
    lights = parts.candle(0.9).moved(1.45, -0.9, 2).paired()
    return (altar + cloth + (saint + halo).scaled(0.9).moved(0, 0.3, 2) + lights).turned(z=TO_CAMERA - 10)


def loot(emptied: bool) -> Model:
    if emptied:
        return sack(LEATHER).stretched(0.8, 0.8, 0.25)
    coins = parts.strewn(Random(0), 9, 0.8, lambda: drum(RUNG_GOLD, 0.2, 0.1, sides=8))
    return sack(parts.shade(LEATHER, 1.5)).scaled(0.75) + coins.moved(0.6, -0.6)


def doorway(swing: float) -> Model:
    dice = Random(0)
    jamb = group(slab(parts.tint(parts.STONE, dice), (0.75, 1.6, 1.1), z * 1.1) for z in range(5)).moved(2.2)
    arch = group(
        slab(parts.tint(parts.STONE, dice), (1.1, 1.6, 0.75), 1.85).turned(y=angle)
        for angle in range(-78, 79, 26)
    )
    boards = group(
        slab(parts.tint(parts.BOARD, dice), (0.74, 0.3, 6.9 - 0.22 * n * n)).moved(n * 0.74)
        for n in range(-2, 3)
    )
    straps = slab(IRON, (3.6, 0.42, 0.35), 1.2) + slab(IRON, (3.6, 0.42, 0.35), 4.4)
    leaf = boards + straps + hoop(GOLD, 0.32, 0.09).turned(x=90).moved(-1.1, -0.25, 3)
    return jamb.paired() + arch.moved(z=5.3) + leaf.moved(-1.85).turned(z=-swing).moved(1.85)


def door() -> Poses:
    # Mirrored for a wall along y, so that the open leaf always swings out of sight and leaves the arch clear.
    frames = {"closed": doorway(0), "open": doorway(88)}
    return {
        name: [[model], [model.stretched(x=-1).turned(z=parts.ALONG_Y)]] for name, model in frames.items()
    }


PROPS = {
    "gong": usable(gong),
    "chest": usable(chest),
    "bed": usable(bed),
    "shrine": usable(shrine),
    "sack": usable(loot),
    "door": Prop(door, shadow=0),
}
