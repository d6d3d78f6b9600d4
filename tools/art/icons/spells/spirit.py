"""Emblems of the Spirit domain."""

from tools.art.icons.figure import line, oval, shape, spiral, union
from tools.art.icons.motifs import CROSS, HAND, HEART, SCREAM, WING, snores, sparkles
from tools.art.icons.spells.tile import Domain, Spell

SPIRIT = Domain("#4c3c18", "#b89c54", "#e4c870", "#fff4c8")

_PROFILE = shape("34,92 36,72 ~16,60 ~16,12 48,10 ~78,10 78,40 87,57 78,60 78,72 ~76,79 62,77 62,92")
_GHOST = (
    shape("50,6 ~80,6 80,42 84,94 67,81 52,96 36,81 16,94 20,42 ~20,6 50,6") - oval(38, 38, 7, 10).mirrored()
)

SPELLS = {
    "mend": Spell(SPIRIT, HAND.at(51, 51, 0.92) - CROSS.at(55, 66, 0.33), sparkles((17, 22, 11))),
    "slumber": Spell(
        SPIRIT,
        union(
            shape("10,54 ~50,80 90,54 ~50,98 10,54"),
            line("24,66 15,79", 6, 2).mirrored(),
            line("41,72 37,88", 6, 2).mirrored(),
            snores((42, 42, 13), (70, 27, 16)),
        ),
    ),
    "bless": Spell(
        SPIRIT, WING.mirrored().at(50, 58) | oval(50, 22, 21, 9).outline(5.5), sparkles((50, 56, 19))
    ),
    "clear-mind": Spell(SPIRIT, _PROFILE - sparkles((47, 39, 24)).grown(1)),
    "dread": Spell(SPIRIT, SCREAM.at(scale=0.86) | line("12,22 6,38 15,52 8,66 19,82", 5, 2).mirrored()),
    "beguile": Spell(
        SPIRIT, HEART.at(50, 51, 0.98) - spiral(1.6, 21, 4, 6).at(50, 51, turn=180), tint="#ffb0c0"
    ),
    "ancestors": Spell(SPIRIT, _GHOST.at(36, 56, 0.78).over(_GHOST.at(69, 40, 0.68))),
}
