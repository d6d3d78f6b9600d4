"""Spell tiles: a glowing emblem on the colours of the spell's domain."""

import random
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.icons.canvas import GRID, INK, Canvas, blend, blur, cover, rgb
from tools.art.icons.figure import CENTRE, Figure, box, disc, line, oval, ring, shape, spiral, star, union
from tools.art.icons.motifs import (
    BOLT,
    CRESCENT,
    CROSS,
    DROP,
    FLAME,
    HAND,
    LEAF,
    SHIELD,
    STAR,
    snores,
    sparkles,
)


class Domain(NamedTuple):
    corner: str
    middle: str
    glow: str
    emblem: str
    stars: int = 0


VOID = Domain("#06030c", "#2a1048", "#9440ff", "#d4a8ff")
MATTER = Domain("#38220a", "#a87020", "#e8a838", "#f0cc88")
ENERGY = Domain("#04164c", "#0c58dc", "#38b8ff", "#a0ecff")
SPIRIT = Domain("#4c3c18", "#b89c54", "#e4c870", "#fff4c8")
ELEMENTAL = Domain("#440806", "#c02c0c", "#ff7c1c", "#ffc838")
COSMIC = Domain("#0a0a2c", "#2c2888", "#7078f8", "#d0d8ff", stars=26)
LIFE = Domain("#06260e", "#1c7c2c", "#68dc48", "#c8fc98")
HIGH = Domain("#580c54", "#d844bc", "#ffc0f4", "#fff0fc")


class Spell(NamedTuple):
    domain: Domain
    emblem: Figure
    heart: Figure | None = None
    """The part that burns white, over the emblem."""
    tint: str | None = None
    """The emblem's colour, where the domain's would mislead."""


_DART = shape("50,2 68,34 56,31 50,104 44,31 32,34")
_FLINT = shape("50,-4 69,30 66,42 73,58 60,92 50,84 38,94 27,60 34,46 31,34")
_ICICLE = shape("50,-26 58,-6 50,44 42,-6")
_SNOWFLAKE = (line("50,50 50,6", 9) | line("35,14 50,28 65,14", 8)).around(6)
_CHAIN = union(box(-2, 42, 26, 58, 8).outline(5.5), line("19,50 43,50", 6)).mirrored() | box(
    36, 42, 64, 58, 8
).outline(5.5)
_MORTAR = union(
    *(line(path, 3.5) for path in ("0,38 100,38", "0,62 100,62", "50,0 50,38", "34,38 36,62", "68,38 66,62")),
    line("52,62 50,100", 3.5),
)
_WOLF = shape(
    "50,26 63,25 83,5 ~90,24 84,42 94,58 83,59 86,72 68,74 60,92 50,95 40,92 32,74 14,72 17,59 6,58 16,42"
    " ~10,24 17,5 37,25"
) - union(
    shape("26,44 43,52 42,58 31,54").mirrored(),
    shape("21,17 31,28 22,35").mirrored(),
    shape("42,77 58,77 50,87").grown(1),
    line("43,57 37,76", 2.5, 1).mirrored(),
)
_WING = shape("45,66 ~40,40 5,24 ~5,42 19,49 9,50 ~14,63 27,64 20,68 ~32,80 45,66")

SPELLS = {
    "null-bolt": Spell(
        VOID,
        (disc(50, 32, 25) | shape("26,36 28,84 39,66 50,112 61,66 72,84 74,36")).at(turn=45)
        - disc(63, 37, 18),
        ring(63, 37, 19, 3),
    ),
    "unravel": Spell(VOID, spiral(0.62, 43, 13, 2).around(4) - disc(50, 50, 9), ring(50, 50, 10, 4)),
    "flint-shard": Spell(
        MATTER,
        union(
            _FLINT - line("50,-4 47,40 53,60 50,84", 2) - line("34,46 47,40", 2) - line("53,60 66,42", 2),
            line("20,66 20,92", 5, 1).mirrored(),
        ).at(52, 48, 0.95, 45),
    ),
    "stoneskin": Spell(MATTER, (SHIELD - _MORTAR).at(50, 51, 0.9)),
    "magic-missile": Spell(
        ENERGY, union(_DART.at(58, 42, 0.85, 45), _DART.at(29, 33, 0.55, 38), _DART.at(67, 71, 0.55, 52))
    ),
    "lightning-bolt": Spell(
        ENERGY,
        BOLT.at(scale=0.92, turn=8) | (line("30,22 20,28 24,35 11,42", 4, 1.5)).around(2),
    ),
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
        SPIRIT, _WING.mirrored().at(50, 58) | oval(50, 22, 21, 9).outline(5.5), sparkles((50, 56, 19))
    ),
    "fireball": Spell(ELEMENTAL, FLAME.at(52, 48, 0.95, 40), disc(41, 61, 16) | FLAME.at(46, 55, 0.48, 40)),
    "frost-fan": Spell(
        ELEMENTAL,
        union(*(_ICICLE.at(16, 84, 1, turn) for turn in (7, 26, 45, 64, 83))) - disc(67, 33, 25),
        _SNOWFLAKE.at(67, 33, 0.5),
        tint="#78d4ff",
    ),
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
}


def paint_spell(spell: Spell) -> Image.Image:
    domain = spell.domain
    canvas = _backdrop(domain)
    canvas.glow(spell.emblem, domain.glow, 7, 1.3)
    # A dark rim keeps the emblem's shape against its own glow.
    canvas.glow(spell.emblem.grown(1.4).at(50, 50.8), domain.corner, 1.2, 0.85)
    colour = spell.tint or domain.emblem
    canvas.emboss(spell.emblem, colour, colour, relief=1.1)
    heat = blur(cover(spell.emblem), 3.5) ** 3 * (1.15 - GRID.imag / 130)
    canvas.paint(heat * cover(spell.emblem), rgb("#ffffff"))
    if spell.heart:
        canvas.glow(spell.heart, colour, 3)
        canvas.fill(spell.heart, "#ffffff")
    canvas.paint(0.55 * cover(box(0, 0, 100, 100).outline(4)), rgb(INK))
    return canvas.image()


def _backdrop(domain: Domain) -> Canvas:
    offset = GRID - CENTRE
    rays = 0.06 * np.sin(7 * np.angle(offset)) * np.sin(12 * np.angle(offset) + 1)
    canvas = Canvas()
    canvas.paint(np.ones(GRID.shape), blend(domain.middle, domain.corner, np.abs(offset) / 55 - 0.25 + rays))
    chance = random.Random(1)
    for _ in range(domain.stars):
        canvas.fill(
            disc(chance.uniform(4, 96), chance.uniform(4, 96), chance.uniform(0.5, 1.1)), domain.emblem
        )
    return canvas
