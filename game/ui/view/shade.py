"""Lamplight and fog of war, as one colour to multiply by at every half cell."""

from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.place import Place
from game.engine.geometry import TILE, Point, cell_of
from game.engine.sight import party_view
from game.engine.world import World

Field = NDArray[np.floating[Any]]
Samples = NDArray[np.intp]

UNSEEN = np.array((0.15, 0.16, 0.24), np.float32)
REMEMBERED = np.array((0.50, 0.52, 0.66), np.float32)
LAMP_STRENGTH = 0.55
# Samples of fog round the map, so that it fades out instead of ending.
BORDER = 4
# Props are tinted in steps this coarse, so that many can share one tinted picture.
TINT_STEP = 12
_STEPPED = np.minimum(255, (np.arange(256) + TINT_STEP // 2) // TINT_STEP * TINT_STEP).astype(np.uint8)
# A sample sums a square of 9 by 9.
CLEAR = 81


def _blurred(cells: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Cells as samples from 0 to CLEAR, where sample 2n is the corner of cell n and 2n + 1 its centre."""
    field = np.pad(cells.repeat(2, 0).repeat(2, 1), BORDER).view(np.uint8)
    field[1:] |= field[:-1].copy()
    field[:, 1:] |= field[:, :-1].copy()
    for _ in range(4):
        field[1:-1] = field[:-2] + field[1:-1] + field[2:]
        field = field.T
    return field


def _fogs() -> Field:
    """The colour for each degree of being seen, and of having been."""
    # Brightening the half-lit edge keeps a wall's face as bright as the floor in front of it.
    seen, explored = np.minimum(1, np.indices((CLEAR + 1, CLEAR + 1)).reshape(2, -1, 1) * 1.5 / CLEAR)
    fogs = UNSEEN + (REMEMBERED - UNSEEN) * explored + (1 - REMEMBERED) * seen
    return np.asarray(255 * np.minimum(fogs, 1), np.float32)


class Shade:
    def __init__(self, place: Place, world: World | None) -> None:
        """With no world there is no fog."""
        light, self._fogs = _lamplight(place), _fogs()
        self._shape, self._light = light.shape[:2], light.reshape(-1, 3)
        self._stride: int = light.shape[1]
        self._tint = lru_cache(maxsize=8192)(self._tint_of)
        self._known: tuple[int, int] | None = None
        self.version = 0
        everything = np.ones((place.width, place.height), bool)
        self.refresh(world) if world else self._mix(everything, everything)

    def refresh(self, world: World) -> None:
        known = (party_view(world), world.explored)
        if known != self._known:
            self._known, self.version = known, self.version + 1
            self._mix(*map(world.grid.unpack, known))

    def _mix(self, seen: NDArray[np.bool_], explored: NDArray[np.bool_]) -> None:
        self._fog = (_blurred(seen) * np.uint16(CLEAR + 1) + _blurred(explored)).ravel()

    def patch(self, left: int, top: int, size: int) -> Samples:
        """A square of samples as the screen lies, half a tile apart, from a corner counted the same way."""
        across, down = np.ogrid[left : left + size, top : top + size]
        return np.asarray(
            np.ravel_multi_index((down + across + BORDER, down - across + BORDER), self._shape, "clip")
        )

    def sample(self, point: Point) -> int:
        """The one at the centre of its cell."""
        x, y = cell_of(point)
        return (2 * x + 1 + BORDER) * self._stride + 2 * y + 1 + BORDER

    def fog(self, samples: Samples) -> bytes:
        """What to compare, to learn whether their colours have changed."""
        return self._fog.take(samples).tobytes()

    def colours(self, samples: Samples) -> NDArray[np.uint8]:
        return np.asarray(self._fogs[self._fog[samples]] * self._light[samples], np.uint8)

    def tint(self, point: Point) -> bytes:
        """Red, green and blue."""
        sample = self.sample(point)
        return self._tint(sample, self._fog.item(sample))

    def _tint_of(self, sample: int, fog: int) -> bytes:
        return bytes(_STEPPED[(self._fogs[fog] * self._light[sample]).astype(np.uint8)])


def _lamplight(place: Place) -> Field:
    shape = (2 * (place.width + BORDER), 2 * (place.height + BORDER))
    light = np.full((*shape, 3), np.array(pygame.Color(place.ambient)[:3]) / 255, np.float32)
    xs, ys = (np.indices(shape) - BORDER) * TILE / 2
    for y in range(place.height):
        for x in range(place.width):
            for lamp in (tile for tile in place.tiles_at(x, y) if tile.light and tile.light_radius):
                reach = int(2 * lamp.light_radius / TILE) + 2
                i, j = 2 * x + 1 + BORDER, 2 * y + 1 + BORDER
                near = np.s_[max(0, i - reach) : i + reach, max(0, j - reach) : j + reach]
                feet = np.hypot(xs[near] - (x + 0.5) * TILE, ys[near] - (y + 0.5) * TILE)
                glow = np.clip(1 - (feet / lamp.light_radius) ** 2, 0, 1) ** 2 * LAMP_STRENGTH
                light[near] += glow[..., None] * (np.array(pygame.Color(str(lamp.light))[:3]) / 255) ** 2
    return np.minimum(light, 1)
