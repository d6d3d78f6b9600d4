"""Conditions, shown on the body that bears them."""

from collections.abc import Mapping
from functools import lru_cache
from math import cos, sin, tau

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.rules import Badge
from game.ui.view.motes import SPARKS, Spark, draw_spark
from game.ui.view.shapes import stamp
from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb

# Added to the whole figure: faint, so that it keeps its own colours.
TINTS: dict[str, Rgb] = {"poisoned": (0, 16, 0), "slowed": (0, 10, 30), "charmed": (26, 0, 16)}
# Sparks that circle the head, and that rise from the body.
HALOS = {
    "stunned": SPARKS["cosmic"]._replace(colour=(255, 220, 60)),
    "charmed": SPARKS["high"],
    "afraid": SPARKS["void"],
}
FUMES = {
    "poisoned": SPARKS["venom"],
    "slowed": SPARKS["frost"],
    "silenced": SPARKS["web"],
    "blinded": SPARKS["high"]._replace(colour=(255, 255, 220)),
}


def tint_of(conditions: Mapping[str, Badge]) -> tuple[int, ...]:
    return next((TINTS[name] for name in conditions if name in TINTS), ())


def draw_auras(
    surface: Surface, body: Rect, conditions: Mapping[str, Badge], scale: float, now: float
) -> None:
    feet = (body.centerx, body.bottom - body.width / 4)
    for name in conditions:
        if name in HALOS:
            for step in range(3):
                angle = now / 3 + step * tau / 3
                at = (body.centerx + 22 * scale * cos(angle), body.top + 8 * scale * sin(angle))
                draw_spark(surface, at, 11 * scale, HALOS[name])
        if name in FUMES:
            _rise(surface, body, FUMES[name], scale, now)
        if name == "asleep":
            for step in range(2):
                age = (now / 24 + step / 2) % 1
                letter = theme.lettering("z", theme.NUMBER, 2 * scale, theme.TEXT, outlined=True)
                stamp(surface, letter, (body.right + 16 * age * scale, body.top + (20 - 40 * age) * scale))
        elif name == "held":
            for lift in (0.12, 0.3):
                band = Rect(0, 0, body.width, body.width / 3).move_to(
                    center=(feet[0], feet[1] - lift * body.height)
                )
                pygame.draw.arc(
                    surface, (205, 215, 255), band, tau / 2.3, tau * 1.07, max(2, round(4 * scale))
                )
        elif name == "warded":
            stamp(surface, _ward(round(0.62 * body.height / 8) * 8), body.center)
    if any(not badge.harmful and name not in ("hidden", "warded") for name, badge in conditions.items()):
        _rise(surface, body, SPARKS["spirit"], scale * 0.6, now * 0.6)


def _rise(surface: Surface, body: Rect, spark: Spark, scale: float, now: float) -> None:
    for step in range(3):
        age = (now / 16 + step / 3) % 1
        at = (body.centerx + body.width * 0.45 * sin(2.4 * step + 3 * age), body.bottom - age * body.height)
        draw_spark(surface, at, 44 * age * (1 - age) * scale, spark)


@lru_cache(maxsize=4)
def _ward(radius: int) -> Surface:
    """A bubble: clear in the middle, bright at the rim, and ribbed."""
    xs, ys = np.ogrid[-1:1:160j, -1:1:160j]  # small and then scaled, or a giant's would cause a stutter
    out = np.hypot(xs, ys)
    ribs = np.cos(9 * (ys - 0.5 * np.sqrt(np.clip(1 - out**2, 0, 1)))) ** 40
    image = Surface(out.shape, pygame.SRCALPHA)
    image.fill((190, 130, 255))
    shine = 190 * np.minimum(out, 1) ** 8 + 60 * ribs * out**2
    pygame.surfarray.pixels_alpha(image)[...] = shine * np.clip((1 - out) * 80, 0, 1)
    return pygame.transform.smoothscale(image, (2 * radius, 2 * radius))
