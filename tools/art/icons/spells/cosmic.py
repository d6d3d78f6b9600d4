"""Emblems of the Cosmic domain."""

from tools.art.icons.figure import box, disc, line, ring, shape, star, union
from tools.art.icons.motifs import CRESCENT, HOURGLASS, STAR, rays, sparkles, strokes
from tools.art.icons.spells.tile import Domain, Spell

COSMIC = Domain("#0a0a2c", "#2c2888", "#7078f8", "#d0d8ff", stars=26)

_CHAIN = union(box(-2, 42, 26, 58, 8).outline(5.5), line("19,50 43,50", 6)).mirrored() | box(
    36, 42, 64, 58, 8
).outline(5.5)
_RAVEN = union(
    shape("93,30 76,22 ~68,8 ~48,12 48,30 ~28,42 6,80 20,78 18,86 42,70 ~76,68 75,36")
    - disc(66, 24, 3.5)
    - line("58,40 ~58,58 32,63", 3.5, 1.5),
    strokes(4, 4, "48,68 50,88", "60,64 62,88", "36,89 76,89"),
)

SPELLS = {
    "moon-shackles": Spell(COSMIC, _CHAIN.at(51, 52, 0.86, 20).over(CRESCENT.at(52, 50, 0.98, 20), 2)),
    "starfall": Spell(
        COSMIC,
        union(
            *(line(path, 7, 1) for path in ("40,46 70,10", "52,52 88,12", "82,60 94,46", "28,17 37,7")),
            STAR.at(35, 66, 0.58, 12),
            STAR.at(74, 73, 0.3, 12),
            STAR.at(21, 26, 0.25, 12),
        ),
        STAR.at(35, 66, 0.4, 12),
        tint="#ffe490",
    ),
    "guiding-star": Spell(COSMIC, star(4, 46, 11).over(star(4, 33, 11).at(turn=45) | ring(50, 50, 31, 4), 2)),
    "ill-omen": Spell(COSMIC, _RAVEN, tint="#c89cff"),
    "daybreak": Spell(
        COSMIC,
        ((disc(50, 50, 22) | rays(10, 31, 46, 9)).at(50, 62) & box(0, 0, 100, 66))
        | strokes(5, 5, "10,73 90,73", "30,84 70,84"),
        tint="#ffd078",
    ),
    "stillness": Spell(COSMIC, HOURGLASS.at(scale=0.84), sparkles((18, 50, 12)).mirrored()),
}
