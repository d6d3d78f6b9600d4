"""Round badges for the conditions that a creature can be under."""

from typing import NamedTuple

from PIL import Image

from tools.art.icons.canvas import INK, Canvas
from tools.art.icons.figure import Figure, box, disc, line, oval, ring, shape, spiral
from tools.art.icons.motifs import BUBBLE, DROP, EYE, HEART, SHIELD, SKULL, snores, sparkles

_PADLOCK = (box(14, 42, 86, 92, 7) | line("30,44 ~26,8 ~74,8 70,44", 12)) - (
    disc(50, 61, 8) | line("50,62 50,79", 7)
)
_GLASS = shape("22,14 78,14 ~78,38 57,50 ~78,62 78,86 22,86 ~22,62 43,50 ~22,38 22,14")
_HOURGLASS = (_GLASS - shape("32,20 68,20 66,30 34,30") - shape("50,56 67,70 50,65 33,70")) | box(
    14, 4, 86, 15, 4
).around(2)
_SCREAM = shape("50,2 ~90,2 88,42 ~84,62 72,76 ~66,98 50,98 ~34,98 28,76 ~16,62 12,42 ~10,2 50,2") - (
    oval(50, 50, 9, 14).at(33, 38, turn=20).mirrored() | oval(50, 73, 10, 16)
)


class Status(NamedTuple):
    emblem: Figure
    light: str
    dark: str


STATUSES = {
    "status-stunned": Status(spiral(2.1, 45, 11, 12).at(52, 54), "#d09a10", "#6a4200"),
    "status-asleep": Status(snores((34, 62, 27), (77, 30, 18)), "#4a62c8", "#1a2060"),
    "status-held": Status(_PADLOCK.at(50, 47), "#788494", "#2c323c"),
    "status-slowed": Status(_HOURGLASS, "#2a9cb4", "#0c3c50"),
    "status-blinded": Status(line("18,84 82,16", 10).over(EYE.at(scale=1.1), 5), "#4a4650", "#121016"),
    "status-silenced": Status((BUBBLE - line("37,30 63,56", 10).mirrored()).at(50, 54), "#b4622c", "#4c220c"),
    "status-poisoned": Status(DROP.at(50, 46, 1.1) - SKULL.at(50, 65, 0.58), "#58a422", "#1a440c"),
    "status-afraid": Status(_SCREAM, "#8844bc", "#32124e"),
    "status-charmed": Status(HEART.at(50, 54), "#e04884", "#701038"),
    "status-warded": Status((SHIELD - sparkles((50, 47, 30))).at(50, 53), "#48a0f0", "#144488"),
}


def paint_status(status: Status) -> Image.Image:
    emblem = status.emblem.at(scale=0.68)
    canvas = Canvas()
    canvas.fill(disc(50, 50, 50), INK)
    canvas.emboss(disc(50, 50, 45), status.light, status.dark, relief=0)
    canvas.emboss(ring(50, 50, 45, 4.5), "#ecd29a", "#8a6430")
    canvas.glow(emblem.at(50, 52), INK, 2.5, 0.9)
    canvas.emboss(emblem, "#ffffff", "#f2e8d0", relief=0.4)
    return canvas.image()
