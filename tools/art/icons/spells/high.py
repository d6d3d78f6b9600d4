"""Emblems of the High domain."""

from tools.art.icons.figure import box, disc, line, oval, shape, star, union
from tools.art.icons.motifs import EYE, SHIELD, WING, rays
from tools.art.icons.spells.tile import Domain, Spell

HIGH = Domain("#580c54", "#d844bc", "#ffc0f4", "#fff0fc")

_OPEN_LINK = box(2, 36, 48, 64, 14).outline(9) - shape("34,50 52,30 60,50 52,70")

SPELLS = {
    "quicken": Spell(
        HIGH,
        union(
            disc(69, 19, 9),
            line("59,34 47,56", 14),
            line("58,33 42,29 31,40", 8, 6),
            line("60,35 72,47 86,41", 8, 6),
            line("48,56 66,66 60,86", 11, 7),
            line("46,57 37,73 17,77", 11, 7),
            *(line(path, 4, 1) for path in ("42,17 14,17", "22,31 7,31", "32,54 8,54")),
        ),
    ),
    "sunlance": Spell(
        HIGH,
        shape("50,22 55,24 54,76 63,72 50,108 37,72 46,76 45,24").at(turn=-45) | star(12, 29, 17).at(34, 34),
        disc(34, 34, 13),
        tint="#ffe070",
    ),
    "true-sight": Spell(HIGH, EYE.at(scale=0.9) | (rays(12, 33, 45, 7) & box(22, 0, 78, 100))),
    "unbinding": Spell(
        HIGH,
        _OPEN_LINK.at(46, 50).mirrored().at(turn=-45),
        (rays(8, 14, 34, 6) & shape("50,50 5,0 95,0").grown(4).around(2)).at(turn=-45),
    ),
    "aegis": Spell(
        HIGH, SHIELD.at(50, 51, 0.92) - SHIELD.at(50, 51, 0.7).outline(3.5) - star(8, 21, 11).at(50, 48)
    ),
    "apotheosis": Spell(
        HIGH,
        union(
            WING.mirrored().at(50, 42).grown(0.5),
            disc(50, 32, 9),
            shape("40,44 60,44 56,58 64,92 36,92 44,58"),
        ),
        oval(50, 15, 15, 5).outline(4),
        tint="#ffe070",
    ),
}
