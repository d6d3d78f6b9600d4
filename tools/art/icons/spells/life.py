"""Emblems of the Life domain."""

from tools.art.icons.figure import disc, line, oval, shape, union
from tools.art.icons.motifs import ARROW, CROSS, DROP, LEAF, sparkles, strokes
from tools.art.icons.spells.tile import Domain, Spell

LIFE = Domain("#06260e", "#1c7c2c", "#68dc48", "#c8fc98")

_WOLF = shape(
    "50,26 63,25 83,5 ~90,24 84,42 94,58 83,59 86,72 68,74 60,92 50,95 40,92 32,74 14,72 17,59 6,58 16,42"
    " ~10,24 17,5 37,25"
) - union(
    shape("26,44 43,52 42,58 31,54").mirrored(),
    shape("21,17 31,28 22,35").mirrored(),
    shape("42,77 58,77 50,87").grown(1),
    line("43,57 37,76", 2.5, 1).mirrored(),
)
_SERPENT = union(
    line("58,24 ~22,18 ~22,54 50,54 ~80,56 ~78,88 44,86 ~22,86 12,72", 17, 4),
    shape("48,14 ~66,6 82,26 ~66,40 48,32") - disc(65, 21, 3.5),
    strokes(3, 2, "80,27 87,32 94,31", "87,32 88,40"),
)

SPELLS = {
    "call-wolf": Spell(LIFE, _WOLF.at(scale=0.9)),
    "renewal": Spell(
        LIFE,
        union(
            LEAF.at(70, 34, 0.58, 42),
            LEAF.at(28, 48, 0.46, -52),
            line("50,86 ~44,66 56,50", 7, 4),
            shape("24,90 ~50,72 76,90"),
        ),
        sparkles((30, 19, 11), (78, 68, 8)),
    ),
    "wellspring": Spell(
        LIFE,
        (DROP.at(50, 40, 0.72) - CROSS.at(50, 51, 0.34)).over(
            oval(50, 74, 40, 15).outline(4.5) | oval(50, 72, 24, 8).outline(3.5), 2.5
        ),
        sparkles((18, 38, 10)).mirrored(),
    ),
    "purge": Spell(LIFE, DROP.at(46, 51, 0.9) - line("30,64 42,76 63,48", 8), sparkles((77, 23, 15))),
    "venom": Spell(LIFE, _SERPENT, tint="#d8f048"),
    "regrowth": Spell(
        LIFE,
        (line("50,13 ~80,13 87,42", 7) | shape("75,42 97,38 88,58")).around(2).at(scale=0.94)
        | LEAF.at(50, 50, 0.62, 30),
    ),
    "raise": Spell(
        LIFE,
        union(oval(50, 28, 13, 16).outline(9), shape("50,47 20,43 20,59 46,55 40,92 50,92").mirrored()),
        ARROW.at(20, 78, 0.26).mirrored(),
    ),
}
