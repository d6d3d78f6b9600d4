"""Round badges for the conditions that a creature can be under."""

from typing import NamedTuple

from PIL import Image

from tools.art.icons.canvas import INK, Canvas
from tools.art.icons.figure import Figure, disc, line, ring, shape, spiral
from tools.art.icons.motifs import (
    BUBBLE,
    DROP,
    EYE,
    HEART,
    HOODED_FACE,
    HOURGLASS,
    PADLOCK,
    SCREAM,
    SHIELD,
    SKULL,
    snores,
    sparkles,
)


class Status(NamedTuple):
    emblem: Figure
    light: str
    dark: str


STATUSES = {
    "status-stunned": Status(spiral(2.1, 45, 11, 12).at(52, 54), "#d09a10", "#6a4200"),
    "status-asleep": Status(snores((34, 62, 27), (77, 30, 18)), "#4a62c8", "#1a2060"),
    "status-held": Status(PADLOCK.at(50, 47), "#788494", "#2c323c"),
    "status-slowed": Status(HOURGLASS, "#2a9cb4", "#0c3c50"),
    "status-blinded": Status(line("18,84 82,16", 10).over(EYE.at(scale=1.1), 5), "#4a4650", "#121016"),
    "status-silenced": Status((BUBBLE - line("37,30 63,56", 10).mirrored()).at(50, 54), "#b4622c", "#4c220c"),
    "status-poisoned": Status(DROP.at(50, 46, 1.1) - SKULL.at(50, 65, 0.58), "#58a422", "#1a440c"),
    "status-afraid": Status(SCREAM, "#8844bc", "#32124e"),
    "status-charmed": Status(HEART.at(50, 54), "#e04884", "#701038"),
    "status-warded": Status((SHIELD - sparkles((50, 47, 30))).at(50, 53), "#48a0f0", "#144488"),
    "status-surrendered": Status(
        line("22,6 22,96", 9) | shape("30,12 ~46,2 ~70,24 92,12 92,56 ~70,68 ~46,46 30,56"),
        "#8a8478",
        "#38342c",
    ),
    "status-hidden": Status(HOODED_FACE.at(50, 45), "#28706c", "#082426"),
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
