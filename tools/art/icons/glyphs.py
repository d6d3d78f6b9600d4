"""One-colour glyphs for buttons and labels."""

from PIL import Image

from tools.art.icons.canvas import Canvas
from tools.art.icons.figure import Figure, box, disc, line, oval, ring, shape, star, union
from tools.art.icons.motifs import (
    ARROW,
    BELL,
    BOOT,
    BUBBLE,
    BUST,
    DAGGER,
    HAND,
    HOODED_FACE,
    PADLOCK,
    SHIELD,
    SKULL,
    STAR,
    SWORD,
    WIZARD_HAT,
    sparkles,
    strokes,
)

_DIAL = ring(50, 50, 41, 9)
_CHEVRON = shape("50,22 86,52 86,74 50,45 14,74 14,52")
_COIN = box(6, 42, 58, 53, 5)
_PAGE = shape("13,16 ~34,12 48,24 48,82 ~34,72 13,74")
_JAW = line("42,77 ~-4,66 13,14", 10, 8)
_TEETH = shape("13,11 38,21 15,31 39,40 18,50 43,56 27,70 9,42")

GLYPHS = {
    "ui-running": _DIAL | line("50,24 50,52 69,63", 9),
    "ui-paused": _DIAL | box(32, 29, 45, 71, 2).mirrored(),
    "ui-fastmove": (_CHEVRON.at(50, 30) | _CHEVRON.at(50, 72)).at(turn=90),
    "ui-party": BUST.at(50, 56, 0.85).over(BUST.at(22, 42, 0.6).mirrored()),
    "ui-return": line("34,34 58,34 ~86,34 ~86,82 58,82 26,82", 14) | shape("6,34 40,7 40,61"),
    "ui-exit": ARROW.at(66, 52, 0.66, 90).over(line("58,30 58,10 12,10 12,90 58,90 58,74", 9), 4),
    "ui-up": ARROW,
    "ui-down": ARROW.at(turn=180),
    "ui-close": line("20,20 80,80", 17).mirrored(),
    "ui-lock": PADLOCK,
    "ui-codex": (_PAGE - strokes(4, 4, *(f"21,{y} ~31,{y - 1} 40,{y + 4}" for y in (31, 44, 57))))
    .over(line("5,28 5,82 ~30,79 50,90", 6), 2.5)
    .mirrored(),
    "ui-trap": (_JAW | _TEETH).mirrored() | box(22, 82, 78, 92, 4) | disc(50, 78, 11),
    "ui-objective": star(2, 42, 33).outline(9) | star(2, 20, 15.5),
    "ui-bell": BELL,
    "ui-gold": (disc(66, 62, 29) - ring(66, 62, 20, 3) - shape("66,49 76,62 66,75 56,62")).over(
        union(*(_COIN.at(50 + 4 * (coin % 2), 84 - 15 * coin) for coin in range(5)))
    ),
    "ui-skull": SKULL,
    "ui-level": STAR.at(50, 26, 0.52) | _CHEVRON.at(50, 61, 0.62) | _CHEVRON.at(50, 82, 0.62),
    "ui-hold": union(
        line("28,8 28,82", 8),
        shape("35,12 ~48,5 ~66,19 90,12 76,32 90,50 ~66,57 ~48,43 35,50"),
        shape("6,94 ~28,66 58,94"),
    ),
    "class-fighter": SHIELD - SWORD.at(50, 49, 0.62, 180).grown(0.8),
    "class-rogue": DAGGER.at(50, 50, 1.05, 40),
    "class-spellcaster": (WIZARD_HAT - sparkles((51, 50, 14))).over(oval(50, 77, 46, 15)),
    "gender-male": ring(40, 60, 25, 11) | line("59,41 84,16", 11) | line("58,14 86,14 86,42", 11),
    "gender-female": ring(50, 35, 24, 11) | line("50,60 50,91", 11) | line("33,77 67,77", 11),
    "action-attack": SWORD.at(scale=0.98, turn=45).over(SWORD.at(scale=0.98, turn=-45), 2.5),
    "action-talk": BUBBLE - union(*(disc(x, 43, 6.5) for x in (30, 50, 70))),
    "action-move": (BOOT - line("20,26 66,26", 3.5)).at(47, 53),
    "action-interact": HAND,
    "action-hide": HOODED_FACE,
}


def paint_glyph(figure: Figure) -> Image.Image:
    canvas = Canvas()
    canvas.emboss(figure, "#f6ecd2", "#dcc9a0", relief=0)
    return canvas.image()
