"""Emblems of the Elemental domain."""

from tools.art.icons.figure import box, disc, line, shape, star, union
from tools.art.icons.motifs import FLAME, sparkles, strokes
from tools.art.icons.spells.tile import Domain, Spell

ELEMENTAL = Domain("#440806", "#c02c0c", "#ff7c1c", "#ffc838")

_ICICLE = shape("50,-26 58,-6 50,44 42,-6")
_SNOWFLAKE = (line("50,50 50,6", 9) | line("35,14 50,28 65,14", 8)).around(6)
_IMPACT = (star(12, 42, 27).at(57, 80) & box(0, 0, 100, 90)) - disc(57, 57, 25) - shape("57,80 0,36 70,0")
_JET = FLAME.at(50, -18, 0.42) | shape("37,-5 63,-5 50,44")

SPELLS = {
    "fireball": Spell(ELEMENTAL, FLAME.at(52, 48, 0.95, 40), disc(41, 61, 16) | FLAME.at(46, 55, 0.48, 40)),
    "frost-fan": Spell(
        ELEMENTAL,
        union(*(_ICICLE.at(16, 84, 1, turn) for turn in (7, 26, 45, 64, 83))) - disc(67, 33, 25),
        _SNOWFLAKE.at(67, 33, 0.5),
        tint="#78d4ff",
    ),
    "scorch": Spell(
        ELEMENTAL,
        union(*(_JET.at(12, 88, size, turn) for size, turn in ((0.88, 14), (1.14, 45), (0.88, 76)))),
    ),
    "pyre": Spell(
        ELEMENTAL, line("17,88 83,70", 10).mirrored().over(FLAME.at(50, 39, 0.74), 2), FLAME.at(50, 52, 0.32)
    ),
    "ice-lance": Spell(
        ELEMENTAL,
        (
            shape("50,-10 64,30 55,44 53,106 47,106 45,44 36,30") - line("50,4 50,38", 1, 2.5)
            | shape("46,60 33,42 46,50").mirrored()
        ).at(turn=45),
        _SNOWFLAKE.at(25, 25, 0.36) | sparkles((76, 72, 11)),
        tint="#78d4ff",
    ),
    "meteor": Spell(
        ELEMENTAL,
        union(strokes(15, 2, "48,42 12,8"), strokes(9, 1, "58,36 40,8", "38,54 8,32"), _IMPACT)
        | disc(57, 57, 21),
        disc(57, 57, 15),
    ),
}
