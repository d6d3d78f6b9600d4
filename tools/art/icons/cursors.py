"""Mouse cursors. The hot spot is the top-left pixel; an emblem beside the tip says what a click will do."""

from typing import NamedTuple

from PIL import Image

from tools.art.icons.canvas import INK, Canvas
from tools.art.icons.figure import Figure, disc, line, ring, shape
from tools.art.icons.motifs import ARROW, BOOT, HAND, SWORD, sparkles

OUTLINE = 4

_TIP = shape("3,3 38,15 23,23 15,38")
_ARROW = shape("3,3 62,46 39,49 52,75 39,81 27,55 10,71")
_DOORWAY = line("48,38 ~50,24 ~90,24 90,52 90,90 48,90", 9)


class Cursor(NamedTuple):
    emblem: Figure
    top: str
    bottom: str
    tip: Figure = _TIP


CURSORS = {
    "cursor-pointer": Cursor(_ARROW, "#fff6dc", "#d6a552", tip=_ARROW),
    "cursor-select": Cursor(
        (ring(50, 50, 25, 9) | line("50,19 50,32", 8).around(4) | disc(50, 50, 7)).at(60, 60),
        "#d6f4ff",
        "#4aa8f0",
    ),
    "cursor-move": Cursor(BOOT.at(60, 65, 0.78), "#d8ffb8", "#4cb848"),
    "cursor-interact": Cursor(HAND.at(62, 60, 0.76), "#fff0b0", "#f0a830"),
    "cursor-attack": Cursor(SWORD.grown(1.5).at(57, 56, 0.88, 45), "#ffd9c8", "#f0301c"),
    "cursor-exit": Cursor(ARROW.at(52, 64, 0.54, 90).over(_DOORWAY, 4), "#d8fff4", "#30c8b0"),
    "cursor-cast": Cursor(sparkles((56, 60, 34), (83, 33, 11), (82, 84, 9)).grown(1.5), "#ffe0ff", "#b060ff"),
}


def paint_cursor(cursor: Cursor) -> Image.Image:
    canvas = Canvas()
    canvas.fill((cursor.emblem | cursor.tip).grown(OUTLINE), INK)
    canvas.emboss(cursor.tip, "#ffffff", cursor.top)
    canvas.emboss(cursor.emblem, cursor.top, cursor.bottom)
    return canvas.image()
