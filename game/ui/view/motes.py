"""Each kind of magic has a colour and a shape of spark, so that colour is never the only signal."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.typing import Point as Pixel

from game.ui.view.shapes import SUPERSAMPLE, stamp
from game.ui.widgets.theme import Rgb

Outline = tuple[tuple[float, float], ...]


def _star(points: int, inner: float) -> Outline:
    corners = (Vector2(0, -inner if n % 2 else -1).rotate(180 * n / points) for n in range(2 * points))
    return tuple((x, y) for x, y in corners)


def _mirrored(*right: tuple[float, float]) -> Outline:
    return (*right, *((-x, y) for x, y in reversed(right)))


CROSS = _mirrored((0.27, -0.8), (0.27, -0.27), (0.8, -0.27), (0.8, 0.27), (0.27, 0.27), (0.27, 0.8))
DROP = _mirrored((0, -0.8), (0.42, 0.1), (0.4, 0.45), (0.15, 0.65))
SHARD = _mirrored((0, -1), (0.38, -0.2), (0, 1))
CHIP = ((-0.7, -0.3), (-0.1, -0.7), (0.6, -0.45), (0.7, 0.3), (0.1, 0.65), (-0.55, 0.45))
BOLT = ((0.4, -1), (0.12, -0.2), (0.55, -0.15), (-0.4, 1), (-0.12, 0.2), (-0.55, 0.15))
FLAME = ((0.1, -1), (0.3, -0.3), (0.5, -0.5), (0.62, 0.4), (0.3, 0.9), (-0.3, 0.9), (-0.6, 0.4), (-0.4, -0.2))


class Spark(NamedTuple):
    colour: Rgb
    outline: Outline
    heart: Rgb = (255, 255, 245)
    lift: float = 35  # how far it rises before it is gone, in baked pixels


_FIRE = Spark((255, 110, 25), FLAME, (255, 225, 90), 60)
SPARKS = {
    "void": Spark((150, 70, 230), _star(7, 0.6), (20, 5, 40)),
    "matter": Spark((215, 160, 80), CHIP, (245, 210, 150), -15),
    "energy": Spark((80, 160, 255), BOLT),
    "spirit": Spark((250, 205, 90), _star(4, 0.3), lift=70),
    "elemental": _FIRE,
    "cosmic": Spark((130, 130, 255), _star(5, 0.45)),
    "life": Spark((70, 215, 95), CROSS, (225, 255, 220), 70),
    "high": Spark((255, 150, 245), _star(8, 0.4)),
    "fire": _FIRE,
    "frost": Spark((90, 190, 255), SHARD, lift=0),
    "web": Spark((200, 200, 190), _star(6, 0.2), lift=0),
    "rock": Spark((150, 130, 105), CHIP, (185, 165, 140), -15),
    "blood": Spark((190, 30, 25), DROP, (235, 70, 55), -30),
    "venom": Spark((110, 200, 30), DROP, (210, 255, 120)),
}


def spark_of(art: str) -> Spark:
    return SPARKS.get(art, SPARKS["spirit"])


@lru_cache(maxsize=512)
def _picture(spark: Spark, radius: int) -> Surface:
    rim = tuple(channel * 2 // 5 for channel in spark.colour)  # it has to show on snow too
    half = radius * SUPERSAMPLE
    big = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    big.fill((*rim, 0))
    for colour, share, width in (
        (rim, 0.88, SUPERSAMPLE + 1),
        (spark.colour, 0.88, 0),
        (spark.heart, 0.5, 0),
    ):
        corners = [Vector2(corner) * half * share + (half, half) for corner in spark.outline]
        pygame.draw.polygon(big, colour, corners, width)
    return pygame.transform.smoothscale(big, (2 * radius, 2 * radius))


def draw_spark(surface: Surface, centre: Pixel, radius: float, spark: Spark) -> None:
    """Sparks shrink away instead of fading, which keeps them sharp."""
    if radius >= 2:
        stamp(surface, _picture(spark, round(radius)), centre)


@lru_cache(maxsize=16)
def haze(half_width: int, colour: Rgb, alpha: int) -> Surface:
    """A soft patch lying on the ground: mist, or a giant's shadow."""
    xs, ys = np.ogrid[-1 : 1 : 2j * half_width, -1 : 1 : 1j * half_width]
    image = Surface((2 * half_width, half_width), pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[...] = alpha * np.clip(1 - xs**2 - ys**2, 0, 1) ** 1.5
    return image
