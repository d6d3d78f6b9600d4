"""Potions and other small things. A stronger potion has a grander bottle, and each kind its own family."""

from tools.art.icons.figure import Figure, box, disc, line, oval, ring, shape, star, union
from tools.art.icons.motifs import BOLT, CROSS, HEART, LEAF, STAR
from tools.art.icons.relief import (
    EMERALD,
    GLASS,
    GOLD,
    LINEN,
    PALE_WOOD,
    RED_CLOTH,
    RUBY,
    SAPPHIRE,
    STEEL,
    WOOD,
    Item,
    Material,
    Part,
)

STONE = Material("#2c2824", "#8c8478", "#d8d0c0", wear=0.06)


def _bottle(belly: Figure, mouth: float, level: float, liquid: Material, lip: Material) -> tuple[Part, ...]:
    return (
        PALE_WOOD.rounded(box(43, mouth - 10, 57, mouth + 2, 3)),
        GLASS.rounded(belly | box(42, mouth, 58, 55)),
        liquid.rounded(belly.grown(-2.5) & box(0, level, 100, 100)),
        lip.rounded(box(38, mouth - 2, 62, mouth + 5, 3)),
    )


def _coin(metal: Material) -> Item:
    return Item(
        metal.plate(disc(50, 50, 38), 3),
        metal.rounded(ring(50, 50, 35, 6)),
        metal.plate(STAR.at(50, 52, 0.5), 5),
    )


GOODS = {
    "silver-coin": _coin(STEEL),
    "gold-coin": _coin(GOLD),
    "healing-potion": Item(
        *_bottle(disc(50, 64, 26), 24, 50, RUBY, GLASS), LINEN.plate(CROSS.at(50, 68, 0.26))
    ),
    "greater-healing-potion": Item(
        GOLD.rounded(ring(28, 37, 12, 5).mirrored()),
        *_bottle(oval(50, 64, 36, 31), 14, 44, RUBY, GOLD),
        LINEN.plate(CROSS.at(50, 67, 0.38)),
    ),
    "supreme-healing-potion": Item(
        *_bottle(HEART.at(50, 59, 0.98), 15, 0, RUBY, GOLD),
        GOLD.rounded(HEART.at(50, 59, 0.96).outline(5)),
        GOLD.plate(CROSS.at(50, 62, 0.36), 3),
        scale=0.97,
    ),
    "energy-potion": Item(
        *_bottle(box(35, 34, 65, 93, 12), 20, 42, SAPPHIRE, GLASS), LINEN.plate(BOLT.at(50, 66, 0.36))
    ),
    "greater-energy-potion": Item(
        *_bottle(shape("50,28 82,88 18,88").grown(7), 14, 42, SAPPHIRE, GOLD),
        LINEN.plate(BOLT.at(50, 69, 0.44)),
    ),
    "antidote": Item(
        *_bottle(box(25, 40, 75, 92, 9), 22, 50, EMERALD, GLASS), LINEN.plate(LEAF.at(50, 70, 0.4, 35))
    ),
    "amulet": Item(
        GOLD.rounded(line("50,48 ~14,28 ~24,6 50,6", 3.6).mirrored()),
        GOLD.plate(star(8, 29, 21).at(50, 67), 4),
        RUBY.rounded(disc(50, 67, 14)),
    ),
    "scroll": Item(
        LINEN.plate(shape("22,18 78,18 ~73,50 78,82 22,82 ~27,50 22,18"), 5),
        WOOD.plate(union(*(line(f"34,{y} {end},{y}", 3) for y, end in ((35, 66), (45, 62), (55, 52))))),
        WOOD.rounded(line("13,18 87,18", 7).around(2)),
        LINEN.rounded(box(18, 10, 82, 26, 5).around(2)),
        RED_CLOTH.rounded(disc(63, 66, 9)),
        scale=0.95,
        turn=12,
    ),
    "gemstone": Item(
        EMERALD.plate(shape("28,20 72,20 93,44 50,90 7,44"), 9),
        EMERALD.plate(shape("38,24 62,24 70,44 50,78 30,44"), 5),
    ),
    "horseshoe": Item(
        STEEL.plate(
            line("30,10 ~6,44 ~22,86 50,86", 18).mirrored()
            - union(*(disc(x, y, 2.8) for x, y in ((24, 24), (19, 44), (23, 63), (35, 79)))).mirrored(),
            5,
        ),
        scale=0.92,
    ),
    "rock-hurling": Item(
        LINEN.rounded(union(line("8,70 34,50", 1, 5), line("14,88 42,66", 1, 5), line("36,92 56,76", 1, 5))),
        STONE.plate(shape("38,26 60,9 85,17 94,42 78,66 52,64 36,48"), 12),
    ),
    "key": Item(
        GOLD.plate(box(50, 76, 73, 100) - box(63, 84, 80, 92)),
        GOLD.rounded(line("50,38 50,101", 9)),
        GOLD.rounded(ring(50, 19, 16, 9)),
        GOLD.rounded(box(41, 41, 59, 48, 3)),
        scale=0.94,
        turn=-45,
    ),
}
