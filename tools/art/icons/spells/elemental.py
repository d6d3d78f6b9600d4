"""Emblems of the Elemental domain."""

from tools.art.icons.figure import disc, line, shape, union
from tools.art.icons.motifs import FLAME, sparkles
from tools.art.icons.spells.tile import Domain, Spell

ELEMENTAL = Domain("#440806", "#c02c0c", "#ff7c1c", "#ffc838")

_ICICLE = shape("50,-26 58,-6 50,44 42,-6")
_SNOWFLAKE = (line("50,50 50,6", 9) | line("35,14 50,28 65,14", 8)).around(6)
_TONGUE = shape("50,50 ~36,10 47,-4 ~53,-12 50,-26 ~70,2 50,50")
_ROCK = shape("54,38 76,42 90,58 86,80 68,91 46,86 37,62") - union(
    disc(56, 58, 6), disc(74, 70, 7), disc(56, 77, 3.5)
)

SPELLS = {
    "fireball": Spell(ELEMENTAL, FLAME.at(52, 48, 0.95, 40), disc(41, 61, 16) | FLAME.at(46, 55, 0.48, 40)),
    "frost-fan": Spell(
        ELEMENTAL,
        union(*(_ICICLE.at(16, 84, 1, turn) for turn in (7, 26, 45, 64, 83))) - disc(67, 33, 25),
        _SNOWFLAKE.at(67, 33, 0.5),
        tint="#78d4ff",
    ),
    "scorch": Spell(
        ELEMENTAL, union(*(_TONGUE.at(13, 87, size, turn) for size, turn in ((1, 14), (1.3, 43), (1, 72))))
    ),
    "pyre": Spell(
        ELEMENTAL, line("17,88 83,70", 10).mirrored().over(FLAME.at(50, 39, 0.74), 2), FLAME.at(50, 52, 0.32)
    ),
    "ice-lance": Spell(
        ELEMENTAL,
        union(
            shape("50,-10 63,34 54,106 46,106 37,34") - line("50,0 50,100", 2),
            shape("37,48 42,86 22,66").mirrored(),
        ).at(turn=45),
        sparkles((26, 24, 13), (80, 60, 9)),
        tint="#78d4ff",
    ),
    "meteor": Spell(ELEMENTAL, _ROCK.over(shape("38,76 10,42 26,46 6,6 46,26 42,10 78,40"), 2.5)),
}
