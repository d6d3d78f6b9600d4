"""What moves with no rule behind it: ripples, the glow of lava, and whatever is in the air."""

from dataclasses import dataclass
from functools import lru_cache
from math import sin

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.place import Place
from game.engine.geometry import centre_of
from game.ui.view.camera import Camera
from game.ui.view.motes import haze
from game.ui.view.scenery import variant
from game.ui.view.shade import Shade
from game.ui.view.shapes import glow, stamp
from game.ui.widgets.theme import Rgb

LIQUIDS = ("water", "shallows", "lava")
RIPPLE_FRAMES = 16
MIST_BANKS, SPLASHES = 7, 40


@dataclass(frozen=True, slots=True)
class _Air:
    count: int
    drift: tuple[float, float]  # baked pixels a second
    sway: float
    size: float
    colour: Rgb
    shines: bool = False
    mist: Rgb | None = None


AIRS = {
    "snow": _Air(260, (-110, 150), 30, 4.5, (245, 250, 255)),
    "rain": _Air(220, (-160, 1100), 0, 30, (150, 170, 205), mist=(130, 150, 205)),
    "leaves": _Air(44, (90, 70), 50, 10, (214, 128, 40)),
    "petals": _Air(44, (70, 50), 45, 7, (250, 195, 215)),
    "embers": _Air(70, (25, -90), 30, 11, (255, 120, 30), shines=True),
    "fireflies": _Air(34, (8, -6), 60, 11, (170, 230, 110), shines=True, mist=(140, 200, 200)),
    "dust": _Air(50, (6, 10), 25, 7, (90, 84, 76), shines=True),
}


@lru_cache(maxsize=2 * RIPPLE_FRAMES)
def _ripple(tile: int, frame: int) -> Surface:
    age = frame / RIPPLE_FRAMES
    image = Surface((tile * 2, tile), pygame.SRCALPHA)
    image.fill((225, 245, 255, 0))
    colour = (225, 245, 255, round(150 * sin(age * np.pi) ** 2))
    crest = image.get_rect().scale_by(0.3 + 0.6 * age)
    pygame.draw.arc(image, colour, crest, 3.6, 5.8, max(2, tile // 22))
    return pygame.transform.smoothscale_by(image, 0.5)


class Weather:
    def __init__(self, place: Place) -> None:
        self._air = AIRS.get(place.weather or "")
        self._seeds = np.random.default_rng(1).random((self._air.count if self._air else 0, 3))
        self._liquid = [
            (centre_of((x, y)), tiles[0].art == "lava", variant((x, y), 97) / 97)
            for y in range(place.height)
            for x in range(place.width)
            if len(tiles := place.tiles_at(x, y)) == 1 and tiles[0].art in LIQUIDS and not variant((y, x), 3)
        ]
        self._spots: list[Rect] = []
        self._tile = 0

    def draw_liquids(self, surface: Surface, camera: Camera, shade: Shade, seconds: float) -> None:
        if self._air:
            self._draw_damp(surface, camera, self._air, seconds)
        if camera.tile != self._tile:
            self._tile, self._spots = (
                camera.tile,
                [Rect(camera.project(pos), (1, 1)) for pos, _, _ in self._liquid],
            )
        for index in surface.get_rect().move(camera.corner).collidelistall(self._spots):
            pos, molten, phase = self._liquid[index]
            age = (seconds / 2.6 + phase) % 1
            if max(shade.tint(pos)) < 110:
                continue
            x, y = camera.to_screen(pos)
            if molten:
                glow(
                    surface,
                    (x + 20 * age * camera.scale, y),
                    46 * camera.scale,
                    (255, 110, 10),
                    2 * age * (1 - age),
                )
            else:
                stamp(
                    surface, _ripple(camera.tile, int(age * RIPPLE_FRAMES)), (x + 24 * age * camera.scale, y)
                )

    def _draw_damp(self, surface: Surface, camera: Camera, air: _Air, seconds: float) -> None:
        """Mist drifts along the ground, and rain splashes on it."""
        if air.mist:
            bank = haze(round(330 * camera.scale), air.mist, 46)
            # They wrap round outside the window, so that none pops into sight.
            span = np.add(surface.size, bank.size)
            drift = seconds * np.array((14, 3)) * (0.5 + self._seeds[:MIST_BANKS, 2:]) * camera.scale
            corners = (self._seeds[:MIST_BANKS, :2] * span + drift - camera.corner) % span - bank.size
            surface.fblits([(bank, corner) for corner in corners.tolist()])
        for x, y, phase in self._seeds[: 0 if air.sway else SPLASHES].tolist():
            fallen, age = divmod(2 * seconds + phase, 1)
            at = (
                np.array((x + 0.37 * fallen, y + 0.61 * fallen)) * surface.size - camera.corner
            ) % surface.size
            stamp(surface, _ripple(camera.tile // 3, int(age * RIPPLE_FRAMES)), at.tolist())

    def draw_air(self, surface: Surface, camera: Camera, seconds: float) -> None:
        if (air := self._air) is None:
            return
        depth = 0.6 + 0.8 * self._seeds[:, 2:]
        sway = air.sway * np.sin(seconds * depth * (1.3, 0.7) + 40 * self._seeds[:, :2])
        moved = (np.array(air.drift) * seconds * depth + sway) * camera.scale - camera.corner
        points = (self._seeds[:, :2] * surface.size + moved) % surface.size
        for (x, y), (near,) in zip(points.tolist(), depth.tolist(), strict=True):
            size = air.size * near * camera.scale
            if air.shines:
                glow(surface, (x, y), size, air.colour, 0.65 + 0.35 * sin(2 * seconds + 50 * near))
            elif air.sway:
                tumble = 0.6 + 0.3 * sin(4 * seconds + 50 * near)
                pygame.draw.ellipse(surface, air.colour, (x, y, size + 1, size * tumble + 1))
            else:
                pygame.draw.aaline(
                    surface, air.colour, (x, y), (x + size * air.drift[0] / air.drift[1], y + size)
                )
