"""Body armour, shields and headgear."""

from tools.art.icons.figure import Figure, box, disc, line, oval, ring, shape, union
from tools.art.icons.motifs import BELL, SHIELD, sparkles
from tools.art.icons.relief import (
    BLUE_CLOTH,
    DARK_LEATHER,
    GOLD,
    HOLLOW,
    IRON,
    LEATHER,
    LINEN,
    RED_CLOTH,
    SAPPHIRE,
    STEEL,
    WOOD,
    Item,
    Part,
)


def _torso(hem: float, flare: float = 0) -> Figure:
    left, right = 27 - flare, 73 + flare
    return shape(
        f"39,10 61,10 74,15 ~68,30 76,40 ~72,52 69,60 {right},{hem} ~50,{hem + 8} {left},{hem} 31,60"
        " ~28,52 24,40 ~32,30 26,15"
    )


def _belt(y: float) -> tuple[Part, Part]:
    return DARK_LEATHER.plate(box(29, y - 4, 71, y + 4)), GOLD.rounded(box(45, y - 4, 55, y + 4).outline(3))


def _mail(garment: Figure) -> tuple[Part, ...]:
    links = ring(50, 50, 2.3, 1.7).tiled(6, 9)
    return IRON.rounded(garment), *(STEEL.rounded(row & garment) for row in (links, links.at(53, 54.5)))


_NECK = HOLLOW.plate(oval(50, 13, 10, 6))
_COLLAR = oval(50, 13, 12, 7).outline(4)
_SHORT_SLEEVES = shape("34,11 ~16,14 7,42 22,49 36,30").mirrored()
_LONG_SLEEVES = shape("34,11 ~14,12 10,36 4,68 18,71 26,42 36,30").mirrored()
_QUILTING = line("50,0 50,100", 1.2).tiled(12, 200).at(turn=45).mirrored()
_CUIRASS = shape("39,12 61,12 73,16 ~67,32 78,41 ~76,60 68,70 50,76 32,70 ~24,60 22,41 ~33,32 27,16")
_TOWER = shape("22,12 ~50,-2 78,12 78,86 ~50,104 22,86")

ARMOUR = {
    "robes": Item(
        BLUE_CLOTH.rounded(shape("38,14 ~22,16 18,30 4,54 20,70 36,38").mirrored()),
        GOLD.rounded(line("5,54 20,68", 4).mirrored()),
        BLUE_CLOTH.rounded(shape("34,14 66,14 62,46 78,92 ~50,100 22,92 38,46")),
        GOLD.rounded(line("50,26 50,95", 4) | line("23,91 ~50,99 77,91", 4)),
        RED_CLOTH.rounded(line("39,47 61,47", 7) | line("57,49 62,68", 4, 6)),
        BLUE_CLOTH.rounded(shape("50,2 ~66,6 68,20 50,32 32,20 ~34,6 50,2")),
        HOLLOW.plate(shape("50,10 ~58,12 59,19 50,26 41,19 ~42,12 50,10")),
    ),
    "padded": Item(
        LINEN.rounded(_LONG_SLEEVES),
        LINEN.rounded(_torso(86, 2)),
        WOOD.plate(_QUILTING & (_torso(86, 2) | _LONG_SLEEVES).grown(-1)),
        _NECK,
        LINEN.rounded(_COLLAR.grown(1)),
    ),
    "leather": Item(
        LEATHER.rounded(_torso(85, 2) - shape("50,72 56,96 44,96")),
        HOLLOW.plate(shape("39,10 61,10 51,36 51,58 49,58 49,36")),
        LINEN.rounded(union(*(line(f"44,{y} 56,{y + 7}", 2) for y in (27, 36, 45))).mirrored()),
        *_belt(63),
    ),
    "studded": Item(
        LEATHER.plate(union(*(box(x, 62, x + 11, 93, 4) for x in (26, 38.5))).mirrored()),
        DARK_LEATHER.rounded(_torso(66, -3)),
        LEATHER.rounded(shape("35,11 ~10,10 8,38 ~26,38 35,11").mirrored()),
        STEEL.rounded(disc(50, 50, 2.8).tiled(11, 11) & box(34, 23, 66, 56)),
        STEEL.rounded(union(disc(17, 29, 3), disc(25, 19, 3), disc(31.5, 85, 3), disc(44, 85, 3)).mirrored()),
        _NECK,
        *_belt(66),
    ),
    "chain-shirt": Item(*_mail(_torso(76) | _SHORT_SLEEVES), _NECK, LEATHER.rounded(_COLLAR)),
    "chainmail": Item(
        *_mail((_torso(92, 5) | _LONG_SLEEVES) - shape("50,76 55,100 45,100")),
        RED_CLOTH.plate(shape("37,16 63,16 60,60 63,82 50,90 37,82 40,60"), 3),
        _NECK,
        STEEL.rounded(_COLLAR),
        *_belt(59),
    ),
    "breastplate": Item(
        STEEL.rounded(shape("32,66 68,66 77,84 ~50,98 23,84")),
        STEEL.rounded(_CUIRASS),
        STEEL.plate(shape("50,20 54,46 50,74 46,46"), 4),
        GOLD.rounded(line("27,17 ~33,32 23,41", 3.5).mirrored() | line("32,70 50,76 68,70", 3.5)),
        _NECK,
        GOLD.rounded(_COLLAR),
    ),
    "platemail": Item(
        IRON.rounded(line("17,40 12,68", 15, 13).mirrored()),
        *(
            STEEL.rounded(shape(f"49,{y} 29,{y - 4} 22,{y + 11} 46,{y + 16}").mirrored())
            for y in (80, 71, 63)
        ),
        STEEL.rounded(_CUIRASS.at(50, 47, 0.95)),
        *(
            STEEL.rounded(shape(f"34,{y} ~4,{y - 6} 3,{y + 24} ~24,{y + 26} 34,{y}").mirrored())
            for y in (24, 12)
        ),
        GOLD.rounded(line("4,36 ~24,38 33,14", 3.5).mirrored()),
        GOLD.plate(sparkles((50, 43, 15)).grown(1), 6),
        _NECK,
        GOLD.rounded(_COLLAR),
        scale=0.97,
    ),
    "buckler": Item(
        WOOD.plate(disc(50, 50, 36) - line("50,0 50,100", 1).tiled(14, 200).at(57)),
        IRON.rounded(ring(50, 50, 35, 8)),
        STEEL.rounded(disc(50, 15, 2.6).around(8)),
        STEEL.rounded(disc(50, 50, 14)),
    ),
    "shield": Item(
        BLUE_CLOTH.plate(SHIELD, 14),
        STEEL.rounded(SHIELD.grown(-2).outline(7)),
        GOLD.rounded(BELL.at(50, 47, 0.48)),
    ),
    "tower-shield": Item(
        RED_CLOTH.plate(_TOWER, 12),
        GOLD.plate(line("50,10 50,90", 6) | line("26,50 74,50", 6), 3),
        IRON.rounded(_TOWER.outline(6.5)),
        STEEL.rounded(disc(50, 50, 10) | disc(32, 20, 2.8).mirrored().around(2)),
    ),
    "helmet": Item(
        HOLLOW.plate(box(24, 44, 76, 82)),
        STEEL.rounded(shape("17,46 28,46 ~27,62 42,66 42,94 ~20,88 15,76").mirrored()),
        STEEL.rounded(shape("50,6 ~84,18 84,48 16,48 ~16,18 50,6")),
        GOLD.plate(line("17,46 ~50,41 83,46", 7), 3),
        GOLD.plate(shape("50,4 54,12 55,66 50,73 45,66 46,12"), 5),
    ),
    "circlet": Item(
        GOLD.rounded(oval(50, 50, 41, 17).outline(5)),
        GOLD.plate(shape("7,50 ~14,60 30,60 33,49 41,57 51,34 51,80 ~10,76 7,50").mirrored(), 3),
        SAPPHIRE.rounded(oval(50, 63, 7, 10) | disc(27, 67, 3.5).mirrored()),
    ),
}
