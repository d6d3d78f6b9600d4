"""Emblems of the Energy domain."""

from tools.art.icons.figure import disc, line, ring, shape, star, union
from tools.art.icons.motifs import BOLT, BUST, rays, sparkles, strokes
from tools.art.icons.spells.tile import Domain, Spell

ENERGY = Domain("#04164c", "#0c58dc", "#38b8ff", "#a0ecff")

_DART = shape("50,2 68,34 56,31 50,104 44,31 32,34")
_STRUCK = union(disc(19, 20, 6), disc(79, 23, 6), disc(24, 58, 6), disc(79, 80, 6))

SPELLS = {
    "magic-missile": Spell(
        ENERGY, union(_DART.at(58, 42, 0.85, 45), _DART.at(29, 33, 0.55, 38), _DART.at(67, 71, 0.55, 52))
    ),
    "lightning-bolt": Spell(
        ENERGY,
        BOLT.at(scale=0.92, turn=8) | (line("30,22 20,28 24,35 11,42", 4, 1.5)).around(2),
    ),
    "flare": Spell(ENERGY, star(8, 27, 16) | rays(8, 28, 46, 8).at(turn=22.5), sparkles((50, 50, 42))),
    "thunderclap": Spell(
        ENERGY,
        BOLT.at(scale=0.56)
        | (ring(50, 50, 27, 6) | ring(50, 50, 41, 7)) & shape("50,50 -10,-8 -10,108").mirrored(),
    ),
    "spell-mantle": Spell(
        ENERGY, BUST.at(50, 60, 0.6) | line("12,86 ~6,12 50,12", 6, 9).mirrored(), sparkles((76, 23, 17))
    ),
    "chain-lightning": Spell(
        ENERGY,
        strokes(7, 5, "19,20 44,13 46,28 79,23", "79,23 54,41 58,52 24,58", "24,58 44,82 54,68 79,80")
        | _STRUCK.grown(4),
        _STRUCK,
    ),
}
