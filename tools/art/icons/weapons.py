"""Weapons. Each is drawn point up and laid on the diagonal, where it may run from y = -10 to 110."""

from tools.art.icons.figure import Figure, box, disc, line, ring, shape, union
from tools.art.icons.motifs import sparkles
from tools.art.icons.relief import (
    AMETHYST,
    DARK_LEATHER,
    GOLD,
    IRON,
    LEATHER,
    LINEN,
    PALE_WOOD,
    RED_CLOTH,
    RUBY,
    SAPPHIRE,
    STEEL,
    WOOD,
    Item,
    Material,
    Part,
)


def _weapon(*parts: Part) -> Item:
    return Item(*parts, turn=45)


def _blade(tip: float, hilt: float, width: float) -> Part:
    left, right, shoulder = 50 - width / 2, 50 + width / 2, tip + 1.2 * width
    outline = f"50,{tip} {right - 0.7},{shoulder} {right},{hilt} {left},{hilt} {left + 0.7},{shoulder}"
    return STEEL.plate(shape(outline), width)


def _grip(top: int, bottom: int, width: float = 8, wrap: Material = LEATHER, x: float = 50) -> Part:
    turns = (line(f"{x - width / 2 + 2},{y + 1} {x + width / 2 - 2},{y}", 5) for y in range(top, bottom, 4))
    return wrap.rounded(union(*turns))


def _bands(width: float, *heights: float) -> Figure:
    return union(*(box(50 - width / 2, y - 2.5, 50 + width / 2, y + 2.5, 2) for y in heights))


def _haft(top: int, bottom: int, grip: int) -> tuple[Part, ...]:
    return (
        WOOD.rounded(line(f"50,{top} 50,{bottom}", 8)),
        _grip(bottom - grip, bottom, 9, DARK_LEATHER),
        IRON.rounded(_bands(12, bottom + 1)),
    )


def _axe_head(outline: str, edge_from: float, both_sides: bool = False) -> tuple[Part, Part]:
    """A dark head, ground bright outside the radius `edge_from`."""
    head = shape(outline).mirrored() if both_sides else shape(outline)
    return IRON.plate(head), STEEL.plate(head - disc(50, 26, edge_from), 2.5)


def _bow(limb: str, top: float, string_x: float, grip_x: float) -> tuple[Part, ...]:
    """An upright bow. `limb` runs from the grip to the upper tip."""
    limbs = line(limb, 9, 4).at(turn=90).mirrored().at(turn=-90)
    return (
        LINEN.rounded(line(f"{string_x},{top} {string_x},{100 - top}", 2.2)),
        PALE_WOOD.rounded(limbs),
        _grip(42, 60, 10, RED_CLOTH, grip_x),
    )


_SPIKES = ((23, 10), (25, 29), (29, 47))
_ARROW = (
    RED_CLOTH.plate(shape("76,50 83,43 96,43 91,50 96,57 83,57")),
    PALE_WOOD.rounded(line("14,50 90,50", 3.5)),
    STEEL.plate(shape("2,50 19,42 16,50 19,58"), 6),
)

WEAPONS = {
    "dagger": _weapon(
        STEEL.plate(shape("50,6 ~60,32 58,58 42,58 ~40,32 50,6"), 9),
        _grip(63, 82, wrap=DARK_LEATHER),
        IRON.rounded(line("37,55 ~50,65 63,55", 6) | disc(50, 85, 6)),
    ),
    "short-sword": _weapon(
        STEEL.plate(shape("50,-1 ~65,18 58,46 58,70 42,70 42,46 ~35,18 50,-1"), 12),
        _grip(76, 92),
        GOLD.rounded(box(36, 67, 64, 75, 4) | box(42, 92, 58, 101, 4.5)),
    ),
    "rapier": _weapon(
        STEEL.plate(shape("50,-15 52.5,0 53.5,76 46.5,76 47.5,0"), 4),
        _grip(82, 102, 6, DARK_LEATHER),
        GOLD.rounded(line("30,85 ~32,78 50,80 ~72,78 ~70,102 50,104", 3.6) | disc(50, 106, 4.5)),
        GOLD.rounded(disc(50, 80, 13) & box(0, 0, 100, 80)),
    ),
    "cutlass": _weapon(
        STEEL.plate(shape("42,-7 ~70,12 ~62,50 56,76 44,76 ~50,44 43,22 48,16 ~47,4 42,-7"), 4.5),
        _grip(82, 100, wrap=RED_CLOTH),
        GOLD.rounded(line("36,76 58,78 ~74,82 ~68,104 49,103", 6)),
    ),
    "longsword": _weapon(
        _blade(-13, 76, 13),
        _grip(81, 102, 7),
        GOLD.rounded(line("31,77 69,77", 6) | disc(50, 105, 6)),
    ),
    "greatsword": _weapon(
        _blade(-15, 68, 21),
        STEEL.plate(shape("33,52 50,48 67,52 58,60 58,68 42,68 42,60"), 3),
        IRON.rounded(line("50,14 50,62", 2, 5)),
        _grip(76, 104, wrap=RED_CLOTH),
        IRON.rounded(line("50,72 ~32,74 23,63", 10, 5).mirrored() | shape("50,100 58,106 50,114 42,106")),
        RUBY.rounded(disc(50, 72, 5)),
    ),
    "staff": _weapon(
        WOOD.rounded(line("50,30 ~46,50 ~54,76 50,108", 9, 5.5)),
        SAPPHIRE.plate(shape("50,-12 61,7 50,26 39,7"), 10),
        WOOD.rounded(line("50,32 ~28,22 35,3", 8, 3).mirrored()),
        GOLD.rounded(_bands(13, 34, 40)),
    ),
    "quarterstaff": _weapon(
        PALE_WOOD.rounded(line("50,-6 50,106", 8)),
        _grip(38, 64, 9),
        STEEL.rounded(box(44.5, -10, 55.5, 6, 3).around(2)),
    ),
    "club": _weapon(
        PALE_WOOD.rounded(line("50,20 ~52,44 50,60", 24, 11) | line("50,60 50,90", 11, 8) | disc(50, 92, 7)),
        WOOD.rounded(ring(53, 26, 3.5, 2) | line("46,34 48,52", 2)),
        _grip(70, 88, 10),
    ),
    "greatclub": _weapon(
        STEEL.plate(union(*(shape(f"{x},{y} 40,{y - 6} 40,{y + 6}") for x, y in _SPIKES)).mirrored(), 5),
        WOOD.rounded(line("50,14 50,72", 33, 12) | line("50,72 50,102", 12, 10)),
        IRON.rounded(_bands(34, 20) | _bands(28, 38)),
        STEEL.rounded(disc(50, 8, 3.5) | disc(50, 29, 3.5) | disc(50, 48, 3)),
        _grip(80, 104, 12, DARK_LEATHER),
    ),
    "warhammer": _weapon(
        *_haft(8, 98, 20),
        STEEL.plate(shape("24,10 36,11 40,15 58,14 ~74,16 82,34 ~70,27 58,29 40,29 36,33 24,34"), 4),
        GOLD.plate(box(44, 11, 56, 33)),
    ),
    "greathammer": _weapon(
        *_haft(12, 104, 30),
        IRON.plate(box(26, 14, 74, 42), 4),
        STEEL.plate(box(20, 11, 33, 45, 3).mirrored(), 3.5),
        GOLD.plate(shape("50,18 60,28 50,38 40,28"), 8),
    ),
    "axe": _weapon(
        PALE_WOOD.rounded(line("52,14 ~47,56 ~56,80 50,92", 8, 9)),
        *_axe_head("60,18 44,18 ~32,18 24,12 ~16,28 24,44 ~34,33 44,32 60,32", 22),
    ),
    "battleaxe": _weapon(
        *_haft(4, 102, 24),
        *_axe_head("58,15 75,23 58,30 44,30 ~32,36 32,58 ~6,36 29,5 ~33,15 44,15", 24),
        GOLD.plate(box(44, 12, 56, 33)),
    ),
    "greataxe": _weapon(
        *_haft(12, 104, 30),
        _blade(-12, 14, 9),
        *_axe_head("52,19 ~38,20 31,2 ~0,28 29,58 ~36,35 52,35", 26, both_sides=True),
        GOLD.plate(box(44, 14, 56, 40)),
    ),
    "shortbow": _weapon(*_bow("32,50 ~30,28 ~62,20 58,6", 12, 59, 32), *_ARROW),
    "longbow": _weapon(*_bow("35,50 ~35,16 58,-5", -5, 58, 35)),
    "wand": _weapon(
        DARK_LEATHER.rounded(line("50,26 50,96", 6, 9)),
        GOLD.rounded(_bands(11, 30, 72) | disc(50, 97, 6)),
        AMETHYST.plate(sparkles((50, 14, 22), (26, 34, 8), (73, 30, 7)).grown(1.2), 8),
    ),
}
