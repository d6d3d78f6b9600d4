"""Emblems of the Matter domain."""

from tools.art.icons.figure import box, disc, line, oval, ring, shape, star, union
from tools.art.icons.motifs import HAND, SHIELD, SWORD, sparkles
from tools.art.icons.spells.tile import Domain, Spell

MATTER = Domain("#38220a", "#a87020", "#e8a838", "#f0cc88")

_FLINT = shape("50,-4 69,30 66,42 73,58 60,92 50,84 38,94 27,60 34,46 31,34")
_MORTAR = union(
    *(line(path, 3.5) for path in ("0,38 100,38", "0,62 100,62", "50,0 50,38", "34,38 36,62", "68,38 66,62")),
    line("52,62 50,100", 3.5),
)
_GOLEM = union(
    box(38, 10, 62, 31, 6) - box(41, 19, 48, 24).mirrored(),
    shape("28,35 72,35 63,66 37,66").grown(1) - sparkles((50, 48, 10)),
    union(disc(18, 37, 10), box(7, 50, 26, 76, 6), box(31, 70, 47, 92, 3)).mirrored(),
)
_ANVIL = shape("5,30 30,30 30,23 90,23 90,46 ~52,50 80,82 22,82 22,73 ~52,60 32,49 ~14,46 5,30")

SPELLS = {
    "flint-shard": Spell(
        MATTER,
        union(
            _FLINT - line("50,-4 47,40 53,60 50,84", 2) - line("34,46 47,40", 2) - line("53,60 66,42", 2),
            line("20,66 20,92", 5, 1).mirrored(),
        ).at(52, 48, 0.95, 45),
    ),
    "stoneskin": Spell(MATTER, (SHIELD - _MORTAR).at(50, 51, 0.9)),
    "mire": Spell(
        MATTER,
        (HAND.at(50, 38, 0.7, -8) & box(0, 0, 100, 66)).over(
            oval(50, 73, 42, 16) - oval(50, 70, 28, 8).outline(3), 2.5
        )
        | ring(17, 46, 5, 3)
        | ring(85, 42, 6, 3),
        tint="#ccd080",
    ),
    "keen-edge": Spell(MATTER, SWORD.at(51, 51, 0.98, 45), sparkles((32, 28, 22), (76, 64, 12))),
    "clay-guardian": Spell(MATTER, _GOLEM),
    "rust": Spell(
        MATTER,
        (_ANVIL - shape("100,20 68,20 72,33 60,38 68,47 56,54 62,64 54,70 66,90 100,90"))
        | union(
            *(
                star(2, size, size).at(x, y, turn=x * y)
                for x, y, size in ((82, 32, 8), (76, 53, 7), (89, 49, 4), (73, 72, 6), (86, 80, 5))
            )
        ),
        tint="#ff8c48",
    ),
    "earthquake": Spell(
        MATTER,
        union(
            shape("7,56 42,44 34,60 46,68 38,78 46,91 7,91"),
            shape("62,42 93,58 93,91 52,91 49,80 61,66 51,58"),
            *(
                shape("20,30 60,14 86,50 66,84 24,74").at(x, y, size, x * 3)
                for x, y, size in ((25, 30, 0.3), (52, 21, 0.38), (79, 30, 0.26))
            ),
        ),
    ),
}
