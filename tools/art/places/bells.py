"""The ten bells, each cast and hung in the manner of its place. A fight's number picks the row."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from tools.art.materials import BONE, GOLD, IRON, STEEL, Material, glowing
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.fixtures import gallows
from tools.art.places.parts import BOARD, TIMBER, TO_CAMERA, drum, hoop, lump, rod, slab, tint
from tools.art.places.prop import Poses, Prop
from tools.art.shapes import ball, curve, lathe, plate, tube

BEAM = 8.6  # Feet up to what a bell hangs from.
SPAN = 2.8  # From the middle to each post.


def _arch(stone: Material) -> Model:
    dice = Random(0)
    pier = group(slab(tint(stone, dice), (1.1, 1.4, 1.15), 1.15 * n) for n in range(6)).moved(SPAN)
    ring = group(slab(tint(stone, dice), (1.3, 1.4, 1.1), 2.25).turned(y=turn) for turn in range(-78, 79, 26))
    return pier.paired() + ring.moved(z=6.7)


def _toll() -> Model:
    flag = plate(parts.CRIMSON, [(0, 11.8), (2.4, 11.3), (0, 10.6)], 0.1) + rod(
        IRON, (0, 0, 9), (0, 0, 12), 0.1
    )
    return _arch(parts.STONE) + flag


def _dolmen() -> Model:
    dice = Random(1)
    rune = tube(glowing("40f0c0"), [(0.2, 0, 3), (-0.2, 0, 4), (0.2, 0, 4.8), (-0.1, 0, 5.8)], 0.1)
    stone = (lump(parts.OLD_STONE, (1, 1, 4.8), dice).moved(z=4.3) + rune.moved(y=-1.05)).moved(SPAN + 0.2)
    cap = lump(parts.OLD_STONE, (4.6, 1.4, 0.9), dice) + lump(parts.MOSS, (3, 1.1, 0.5), dice).moved(z=0.6)
    return stone.paired() + cap.moved(z=BEAM + 0.6)


def _thatched() -> Model:
    post = slab(BOARD, (0.6, 0.6, BEAM)) + lathe(parts.STRAW, [(0.8, 0), (0.45, 1.6), (0.9, 2.8)])
    roof = lathe(parts.STRAW, [(3.5, BEAM + 0.3), (2, BEAM + 1.7), (0.2, BEAM + 3.4)], sides=20, pleat=0.08)
    return post.moved(SPAN).paired() + roof.stretched(y=0.55)


def _trophy() -> Model:
    pole = rod(TIMBER, (3.6, 0, 0), (2, 0, 10.2), 0.36) + parts.skull().scaled(1.3).moved(2, -0.2, 10)
    tusk = tube(BONE, curve((2.4, 0, BEAM), (4.8, 0, BEAM), (4.4, 0, 11.4)), (0.4, 0.3, 0.03))
    rag = plate(parts.CRIMSON, [(2.6, BEAM), (3.8, BEAM), (3.7, 5), (3.2, 5.8), (2.7, 4.6)], 0.1)
    return (pole + tusk + rag.moved(y=-0.6)).paired() + rod(TIMBER, (-3, 0, BEAM), (3, 0, BEAM), 0.35)


def _webbed() -> Model:
    root = tube(TIMBER, curve((3.4, 0, 0), (2, 0, 3), (5.4, 0, 9.5), (0, 0, 9)), (0.8, 0.5, 0.35))
    web = group(rod(parts.SILK, (0, 0, 0), (0, 0, 3.6), 0.05).turned(y=turn) for turn in range(0, 360, 36))
    web += group(hoop(parts.SILK, radius, 0.05).turned(x=90) for radius in (2.1, 2.7, 3.2))
    cap = ball(glowing("40e0c0", 0.8), (0.8, 0.8, 0.35))
    return (root + cap.moved(3.4, -0.6, 1.6) + cap.scaled(0.7).moved(3, -0.4, 8)).paired() + web.moved(
        0, 0.6, 5.5
    )


def _mirrored() -> Model:
    glass = plate(glowing("90c8f0", 0.5), [(-2.3, 0.5), (2.3, 0.5), (2.3, 8), (0, 9.2), (-2.3, 8)], 0.1)
    finial = lathe(GOLD, [(0.5, 10), (0.2, 10.4), (0.5, 10.9), (0.02, 12)])
    return _arch(parts.MARBLE) + glass.moved(y=0.7) + finial


def _sunlit() -> Model:
    column = drum(parts.SANDSTONE, 0.6, BEAM) + slab(GOLD, (1.4, 1.4, 0.5), BEAM - 0.5)
    column += slab(parts.SANDSTONE, (1.6, 1.6, 1))
    gable = plate(parts.SANDSTONE, [(-4, BEAM), (4, BEAM), (4, BEAM + 0.6), (0, 11), (-4, BEAM + 0.6)], 1.5)
    ray = plate(GOLD, [(-0.22, 0.7), (0.22, 0.7), (0, 1.6)], 0.2)
    sun = ball(GOLD, (0.8, 0.25, 0.8)) + group(ray.turned(y=turn) for turn in range(0, 360, 30))
    return column.moved(SPAN).paired() + gable + sun.moved(0, -0.85, 10.2)


def _frozen() -> Model:
    dice = Random(2)
    spires = group(
        parts.shard(parts.ICE, radius, height, dice).turned(y=lean).moved(x, y)
        for radius, height, lean, x, y in ((0.9, 12, -9, 3.6, 0.3), (0.7, 5.5, 12, 3.5, -0.5))
    )
    icicles = group(
        parts.shard(parts.ICE, 0.2, dice.uniform(0.8, 2), dice).turned(x=180).moved(x, -0.6, BEAM)
        for x in (1.1, 1.6, 2.1)
    )
    return (spires + icicles).paired() + lump(parts.SNOW, (3.2, 1, 0.7), dice).moved(z=BEAM + 0.4)


def _horned() -> Model:
    horn = tube(parts.OBSIDIAN, curve((2.6, 0, 0), (5, 0, 6), (1, 0, 9), (2.6, 0, 13)), (0.9, 0.65, 0.03))
    fire = parts.flame(0, 1.3).moved(z=BEAM + 0.3)
    skulls = parts.skull().scaled(1.3).moved(2.6, -1.1, 0.3)
    return (horn + skulls).paired() + rod(GOLD, (-2.7, 0, BEAM), (2.7, 0, BEAM), 0.3) + fire


def _cast(colour: str) -> Material:
    return Material(colour, roughness=0.35, metallic=0.5, mottle=0.3)


# What it hangs in, what that stands on, its metal and its bands.
BELLS: list[tuple[Callable[[], Model], Material, Material, Material]] = [
    (lambda: gallows(SPAN, BEAM), parts.STONE, _cast("b07c3c"), GOLD),
    (_toll, parts.STONE, _cast("d0a840"), IRON),
    (_dolmen, parts.OLD_STONE, _cast("e8d8b0"), glowing("40f0c0")),
    (_thatched, BOARD, _cast("d07848"), GOLD),
    (_trophy, TIMBER, _cast("787c88"), parts.CRIMSON),
    (_webbed, parts.OLD_STONE, _cast("9878c0"), parts.SILK),
    (_mirrored, parts.MARBLE, _cast("a8b4c8"), parts.AZURE),
    (_sunlit, parts.SANDSTONE, _cast("f0c050"), parts.MARBLE),
    (_frozen, parts.SNOW, _cast("4878c8"), STEEL),
    (_horned, parts.OBSIDIAN, _cast("a82820"), glowing("ffb030")),
]


def bell(number: int, *, rung: bool) -> Model:
    """Once rung, it swings and shines."""
    frame, floor, metal, trim = BELLS[number]
    if rung:
        metal, trim = replace(parts.shade(metal, 1.1), glow=0.35), glowing("fff0b0")
    bands = hoop(trim, 1.62, 0.11).moved(z=0.7) + hoop(trim, 1.15, 0.11).moved(z=2.7)
    body = parts.bell_shape(metal).scaled(3.8) + bands + ball(IRON, 0.42).moved(0, -0.9, -0.35)
    hung = (body + drum(IRON, 0.25, 1.3, 3.7)).moved(z=-4.6).turned(y=10 if rung else 0).moved(z=BEAM)
    rope = tube(parts.STRAW, curve((1.4, -0.5, BEAM), (2.5, -1, 6), (2, -0.9, 2.2)), 0.1)
    tassel = lathe(parts.CRIMSON, [(0.3, 1.4), (0.12, 2.4)]).moved(2, -0.9)
    dais = drum(floor, 3, 0.4, sides=8).faceted() + hoop(metal, 1.8, 0.1).moved(z=0.4)
    return (frame() + hung + rope + tassel + dais).turned(z=TO_CAMERA - 10)


def _poses() -> Poses:
    return {
        animation: [[bell(number, rung=animation == "used")] for number in range(len(BELLS))]
        for animation in ("idle", "used")
    }


PROPS = {"bell": Prop(_poses)}
