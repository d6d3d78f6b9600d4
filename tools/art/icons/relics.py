"""Treasures and the things that quests ask for: one of each exists."""

from tools.art.icons.figure import box, disc, line, oval, ring, shape, star, union
from tools.art.icons.motifs import CROSS, FLAME, HAND, HEART, HOOD_OPENING, sparkles, strokes
from tools.art.icons.relief import (
    DARK_LEATHER,
    GOLD,
    HOLLOW,
    IRON,
    LEATHER,
    LINEN,
    RED_CLOTH,
    RUBY,
    SAPPHIRE,
    STEEL,
    WOOD,
    Item,
    Material,
)

BRASS = Material("#3c2808", "#a88434", "#ecd890", gloss=0.5)
BRONZE = Material("#241208", "#94602c", "#e8b878", gloss=0.55)
IVORY = Material("#6c5c40", "#dcd0b0", "#fffcf0", gloss=0.4, wear=0.02)
AMBER = Material("#702400", "#f08c10", "#ffe880", gloss=1, wear=0)
ICE = Material("#1c5088", "#78c4ec", "#f0ffff", gloss=1, wear=0.02)
FIRE = Material("#c02000", "#ff7814", "#ffe870", wear=0)
COAL = Material("#0c0a0c", "#3c363c", "#7c747c", gloss=0.2, wear=0.07)
GREEN_CLOTH = Material("#0c200c", "#40743c", "#90bc74")

_COAL = shape("30,40 58,32 80,46 87,70 68,92 34,93 14,72")
_EGG = shape("50,6 ~68,6 ~84,48 ~84,94 50,94 ~16,94 ~16,48 ~32,6 50,6")
_FACE = shape("50,8 ~88,8 85,44 ~80,82 50,96 ~20,82 15,44 ~12,8 50,8")
_MITRE = shape("50,3 ~84,26 80,50 73,78 27,78 20,50 ~16,26 50,3")

RELICS = {
    "toll-seal": Item(
        WOOD.rounded(disc(50, 20, 16) | line("50,30 50,58", 12, 18)),
        BRASS.rounded(box(38, 46, 62, 54, 3)),
        BRASS.rounded(shape("40,56 60,56 ~64,68 78,70 22,70 ~36,68 40,56")),
        RED_CLOTH.rounded(oval(50, 85, 39, 11) | disc(22, 91, 6) | disc(72, 92, 6)),
        BRASS.plate(box(21, 68, 79, 76) | oval(50, 77, 29, 8), 4),
    ),
    "bandit-ledger": Item(
        DARK_LEATHER.plate(box(18, 16, 84, 92, 4)),
        LINEN.plate(box(22, 14, 81, 88, 2)),
        RED_CLOTH.plate(shape("34,78 46,78 46,100 40,95 34,100")),
        LEATHER.plate(box(16, 7, 78, 80, 4), 3),
        DARK_LEATHER.rounded(box(14, 7, 27, 91, 5)),
        HOLLOW.plate(HAND.at(49, 43, 0.48)),
        BRASS.plate(box(70, 38, 87, 52, 3), 3),
        scale=0.92,
        turn=-8,
    ),
    "dawn-relic": Item(
        GOLD.plate(shape("45,66 55,66 ~54,86 74,95 26,95 ~46,86 45,66"), 4),
        GOLD.plate(star(12, 40, 27).at(50, 42), 4),
        RED_CLOTH.plate(disc(50, 42, 22)),
        GOLD.rounded(ring(50, 42, 23, 4.5)),
        IVORY.rounded((line("50,38 50,62", 8) | disc(46, 37, 5).mirrored().around(2)).at(50, 42, turn=30)),
    ),
    "cold-ember": Item(
        FIRE.rounded(FLAME.at(51, 33, 0.62)),
        FIRE.plate(_COAL.grown(-1.5)),
        COAL.plate(
            _COAL
            - strokes(
                8, 3, "50,64 44,48 48,30", "50,64 68,60 86,62", "50,64 54,78 46,96", "50,64 34,68 16,58"
            ),
            6,
        ),
    ),
    "hood": Item(
        GREEN_CLOTH.rounded(shape("30,58 70,58 ~90,70 93,86 72,84 50,97 28,84 7,86 ~10,70 30,58")),
        GREEN_CLOTH.rounded(shape("54,3 ~80,18 80,52 ~72,72 50,78 ~28,72 20,52 ~20,18 54,3")),
        HOLLOW.plate(HOOD_OPENING.at(50, 43, 0.9)),
        GREEN_CLOTH.rounded(HOOD_OPENING.at(50, 43, 0.95).outline(5)),
        GOLD.rounded(disc(50, 79, 6)),
    ),
    "mask": Item(
        RED_CLOTH.rounded(line("18,36 ~0,44 8,76", 6, 4).mirrored()),
        IVORY.rounded(_FACE),
        GOLD.plate(_FACE & box(50, 0, 100, 100), 9),
        HOLLOW.plate(
            shape("23,39 ~36,30 44,46 ~30,54 23,39").mirrored() | shape("36,72 ~50,76 64,72 ~50,88 36,72")
        ),
        IVORY.plate(shape("50,42 56,64 50,67 44,64"), 5),
    ),
    "mitre": Item(
        RED_CLOTH.plate(shape("32,70 45,70 41,97 26,94").mirrored()),
        IVORY.rounded(_MITRE),
        GOLD.rounded(_MITRE.outline(3.5)),
        GOLD.plate(CROSS.at(50, 42, 0.5).grown(-1.5) | box(25, 68, 75, 81, 2), 3),
        RUBY.rounded(disc(50, 42, 5.5) | disc(50, 74.5, 4)),
    ),
    "crown": Item(
        RED_CLOTH.rounded(oval(50, 54, 32, 24)),
        GOLD.plate(shape("50,16 64,52 72,54 91,26 83,80 ~50,92 17,80 9,26 28,54 36,52"), 4),
        GOLD.rounded(line("17,78 ~50,90 83,78", 10) | disc(50, 15, 6) | disc(10, 25, 5.5).mirrored()),
        RUBY.rounded(oval(50, 61, 8, 10)),
        SAPPHIRE.rounded(disc(27, 65, 5).mirrored()),
    ),
    "great-helm": Item(
        STEEL.rounded(shape("24,14 ~50,0 76,14 82,44 80,86 50,96 20,86 18,44")),
        GOLD.plate(box(18, 32, 82, 51) | shape("44,8 56,8 56,94 50,96 44,94"), 2.5),
        HOLLOW.plate(box(23, 38, 46, 45).mirrored()),
        HOLLOW.plate(union(*(disc(x, y, 2.3) for x in (29, 37) for y in (61, 69, 77))).mirrored()),
    ),
    "tooth": Item(
        LEATHER.rounded(line("50,28 ~12,22 ~20,5 50,5", 4).mirrored()),
        IVORY.rounded(shape("33,36 67,36 ~78,76 30,97 ~44,68 33,36")),
        IRON.rounded(ring(50, 26, 6, 4)),
        IRON.plate(box(30, 30, 70, 43, 4), 4),
    ),
    "whistle": Item(
        RED_CLOTH.rounded(line("82,42 ~100,8 ~56,2 ~52,26 82,42", 4)),
        STEEL.rounded(ring(83, 45, 7, 4)),
        STEEL.plate(disc(62, 64, 25) | box(5, 39, 62, 56, 3), 5),
        HOLLOW.plate(box(36, 39, 49, 47)),
        BRASS.rounded(disc(62, 64, 13)),
        turn=-10,
    ),
    "locket": Item(
        STEEL.rounded(line("50,36 ~14,24 ~24,5 50,5", 3.6).mirrored()),
        STEEL.rounded(ring(50, 33, 5, 4) | box(71, 58, 80, 74, 3)),
        STEEL.rounded(oval(50, 66, 25, 30)),
        SAPPHIRE.rounded(oval(50, 66, 17, 22)),
        STEEL.plate(sparkles((50, 66, 15)).grown(1), 5),
    ),
    "egg": Item(
        AMBER.rounded(_EGG),
        WOOD.rounded(
            oval(50, 64, 8, 11)
            | disc(50, 50, 5.5)
            | strokes(3, 2, "48,54 37,46 36,36", "46,58 32,56 28,50", "46,62 33,67 31,76").mirrored()
        ),
    ),
    "heart": Item(
        ICE.plate(shape("22,52 27,88 36,62").mirrored(), 5),
        ICE.plate(HEART.at(50, 52, 1.05), 13),
        SAPPHIRE.plate(HEART.at(50, 52, 0.46), 12),
    ),
    "clapper": Item(
        BRONZE.rounded(ring(50, 6, 10, 7)),
        BRONZE.rounded(line("50,18 50,66", 8, 15) | line("50,86 50,103", 10, 14)),
        BRONZE.rounded(disc(50, 76, 19)),
        GOLD.rounded(box(42, 22, 58, 28, 3) | line("32,76 ~50,83 68,76", 4)),
        turn=40,
    ),
}
